"""Whose a value in a reply is, where the words around it tell."""

import re
from typing import Literal

from rasa_precedent.privacy.labels import IDENTIFYING
from rasa_precedent.privacy.patterns import is_service_line
from rasa_precedent.privacy.spans import Found

Owner = Literal["customer", "seller", None]


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_SENTENCE_END = re.compile(r"[.!?]\s|[。！？\n]")
_YOU = _cue(r"\byour?\b|[您你]")
_YOURS = _cue(
    r"\byour (?:\w+ ){0,2}(?:e-?mail|address|phone|mobile|number|card)\b(?! (?:to|at|us|and|or)\b)[^,;]{0,24}\Z"
    r"|\b(?:on file|registered|we have for you)\b[^,;]{0,16}\Z"
    r"|\b(?:call|text|reach|contact|e-?mail)(?:ing)? you (?:back )?(?:at|on) \Z"
    r"|\b(?:sent|e-?mailed|shipped|delivered|texted|dispatched|(?:we|I)(?:'ll| will) (?:send|ship|deliver))\b"
    r"(?:(?!\b(?:us|our|from|be)\b)[^,;]){0,40} to \Z"
    r"|[您你]的.{0,4}(?:邮箱|地址|电话|手机)[^，]{0,4}\Z|已(?:经)?(?:发送|发|寄)[到至往]\s?\Z"
)
_OURS = _cue(
    r"\b(?:(?:call|ring|phone|text|e-?mail|contact|reach|visit|write to|find) us|give us a (?:call|ring)"
    r"|our (?:[\w-]+ ){0,3}(?:(?:hot|help)?line|team|desk|department|office|store|shop|warehouse|address|number"
    r"|support|service|e-?mail)s?|returns? address)\b(?:(?!\byour?\b)[^;]){0,40}\Z"
    r"|(?:客服|热线|售后|退货地址|退回地址|仓库|门店|本店|我们的)[^，您你]{0,8}\Z"
)
_ROLE_ADDRESS = _cue(r"(?:support|help|info|care|service|sales|returns?|orders?|billing|contact|hello|team|kefu)\w*@")
_OWED = _cue(
    r"\b(?:you (?:\w+ )?(?:owe|paid|were charged|missed)"
    r"|(?:amount|balance|payment|total) (?:\w+ )?(?:due|owed|of|is|was)"
    r"|your (?:\w+ ){0,2}(?:refund|balance|total|bill|credit|amount|payment) (?:\w+ )?(?:of|for|is|was|comes to))\b"
    r"[^,;]{0,20}\Z|[您你]的?.{0,4}(?:余额|退款金额|实付|共支付)[^，]{0,4}\Z"
)
_DUE = _cue(r"(?: dollars)? (?:is |was )?(?:due|owed|outstanding)\b")
_CHARGED = _cue(r"refund|credit|charg|paid|back|退|扣")
_PAID_BACK = _cue(r"\b(?:refund|credit|reimburs)\w*(?: you| of| for| in| the| amount| a| back){0,4} ?[$£€¥￥₹]?\Z")
_POSTAGE = _cue(r"postage|shipping|delivery")
_TERMS = _cue(r"\b(?:we (?:refund|charge|cover|offer|pay)|costs?|(?:postage|shipping|delivery|fee) is)\b|运费[是为]|满")
_PROGRESS = _cue(
    r"\b(?:arriv|depart|deliver|land|schedul|estimat|expect|delay|show|board|due|left|leav|shipped|dispatched|placed"
    r"|cancell?ed|booked|update|et[ad]\b|on (?:your|its|the) way|in the air|wheels|take ?off|rebook|resum|divert|flight"
    r"|headed|confirmed|reserv|appointment|available)"
    r"|预计|送达|已于|已发货|到达"
)
_REGULAR = _cue(
    r"\b(?:open|opens|close|closes|hours|daily|every|weekdays?|mon(?:day)?\b|orders|bookings|flights|parcels|all"
    r"|(?:before|by) \d\S* ?(?:[ap]m)? (?:are|is|ship|go)|if you (?:order|book|pay|buy) (?:before|by)\b)"
    r"|营业|每天|工作日|前(?:下单|付款)"
)
_HOURS = _cue(
    r"\b(?:between|from) \d\S*(?: ?[ap]\.?m\.?)? (?:and|to|until) \d"
    r"|\b(?:cut-?off|deadline|deliveries|sale|promotion|we (?:deliver|ship|dispatch|collect)"
    r"|(?:order(?:ed)?|placed|book|pay|buy) (?:before|by))\b"
)
"""A shop's own hours, unless the customer is known or the sentence is about one case."""
_ONE_CASE = _cue(r"\b(?:your?|it|flight|changed?|moved|rescheduled|delayed|expected|estimated|now|today|tomorrow)\b")
_TOKEN_IN_LINK = re.compile(r"[/=](?=[\w-]*\d)[\w-]{5,}")
_LOOKED_UP = _cue(r"\b(?:found|located|pulled up)\W{1,3}\Z")


