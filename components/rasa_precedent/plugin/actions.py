"""Precedent's actions. A bot's action server gets them with `import rasa_precedent.plugin.actions`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from sanic import Sanic
from sanic.exceptions import SanicException

from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.runner import Runner
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin import logs
from rasa_precedent.store.database import Database

_RASA_WAITS_SECONDS = 300


class CallAction(Action):
    """Runs the call whose ticket the policy has just issued, and returns the receipt."""

    def __init__(self) -> None:
        logs.keep_private()
        _wait_for_rasa()
        # An action server that is deployed without config.yml finds the ledger by PRECEDENT_STORE.
        try:
            settings = read_settings() if Path("config.yml").is_file() else PolicySettings.parse_obj({})
            self.runner = Runner(Backends.registered(), Database(settings.store_url))
        except PrecedentError as error:
            raise SystemExit(str(error)) from None

    def name(self) -> str:
        return names.CALL

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        ticket = just_set(tracker, names.TICKET_SLOT)
        if not ticket:
            return []
        receipt = await self.runner.run(ticket, tracker.sender_id)
        return [SlotSet(names.RECEIPT_SLOT, receipt.to_json())]


class SendAction(Action):
    """Sends the policy's text exactly as it is."""

    def name(self) -> str:
        return names.SEND

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        if text := just_set(tracker, names.TEXT_SLOT):
            buttons = [
                {"title": tracker.get_slot(title), "payload": tracker.get_slot(payload)}
                for title, payload in names.BUTTON_SLOTS
                if just_set(tracker, payload)
            ]
            dispatcher.utter_message(text=text, buttons=buttons, utter_action=names.BY_BUTTONS[len(buttons)])
        return []


def _wait_for_rasa() -> None:
    """Makes the action server as patient as Rasa is with it, unless the environment sets those limits.

    Rasa connects, may then predict for many other conversations, and only then sends its request. By default the
    action server would have closed that socket after 5 seconds, and the call would fail.
    """
    with suppress(SanicException):
        config = Sanic.get_app("rasa_sdk").config
        for limit in ("KEEP_ALIVE_TIMEOUT", "REQUEST_TIMEOUT", "RESPONSE_TIMEOUT"):
            if f"SANIC_{limit}" not in os.environ:
                config[limit] = _RASA_WAITS_SECONDS


def just_set(tracker: Tracker, slot: str) -> Any:
    """The value that came with this very prediction. A host's TED may predict our actions, with stale slots."""
    for event in reversed(tracker.events):
        if event["event"] in ("action", "user"):
            break
        if event["event"] == "slot" and event["name"] == slot:
            return event["value"]
    return None
