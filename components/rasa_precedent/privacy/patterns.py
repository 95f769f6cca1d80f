"""Values that may be personal: the typed values of `text`, and the addresses, accounts and ids that only privacy seeks.

Every repeat in these patterns is bounded or anchored at the start of a run, so the time is linear in the text.
"""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import lru_cache
from itertools import islice

import phonenumbers
from stdnum import iban, luhn
from stdnum.cn import ric

from rasa_precedent.lang import joined_words, languages
from rasa_precedent.privacy.labels import IDENTIFYING, LABELLED, label_before, label_of
from rasa_precedent.privacy.language_data import cue, shortcut, source
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.spans import Found, blanked
from rasa_precedent.text.dates import numeric_dates
from rasa_precedent.text.identifiers import addresses, phones
from rasa_precedent.text.numerals import FIGURE, figure_value, find_numerals
from rasa_precedent.text.phrases import CURRENCY, read_phrases
from rasa_precedent.text.tokens import folded
from rasa_precedent.text.typed_value import TypedValue

_NARROW = str.maketrans(
    {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum() or code == 0xFF20}
)
_WIDE = re.compile("[\uff10-\uff5a]")
_FLAGS = re.IGNORECASE | re.ASCII
_SHORT = 80
"""A text up to this length, such as a stock reply or a field of a call, often comes again."""

_HANDLE = re.compile(r"@(?<![\w@]@)\w[\w.]{1,30}\w", re.ASCII)
_BEFORE_A_DIGIT = 40
"""How far before its first digit an address may start."""
_ACCOUNT_OR_PLACE = re.compile(
    r"(?<![\w@])(?:(?P<iban>(?-i:[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?)\b)"
    rf"|(?<!\d[.,-])(?<!{CURRENCY})(?P<address>{source('addresses.address')})"
    rf"|(?P<postcode>{source('addresses.postcode')})"
    rf"|(?<![:.])(?:(?<![a-z]-)|(?<=\d[ap]-))(?P<time>{source('privacy.short_time')}))",
    _FLAGS,
)
_CODE = re.compile(
    r"(?<![\w@])(?:(?P<triple>[0-3]?\d[-/.][0-3]?\d[-/.](?:\d\d){1,2}\b(?![-.]\d))"
    r"|(?P<groups>\d{1,7}(?:[ .-]\d{2,8}){1,5}\b(?![:,/]\d|-\w))"
    rf"|(?P<figure>(?=\d+[.,]\d)(?:{FIGURE})\b)"
    r"|(?P<code>(?<![a-z]-)(?=[a-z_.-]{0,24}\d)(?:[a-z]{1,20}\.(?=(?-i:[a-z])+\d))?\w+(?:-\w+)*))",
    _FLAGS,
)
_DASHED_CODE = re.compile(r"(?<![\w-])[a-z]\w{0,24}(?:-\w+)+", re.ASCII)
_DIGITS = re.compile(r"\d+")
_CAPITALS = re.compile(r"[A-Z](?<![\w#].)[A-Z]{4,}\b(?!['’])", re.ASCII)
_WORD = re.compile(r"[a-z][\w.!*-]{2,40}\w", _FLAGS)
_MEASURE, _FLYING, _ARTICLE = cue("privacy.measure", _FLAGS), cue("privacy.flying"), cue("privacy.article")
_FLIGHT = re.compile(r"(?-i:[A-Z]{2})\d{1,4}|[a-z]{2}\d{3,4}")
_AIRLINE = re.compile(rf"\b(?!{'|'.join(joined_words('privacy.not_airlines'))})[A-Z]{{2}} \Z")
_WORD_WITH_NUMBER = re.compile(
    r"\d{1,3}(?:-[a-z]{3,})+|\d{1,2}[a-z]{4,}|[a-z]{2,}\d[a-z]{2,}|\d+x\d+\w*", re.IGNORECASE
)
_KEYWORD = re.compile(r"(?:[a-z]+_)+\d\d?")
_SIGN_AT_END = re.compile(rf"\A{CURRENCY}|{CURRENCY} ?\Z")
_MAY_HAVE_SUM = re.compile(f"{CURRENCY}|{shortcut('privacy.may_have_sum', 'values.forms.money')}")
_MAY_HAVE_DATE_OR_TIME = re.compile(shortcut("privacy.may_have_date_or_time", "values.forms.date", "values.forms.time"))
_MAY_BE_UNSPACED = re.compile(shortcut("addresses.may_be_unspaced", "addresses.unspaced"))
_MAY_BE_STATED = re.compile(shortcut("addresses.may_be_stated", "addresses.stated"))
_MAY_NAME_AN_ID = re.compile(shortcut("labels.may_name_an_id", "labels.username", "labels.password", "labels.number"))
_LEAP_YEAR = date(2024, 1, 1)
"""A template does not depend on the day on which it is made."""
_OF_THE_CALENDAR = ("month_day", "full_date", "iso")
"""The rules that read one case's date. "Tomorrow" and "Friday" are as true for the next customer."""


