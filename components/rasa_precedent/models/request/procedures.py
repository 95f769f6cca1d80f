"""Procedures: for each kind of request, which calls come in which order, and on which results they branch."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.procedure import Outlook, Procedure, ProcedureStep
from rasa_precedent.models.request.argument_table import ScannedDialogue
from rasa_precedent.models.request.kinds import CustomerWords, KindClassifier
from rasa_precedent.models.request.value_forms import as_text, key_of

MOST_KINDS, MOST_PATHS = 300, 8000
MOST_OUTCOMES, FEWEST_CASES = 6, 4
LONGEST_PATH = 12
READ_CALLS = 3
"""A kind is learned from what the customer said before that many calls."""
SAME_LAST, SAME_BEFORE, SAME_OUTCOME, OTHER_CALL = 2.0, 0.7, 1.0, 0.7
"""How the likeness of two paths is counted, in logarithms."""
BY_PATH = 0.5
"""How far the calls made so far are evidence of the kind. In a live chat they are the bot's own guesses."""

CallPath = tuple[tuple[str, tuple[str, ...]], ...]
"""Calls in order, each with its outcomes, such as `status=shipped`."""


@dataclass(frozen=True)
class Course:
    """How far a dialogue has come."""

    said: CustomerWords = field(default_factory=CustomerWords)
    path: CallPath = ()


class _Tables(NamedTuple):
    kinds: list[str]
    calls: list[str]
    outcomes: list[str]
    """Those worth branching on, each as `call field=value`."""
    paths: list[tuple[int, CallPath, int]]
    """A kind, a path, and how many dialogues took it."""
    values: dict[str, dict[str, dict[str, dict[str, int]]]]
    """By call, argument and a value's key, how often each kind has it."""


