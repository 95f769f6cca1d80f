"""What the guards keep of one dialogue. All its text is de-identified."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.guards.call_outcomes import Outcome, field_values, outcome_of
from rasa_precedent.privacy.judge import Doubt
from rasa_precedent.text.clauses import Clause, read

if TYPE_CHECKING:
    from rasa_precedent.privacy import Scrubbed

MAX_QUESTION = 300


class PastReply(NamedTuple):
    """One past reply, with as much of its reading as the indexes need, so that loading a model reads no text."""

    position: int
    template: str
    question: str
    call: int | None
    """Which of the dialogue's calls it may be reporting: the latest one, or the latest change before a last look."""
    direct: bool
    """Whether it is among the first replies after that call."""
    then: Literal["call", "later", "none"]
    """Whether a call came before the customer spoke again, later on, or never."""
    statements: Sequence[tuple[str, Sequence[str]]]
    """The key of each clause that states something, and the fields of the result whose value it repeats."""
    acts: Sequence[str]
    """Those that it says were done, or gives the status of."""
    topics: str
    valued: bool
    exception: bool
    """Whether it, or a reply sent along with it, calls itself an exception."""
    desk: bool


class ReplyDoubts(NamedTuple):
    """What the judge found in one reply."""

    position: int
    doubts: Sequence[Doubt]
    bare: bool
    """Whether nothing but pleasantries is left without those sentences."""
    one_off: bool
    """Whether what is left is a favour to one customer."""

    @classmethod
    def from_json(cls, row: Sequence[Any]) -> "ReplyDoubts":
        return cls._make(row)._replace(doubts=list(map(Doubt._make, row[1])))


class DialogueRecord(NamedTuple):
    id: str
    seller: str
    time: float | None
    product: str | None
    stamp: str | None
    calls: Sequence[Outcome]
    replies: Sequence[PastReply]
    written: bool = False
    customer: str | None = None
    """The id of the first dialogue with the same customer. None where that cannot be told, as with stand-ins."""
    doubts: Sequence[ReplyDoubts] = ()

    @classmethod
    def from_json(cls, row: list[Any]) -> "DialogueRecord":
        record = cls(*row)
        return record._replace(
            calls=[Outcome._make(call[:3]) for call in record.calls],
            replies=list(map(PastReply._make, record.replies)),
            doubts=list(map(ReplyDoubts.from_json, record.doubts)),
        )


def customers_of(dialogues: Sequence["Scrubbed"]) -> list[str | None]:
    """For each dialogue, the id of the first that shares a name, an address or an id with it."""
    first: dict[str, str] = {}
    customers = []
    for own in dialogues:
        customer = min((first[detail] for detail in own.identity if detail in first), default=own.dialogue.id)
        first |= dict.fromkeys(own.identity - first.keys(), customer)
        customers.append(None if own.dialogue.stamp else customer)
    return customers


def record_of(scrubbed: "Scrubbed", is_lookup: Callable[[str], bool], customer: str | None) -> DialogueRecord:
    dialogue, turns = scrubbed.dialogue, scrubbed.dialogue.turns
    made = [position for position, turn in enumerate(turns) if turn.role == "api"]
    replies: list[PastReply] = []
    question, cause, direct = "", None, False
    for role, group in groupby(range(len(turns)), key=lambda position: turns[position].role):
        run = list(group)
        if role == "customer":
            question = " ".join(scrubbed.texts[position] for position in run)[-MAX_QUESTION:]
        elif role == "api":
            changes = [position for position in run if not is_lookup(turns[position].name)]
            cause, direct = (changes or run)[-1], True
        else:
            then = "call" if run[-1] + 1 in made else "later" if made and made[-1] > run[-1] else "none"
            context = (question, None if cause is None else made.index(cause), direct, then)
            replies += _run_of_replies(scrubbed, run, context, None if cause is None else turns[cause])
            direct = False
    time = dialogue.started_at.timestamp() if dialogue.started_at else None
    calls = [outcome_of(turns[position], scrubbed.personal) for position in made]
    header = (dialogue.id, dialogue.seller or "", time, dialogue.product, dialogue.stamp)
    return DialogueRecord(*header, calls, replies, dialogue.written, customer)


def _run_of_replies(
    scrubbed: "Scrubbed", run: list[int], context: tuple[Any, ...], call: Turn | None
) -> list[PastReply]:
    turns = scrubbed.dialogue.turns
    values = field_values(call, scrubbed.personal) if call else {}
    exception = any(read(scrubbed.texts[position]).exception for position in run)
    replies = []
    for position in run:
        if not scrubbed.usable[position] or turns[position].by == "bot":
            continue
        reading = read(scrubbed.texts[position])
        statements = [(clause.key, _echoes(clause, values)) for clause in reading.statements]
        topics = " ".join(dict.fromkeys(word for clause in reading.statements for word in clause.words))
        marks = (bool(reading.values), exception and bool(statements), turns[position].by == "desk")
        replies.append(PastReply._make((position, scrubbed.texts[position], *context, statements, (), topics, *marks)))
    return replies


def _echoes(clause: Clause, values: dict[str, str]) -> list[str]:
    return [field for field, value in values.items() if len(value) > 2 and f" {value} " in f" {clause.key} "]
