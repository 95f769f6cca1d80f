"""Learning a profile: which values are a seller's, which names are brands, and how calls are quoted."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.privacy import quotes
from rasa_precedent.privacy.disclosures import Disclosures, TurnScan, opening
from rasa_precedent.privacy.field_kinds import FieldSurvey
from rasa_precedent.privacy.fields import is_unusual, name_parts
from rasa_precedent.privacy.labels import IDENTIFYING
from rasa_precedent.privacy.lexicon import ALSO_WORDS, lexicon
from rasa_precedent.privacy.patterns import shape
from rasa_precedent.privacy.profile import Profile
from rasa_precedent.privacy.spans import Found
from rasa_precedent.privacy.turn_scan import read
from rasa_precedent.text.tokens import UNSPACED, folded

_SEVERAL = 3
_CAPITALISED = re.compile(r"(?<=[\w,] )([A-Z][A-Za-z]+)(?=(?: ([A-Z][A-Za-z]+))?)")


class _Customers:
    """Counts the different customers for each key, up to a few. Dialogues that share a detail are one customer's."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, ...], list[frozenset[str]]] = defaultdict(list)

    def add(self, keys: Iterable[tuple[str, ...]], identity: frozenset[str]) -> None:
        for key in set(keys):
            seen, others = self._seen[key], identity - {key[-1]}
            if len(seen) < _SEVERAL and all(others.isdisjoint(other) for other in seen):
                seen.append(others)

    def with_at_least(self, customers: int) -> list[tuple[str, ...]]:
        return [key for key, seen in self._seen.items() if len(seen) >= customers]


