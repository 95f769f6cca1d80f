"""The ledger: every call is written here before it runs, and its outcome after.

An entry goes through the stages `waiting` (for an agent, where one must approve), `ready`, `running` and `settled`.
Each change is one transaction that checks the stage first, so of two rivals exactly one wins.
"""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, Literal

from sqlalchemy import JSON, Boolean, Column, Float, Index, Integer, String, Table, Text, bindparam, func, select, true
from sqlalchemy.engine import Connection

from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.receipt import Status
from rasa_precedent.store import duplicates
from rasa_precedent.store.database import Database, metadata
from rasa_precedent.store.entry import Entry

START_SECONDS = 120
"""How long a ticket is good for."""
_GRACE_SECONDS = 2
_FATES = {"rejected": "was rejected", "withdrawn": "was withdrawn", "expired": "has expired"}

calls = Table(
    "precedent_calls",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ticket", String(64), nullable=False, unique=True),
    Column("conversation_id", String(255), nullable=False, index=True),
    Column("seller", String(255), nullable=False),
    Column("customer", String(255)),
    Column("language", String(32), nullable=False),
    Column("name", String(255), nullable=False),
    Column("args", JSON, nullable=False),
    Column("rule", JSON, nullable=False),
    # Null for a call that is no deed. Older lines have a digest here, which `lookup` has replaced.
    Column("subject", String(64), index=True),
    Column("stage", String(16), nullable=False),
    Column("status", String(16), nullable=False),
    Column("result", JSON),
    Column("reason", Text, nullable=False),
    Column("cause", String(16), nullable=False),
    Column("agent", String(255)),
    Column("untold", Boolean, nullable=False, index=True),
    Column("created_at", Float(53), nullable=False),
    Column("deadline", Float(53), nullable=False),
    Column("asked", JSON),
    Column("rest_of", Integer),
    Index("precedent_calls_due", "status", "deadline"),
)

lookup = Table(
    "precedent_call_lookup",
    metadata,
    Column("key", String(64), nullable=False, index=True),
    Column("call", Integer, nullable=False, index=True),
)
"""Finds a deed by its asker or by any of its values, so that it is still found once the schema has changed."""

_DEEDS_AFTER = select(calls).where(calls.c.id > bindparam("id"), calls.c.subject.isnot(None)).order_by(calls.c.id)
_OPEN_IN_CONVERSATION = (
    select(calls).where(calls.c.conversation_id == bindparam("id"), calls.c.untold == true()).order_by(calls.c.id)
)


def new_ticket() -> str:
    return secrets.token_hex(16)


class Duplicate(PrecedentError):
    """The same call has already succeeded or may yet, or another may have moved money on its subject."""

    def __init__(self, earlier: Entry, call: Call) -> None:
        what = (
            f"is the same {earlier.name}" if earlier.name == call.name else f"is a {earlier.name} on the same subject"
        )
        super().__init__(f"Call {earlier.id} {what}, and its status is {earlier.status}.")
        self.earlier = earlier


