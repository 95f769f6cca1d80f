"""Finding where a reply quotes a call's arguments or result, and writing such a quote anew.

A slot names its field, as in `⟦result:find_order.refund⟧`. After that may come a row (`@next`), a way of writing
(`|month-day`), and a pin (`=shipped`). A pinned slot is filled only when the field has that very value. It is used
where the rest of the reply may be true of that value alone, or where the likeness may be chance. A reply about a
yes-or-no field is tied to its answer in the same way: `⟦result:search.has_lift?false⟧` is filled with "lift".
"""

import hashlib
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from rasa_precedent.lang import languages
from rasa_precedent.privacy.call_tables import CallTable, Cell, forms, spellings
from rasa_precedent.privacy.labels import field_words
from rasa_precedent.privacy.language_data import cue
from rasa_precedent.privacy.lexicon import CALENDAR, VERY_COMMON, lexicon
from rasa_precedent.privacy.patterns import find_values, number_key, without_sign
from rasa_precedent.privacy.profile import Profile
from rasa_precedent.privacy.spans import Edit, blanked
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.numerals import find_numerals
from rasa_precedent.text.phrases import CURRENCY
from rasa_precedent.text.tokens import UNSPACED, folded, words

SURE = 0.5
"""The evidence from which a small number counts as a quote."""

_LATIN_WORD = re.compile("[a-z]+")
_NUMERALS = [entry for language in languages() for entry in language.get("values.numerals", {}).items()]
_SMALL = {word for word, value in _NUMERALS if 1 < int(value) < 10 and _LATIN_WORD.fullmatch(word)}
_JOINED_BEFORE = re.compile(r"(?<=[\w.:/])|(?<=\d[,-])", re.ASCII)
_JOINED_AFTER = re.compile(r"\w|[.:/,-]\d", re.ASCII)
_LAST_WORD = re.compile(r"(?:[a-z]+|[^\s'\"])(?=[\s'\"]*\Z)")
_NEXT_WORD = re.compile(r"[\s'\"]*([a-z]+|[^\s'\"])")
_SLOT = re.compile(r"((?:result|failure|arg):[^@|=]*)(?:@([^|=]*))?(?:\|([^=]*))?(?:=(.*))?", re.DOTALL)
_LONGEST_PIN = 40


class QuoteCandidate(NamedTuple):
    """A place in a reply that has the value of a cell. `age` counts the calls made since that cell's."""

    start: int
    end: int
    cell: Cell
    form: str
    age: int


class Quote(NamedTuple):
    start: int
    end: int
    cell: Cell
    form: str
    age: int
    pinned: bool


def numbers_in(lower: str) -> Iterator[tuple[int, int, str]]:
    """The figures that stand by themselves, and the small numbers in words. "One" is seldom a number."""
    in_words = not _SMALL.isdisjoint(_LATIN_WORD.findall(lower))
    for start, end, value, role, language in find_numerals(lower, in_words=in_words):
        if language and lower[start:end] not in _SMALL:
            continue
        if role != "ordinals" and not _JOINED_BEFORE.match(lower, start) and not _JOINED_AFTER.match(lower, end):
            minus = not language and lower[max(0, start - 2) : start].lstrip() == "-"
            yield start - minus, end, number_key(-value if minus else value)


def candidates(lower: str, records: Sequence[CallTable]) -> list[QuoteCandidate]:
    """Every place where a reply has a value of these calls, which come latest first."""
    numbers: dict[str, list[tuple[int, int]]] = {}
    for start, end, key in numbers_in(lower):
        numbers.setdefault(key, []).append((start, end))
    found = []
    for age, record in enumerate(records):
        for cell in record.by_place.values():
            for form, written in _spellings(cell):
                if cell.number is not None:
                    places = (place for place in numbers.get(written, ()) if not form or _is_sum(lower, *place))
                    found += [QuoteCandidate(*place, cell, form, age) for place in places]
                elif written in lower:
                    found += [QuoteCandidate(*place, cell, form, age) for place in occurrences(written, lower)]
    return found


def _is_sum(text: str, start: int, end: int) -> bool:
    return any(value[:3] == (start, end, "amount") for value in find_values(text))


@lru_cache(4096)
def _spellings(cell: Cell) -> tuple[tuple[str, str], ...]:
    if cell.number is not None:
        return tuple((form, number_key(Decimal(text)) if form else cell.number) for form, text in forms(cell).items())
    return tuple((form, way) for form, text in forms(cell).items() if len(text) > 1 for way in spellings(folded(text)))


