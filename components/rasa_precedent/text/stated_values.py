"""The checkable values in a sentence: prices, periods, codes, links, days and names."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rasa_precedent.lang import SpokenPattern, joined_pattern, joined_patterns, joined_words, languages_in
from rasa_precedent.text.content_words import COURTESY, lowered
from rasa_precedent.text.tokens import SLOT
from rasa_precedent.text.typed_value import TypedValue
from rasa_precedent.text.values import canonical, readings


class StatedValue(NamedTuple):
    unit: str
    """Only values of one unit can contradict each other."""
    amount: str


COSTLY = frozenset({"money", "threshold", "percent", "code", "link", "email", "phone"})
"""The units in which a wrong answer costs the seller money, or sends customers astray."""

_UNITS = ("email", "link", "date", "money", "percent", "clock", "period", "phone", "weekday", "code", "number")
"""Of two values that start at one place, that whose unit comes first here is taken."""
_THRESHOLD, _FORMER, _PERCENT, _RANGE = (
    SpokenPattern(f"terms.{name}", whole=False) for name in ("threshold", "former", "percent", "range")
)
_PERIODS = joined_patterns("terms.periods", whole=False)
_NAMED = {"period": SpokenPattern("terms.named_period"), "weekday": SpokenPattern("terms.weekday")}
_FREE, _FREE_SHIPPING = SpokenPattern("terms.free"), joined_pattern("terms.free_shipping")
_CODE = re.compile(r"(?!\d+[a-z]{1,2}$)(?=.*[a-z]).{4,}")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][A-Za-z&]+|(?<![A-Za-z0-9])[A-Z]{3,}(?![A-Za-z0-9])")

_Place = tuple[int, int, StatedValue]


@lru_cache(maxsize=2048)
def split_values(text: str) -> tuple[tuple[StatedValue, ...], str]:
    """The values of a text in order, and the lower-case text with `#` where each stood."""
    bare = SLOT.sub("⟦⟧", text)
    found, frame = _take_values(lowered(bare))
    if _FREE.search(frame):
        # "Free over $50" does not contradict "postage is $5".
        conditional = any(value.unit == "threshold" for value in found)
        found.append(StatedValue("threshold" if conditional else "money", "free"))
        frame = _FREE.of(frame).sub(lambda match: " ship #" if _FREE_SHIPPING.fullmatch(match[0]) else "#", frame)
    for name in names(bare):
        if name.isupper() and len(name) >= 5 and not bare.isupper() and name.lower() in frame:
            found.append(StatedValue("code", name.lower()))
            frame = frame.replace(name.lower(), "#")
    return tuple(found), frame


def names(text: str) -> list[str]:
    """Words that are capitalised in the middle of a sentence: carriers, places, brands and codes."""
    marks = not languages_in(text)[0].get("language.capitalises_nouns")
    return [
        name
        for name in _NAME.findall(text)
        if name not in joined_words("words.not_names") and (name.isupper() or (marks and name.lower() not in COURTESY))
    ]


def _take_values(text: str) -> tuple[list[StatedValue], str]:
    """A value that no longer holds, as in "instead of $5", is dropped."""
    places = sorted(_places(text), key=lambda place: (place[0], _UNITS.index(place[2].unit)))
    if not places:
        return [], text
    former, thresholds = ({cue.end(): cue.start() for cue in cues.finditer(text)} for cues in (_FORMER, _THRESHOLD))
    found, frame, position = [], [], 0
    for start, end, value in places:
        if start < position:
            continue
        if start in former and value.unit in ("money", "period", "percent"):
            frame += [text[position : former[start]], " "]
        else:
            if start in thresholds and value.unit == "money":
                start, value = thresholds[start], value._replace(unit="threshold")
            found.append(value._replace(unit="number") if value.unit == "date" else value)
            frame += [text[position:start], " # "]
        position = end
    return found, "".join(frame) + text[position:]


def _places(text: str) -> Iterator[_Place]:
    every = readings(text)
    numbers = {value.start: value for value in reversed(every) if value.kind == "number"}
    for value in every:
        written = text[value.start : value.end]
        if value.kind == "number":
            yield from _counted(text, value, numbers)
        elif value.kind == "id" and _CODE.match(written):
            yield value.start, value.end, StatedValue("code", written)
        elif value.sure and value.kind != "id" and not (value.kind == "date" and any(map(str.isalpha, written))):
            amount = canonical(value.value) if value.kind == "money" else str(value.value)
            amount = re.sub(r"^(?:\+|(?:https?://)?(?:www\.)?)|/$", "", amount)
            yield value.start, value.end, StatedValue("clock" if value.kind == "time" else value.kind, amount)
    for unit, pattern in _NAMED.items():
        for match in pattern.finditer(text):
            yield *match.span(), StatedValue(unit, match[0].replace("-", " ").removesuffix("s"))


def _counted(text: str, number: TypedValue, numbers: Mapping[int, TypedValue]) -> Iterator[_Place]:
    """A number with what it counts. One in words that counts nothing known is as often a pronoun."""
    amount, end = canonical(number.value), number.end
    if text[number.start].isdigit():
        yield number.start, end, StatedValue("number", amount)
    if number.how == "ordinal":
        return
    if percent := _PERCENT.of(text).match(text, end):
        yield number.start, percent.end(), StatedValue("percent", amount)
    if (joint := _RANGE.of(text).match(text, end)) and (upper := numbers.get(joint.end())):
        amount, end = f"{amount}-{canonical(upper.value)}", upper.end
    for size, pattern in _PERIODS.items():
        if period := pattern.match(text, end):
            yield number.start, period.end(), StatedValue("period", f"{amount} {size}")
