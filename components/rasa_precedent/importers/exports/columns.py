"""The usual names of columns."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from rasa_precedent.core.errors import PrecedentError

_THREADS = "conversation dialogue dialog chat ticket thread session conv convo case interaction"
_THREAD_IDS = " ".join(noun + end for end in ("id", "number", "no", "key", "ref", "") for noun in _THREADS.split())
_UNITS = re.compile(r"\(.*\)|\[.*\]|\b(?:utc|gmt)\b")

CONVERSATION = f"{_THREAD_IDS} 会话id 对话id 会话 konversation gesprach conversacion"
TIME = (
    "timestamp createdat sentat datetime messagetime messagetimestamp messagedate created createdtime createddate "
    "createdon sent senttime sentdate senton dateandtime postedat receivedat ts time date when "
    "时间 发送时间 zeitstempel zeit datum fecha"
)
# Within each, the likeliest name comes first.
MESSAGE_COLUMNS = {
    "conversation": CONVERSATION,
    "text": "text messagetext plainbody messagebody messagecontent message body content utterance comment commentbody "
    "commenttext msg chatmessage 内容 消息 消息内容 nachricht mensaje texte texto",
    "role": "role senderrole authorrole speakerrole userrole sendertype authortype speakertype usertype actortype "
    "participanttype fromtype sendercategory speaker sender from author direction messagedirection party side who "
    "actor participant sentby messagetype type user sendername authorname speakername fromname username name "
    "senderemail authoremail authorid senderid userid 角色 发送者 发送方 rolle absender auteur rol remitente",
    "from_customer": "inbound isinbound incoming isincoming iscustomer fromcustomer isfromcustomer isuser isvisitor",
    "from_agent": "outbound isoutbound outgoing isoutgoing isagent fromagent isfromagent isstaff isadmin fromme "
    "isfromme",
    "name": "sendername authorname speakername fromname name username sender author from speaker sentby",
    "time": TIME,
    "date": "date messagedate sentdate createddate day 日期 datum fecha",
    "order": "turn turnnumber turnindex turnno turnid seq sequence position messageindex messagenumber messageno",
    "private": "private isprivate internal isinternal internalnote privatenote isnote isinternalnote isprivatenote",
    "public": "public ispublic commentpublic",
    "kind": "messagetype parttype eventtype type kind visibility commenttype entrytype",
    "bot": "isbot bot automated isautomated",
    "seller": "seller sellerid sellername shop shopname shopid store storename brand merchant 店铺 卖家",
    "product": "product productname productid sku 商品",
    "topic": "topic category intent",
    "customer_name": "customername requestername contactname visitorname customer requester",
    "agent_name": "agentname assigneename operatorname agent assignee",
    "requester": "requesterid",
    "id": "tweetid messageid commentid msgid id",
    "reply_to": "inresponsetotweetid inreplytoid inreplyto replytoid replyto parentid inresponseto "
    "inreplytostatusid parentmessageid replytomessageid",
}


def folded(name: str) -> str:
    """`Conversation ID`, `conversationId` and `conversation_id` are one name."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", _UNITS.sub("", name[:200].casefold()))))


class Columns:
    """Finds columns by what they are for. `chosen` maps a purpose to the name that the user gave for it."""

    def __init__(self, usual: Mapping[str, str], chosen: Mapping[str, str]) -> None:
        self._chosen = {purpose: name for purpose, name in chosen.items() if purpose in usual}
        taken = {folded(name) for name in self._chosen.values()}
        self._names = {
            purpose: [name for name in names.split() if name not in taken] for purpose, names in usual.items()
        } | {purpose: [folded(name)] for purpose, name in self._chosen.items()}
        self._known = {name for names in self._names.values() for name in names}

    def fit(self, header: Sequence[str]) -> int:
        return len(self._known.intersection(map(folded, header)))

    def find(self, header: Sequence[str], where: str) -> dict[str, list[int]]:
        """For each purpose, the columns that may serve it, likeliest first."""
        places = {folded(name): index for index, name in reversed(list(enumerate(header)))}
        found = {purpose: [places[n] for n in names if n in places] for purpose, names in self._names.items()}
        for purpose, name in self._chosen.items():
            if not found[purpose]:
                raise PrecedentError(f'{where}: there is no column "{name}". {listing(header)}')
        return found


def listing(header: Sequence[str]) -> str:
    return f"The columns are: {', '.join(name[:30] for name in header[:30] if name and name.isprintable())}."
