"""Values that their form gives away: addresses of every sort, ids, amounts, dates and times.

Every repeat in these patterns is bounded or anchored at the start of a run, so the time is linear in the text.
"""

import re
from decimal import Decimal
from functools import lru_cache
from itertools import islice

import phonenumbers
from stdnum import iban, luhn
from stdnum.cn import ric

from rasa_precedent.privacy.labels import IDENTIFYING, LABELLED, label_before, label_of
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.spans import Found, blanked

_NARROW = str.maketrans(
    {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum() or code == 0xFF20}
)
_WIDE = re.compile("[０-ｚ]")

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_FIGURE = r"\d{1,9}(?:,\d{3}){0,3}(?:[.,]\d{1,2})?(?!\d)"
_STREET = (
    r"(?:(?:street|st|avenue|ave|road|rd|drive|dr|lane|ln|boulevard|blvd|ct|pl|terrace|crescent|highway|hwy|parkway"
    r"|pkwy|gardens|grove|mews|alley|plaza|quay|wharf)\b"
    # These are everyday words too, so they need a capital, or nothing but the rest of an address after them.
    r"|(?=(?-i:[A-Z])|\w+(?:,|\.?\s*$|(?: [a-z,]+){1,4} \d{5}))"
    r"(?:court|place|close|square|circle|trail|way|row|walk|hill|loop)\b)"
)
_NOT_STREET = (
    r"(?!(?:the|a|an|on|in|at|to|of|for|from|and|or|is|was|my|your|our|this|that|more|each|per|with|by|so|we|i|you|it"
    r"|has|have|are|will|can|too|very|all|one|way|no|not|but|[ap]m|(?:minute|min|hour|hr|day|week|month|year|mile|block|seat|time)s?"
    r"|[gtm]b|hard|flash|usb|phone|tel|mobile|order|e-?mail|please|thanks)\b)"
)
_PLACE = rf"{_NOT_STREET}[a-z0-9\u00c0-\u024f][\w\u00c0-\u024f'.-]{{0,24}}"
_POSTCODE = r"(?-i:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b"
_TOWN = r"(?-i:[A-Z][a-z\u00c0-\u024f]{2,20}\b)"
_UNIT = r"(?:apt|apartment|flat|unit|suite|ste|floor)\.? ?#?\d{1,5}[a-z]?\b"
_ADDRESS_END = (
    rf"(?:\.?,? {{1,2}}(?:{_UNIT}|#\d{{1,5}}))?"
    rf"(?:(?:\.?,?\s{{1,2}}{_PLACE}){{0,4}}?,?\s{{1,2}}(?:\d{{5}}(?:-\d{{4}})?\b|{_POSTCODE})"
    rf"|(?:(?:,| in) {_TOWN}(?: {_TOWN})?){{1,2}}(?:,? (?-i:[A-Z]{{2}})\b)?)?"
)
_HAN = r"(?:(?![是到至往为在成址的寄送改给了请我您你和从于])[\u4e00-\u9fff])"
_HOUSE = r"(?:(?:apt|flat|unit|studio|psc|h\.? ?no)\.? )?\d{1,6}(?:/\d{1,4})?[a-z]?"
_ADDRESS = (
    rf"{_HOUSE}(?:,?\s{{1,2}}{_PLACE}){{2,10}}?,?\s{{1,2}}(?:{_POSTCODE}|(?-i:[A-Z]{{2}}),? \d{{5}}(?:-\d{{4}})?\b)"
    rf"|{_HOUSE}(?:,\s{_TOWN}(?: {_TOWN}){{0,2}}){{2,4}}[ -]\d{{6}}\b"
    rf"|(?:{_UNIT},? )?\d{{1,6}}[a-z]?,? (?:{_PLACE} ){{1,3}}{_STREET}{_ADDRESS_END}"
    rf"|p\.? ?o\.? box \d{{1,6}}{_ADDRESS_END}"
    rf"|\d{{1,4}},? (?:rue|chemin|allée) (?:de |du |des |la ){{0,2}}{_PLACE}{_ADDRESS_END}"
    rf"|(?:[a-zäöü-]{{3,24}}(?:stra(?:ß|ss)e|str\.|weg|gasse|platz|straat)|(?:calle|avenida|rua) {_PLACE}),? \d{{1,4}}"
    rf"[a-z]?\b(?:, \d{{4,5}} {_TOWN})?"
)
_CHINESE_ADDRESS = re.compile(
    rf"(?:{_HAN}{{1,7}}?[省市区县镇乡]){{0,4}}{_HAN}{{1,8}}?(?:路|街|大道|巷|弄|村|胡同|小区|大厦|花园|公寓|苑)"
    rf"(?:{_HAN}{{0,8}}? ?[\dA-Za-z一二三四五六七八九十-]{{1,6}} ?(?:号楼|号院|单元|[号栋幢座楼层室弄组]))"
    r"{1,5}(?:\d{3,4})?"
    rf"|(?:{_HAN}{{2,7}}?[省市区县]){{2,3}}{_HAN}{{1,10}}(?:路|街|大道|巷|村|小区|大厦|花园|公寓|苑)"
)
_STATED_ADDRESS = re.compile(
    r"(?:(?<!mail )(?<!MAIL )(?<!web )(?<!IP )[Aa]ddress(?: is:?|:)|\bI live at"
    r"|\b(?:ship|deliver|send)(?: it| them)? to(?= \d{1,5} [A-Z])) {1,2}"
    r"((?:[A-Z][a-z]|\d)[\w'-]{0,24}(?:,? (?!I\b)[A-Z\d][\w'-]{0,24}){1,10})"
    rf"|(?<!邮箱)(?<!邮件)地址(?:是|为|[:：]|改[成为到]) ?({_HAN}{{1,8}}[省市区县镇][\u4e00-\u9fff\dA-Z-]{{2,40}})"
)
_MAY_STATE_ADDRESS = re.compile(r"ddress|地址| live | to \d")
_HAS_CHINESE_STREET = re.compile("[路街道巷弄村同区厦园寓苑]")