class Ledger:
    def __init__(self, database: Database) -> None:
        self.database = database

    def issue(
        self,
        call: Call,
        rule: CallRule,
        context: CallContext,
        *,
        approval_seconds: float | None = None,
        agent: str | None = None,
        rest_of: int | None = None,
        now: float | None = None,
    ) -> Entry:
        """Records a call under the context's idempotency key, or returns the entry that already has that key.

        With `approval_seconds` it waits that long for an agent. `rest_of` lets it follow the successful call with
        that id, if that is still the latest of its kind.
        """
        now = time.time() if now is None else now
        self.expire(now)
        with self.database.write() as connection:
            if known := _one(connection, calls.c.ticket == context.idempotency_key):
                return known
            earlier = _earlier(connection, call, rule, context, now)
            if earlier and (earlier.id, earlier.status) != (rest_of, "ok"):
                raise Duplicate(earlier, call)
            header = asdict(context)
            connection.execute(
                calls.insert().values(
                    ticket=header.pop("idempotency_key"),
                    **header,
                    name=call.name,
                    args=dict(call.args),
                    rule=rule.dict(exclude_defaults=True),
                    subject="" if rule.deed else None,
                    stage="ready" if approval_seconds is None else "waiting",
                    status="pending",
                    reason="",
                    cause="",
                    agent=agent,
                    untold=rule.mode != "auto" or approval_seconds is not None or agent is not None,
                    rest_of=earlier and earlier.id,
                    created_at=now,
                    deadline=now + (approval_seconds or START_SECONDS),
                )
            )
            return entries_where(connection, calls.c.ticket == context.idempotency_key)[0]

    def earlier(self, call: Call, rule: CallRule, context: CallContext, now: float) -> Entry | None:
        """The entry that this call would repeat, or that holds its subject."""
        self.expire(now)
        if not self.database.exists:
            return None
        with self.database.write() as connection:
            return _earlier(connection, call, rule, context, now)

    def claim(self, ticket: str, conversation_id: str | None = None) -> Entry | None:
        """Uses up a ticket. Only the caller that gets an entry may run the call."""
        now = time.time()
        with self.database.write() as connection:
            entry = _one(connection, calls.c.ticket == ticket, calls.c.stage == "ready", calls.c.deadline > now)
            if not entry or conversation_id not in (None, entry.conversation_id):
                return None
            return _change(connection, entry, stage="running", deadline=now + entry.rule.timeout + _GRACE_SECONDS)

    def finish(self, ticket: str, status: Status, *, result: Any = None, reason: str = "") -> Entry:
        """Records the backend's answer. One that comes late replaces `unknown`, and the customer hears of it."""
        with self.database.write() as connection:
            (entry,) = entries_where(connection, calls.c.ticket == ticket)
            late = entry.stage == "settled"
            if late and (entry.status != "unknown" or status == "unknown"):
                return entry
            untold = entry.untold or (late and entry.rule.mode != "auto")
            return _change(
                connection, entry, stage="settled", status=status, result=result, reason=reason, untold=untold
            )

    def write_off(self, ticket: str) -> Entry | None:
        """Stops waiting for a receipt. A call that has not started now never will."""
        entry = self.get(ticket)
        if not entry or entry.stage == "settled":
            return entry
        with self.database.write() as connection:
            (entry,) = entries_where(connection, calls.c.ticket == ticket)
            return entry if entry.stage in ("settled", "waiting") else _lapse(connection, entry)

    def approve(
        self, id: int, agent: str, *, seller: str | None = None, args: Mapping[str, Any] | None = None
    ) -> Entry:
        """Makes a waiting call ready to run. `args` are the agent's corrections, which `AgentCalls` has checked."""
        now = time.time()
        self.expire(now)
        with self.database.write() as connection:
            entry = _waiting(connection, id, seller)
            call = Call(entry.name, {**entry.args, **(args or {})})
            changed = not duplicates.same_subject(call.args, entry.args, entry.rule)
            if changed and (earlier := _earlier(connection, call, entry.rule, entry.context, now, besides=id)):
                raise Duplicate(earlier, call)
            catch_up(connection)
            deadline = max(entry.deadline, now + START_SECONDS)
            asked = {name: value for name, value in entry.args.items() if call.args[name] != value} or None
            entry = _change(
                connection, entry, stage="ready", agent=agent, args=call.args, asked=asked, deadline=deadline
            )
            _make_findable(connection, [entry] if asked else [])
            return entry

    def reject(self, id: int, agent: str, reason: str = "", *, seller: str | None = None) -> Entry:
        """Refuses a waiting call. The customer reads the reason."""
        self.expire()
        with self.database.write() as connection:
            entry = _waiting(connection, id, seller)
            return _change(
                connection, entry, stage="settled", status="refused", cause="rejected", reason=reason, agent=agent
            )

    def withdraw(self, ticket: str) -> Entry:
        """Takes back a call at the customer's wish, unless it has started."""
        with self.database.write() as connection:
            (entry,) = entries_where(connection, calls.c.ticket == ticket)
            if entry.stage not in ("waiting", "ready"):
                return entry
            return _change(connection, entry, stage="settled", status="refused", cause="withdrawn")

    def settle(self, id: int, status: Literal["ok", "failed"], agent: str, *, seller: str | None = None) -> Entry:
        """Records what an agent found out about an `unknown` call. After `failed` it can be made again."""
        self.expire()
        with self.database.write() as connection:
            entry = _numbered(connection, id, seller)
            if entry.status != "unknown":
                raise PrecedentError(f"Call {id} is {entry.status}. Only a call that is unknown can be settled.")
            untold = entry.rule.mode != "auto"
            return _change(connection, entry, status=status, cause="by_agent", agent=agent, untold=untold)

    def mark_told(self, entry: Entry) -> None:
        """Leaves the entry alone if its status has changed meanwhile, since that is news again."""
        if entry.untold:
            with self.database.write() as connection:
                told = calls.update().where(calls.c.id == entry.id, calls.c.status == entry.status)
                connection.execute(told.values(untold=False))

    def expire(self, now: float | None = None) -> None:
        """Settles whatever has run out of time, such as a call whose process was killed."""
        overdue = (calls.c.status == "pending", calls.c.deadline <= (time.time() if now is None else now))
        if self._read(*overdue):
            with self.database.write() as connection:
                for entry in entries_where(connection, *overdue):
                    _lapse(connection, entry)

    def get(self, ticket: str) -> Entry | None:
        return next(iter(self._read(calls.c.ticket == ticket)), None)

    def numbered(self, id: int, *, seller: str | None = None) -> Entry:
        self.expire()
        with self.database.read() as connection:
            return _numbered(connection, id, seller)

    def awaiting(self, id: int, *, seller: str | None = None) -> Entry:
        """The call with that id, which must be waiting for an agent."""
        self.expire()
        with self.database.read() as connection:
            return _waiting(connection, id, seller)

    def like(self, entry: Entry) -> list[Entry]:
        """The successful calls of that name with the same subject, oldest first."""
        with self.database.write() as connection:
            entries = _candidates(connection, entry.call, entry.rule, entry.context, calls.c.status == "ok")
        return [one for one in entries if duplicates.same_subject(one.args, entry.args, entry.rule)]

    def entries(
        self, *, seller: str | None = None, conversation_id: str | None = None, status: str | None = None
    ) -> list[Entry]:
        """Oldest first."""
        self.expire()
        wanted = {"seller": seller, "conversation_id": conversation_id, "status": status}
        return self._read(*(calls.c[name] == value for name, value in wanted.items() if value is not None))

    def waiting(self, seller: str | None = None, conversation_id: str | None = None) -> list[Entry]:
        """The calls that an agent can approve or reject."""
        pending = self.entries(seller=seller, conversation_id=conversation_id, status="pending")
        return [entry for entry in pending if entry.stage == "waiting"]

    def untold(self) -> list[Entry]:
        """Entries whose conversation should be woken: to run an approved call, or to tell the customer an outcome."""
        self.expire()
        entries = self._read(calls.c.untold == true())
        return [entry for entry in entries if entry.stage == "settled" or (entry.stage == "ready" and entry.agent)]

    def open_in(self, conversation_id: str, now: float) -> list[Entry]:
        """One conversation's entries that are not settled, or whose outcome the customer has not heard."""
        if not self.database.exists:
            return []
        with self.database.read() as connection:
            entries = [_entry(row) for row in connection.execute(_OPEN_IN_CONVERSATION, {"id": conversation_id})]
        if any(entry.status == "pending" and entry.deadline <= now for entry in entries):
            self.expire(now)
            return self.open_in(conversation_id, now)
        return entries

    def _read(self, *conditions: Any) -> list[Entry]:
        if not self.database.exists:
            return []
        with self.database.read() as connection:
            return entries_where(connection, *conditions)


