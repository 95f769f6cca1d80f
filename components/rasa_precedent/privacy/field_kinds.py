"""What each field of a call holds, learnt from what the conversations around it call its values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.privacy.call_tables import CallTable, Cell
from rasa_precedent.privacy.disclosures import Disclosures
from rasa_precedent.privacy.fields import is_persons_name, is_unusual
from rasa_precedent.privacy.lexicon import CALENDAR
from rasa_precedent.privacy.patterns import find_values
from rasa_precedent.privacy.turn_scan import kind_told, read

MOST_DIALOGUES = 300
"""Of each call."""
_LEAST_SHARE = {"amount": 0.15, "id": 0.2, "name": 0.6}
"""Of a field's values that must show a kind. Agents name only some of the sums and ids that a result has."""
_USUAL_SHARE = 0.5
_FEWEST_VALUES, _CLOSED_SHARE = 10, 0.8
"""From so many values of a field, it has a closed set if that share of them are among its few commonest."""
_MOST_STATES, _MOST_CAPITALISED = 8, 3
"""An argument with more capitalised values than that is a choice of places or goods."""


class FieldSurvey:
    def __init__(self) -> None:
        self._calls: Counter[str] = Counter()
        self._votes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self._texts: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, dialogue: Dialogue, state: Disclosures) -> None:
        calls = [turn for turn in dialogue.turns if turn.role == "api" and self._calls[turn.name] < MOST_DIALOGUES]
        if not calls:
            return
        self._calls.update({turn.name for turn in calls})
        for turn in dialogue.turns:
            if turn.role != "api":
                read(state, turn)
        for cell in (cell for turn in calls for cell in CallTable.of(turn, state.scope).cells if not cell.is_flag):
            self._votes[cell.field][_shown(cell, state)] += 1
            if cell.number is None:
                self._texts[cell.field][re.sub(r"\d+", "0", cell.text)] += 1

    def statuses(self) -> dict[str, bool]:
        return {field: _are_states(field, own) for field, own in self._texts.items() if own.total() >= _FEWEST_VALUES}

    def kinds(self) -> dict[str, tuple[str, str]]:
        return dict(self._kinds())

    def _kinds(self) -> Iterator[tuple[str, tuple[str, str]]]:
        for field, votes in self._votes.items():
            kind = Counter(kind for kind, _ in votes.elements() if kind).most_common(1)
            if kind and kind[0][1] >= _LEAST_SHARE.get(kind[0][0], _USUAL_SHARE) * votes.total():
                labels = Counter(label for own, label in votes.elements() if own == kind[0][0] and label)
                usual = [label for label, count in labels.items() if count > _USUAL_SHARE * labels.total()]
                yield field, (kind[0][0], "".join(usual))


def _are_states(field: str, texts: Counter[str]) -> bool:
    """Whether values are a closed set of ordinary words, such as paid and shipped, and not names, dates or times."""
    capitalised = all(text[0].isupper() for text in texts if text.isascii()) and any(map(str.istitle, texts))
    usual = Counter(map(str.lower, texts.elements())).most_common(_MOST_STATES)
    is_choice = field.startswith("arg:") and len(usual) > _MOST_CAPITALISED
    if capitalised and (is_choice or any(is_unusual(text) for text, _ in usual)):
        return False
    closed = sum(count for _, count in usual if count > 1) >= _CLOSED_SHARE * texts.total()
    return closed and not any(text in CALENDAR or text[0] == "0" for text, _ in usual)


def _shown(cell: Cell, state: Disclosures) -> tuple[str, str]:
    """The kind and label that one value shows, by what was said of it or else by its form."""
    known = state.values.get(cell.number or "")
    if known and known.kind == "amount":
        return "amount", ""
    if (told := kind_told(state, cell))[0]:
        return told
    if is_persons_name(cell.text.lower()):
        return "name", "person"
    whole = (value for value in find_values(cell.text) if value.end - value.start == len(cell.text))
    return next(((value.kind, "") for value in whole if value.kind in ("email", "phone", "address", "card")), ("", ""))
