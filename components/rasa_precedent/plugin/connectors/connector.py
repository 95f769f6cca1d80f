"""What Precedent has to know of a channel, and how it treats one that it does not know."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from sanic import HTTPResponse, Request, Sanic

from rasa_precedent.core.errors import PrecedentError

NO_LIMIT = 1_000_000


class Undelivered(PrecedentError):
    """The customer cannot be written to now."""


@dataclass(frozen=True)
class NonMessage:
    """Something that a connector passes on as a message, though the customer has not just written it."""

    kind: Literal["edit", "attachment", "start"]
    """Also the name of the built-in sentence that answers it."""
    shown: str = ""
    """What an agent sees of it."""


class Connector:
    """Stands beside one of Rasa's input channels. A vendor's subclass makes up for the habits of its connector."""

    characters: ClassVar[int] = NO_LIMIT
    characters_beside_buttons: ClassVar[int] = NO_LIMIT
    title_characters: ClassVar[int] = NO_LIMIT
    sealed: ClassVar[bool] = False
    """Whether its conversations ignore messages from other channels. Their ids are easy to guess."""

    def __init__(self, channel: InputChannel) -> None:
        self.channel = channel

    def start(self, app: Sanic) -> None:
        """Runs once in each worker, before it serves."""

    def mend(self, request: Request) -> HTTPResponse | None:
        """Sees a webhook before the connector does, and so before its signature is checked. It may answer for it."""
        return None

    def read(self, message: UserMessage, request: Request) -> NonMessage | None:
        """Takes the vendor's markup out of the message's text, or says why it is no message."""
        return None

    def delivery_id(self, request: Request) -> Any:
        """What stays the same when the vendor delivers a message again."""
        return None

    def escape(self, text: str) -> str:
        return text

    @property
    def pushes(self) -> bool:
        """Whether it can write to a customer who has not just written."""
        return type(self.channel).get_output_channel is not InputChannel.get_output_channel

    @asynccontextmanager
    async def output(self, said: Sequence[Mapping[str, Any]]) -> AsyncIterator[OutputChannel | None]:
        """The way to such a customer, if there is one. `said` is the metadata of their messages, oldest first."""
        yield self.channel.get_output_channel()

    async def send(self, output: OutputChannel, recipient: str, message: dict[str, Any]) -> None:
        """Raises if the message has not gone out."""
        await output.send_response(recipient, message)
