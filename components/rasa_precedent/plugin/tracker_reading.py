"""Reading a tracker's events as a dialogue."""

from collections import OrderedDict
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from rasa.shared.core.constants import ACTION_LISTEN_NAME, EXTERNAL_MESSAGE_PREFIX
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, Restarted, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.identity import Identity

_CONVERSATIONS_KEPT = 2000


@dataclass
class TrackerReading:
    """A session so far. It follows what was really said, so an event that Rasa has reverted still counts.

    The policy's own steps are read from its records in `action_metadata`, the one thing that `rasa test` keeps.
    Every field is immutable, so a shallow copy is a snapshot.
    """

    identity: Identity = field(default_factory=Identity)
    turns: tuple[Turn, ...] = ()
    """The exchanges that Precedent or an agent took part in. The host's own would only mislead the model."""
    transcript: tuple[Turn, ...] = ()
    """Those and the host's."""
    details: Mapping[str, str] = field(default_factory=dict)
    """The host's slots that hold a text or a number."""
    state: Mapping[str, Any] | None = None
    unclaimed: tuple[Turn, ...] = ()
    """The latest message, while we have not acted on it."""
    ours: bool = False
    """Whether we have acted since the latest message."""
    woken: bool = False
    actions: int = 0
    """How many have run since Rasa last listened."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """Our record on the latest action; empty where the action was the host's."""
    delivered: bool = False
    """Whether the latest action has sent its message or brought its receipt."""

    def read(self, event: Event) -> None:
        if isinstance(event, ActionExecuted):
            self._action(event)
        elif isinstance(event, SlotSet):
            (self._slot if event.key.startswith(names.PREFIX) else self._detail)(event.key, event.value)
        elif isinstance(event, UserUttered):
            self._message(event)
        elif isinstance(event, BotUttered):
            self._answer(event)
        elif isinstance(event, Restarted | SessionStarted):
            vars(self).update(vars(type(self)(self.identity)))

    def _message(self, event: UserUttered) -> None:
        external = _is_external(event)
        self.woken = external and event.intent_name == names.WAKE
        self.unclaimed = () if external else (Turn("customer", event.text if isinstance(event.text, str) else ""),)
        self.transcript += self.unclaimed
        self.ours, self.record = False, {}

    def _action(self, event: ActionExecuted) -> None:
        self.actions = 0 if event.action_name == ACTION_LISTEN_NAME else self.actions + 1
        self.record, self.delivered = event.metadata.get(names.RECORD) or {}, False
        if not self.record:
            return
        if self.record.get("ignored"):
            self.transcript = self.transcript[: len(self.transcript) - len(self.unclaimed)]
        else:
            self.turns += self.unclaimed
        self.ours, self.unclaimed = True, ()
        self.state = self.record.get("state", self.state)
        if "said" in self.record:
            self._add(Turn("agent", self.record["said"]))

    def _answer(self, event: BotUttered) -> None:
        if names.AGENT in event.metadata:
            self.turns, self.unclaimed = self.turns + self.unclaimed, ()
            self._add(Turn("agent", event.text or "", by="desk"))
        elif self.record or names.NON_MESSAGE in event.metadata:
            self.delivered = True
        elif event.text:
            self.transcript += (Turn("agent", event.text),)

    def _slot(self, slot: str, value: Any) -> None:
        if slot == names.RECEIPT_SLOT and value and "call" in self.record and not self.delivered:
            self.delivered = True
            if value["name"]:
                self._add(Receipt.from_json(value).to_turn())
        elif slot == names.IDENTITY_SLOT and value:
            identity = Identity(**value)
            if not identity.continues(self.identity):
                self.turns, self.transcript, self.details, self.state = (), self.unclaimed, {}, None
            self.identity = identity

    def _detail(self, slot: str, value: Any) -> None:
        others = {name: text for name, text in self.details.items() if name != slot}
        self.details = {**others, slot: str(value)} if type(value) in (str, int, float) else others

    def _add(self, turn: Turn) -> None:
        self.turns += (turn,)
        self.transcript += (turn,)


def customer_messages(events: Iterable[Event]) -> list[UserUttered]:
    """Without those that were ignored because they came from somewhere else."""
    messages = []
    for event in events:
        if isinstance(event, UserUttered) and not _is_external(event):
            messages.append(event)
        elif isinstance(event, ActionExecuted) and (event.metadata.get(names.RECORD) or {}).get("ignored"):
            messages.pop()
    return messages


def _is_external(event: UserUttered) -> bool:
    """A customer can type that text, or that intent, but not one with the other."""
    return bool(event.text == f"{EXTERNAL_MESSAGE_PREFIX}{event.intent_name}")


class TrackerReadings:
    """Reads only a tracker's new events, and reuses the turns of its old ones, whose belief states are cached.

    It is a cache and no more: any worker reads the same from the whole tracker.
    """

    def __init__(self, kind: type[TrackerReading] = TrackerReading) -> None:
        self._kind = kind
        self._kept: OrderedDict[str, tuple[int, tuple[float, float], TrackerReading]] = OrderedDict()

    def of(self, tracker: DialogueStateTracker) -> TrackerReading:
        events = tracker.events
        if not events:
            return self._kind()
        count, span, kept = self._kept.pop(tracker.sender_id, (0, None, None))
        if kept and count <= len(events) and span == (events[0].timestamp, events[count - 1].timestamp):
            reading = copy(kept)
        else:
            count, reading = 0, self._kind()
        for event in reversed(list(islice(reversed(events), len(events) - count))):
            reading.read(event)
        self._kept[tracker.sender_id] = (len(events), (events[0].timestamp, events[-1].timestamp), reading)
        if len(self._kept) > _CONVERSATIONS_KEPT:
            self._kept.popitem(last=False)
        return reading
