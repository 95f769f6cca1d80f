"""Inferring each call's schema from the values in the transcripts. No name is ever read for its meaning."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from rasa_precedent.calls.argument_types import (
    MOST,
    Sample,
    closed_set,
    distinctness,
    infer_type,
    is_count,
    is_surely_id,
    share,
    sums_in,
)
from rasa_precedent.core.call_schema import ArgumentSchema, CallSchema
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.text.values import canonical

ALMOST_ALWAYS = 0.97
MOST_USES = 2000
"""Of each call. The schema of a longer history is inferred from its first uses."""
_MANY = 20
_OFTEN = 0.2


@dataclass(frozen=True)
class _Use:
    """One call in the transcripts."""

    turn: Turn
    dialogue: int
    sums: frozenset[Decimal]
    earlier: Sequence[Turn]
    """The calls before it."""
    answer: str
    """What the agent said next."""


@dataclass
class _Uses:
    """The uses of one call. All are counted, and the first are kept."""

    total: int = 0
    given: Counter[str] = field(default_factory=Counter)
    kept: list[_Use] = field(default_factory=list)

    def samples(self, name: str) -> list[Sample]:
        values = ((use.turn.args.get(name), use) for use in self.kept)
        return [Sample(value, use.dialogue, use.sums) for value, use in values if value not in (None, "")]

    @property
    def successes(self) -> list[_Use]:
        return [use for use in self.kept if use.turn.ok]


class CallSurvey:
    """The calls of some dialogues, which may be added one by one as they are read."""

    def __init__(self, dialogues: Iterable[Dialogue] = ()) -> None:
        self._calls: dict[str, _Uses] = defaultdict(_Uses)
        self._dialogues = 0
        for dialogue in dialogues:
            self.add(dialogue)

    def add(self, dialogue: Dialogue) -> None:
        self._dialogues += 1
        calls = [(position, turn) for position, turn in enumerate(dialogue.turns) if turn.role == "api"]
        sums: frozenset[Decimal] | None = None
        for index, (position, turn) in enumerate(calls):
            uses = self._calls[turn.name]
            uses.total += 1
            uses.given.update({name: int(value is not None) for name, value in turn.args.items()})
            if len(uses.kept) < MOST_USES:
                if sums is None:
                    sums = frozenset().union(*(sums_in(other.text) for other in dialogue.turns))
                answer = next((other.text for other in dialogue.turns[position:] if other.role == "agent"), "")
                earlier = [other for _, other in calls[max(0, index - _MANY) : index]]
                uses.kept.append(_Use(turn, self._dialogues, sums, earlier, answer))

    def schema(
        self, declared: Mapping[str, CallSchema] | None = None, hints: Mapping[str, CallSchema] | None = None
    ) -> dict[str, CallSchema]:
        """The schema of each call as a deed. What is `declared` wins over `hints`, and both over the values."""
        declared, hints, unknown = declared or {}, hints or {}, CallSchema()
        return {
            name: _infer(self._calls[name], declared.get(name, unknown), hints.get(name, unknown))
            for name in sorted(self._calls)
        }


def _infer(uses: _Uses, declared: CallSchema, hinted: CallSchema) -> CallSchema:
    # A function's parameter serves the argument that has a dash for its underscore.
    by_identifier = {name.replace("-", "_"): name for name in uses.given}
    hints = {by_identifier.get(name, name): hint for name, hint in hinted.args.items()}
    needed = [name for name, hint in hints.items() if hint.required]
    args = {
        name: _argument(name, uses, hints.get(name), declared.args.get(name))
        for name in dict.fromkeys([*uses.given, *needed, *declared.args])
    }
    subject = declared.subject
    if subject is None:
        subject = _subject(args, uses, optional=hints.keys() - needed, declared=declared.of_type("id"))
    schema = CallSchema(subject=subject, args=args)
    return schema.copy(update={"moves_money": _moves_money(schema, uses), "match": _ties(subject, uses)})


def _argument(name: str, uses: _Uses, hint: ArgumentSchema | None, declared: ArgumentSchema | None) -> ArgumentSchema:
    samples = uses.samples(name)
    entry = {"type": infer_type(samples), **(hint.dict(exclude_unset=True) if hint else {})}
    if hint and hint.type == "number" and infer_type(samples) == "money":
        entry["type"] = "money"
    entry["required"] = uses.given[name] >= ALMOST_ALWAYS * uses.total or bool(hint and hint.required)
    entry |= declared.dict(exclude_unset=True) if declared else {}
    if entry["type"] == "text" and "values" not in entry:
        entry["values"] = closed_set(samples)
    return ArgumentSchema.parse_obj(entry)


def _subject(
    args: Mapping[str, ArgumentSchema], uses: _Uses, *, optional: Iterable[str], declared: Sequence[str]
) -> list[str]:
    """The fewest ids that will do, since each one more is a way for a repeat to pass as a new deed."""
    ids = {name: uses.samples(name) for name, argument in args.items() if argument.type == "id"}
    ids = {name: samples for name, samples in ids.items() if name in declared or 10 * len(samples) >= len(uses.kept)}
    # An id that many dialogues share is a product's or a place's, and each customer's deed on it is their own.
    own = [name for name, samples in ids.items() if len(samples) < _MANY or distinctness(samples) > 0.25]
    pays = any(argument.type == "money" for argument in args.values())
    names = own or [name for name in ids if pays or name in declared]
    names = [name for name in names if args[name].required] or names
    names = [name for name in names if name not in optional] or names
    sure = [name for name in names if name in declared or is_surely_id(ids[name])]
    return sure or sorted(names, key=lambda name: -round(distinctness(ids[name]), 1))[:1]


def _moves_money(schema: CallSchema, uses: _Uses) -> bool:
    """A deed on a subject is taken to move money unless it plainly sets a detail, or agents often did it again."""
    if schema.of_type("money") or share(map(_shows_money, uses.successes)) >= 0.5:
        return True
    if not schema.subject or share(_is_repeat(use, schema.subject) for use in uses.successes) >= _OFTEN:
        return False
    rest = {name: uses.samples(name) for name in schema.args if name not in schema.subject}
    numbers = [name for name in schema.of_type("number", "id") if rest.get(name)]
    may_be_sum = any(not is_count(rest[name]) and not is_surely_id(rest[name]) for name in numbers)
    return may_be_sum or not any(_is_detail(name, schema, uses) for name in rest)


def _is_repeat(use: _Use, subject: Sequence[str]) -> bool:
    """Whether the deed had already succeeded for this subject, with other values."""
    own = use.turn
    others = (turn.args for turn in use.earlier if turn.name == own.name and turn.ok and turn.args != own.args)
    return any(all(args.get(name) == own.args.get(name) for name in subject) for args in others)


def _shows_money(use: _Use) -> bool:
    """Whether the result, of one row at most, has a sum in it."""
    result = use.turn.result
    if isinstance(result, list) and len(result) > 1:
        return False
    values = (Sample(value, use.dialogue, use.sums) for _, value in _fields(result))
    return any(sample.is_named_as_sum or sums_in(sample.text) for sample in values)


def _is_detail(name: str, schema: CallSchema, uses: _Uses) -> bool:
    """Whether an argument is the new value of something. A reason or a proof of identity is not."""
    kind, samples = schema.type_of(name), uses.samples(name)
    if kind in ("date", "time", "boolean", "number"):
        return schema.args[name].required
    if kind == "text" and share(any(map(str.isdigit, sample.text)) for sample in samples) >= MOST:
        return True
    given = [use for use in uses.successes if use.turn.args.get(name) is not None]
    return share(_is_said_back(canonical(use.turn.args[name]), use) for use in given) >= MOST


def _is_said_back(value: str, use: _Use) -> bool:
    """As the reply to a change has the new value in it."""
    return value in canonical(use.answer)


def _ties(subject: Sequence[str], uses: _Uses) -> dict[str, dict[str, str]]:
    """For each call that came before this one, its argument or result field that held each id of the subject."""
    chances: Counter[tuple[str, str]] = Counter()
    hits: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for use in uses.kept:
        for ours in (name for name in subject if use.turn.args.get(name) is not None):
            wanted = canonical(use.turn.args[ours])
            chances.update({(turn.name, ours) for turn in use.earlier})
            places = ((turn.name, *place) for turn in use.earlier for place in _values(turn))
            for call, theirs in dict.fromkeys((c, name) for c, name, value in places if canonical(value) == wanted):
                hits[call, ours][theirs] += 1
    ties: dict[str, dict[str, str]] = defaultdict(dict)
    for (call, ours), counts in hits.items():
        theirs, times = counts.most_common(1)[0]
        if times >= MOST * chances[call, ours]:
            ties[call][ours] = theirs
    return dict(ties)


def _values(turn: Turn) -> Iterator[tuple[str, Any]]:
    """A call's arguments, and then its result's fields. A row's place in a list ties nothing."""
    yield from turn.args.items()
    yield from ((path, value) for path, value in _fields(turn.result, rows=False) if path)


def _fields(result: Any, path: str = "", *, rows: bool = True) -> Iterator[tuple[str, Any]]:
    if isinstance(result, Mapping):
        for key, value in result.items():
            yield from _fields(value, f"{path}.{key}".lstrip("."), rows=rows)
    elif isinstance(result, list):
        for value in result[:1] if rows else ():
            yield from _fields(value, path)
    elif result is not None:
        yield path, result
