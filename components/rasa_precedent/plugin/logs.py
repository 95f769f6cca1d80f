"""Keeps secrets and customers' words out of the logs of Rasa and the action server, whichever library writes them."""

import logging
import os
import re
import sys
import traceback
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any

import structlog
from structlog.typing import EventDict, WrappedLogger

from rasa_precedent.core.errors import PrecedentError

WITHHELD = "(withheld)"

_ADDRESS = re.compile(r"""(?<![\w+])([a-z][\w+]{1,30}://)(\S{1,500}@)?([\w.:\[\]-]+)([^\s'"<>]*)""")
_DOCUMENTATION = ("rasa.com", "sqlalche.me")
_KEY = re.compile(r"\b(?:agent|customer|monitor)_[\w-]{43}|(?<=Bearer )[\w.~+/=-]{8,}")
_SECRET_VARIABLE = re.compile("TOKEN$|SECRET|PASSWORD|_KEY$")
_SHORTEST_SECRET = 6

_QUOTING_FIELDS = ("text", "user_text", "response", "response_text", "message", "rasa_event", "placeholder_key")
"""The fields in which Rasa 3.6 quotes a message above the debug level."""
_QUOTE = re.compile(
    r"(Exception when trying to handle message\.|\[parameters: |, body=|Response: |Request JSON: |Failing row contains"
    r"|An unexpected error occurred\. Error: |Failed to parse arguments in line |is set to a value ).*",
    re.DOTALL,
)
"""The words after which it does so in plain text."""
_IN_A_TURN = ("rasa.core.processor", "rasa.core.channels", "sanic.error", "asyncio")
"""The loggers of exceptions whose message may quote the customer."""


def keep_private() -> None:
    """Under `--debug` only secrets are withheld. Calling it again changes nothing."""
    _filter_records()
    # Changed in place, since loggers that are already in use hold this very list.
    processors = structlog.get_config()["processors"]
    if _withhold_fields not in processors:
        processors.insert(0, _withhold_fields)
    if not _debugging():
        for client in ("httpx", "twilio.http_client"):
            logging.getLogger(client).setLevel(logging.WARNING)


@cache
def keep_warnings_private() -> None:
    """For a server, where Rasa warns of a malformed `/intent{...}`, or of a slot's value, by quoting it."""
    show = warnings.showwarning

    def show_redacted(message: Warning | str, *place: Any) -> None:
        show(_redacted(str(message), quotes=not _debugging()), *place)

    warnings.showwarning = show_redacted  # type: ignore[assignment]


def without_secrets(text: str) -> str:
    """An address keeps its host and port, since a secret can be in its user, its path or its query."""
    for name, value in os.environ.items():
        if _SECRET_VARIABLE.search(name) and len(value) >= _SHORTEST_SECRET:
            text = text.replace(value, "***")
    return _KEY.sub("***", _ADDRESS.sub(_bare, text))


def _bare(address: re.Match[str]) -> str:
    scheme, user, host, rest = address.groups()
    if host in _DOCUMENTATION and not user:
        return address[0]
    return f"{scheme}{'***@' if user else ''}{host}{'/***' if rest.strip('/.,;)') else rest}"


@cache
def _filter_records() -> None:
    """A filter would see the records of only one logger or handler, and libraries bring their own."""
    make = logging.getLogRecordFactory()

    def make_private(*args: Any, **kwargs: Any) -> logging.LogRecord:
        return _private(make(*args, **kwargs))

    logging.setLogRecordFactory(make_private)
    if sys.excepthook is sys.__excepthook__:
        sys.excepthook = lambda *fault: print(_traceback(fault[1]), file=sys.stderr)


def _private(record: logging.LogRecord) -> logging.LogRecord:
    try:
        message = record.getMessage()
    except (TypeError, ValueError, KeyError):
        return record  # The handler reports a format that does not fit.
    name, error = str(record.name), record.exc_info[1] if record.exc_info else None
    from_rasa = name.startswith(("rasa.", "sanic.", "asyncio")) and not _debugging(name)
    in_a_turn = from_rasa and name.startswith(_IN_A_TURN)
    redacted = _redacted(message, quotes=from_rasa)
    if error and in_a_turn and str(error):
        redacted = redacted.replace(str(error), WITHHELD)
    if redacted != message:
        record.msg, record.args = redacted, ()
    if error:
        record.exc_text = without_secrets("\n".join(_places(error))) if in_a_turn else _traceback(error)
    return record


def _redacted(text: str, *, quotes: bool) -> str:
    return without_secrets(_QUOTE.sub(rf"\1{WITHHELD}", text) if quotes else text)


def _traceback(error: BaseException) -> str:
    return without_secrets("".join(traceback.format_exception(error)).rstrip())


def _places(error: BaseException | None) -> Iterator[str]:
    """An exception and its causes, with only the messages that Rasa or Precedent worded."""
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        kind = type(error).__name__
        worded = isinstance(error, PrecedentError) or kind in ("RasaException", "ClientResponseError")
        message = _redacted(str(error), quotes=True) if worded else WITHHELD
        yield f"{''.join(traceback.format_tb(error.__traceback__))}{kind}: {message}"
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _withhold_fields(logger: WrappedLogger, _: str, entry: EventDict) -> EventDict:
    """When a turn fails or a client hangs up, Rasa logs the message, and the local variables of every frame."""
    if not getattr(logger, "name", "").startswith("rasa.") or _debugging(logger.name):
        return entry
    entry.update({field: WITHHELD for field in _QUOTING_FIELDS if field in entry})
    if entry.pop("exc_info", None):
        entry["exception"] = "\n".join(_places(sys.exc_info()[1]))
    return entry


def _debugging(name: str = "rasa") -> bool:
    return logging.getLogger(name if name.startswith("rasa.") else "rasa").isEnabledFor(logging.DEBUG)
