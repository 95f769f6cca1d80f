"""Comparing what the bot did in one step with what a test expects."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import ndiff
from typing import Any

from rasa_precedent.core.request import Call
from rasa_precedent.evaluation.conversations.script import ExpectedCall, ExpectedReply, ScriptStep
from rasa_precedent.store.entry import Entry
from rasa_precedent.text.values import same


@dataclass(frozen=True)
class StepOutput:
    """All that followed one step."""

    messages: Sequence[str]
    calls: Sequence[Entry]
    """The lines of the ledger that are new, or whose status changed."""
    handoff: str | None
    confirms: Call | None = None
    """The call that now waits for the customer's yes."""
    button: str = ""
    """The payload of the last yes that was offered."""


def differences(step: ScriptStep, outcome: StepOutput) -> Iterator[str]:
    ran = ", ".join(entry.name for entry in outcome.calls) or "none"
    if step.calls is not None and [call.name for call in step.calls] != [entry.name for entry in outcome.calls]:
        yield f"calls: expected {', '.join(call.name for call in step.calls) or 'none'}, got {ran}"
    elif step.calls:
        for call, entry in zip(step.calls, outcome.calls, strict=True):
            yield from _call_differences(call, entry)
    if step.call:
        named = [list(_call_differences(step.call, entry)) for entry in outcome.calls if entry.name == step.call.name]
        yield from min(named, key=len, default=[f"call: expected {step.call.name}, got {ran}"])
    if isinstance(step.no_call, list):
        made = (entry.name for entry in outcome.calls if entry.cause != "withdrawn")
        yield from (f"no_call: {name} was called" for name in made if name in step.no_call)
    elif step.no_call is not None and step.no_call == bool(outcome.calls):
        yield f"no_call: expected {'none' if step.no_call else 'a call'}, got {ran}"
    if step.confirms is not None:
        yield from _confirmation_differences(step.confirms, outcome.confirms)
    if step.handoff is not None and step.handoff != bool(outcome.handoff):
        yield f"handoff: expected none, got one ({outcome.handoff})" if outcome.handoff else "handoff: there was none"
    if step.reply:
        yield from _reply_differences(step.reply, "\n".join(outcome.messages))


def shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _loose(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split())


def _reply_differences(expected: ExpectedReply, said: str) -> Iterator[str]:
    yield from (f"reply: {shown(text)} is missing" for text in expected.contains if _loose(text) not in _loose(said))
    yield from (f"reply: it has {shown(text)}" for text in expected.not_contains if _loose(text) in _loose(said))
    if expected.matches and not expected.matches.search(said):
        yield f"reply: it does not match /{expected.matches.pattern}/"
    if expected.equals is not None and expected.equals.split() != said.split():
        lines = ndiff(expected.equals.splitlines(), said.splitlines())
        yield "\n  ".join(["reply: - expected, + said", *(line.rstrip("\n") for line in lines)])


def _confirmation_differences(expected: ExpectedCall | bool, call: Call | None) -> Iterator[str]:
    if isinstance(expected, ExpectedCall) and call and expected.name == call.name:
        yield from _value_differences(f"confirms {call.name}, args", expected.args, dict(call.args))
    elif expected != bool(call):
        wanted = expected.name if isinstance(expected, ExpectedCall) else "a call" if expected else "none"
        yield f"confirms: expected {wanted}, got {call.name if call else 'none'}"


def _call_differences(expected: ExpectedCall, entry: Entry) -> Iterator[str]:
    if expected.status != entry.status:
        reason = f" ({entry.reason})" if entry.reason else ""
        yield f"{entry.name}: expected the status {expected.status}, got {entry.status}{reason}"
    yield from _value_differences(f"{entry.name}, args", expected.args, dict(entry.args))
    if expected.result is not None:
        yield from _value_differences(f"{entry.name}, result", expected.result, entry.result)


def _value_differences(place: str, expected: Any, actual: Any) -> Iterator[str]:
    """Of an object, only the keys that the test names are compared."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from _value_differences(f"{place}.{key}", value, actual.get(key))
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from _value_differences(f"{place}.{index}", *pair)
    elif not same(expected, "null" if actual is None else actual):
        yield f"{place}: expected {shown(expected)}, got {'nothing' if actual is None else shown(actual)}"