def number_key(number: Decimal) -> str:
    """Equal for 59, 59.0 and 59.00."""
    return f"{number.normalize():f}"


def without_sign(text: str) -> str:
    """Without a currency sign at either end."""
    return _SIGN_AT_END.sub("", text)


def may_have_sum(text: str) -> bool:
    return bool(_MAY_HAVE_SUM.search(text.lower()))


def find_values(text: str) -> list[Found]:
    """Everything in a text that has the form of a value, in order. Whose it is, is decided elsewhere.

    Besides the kinds of a `Span` there are link, time, and number for a figure that nothing marks as an id or amount.
    """
    return list(_remembered(text) if len(text) <= _SHORT else _values(text))


def _values(text: str) -> list[Found]:
    if not text.isascii() and _WIDE.search(text):
        text = text.translate(_NARROW)
    lower = folded(text)
    found = [Found(value.start, value.end, value.kind, str(value.value)) for value in addresses(lower)]
    if not text.isascii() and _MAY_BE_UNSPACED.search(text):
        matches = cue("addresses.unspaced", 0).finditer(_rest(text, found))
        found += [Found(*match.span(), "address", match[0]) for match in matches]
    if "@" in text:
        matches = _HANDLE.finditer(_rest(text, found))
        found += [Found(*match.span(), "id", match[0].lower(), "username") for match in matches]
    rest = _rest(text, found)
    if digit := _DIGITS.search(rest):
        matches = _ACCOUNT_OR_PLACE.finditer(rest, max(0, digit.start() - _BEFORE_A_DIGIT))
        found += filter(None, map(_account_or_place, matches))
    if digit or _MAY_HAVE_SUM.search(lower):
        found += _figures(text, _rest(text, found))
    if _MAY_BE_STATED.search(text):
        found = _with_stated_addresses(text, found)
    return sorted(found + _ids_without_digits(_rest(text, found)))


_remembered = lru_cache(1 << 14)(_values)


def _rest(text: str, found: list[Found]) -> str:
    return blanked(text, (value[:2] for value in found)) if found else text


def _account_or_place(match: re.Match[str]) -> Found | None:
    form, key = str(match.lastgroup), match[0].lower()
    kind, label = {"postcode": ("id", "zip"), "iban": ("card", "")}.get(form, (form, ""))
    return None if form == "iban" and not iban.is_valid(key) else Found(*match.span(), kind, key, label)


def _figures(text: str, rest: str) -> list[Found]:
    """Dates, times, sums and phone numbers, and then the digits that are none of those."""
    found: list[Found] = []
    taken: set[int] = set()
    spans = []
    for value in _readings(folded(rest)):
        if taken.isdisjoint(places := range(value.start, value.end)) and (typed := _typed(text, value)):
            found += typed
            taken.update(places)
            spans.append((value.start, value.end))
    for match in _CODE.finditer(blanked(rest, spans)):
        found += {"groups": _groups, "figure": _figure}.get(str(match.lastgroup), _code)(text, *match.span())
    return found


def _readings(lower: str) -> list[TypedValue]:
    """The best first. None starts inside a code such as QX-12may."""
    values = numeric_dates(lower, _LEAP_YEAR) + phones(lower)
    if _MAY_HAVE_DATE_OR_TIME.search(lower) or _MAY_HAVE_SUM.search(lower):
        values += read_phrases(lower, _LEAP_YEAR)
    values = sorted(filter(_is_wanted, values), key=_rank)
    starts = {value.start for value in values}
    codes = [code for code in _DASHED_CODE.finditer(lower) if code.start() not in starts] if values else []
    inside = {place for code in codes for place in range(*code.span())}
    return [value for value in values if value.start not in inside]


