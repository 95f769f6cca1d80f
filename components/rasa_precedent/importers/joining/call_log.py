"""Joining a backend's log of calls to the chats, by conversation id or by order id and time."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.assembly import Thread
from rasa_precedent.importers.exports.columns import CALL_COLUMNS, Columns, identifier_in, listing
from rasa_precedent.importers.exports.export_words import folded, phrase, truth, word_set
from rasa_precedent.importers.exports.formats import open_sheets
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions, decoded, text_of
from rasa_precedent.importers.exports.sheets import Sheet
from rasa_precedent.importers.exports.spool import Spool
from rasa_precedent.importers.exports.times import TimeReader
from rasa_precedent.text.tokens import TOKEN

_EARLY, _LATE = 60, 30 * 60
"""Seconds by which a call may precede a chat's first message, or follow its last."""

_SCHEMA = """
CREATE TABLE calls (conversation, order_id, seller, time, other_time, turn, place, chat, distance, fault);
CREATE INDEX by_conversation ON calls (conversation);
CREATE INDEX by_order ON calls (order_id) WHERE conversation IS NULL;
"""
_NO_CONVERSATION = "calls whose conversation id is in no chat"
_NO_ORDER = "calls whose order id is in no chat"
_NO_KEY = "calls with no name, or with neither a conversation id nor an order id"
_WRONG_TIME = "calls made outside the time of their chat; check --timezone"
_SEVERAL = "calls that fit several chats equally well"


class CallLog:
    """Reads the log into the spool's database, so that it too may be of any size."""

    def __init__(
        self, path: Path, database: sqlite3.Connection, options: ImportOptions, summary: ImportSummary
    ) -> None:
        self._database, self._summary = database, summary
        database.executescript(_SCHEMA)
        columns, time_reader = Columns(CALL_COLUMNS, options.columns), TimeReader(options, column="call_time")
        for sheet in open_sheets(path, columns.fit, replace(options, sheet=None), summary):
            rows = _rows(sheet, columns, time_reader, summary)
            database.executemany("INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)", rows)
        if time_reader.month_first:
            database.execute("UPDATE calls SET time = other_time WHERE other_time")

    def join(self, spool: Spool) -> Iterator[Thread]:
        """Goes through the chats twice, since the nearest in time of those that name an order gets its call."""
        for number, thread in enumerate(spool.threads(counted=False)):
            self._bid(number, thread)
        self._database.execute("CREATE INDEX by_chat ON calls (chat)")
        query = "SELECT time, order_id, turn FROM calls WHERE chat = ? AND fault IS NULL ORDER BY time, rowid"
        for number, thread in enumerate(spool.threads()):
            for time, order, turn in self._database.execute(query, [number]):
                thread = self._with_call(thread, Turn(**json.loads(turn)), time, order)
            yield thread
        for fault, place in self._database.execute("SELECT fault, place FROM calls WHERE fault IS NOT NULL"):
            self._summary.count("Not matched", fault, place)

    def _bid(self, number: int, thread: Thread) -> None:
        dialogue = thread.dialogue
        said = {key for turn in dialogue.turns for key in _keys(turn.text)}
        candidates = self._database.execute(
            "SELECT rowid, seller, time, distance FROM calls WHERE conversation = ? UNION ALL "
            "SELECT rowid, seller, time, distance FROM calls "
            "WHERE conversation IS NULL AND order_id IN (SELECT value FROM json_each(?))",
            (dialogue.id, json.dumps(list(said))),
        ).fetchall()
        for row, seller, time, best in candidates:
            if seller and dialogue.seller and seller.casefold() != dialogue.seller.casefold():
                continue
            distance = _distance(thread, time)
            if distance is None and best is None:
                self._database.execute("UPDATE calls SET fault = ? WHERE rowid = ?", (_WRONG_TIME, row))
            elif distance is not None and (best is None or distance <= best):
                update = "UPDATE calls SET chat = ?, distance = ?, fault = ? WHERE rowid = ?"
                self._database.execute(update, (number, distance, _SEVERAL if distance == best else None, row))

    def _with_call(self, thread: Thread, call: Turn, time: float | None, order: str | None) -> Thread:
        turns, times = thread.dialogue.turns, thread.times
        if any(
            t.name == call.name and t.args == call.args and at in (None, time)
            for t, at in zip(turns, times, strict=True)
        ):
            self._summary.drop("logged calls that their chat has already")
            return thread
        # A call cannot come before the customer gave what it needs, whatever the two clocks say.
        needed = {order, *(_key(text_of(value)) for value in call.args.values())}
        at = 0
        for position, turn in enumerate(turns):
            if turn.role == "customer" and (given := needed.intersection(_keys(turn.text))):
                at, needed = position + 1, needed - given
                if time is not None and (times[position] or 0) > time + _EARLY:
                    at = 0
                    break
        while at < len(turns) and _precedes(turns[at], times[at], time):
            at += 1
        self._summary.count("Joined", "calls from the log")
        dialogue = replace(thread.dialogue, turns=(*turns[:at], call, *turns[at:]))
        return thread._replace(dialogue=dialogue, times=[*times[:at], time, *times[at:]])


