"""Playing a recorded customer through `Chat`, with no real backend, store or webhook."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast

from rasa_precedent.conversation.chat import Chat
from rasa_precedent.conversation.moves import Say
from rasa_precedent.conversation.phases import Collecting, Confirming
from rasa_precedent.conversation.state import State
from rasa_precedent.core.call_rule import CUSTOMER
from rasa_precedent.core.decision import Decision
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.progress import progress
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.call_plan import ASKS
from rasa_precedent.engine.conversation_settings import ConversationSettings, HandoffSettings
from rasa_precedent.evaluation.replay.goal import Goal, statement
from rasa_precedent.evaluation.replay.judging import Check, Conversation, PlayedTurn
from rasa_precedent.evaluation.replay.recorded_backend import RecordedBackend
from rasa_precedent.evaluation.replay.recorded_customer import RecordedCustomer
from rasa_precedent.store.database import Database
from rasa_precedent.text.clauses import read

MOST_MESSAGES = 30


class Replay:
    """One model, and the records that can be played against it."""

    def __init__(self, assistant: Assistant, dialogues: Sequence[Dialogue]) -> None:
        self.assistant = assistant
        settings = assistant.settings.completed(assistant.inferred_schema)
        goals = (Goal(assistant.with_seller(record), settings, assistant.sentences) for record in dialogues)
        self.goals = [goal for goal in goals if goal.can_be_judged]
        self._samples: dict[str | None, dict[str, Turn]] = defaultdict(dict)
        """A successful call of each name, by the last call of its record, and under None from any record."""
        for goal in self.goals:
            for key in (goal.last_call, None):
                self._samples[key] |= {call.name: call for call in goal.recorded_calls if call.ok}

    def play(self, goals: Sequence[Goal], thresholds: Mapping[str, float] | None = None) -> list[Conversation]:
        """With `thresholds`, as a model that was trained with those settings would."""
        with _set(self.assistant, thresholds or {}):
            settings = _sealed(self.assistant.settings)
            return [
                _Session(self.assistant, settings, goal, self.samples_for(goal)).play()
                for goal in progress(goals, "Playing conversations")
            ]

    def samples_for(self, goal: Goal) -> dict[str, Turn]:
        """From a record that ended alike if there is one: an order that was then cancelled had not been shipped."""
        return self._samples[None] | self._samples[goal.last_call]


@contextmanager
def _set(assistant: Assistant, thresholds: Mapping[str, float]) -> Iterator[None]:
    trained = assistant.settings
    assistant.settings = trained.copy(update=dict(thresholds))
    try:
        yield
    finally:
        assistant.settings = trained


def _sealed(settings: ConversationSettings) -> ConversationSettings:
    """No agent is paged, and the bot answers for every seller, since the question is how it would do."""
    sellers = {name: seller.copy(update={"mode": "auto"}) for name, seller in settings.sellers.items()}
    return settings.copy(update={"handoff": HandoffSettings(agents="always"), "sellers": sellers})


class _Session:
    """One conversation. It stands between the chat and the assistant, to see how sure each decision was."""

    def __init__(
        self, assistant: Assistant, settings: ConversationSettings, goal: Goal, samples: Mapping[str, Turn]
    ) -> None:
        self._assistant, self._settings, self._goal = assistant, settings, goal
        self._customer = RecordedCustomer(goal, assistant.sentences)
        self._database = Database("sqlite://")
        self._chat = Chat(
            cast(Assistant, self),
            settings,
            RecordedBackend(goal.recorded_calls, samples),
            self._database,
            seller=goal.record.seller,
            customer=self._signed_in(),
            started_at=goal.record.started_at,
        )
        self._chat.dialogue = replace(self._chat.dialogue, product=goal.record.product)
        self._lines: list[PlayedTurn] = []
        self._checks: list[Check] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._assistant, name)

    def decide(self, dialogue: Dialogue, **constraints: Any) -> Decision:
        decision, turns = self._assistant.decide(dialogue, **constraints), self._chat.dialogue.turns
        call, reply = decision.call, decision.reply
        if call and self._goal.is_deed(call.name):
            self._checks.append(Check(len(turns), "min_deed_confidence", decision.confidence))
        elif reply and (decision.handoff == "unsure" or statement(reply.template)) and turns[-1].role == "customer":
            self._checks.append(Check(len(turns), "min_confidence", decision.confidence))
        return decision

    def play(self) -> Conversation:
        message, shown, handoff = self._customer.go_on(), None, None
        for _ in range(MOST_MESSAGES):
            if message is None:
                break
            replies = self._exchange(message, shown)
            waits = any(entry.stage == "waiting" for entry in self._chat.entries)
            if handoff := self._chat.handoff or ("approval" if waits else None):
                break
            message = self._next_message(replies)
            shown = next((button.title for say in replies for button in say.buttons if button.payload == message), None)
        self._database.engine.dispose()
        return Conversation(self._goal, self._lines, handoff, self._checks)

    def _exchange(self, message: str, shown: str | None) -> list[Say]:
        """Sends a message, which reads as `shown` where it is a button's payload."""
        replies = self._chat.say(message)
        self._lines.append(PlayedTurn(Turn("customer", shown or message)))
        unread = iter(replies)
        for turn in self._chat.dialogue.turns[len(self._lines) :]:
            self._lines.append(self._line(turn, next(unread)) if turn.role == "agent" else PlayedTurn(turn))
        return replies

    def _line(self, turn: Turn, say: Say) -> PlayedTurn:
        if not say.reply:
            phase = State.of(say.state).phase
            return PlayedTurn(turn, (phase.argument,) if isinstance(phase, Collecting) and phase.argument else ())
        chances = (
            self._assistant.featurizer.asked(say.reply.template, call.name) for call in self._goal.recorded_calls
        )
        likely = [name for chance in chances for name in chance if chance[name] >= ASKS]
        asked = [*say.reply.asks, *likely] if read(say.reply.template).asks else []
        return PlayedTurn(turn, tuple(dict.fromkeys(asked)), learned=True)

    def _next_message(self, replies: list[Say]) -> str | None:
        turns, phase = [line.turn for line in self._lines], State.of(self._chat.state).phase
        buttons = next((say.buttons for say in reversed(replies) if say.buttons), ())
        if choice := State.of(self._chat.state).choice:
            # A record does not say which the customer would pick.
            return f"decline:{choice.answers[0].button}"
        if buttons and isinstance(phase, Confirming):
            return self._customer.confirm(phase.call, buttons, turns)
        if self._goal.is_reached(turns):
            return None
        return self._customer.answer([say.text for say in replies], self._lines[-1], turns)

    def _signed_in(self) -> str | None:
        """The record's customer, where one of its calls is only for those who have signed in."""
        values = (
            call.args.get(name)
            for call in self._goal.recorded_calls
            for name, source in self._settings.rule(call.name).bind.items()
            if source == CUSTOMER
        )
        return next((str(value) for value in values if value is not None), None)