def sentence_around(text: str, start: int, end: int) -> tuple[str, str]:
    """What comes before and after a place within its sentence, up to a few lines of each."""
    before = _SENTENCE_END.split(text[max(0, start - 160) : start])[-1]
    stop = _SENTENCE_END.search(text, end, end + 160)
    return before, text[end : stop.start() + 1 if stop else end + 160]


def owner_by_form(text: str, value: Found, *, identified: bool, echoed: bool) -> Owner:
    """Whose a value in a reply is, or None where the form does not tell.

    `identified`: the customer has said who they are, or a call was made. `echoed`: the customer or a call had it first.
    """
    before, after = sentence_around(text, value.start, value.end)
    if value.kind in ("email", "phone", "address", "card"):
        if _YOURS.search(before):
            return "customer"
        service = value.kind == "phone" and is_service_line(text[value.start : value.end])
        if not echoed and (service or _OURS.search(before) or _ROLE_ADDRESS.match(value.key)):
            return "seller"
        return "customer" if value.kind == "card" and value.key.isdigit() else None
    if value.kind == "link":
        if not _TOKEN_IN_LINK.search(value.key):
            return "seller"
        return "customer" if re.search(r"track|order|token|reset|booking|invoice|label", value.key) else None
    if value.kind == "id":
        return _owner_of_id(value, before, after)
    if value.kind in ("date", "time"):
        sentence = before + text[value.start : value.end] + after
        if _REGULAR.search(sentence) or (not identified and _HOURS.search(sentence) and not _ONE_CASE.search(sentence)):
            return "seller" if value.kind == "time" and not echoed else None
        return "customer" if _PROGRESS.search(before + after) else None
    if value.kind == "amount":
        if _OWED.search(before.rstrip("$£€¥￥₹ ") + " ") and (identified or _YOU.search(before)):
            return "customer"
        if (identified and _DUE.match(after)) or (echoed and _CHARGED.search(before + after)):
            return "customer"
        if identified and _PAID_BACK.search(before) and _YOU.search(before + after) and not _POSTAGE.search(after):
            return "customer"
        if not echoed and _TERMS.search(before) and not _YOU.search(before + after):
            return "seller"
    return None


def _owner_of_id(value: Found, before: str, after: str) -> Owner:
    if value.label == "username" and value.key.startswith("@"):
        return None
    if re.search(r"\b(?:our|e\.g\.|example|like|such as)\b(?:(?!\byour\b).){0,30}\Z|例如|比如", before, re.IGNORECASE):
        return None
    if value.label in IDENTIFYING - {"zip"} or value.label == "card" or _LOOKED_UP.search(before):
        return "customer"
    if value.label in ("flight", "seat") and (_PROGRESS.search(before + after) or _YOU.search(before + after)):
        return "customer"
    return None


def confirms(text: str, value: Found) -> bool:
    """Whether a reply only says a customer's date or time back to them, so that it is as true of any other."""
    before, after = sentence_around(text, value.start, value.end)
    asks = after.endswith(("?", "？")) or re.search(r"\b(?:confirm|you(?:'d| would)? (?:want|like|said))", before, re.I)
    return bool(asks) and not _REGULAR.search(before + after)