def _entry(row: Any) -> Entry:
    columns = {name: value for name, value in row._mapping.items() if name != "subject"}
    return Entry(**{**columns, "rule": CallRule.parse_obj(row.rule)})


def entries_where(connection: Connection, *conditions: Any) -> list[Entry]:
    return [_entry(row) for row in connection.execute(select(calls).where(*conditions).order_by(calls.c.id))]


def _one(connection: Connection, *conditions: Any) -> Entry | None:
    return next(iter(entries_where(connection, *conditions)), None)


def _numbered(connection: Connection, id: int, seller: str | None) -> Entry:
    entry = _one(connection, calls.c.id == id) if 0 < id < 2**31 else None
    if not entry or seller not in (None, entry.seller):
        raise PrecedentError(f"The ledger has no call {id}. `precedent calls` lists them.")
    return entry


def _waiting(connection: Connection, id: int, seller: str | None) -> Entry:
    entry = _numbered(connection, id, seller)
    if entry.stage != "waiting":
        otherwise = f"was approved by {entry.agent}" if entry.agent else f"is {entry.status}"
        raise PrecedentError(f"Call {id} is not waiting for an agent: it {_FATES.get(entry.cause, otherwise)}.")
    return entry


def _change(connection: Connection, entry: Entry, **changes: Any) -> Entry:
    connection.execute(calls.update().where(calls.c.id == entry.id).values(**changes))
    return replace(entry, **changes)


