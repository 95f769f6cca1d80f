"""A call that the bot has put to the customer, and what their next messages make of its arguments."""

import json
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import Any, NamedTuple

from rapidfuzz.fuzz import ratio

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.call_schema import has_id_form
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.request import Request
from rasa_precedent.engine import cues
from rasa_precedent.models.request.value_forms import as_text, key_of, learn_forms, squash, written
from rasa_precedent.store.duplicates import same_value
from rasa_precedent.text.content_words import content_words
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.tokens import TOKEN, words
from rasa_precedent.text.values import find_values

SURE = 0.6
"""The certainty from which the tracker's reading changes a second argument, or one that was not asked for."""
SHORT = 10
"""In a message of up to so many words, a value's form alone tells which argument it is for."""
LONG_VALUE, RETYPED = 10, 75
_DIGIT = re.compile(r"\d")


class OpenCall(NamedTuple):
    name: str
    args: dict[str, Any]
    asks: str
    """The argument that was asked for, if it was not the whole call."""
    waits: bool
    """False once it has been declined or refused, after which only a correction brings it back."""


def open_call(turns: Sequence[Turn]) -> OpenCall | None:
    """The call that the latest messages may be about: the last one asked about, put to the customer, or refused."""
    waits = True
    for turn in reversed(turns):
        if turn.act in ("ask", "confirm") or (turn.role == "api" and not turn.ok):
            args = {name: value for name, value in turn.args.items() if value is not None}
            return OpenCall(turn.name, args, turn.asks, waits and turn.role != "api")
        if turn.act == "dropped" and waits:
            waits = False
        elif turn.role != "customer":
            break
    return None


def latest_message(turns: Sequence[Turn]) -> str:
    """The customer's messages that nobody has answered, as one."""
    return " ".join(turn.text for turn in reversed(list(takewhile(lambda t: t.role == "customer", reversed(turns)))))


def revised(
    call: OpenCall, rule: CallRule, message: str, tracked: Request, is_new: Callable[[int], bool]
) -> dict[str, Any] | None:
    """The arguments after the message, or None where it gives no value. `is_new` tells the message's positions.

    A value that may be meant for either of two arguments takes both away, so that they are asked for.
    """
    changes = _tracked_changes(call, rule, message, tracked, is_new)
    for name in [name for name in call.args if name not in changes]:
        if _is_free_text(name, rule) and (again := _retyped(as_text(call.args[name]), message)):
            changes[name] = again
    unclear = _take_typed_values(call, rule, message, changes)
    unclear += _take_free_text(call, rule, message, changes)
    if not (changes or unclear):
        return None
    return {name: value for name, value in (call.args | changes).items() if name not in unclear}


def _tracked_changes(
    call: OpenCall, rule: CallRule, message: str, tracked: Request, is_new: Callable[[int], bool]
) -> dict[str, Any]:
    """The new values that the tracker has found in the message, each for one argument."""
    changes: dict[str, Any] = {}
    heard = {} if _is_ambiguous(call, rule, message) else tracked.arguments
    for name, known in sorted(heard.items(), key=lambda pair: (pair[0] != call.asks, -pair[1].certainty)):
        given = is_new(known.source) if known.source is not None else _holds(message, known.value) or name == call.asks
        taken = any(_same(known.value, value) or _is_part(known.value, value) for value in changes.values())
        is_sure = known.certainty >= SURE or name == call.asks or not (changes or call.asks)
        members = rule.args[name].values if name in rule.args else None
        if members and name != call.asks and not any(_same(known.value, member) for member in members):
            continue
        if given and is_sure and not taken and not _same(known.value, call.args.get(name)):
            changes[name] = known.value
    return changes


def _take_typed_values(call: OpenCall, rule: CallRule, message: str, changes: dict[str, Any]) -> list[str]:
    """Adds a short message's values to `changes` by their types. Returns the arguments that one of them suits alike."""
    unclaimed = not changes or len(find_values(message)) > len(changes)
    is_text = call.asks and _is_free_text(call.asks, rule) and cues.length(message) > 1
    if not unclaimed or is_text or cues.length(message) > SHORT or cues.is_question(message):
        return []
    unclear = []
    for kind in ("email", "id", "phone", "money", "date", "time", "number"):
        names = [name for name in rule.of_type(kind) if name not in changes]
        values = _fresh(message, kind, [*call.args.values(), *changes.values()])
        names = [call.asks] if call.asks in names else [name for name in names if name in call.args]
        if len(values) == len(names):
            changes |= {name: in_form(value, call.args.get(name)) for name, value in zip(names, values, strict=True)}
        elif len(values) == 1:
            unclear += names
    return unclear


