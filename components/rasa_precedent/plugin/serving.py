"""A loaded model among Rasa's other policies: whose turn it is, and the next action where it is ours."""

import logging
import traceback
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import OutputChannel
from rasa.core.processor import MAX_NUMBER_OF_PREDICTIONS
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.constants import (
    ACTION_LISTEN_NAME,
    ACTION_UNLIKELY_INTENT_NAME,
    USER_INTENT_RESTART,
    USER_INTENT_SESSION_START,
)
from rasa.shared.core.events import BotUttered, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent.conversation.conductor import Conductor
from rasa_precedent.conversation.moves import Move, Run, Say, Situation
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.built_in import BUILT_IN
from rasa_precedent.engine.host_intents import HostIntents
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.identity import Identity, on_screen, pinned_seller, received_at
from rasa_precedent.plugin.story_reading import StoryReading
from rasa_precedent.plugin.tracker_reading import TrackerReading, TrackerReadings
from rasa_precedent.store.database import Database

logger = logging.getLogger(__name__)

# Rasa sends the raw template in place of any filled response that holds this (core/nlg/interpolator.py).
_GARBLED = "0["
_WORD_JOINER = "\u2060"


@dataclass(frozen=True)
class NextAction:
    """An action to predict. With no action, the policy abstains."""

    action: str | None = None
    record: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, Any] = field(default_factory=dict)
    """Set only if the prediction wins."""
    confidence: float = 1.0
    events: tuple[Event, ...] = ()
    """Applied whichever policy wins."""


