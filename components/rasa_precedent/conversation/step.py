"""One move in the making: the situation, the state being changed, and the ways to end it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from rasa_precedent.calls.functions import CallContext
from rasa_precedent.conversation import cues
from rasa_precedent.conversation.details import wants_email
from rasa_precedent.conversation.habits import Habits
from rasa_precedent.conversation.moves import Button, Listen, Run, Say, Situation
from rasa_precedent.conversation.state import Running, State, Wish
from rasa_precedent.conversation.view import assistant_view
from rasa_precedent.conversation.wording import Wording
from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.store.modes import Modes

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

MAX_MOVES = 7
"""For one message. Rasa mutes a conversation for good after ten actions without a listen."""


@dataclass(frozen=True)
class Services:
    """What every step of one conductor shares. In a rehearsal there is no store."""

    assistant: "Assistant"
    settings: ConversationSettings
    ledger: Ledger | None = None
    handoffs: Handoffs | None = None
    modes: Modes | None = None
    habits: dict[str, tuple[int, Habits]] = field(default_factory=dict)


class Step:
    def __init__(self, stage: Services, situation: Situation) -> None:
        self.stage = stage
        self.assistant = stage.assistant
        self.settings = stage.settings
        self.ledger = stage.ledger
        self.situation = situation
        self.now = situation.now
        self.turns = situation.dialogue.turns
        self.seller: str = situation.dialogue.seller or self.assistant.default_seller or ""
        self.dialogue = replace(situation.dialogue, seller=self.seller or None)
        self.end = len(self.turns)
        self.position = next((at for at in reversed(range(self.end)) if self.turns[at].role == "customer"), -1)
        """Of the customer's latest message."""
        self.message = self.turns[self.position].text if self.position >= 0 else ""
        try:
            self.state = State.parse_obj(situation.state or {})
        except ValidationError:
            self.state = State()
        if self.state.heard > self.end:
            # The state belongs to a dialogue that has been restarted or rewound.
            self.state = State()

    @property
    def habits(self) -> Habits:
        precedents = self.assistant.selector.precedents(self.seller)
        known = self.stage.habits.get(self.seller)
        if not known or known[0] != len(precedents):
            known = self.stage.habits[self.seller] = len(precedents), Habits.of(precedents)
        return known[1]

    @cached_property
    def wording(self) -> Wording:
        language = self.settings.seller(self.seller).language or self.state.language or self.habits.language
        return Wording(self.settings, self.seller, language)

    @cached_property
    def mode(self) -> str:
        return self.stage.modes.get(self.seller) if self.stage.modes else self.settings.seller(self.seller).mode

    @cached_property
    def open_entries(self) -> list[Entry]:
        entries = self.ledger.open_in(self.situation.conversation_id, self.now) if self.ledger else []
        return [entry for entry in entries if entry.seller == self.seller]

    @property
    def just_asked(self) -> bool:
        """Whether a learned question for details is the last thing that the bot has said."""
        later = self.turns[self.state.asked_at + 1 :]
        return bool(self.state.asked) and all(turn.role == "customer" for turn in later)

    def context(self, ticket: str = "") -> CallContext:
        situation = self.situation
        return CallContext(self.seller, ticket, situation.conversation_id, situation.customer, self.wording.language)

    def receipts(self) -> list[Receipt]:
        """This session's successful calls. They come from the ledger, since a tracker can be written to."""
        if not self.ledger:
            return [Receipt.from_turn(turn) for turn in self.turns if turn.role == "api" and turn.ok]
        entries = self.ledger.entries(seller=self.seller, conversation_id=self.situation.conversation_id, status="ok")
        return [entry.receipt for entry in entries if entry.created_at >= (self.state.since or 0)]

    def view(self) -> Dialogue:
        return assistant_view(self.dialogue, self.state)

    def decide(self, *, must_act: bool = False, without: tuple[str, ...] = ()) -> Decision:
        return self.assistant.decide(self.view(), suggest=False, must_act=must_act, without=without)

    def action(self, call: Call) -> str:
        return self.wording.describe(call, in_full=False)

    def names_call(self, name: str) -> bool:
        """Whether the latest message has a word of that call's name, as "refund it" has."""
        return not cues.terms(self.message).isdisjoint(self._terms(name))

    def names_other_call(self, name: str) -> bool:
        """Whether it names a call that changes something, other than that one."""
        said = cues.terms(self.message) - self._terms(name)
        signature = self.assistant.signatures.get(name)
        # "The e-mail address is wrong" is no request to change an address.
        if signature and any(map(wants_email, signature.args)) and "mail" in self.message.lower():
            said -= {"address"}
        others = filter(self.changes_something, self.assistant.signatures)
        return any(not said.isdisjoint(self._terms(other)) for other in others)

    def changes_something(self, name: str) -> bool:
        return self.settings.rule(name).mode != "auto"

    def hide_message(self) -> None:
        """For an answer to a built-in sentence, which means nothing without it."""
        self.state.hidden.append(self.position)

    def skip(self, start: int) -> None:
        """Takes all that has been said from `start` on out of the assistant's view."""
        state = self.state
        state.skipped = sorted({*state.skipped, *range(start, self.end)})
        state.inserted = [(position, turn) for position, turn in state.inserted if position <= start]

    def begin_at(self, position: int) -> None:
        """Lets the assistant see only what has been said from there on, as if it were a new chat."""
        state = self.state
        state.start, state.aside, state.swaps, state.dropped = position, None, [], None
        state.sums_from = max(state.sums_from, position)
        state.skipped = [at for at in state.skipped if at >= position]

    def drop_request(self) -> None:
        state = self.state
        state.confirming = state.asking = state.goal = state.asked = None
        state.queue = []

    def say(self, name: str, *more: str, buttons: tuple[Button, ...] = (), **fields: Any) -> Say:
        """A built-in sentence, followed by `more` text. The model then has no more say on this message."""
        self.state.finished = True
        return self.tell(name, *more, buttons=buttons, **fields)

    def tell(self, name: str, *more: str, buttons: tuple[Button, ...] = (), **fields: Any) -> Say:
        """A built-in sentence after which the turn goes on."""
        self.state.hidden.append(self.end)
        text = self.wording.join(self.wording.sentence(name, **fields), *more)
        return Say(text, buttons, self._moved(spoke=True), wording=name)

    def reply(self, reply: Reply) -> Say:
        return Say(reply.text, (), self._moved(spoke=True), reply=reply)

    def run(self, wish: Wish, ticket: str, *, late: bool = False) -> Run:
        self.state.running = Running(name=wish.name, args=wish.args, ticket=ticket, position=self.end, late=late)
        return Run(wish.call, ticket, self._moved(spoke=False))

    def listen(self) -> Listen:
        self.end_turn()
        return Listen(self.state.dict(exclude_defaults=True))

    def end_turn(self) -> None:
        state = self.state
        state.idle, state.unread, state.moves, state.tried = True, False, 0, []
        state.spoke = state.finished = state.left = False

    def _terms(self, name: str) -> set[str]:
        return cues.terms(f"{name} {self.wording.label(name)}")

    def _moved(self, *, spoke: bool) -> dict[str, Any]:
        self.state.moves += 1
        self.state.spoke |= spoke
        return self.state.dict(exclude_defaults=True)
