"""Sending Precedent's and the agents' messages in a form that the channel accepts, or keeping them until it does."""

import logging
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel, OutputChannel
from rasa.shared.core.events import UserUttered

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.connectors.connector import Connector
from rasa_precedent.plugin.connectors.splitting import split, units
from rasa_precedent.store.database import StoreError
from rasa_precedent.store.outbox import Held, Outbox

logger = logging.getLogger(__name__)

_CONTENT = ("text", "buttons", "quick_replies", "image", "attachment", "elements", "custom")


def is_ours(message: Mapping[str, Any]) -> bool:
    """The host bot's own responses go out as Rasa would send them."""
    return message.get("utter_action") in names.BY_BUTTONS.values() or names.AGENT in message


def has_buttons(output: OutputChannel) -> bool:
    """Where it has none, Rasa would print each as "1: title (payload)"."""
    return type(output).send_text_with_buttons is not OutputChannel.send_text_with_buttons


class Delivery(OutputChannel):
    """Stands before a channel's output for one turn. With no output, everything is kept."""

    def __init__(self, connector: Connector, output: OutputChannel | None, outbox: Outbox) -> None:
        self._connector, self._output, self._outbox = connector, output, outbox
        self._failed = False

    def name(self) -> str:
        """Rasa chooses among a response's variations by this."""
        return str((self._output or CollectingOutputChannel).name())

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        """Never raises for a message of ours: Rasa would drop the turn, even after a refund has run."""
        if not any(map(message.get, _CONTENT)):
            return
        if self._output and not is_ours(message):
            await self._output.send_response(recipient_id, message)
            return
        for part in self._parts(message) if self._output else [message]:
            # Nothing may overtake a part that was refused.
            self._failed = self._failed or not await self._send(recipient_id, part)
            if self._failed:
                self._hold(recipient_id, part)

    async def send_held(self, recipient_id: str, held: Iterable[Held]) -> None:
        """What fails again is kept, except for a question with buttons, which the bot will ask anew."""
        for one in held:
            parts = self._parts(one.message) if is_ours(one.message) else [one.message]
            if all([await self._send(recipient_id, part) for part in parts]) or one.message.get("buttons"):
                self._outbox.remove(one)

    def _parts(self, message: Mapping[str, Any]) -> list[dict[str, Any]]:
        """The buttons are on the last."""
        connector, buttons = self._connector, message.get("buttons")
        limit = connector.characters_beside_buttons if buttons else connector.characters
        text = message.get("text") or ""
        texts = split(text, limit - self._size(self._choices(buttons)), self._size) or [text]
        return [{**message, "text": part, "buttons": None} for part in texts[:-1]] + [{**message, "text": texts[-1]}]

    def _choices(self, buttons: Sequence[Mapping[str, str]] | None) -> str:
        """The buttons as a numbered list, where the channel has none, or would cut the questions on them short."""
        cut = len(buttons or ()) > 2 and any(
            len(one["title"]) > self._connector.title_characters for one in buttons or ()
        )
        if not buttons or (has_buttons(self._output) and not cut):
            return ""
        return "".join(f"\n{number}. {button['title']}" for number, button in enumerate(buttons, 1))

    def _size(self, text: str) -> int:
        return units(self._connector.escape(text))

    async def _send(self, recipient: str, part: Mapping[str, Any]) -> bool:
        if not self._output:
            return False
        # A message that was kept by an earlier release names its recipient.
        message = {key: value for key, value in part.items() if key != "recipient_id"}
        if is_ours(message):
            choices, most = self._choices(message.get("buttons")), self._connector.title_characters
            buttons = () if choices else message.get("buttons") or ()
            message["text"] = self._connector.escape(message["text"] + choices)
            message["buttons"] = [{**button, "title": _shortened(button["title"], most)} for button in buttons]
        try:
            await self._connector.send(self._output, recipient, message)
        except Exception as error:
            _report(self._connector, error)
            return False
        return True

    def _hold(self, recipient: str, part: Mapping[str, Any]) -> None:
        try:
            self._outbox.hold(recipient, part)
        except StoreError as error:
            logger.error("A message could be neither sent nor kept. %s", error)


@asynccontextmanager
async def way_back(
    connector: Connector, said: Sequence[UserUttered], outbox: Outbox, otherwise: OutputChannel | None = None
) -> AsyncIterator[Delivery]:
    """To the conversation's own place on that channel. `said` are the customer's messages, oldest first."""
    own = [event.metadata for event in said if event.input_channel == connector.channel.name()]
    async with AsyncExitStack() as stack:
        try:
            output = await stack.enter_async_context(connector.output(own))
        except Exception as error:
            output = None
            _report(connector, error)
        yield Delivery(connector, output or otherwise, outbox)


def _shortened(title: str, most: int) -> str:
    return title if len(title) <= most else title[: most - 1] + "…"


def _report(connector: Connector, error: Exception) -> None:
    # A vendor's error may quote the customer, or an address with the token in it.
    cause = str(error) if isinstance(error, PrecedentError) else type(error).__name__
    logger.warning("A message on %s waits for the customer's next turn (%s).", connector.channel.name(), cause)
