"""Taking names out of a template so that what is left reads well."""

import re
from functools import lru_cache

_NAME, _AGENT = "⟦name⟧", "⟦agent⟧"
_NEEDS_NAME = re.compile(
    r"(?:\b(?:is|was|are|be|as|for|to|of|under|with|by|from|at|about|named?|called|and|or|the|an?|tell|ask|let|if|thank"
    r"|in|on|near|visit|contact|call|recogni[sz]e|praise|leave|left|enjoy|love|meet|see|like|our|your|not|onto)"
    r"|[是为给叫人名由的]|\b(?:name|account|passenger|recipient):|[\"“(/])\s*\Z",
    re.IGNORECASE,
)
_SUBJECT = re.compile(
    r"['’]s| (?:is|was|has|had|will|can|could|would|and ⟦)\b(?! (?:there|this|that|it|you|your|I|we)\b)"
)
_GREETING = re.compile(
    r"\b(?:hi|hello|hey|hiya|morning|afternoon|evening|thanks|thank you|ok|okay|sorry)\Z", re.IGNORECASE
)
_DEAR = re.compile(r"(?:\bDear|亲爱的|尊敬的)\s*\Z", re.IGNORECASE)
_COMMAS, _STOPS = ",，、", ".!?。！？…"

_STAFF = r"(?:[^\W\d_]{0,8}(?:客服|顾问|专员|管家|助理)[ :：]?)"
_SIGN_OFF = re.compile(
    r"(?:(?:\b(?:(?:kind|best|warm|warmest) )?(?:regards|wishes)|\b(?:sincerely|warmly|best|yours)),?\s{0,4}|"
    rf"(?<=[.!?。！？~～\s]))(?:[-–—~^/*]{{1,2}} ?)?{_STAFF}?{_AGENT}\.?\s*\Z",
    re.IGNORECASE,
)
_I_AM = (
    r"(?:my name is|my name['’]s|i['’]?m|i am|this is|it['’]s|you(?:['’]re| are) (?:speaking|chatting|talking|through) "
    r"(?:with|to))"
)
_INTRODUCTIONS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (rf"\b(?:{_I_AM} {_AGENT}|{_AGENT} here),? (?:from|with|at) ", "\0this is "),
        (rf"\b(?:my name is|my name['’]s|this is) {_AGENT}, (?=(?:your|an?|the) )", "\0I'm "),
        (rf"\b(i['’]m|i am) {_AGENT}, (?=(?:your|an?|the) )", r"\1 "),
        (rf"(?:\b(?:and )?{_I_AM} {_AGENT}(?: here| speaking)?|{_AGENT} (?:here|speaking))(?:,? and\b)?", _NAME),
        (rf"(?:我是|我叫|这里是)(?:您的)?{_STAFF}?{_AGENT}", _NAME),
        (rf"(客服|顾问|专员|管家|助理)[ :：]?{_AGENT}", r"\1"),
        (rf"{_AGENT}(?=很高兴|竭诚|[来在]?为您|这就|马上|帮您)", "我"),
    ]
]


@lru_cache(1 << 16)
def without_address(template: str) -> str | None:
    """The template with no `⟦name⟧`, or None where the name is more than a form of address."""
    before, *rest = template.split(_NAME)
    for after in rest:
        if after.startswith("的") and not _DEAR.search(before[-8:]):
            before += "您" + after
        elif (_NEEDS_NAME.search(before[-24:]) and not _DEAR.search(before[-8:])) or _SUBJECT.match(after):
            return None
        else:
            before = _join(before, after)
    return before if before.strip(" \n" + _STOPS + _COMMAS) else None


def _join(before: str, after: str) -> str:
    """The two sides of a name that was taken out."""
    if dear := _DEAR.search(before, max(0, len(before) - 8)):
        before = before[: dear.start()] + ("Hello" if dear[0].isascii() else "")
    left, right = before.rstrip(" "), after.lstrip(" ")
    if not left or left[-1] in _STOPS + "\n":
        right = right.lstrip(_COMMAS + _STOPS + " :：;-–—" + ("" if left else "\n"))
        return (before + right[:1].upper() + right[1:]) if right else left
    had_comma = left[-1] in _COMMAS + "-–—"
    bare = left.rstrip(_COMMAS + " -–—")
    if re.match(r"[:;]-?[()DP]", right):
        return f"{bare} {right}"
    if _GREETING.search(bare[-12:]) and re.match(r",? ?[A-Z][a-z]", right):
        return f"{bare}. {right.lstrip(', ')}"
    if not right or right[0] in _COMMAS + _STOPS + ":：;)\n":
        return bare + right
    if not (left[-1].isascii() or left[-1] in "–—⟧"):
        return left + right
    if had_comma and not right.startswith(("and ", "- ", "– ")) and right[0].isalnum():
        return f"{left} {right}"
    return f"{bare}, {right}" if _GREETING.search(bare[-12:]) and right[0].isalpha() else f"{bare} {right}"


def without_agent(template: str) -> str:
    """The template without the agent's sign-off and self-introduction. `⟦agent⟧` stays where it is neither."""
    template = re.sub(r" ?⟦signature⟧", "", template).strip()
    sign_off = _SIGN_OFF.search(template, max(0, len(template) - 60))
    if sign_off and not re.search(rf"{_I_AM} \Z", template[: sign_off.start()][-40:], re.IGNORECASE):
        kept = template[: sign_off.start()].rstrip()
        template = kept[:-1] + "." if kept.endswith(",") else kept
    customers = template.replace(_NAME, "⟦\0⟧")
    for pattern, replacement in _INTRODUCTIONS:
        customers = pattern.sub(replacement, customers)
    customers = re.sub(r"(^|[.!?]\s+)\0(\w)", lambda match: match[1] + match[2].upper(), customers)
    before, *rest = customers.split(_NAME)
    for after in rest:
        before = _join(before, after)
    return before.replace("⟦\0⟧", _NAME).replace("\0", "")