def _is_wanted(value: TypedValue) -> bool:
    if value.kind == "date":
        return value.sure and value.how.startswith(_OF_THE_CALENDAR)
    return value.kind in ("money", "phone") or (value.kind == "time" and value.sure)


def _rank(value: TypedValue) -> tuple[int, int]:
    """The longest reading of each kind first, but the shortest time: "9 to 5 pm" is not five to five."""
    size = value.end - value.start
    return ("date", "time", "money", "phone").index(value.kind), size if value.kind == "time" else -size


def _typed(text: str, value: TypedValue) -> list[Found]:
    """The part of a typed value that a slot takes the place of."""
    start, end, lower = value.start, value.end, folded(text[value.start : value.end])
    if value.kind == "money":
        parts = find_numerals(lower)
        amount = parts[0].value if len(parts) == 1 else Decimal(str(value.value))
        return [Found(start + parts[0].start, start + parts[-1].end, "amount", number_key(amount))] if parts else []
    digits = list(_DIGITS.finditer(lower))
    if value.kind == "phone":
        return [] if lower.isalnum() else _groups(text, start, end)
    if value.kind == "date":
        if lower.isalnum() and lower.isascii() and label_before(text, start)[0] in IDENTIFYING:
            return []
        return [Found(start, end, "date", cue("privacy.date_filler", 0).sub("", lower))] if digits else []
    if not digits or (value.how != "am_pm" and ":" not in lower):
        return []
    first, last = digits[0].start(), len(lower) if value.how == "am_pm" else digits[-1].end()
    return [Found(start + first, start + last, "time", lower[first:last].replace(" ", ""))]


def _with_stated_addresses(text: str, found: list[Found]) -> list[Found]:
    """Adds what is said to be an address without having the form of one: "my address is Rose Cottage, Ely"."""
    for match in islice(cue("addresses.stated", 0).finditer(text), 8):
        start, end = match.span(match.lastindex or 0)
        inside = [value for value in found if value.start < end and start < value.end]
        if all(value.kind in ("id", "number") and value.label in ("", "zip") and value.end <= end for value in inside):
            found = [value for value in found if value not in inside]
            found.append(Found(start, end, "address", text[start:end].lower()))
    return found


def _is_measure(text: str, end: int) -> bool:
    return bool(_MEASURE.match(text, end + (text[end : end + 1] in (" ", "-"))))


def _figure(text: str, start: int, end: int) -> list[Found]:
    if _is_measure(text, end) or end - start > 24:
        return []
    kind = "amount" if text[start:end][-3:-2] == "." else "number"
    return [Found(start, end, kind, number_key(figure_value(text[start:end])))]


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
    if size >= 7 and (label == "phone" or (not label and cue("privacy.bare_phone").fullmatch(digits))):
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
    for match in LABELLED.finditer(text) if _MAY_NAME_AN_ID.search(text.lower()) else ():
        if not (match["explicit"] or match["username"] or match["password"]):
            continue
        label, stated = label_of(match), match["username"] or cue("labels.states", 0).search(match["link"])
        word = _WORD.match(text, match.end()) if stated and label in IDENTIFYING else None
        if word and not all(lexicon().is_word(part) for part in re.split("[.-]", word[0].lower())):
            found[word.start()] = Found(*word.span(), "id", word[0].lower(), label)
    return list(found.values())


@lru_cache(4096)
def is_service_line(number: str) -> bool:
    """Whether only a business would have this phone number."""
    kinds = phonenumbers.PhoneNumberType
    types = phone_types(number)
    return bool(types) and types[0] in (kinds.TOLL_FREE, kinds.SHARED_COST, kinds.UAN)


def phone_types(number: str) -> list[int]:
    """What sort of line it is in each region where it can be dialled as it is written."""
    types = []
    for region in (region for language in languages() for region in language.get("privacy.phone_regions", "").split()):
        with suppress(phonenumbers.NumberParseException):
            parsed = phonenumbers.parse(number, region)
            national = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL)
            dialled = number[0] == "+" or re.sub(r"\D", "", national) in re.sub(r"\D", "", number)
            if dialled and phonenumbers.is_valid_number(parsed):
                types.append(phonenumbers.number_type(parsed))
    return types


def shape(value: str) -> str:
    """What ids of one sort have in common: their length, and whether they have digits, letters or both."""
    letters = "A" if value.isalpha() else "9" if value.isdigit() else "a9" if value[0].isalpha() else "9a"
    return f"{letters}:{len(value)}"