class Procedures:
    def __init__(self, tables: _Tables, classifier: KindClassifier) -> None:
        self._tables, self._classifier = tables, classifier
        self._outcomes = frozenset(tables.outcomes)
        self._numbers = {name: number for number, name in enumerate(tables.calls)}
        places = [(kind, path, at, count) for kind, path, count in tables.paths for at in range(len(path) + 1)]
        self._kinds = np.array([kind for kind, *_ in places])
        self._counts = np.array([count for *_, count in places], np.float32)
        self._sizes = np.bincount(self._kinds, self._counts * [not at for _, _, at, _ in places], len(tables.kinds))
        self._last = np.array([self._latest(path[:at]) for _, path, at, _ in places])
        self._done = np.array([self._marks(path[:at]) for _, path, at, _ in places])
        self._ahead = np.array([self._marks(path[at:]) for _, path, at, _ in places])
        self._next = np.array([self._latest(path[at : at + 1])[0] for _, path, at, _ in places])
        self._with: dict[str, list[int]] = defaultdict(list)
        for row, (_, path, at, _) in enumerate(places):
            for outcome in {outcome for _, outcomes in path[:at] for outcome in outcomes}:
                self._with[outcome].append(row)
        self._kind_chances = lru_cache(maxsize=256)(classifier.chances)

    @classmethod
    def fit(cls, dialogues: Sequence[ScannedDialogue], known: Mapping[tuple[str, str], set[str]]) -> "Procedures":
        """`known` holds the keys that may be kept of each argument's values."""
        made = [[turn for turn in own.dialogue.turns if turn.role == "api"] for own in dialogues]
        names = [
            own.dialogue.topic or (calls[-1].name if calls else "") for own, calls in zip(dialogues, made, strict=True)
        ]
        kinds = list(dict.fromkeys([*(name for name, _ in Counter(names).most_common(MOST_KINDS)), ""]))
        numbers = [kinds.index(name if name in kinds else "") for name in names]
        outcomes = _branching(dialogues)
        paths = Counter(
            (kind, tuple(_step(turn, outcomes) for turn in calls[:LONGEST_PATH]))
            for kind, calls in zip(numbers, made, strict=True)
        )
        values: dict = defaultdict(lambda: defaultdict(lambda: defaultdict(Counter)))
        for kind, own in zip(numbers, dialogues, strict=True):
            for _, call, name, value in own.uses():
                if (key := key_of(as_text(value))) in known.get((call, name), ()):
                    values[call][name][key][str(kind)] += 1
        calls = sorted({turn.name for own in made for turn in own})
        kept = [(kind, path, count) for (kind, path), count in paths.most_common(MOST_PATHS)]
        said = [_opening(own) for own in dialogues]
        spoken = [number for number, own in enumerate(said) if own.messages] or [0]
        blank = CustomerWords(np.zeros(len(dialogues[0].turns[0].sentence), np.float32))
        classifier = KindClassifier.fit(
            [said[n] if said[n].messages else blank for n in spoken], [numbers[n] for n in spoken], len(kinds)
        )
        return cls(_Tables(kinds, calls, sorted(outcomes), kept, json.loads(json.dumps(values))), classifier)

    def advance(self, course: Course, turn: Turn, masked: str, sentence: np.ndarray) -> Course:
        if turn.act == "dropped":
            return Course()
        if turn.role == "customer" and masked:
            return replace(course, said=course.said.after(masked, sentence))
        if turn.role == "api":
            return replace(course, path=(*course.path[1 - LONGEST_PATH :], _step(turn, self._outcomes)))
        return course

    def outlook(self, course: Course) -> Outlook:
        """Where the past dialogues of a like kind went from a like place."""
        last = self._latest(course.path)
        likeness = SAME_LAST * (self._last[:, 0] == last[0]) + SAME_BEFORE * (self._last[:, 1] == last[1])
        likeness -= OTHER_CALL * (self._done != self._marks(course.path)).sum(1)
        for outcome in {outcome for _, outcomes in course.path for outcome in outcomes}:
            likeness[self._with.get(outcome, [])] += SAME_OUTCOME
        weights = self._counts * np.exp(likeness - likeness.max())
        fit = np.bincount(self._kinds, weights, len(self._sizes)) + 1e-12
        kinds = self._kind_chances(course.said) * (fit / (self._sizes + 1)) ** BY_PATH
        kinds /= kinds.sum()
        weights *= (kinds / fit)[self._kinds]
        following = np.bincount(self._next, weights, len(self._numbers) + 1).tolist()
        ahead = (weights.astype(np.float32) @ self._ahead).tolist()
        calls, names = self._tables.calls, self._tables.kinds
        return Outlook(
            *(
                dict(zip(keys, chances, strict=False))
                for keys, chances in ((calls, following), (calls, ahead), (names, kinds.tolist()))
            )
        )

    def hints(self, outlook: Outlook, call: str) -> dict[str, dict[str, float]]:
        """For each argument and known value, its chance given the kind of request."""
        hints = {}
        for name, values in self._tables.values.get(call, {}).items():
            counts = np.zeros((len(values), len(self._sizes)))
            for row, by_kind in zip(counts, values.values(), strict=True):
                row[list(map(int, by_kind))] = list(by_kind.values())
            usual, totals = counts.sum(1) / counts.sum(), counts.sum(0)
            weights = np.fromiter(outlook.kinds.values(), float) * (totals + 0.01) / (self._sizes + 1)
            given_kind = (counts + 0.3 * usual[:, None]) / (totals + 0.3) @ weights / weights.sum()
            hints[name] = dict(zip(values, given_kind.tolist(), strict=True))
        return hints

    def described(self) -> list[Procedure]:
        """Each kind's procedure, the commonest first."""
        found = []
        for kind, name in enumerate(self._tables.kinds):
            paths = [(path, count) for own, path, count in self._tables.paths if own == kind]
            if any(path for path, _ in paths):
                found.append(Procedure(name, int(self._sizes[kind]), tuple(_steps(paths, 0))))
        return found

    def save(self, folder: Path) -> None:
        (folder / "procedures.json").write_text(json.dumps(self._tables._asdict(), ensure_ascii=False), "utf-8")
        save_file(self._classifier.arrays, folder / "kinds.safetensors")

    @classmethod
    def load(cls, folder: Path) -> "Procedures":
        tables = _Tables(**json.loads((folder / "procedures.json").read_text("utf-8")))
        return cls(tables, KindClassifier(load_file(folder / "kinds.safetensors")))

    def _latest(self, path: CallPath) -> list[int]:
        """The numbers of the last call and the one before it. One past the last number stands for none."""
        none = len(self._numbers)
        return [*(self._numbers.get(name, none) for name, _ in path[:-3:-1]), none, none][:2]

    def _marks(self, path: CallPath) -> np.ndarray:
        marks = np.zeros(len(self._numbers), bool)
        marks[[self._numbers[name] for name, _ in path if name in self._numbers]] = True
        return marks


