"""When two deeds count as the same one."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.call_rule import DAY, CallRule
from rasa_precedent.core.call_schema import ArgumentType, has_id_form
from rasa_precedent.core.decision import Call
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.erased_values import stands_for
from rasa_precedent.text.currencies import currencies_differ
from rasa_precedent.text.values import same

Args = Mapping[str, Any]


def repeated(call: Call, rule: CallRule, context: CallContext, entries: Sequence[Entry], now: float) -> Entry | None:
    """The entry that a deed would repeat, of those of its name that may have run, oldest first.

    Money moves once for a subject, whatever the amount or the reason. Another new address is a new deed.
    """
    subject = _subject(call.args, rule)
    if subject:
        entries = [entry for entry in entries if _shares_subject(subject, entry.args, rule)]
    else:
        entries = [entry for entry in entries if _same_asker(entry.context, context)]
    once = _runs_once(subject, rule)
    alike = [entry for entry in entries if _is_alike(call.args, entry.args, rule, once=once)]
    for entry in reversed(entries):
        if entry.status == "unknown" or (entry.status == "pending" and (subject or entry in alike)):
            return entry
    # Where no money moves only the latest counts, so that an address can be changed back.
    if not alike or not (once or rule.moves_money or alike[-1] is entries[-1]):
        return None
    once_for = DAY if rule.once_for is None and not once else longest_block(rule)
    return alike[-1] if now - alike[-1].created_at < once_for else None


def holding(call: Call, rule: CallRule, entries: Sequence[Entry]) -> Entry | None:
    """Of deeds whose outcome is open, one that may have moved money on this one's subject, whatever its name."""
    subject = _subject(call.args, rule).values() if rule.moves_money else ()
    for entry in entries:
        theirs = _subject(entry.args, entry.rule) if entry.rule.moves_money and entry.name != call.name else {}
        shared = theirs.keys() & _subject(call.args, rule).keys()
        # Two calls may have different names for one order, and two orders may share an account.
        if any(same_value(own, other, "id") for own in subject for other in theirs.values()) and all(
            same_value(call.args[name], theirs[name], "id") for name in shared
        ):
            return entry
    return None


def same_value(one: Any, other: Any, kind: ArgumentType) -> bool:
    """59.0 is the sum 59.00, $59 is not €59, and the id 007 is not 7."""
    if one is None or other is None:
        return one is other
    if kind == "money" and currencies_differ(str(one), str(other)):
        return False
    return same(one, other, kind) or stands_for(one, other) or stands_for(other, one)


def shared_values_agree(one: Args, other: Args, rule: CallRule) -> bool:
    return all(same_value(one[name], other[name], rule.type_of(name)) for name in one.keys() & other.keys())


def same_values(one: Args, other: Args, rule: CallRule) -> bool:
    return one.keys() == other.keys() and shared_values_agree(one, other, rule)


def same_subject(one: Args, other: Args, rule: CallRule) -> bool:
    return same_values(_subject(one, rule), _subject(other, rule), rule)


def same_proof(one: Args, other: Args, rule: CallRule) -> bool:
    """Whether the asker has given all that the earlier one did, so that they may hear about the earlier call."""
    proof = {name: value for name, value in other.items() if rule.type_of(name) != "money"}
    return same_values({name: one.get(name) for name in proof}, proof, rule)


def compared(entry: Entry, rule: CallRule) -> tuple[list[str], str | None]:
    """All that `repeated` compares of a line: the names of some arguments, and its asker where it has no subject."""
    subject = _subject(entry.args, rule)
    names = subject if subject and _runs_once(subject, rule) else entry.args
    return list(names), None if subject else _asker(entry.context)


def longest_block(rule: CallRule) -> float:
    """The most seconds for which a success can block another deed."""
    if rule.once_for is not None:
        return rule.once_for
    return 90 * DAY if rule.once_per or rule.moves_money else DAY


def keys(entry: Entry) -> set[str]:
    """All that a deed can be found by."""
    values = {_key(entry.seller, entry.name, name, _rough(value)) for name, value in entry.args.items()}
    return values | {_key(entry.seller, entry.name, _asker(entry.context))}


def search_keys(call: Call, rule: CallRule, context: CallContext) -> list[str]:
    """Every deed that this one could repeat has one of these keys."""
    values = [_key(context.seller, call.name, name, _rough(value)) for name, value in _subject(call.args, rule).items()]
    return values or [_key(context.seller, call.name, _asker(context))]


def _subject(args: Args, rule: CallRule) -> dict[str, Any]:
    """The ids that a deed acts on. One with none is about whoever asks for it."""
    names = rule.once_per or rule.subject
    if names is None:
        names = [name for name, value in args.items() if has_id_form(value)]
    return {name: args[name] for name in names if args.get(name) not in (None, "")}


def _runs_once(subject: Args, rule: CallRule) -> bool:
    return bool(rule.once_per) or (rule.moves_money and bool(subject or rule.of_type("money") or not rule.required))


def _shares_subject(subject: Args, earlier: Args, rule: CallRule) -> bool:
    """An id that only one of two deeds gives does not tell them apart."""
    shared = [name for name in subject if earlier.get(name) not in (None, "")]
    equal = [same_value(subject[name], earlier[name], rule.type_of(name)) for name in shared]
    # With no schema, any of those values may be the id, and any other an amount.
    return any(equal) and (all(equal) or (rule.subject is None and not rule.once_per))


def _is_alike(args: Args, earlier: Args, rule: CallRule, *, once: bool) -> bool:
    """With no subject, a payment to someone else or for something else is another one, and another sum is not."""
    if not once:
        return same_values(args, earlier, rule)
    if rule.once_per or _subject(args, rule):
        return True
    what = {name: args.get(name) for name in rule.required if rule.type_of(name) != "money"}
    return shared_values_agree(what, earlier, rule)


def _asker(context: CallContext) -> str:
    return context.customer or context.conversation_id


def _same_asker(earlier: CallContext, context: CallContext) -> bool:
    return _asker(earlier) == _asker(context) or stands_for(earlier.customer, _asker(context))


def _rough(value: Any) -> str:
    """Equal for all spellings of a value, and for a few other values. Stores keep its digests, so it cannot change."""
    return re.sub(r"[\W_0]", "", unicodedata.normalize("NFKC", str(value)).casefold())


def _key(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
