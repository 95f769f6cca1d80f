"""One move in the making: the situation, the state being changed, and the ways to end it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rasa_precedent.conversation.consent import button_payload, read_button
from rasa_precedent.conversation.habits import Habits
from rasa_precedent.conversation.moves import Button, Listen, Run, Say, Silence, Situation
from rasa_precedent.conversation.phases import Dropped, Event, Phase, Running, Started, transition
from rasa_precedent.conversation.state import BotTurn, State
from rasa_precedent.conversation.view import labelled
from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Act, Dialogue
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.message_clauses import own_words
from rasa_precedent.engine.wording import Wording
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.store.modes import Modes
from rasa_precedent.text.values import name_words

MAX_MOVES = 7
"""For one message. Rasa mutes a conversation for good after ten actions without a listen."""


@dataclass(frozen=True)
class Services:
    """What every step of one conductor shares. Under `rasa test` there is no store."""

    assistant: Assistant
    settings: ConversationSettings
    ledger: Ledger | None = None
    handoffs: Handoffs | None = None
    modes: Modes | None = None
    habits: dict[str, tuple[int, Habits]] = field(default_factory=dict)


class Step:
    def __init__(self, services: Services, situation: Situation) -> None:
        self.services = services
        self.assistant = services.assistant
        self.settings = services.settings
        self.ledger = services.ledger
        self.situation = situation
        self.now = situation.now
        self.turns = situation.dialogue.turns
        self.seller: str = situation.dialogue.seller or self.assistant.default_seller or ""
        self.dialogue = replace(situation.dialogue, seller=self.seller or None)
        self.end = len(self.turns)
        self.position = next((at for at in reversed(range(self.end)) if self.turns[at].role == "customer"), -1)
        """Of the customer's latest message."""
        self.message = own_words(self.turns[self.position].text) if self.position >= 0 else ""
        self.state = State.of(situation.state)
        if self.state.heard > self.end:
            # The state belongs to a dialogue that has been restarted or rewound.
            self.state = State()
        self.turn = self.state.turn or BotTurn()
        self.picked: str | None = dict(self.state.labels.protocol).get(self.position, {}).get("text")
        """The question on the button that the message pressed."""
        self.message = self.picked or self.message

    @property
    def habits(self) -> Habits:
        precedents = self.assistant.selector.precedents(self.seller)
        known = self.services.habits.get(self.seller)
        if not known or known[0] != len(precedents):
            known = self.services.habits[self.seller] = len(precedents), Habits.of(precedents)
        return known[1]

    @cached_property
    def wording(self) -> Wording:
        language = self.settings.seller(self.seller).language or self.state.language or self.habits.language
        return Wording(self.settings, self.seller, language, self.habits.money)

    @cached_property
    def mode(self) -> str:
        return self.services.modes.get(self.seller) if self.services.modes else self.settings.seller(self.seller).mode

    @cached_property
    def open_entries(self) -> list[Entry]:
        entries = self.ledger.open_in(self.situation.conversation_id, self.now) if self.ledger else []
        return [entry for entry in entries if entry.seller == self.seller]

    @property
    def phase(self) -> Phase:
        return self.state.phase

    def apply(self, event: Event) -> None:
        """The only way in which the phase changes."""
        self.state.phase = transition(self.state.phase, event)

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
        return labelled(self.dialogue, self.state.labels)

    def decide(self, *, must_act: bool, without: list[str]) -> Decision:
        known = {"settings": self.settings, "signed_in": bool(self.situation.customer)}
        return self.assistant.decide(self.view(), suggest=False, must_act=must_act, without=without, **known)  # type: ignore[arg-type]

    def action(self, call: Call) -> str:
        return self.wording.describe(call, in_full=False)

    def echoes(self, call: Call) -> list[str]:
        """The words for a call that an answer may repeat."""
        return [self.wording.describe(call), self.wording.label(call.name), " ".join(name_words(call.name))]

    def buttons(self, button: str, yes: str, no: str) -> tuple[Button, ...]:
        """With the titles of those two built-in sentences."""
        titles = self.wording.sentence(yes), self.wording.sentence(no)
        return tuple(map(Button, titles, (button_payload("yes", button), button_payload("no", button))))

    def is_title(self, sentence: str) -> bool:
        """Whether the message is a button's title, typed out. That serves languages which are not built in."""
        return self.message.casefold().strip(" \n.!。！") == self.wording.sentence(sentence).casefold()

    def had_on_screen(self, button: str) -> bool:
        """False where the channel knows that the message was typed while that question was not showing."""
        shown = self.situation.on_screen
        return shown is None or read_button(shown) in (("yes", button), ("no", button))

    @property
    def follows_built_in(self) -> bool:
        labels, before = self.state.labels, self.position - 1
        return before < 0 or before in labels.notices or any(at == before for at, _ in labels.protocol)

    def request_texts(self) -> list[str]:
        """What the customer has written about the request in hand."""
        start, focus = self.state.sums_from, self.assistant.reader.focus
        at, words = self.state.taken_up or (-1, "")
        return [words] * (at == start) + [focus(turn.text) for turn in self.turns[start:] if turn.role == "customer"]

    def names_call(self, name: str) -> bool:
        return self.wording.is_named(name, self.message)

    def names_other_deed(self, name: str) -> bool:
        deeds = filter(self.is_deed, self.assistant.signatures)
        return any(self.wording.is_named(other, self.message, unlike=name) for other in deeds)

    def is_deed(self, name: str) -> bool:
        return self.settings.rule(name).mode != "auto"

    def settle_message(self, act: Act | None = None) -> None:
        """For a message that the protocol deals with by itself, so that the assistant is not to answer it."""
        if act:
            self.state.labels.protocol.append((self.position, {"role": "customer", "act": act}))
        else:
            self.state.labels.notices.append(self.position)

    def read_as(self, question: str) -> None:
        self.state.labels.protocol.append((self.position, {"role": "customer", "text": question}))
        self.message = self.picked = question

    def drop_request(self) -> None:
        self.apply(Dropped())
        self.state.queue = []

    def say(self, name: str, *more: str, **fields: Any) -> Say:
        """A built-in sentence, followed by `more` text. The model then has no more say on this message."""
        self.turn.finished = True
        return self.tell(name, *more, **fields)

    def tell(
        self,
        name: str,
        *more: str,
        buttons: tuple[Button, ...] = (),
        act: Act | None = None,
        about: Call | None = None,
        **fields: Any,
    ) -> Say:
        """A built-in sentence after which the turn goes on. Without an `act` it is a notice."""
        if act:
            call: Mapping[str, Any] = {"name": about.name, "args": dict(about.args)} if about else {}
            self.state.labels.protocol.append((self.end, {"role": "agent", "act": act, "by": "bot", **call}))
        else:
            self.state.labels.notices.append(self.end)
        text = self.wording.join(self.wording.sentence(name, **fields), *more)
        return Say(text, buttons, self._moved(spoke=True), wording=name)

    def reply(self, reply: Reply) -> Say:
        return Say(reply.text, (), self._moved(spoke=True), reply=reply)

    def run(self, call: Call, ticket: str, *, consent: bool, **more: Any) -> Run:
        running = Running(name=call.name, args=dict(call.args), ticket=ticket, position=self.end, **more)
        self.apply(Started(running, consent))
        return Run(call, ticket, self._moved(spoke=False))

    def listen(self, silence: Silence | None = None) -> Listen:
        self.state.turn = None
        return Listen(self.state.to_json(), silence)

    def _moved(self, *, spoke: bool) -> dict[str, Any]:
        self.turn.moves += 1
        self.turn.spoke |= spoke
        self.state.turn = self.turn
        return self.state.to_json()
