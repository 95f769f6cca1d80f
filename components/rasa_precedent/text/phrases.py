"""Finds numbers, money, dates and times by the forms in each language's `values.yml`.

A form is a pattern with fields, such as `<quarter> <hour>`. A field is a word from one of the language's tables, or
else a number. Numbers are read first and masked, so that a form need not spell them out.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from rasa_precedent.lang import Language, get_language, joined_words, languages_in
from rasa_precedent.text import dates
from rasa_precedent.text.clock import read_time
from rasa_precedent.text.numerals import NUMBER_TABLES, Numeral, find_numerals
from rasa_precedent.text.tokens import UNSPACED
from rasa_precedent.text.typed_value import Kind, TypedValue, Value

# Unicode keeps these characters for a program's own use.
_CARDINAL, _ORDINAL, _REST = "\ufdd0", "\ufdd1", "\ufdd2"
_MASK = re.compile(f"[{_CARDINAL}-{_REST}]")
_FIELD = re.compile(r"<([a-z_]+)>")
_GROUP = re.compile(r"\(([^()]*)\)(\??)")
_WORD = re.compile(rf"[a-z]+|{UNSPACED.pattern}|[^\W\d]")
CURRENCY = "[$£¤¥֏৳฿៛₠-₿￡￥￦]"
_MONEY_BY_SIGN = (
    f"{CURRENCY}(?<![{_CARDINAL}{_REST}].) ?<number>",
    f"<number>(?:{CURRENCY}| {CURRENCY}(?!{_CARDINAL}))",
)
_TABLES = {
    "named_day": "named_days",
    "weekday": "weekdays",
    "month": "months",
    "shift": "shifts",
    "unit": "units",
    "named_time": "named_times",
    "quarter": "quarters",
    "half": "halves",
    "part": "parts",
    "part_after": "parts",
}
"""The table that fills each field that is not a number."""
_DATES = {
    "named_day": dates.named_day,
    "weekday": dates.weekday,
    "shifted_weekday": dates.shifted_weekday,
    "weekday_of_week": dates.weekday_of_week,
    "day_of_month": dates.day_of_month,
    "month_day": dates.month_day,
    "from_now": dates.from_now,
    "ago": dates.ago,
}
_REACH = 32
"""How many characters a form may have before its first number, and after its last."""
_UNSURE = ("bare_hour_", "spoken_", "minutes_to_")


class _Form(NamedTuple):
    kind: Kind
    name: str
    pattern: re.Pattern[str]
    needs: frozenset[str]
    """The tables of which a text must have a word, and "number", for the form to be worth a try."""
    language: Language


def _compile(kind: Kind, name: str, source: str, language: Language) -> _Form:
    def field(match: re.Match[str]) -> str:
        if match[1] in _TABLES:
            words = sorted(language.get(f"values.{_TABLES[match[1]]}", ()), key=len, reverse=True)
            return f"(?P{match[0]}{'|'.join(map(re.escape, words)) or '(?!)'})"
        first = {"ordinal": _ORDINAL, "day": f"[{_CARDINAL}{_ORDINAL}]"}.get(match[1], _CARDINAL)
        not_minutes = f"(?<![{_CARDINAL}{_REST}]:)" if match[1] == "hour" else ""
        return f"{not_minutes}(?P{match[0]}{first}{_REST}*(?!{_REST}))"

    required = source
    while (shorter := _GROUP.sub(lambda group: "" if group[2] or "|" in group[1] else group[1], required)) != required:
        required = shorter
    needs = frozenset(_TABLES.get(name, "number") for name in _FIELD.findall(required))
    return _Form(kind, name, re.compile(_FIELD.sub(field, source)), needs, language)


@cache
def _forms(language: Language) -> list[_Form]:
    kinds: tuple[Kind, ...] = ("money", "number", "date", "time")
    by_sign = _MONEY_BY_SIGN if language is get_language(None) else ()
    return [_compile("money", "currency_sign", source, language) for source in by_sign] + [
        _compile(kind, name, source, language)
        for kind in kinds
        for name in language.get(f"values.forms.{kind}", ())
        for source in language.alternatives(f"values.forms.{kind}.{name}")
    ]


@cache
def _tables_by_word(spoken: tuple[Language, ...]) -> dict[str, set[str]]:
    """The tables that have an entry that ends in each word. Most texts have none, and are done with at once."""
    found: dict[str, set[str]] = {}
    for language in spoken:
        for table in (*_TABLES.values(), *NUMBER_TABLES):
            for entry in language.get(f"values.{table}", ()):
                found.setdefault(_WORD.findall(entry)[-1], set()).add(table)
    return found


@cache
def _forms_for(present: frozenset[str], spoken: tuple[Language, ...]) -> list[_Form]:
    """English has the forms in digits and signs, which every language uses."""
    every = dict.fromkeys((get_language(None), *spoken))
    return [form for language in every for form in _forms(language) if form.needs <= present]


@cache
def _has_compounds(spoken: tuple[Language, ...]) -> bool:
    return any(language.get("values.compounds") for language in spoken)


def read_phrases(text: str, today: date) -> list[TypedValue]:
    """Every reading in a `folded` text."""
    spoken = languages_in(text)
    tables = _tables_by_word(spoken)
    present = {table for word in tables.keys() & _WORD.findall(text) for table in tables[word]}
    numerals = find_numerals(text, in_words=_has_compounds(spoken) or not present.isdisjoint(NUMBER_TABLES))
    present.difference_update(NUMBER_TABLES)
    if numerals:
        present.add("number")
    if not present:
        return []
    found = [_number(numeral, text) for numeral in numerals if not _is_in_code(numeral, text)]
    masked, values = _masked(text, numerals), {numeral.start: numeral.value for numeral in numerals}
    near_numbers = (max(0, numerals[0].start - _REACH), numerals[-1].end + _REACH) if numerals else ()
    for form in _forms_for(frozenset(present), spoken):
        for match in form.pattern.finditer(masked, *(near_numbers if "number" in form.needs else ())):
            # A date may be out of the calendar's range, and a figure too long to divide.
            with suppress(ArithmeticError):
                for how, value in _meanings(form, _fields(match, form.language, values), today):
                    found.append(TypedValue(form.kind, *match.span(), value, how, _is_sure(how, match)))
    return found


def _is_in_code(numeral: Numeral, text: str) -> bool:
    return numeral.language is None and "a" <= text[numeral.start - 1 : numeral.start] <= "z"


def _number(numeral: Numeral, text: str) -> TypedValue:
    how = "ordinal" if numeral.role == "ordinals" else "digits" if text[numeral.start] in ".0123456789" else "words"
    return TypedValue("number", numeral.start, numeral.end, numeral.value, how)


def _masked(text: str, numerals: Iterable[Numeral]) -> str:
    text = text if text.isascii() else _MASK.sub(" ", text)
    pieces, position = [], 0
    for start, end, _, role, _ in numerals:
        pieces += [text[position:start], _ORDINAL if role == "ordinals" else _CARDINAL, _REST * (end - start - 1)]
        position = end
    return "".join(pieces) + text[position:]


def _fields(match: re.Match[str], language: Language, values: dict[int, Decimal]) -> dict[str, Any]:
    return {
        name: language.data("values")[_TABLES[name]][word] if name in _TABLES else values[match.start(name)]
        for name, word in match.groupdict().items()
        if word
    }


def _meanings(form: _Form, fields: dict[str, Any], today: date) -> Iterator[tuple[str, Value]]:
    if form.kind == "date":
        yield from _DATES[form.name](fields, today)
    elif form.kind == "time":
        yield from read_time(form.name, fields)
    else:
        value = fields.get("number", Decimal(0))
        for name, size in (("tenths", 10), ("hundredths", 100)):
            if name in fields:
                value += fields[name] / size
                if fields[name] >= size:
                    return
        yield form.name, value


def _is_sure(how: str, match: re.Match[str]) -> bool:
    """A bare "second" or "sat" is seldom a date."""
    if how.startswith(_UNSURE) or (how.startswith("day_of_month") and match[0].strip(_REST) == _ORDINAL):
        return False
    return match[0] not in joined_words("values.seldom_dates")
