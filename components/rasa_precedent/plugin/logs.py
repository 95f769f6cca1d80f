"""Keeps customers' words out of Rasa's own log."""

import logging
import sys
import traceback

import structlog
from rasa.utils.endpoints import ClientResponseError
from structlog.typing import EventDict, WrappedLogger

_QUOTING = ("text", "user_text", "response_text", "message", "rasa_event")
"""The fields in which Rasa 3.6 quotes a message above the debug level."""


def keep_private() -> None:
    """When a turn fails or a client hangs up, Rasa logs the message, and the local variables of every frame."""
    # Changed in place, since loggers that are already in use hold this very list.
    processors = structlog.get_config()["processors"]
    if _withhold not in processors:
        processors.insert(0, _withhold)
    logging.getLogger("rasa.core.processor").addFilter(_withhold_body)
    # These log each request's address, and that of the handoff webhook may hold a secret.
    if not logging.getLogger("rasa").isEnabledFor(logging.DEBUG):
        for client in ("httpx", "twilio.http_client"):
            logging.getLogger(client).setLevel(logging.WARNING)


def _withhold_body(record: logging.LogRecord) -> bool:
    """When an action raises, the action server sends the whole tracker back, and Rasa logs that answer."""
    error = record.exc_info[1] if record.exc_info else None
    cause = error.__cause__ if error else None
    if isinstance(cause, ClientResponseError) and not logging.getLogger(record.name).isEnabledFor(logging.DEBUG):
        cause.args = (f"{cause.status}, {cause.message}, body=(withheld)",)
    return True


def _withhold(logger: WrappedLogger, _: str, entry: EventDict) -> EventDict:
    if not getattr(logger, "name", "").startswith("rasa.") or logger.isEnabledFor(logging.DEBUG):
        return entry
    entry.update({field: "(withheld)" for field in _QUOTING if field in entry})
    if entry.pop("exc_info", None) and (error := sys.exc_info()[1]):
        # The message of an exception may quote the customer too.
        entry["exception"] = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
    return entry
