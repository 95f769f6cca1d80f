"""What stands before every route of the API: the key, the limits on size and rate, and errors as JSON."""

import asyncio
import json
import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from sanic import HTTPResponse, Request, response

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.store.chats import Chats
from rasa_precedent.store.counters import Counters
from rasa_precedent.store.database import StoreError
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.keys import Key, KeyRole, Keys, digest
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.web.channel_settings import ChannelSettings
from rasa_precedent.web.host import Bot, Host

logger = logging.getLogger(__name__)

BodyT = TypeVar("BodyT", bound=BaseModel)
Answer = Mapping[str, Any] | HTTPResponse | None
"""JSON, a whole response, or None for "nothing new"."""

UNNAMED = "Agent"
NO_MODEL = "No model with Precedent's policy is loaded."
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class Refused(PrecedentError):
    """An error with an HTTP status of its own."""

    def __init__(self, status: int, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.headers = headers or {}


@dataclass(frozen=True)
class Visit:
    """A request whose key has been checked."""

    request: Request
    content: bytes
    key: Key
    host: Host
    bot: Bot
    settings: ChannelSettings

    @property
    def seller(self) -> str:
        return self.key.seller

    @property
    def agent(self) -> str:
        """Who holds a conversation or approves a call. Two tabs with one key are two agents, told apart by seat."""
        seat = digest(self.request.headers.get("Precedent-Seat", ""))[:8]
        return f"{self.key.name or UNNAMED}{self.key.mark}{seat}"

    @property
    def signed_in(self) -> dict[str, str]:
        return {"seller": self.seller, "agent": agent_name(self.agent)}

    @cached_property
    def chats(self) -> Chats:
        return Chats(self.bot.database)

    @cached_property
    def handoffs(self) -> Handoffs:
        return Handoffs(self.bot.database, self.bot.settings.handoff.timeout)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.bot.database)

    def json(self) -> dict[str, Any]:
        try:
            value = json.loads(self.content or b"{}")
        except (ValueError, RecursionError):
            raise Refused(400, "The body is not valid JSON.") from None
        if not isinstance(value, dict):
            raise Refused(400, "The body must be a JSON object.")
        return value

    def body(self, shape: type[BodyT]) -> BodyT:
        try:
            return shape.parse_obj(self.json())
        except ValidationError as error:
            first = error.errors()[0]
            fields = ", ".join(shape.__fields__)
            raise Refused(400, f'"{first["loc"][0]}": {first["msg"]}. The fields are: {fields}.') from None

    def check_length(self, *texts: str) -> None:
        limit = self.bot.settings.limits.message_characters
        if any(len(text) > limit for text in texts):
            raise Refused(413, f"A message can have {limit:,} characters at most.")

    def count(self, what: str, per_minute: int) -> None:
        """Counts this request against a limit that all workers share."""
        minute, second = divmod(int(time.time()), 60)
        name = digest(f"{minute} {what}")
        if Counters(self.bot.database).add({name: 1}, expires_at=(minute + 1) * 60)[name] > per_minute:
            wait = 60 - second
            raise Refused(429, f"Too many requests. Try again in {wait} seconds.", {"Retry-After": str(wait)})

    def count_address(self) -> None:
        self.count(f"address {self.request.remote_addr or self.request.ip}", self.settings.address_requests_per_minute)


Handler = Callable[[Visit], Awaitable[Answer]]


def agent_name(agent: str) -> str:
    """What people call the agent that `Visit.agent` identifies."""
    return agent.rpartition(" #")[0] or agent


def json_response(value: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> HTTPResponse:
    return response.json(value, status, {**_HEADERS, **(headers or {})}, dumps=partial(json.dumps, default=str))


def log_failure(what: str, error: BaseException) -> None:
    """Logs where it happened, but not the message of an unforeseen error, which may quote a customer."""
    if isinstance(error, StoreError):
        logger.error("%s failed: %s", what, error)
    else:
        logger.error(
            "%s failed with %s\n%s", what, type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )


async def serve(
    handler: Handler,
    role: KeyRole,
    request: Request,
    host: Host,
    settings: ChannelSettings,
) -> HTTPResponse:
    """Answers a request to a route that needs a key with that role."""
    try:
        visit = await _admit(request, role, host, settings)
        # Sanic cancels a handler whose client has gone, and a reload must not cut a turn short in mid-call.
        answer = await asyncio.shield(handler(visit))
    except Refused as error:
        return json_response({"error": str(error)}, error.status, error.headers)
    except StoreError as error:
        log_failure(handler.__name__, error)
        return json_response({"error": "The server's store cannot be reached."}, 503)
    except PrecedentError as error:
        return json_response({"error": str(error)}, 413 if isinstance(error, TooLarge) else 400)
    except Exception as error:
        log_failure(handler.__name__, error)
        return json_response({"error": "Something went wrong on the server."}, 500)
    if answer is None:
        return response.empty(headers=dict(_HEADERS))
    return answer if isinstance(answer, HTTPResponse) else json_response(answer)


async def _admit(request: Request, role: KeyRole, host: Host, settings: ChannelSettings) -> Visit:
    challenge = {"WWW-Authenticate": "Bearer"}
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Refused(401, 'A key is needed. Send it as "Authorization: Bearer KEY".', challenge)
    bot = host.bot()
    if bot is None:
        raise Refused(503, NO_MODEL)
    key = Keys(bot.database).find(secret.strip())
    if key is None:
        raise Refused(401, "That key is wrong, or has been revoked.", challenge)
    if key.role != role:
        raise Refused(403, f"This needs a key with the role {role}, and that one has the role {key.role}.")
    visit = Visit(request, await _content(request, settings.request_bytes), key, host, bot, settings)
    if role != "customer":
        visit.count(f"key {key.id}", settings.key_requests_per_minute)
    return visit


async def _content(request: Request, limit: int) -> bytes:
    """The body, read only as far as the limit."""
    content = bytearray()
    while request.method == "POST" and request.stream and (chunk := await request.stream.read()):
        content += chunk
        if len(content) > limit:
            raise Refused(413, f"A request can have {limit:,} bytes at most.")
    return bytes(content)
