"""The channel of `precedent chat`."""

import hmac
from collections.abc import Awaitable, Callable
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.channels.rest import RestInput
from sanic import Blueprint, HTTPResponse, Request


class TerminalChannel(RestInput):
    """Stock REST behind a token, so that a chat in the terminal opens nothing that credentials.yml has left out."""

    def __init__(self, token: str) -> None:
        self._token = token

    @classmethod
    def name(cls) -> str:
        return "terminal"

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "TerminalChannel":
        return cls((credentials or {})["token"])

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        blueprint = super().blueprint(on_new_message)

        @blueprint.middleware("request")
        async def check_token(request: Request) -> HTTPResponse | None:
            known = hmac.compare_digest((request.token or "").encode(errors="replace"), self._token.encode())
            return None if known else HTTPResponse(status=401)

        return blueprint
