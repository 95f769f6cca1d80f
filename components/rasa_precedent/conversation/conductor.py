"""The live conversation around the assistant: what to say, run or wait for next."""

import logging
import traceback
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rasa_precedent.calls.agent_calls import AgentCalls, allowed
from rasa_precedent.conversation.following import advance
from rasa_precedent.conversation.handover import hand_over, hold_back
from rasa_precedent.conversation.moves import Move, Say, Situation
from rasa_precedent.conversation.outcomes import receive, tell_news, tell_owed
from rasa_precedent.conversation.reading import concerns_request, read
from rasa_precedent.conversation.step import MAX_MOVES, Services, Step
from rasa_precedent.conversation.view import agent_view
from rasa_precedent.conversation.wording import Wording, language_of
from rasa_precedent.core.decision import Call
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.store.chats import Chats
from rasa_precedent.store.database import Database
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.ledger import Ledger, new_ticket
from rasa_precedent.store.modes import Modes

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

logger = logging.getLogger(__name__)


class Conductor:
    """Keeps nothing about a conversation itself, so any worker can make any move.

    Without a database it rehearses: nothing is recorded, and a call's outcome is read from the dialogue.
    """

    def __init__(self, assistant: "Assistant", settings: ConversationSettings, database: Database | None) -> None:
        self._database = database
        settings = settings.completed(assistant.inferred_schema)
        self._stage = Services(assistant, settings)
        if database:
            handoffs = Handoffs(database, settings.handoff.timeout)
            self._stage = Services(
                assistant, settings, Ledger(database), handoffs, Modes(database, settings.seller_mode)
            )

    def next(self, situation: Situation) -> Move:
        """The next move. Never raises, and comes to `Listen` after at most `MAX_MOVES` others."""
        step = Step(self._stage, situation)
        try:
            return self._move(step)
        except Exception as error:
            # An error's message may quote the customer. Ours do not.
            problem = str(error) if isinstance(error, PrecedentError) else type(error).__name__
            logger.error("A step failed: %s\n%s", problem, "".join(traceback.format_tb(error.__traceback__)))
            return self._recover(step)

    def holds(self, situation: Situation) -> bool:
        """Whether the latest message is ours, whatever a host bot makes of it. Changes nothing."""
        step = Step(self._stage, situation)
        state = step.state
        if state.confirming or state.asking or state.asked or state.running or (state.handed_over and not step.ledger):
            return True
        try:
            news = any(entry.stage in ("ready", "settled") for entry in step.open_entries)
            latest = self._stage.handoffs and self._stage.handoffs.latest(situation.conversation_id, situation.now)
            return news or bool(latest and latest.silences) or concerns_request(step)
        except PrecedentError:
            return False

    def view(self, situation: Situation) -> Dialogue:
        """The dialogue to ask the assistant about, for an agent's suggestions."""
        return agent_view(situation.dialogue, Step(self._stage, situation).state)

    def wording(self, situation: Situation) -> Wording:
        """The built-in sentences for this conversation's seller and language."""
        return Step(self._stage, situation).wording

    def describe(self, call: Call, dialogue: Dialogue) -> str:
        """A call in plain words."""
        return self.wording(Situation(dialogue.id, dialogue)).describe(call)

    def settle(self, ticket: str) -> Receipt | None:
        """The receipt of a call for which none came. A ticket that has not been used by now never can be."""
        ledger = self._stage.ledger
        entry = ledger.get(ticket) if ledger else None
        if ledger and entry and not (entry.agent and entry.stage == "running"):
            entry = ledger.write_off(ticket)
        return entry.receipt if entry else None

    def bound(self, situation: Situation, call: Call) -> Call:
        """The call as its rule allows it here. Raises PrecedentError where the rule does not."""
        step = Step(self._stage, situation)
        _check_known(step, call.name)
        return allowed(call, step.settings.rule(call.name), situation.customer, step.receipts())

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
        step = Step(self._stage, situation)
        if not step.ledger:
            raise PrecedentError("A call cannot be started without a store.")
        _check_known(step, call.name)
        return AgentCalls(step.ledger, step.settings.rule).start(
            call, corrections or {}, step.context(new_ticket()), step.receipts(), agent, rest_of=rest_of
        )

    def _move(self, step: Step) -> Move:
        state = step.state
        if step.position >= state.heard:
            self._hear(step)
        if state.running and (move := receive(step, state.running)):
            return move
        if state.moves >= MAX_MOVES:
            return step.listen()
        if state.unread or state.idle:
            if move := tell_news(step) or hold_back(step):
                return move
            if not state.unread:
                return step.listen()
            state.unread = False
            if move := self._turn_away(step) or read(step):
                return move
            # News that has been told is no answer to this message.
            state.spoke = False
        return advance(step)

    def _hear(self, step: Step) -> None:
        state = step.state
        step.end_turn()
        state.heard, state.unread, state.idle = step.position + 1, True, False
        state.language = language_of(step.message[:500]) or state.language
        if state.since is None:
            state.since = step.now
        if self._database:
            Chats(self._database).heard(step.situation.conversation_id, step.seller, step.now)

    def _turn_away(self, step: Step) -> Say | None:
        """For a message that the model is not to answer."""
        limits = step.assistant.guards.limits
        if len(step.message) > limits.message_characters:
            step.hide_message()
            return step.say("too_long")
        if step.mode == "suggest":
            return hand_over(step, "suggestions_only")
        try:
            limits.check(step.view())
        except TooLarge:
            step.begin_at(step.position)
        return None

    def _recover(self, step: Step) -> Move:
        """Apologises once, and tells an outcome if one is owed."""
        state = step.state
        silent = state.finished or state.idle or state.moves >= MAX_MOVES
        state.running, state.unread, state.aside = None, False, None
        if state.owed:
            with suppress(Exception):
                return tell_owed(step, state.owed)
        step.drop_request()
        state.owed = None
        if silent and (state.spoke or state.idle):
            return step.listen()
        step.wording = Wording(
            step.settings, step.seller, step.settings.seller(step.seller).language or state.language or "en"
        )
        step.skip(max(step.position, 0))
        return step.say("error")


def _check_known(step: Step, name: str) -> None:
    if name not in step.assistant.signatures and name not in step.settings.calls:
        raise PrecedentError(f'There is no call "{name[:80]}".')
