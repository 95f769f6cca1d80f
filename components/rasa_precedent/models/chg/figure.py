"""An explanation drawn like the paper's Figure 3, as SVG or as a page with no outside files."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from rasa_precedent.models.chg.copy_vocabulary import tokenize
from rasa_precedent.models.chg.explanation import Explanation
from rasa_precedent.text.tokens import UNSPACED, printable

_LINE, _PADDING, _SPACING, _TOP = 17, 8, 10, 44
_COLOURS = ("#b3261e", "#0b57d0", "#146c2e", "#8e24aa", "#9a5b00", "#00707a")

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: printable(value) if type(value) is str else value,
)

Span = tuple[str, str | None]
"""A piece of text and its colour."""


class Note(NamedTuple):
    """Something about the step that the weights do not show, such as a handoff."""

    label: str
    text: str


class _Column(NamedTuple):
    x: int
    width: int


_ASKED, _QUESTIONS, _ANSWERS, _REPLY = _Column(10, 190), _Column(280, 260), _Column(620, 400), _Column(10, 1010)


class _Box(NamedTuple):
    column: _Column
    y: int
    label: str
    lines: list[list[Span]]
    weight: float

    @property
    def height(self) -> int:
        return _LINE * (len(self.lines) + 1) + 2 * _PADDING

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


def svg(explanation: Explanation, notes: Sequence[Note] = ()) -> str:
    """The live question, the past questions and their answers, the reply, then the notes and a legend."""
    sources = dict.fromkeys(word.source for word in explanation.words if word.source)
    colours = {label: _COLOURS[number % len(_COLOURS)] for number, label in enumerate(sources)}
    asked = _Box(_ASKED, _TOP, "Customer", _wrap(_plain(explanation.question), _ASKED), 0.0)
    questions, answers, links, y = [], [], [], _TOP
    for pair in explanation.pairs:
        question = _Box(
            _QUESTIONS, y, pair.label, _wrap(_plain(pair.text or "(the agent opened)"), _QUESTIONS), pair.weight
        )
        questions.append(question)
        links.append((asked, question, pair.weight))
        for answer in pair.answers:
            copied = {word.text.lower() for word in explanation.words if word.source == answer.label}
            spans = [
                (token.gap + token.spelling, colours[answer.label] if token.spelling.lower() in copied else None)
                for token in tokenize(answer.text)
            ]
            box = _Box(_ANSWERS, y, f"{answer.label} · {pair.dialogue[:48]}", _wrap(spans, _ANSWERS), answer.weight)
            answers.append(box)
            links.append((question, box, answer.share))
            y += box.height + _SPACING
        y = max(y, question.y + question.height + _SPACING) + _SPACING
    spans = [(word.gap + word.text, colours.get(word.source or "")) for word in explanation.words]
    label = f"Reply, copied from {', '.join(colours)}" if colours else "Reply"
    rows = [(label, spans)] if spans else []
    if explanation.rewording:
        rows.append(("Reworded by the seller, who has the bot say this instead", _plain(explanation.rewording)))
    rows += [(note.label, _plain(note.text)) for note in notes]
    below, y = [], max(y, asked.y + asked.height + _SPACING)
    for label, spans in rows:
        below.append(_Box(_REPLY, y, label, _wrap(spans, _REPLY), 0.0))
        y += below[-1].height + _SPACING
    return _TEMPLATES.get_template("figure.svg").render(
        boxes=[asked, *questions, *answers, *below],
        answers=answers,
        links=links,
        legend=y + _LINE,
        line=_LINE,
        padding=_PADDING,
    )


def page(figures: Sequence[tuple[str, Explanation, Sequence[Note]]]) -> str:
    """An HTML page with a headed figure for each explanation."""
    drawn = [(heading, Markup(svg(explanation, notes))) for heading, explanation, notes in figures]
    return _TEMPLATES.get_template("figures.html").render(figures=drawn)


def _plain(text: str) -> list[Span]:
    return [(token.gap + token.spelling, None) for token in tokenize(text)]


def _wrap(spans: Iterable[Span], column: _Column) -> list[list[Span]]:
    """SVG does not wrap text, so lines are measured here: seven pixels a letter, and twice that for a wide one."""
    room = (column.width - 2 * _PADDING) // 7
    lines: list[list[Span]] = [[]]
    for word in _unbroken(spans, room // 2):
        if lines[-1] and _width(lines[-1]) + _width(word) > room:
            lines.append([])
        lines[-1] += word
    return lines


def _unbroken(spans: Iterable[Span], longest: int) -> list[list[Span]]:
    """Spans that stay on one line, such as the two of "$6", up to `longest` letters."""
    words: list[list[Span]] = [[]]
    for text, colour in spans:
        for start in range(0, len(text), longest):
            piece = text[start : start + longest]
            if piece[0].isspace() or UNSPACED.match(piece) or _width(words[-1]) + len(piece) > longest:
                words.append([])
            words[-1].append((piece, colour))
    return words


def _width(spans: Iterable[Span]) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in ("W", "F")) for text, _ in spans for letter in text)
