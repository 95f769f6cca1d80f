"""Numbers in digits and in the words of any language: "1,710", "nine hundred and fifty", "2 thousand", "third"."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from rasa_precedent.lang import Language, SpokenPattern, get_language, languages_in
from rasa_precedent.lang.language import NEVER

_GROUPED = r"\d{1,3}(?:,\d{2,3}){0,6},\d{3}(?:\.\d{1,20})?(?!\d)"
_DECIMAL_COMMA = r"(?:\d{1,3}(?:\.\d{3}){1,6}|\d{1,20}),\d{1,2}(?!\d)"
FIGURE = rf"{_GROUPED}|{_DECIMAL_COMMA}|\d{{1,40}}(?:\.\d{{1,20}})?(?!\d)"
_ORDINAL_SUFFIX = SpokenPattern("values.ordinal_suffix")
_HAS_DECIMAL_COMMA = re.compile(r",\d\d?$")
_LONGEST = 16
"""The most words in one number."""
_LONGEST_COMPOUND = 6


class Numeral(NamedTuple):
    start: int
    end: int
    value: Decimal
    role: str
    """The table of its word (numerals, ordinals, scales or short_scales), or "digits"."""
    language: Language | None = None


def figure_value(figure: str) -> Decimal:
    if "," in figure and _HAS_DECIMAL_COMMA.search(figure):
        return Decimal(figure.replace(".", "").replace(",", "."))
    return Decimal(figure.replace(",", ""))


NUMBER_TABLES = ("numerals", "ordinals", "scales", "short_scales")


class _NumberWords(NamedTuple):
    whole: re.Pattern[str]
    """It also matches words that only look like numbers, so as to step over them."""
    part: re.Pattern[str]
    """One number word of a compound, such as the "hundert" of "zweihundertelf"."""
    meanings: dict[str, tuple[Decimal, str, Language]]


@cache
def _number_words(spoken: tuple[Language, ...]) -> _NumberWords:
    meanings: dict[str, tuple[Decimal, str, Language]] = {}
    sources, parts = [], []
    for language in spoken:
        own = {
            word: (Decimal(value), table, language)
            for table in NUMBER_TABLES
            for word, value in language.get(f"values.{table}", {}).items()
        }
        meanings = own | meanings
        words = "|".join(map(re.escape, sorted(own, key=len, reverse=True))) or NEVER
        if language.get("values.compounds"):
            parts.append(words)
            words = f"(?:{words}){{1,{_LONGEST_COMPOUND}}}"
        sources.append(language.as_words(f"({language.source('values.not_numerals', whole=False)})|{words}"))
    return _NumberWords(re.compile("|".join(sources)), re.compile("|".join(parts) or NEVER), meanings)


def find_numerals(text: str, *, in_words: bool = True) -> list[Numeral]:
    """The numbers of a `folded` text, in order. `in_words=False` saves time where it has no number word."""
    spoken = languages_in(text)
    parts = list(_figures(text, spoken))
    if not in_words:
        return parts
    whole, part, meanings = _number_words(spoken)
    for match in whole.finditer(text):
        if not match.lastindex:
            pieces = [match] if match[0] in meanings else part.finditer(text, *match.span())
            parts += [Numeral(piece.start(), piece.end(), *meanings[piece[0]]) for piece in pieces]
    return [numeral for run in _runs(sorted(parts, key=lambda part: part.start), text) for numeral in _split(run)]


def _figures(text: str, spoken: tuple[Language, ...]) -> Iterator[Numeral]:
    for match in _figure_pattern(spoken).finditer(text):
        suffix = _ORDINAL_SUFFIX.of(text).match(text, match.end())
        figure = re.sub("[. ]", "", match[0]) if match["grouped"] else match[0]
        yield Numeral(match.start(), (suffix or match).end(), figure_value(figure), "ordinals" if suffix else "digits")


@cache
def _figure_pattern(spoken: tuple[Language, ...]) -> re.Pattern[str]:
    """In German "1.200" is over a thousand. So it is before a euro sign, whatever the language."""
    sure = get_language(None) not in spoken
    marks = "".join(language.get("values.thousands_marks", "") for language in spoken if sure)
    grouped = rf"[1-9]\d{{0,2}}(?:[{marks or '.'}]\d{{3}}){{1,6}}(?:,\d\d?)?(?![.,]?\d){'' if marks else '(?= ?€)'}"
    return re.compile(rf"(?=[\d.])(?<!\d)(?:(?P<grouped>{grouped})|{FIGURE}|(?<![\w.])\.\d{{1,20}}(?!\d))")


def _runs(parts: list[Numeral], text: str) -> list[list[Numeral]]:
    """Words that stand together, and so may make one number."""
    runs: list[list[Numeral]] = []
    for part in parts:
        last = runs[-1][-1] if runs else None
        language = last and last.role != "ordinals" and (part.language or last.language)
        if last and language and _joins(text[last.end : part.start], last, language):
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def _joins(gap: str, last: Numeral, language: Language) -> bool:
    entry = "values.after_scale" if last.role == "scales" else "values.between_numerals"
    return not gap or bool(language.pattern(entry, whole=False).fullmatch(gap))


def _split(run: list[Numeral]) -> Iterator[Numeral]:
    """Takes the longest number each time: "seven thirty five" is 7 and 35."""
    start = 0
    while start < len(run):
        end = start + 1
        while end < min(len(run), start + _LONGEST) and _value(run[start : end + 1]) is not None:
            end += 1
        # In "five hundred and six hundred", the six belongs to the hundred after it.
        if end < len(run) and _is_scale(run[end]):
            end = max((index + 1 for index in range(start, end) if _is_scale(run[index])), default=end)
        if (value := _value(run[start:end])) is not None:
            yield run[end - 1]._replace(start=run[start].start, value=value)
        start = end


def _is_scale(part: Numeral) -> bool:
    return part.role in ("scales", "short_scales")


def _value(parts: Sequence[Numeral]) -> Decimal | None:
    """None if the words make no single number."""
    if len(parts) > 1 and parts[0].value == 0 and parts[0].language:
        return _value(parts[1:])
    scales = [index for index, part in enumerate(parts) if _is_scale(part)]
    if not scales:
        if len(parts) == 2 and parts[0].language and parts[0].value in range(20, 100, 10) and 0 < parts[1].value < 10:
            return parts[0].value + parts[1].value
        return parts[0].value if len(parts) == 1 else None
    index = max(scales, key=lambda index: parts[index].value)
    before, scale, after = parts[:index], parts[index], parts[index + 1 :]
    count = _value(before) if before else None if scale.role == "short_scales" else Decimal(1)
    rest = _value(after) if after else Decimal(0)
    if count is None or rest is None or rest >= scale.value:
        return None
    if len(after) == 1 and rest < 10 and scale.language and scale.language.get("values.drops_last_scale"):
        rest *= scale.value / 10
    return count * scale.value + rest
