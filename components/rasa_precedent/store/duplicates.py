"""When two calls count as the same one."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from rasa_precedent.core.call_rule import DAY, CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.text.values import agree, canonical, is_amount, is_identifier, name_words

_MONEY_WORDS = frozenset(
    {"refund", "cancel", "credit", "pay", "payment", "payout", "charge", "reimburse", "compensate", "return", "退款"}
)


def subject(call: Call, rule: CallRule, *, seller: str, asker: str) -> str:
    """Equal for calls of one name about one order. A call that names no order is about whoever asks for it."""
    named = rule.once_per or [name for name in call.args if is_identifier(name) and call.args[name] is not None]
    about = {name: canonical(call.args[name]) for name in named if name in call.args}
    key = json.dumps([seller, call.name, about or asker], sort_keys=True)
    return hashlib.sha256(key.encode()).hexdigest()


def repeats(call: Call, rule: CallRule, earlier: Mapping[str, Any], age: float) -> bool:
    """Whether a call repeats one with its subject that succeeded `age` seconds ago.

    Money moves once for an order, whatever the amount or the reason. Another new address is a new call.
    """
    strict = bool(rule.once_per) or moves_money(call.name) or any(map(is_amount, call.args))
    once_for = (90 * DAY if strict else DAY) if rule.once_for is None else rule.once_for
    return age < once_for and (strict or same_values(call.args, earlier))


def moves_money(name: str) -> bool:
    return not _MONEY_WORDS.isdisjoint(name_words(name))


def same_values(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    return one.keys() == other.keys() and agree(one, other)


def same_proof(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether the asker has given all that the earlier one did, so that they may hear about the earlier call."""
    proof = [name for name in other if not is_amount(name)]
    return all(canonical(one.get(name)) == canonical(other[name]) for name in proof)
