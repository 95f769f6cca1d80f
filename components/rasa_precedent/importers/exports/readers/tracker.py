"""Rasa's trackers, as JSON or in an SQL tracker store."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.importers.exports.documents import first_object, objects
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.jsonl import decode_line

Event = dict[str, Any]

_NOT_CALLS = (
    *("utter_", "validate_", "action_ask_", "action_default_", "action_listen", "action_session_start"),
    *("action_restart", "action_back", "action_deactivate_loop", "action_revert_fallback_events"),
    *("action_two_stage_fallback", "action_unlikely_intent", "action_extract_slots", "action_validate_slot_mappings"),
    *("action_send_text", "action_precedent_", "..."),
)
_NOT_VALUES = ("requested_slot", "session_started_metadata", "precedent_")


def recognises(value: dict[str, Any]) -> bool:
    return "event" in first_object(value.get("events")) or ("sender_id" in value and "events" in value)


def read(record: ExportRecord) -> Iterator[Message]:
    """A dialogue for each session. The bot speaks for the seller, except in sessions where a human did."""
    sender_id = text_of(record.value.get("sender_id") or record.value.get("conversation_id"))
    sender_id = sender_id or record.fallback_id.partition("\n")[0]
    spoken = (events for events in _sessions(objects(record.value["events"])) if any(map(_is_said, events)))
    for number, events in enumerate(spoken, 1):
        header = {"id": sender_id if number == 1 else f"{sender_id}/{number}"}
        for position, (sender, event, call) in enumerate(_turns(events)):
            seller = dig(event, "metadata", "seller")
            known = {**header, "seller": seller} if isinstance(seller, str) else header
            text, time = text_of(event.get("text")), event.get("timestamp")
            yield Message(f"{record.where} {number}", sender, text, time, record.where, None, known, call, position)


def _is_said(event: Event) -> bool:
    text = text_of(event.get("text"))
    return event.get("event") in ("user", "bot", "agent") and text not in ("/restart", "/session_start")


def _is_human(event: Event) -> bool:
    """Precedent's desk sends an agent's message as a marked bot event."""
    return event.get("event") == "agent" or dig(event, "metadata", "precedent_agent") is not None


def _sessions(events: Iterable[Event]) -> Iterator[list[Event]]:
    """The events that still count in each session, as Rasa replays them."""
    kept: list[Event] = []
    for event in events:
        kind = event.get("event")
        if kind in ("session_started", "restart"):
            yield kept
            kept = []
        elif kind in ("rewind", "undo"):
            undone = "user" if kind == "rewind" else "action"
            while kept and kept.pop().get("event") != undone:
                pass
        else:
            kept.append(event)
    yield kept


def _turns(events: list[Event]) -> Iterator[tuple[Sender, Event, Turn | None]]:
    """A custom action is a call. Its arguments are the slots that the customer filled, its result those it set."""
    bot: Sender = "bot" if any(map(_is_human, events)) else "agent"
    forms = {event.get("name") for event in events if event.get("event") in ("active_loop", "form")}
    filled: dict[str, Any] = {}
    result: dict[str, Any] | None = None
    buttons: dict[Any, Any] = {}
    turns: list[tuple[Sender, Event, Turn | None]] = []
    for event in events:
        kind, name = event.get("event"), text_of(event.get("name"))
        if kind == "user":
            result, text = None, text_of(event.get("text"))
            if (text.startswith("/") and text[1:2].isalpha()) or text.startswith("EXTERNAL: "):
                turns.append(("customer" if text in buttons else "system", {**event, "text": buttons.get(text)}, None))
            else:
                turns.append(("customer", event, None))
        elif kind in ("bot", "agent"):
            buttons |= {text_of(b.get("payload")): b.get("title") for b in objects(dig(event, "data", "buttons"))}
            turns.append(("agent" if _is_human(event) else bot, event, None))
        elif kind == "action":
            result = None
            if name and name not in forms and not name.startswith(_NOT_CALLS) and not name.endswith("_form"):
                result = {}
                args = {slot: value for slot, value in filled.items() if value is not None}
                turns.append(("api", event, Turn("api", name=name, args=args, result=result)))
        elif kind == "slot" and name == "precedent_receipt" and dig(event, "value", "name"):
            turns.append(("api", event, Receipt.from_json(event["value"]).to_turn()))
        elif kind == "slot" and not name.startswith(_NOT_VALUES):
            if result is None or event.get("value") is None:
                filled[name] = event.get("value")
            else:
                result[name] = event.get("value")
        elif kind == "reset_slots":
            filled = {}
    for sender, event, call in turns:
        yield sender, event, call and replace(call, result=call.result or None)


def stored_trackers(url: str, name: str) -> Iterator[tuple[dict[str, Any], str]]:
    """Each tracker of an SQL tracker store. `name` is the store's name in messages, with no password."""
    from sqlalchemy import create_engine, exc, text
    from sqlalchemy.engine import make_url

    try:
        address = make_url(url)
    except (exc.ArgumentError, ValueError):
        # Neither the error nor `name` is shown: in a broken URL, no password can be told from the rest.
        raise PrecedentError(
            "The tracker store's address is not a URL such as postgresql://user:password@host/name."
        ) from None
    query = text("SELECT sender_id, type_name, timestamp, data FROM events ORDER BY sender_id, timestamp, id")
    try:
        engine = create_engine(address, future=True)
        with engine.connect() as connection:
            if "id" not in connection.execute(text("SELECT * FROM events WHERE 1 = 0")).keys():  # noqa: SIM118
                query = text(query.text.removesuffix(", id"))
            rows = connection.execution_options(stream_results=True).execute(query)
            for number, (sender_id, events) in enumerate(groupby(rows, key=lambda row: row[0]), 1):
                where = f"{name}, tracker {number}"
                yield {"sender_id": sender_id, "events": [_stored_event(row, where) for row in events]}, where
        engine.dispose()
    except (exc.SQLAlchemyError, ImportError) as error:
        cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
        raise PrecedentError(
            f'{name}: its table "events" cannot be read ({cause}). Give the address of a Rasa SQL tracker store.'
        ) from None


def _stored_event(row: Any, where: str) -> Event:
    data = decode_line(row[3], where) if isinstance(row[3], str) else row[3]
    return {"event": row[1], "timestamp": row[2], **(data if isinstance(data, dict) else {})}