def _precedes(turn: Turn, turn_time: float | None, call_time: float | None) -> bool:
    """At the same time, or with none to go by, a call follows the request and precedes the reply."""
    if turn_time is None or call_time is None or turn_time == call_time:
        return turn.role != "agent"
    return turn_time < call_time


def _distance(thread: Thread, time: float | None) -> float | None:
    """Seconds between a call and a chat; None where the call cannot belong to it."""
    times = [moment for moment in thread.times if moment is not None]
    if time is None or not (times or thread.dialogue.started_at):
        return float(_LATE)
    if not times and thread.dialogue.started_at:
        since = time - thread.dialogue.started_at.timestamp()
        return abs(since) if since >= -_EARLY else None
    if not min(times) - _EARLY <= time <= max(times) + _LATE:
        return None
    return max(min(times) - time, time - max(times), 0.0)


def _key(value: str) -> str:
    return value.lstrip("#").casefold()


def _keys(text: str) -> list[str]:
    return TOKEN.findall(text.casefold())


def _rows(sheet: Sheet, columns: Columns, time_reader: TimeReader, summary: ImportSummary) -> Iterator[tuple[Any, ...]]:
    found = {purpose: places[0] for purpose, places in columns.find(sheet.header, sheet.name).items() if places}
    if "call_name" not in found:
        raise PrecedentError(
            f"{sheet.name}: no column holds the call's name. {listing(sheet.header)} "
            "Say which with --column call_name=NAME."
        )
    taken = {index for purpose, index in found.items() if purpose != "call_order"}
    spare = {
        i: name
        for i, name in enumerate(sheet.header)
        if name and i not in taken and folded(name) not in word_set("bookkeeping")
    }
    for number, cells in sheet.rows:
        where = f"{sheet.name}, row {number}"
        row = {purpose: cells[index] for purpose, index in found.items()}
        for purpose in row.keys() & {"call_order", "call_conversation"}:
            row[purpose] = cells[found[purpose]] = identifier_in(row[purpose], where)
        if "call_args" in row:
            args = decoded(row["call_args"] or "{}")
        else:
            args = {"_".join(name.lower().split()): cells[index] for index, name in spare.items() if cells[index]}
        if not isinstance(args, dict):
            raise PrecedentError(
                f'{where}: the arguments are not a JSON object. Write them like {{"order_id": "48213"}}.'
            )
        named = (value for name, value in args.items() if folded(name) in CALL_COLUMNS["call_order"])
        order = _key(row.get("call_order") or text_of(next(named, None))) or None
        conversation = row.get("call_conversation") or None
        if not row["call_name"] or not (order or conversation):
            summary.count("Not matched", _NO_KEY, where)
            continue
        status = row.get("call_ok", "")
        ok = truth(status) is not False and not phrase("failed_status").match(status)
        call = Turn("api", name=row["call_name"], args=args, result=decoded(row.get("call_result")) or None, ok=ok)
        times = time_reader.read(row.get("call_time"), where)
        fault = _NO_CONVERSATION if conversation else _NO_ORDER
        yield conversation, order, row.get("call_seller"), *times, call.key, where, fault
