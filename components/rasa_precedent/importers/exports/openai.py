"""OpenAI-style logs: `messages` with `role`, `content` and `tool_calls`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.importers.exports.documents import first_object, objects
from rasa_precedent.importers.exports.message import Message, Sender, decoded, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag, by_word, unknown_sender
from rasa_precedent.importers.jsonl import LABELS

_FAILED = ("error", "failed", "failure", "refused")


def recognises(value: dict[str, Any]) -> bool:
    first = first_object(value.get("messages"))
    return "role" in first and bool({"content", "tool_calls", "function_call"} & first.keys())


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    known = {**(value["metadata"] if isinstance(value.get("metadata"), dict) else {}), **value}
    header = {name: known.get(name) for name in LABELS}
    header["id"] = text_of(known.get("id") or known.get("conversation_id")) or record.fallback_id
    started = known.get("started_at") or known.get("created_at") or known.get("created")
    messages: list[Message] = []
    waiting: dict[str, list[int]] = {}

    def add(sender: Sender, text: str = "", call: Turn | None = None) -> None:
        messages.append(Message(record.where, sender, text, started, record.where, None, header, call, len(messages)))

    for entry in objects(value["messages"]):
        role, text = text_of(entry.get("role")).lower(), _text(entry.get("content"))
        if role in ("tool", "function"):
            if answered := waiting.get(text_of(entry.get("tool_call_id"))) or waiting.get(text_of(entry.get("name"))):
                at = answered.pop(0)
                messages[at] = messages[at]._replace(call=_with_result(messages[at].call, entry.get("content"), text))
            continue
        sender = by_flag(record.options, role) or ("system" if role == "developer" else by_word(role))
        if sender is None:
            raise unknown_sender(record.where, role)
        calls = list(objects(entry.get("tool_calls") or [entry.get("function_call")]))
        if text or not calls:
            add(sender, text)
        for call in calls:
            function = call.get("function") or call
            name, args = text_of(dig(function, "name")), decoded(dig(function, "arguments") or {})
            if not name or not isinstance(args, dict):
                record.tally.drop("calls whose arguments are not valid JSON", record.where)
                continue
            waiting.setdefault(text_of(call.get("id")) or name, []).append(len(messages))
            add("api", call=Turn("api", name=name, args=args))
    yield from messages


def _text(content: Any) -> str:
    if isinstance(content, list):
        parts = (part if isinstance(part, str) else dig(part, "text") for part in content)
        return "\n".join(part for part in parts if isinstance(part, str))
    return "" if isinstance(content, dict) else text_of(content)


def _with_result(call: Turn | None, content: Any, text: str) -> Turn | None:
    result = content if isinstance(content, dict) else decoded(text) or None
    failed = (
        bool(dig(result, "error"))
        or False in (dig(result, "ok"), dig(result, "success"))
        or (isinstance(result, str) and result.lower().startswith(_FAILED))
    )
    return call and replace(call, result=result, ok=not failed)
