"""The Rasa channel that serves the customer's chat and the agent desk."""

from collections.abc import Awaitable, Callable
from typing import Any

from rasa.core.channels.channel import InputChannel, UserMessage
from sanic import Blueprint


class ShopChannel(InputChannel):
    """Serves Precedent's pages and HTTP API under `/webhooks/precedent`."""

    @classmethod
    def name(cls) -> str:
        return "precedent"

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        return Blueprint("precedent")
