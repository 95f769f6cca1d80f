"""What the routes need from the server that runs the conversations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol

from rasa_precedent.conversation.consent import read_button
from rasa_precedent.conversation.moves import Situation
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.database import Database

if TYPE_CHECKING:
    from rasa_precedent.conversation.conductor import Conductor
    from rasa_precedent.engine.assistant import Assistant
    from rasa_precedent.engine.settings import PolicySettings


class Bot(Protocol):
    """The model that is loaded now. Another may take its place between two requests."""

    @property
    def assistant(self) -> "Assistant": ...
    @property
    def conductor(self) -> "Conductor": ...
    @property
    def database(self) -> Database: ...
    @property
    def settings(self) -> "PolicySettings": ...


@dataclass(frozen=True)
class IncomingMessage:
    """A customer's message, with what `Situation` needs to tell which confirmation it can answer."""

    text: str
    id: str | None
    received_at: float
    on_screen: str | None


@dataclass(frozen=True)
class ShownMessage:
    """A turn as a page shows it."""

    role: Literal["customer", "bot", "agent", "api"]
    turn: Turn
    time: float
    id: str | None = None
    """What the customer's page called it."""
    name: str | None = None
    """The agent's."""
    buttons: Sequence[dict[str, str]] = ()
    held: bool = False
    """Whether it could not be sent, and waits for the customer's next message."""

    def to_json(self) -> dict[str, Any]:
        extras: dict[str, Any] = {"id": self.id, "name": self.name, "buttons": list(self.buttons)}
        if self.held:
            extras["held"] = True
        if self.role == "api":
            extras["ok"] = self.turn.ok
        given = {name: value for name, value in extras.items() if value is not None and value != []}
        return {**self.turn.to_json(), "role": self.role, "time": self.time, **given}


@dataclass(frozen=True)
class Transcript:
    messages: Sequence[ShownMessage]
    """Of every session."""
    situation: Situation
    """The present session, as the bot reads it."""
    sessions: int = 1
    channel: str | None = None
    """The name of the channel, where it is not this one."""
    pushes: bool = False
    """Whether that channel can write to a customer who has not just written."""

    @property
    def answers(self) -> int:
        """How often the seller's side has acted. An agent who has seen fewer would answer something twice."""
        return sum(message.role != "customer" for message in self.messages)

    @property
    def heard(self) -> int:
        """How often the customer has written. An agent who has seen fewer may have missed a question."""
        return sum(message.role == "customer" for message in self.messages)

    @cached_property
    def _titles(self) -> dict[str, str]:
        return {button["payload"].strip(): button["title"] for message in self.messages for button in message.buttons}

    def is_agents(self, turn: Turn) -> bool:
        """Whether a person at the desk wrote it."""
        return turn.role == "agent" and any(one.role == "agent" and one.turn.text == turn.text for one in self.messages)

    def as_said(self, turn: Turn) -> Turn | None:
        """A button that was pressed reads as its title. None for the payload of one from another conversation."""
        if turn.role != "customer":
            return turn
        if turn.text in self._titles:
            return replace(turn, text=self._titles[turn.text])
        return None if read_button(turn.text) else turn

    def spoken(self, dialogue: Dialogue) -> Dialogue:
        """A view of this conversation with no payload in it."""
        return replace(dialogue, turns=tuple(filter(None, map(self.as_said, dialogue.turns))))

    def to_json(self, *, calls: bool) -> list[dict[str, Any]]:
        said = [(message, self.as_said(message.turn)) for message in self.messages if calls or message.role != "api"]
        return [replace(message, turn=turn).to_json() for message, turn in said if turn]


class Host(Protocol):
    """Whoever calls `hear`, `say` or `wake` holds the lease on that chat's id."""

    def bot(self) -> Bot | None:
        """None while no model with Precedent's policy is loaded."""

    async def check(self) -> None:
        """Raises if conversations cannot be read or locked."""

    async def read(self, chat: ChatRecord) -> Transcript: ...

    async def hear(self, chat: ChatRecord, message: IncomingMessage) -> None:
        """Gives the bot a message from the customer, and returns once it has answered."""

    async def say(self, chat: ChatRecord, text: str, name: str) -> None:
        """Sends the customer an agent's message."""

    async def wake(self, chat: ChatRecord) -> None:
        """Lets the bot act with no new message: to run an approved call, or to tell of its outcome."""
