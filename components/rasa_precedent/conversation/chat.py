"""A whole conversation in one process, with no Rasa: for tests, benchmarks and other hosts."""

import asyncio
import time
import uuid
from collections.abc import Callable
from datetime import datetime, timezone
from typing import Any

from dateutil.parser import isoparse

from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.runner import Runner
from rasa_precedent.conversation.conductor import Conductor
from rasa_precedent.conversation.moves import Listen, Run, Say, Silence, Situation
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.store.database import Database
from rasa_precedent.store.entry import Entry


class Chat:
    """One customer's conversation with the same conductor, ledger and runner that serve live.

    Relative dates count from `started_at`, and by default from today.
    """

    def __init__(
        self,
        assistant: Assistant,
        settings: ConversationSettings,
        backends: Backends,
        database: Database,
        *,
        seller: str | None = None,
        customer: str | None = None,
        conversation_id: str | None = None,
        started_at: datetime | str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.conductor = Conductor(assistant, settings, database)
        self.runner = Runner(backends, database)
        self.id = conversation_id or uuid.uuid4().hex
        self.customer = customer
        self.clock = clock
        started = isoparse(started_at) if isinstance(started_at, str) else started_at
        if started and not started.tzinfo:
            started = started.replace(tzinfo=timezone.utc)
        self.dialogue = Dialogue(self.id, (), seller or assistant.default_seller, started_at=started)
        self.state: dict[str, Any] | None = None
        self.receipts: list[Receipt] = []
        self.handoff: str | None = None
        """The reason for the latest handoff, whether or not an agent was there."""
        self.silence: Silence | None = None
        """Why the latest message got no answer, where it got none."""
        self._received_at: float | None = None
        self._on_screen: str | None = None

    @property
    def situation(self) -> Situation:
        return Situation(
            self.id, self.dialogue, self.state, self.customer, self.clock(), self._received_at, self._on_screen
        )

    @property
    def entries(self) -> list[Entry]:
        """This conversation's lines of the ledger, those that wait for an agent included."""
        return self.runner.ledger.entries(conversation_id=self.id)

    def say(self, text: str, *, on_screen: str | None = None) -> list[Say]:
        """Sends a customer's message, and returns the bot's. For `on_screen`, see `Situation`."""
        self.dialogue = self.dialogue.followed_by(Turn("customer", text))
        self._received_at, self._on_screen = self.clock(), on_screen
        return self.poll()

    def poll(self) -> list[Say]:
        """What the bot has to say with no new message, such as an agent's decision."""
        messages: list[Say] = []
        while True:
            move = self.conductor.next(self.situation)
            self.state = move.state
            if isinstance(move, Listen):
                self.silence = move.silence
                return messages
            if isinstance(move, Run):
                self.receipts.append(asyncio.run(self.runner.run(move.ticket, self.id)))
                turn = self.receipts[-1].to_turn()
            else:
                messages.append(move)
                self.handoff = move.handoff or self.handoff
                turn = Turn("agent", move.text)
            self.dialogue = self.dialogue.followed_by(turn)

    def restart(self) -> None:
        """Starts a new session of the same conversation, as `/restart` and Rasa's session expiry do."""
        self.dialogue, self.state = self.dialogue.before(0), None
