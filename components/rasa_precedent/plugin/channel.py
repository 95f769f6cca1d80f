"""The Rasa channel that serves the customer's chat and the agent desk."""

from collections.abc import Awaitable, Callable
from typing import Any

from rasa.core.channels.channel import InputChannel, UserMessage
from sanic import Blueprint, Request, Sanic
from sanic.response import BaseHTTPResponse

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.plugin.channel_host import NAME, RasaHost
from rasa_precedent.plugin.channel_rest import deliver_held, note_arrival
from rasa_precedent.plugin.faults import shown_plainly
from rasa_precedent.web.channel_settings import ChannelSettings
from rasa_precedent.web.routes import build_blueprint


class ShopChannel(InputChannel):
    """Serves Precedent's pages and HTTP API under `/webhooks/precedent`."""

    def __init__(self, settings: ChannelSettings | None = None) -> None:
        self.settings = settings or ChannelSettings.parse_obj({})

    @classmethod
    def name(cls) -> str:
        return NAME

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "ShopChannel":
        with shown_plainly():
            try:
                return cls(ChannelSettings.checked(credentials or {}, "ShopChannel"))
            except PrecedentError as error:
                raise PrecedentError(str(error).replace("config.yml", "credentials.yml", 1)) from None

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        blueprint = build_blueprint(lambda app: RasaHost(app, on_new_message), self.settings)

        async def deliver_over_rest(request: Request, response: BaseHTTPResponse) -> None:
            if bot := RasaHost(request.app, on_new_message).bot():
                deliver_held(request, response, bot.database)

        @blueprint.listener("before_server_start")
        async def watch_rest(app: Sanic, _: Any) -> None:
            app.register_middleware(note_arrival, "request")
            app.register_middleware(deliver_over_rest, "response")

        return blueprint