def occurrences(value: str, text: str) -> Iterator[tuple[int, int]]:
    """Where a text has a value as whole words."""
    start = text.find(value)
    while start >= 0:
        end = start + len(value)
        if not _joined(text[start - 1 : start], value[0]) and not _joined(value[-1], text[end : end + 1]):
            yield start, end
        start = text.find(value, end)


def _joined(left: str, right: str) -> bool:
    return left.isalnum() and right.isalnum() and not UNSPACED.match(left) and not UNSPACED.match(right)


def neighbours(lower: str, start: int, end: int) -> tuple[str, str]:
    """The words on either side of a place, marked with their side."""
    before, after = _LAST_WORD.search(lower, max(0, start - 24), start), _NEXT_WORD.match(lower, end)
    return "<" + (before[0] if before else ""), ">" + (after[1] if after else "")


def wording_digest(field: str, lower: str, found: Sequence[QuoteCandidate]) -> str:
    """Equal for replies that quote a field in the same ordinary words, whatever values they hold."""
    rest = words(blanked(lower, ((candidate.start, candidate.end) for candidate in found)))
    ordinary = [word for word in rest if lexicon().is_word(word) or UNSPACED.match(word)]
    return hashlib.sha256(" ".join([field, *ordinary]).encode()).hexdigest()[:16]


def choose(
    text: str, standing: Sequence[QuoteCandidate], found: Sequence[QuoteCandidate], profile: Profile
) -> list[Quote]:
    """The candidates that are quotes, in order and without overlaps. Rows are settled by `with_rows`."""
    lower = folded(text)
    ranked = []
    for candidate in standing:
        start, end, cell, _, age = candidate
        evidence = sum(profile.cues.get(f"{cell.field} {word}", 0) for word in neighbours(lower, start, end))
        nearby = lower[max(0, start - 24) : end + 20]
        hinted = any(len(word) > 2 and word[:5] in nearby for word in field_words(cell.path))
        if cell.number is not None:
            pinned = _number_pinned(text, candidate, evidence, hinted)
        else:
            pinned = _words_pinned(text, candidate, found, profile)
        if pinned is not None:
            score = evidence + 0.3 * hinted + 0.6 * (age == 0) - 0.01 * age - 0.2 * cell.is_argument
            ranked.append(((start - end, pinned, -score), Quote(*candidate, pinned)))
    taken: set[int] = set()
    quotes = []
    for _, quote in sorted(ranked, key=lambda pair: pair[0]):
        if taken.isdisjoint(places := range(quote.start, quote.end)):
            taken.update(places)
            quotes.append(quote)
    return sorted(quotes, key=lambda quote: quote.start)


def _number_pinned(text: str, candidate: QuoteCandidate, evidence: float, hinted: bool) -> bool | None:
    """Whether to pin a number, or None if it is no quote."""
    start, end, cell, _, age = candidate
    if evidence >= SURE:
        return False
    if text[start].isalpha() or text[end : end + 1] == "%":
        return None
    if end - start >= 3 or (hinted and age == 0):
        return False
    if (cell.kind[0] == "amount" or not cell.path.endswith("count")) and _is_sum(text, start, end):
        return False
    return True if age == 0 and not (cell.path.endswith("count") and cell.number in ("0", "1")) else None


