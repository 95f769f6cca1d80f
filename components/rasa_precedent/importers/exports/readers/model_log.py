"""A language model's log with its tool calls: OpenAI's chat messages and Responses items, and Anthropic's messages."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.importers.exports.documents import first_object, is_list, objects
from rasa_precedent.importers.exports.export_words import phrase
from rasa_precedent.importers.exports.message import Message, Sender, decoded, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag, by_word, unknown_sender
from rasa_precedent.importers.jsonl import LABELS

Entry = dict[str, Any]

_LISTS = ("messages", "input", "items", "data", "output")
_CALLS = ("function_call", "custom_tool_call", "mcp_call", "tool_use", "server_tool_use", "mcp_tool_use")
_RESULTS = ("function_call_output", "custom_tool_call_output", "tool_result", "mcp_tool_result")
_CONVERSATION_KEYS = ("conversation_id", "session_id", "chat_id", "thread_id", "ticket_id")


def _is_entry(value: Entry) -> bool:
    is_message = "role" in value and bool({"content", "tool_calls", "function_call"} & value.keys())
    return is_message or value.get("type") in (*_CALLS, *_RESULTS, "reasoning")


def _conversation(entry: Entry) -> str:
    return text_of(next(filter(None, map(entry.get, _CONVERSATION_KEYS)), None))


def is_log(entries: Any) -> bool:
    """Messages that each name their conversation are the rows of a table."""
    return _is_entry(first := first_object(entries)) and not _conversation(first)


def recognises(value: Entry) -> bool:
    return _is_entry(first_object(value.get("messages"))) or any(is_log(value[key]) for key in _LISTS if key in value)


def read(record: ExportRecord) -> Iterator[Message]:
    conversations: dict[str, list[Entry]] = {}
    latest = ""
    for entry in _entries(record):
        latest = _conversation(entry) or latest
        conversations.setdefault(latest, []).append(entry)
    for name, entries in conversations.items():
        yield from _messages(entries, name if len(conversations) > 1 else "", record)


def _messages(entries: list[Entry], conversation: str, record: ExportRecord) -> Iterator[Message]:
    value = record.value
    known = {**(value["metadata"] if isinstance(value.get("metadata"), dict) else {}), **value}
    header = {name: known.get(name) for name in LABELS}
    identifier = conversation or text_of(known.get("id") or known.get("conversation_id"))
    header["id"] = identifier or record.fallback_id.partition("\n")[0]
    started = known.get("started_at") or known.get("created_at") or known.get("created")
    if value.get("previous_response_id"):
        record.summary.count("Incomplete", "responses that lack the earlier turns of their conversation", record.where)
    turns: list[tuple[Sender, str, Turn | None]] = []
    waiting: dict[str, list[int]] = {}
    for step in _steps(entries):
        kind, key = step.get("type"), text_of(step.get("call_id") or step.get("tool_use_id") or step.get("id"))
        if kind in _RESULTS:
            if answered := waiting.get(key) or waiting.get(text_of(step.get("name"))):
                at = answered.pop(0)
                turns[at] = ("api", "", _with_result(turns[at][2], step))
        elif kind in _CALLS:
            name, args = text_of(step.get("name")), decoded(step.get("arguments") or step.get("input") or {})
            if not name or not isinstance(args, dict):
                record.summary.drop(
                    "calls whose arguments are not valid JSON" if name else "calls with no name", record.where
                )
                continue
            waiting.setdefault(key or name, []).append(len(turns))
            call = Turn("api", name=name, args=args)
            turns.append(("api", "", _with_result(call, step) if kind == "mcp_call" else call))
        elif "role" in step:
            role = text_of(step["role"]).lower()
            sender = by_flag(record.options, role) or ("system" if role == "developer" else by_word(role))
            if sender is None:
                raise unknown_sender(record.where, role)
            turns.append((sender, _text(step.get("content")), None))
        else:
            record.summary.drop(f'items of the type "{text_of(kind)[:40]}"')
    for position, (sender, text, made) in enumerate(turns):
        yield Message(
            f"{record.where} {conversation}", sender, text, started, record.where, None, header, made, position
        )


def _entries(record: ExportRecord) -> list[Entry]:
    value = record.value
    entries = [{"role": "user", "content": value["input"]}] if isinstance(value.get("input"), str) else []
    entries += [entry for key in _LISTS for entry in objects(value.get(key))]
    newest_first = record.options.newest_first
    if newest_first is None:  # OpenAI lists a conversation's items from the newest, unless asked otherwise
        newest_first = value.get("object") == "list" and entries[0].get("role") not in ("user", "system", "developer")
        newest_first = newest_first and entries[-1].get("role") != "assistant"
    return entries[::-1] if newest_first else entries


def _steps(entries: list[Entry]) -> Iterator[Entry]:
    """Every form as Responses has it: messages, calls and results side by side."""
    for entry in entries:
        content = entry.get("content")
        if text_of(entry.get("role")).lower() in ("tool", "function"):
            yield {**entry, "type": "tool_result", "call_id": entry.get("tool_call_id")}
            continue
        calls = [block for block in objects(content) if block.get("type") in (*_CALLS, *_RESULTS)]
        for call in objects(entry.get("tool_calls") or [entry.get("function_call")]):
            function = call["function"] if isinstance(call.get("function"), dict) else call
            calls.append({**function, "type": "function_call", "id": call.get("id")})
        yield from (call for call in calls if call["type"] in _RESULTS)
        if _text(content) or not calls:
            yield entry
        yield from (call for call in calls if call["type"] in _CALLS)


def _text(content: Any) -> str:
    if is_list(content):
        parts = (part if isinstance(part, str) else dig(part, "text") for part in content)
        return "\n".join(part for part in parts if isinstance(part, str))
    return text_of(content.get("text") if isinstance(content, dict) else content)


def _with_result(call: Turn | None, step: Entry) -> Turn | None:
    content = step.get("content", step.get("output"))
    result = content if isinstance(content, dict) else decoded(_text(content)) or None
    failed = (
        bool(step.get("is_error") or step.get("error") or dig(result, "error"))
        or False in (dig(result, "ok"), dig(result, "success"))
        or (isinstance(result, str) and phrase("failed_result").match(result))
    )
    return call and replace(call, result=result, ok=not failed)