def _opening(own: ScannedDialogue) -> CustomerWords:
    said, calls = CustomerWords(), 0
    for turn in own.turns:
        calls += turn.role == "api"
        if calls >= READ_CALLS:
            break
        said = said.after(turn.tokens.sentence, turn.sentence) if turn.role == "customer" and turn.words else said
    return said


def _facts(turn: Turn) -> Iterator[tuple[str, str]]:
    """The short values of a call and its result, each with its field."""
    result = turn.result if isinstance(turn.result, Mapping) else {}
    yield "result", "refused" if not turn.ok else "empty" if turn.result in ([], {}) else "ok"
    for name, value in {**turn.args, **result}.items():
        if isinstance(value, str | bool) and len(text := as_text(value).casefold()) <= 40:
            yield str(name), text


def _step(turn: Turn, outcomes: frozenset[str]) -> tuple[str, tuple[str, ...]]:
    named = (f"{turn.name} {name}={text}" for name, text in _facts(turn))
    return turn.name, tuple(outcome for outcome in named if outcome in outcomes)


def _branching(dialogues: Sequence[ScannedDialogue]) -> frozenset[str]:
    """The values of fields that have few, after which agents went on otherwise than after the field's others."""
    after: dict[tuple[str, str], dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    made: dict[str, Counter[str]] = defaultdict(Counter)
    for own in dialogues:
        calls = [turn for turn in own.dialogue.turns if turn.role == "api"]
        for turn, following in zip(calls, [*(turn.name for turn in calls[1:]), ""], strict=False):
            made[turn.name][following] += 1
            for name, text in _facts(turn):
                after[turn.name, name][text if text not in own.personal else ""][following] += 1
    found = set()
    for (call, name), values in after.items():
        total = made[call].total()
        for text, counts in sorted(values.items(), key=lambda pair: -pair[1].total())[:MOST_OUTCOMES]:
            size = counts.total()
            # The G statistic of this value's next calls against all of the call's.
            surprise = 2 * sum(count * np.log(count / size * total / made[call][to]) for to, count in counts.items())
            if text and size >= max(FEWEST_CASES, total / 30) and surprise > 6 + len(made[call]):
                found.add(f"{call} {name}={text}")
    return frozenset(found)


def _steps(paths: list[tuple[CallPath, int]], depth: int) -> Iterator[ProcedureStep]:
    """The tree of what followed, without the branches that few dialogues took."""
    total = sum(count for _, count in paths)
    branches: dict[str, list[tuple[CallPath, int]]] = defaultdict(list)
    for path, count in paths:
        branches[path[depth][0] if depth < len(path) else ""].append((path, count))

    def before(own: list[tuple[CallPath, int]]) -> Counter[str]:
        return Counter(
            one for path, count in own for one in (path[depth - 1][1] if depth else ()) for _ in range(count)
        )

    everywhere = before(paths)
    for name, own in sorted(branches.items(), key=lambda pair: -sum(count for _, count in pair[1])):
        size = sum(count for _, count in own)
        if size >= max(2, 0.15 * total):
            when = [
                one for one, count in before(own).items() if count > 1 and count / everywhere[one] > size / total + 0.2
            ]
            following = tuple(_steps(own, depth + 1)) if name else ()
            yield ProcedureStep(name or None, size, tuple(one.partition(" ")[2] for one in when), following)
