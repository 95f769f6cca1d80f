"""The live conversation around the assistant: what to say, run or wait for next."""

import logging
import traceback
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rasa_precedent.calls.agent_calls import AgentCalls, allowed
from rasa_precedent.calls.rules import unmet, with_customer
from rasa_precedent.conversation.following import advance
from rasa_precedent.conversation.handover import hand_over, hold_back
from rasa_precedent.conversation.hearing import concerns_request, hear
from rasa_precedent.conversation.moves import Move, Say, Situation
from rasa_precedent.conversation.outcomes import receive, tell_news, tell_owed
from rasa_precedent.conversation.phases import Collecting, Confirming, HandedOver, Reporting, Running
from rasa_precedent.conversation.queueing import queue_further
from rasa_precedent.conversation.state import BotTurn
from rasa_precedent.conversation.step import MAX_MOVES, Services, Step
from rasa_precedent.conversation.view import labelled
from rasa_precedent.core.decision import Call
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.wording import Wording
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.lang import language_of
from rasa_precedent.store.chats import Chats
from rasa_precedent.store.database import Database
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.ledger import Ledger, new_ticket
from rasa_precedent.store.modes import Modes

logger = logging.getLogger(__name__)


class Conductor:
    """Keeps nothing about a conversation itself, so any worker can make any move.

    Without a database nothing is recorded, and a call's outcome is read from the dialogue.
    """

    def __init__(self, assistant: Assistant, settings: ConversationSettings, database: Database | None) -> None:
        self._database = database
        settings = settings.completed(assistant.inferred_schema)
        self._services = Services(assistant, settings)
        if database:
            handoffs = Handoffs(database, settings.handoff.timeout)
            self._services = Services(
                assistant, settings, Ledger(database), handoffs, Modes(database, settings.seller_mode)
            )

    def next(self, situation: Situation) -> Move:
        """The next move. Never raises, and comes to `Listen` after at most `MAX_MOVES` others."""
        step = Step(self._services, situation)
        try:
            return self._move(step)
        except Exception as error:
            # An error's message may quote the customer. Ours do not.
            problem = str(error) if isinstance(error, PrecedentError) else type(error).__name__
            logger.error("A step failed: %s\n%s", problem, "".join(traceback.format_tb(error.__traceback__)))
            return self._recover(step)

    def holds(self, situation: Situation) -> bool:
        """Whether the latest message is ours, whatever a host bot makes of it. Changes nothing."""
        step = Step(self._services, situation)
        if isinstance(step.phase, Confirming | Collecting | Running) or (
            isinstance(step.phase, HandedOver) and not step.ledger
        ):
            return True
        try:
            news = any(entry.stage in ("ready", "settled") for entry in step.open_entries)
            latest = self._services.handoffs and self._services.handoffs.latest(
                situation.conversation_id, situation.now
            )
            return news or bool(latest and latest.silences) or concerns_request(step)
        except PrecedentError:
            return False

    def view(self, situation: Situation) -> Dialogue:
        """The dialogue to ask the assistant about, for an agent's suggestions."""
        return labelled(situation.dialogue, Step(self._services, situation).state.labels, for_agent=True)

    def wording(self, situation: Situation) -> Wording:
        """The built-in sentences for this conversation's seller and language."""
        return Step(self._services, situation).wording

    def describe(self, call: Call, dialogue: Dialogue) -> str:
        """A call in plain words."""
        return self.wording(Situation(dialogue.id, dialogue)).describe(call)

    def settle(self, ticket: str) -> Receipt | None:
        """The receipt of a call for which none came. A ticket that has not been used by now never can be."""
        ledger = self._services.ledger
        entry = ledger.get(ticket) if ledger else None
        if ledger and entry and not (entry.agent and entry.stage == "running"):
            entry = ledger.write_off(ticket)
        return entry.receipt if entry else None

    def bound(self, situation: Situation, call: Call) -> Call:
        """The call as its rule allows it here. Raises PrecedentError where the rule does not."""
        step = Step(self._services, situation)
        _check_known(step, call.name)
        return allowed(call, step.settings.rule(call.name), situation.customer, step.receipts())

    def first_step(self, situation: Situation, name: str) -> str:
        """That call, or the one that its rule needs to have succeeded before it."""
        step = Step(self._services, situation)
        rule = step.settings.rule(name)
        if not rule.earlier_calls:
            return name
        call = with_customer(step.assistant.arguments(step.view(), name), rule, situation.customer)
        return unmet(call, rule, step.receipts()) or name

    def start_call(
        self,
        situation: Situation,
        call: Call,
        agent: str,
        *,
        corrections: Mapping[str, Any] | None = None,
        rest_of: int | None = None,
    ) -> Entry:
        """Records a call that an agent wants. It runs on the conversation's next move, or by its ticket.

        Only `corrections` can lower a bound amount. `rest_of` is the id of a payment that this one adds to.
        """
        step = Step(self._services, situation)
        if not step.ledger:
            raise PrecedentError("A call cannot be started without a store.")
        _check_known(step, call.name)
        return AgentCalls(step.ledger, step.settings.rule).start(
            call, corrections or {}, step.context(new_ticket()), step.receipts(), agent, rest_of=rest_of
        )

    def _move(self, step: Step) -> Move:
        if step.position >= step.state.heard:
            self._hear(step)
        turn = step.turn
        if isinstance(step.phase, Running) and (move := receive(step, step.phase)):
            return move
        if turn.moves >= MAX_MOVES:
            return step.listen()
        if turn.unread or turn.woken:
            if move := tell_news(step) or hold_back(step):
                return move
            if not turn.unread:
                return step.listen()
            turn.unread = False
            if move := self._turn_away(step) or hear(step):
                return move
            queue_further(step)
            # News that has been told is no answer to this message.
            turn.spoke = False
        return advance(step)

    def _hear(self, step: Step) -> None:
        state = step.state
        step.turn, state.heard = BotTurn(woken=False, unread=True), step.position + 1
        state.language = language_of(step.message, state.language or step.habits.language)
        if state.since is None:
            state.since = step.now
        if self._database:
            Chats(self._database).heard(step.situation.conversation_id, step.seller, step.now)

    def _turn_away(self, step: Step) -> Say | None:
        """For a message that the model is not to answer."""
        limits = step.assistant.guards.limits
        if len(step.message) > limits.message_characters:
            step.settle_message()
            return step.say("too_long")
        if step.mode == "suggest":
            return hand_over(step, "suggestions_only")
        try:
            limits.check(step.view())
        except TooLarge:
            step.state.labels.start = step.position
        return None

    def _recover(self, step: Step) -> Move:
        """Apologises once, and tells an outcome if one is owed."""
        turn = step.turn
        silent = turn.woken or (turn.spoke and (turn.finished or turn.moves >= MAX_MOVES))
        turn.unread = False
        if isinstance(step.phase, Reporting):
            with suppress(Exception):
                return tell_owed(step, step.phase)
        step.drop_request()
        if silent:
            return step.listen()
        language = step.settings.seller(step.seller).language or step.state.language or "en"
        step.wording = Wording(step.settings, step.seller, language)
        step.state.labels.passed_on += range(max(step.position, 0), step.end)
        return step.say("error")


def _check_known(step: Step, name: str) -> None:
    if name not in step.assistant.signatures and name not in step.settings.calls:
        raise PrecedentError(f'There is no call "{name[:80]}".')