class Serving:
    """Live conversations or, without a database, the stories of `rasa test`, which must leave the store alone."""

    def __init__(self, assistant: Assistant, database: Database | None, fallback_confidence: float) -> None:
        self.assistant = assistant
        self.settings = assistant.settings
        self.database = database
        self.conductor = Conductor(assistant, self.settings, database)
        self.readings = TrackerReadings(TrackerReading if database else StoryReading)
        self._host = HostIntents(assistant)
        self._fallback_confidence = fallback_confidence
        self._seller = (pinned_seller() if database else None) or assistant.default_seller

    def situation(self, conversation_id: str, reading: TrackerReading, metadata: Any = None) -> Situation:
        identity = reading.identity
        dialogue = Dialogue(
            conversation_id, reading.turns + reading.unclaimed, identity.seller or self._seller, identity.product
        )
        return Situation(
            conversation_id,
            dialogue,
            reading.state,
            identity.customer,
            received_at=received_at(metadata),
            on_screen=on_screen(metadata),
            details=reading.details,
        )

    def identity_after(self, tracker: DialogueStateTracker, metadata: Any) -> Identity | None:
        """Whose conversation it is once a message with that metadata has come. None where it would be ignored."""
        return self.readings.of(tracker).identity.after(metadata, trust_metadata=self.settings.trust_metadata)

    def step(self, tracker: DialogueStateTracker) -> NextAction:
        """Never raises: Rasa would answer nothing and drop the turn, even after a refund has run."""
        reading, ours = TrackerReading(), False
        try:
            reading = self.readings.of(tracker)
            ours = reading.ours or self._is_routed(tracker)
            return self._step(tracker, reading)
        except Exception as error:
            # The message of an exception may quote the customer.
            place = "".join(traceback.format_tb(error.__traceback__))
            logger.error("A step failed with %s:\n%s", type(error).__name__, place)
        if reading.record.get("failed") or (ours and reading.actions >= MAX_NUMBER_OF_PREDICTIONS - 1):
            return _listen()
        language = self.settings.seller(reading.identity.seller or self._seller).language or "en"
        apology = BUILT_IN.get(language, BUILT_IN["en"])["error"]
        return NextAction(names.REPLY, {"failed": True}, {names.TEXT_SLOT: apology}) if ours else NextAction()

    def _step(self, tracker: DialogueStateTracker, reading: TrackerReading) -> NextAction:
        if isinstance(reading, StoryReading):
            if reading.difference:
                logger.error('Story "%s": %s.', tracker.sender_id, reading.difference)
                return NextAction(names.MISMATCH, {"mismatch": True})
            if reading.ended:
                return _listen()
        if reading.ours:
            still_ours = reading.record and reading.actions and "returned" not in reading.record
            return self._go_on(tracker, reading) if still_ours else NextAction()
        if reading.woken or isinstance(reading, StoryReading):
            return self._begin(tracker, reading)
        if not reading.unclaimed:
            return NextAction()
        identity = self.identity_after(tracker, tracker.latest_message.metadata)
        changes = identity_events(tracker, identity or reading.identity)
        if identity is None:
            return NextAction(ACTION_LISTEN_NAME, {"ignored": True}, events=changes)
        reading = copy(reading)
        for change in changes:
            reading.read(change)
        return replace(self._begin(tracker, reading), events=changes)

    def _begin(self, tracker: DialogueStateTracker, reading: TrackerReading) -> NextAction:
        """Takes a message that would go to the fallback, is routed to us, answers us, or is plainly not the host's."""
        form_is_running = tracker.active_loop_name and not tracker.is_active_loop_rejected
        host_has_acted = tracker.latest_action_name not in (ACTION_LISTEN_NAME, ACTION_UNLIKELY_INTENT_NAME)
        resets = tracker.latest_message.intent_name in (USER_INTENT_RESTART, USER_INTENT_SESSION_START)
        if form_is_running or host_has_acted or resets or not (reading.unclaimed or reading.woken):
            return NextAction()
        situation = self.situation(tracker.sender_id, reading, tracker.latest_message.metadata)
        is_ours = reading.woken or self._is_routed(tracker) or self.conductor.holds(situation)
        if is_ours or self._host.has_mistaken(self.conductor.view(situation), tracker.latest_message.intent_name):
            return self._take(self.conductor.next(situation), tracker, reading)
        # At the core fallback's own confidence, our priority beats it and nothing else.
        return NextAction(names.TAKE, {"taken": True}, confidence=self._fallback_confidence)

    def _is_routed(self, tracker: DialogueStateTracker) -> bool:
        return tracker.latest_message.intent_name in (None, DEFAULT_NLU_FALLBACK_INTENT_NAME, *self.settings.intents)

    def _go_on(self, tracker: DialogueStateTracker, reading: TrackerReading) -> NextAction:
        # One more action without listening would mute the conversation, /restart included.
        if reading.record.get("failed") or reading.actions >= MAX_NUMBER_OF_PREDICTIONS - 1:
            return _listen()
        if "sent" in reading.record and not reading.delivered:
            # The action server is down, so the text goes the other way, with an invisible mark in it.
            action, slots = reading.record["sent"]
            marked = {slot: ungarbled(text) for slot, text in slots.items()}
            return NextAction(action, {"resent": True}, marked)
        situation = self.situation(tracker.sender_id, reading, tracker.latest_message.metadata)
        return self._take(self.conductor.next(situation), tracker, reading)

    def _take(self, move: Move, tracker: DialogueStateTracker, reading: TrackerReading) -> NextAction:
        record: dict[str, Any] = {"move": type(move).__name__.lower()}
        if move.state != reading.state:
            record["state"] = move.state
        if isinstance(move, Run):
            record["call"] = {"name": move.call.name, "args": dict(move.call.args)}
            return NextAction(names.CALL, record, {names.TICKET_SLOT: move.ticket})
        if isinstance(move, Say):
            return self._say(move, record, tracker)
        if tracker.active_loop_name and reading.actions < MAX_NUMBER_OF_PREDICTIONS - 2:
            situation = replace(self.situation(tracker.sender_id, reading), state=move.state)
            # We have interrupted a form, which now asks its question again.
            if not self.conductor.holds(situation):
                return replace(_listen(), action=tracker.active_loop_name, record={**record, "returned": True})
        return replace(_listen(), record=record)

    def _say(self, move: Say, record: dict[str, Any], tracker: DialogueStateTracker) -> NextAction:
        # The domain of a model of format 1 has room for two buttons.
        buttons = move.buttons[: sum(title in tracker.slots for title, _ in names.BUTTON_SLOTS)]
        action = names.BY_BUTTONS[len(buttons)]
        slots = {names.TEXT_SLOT: move.text}
        for button_slots, button in zip(names.BUTTON_SLOTS, buttons, strict=False):
            slots.update(zip(button_slots, button, strict=True))
        record["said"] = move.text
        if move.reply and move.reply.source:
            record["source"] = move.reply.source
        if self.database and any(_GARBLED in text for text in slots.values()):
            return NextAction(names.SEND, {**record, "sent": [action, slots]}, slots)
        return NextAction(action, record, slots)