_VALUE = re.compile(
    rf"""(?<![\w@])(?:
      (?P<email>[\w.+'%\u00c0-\u024f-]{{1,64}}@[\w-]{{1,63}}(?:\.[\w-]{{1,63}}){{1,5}})
    | (?P<link>(?:https?://|www\.|(?:[a-z][\w-]{{0,62}}\.){{1,3}}[a-z]{{2,7}}/)[\w./?=&%\#~+:@-]*[\w/])
    | (?P<handle>@\w[\w.]{{1,30}}\w)
    | (?P<iban>(?-i:[A-Z]{{2}}\d\d(?:\ ?[A-Z\d]{{4}}){{3,7}}(?:\ ?[A-Z\d]{{1,3}})?)\b)
    | (?P<address>(?-x:{_ADDRESS}))
    | (?P<postcode>(?-x:{_POSTCODE}))
    | (?P<date>\d{{4}}[-/.][01]?\d[-/.][0-3]?\d\b|[0-3]?\d(?P<mark>[-/.])[0-3]?\d(?P=mark)(?:\d\d){{1,2}}\b(?![-.]\d)
        |(?:\d{{4}}\ ?年\ ?)?[01]?\d\ ?月\ ?[0-3]?\d\ ?[日号]
        |(?:{_DAY}\ (?:of\ )?{_MONTH}|{_MONTH}\.?\ (?:the\ )?{_DAY}\b(?![:.]\d))(?:,?\ (?:19|20)\d\d\b)?)
    | (?P<time>[0-2]?\d(?:[:.]?[0-5]\d)?(?:\ ?[ap]\.m\.|\ ?[ap]m\b|(?-i:[ap])\b)|[0-2]?\d:[0-5]\d[ap]?\b)
    | (?P<amount>(?:[$£€¥￥₹]|(?:usd|eur|gbp|rmb|cny|rs\.?)(?=[\ \d]))\ ?(?P<after>{_FIGURE})
        |(?P<before>{_FIGURE})(?:[$£€]|\ ?(?:[元块€]|(?:dollars?|bucks|euros?|quid|yuan|usd|eur|gbp|rmb|credits)\b)))
    | (?P<groups>(?:\+\d{{1,3}}[\ .-]?)?(?:\(\d{{1,5}}\)[\ .-]?)?\d{{1,7}}(?:[\ .-]\d{{2,8}}){{1,5}}
        (?:x\d{{1,6}})?\b(?![:,/]\d|-\w)|(?:\+|(?:\+\d{{1,3}}\ ?)?\(\d{{1,5}}\)\ ?)\d{{6,15}}(?:x\d{{1,6}})?\b)
    | (?P<figure>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?\b|\d+\.\d+\b)
    | (?P<code>(?<![a-z]-)(?=[a-z_.-]{{0,24}}\d)(?:[a-z]{{1,20}}\.(?=(?-i:[a-z])+\d))?\w+(?:-\w+)*)
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_MAY_HAVE_VALUE = re.compile(r"[\d@]|[a-z]/\w|www\.")
_DIGITS = re.compile(r"\d+")
_CAPITALS = re.compile(r"(?<![\w#])[A-Z]{5,}\b(?!['’])", re.ASCII)
_MAY_BE_LABELLED = re.compile(r"user ?name|login|passw|passc|\bid\b|code|ref|locator|conf|pnr|[号名码]")
_WORD = re.compile(r"[a-z][\w.!*-]{2,40}\w", re.IGNORECASE | re.ASCII)
_MEASURE = re.compile(
    r"(?:st|nd|rd|th|s|x|k|[kmc]?m|[km]?g|lbs?|oz|ml|l|[kmgt]b|[kmg]?hz|[kw]|v|mah|ft|in|hrs?|h|mins?|yrs?|yo|pcs?|mph"
    r"|(?:sec|second|minute|hour|day|week|month|year|night|inch|inche|metre|meter|kilometer|gram|pound|thread|word)s?"
    r"|percent|degrees|feet|characters|digits?|business|working)\b|[%°天克米件个次年]|毫[升米]|厘米|公[斤里]|小时|分钟",
    re.IGNORECASE | re.ASCII,
)
_FLIGHT = re.compile(r"(?-i:[A-Z]{2})\d{1,4}|[a-z]{2}\d{3,4}")
_AIRLINE = re.compile(r"\b(?!ID|OK|NO|TO|AT|IS|OF|IN|ON|MY|US|UK|EU)[A-Z]{2} \Z")
_FLYING = re.compile(r"fl[yi]|flt|plane|airport|board|delay|depart|land|crew|gate|航班", re.IGNORECASE)
_WORD_WITH_NUMBER = re.compile(
    r"\d{1,3}(?:-[a-z]{3,})+|\d{1,2}[a-z]{4,}|[a-z]{2,}\d[a-z]{2,}|\d+x\d+\w*", re.IGNORECASE
)
_KEYWORD = re.compile(r"(?:[a-z]+_)+\d\d?")
_ARTICLE = re.compile(r"\b(?:the|our|an?|new) (?:[A-Z][a-z]+ )?\Z", re.IGNORECASE)


def number_key(figure: str) -> str:
    """Equal for 59, 59.0 and 59.00, and for 1,250 and 1250."""
    plain = re.sub(r",(?=\d{3})", "", figure).replace(",", ".")
    return f"{Decimal(plain).normalize():f}"


def find_values(text: str) -> list[Found]:
    """Everything in a text that has the form of a value, in order. Whose it is, is decided elsewhere.

    Besides the kinds of a `Span` there are link, time, and number for a figure that nothing marks as an id or amount.
    """
    if _WIDE.search(text):
        text = text.translate(_NARROW)
    found: list[Found] = []
    if not text.isascii() and _HAS_CHINESE_STREET.search(text):
        found = [Found(*match.span(), "address", match[0]) for match in _CHINESE_ADDRESS.finditer(text)]
        text = blanked(text, (value[:2] for value in found))
    if _MAY_HAVE_VALUE.search(text):
        found += [value for match in _VALUE.finditer(text) for value in _classify(match)]
    if _MAY_STATE_ADDRESS.search(text):
        found = _with_stated_addresses(text, found)
    if found:
        text = blanked(text, (value[:2] for value in found))
    return sorted(found + _ids_without_digits(text))


def _with_stated_addresses(text: str, found: list[Found]) -> list[Found]:
    """Adds what is said to be an address without having the form of one: "my address is Rose Cottage, Ely"."""
    for match in islice(_STATED_ADDRESS.finditer(text), 8):
        start, end = match.span(match.lastindex or 0)
        inside = [value for value in found if value.start < end and start < value.end]
        if all(value.kind in ("id", "number") and value.label in ("", "zip") and value.end <= end for value in inside):
            found = [value for value in found if value not in inside]
            found.append(Found(start, end, "address", text[start:end].lower()))
    return found


def _classify(match: re.Match[str]) -> list[Found]:
    form, (start, end), key = str(match.lastgroup), match.span(), match[0].lower()
    if form == "amount":
        figure = "after" if match["after"] else "before"
        return [Found(*match.span(figure), "amount", number_key(match[figure]))]
    if form == "figure":
        return _figure(match.string, start, end)
    if form == "groups":
        return _groups(match.string, start, end)
    if form == "code" or (form == "iban" and not iban.is_valid(key)):
        return _code(match.string, start, end)
    if form == "date":
        key = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the) ", "", key)
    kind, label = {"handle": ("id", "username"), "postcode": ("id", "zip"), "iban": ("card", "")}.get(form, (form, ""))
    return [Found(start, end, kind, key.replace(" ", "") if form == "time" else key, label)]


def _is_measure(text: str, end: int) -> bool:
    return bool(_MEASURE.match(text, end + (text[end : end + 1] in (" ", "-"))))


def _figure(text: str, start: int, end: int) -> list[Found]:
    if _is_measure(text, end) or end - start > 24:
        return []
    kind = "amount" if text[start:end][-3:-2] == "." else "number"
    return [Found(start, end, kind, number_key(text[start:end]))]


def _groups(text: str, start: int, end: int) -> list[Found]:
    """Digits in groups: a card, a phone number, an id with dashes, or just numbers side by side."""
    written = text[start:end]
    groups = _DIGITS.findall(written.lower().partition("x")[0])
    digits = "".join(groups)
    if re.fullmatch(r"\d+\.\d+", written):
        return _figure(text, start, end)
    if len(digits) < 7 or re.fullmatch(
        r"\d{5,}(?: \d{5,})+(?<!^0.{11})|\d{4,} \d\d|(?:19|20)\d\d.(?:19|20)\d\d", written
    ):
        pieces = re.compile(r"\d+(?:\.\d+)?").finditer(text, start, end)
        if " " in written or label_before(text, start)[0] not in IDENTIFYING:
            return [value for piece in pieces for value in (_figure if "." in piece[0] else _code)(text, *piece.span())]
    label, _ = label_before(text, start)
    if label in IDENTIFYING or (len(digits) > 15 and len(groups[0]) != 4):
        return [Found(start, end, "id", written.lower(), label)]
    if len(digits) >= 13 and len(groups[0]) == 4 and written[0] not in "+0":
        return [Found(start, end, "card", digits)]
    return [Found(start, end, "phone", digits[-10:])]


def _code(text: str, start: int, end: int) -> list[Found]:
    """A run of letters and digits with at least one digit."""
    written = text[start:end]
    key = written.lower()
    label, explicit = label_before(text, start)
    if label == "model":
        return []
    if written.isdigit():
        return _whole_number(text, start, end, label, explicit)
    if ric.is_valid(written):
        return [Found(start, end, "id", key, "document")]
    unit = written.lstrip("0123456789").removeprefix("-")
    if (_MEASURE.fullmatch(unit) and len(written) - len(unit) < 5 and label != "seat") or not _DIGITS.search(written):
        return []
    if not label and _FLIGHT.fullmatch(written) and _FLYING.search(text, max(0, start - 200), end + 200):
        label = "flight"
    elif not label and (
        len(written) < 5
        or (_KEYWORD.fullmatch(key) and all(map(lexicon().is_word, key.split("_")[:-1])))
        or (_WORD_WITH_NUMBER.fullmatch(written) and lexicon().is_word(re.split(r"[\d-]+", key)[-1] or "x"))
        or (len(written) < 8 and not _FLIGHT.fullmatch(written) and _ARTICLE.search(text, max(0, start - 24), start))
        or (text[start - 1 : start] == "#" and len(_DIGITS.sub("", written)) > 6)
    ):
        return []
    return [Found(start, end, "id", key, label)]


def _whole_number(text: str, start: int, end: int, label: str, explicit: bool) -> list[Found]:
    digits = text[start:end]
    size = len(digits)
    if size < (3 if explicit else 5) and _is_measure(text, end):
        return []
    airline = _AIRLINE.search(text, max(0, start - 4), start) if size in (2, 3, 4) else None
    if airline and _FLYING.search(text, max(0, start - 200), end + 200):
        return [Found(airline.start(), end, "id", airline[0].strip().lower() + digits, "flight")]
    if 13 <= size <= 19 and label in ("", "card") and luhn.is_valid(digits) and not ric.is_valid(digits):
        return [Found(start, end, "card", digits)]
    if size >= 7 and (label == "phone" or (not label and re.fullmatch(r"1[3-9]\d{9}|0[1-9]\d{9}", digits))):
        return [Found(start, end, "phone", digits[-10:])]
    if size >= 5 or (label and (size >= 3 or explicit or (label == "flight" and size == 2))):
        return [Found(start, end, "id", digits, label)]
    if size < 3 or (size == 4 and digits[:2] in ("19", "20")):
        return []
    return [Found(start, end, "number", digits)]


def _ids_without_digits(text: str) -> list[Found]:
    """Codes in capitals, and what follows "username is", where that is no word."""
    known = lexicon().frequency
    found = {}
    for match in _CAPITALS.finditer(text) if not text.isupper() or " " not in text.strip() else ():
        if match[0].lower() not in known:
            found[match.start()] = Found(*match.span(), "id", match[0].lower(), label_before(text, match.start())[0])
    for match in LABELLED.finditer(text) if _MAY_BE_LABELLED.search(text.lower()) else ():
        label, link = label_of(match), match["link"]
        named = label in ("username", "password") or (label in IDENTIFYING and match["explicit"])
        word = (
            _WORD.match(text, match.end())
            if named and (label == "username" or re.search("is|be|[:：=是为]", link))
            else None
        )
        if word and not all(lexicon().is_word(part) for part in re.split("[.-]", word[0].lower())):
            found[word.start()] = Found(*word.span(), "id", word[0].lower(), label)
    return list(found.values())


@lru_cache(4096)
def is_service_line(number: str) -> bool:
    """Whether only a business would have this phone number."""
    kinds = phonenumbers.PhoneNumberType
    for region in ("GB",) if number.startswith("0") else ("US", "CN", "AU"):
        try:
            parsed = phonenumbers.parse(number, region)
        except phonenumbers.NumberParseException:
            continue
        if phonenumbers.is_valid_number(parsed):
            return phonenumbers.number_type(parsed) in (kinds.TOLL_FREE, kinds.SHARED_COST, kinds.UAN)
    return False


def shape(value: str) -> str:
    """What ids of one sort have in common: their length, and whether they have digits, letters or both."""
    letters = "A" if value.isalpha() else "9" if value.isdigit() else "a9" if value[0].isalpha() else "9a"
    return f"{letters}:{len(value)}"