def _take_free_text(call: OpenCall, rule: CallRule, message: str, changes: dict[str, Any]) -> list[str]:
    """Adds a message that is all one text, such as a name, to `changes`. Returns the arguments that it suits alike."""
    texts = [name for name in dict.fromkeys([*call.args, call.asks]) if name and _is_free_text(name, rule)]
    evades = any(cue(message) for cue in (cues.is_question, cues.is_idle, cues.withdraws, is_negated))
    if call.asks in texts and not changes and not evades and cues.length(message) <= SHORT - 3:
        changes[call.asks] = message.strip()
    unclear = []
    if bare := _bare_name(message):
        # It is meant whole, for the argument that has a part of it, or else for any that takes a name.
        alike = [name for name in texts if _is_part((call.args | changes).get(name, ""), bare)]
        meant = [name for name in alike if name in changes] or alike or ([] if changes or call.asks else texts)
        if len(meant) != 1:
            unclear += [] if changes else meant
        elif not _same(bare, (call.args | changes).get(meant[0])):
            changes[meant[0]] = bare
    if call.asks in changes and call.asks in texts:
        unclear += [name for name in texts if name not in changes and _same(changes[call.asks], call.args[name])]
    return unclear


def _is_ambiguous(call: OpenCall, rule: CallRule, message: str) -> bool:
    """Whether a correction is one value and no more, of a type that several arguments have."""
    values = [] if call.asks else find_values(message)
    if len(values) != 1 or len(words(message[: values[0].start] + message[values[0].end :])) > 1:
        return False
    return sum(rule.type_of(name) == values[0].kind for name in call.args) > 1


def _bare_name(message: str) -> str | None:
    """A message that is only a name, written as one, perhaps after a no: "Great Clips"."""
    first, comma, rest = message.strip(" \n.!").partition(",")
    text = rest.strip() if comma and is_negated(first) and len(words(first)) == 1 else first + comma + rest
    parts = text.split()
    written_as_one = len(parts) > 1 and all(re.fullmatch(r"[\w'’&-]+", part) and part[0].isupper() for part in parts)
    opens_well = written_as_one and not text.isupper() and content_words(parts[0], courtesy=True, generic=True)
    return text if opens_well and content_words(text) and not find_values(text) else None


def _same(value: Any, other: Any) -> bool:
    return other is not None and key_of(as_text(value)) == key_of(as_text(other))


def _is_part(value: Any, other: Any) -> bool:
    return len(as_text(value)) > 3 and _holds(as_text(other), value)


def _holds(text: str, value: Any) -> bool:
    return squash(as_text(value)) in squash(text)


def _fresh(message: str, kind: str, taken: list[Any]) -> list[Any]:
    """The values of a type that no argument has. A postcode inside an address is not another order number."""
    if kind in ("id", "email"):
        return [
            value
            for value in cues.identifiers_of(kind, message)
            if not any(
                same_value(value, own, "id") or (not has_id_form(own) and "@" not in value and value in as_text(own))
                for own in taken
            )
        ]
    found = [
        message[one.start : one.end] if kind == "phone" else one.value
        for one in find_values(message)
        if one.kind == kind
    ]
    return [value for value in found if not any(_same(in_form(value, own), own) for own in taken)]


def in_form(value: Any, like: Any) -> Any:
    """A value in the form and the type of the one that it replaces."""
    text = written(value, learn_forms([as_text(like)]))
    return json.loads(text) if isinstance(value, Decimal) and isinstance(like, int | float) else text


def _is_free_text(name: str, rule: CallRule) -> bool:
    return rule.type_of(name) == "text" and not (name in rule.args and rule.args[name].values)


def _retyped(value: str, message: str) -> str | None:
    """The end of a message, where it is a long value such as an address typed again with a small change."""
    text = message.strip(" \n.!。！")[-2 * len(value) - 20 :]
    tails = [text[match.start() :] for match in TOKEN.finditer(text)] if len(value) >= LONG_VALUE else []
    # The part that was changed may be the first, which matches nothing. So digits are alike whatever they are.
    best = max(tails, key=lambda tail: ratio(_DIGIT.sub("0", tail), _DIGIT.sub("0", value)), default="")
    return best if ratio(best, value) >= RETYPED and not _holds(value, best) else None