def _lapse(connection: Connection, entry: Entry) -> Entry:
    outcome = {
        "waiting": {"status": "refused", "cause": "expired"},
        "ready": {"status": "failed", "cause": "not_started", "reason": "The action server did not take the call."},
        "running": {"status": "unknown", "reason": "The action server did not report back."},
    }
    return _change(connection, entry, stage="settled", **outcome[entry.stage])


def _earlier(
    connection: Connection, call: Call, rule: CallRule, context: CallContext, now: float, besides: int = 0
) -> Entry | None:
    if not rule.deed:
        return None
    may_have_run = calls.c.status.in_(("ok", "pending", "unknown"))
    entries = _candidates(connection, call, rule, context, calls.c.id != besides, may_have_run)
    still_open = calls.c.status.in_(("pending", "unknown")), calls.c.seller == context.seller, calls.c.id != besides
    # The open one comes first, since paying the rest of a success may pass a repeat.
    holding = duplicates.holding(call, rule, entries_where(connection, *still_open)) if rule.moves_money else None
    return holding or duplicates.repeated(call, rule, context, entries, now)


def _candidates(
    connection: Connection, call: Call, rule: CallRule, context: CallContext, *conditions: Any
) -> list[Entry]:
    """The deeds that may have this one's subject."""
    catch_up(connection)
    found = select(lookup.c.call).where(lookup.c.key.in_(duplicates.search_keys(call, rule, context)))
    return entries_where(connection, calls.c.id.in_(found), *conditions)


def catch_up(connection: Connection) -> None:
    """Adds the deeds that `lookup` lacks. In a store from before that table, they are all of them."""
    latest = connection.scalar(select(func.max(lookup.c.call))) or 0
    while entries := [_entry(row) for row in connection.execute(_DEEDS_AFTER.limit(1000), {"id": latest})]:
        _make_findable(connection, entries)
        latest = entries[-1].id


def _make_findable(connection: Connection, entries: Sequence[Entry]) -> None:
    rows = [{"key": key, "call": entry.id} for entry in entries if entry.rule.deed for key in duplicates.keys(entry)]
    if rows:
        connection.execute(lookup.insert(), rows)
