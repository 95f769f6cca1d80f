"""Taking a customer's values out of the ledger, whose lines stay, and go on blocking their duplicates."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import null
from sqlalchemy.engine import Connection

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.store import duplicates
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.erased_values import ERASED, erased_value
from rasa_precedent.store.ledger import calls, entries_where, lookup

Rules = Mapping[str, CallRule]
"""Each call's rule as it is now. A line has the one that it was made under, which in format 1 has no schema."""


def is_open(entry: Entry) -> bool:
    """Whether it may yet run, or an agent needs its values to find out if it did."""
    return entry.status == "pending" or (entry.status == "unknown" and entry.rule.deed)


def blank(connection: Connection, entry: Entry, conversation: str, rules: Rules, now: float) -> None:
    """Leaves the amounts, and a digest of what duplicates are compared by. `lookup` must have caught up."""
    both = _rules_of(entry, rules)
    amounts = {name for rule in both for name in rule.of_type("money")}
    compared = [duplicates.compared(entry, rule) for rule in both] if _blocks(entry, rules, now) else []
    names = {name for arguments, _ in compared for name in arguments}
    asker = next((asker for _, asker in compared if asker), None)

    args: dict[str, Any] = dict.fromkeys(entry.args)
    for name, value in entry.args.items():
        if name in names and value is not None:
            args[name] = erased_value(value, next((rule.type_of(name) for rule in both if name in rule.args), "text"))
    kept = {name: value for name, value in entry.args.items() if name in amounts}
    connection.execute(
        calls.update()
        .where(calls.c.id == entry.id)
        .values(
            conversation_id=conversation,
            customer=asker and erased_value(asker),
            args=args | kept,
            asked={name: value for name, value in (entry.asked or {}).items() if name in amounts} or null(),
            result=null(),
            reason="",
            untold=False,
            subject="" if compared else None,
        )
    )
    keys = {key for rule in both for key in duplicates.search_keys(entry.call, rule, entry.context) if compared}
    connection.execute(lookup.delete().where(lookup.c.call == entry.id, lookup.c.key.not_in(keys)))


def drop_spent_digests(connection: Connection, rules: Rules, now: float) -> None:
    """For erased lines that no longer block anything."""
    for entry in entries_where(connection, calls.c.conversation_id.startswith(ERASED), calls.c.subject.is_not(None)):
        if not _blocks(entry, rules, now):
            blank(connection, entry, entry.conversation_id, rules, now)


def _rules_of(entry: Entry, rules: Rules) -> list[CallRule]:
    return [rules[entry.name], entry.rule] if entry.name in rules else [entry.rule]


def _blocks(entry: Entry, rules: Rules, now: float) -> bool:
    longest = max(duplicates.longest_block(rule) for rule in _rules_of(entry, rules))
    return entry.rule.deed and entry.status == "ok" and now - entry.created_at < longest