def ungarbled(text: str) -> str:
    """With an invisible mark wherever Rasa would garble it as a response."""
    return text.replace(_GARBLED, f"0{_WORD_JOINER}[")


def _listen() -> NextAction:
    """Also empties the text, so that a host's TED that predicts our response by mistake repeats nothing."""
    return NextAction(ACTION_LISTEN_NAME, {"move": "listen"}, {names.TEXT_SLOT: ""})


def identity_events(tracker: DialogueStateTracker, identity: Identity) -> tuple[Event, ...]:
    """Each session must say whose conversation it is, since the next turn reads no earlier one."""
    recorded = Identity(**tracker.get_slot(names.IDENTITY_SLOT) or {})
    return () if identity == recorded else (SlotSet(names.IDENTITY_SLOT, asdict(identity)),)


def serving(agent: Agent | None) -> Serving | None:
    """Precedent's part of the model that the agent has loaded now."""
    processor = agent and agent.processor
    # Rasa has no public way from an agent to its components.
    nodes = processor.graph_runner._instantiated_nodes.values() if processor else ()
    return next((node._component.live for node in nodes if hasattr(type(node._component), "live")), None)


def _live(agent: Agent) -> Serving:
    live = serving(agent)
    if not live:
        raise RuntimeError("Rasa has no model with Precedent's policy.")
    return live


def situation(agent: Agent, tracker: DialogueStateTracker) -> Situation:
    """The conversation as the conductor sees it."""
    live = _live(agent)
    return live.situation(tracker.sender_id, live.readings.of(tracker))


def transcript(agent: Agent, tracker: DialogueStateTracker) -> Dialogue:
    """The whole session, with the exchanges that the host bot answered."""
    return replace(situation(agent, tracker).dialogue, turns=_live(agent).readings.of(tracker).transcript)


async def wake(agent: Agent, sender_id: str, output_channel: OutputChannel) -> None:
    """Lets the bot act with no message from the customer, as when an agent has approved a call."""
    async with agent.lock_store.lock(sender_id):
        tracker = await _current_session(agent, sender_id, output_channel)
        # A form would take the event for the customer's answer. The news waits until the form has ended.
        if not tracker.active_loop_name or tracker.is_active_loop_rejected:
            await agent.processor.trigger_external_user_uttered(names.WAKE, None, tracker, output_channel)


async def say_as_agent(agent: Agent, sender_id: str, text: str, name: str, output_channel: OutputChannel) -> None:
    """Puts a human agent's message into the conversation, and sends it."""
    async with agent.lock_store.lock(sender_id):
        tracker = await agent.processor.fetch_tracker_with_initial_session(sender_id)
        event = BotUttered(text, metadata={names.AGENT: name})
        tracker.update(event)
        await agent.processor.save_tracker(tracker)
        await output_channel.send_response(sender_id, event.message())


async def _current_session(agent: Agent, sender_id: str, output_channel: OutputChannel) -> DialogueStateTracker:
    """Starts a new session where the last has expired, and keeps whose conversation it is."""
    identity = _live(agent).readings.of(await agent.processor.get_tracker(sender_id)).identity
    tracker = await agent.processor.fetch_tracker_and_update_session(sender_id, output_channel)
    for event in identity_events(tracker, identity):
        tracker.update(event)
    return tracker
