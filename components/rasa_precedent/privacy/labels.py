"""What people and backends call a value: "order no.", `trackingNumber`, 订单号."""

import re
from functools import lru_cache

_WORDS = {
    "tracking": "tracking|shipment|parcel|consignment|waybill|awb|快递单|物流单|运单|快递|物流",
    "order": "order|purchase|订单|单(?=号)",
    "booking": "booking|reservation|confirmation|conf|locator|pnr|预订|预约",
    "username": "user ?name|user ?id|login|用户名|昵称",
    "account": "account|acct|member(?:ship)?|customer|loyalty|账号|帐号|账户|会员",
    "case": "case|ticket|claim|reference|ref|rma|invoice|receipt|transaction|工单|发票",
    "password": "password|passcode|pin|otp|cvv|cvc|密码|验证码",
    "document": "passport|licen[cs]e|ssn|身份证|护照",
    "flight": "flight|flt|航班",
    "seat": "seat|room|gate|座位|房间",
    "zip": "zip|post ?code|postal|邮编",
    "phone": "(?:tele)?phone|mobile|cell|tel|电话|手机",
    "card": "card(?: ending| ends)?|ending|卡|尾号",
    "code": "code|coupon|voucher|promo|优惠码|优惠券|兑换码",
    "model": "model|sku|item|product|part|style|version|error|型号|货号",
}
_ANY = "|".join(f"(?P<{label}>{words})" for label, words in _WORDS.items())
_FLAGS = re.IGNORECASE | re.ASCII
_NUMBER = r"(?:id|number|no\b\.?|num|nr|#|code|ref(?:erence)?|编号|号码|号)"
_IS = r"(?:is|was|'s|would be|will be|should be|in|with|是|为)"

LABELLED = re.compile(
    rf"\b(?:{_ANY})(?P<explicit>(?: ?{_NUMBER}){{1,2}})?(?P<link>(?:,? ?{_IS})?[ :：,.#=\"'“-]{{0,4}})", _FLAGS
)
_LABELLED_AT_END = re.compile(LABELLED.pattern.replace(r"\b(", "(?<![a-z])(", 1) + r"\Z", _FLAGS)
_ASKED = re.compile(
    r"(?<![a-z])(?:(?P<username>user ?name|用户名)|(?P<password>password|pin\b|密码)|(?P<zip>zip|post ?code|邮编)"
    r"|(?P<name>(?:your|full|first|last|whose|what) name|who am i|姓名|名字|称呼|贵姓)"
    r"|(?P<phone>phone|mobile|电话|手机)|(?P<flight>which flight|flight (?:number|id)|航班号)"
    + "".join(f"|(?P<{label}>(?:{_WORDS[label]}) ?{_NUMBER})" for label in ("tracking", "order", "booking", "account"))
    + ")",
    _FLAGS,
)
_MAY_ASK = re.compile(r"name|number|\bid|#|pin|pass|zip|code|phone|mobile|who am|which fl|ref|[号名码话机编呼姓]")

IDENTIFYING = frozenset({"tracking", "order", "booking", "username", "account", "case", "password", "document", "zip"})
"""Labels of ids that belong to one customer."""


def label_before(text: str, start: int) -> tuple[str, bool]:
    """The label just before a value, and whether it says outright that an id follows, as "order no." does."""
    match = _LABELLED_AT_END.search(text, max(0, start - 36), start)
    return (label_of(match), bool(match["explicit"]) or "#" in match["link"]) if match else ("", False)


def label_of(match: re.Match[str]) -> str:
    return next(label for label in _WORDS if match[label])


def asked_for(reply: str) -> frozenset[str]:
    """The labels of what a reply may be asking for, and "name" for the customer's name."""
    if not _MAY_ASK.search(reply.lower()):
        return frozenset()
    return frozenset(str(match.lastgroup) for match in _ASKED.finditer(reply))


@lru_cache(4096)
def field_words(field: str) -> tuple[str, ...]:
    """`customer.firstName` as customer, first, name."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_a-zA-Z]+", field))


_CUSTOMER = r"customer|client|user|buyer|passenger|patient|renter|holder|member|full|first|given"
_PERSON = r"last|family|sur|middle|maiden|nick|guest|host|recipient|receiver|sender|contact|driver|courier|agent|person"
_FIELDS = [
    (re.compile(pattern), kind, label)
    for pattern, kind, label in [
        (r"\be ?mail( address)?$|邮箱", "email", ""),
        (r"\b(user ?name|login|handle)$|用户名", "id", "username"),
        (rf"\b({_CUSTOMER}) ?name$|^(customer|passenger|patient|buyer)$|姓名", "name", "customer"),
        (rf"\b({_PERSON}) ?name$|\b(recipient|driver|signed by|signed for by)$|收件人|收货人|联系人", "name", "person"),
        (r"\b((tele)?phone|mobile|cell|tel|fax)( number| no)?$|电话|手机", "phone", ""),
        (r"\b(zip|post ?code|postal)( code)?$|邮编", "id", "zip"),
        (r"\b(address|addr|street)( line)?$|\b(ship|deliver) to$|地址", "address", ""),
        (r"\b(card|card number|card no|iban|pan)$|卡号", "card", ""),
        (r"\b(password|passcode|pin|otp|cvv|secret|token|security answer)$|密码", "id", "password"),
        (r"\b(birth|dob|birthday|birthdate)\b|生日", "date", ""),
        (r"\b(passport|ssn|plate)\b|身份证", "id", "document"),
        *(
            (rf"(\b|(?=[^ -~]))({_WORDS[label]}) ?(id|number|no|num|code|ref|reference|编号|号)?$", "id", label)
            for label in ("tracking", "order", "booking", "account", "case", "flight")
        ),
        (r"\b(amount|refund\w*|total|balance|price|cost|fee|charged?|credit|paid|due|fare|cents)$", "amount", ""),
        (r"金额|退款|价格|余额", "amount", ""),
        (r"\b(id|uuid|serial)$", "id", ""),
    ]
]


@lru_cache(4096)
def field_kind(field: str) -> tuple[str, str]:
    """The kind and label of value that an argument or result field holds, going by its name. Empty if it says none."""
    phrase = " ".join(field_words(field))
    return next(((kind, label) for pattern, kind, label in _FIELDS if pattern.search(phrase)), ("", ""))
