"""The Rasa channel that serves the customer's chat and the agent desk."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from rasa.core.channels.channel import InputChannel, UserMessage
from rasa.core.tracker_store import InMemoryTrackerStore
from sanic import Blueprint, Sanic

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin import logs
from rasa_precedent.plugin.channel_host import RasaHost
from rasa_precedent.plugin.faults import shown_plainly
from rasa_precedent.web.channel_settings import ChannelSettings
from rasa_precedent.web.routes import build_blueprint

logger = logging.getLogger(__name__)


class ShopChannel(InputChannel):
    """Serves Precedent's pages and HTTP API under `/webhooks/precedent`."""

    def __init__(self, settings: ChannelSettings | None = None) -> None:
        self.settings = settings or ChannelSettings.parse_obj({})

    @classmethod
    def name(cls) -> str:
        return names.CHANNEL

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "ShopChannel":
        logs.keep_private()
        with shown_plainly():
            try:
                return cls(ChannelSettings.checked(credentials or {}, "ShopChannel"))
            except PrecedentError as error:
                raise PrecedentError(str(error).replace("config.yml", "credentials.yml", 1)) from None

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        blueprint = build_blueprint(lambda app: RasaHost(app, on_new_message), self.settings)

        @blueprint.listener("after_server_start")
        async def check_trackers(app: Sanic, _: Any) -> None:
            if isinstance(RasaHost(app, on_new_message).trackers, InMemoryTrackerStore):
                logger.warning(
                    "Conversations are kept in memory, so a restart or a new session erases them. In endpoints.yml, "
                    "add `tracker_store: {type: rasa_precedent.SQLTrackerStore, db: .precedent/conversations.db}`."
                )

        return blueprint