class _ProfileCounts:
    def __init__(self) -> None:
        self.facts: dict[str, set[str]] = defaultdict(set)
        self.given, self.echoed, self.in_calls, self.phrases = _Customers(), _Customers(), _Customers(), _Customers()
        self.owned: set[str] = set()
        self.taken: set[str] = set()
        self.as_person: Counter[str] = Counter()
        self.written: Counter[str] = Counter()
        self.labels: dict[str, Counter[str]] = defaultdict(Counter)
        self.chances: Counter[tuple[str, str]] = Counter()
        self.hits: Counter[tuple[str, str]] = Counter()
        self.quoted: dict[tuple[str, ...], set[str]] = defaultdict(set)

    def add(self, dialogue: Dialogue, state: Disclosures) -> None:
        readings = [read(state, turn) for turn in dialogue.turns]
        identity = state.identity
        self.owned |= {key for key in identity if key in state.values and _is_own(state, key)}
        self._add_values(dialogue.seller or "", readings, identity)
        names = [name for reading in readings for name in reading.personal if name.kind == "name"]
        self._add_names(dialogue, names, identity)
        for turn, reading in zip(dialogue.turns, readings, strict=True):
            if turn.role == "agent" and reading.records:
                self._add_quotes(folded(turn.text), reading)

    def _add_values(self, seller: str, readings: list[TurnScan], identity: frozenset[str]) -> None:
        calls = [reading for reading in readings if reading.records and not reading.masked]
        in_calls = [value for reading in calls for value in reading.personal]
        private = {value.key for value in in_calls if value.kind != "amount"}
        said = [pair for reading in readings for pair in reading.said]
        self.facts[seller] |= {value.key for value, how in said if how == "volunteered" and value.key not in private}
        self.given.add(((seller, value.key) for value, how in said if how != "echoed"), identity)
        models = (value for value, how in said if how == "echoed" and value.kind == "id" and not value.key.isdigit())
        self.echoed.add(((seller, value.key) for value in models if value.label in ("", "code")), identity)
        cells = [cell for reading in calls for cell in reading.records[0].cells]
        for name in (cell.text.lower() for cell in cells if cell.kind[0] == "name"):
            self.owned.update((name, *name_parts(name)))
        self.in_calls.add(
            ((cell.text.casefold(),) for cell in cells if _may_be_shared(cell.text, cell.number)), identity
        )
        for value in in_calls:
            if value.kind == "id" and value.key in identity and value.label:
                self.labels[shape(value.key)][value.label] += 1
                self.labels[""][value.label] += 1

    def _add_names(self, dialogue: Dialogue, names: list[Found], identity: frozenset[str]) -> None:
        """Counts the dialogues that have a capitalised phrase, and those in which it first came up as a person."""
        first_roles = {name.key: name.label for name in reversed(names)}
        people = [key for key, role in first_roles.items() if role != "maybe"]
        self.as_person.update({phrase for key in people for phrase in (key, *name_parts(key))})
        self.taken.update(first_roles)
        capitalised = {*first_roles}
        for first, second in _CAPITALISED.findall("\n".join(turn.text for turn in dialogue.turns)):
            capitalised |= {first.lower(), f"{first} {second}".strip().lower()}
        self.written.update(capitalised)
        self.phrases.add(((phrase,) for phrase in capitalised), identity)

    def _add_quotes(self, lower: str, reading: TurnScan) -> None:
        for start, end, _ in quotes.numbers_in(lower):
            for record in reading.records:
                self.chances.update((record.name, cue) for cue in quotes.neighbours(lower, start, end))
        places = {(found.start, found.end, found.cell.field): found for found in reading.candidates}
        for start, end, cell, _, age in places.values():
            sides = quotes.neighbours(lower, start, end)
            value = cell.number or lower[start:end]
            if cell.is_status and cell.number is None:
                self._note(("reply", quotes.wording_digest(cell.field, lower, reading.candidates)), value)
            elif cell.number is None:
                self._note(("field", cell.field, *sides), value)
            for cue in filter(_is_plain_cue, sides):
                self._note(("cue", cell.field, cue, reading.records[age].name if cell.number else ""), value)
                self.hits[cell.field, cue] += 1

    def _note(self, key: tuple[str, ...], value: str) -> None:
        if len(self.quoted[key]) < 2:
            self.quoted[key].add(value)

    def profile(self) -> Profile:
        for seller, key in self.given.with_at_least(2) + self.echoed.with_at_least(_SEVERAL):
            self.facts[seller].add(key)
        varied = [key for key, values in self.quoted.items() if len(values) > 1]
        cues = {}
        for _, field, cue, call in (key for key in varied if key[0] == "cue"):
            share = self.hits[field, cue] / (self.chances[call, cue] + 1) if call else quotes.SURE
            if share >= quotes.SURE / 2:
                cues[f"{field} {cue}"] = round(min(share, 1), 2)
        usual = {form: counts.most_common(1)[0] for form, counts in self.labels.items()}
        return Profile(
            facts={seller: keys - self.owned for seller, keys in self.facts.items()},
            public={key for (key,) in self.phrases.with_at_least(_SEVERAL) if self._is_public(key)},
            shared={key for (key,) in self.in_calls.with_at_least(_SEVERAL) if self._holds_nobody(key)},
            labels={form: label if n >= 0.7 * self.labels[form].total() else "" for form, (label, n) in usual.items()},
            cues=cues,
            open_fields={key[1] for key in varied if key[0] == "field"},
            open_replies={key[1] for key in varied if key[0] == "reply"},
        )

    def _is_public(self, phrase: str) -> bool:
        if phrase not in self.taken or phrase in self.owned or phrase in lexicon().usual_given or phrase in ALSO_WORDS:
            return False
        return self.written[phrase] >= 5 * self.as_person[phrase]

    def _holds_nobody(self, text: str) -> bool:
        parts = text.replace(".", " ").split()
        phrases = {text, *parts, *text.split(), *(" ".join(pair) for pair in pairwise(parts))}
        people = (phrase for phrase in phrases if 5 * self.as_person[phrase] > self.written[phrase])
        return self.owned.isdisjoint(phrases) and not any(people)


def _is_own(state: Disclosures, key: str) -> bool:
    """Whether a customer gave this as theirs beyond doubt, so that it is no seller's fact wherever else it comes up."""
    value = state.values[key]
    return value.kind == "id" and value.label in IDENTIFYING


def _may_be_shared(text: str, number: str | None) -> bool:
    return len(text) <= 60 and (number is not None or is_unusual(text.lower()))


def _is_plain_cue(cue: str) -> bool:
    word = cue[1:]
    return not word.isalpha() or bool(UNSPACED.match(word)) or lexicon().is_word(word)


def learn_profile(dialogues: Iterable[Dialogue], schema: Mapping[str, CallSchema]) -> Profile:
    dialogues, survey, counts, known = list(dialogues), FieldSurvey(), _ProfileCounts(), Profile()
    for dialogue in dialogues:
        survey.add(dialogue, opening(known, schema, dialogue))
    known.fields, known.statuses = survey.kinds(), survey.statuses()
    for dialogue in dialogues:
        counts.add(dialogue, opening(known, schema, dialogue))
    return counts.profile().copy(update={"fields": known.fields, "statuses": known.statuses})