def _words_pinned(
    text: str, candidate: QuoteCandidate, found: Sequence[QuoteCandidate], profile: Profile
) -> bool | None:
    """Whether to pin a text, or None if it is no quote."""
    start, end, cell, _, age = candidate
    value = folded(text[start:end])
    parts = words(value)
    kind = cell.kind[0]
    if cell.is_flag:
        denied = is_negated(cue("privacy.ends_denial").split(text[max(0, start - 30) : start])[-1])
        return False if age == 0 and denied == cell.field.endswith("false") else None
    if cell.row is not None and len(parts) > 4 and text[end : end + 2].strip().isalpha():
        return None
    if kind not in ("", "amount") and not (len(parts) == 1 and lexicon().is_common(value, VERY_COMMON)):
        return False
    if any(character.isdigit() for character in value) or (len(value) > _LONGEST_PIN and not cell.is_status):
        return False
    spaceless = bool(UNSPACED.search(value))
    unusual = not spaceless and not all(lexicon().is_word(part) for part in parts)
    if cell.is_status:
        introduced = cue("privacy.introduces_status", 0, at_end=True).search(text[:start].rstrip(" '\"“")[-24:])
        if unusual or introduced or wording_digest(cell.field, folded(text), found) in profile.open_replies:
            return False
    elif (
        cell.field in profile.open_fields
        or unusual
        or len(parts) > (3 if spaceless else 1)
        or value in CALENDAR
        or (spaceless and cell.row is not None)
        or (cell.text.istitle() and text[start].isupper())
    ):
        return False
    everyday = len(parts) == 1 and lexicon().is_common(value, VERY_COMMON) and (cell.is_argument or len(value) < 4)
    is_old = age > 0 and not (cell.text.istitle() and text[start].isupper())
    if is_old or everyday or len(value) > _LONGEST_PIN or re.search("[⟦⟧]", value) or value in cell.field.lower():
        return None
    return True


def with_rows(
    text: str, quotes: Sequence[Quote], found: Sequence[QuoteCandidate], records: Sequence[CallTable]
) -> tuple[list[Edit], dict[int, list[int]]]:
    """A slot for each quote, and the rows that the reply speaks of, by the age of their call."""
    options: dict[tuple[int, int, str], list[int]] = {}
    for start, end, cell, _, _ in found:
        if cell.row is not None:
            options.setdefault((start, end, cell.field), []).append(cell.row)
    choices = [sorted(set(options.get((quote.start, quote.end, quote.cell.field), ()))) for quote in quotes]
    edits = []
    spoken: dict[int, list[int]] = {}
    for index, (quote, rows) in enumerate(zip(quotes, choices, strict=True)):
        slot = quote.cell.field
        if rows:
            record, so_far = records[quote.age], spoken.setdefault(quote.age, [])
            others = [
                choice for other, choice in zip(quotes[index:], choices[index:], strict=True) if other.age == quote.age
            ]
            row = _likeliest_row(rows, record, so_far, others)
            if row not in so_far:
                so_far.append(row)
            slot += _row_name(record, quote.cell, row, so_far)
        slot += f"|{quote.form}" if quote.form else ""
        slot += f"={quote.cell.number or folded(text[quote.start : quote.end])}" if quote.pinned else ""
        edits.append(Edit(quote.start, quote.end, slot))
    return edits, spoken


def _likeliest_row(rows: list[int], record: CallTable, so_far: list[int], others: list[list[int]]) -> int:
    """Of the rows that have a value: the one just spoken of, else the one that fits most of the other quotes."""
    if so_far and so_far[-1] in rows:
        return so_far[-1]
    return max(
        rows,
        key=lambda row: (sum(row in other for other in others), row == record.focus, row not in record.offered, -row),
    )


def _row_name(record: CallTable, cell: Cell, row: int, spoken: list[int]) -> str:
    is_step = record.is_step(cell.field, row) and row > 0 and record.is_last(cell.field, row)
    if row == record.focus:
        return "@end" if is_step else ""
    if row in record.offered:
        return f"@{row + 1}"
    step = [other for other in spoken if other not in record.offered and other != record.focus].index(row) + 1
    return f"@next{step}" if step > 1 else "@last" if is_step and row == record.upcoming(cell.field, 1) else "@next"


def quoted(slot: str, records: Sequence[CallTable]) -> str | None:
    """What a slot stands for in these calls, which come latest first."""
    match = _SLOT.fullmatch(slot)
    if not match:
        return None
    field, which, form, pin = match.groups()
    for record in records:
        if cell := record.row(field, which or ""):
            written = forms(cell).get(form or "", None if form == "cents" else cell.text)
            if written is None or (pin is not None and pin != (cell.number or folded(written))):
                return None
            return written if pin is None or cell.number else pin if written.isupper() else written
    return None


def fitted(value: str, before: str, after: str) -> str:
    """A quote as it should be written between these two texts."""
    if re.match(CURRENCY, before[-1:]) or cue("privacy.currency_after").match(after.lstrip()):
        figure = without_sign(value)
        return figure + "0" if re.fullmatch(r"\d+\.\d", figure) else figure
    if value[0].islower() and value.split()[0].isalpha() and before.rstrip()[-1:] in ("", ".", "!", "?"):
        return value[0].upper() + value[1:]
    return value
