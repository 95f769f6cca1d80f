"""The things that a seller does for a customer, as replies word them and as calls are named."""

import re
from functools import lru_cache

from rasa_precedent.guards.content_words import pattern, stem
from rasa_precedent.privacy.lexicon import word_set
from rasa_precedent.text.values import name_words

CHECK = "check"
"""Looking something up, which changes nothing."""
ANY = ""
"""Done, without saying what: "all sorted"."""

_VERBS = {
    "refund": "refund reimburse credit repay",
    "cancel": "cancel void terminate unsubscribe",
    "change": """update change modify correct amend edit switch adjust reschedule redirect reroute upgrade downgrade
        extend renew move transfer""",
    "replace": "replace exchange swap reship",
    "send": "send resend email mail ship dispatch post text deliver",
    "book": "book reserve rebook schedule order reorder place purchase arrange",
    "report": """escalate forward pass report notify flag raise file log submit contact inform share record
        alert relay""",
    "add": "add apply activate reactivate enable",
    "remove": "remove delete waive close deactivate disable block freeze",
    "reset": "reset unlock restore",
    "charge": "charge bill debit",
    CHECK: "check look find pull verify validate locate review search track investigate research",
    ANY: """process issue complete initiate start create generate put sort handle approve authorize authorise confirm
        fix resolve request set expedite accept""",
}
_IRREGULAR = {"sent": "send", "resent": "send", "found": "find", "froze": "freeze", "frozen": "freeze"}
_ACT_OF = {stem(verb): act for act, verbs in _VERBS.items() for verb in verbs.split()}
_CHINESE = {
    "refund": "退款|退钱|退回|退还|返还|退给|退到|退至|到账|返现|打款|赔付|补偿|退(?=[了好])",
    "cancel": "取消|撤销|拦截|撤单",
    "change": "修改|更改|更新|变更|调整|升级|延长|续费|改",
    "replace": "换货|更换|补发|重发|补寄|换(?=[了好])",
    "send": "发货|发出|寄出|发送|出库|揽收|签收|送达|派送|配送|发(?=[了给到过])|寄(?=[了给])",
    "book": "预订|预定|预约|下单|安排|订(?=[了好])",
    "report": "反馈|上报|登记|提交|催|备注|转达|转告|记录|通知|联系",
    "add": "添加|开通|发放",
    "remove": "删除|注销|关闭|免除|冻结",
    "reset": "重置|解锁|恢复",
    CHECK: "查询|查看|核实|核对|查|看",
    ANY: "处理|办理|操作|申请|受理|审核|完成|搞定|解决|办(?=[好妥])|弄(?=好)",
}
CHINESE_VERB = "|".join(_CHINESE.values())
_CHINESE_ACTS = [(act, re.compile(verbs)) for act, verbs in _CHINESE.items()]
_NOUNS = [
    ("refund", pattern(r"refunds?|reimbursement|money|credit(?! card)", "退款|款项")),
    ("cancel", pattern("cancell?ation")),
    ("replace", pattern("replacement|exchange")),
    ("book", pattern("booking|reservation")),
]
_LOOKUPS = word_set("""
    get find fetch lookup look search check query list view show read retrieve track pull verify validate status info
    details detail locate select ask
""")


def act_of(verb: str) -> str | None:
    """The act that an English verb names, in any tense."""
    return _ACT_OF.get(stem(_IRREGULAR.get(verb, verb)))


def chinese_act(text: str) -> str:
    return next((act for act, verbs in _CHINESE_ACTS if verbs.search(text)), ANY)


def with_object(act: str, clause: str) -> str:
    """ "I've issued your refund" is a refund: after a verb that says little, the noun decides."""
    if act in (ANY, "send", "add", "book", "report"):
        return next((named for named, noun in _NOUNS if noun.search(clause)), act)
    return act


@lru_cache(maxsize=4096)
def is_lookup(name: str) -> bool:
    """Whether a call's name says that it changes nothing: `find_order`, `refund_status`, but not `update_status`."""
    parts = name_words(name)
    if not (parts and name.isascii()):
        return chinese_act(name) == CHECK or "查" in name
    if parts[0] in _LOOKUPS:
        return True
    changes = act_of(parts[0]) in ("change", "add", "remove", "send") or parts[0] in ("set", "enter")
    return not changes and not _LOOKUPS.isdisjoint(parts)


@lru_cache(maxsize=4096)
def acts_of_call(name: str) -> frozenset[str]:
    """The acts that a call's name announces."""
    if is_lookup(name):
        return frozenset({CHECK})
    parts = name_words(name)
    # In `cancel_order` and `update_email` the second word is a noun.
    verbs = [
        part for part in parts if part not in ("order", "email", "mail", "text", "shipping", "delivery", "booking")
    ]
    named = {act_of(part) for part in verbs} or {"book"}
    named |= {with_object(ANY, " ".join(parts)) if named <= {None, ANY, "send", "add"} else None, chinese_act(name)}
    return frozenset(act for act in named if act and act != CHECK)


def acts_mentioned(text: str) -> frozenset[str]:
    """The acts that a result speaks of, as in `{"status": "refunded"}`."""
    named = {act_of(word) for word in name_words(text) if not word.endswith("able")}
    named |= {act for act, verbs in _CHINESE_ACTS if not text.isascii() and verbs.search(text)}
    return frozenset(act for act in named if act)
