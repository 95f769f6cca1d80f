"""Edits, attachments and the like. An agent sees them, and the bot never takes them for the customer's words."""

import time

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.connectors.connector import NonMessage
from rasa_precedent.plugin.serving import Serving, identity_events
from rasa_precedent.store.handoffs import Handoffs

_ALBUM_SECONDS = 10
"""Several pictures that are sent together arrive one by one, and get one answer."""


def is_for_host(message: UserMessage, thing: NonMessage, tracker: DialogueStateTracker, domain: Domain) -> bool:
    """The host bot's form may be waiting for a picture, and its domain may have an intent such as `/start`."""
    if thing.kind == "edit":
        return False
    intent = (message.text or "").partition("{")[0].partition(" ")[0]
    return bool(tracker.active_loop_name) or (intent.startswith("/") and intent[1:] in domain.intents)


async def answer(agent: Agent, live: Serving, message: UserMessage, thing: NonMessage) -> None:
    """Notes it in the tracker as no turn at all, so that an open confirmation stays as it was."""
    tracker = await agent.processor.fetch_tracker_with_initial_session(message.sender_id)
    if not (identity := live.identity_after(tracker, message.metadata)):
        return
    silent = _with_agent(live, message.sender_id) or _just_answered(tracker, thing)
    tracker.update_with_events(list(identity_events(tracker, identity)), agent.domain)
    wording = live.conductor.wording(live.situation(message.sender_id, live.readings.of(tracker)))
    metadata = {"utter_action": names.REPLY, names.NON_MESSAGE: vars(thing)}
    event = BotUttered(None if silent else wording.sentence(thing.kind), metadata=metadata)
    tracker.update(event)
    await agent.processor.save_tracker(tracker)
    await message.output_channel.send_response(message.sender_id, event.message())


def _with_agent(live: Serving, conversation_id: str) -> bool:
    return bool(live.database and Handoffs(live.database).current(conversation_id))


def _just_answered(tracker: DialogueStateTracker, thing: NonMessage) -> bool:
    last = tracker.events[-1]
    same = last.metadata.get(names.NON_MESSAGE, {}).get("kind") == thing.kind
    return same and thing.kind != "start" and time.time() - last.timestamp < _ALBUM_SECONDS
