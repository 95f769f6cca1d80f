"""Where calls go: a developer's functions, or their HTTP service."""

import os
import pkgutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import Any

import httpx

from rasa_precedent.calls.functions import REGISTERED, CallContext, Failure, Refusal, run_function
from rasa_precedent.core.errors import PrecedentError

TOKEN_VARIABLE = "PRECEDENT_BACKEND_TOKEN"

# Answers that turn a request away before it is looked at. They say nothing about the order.
_TURNED_AWAY = frozenset({401, 405, 407, 408, 415, 429})


class Backends:
    """The functions behind calls. A call whose rule has a `url` goes there instead."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        self.functions = functions

    @classmethod
    def registered(cls) -> "Backends":
        """Every function marked with `@call`, those imported later included."""
        return cls(REGISTERED)

    @classmethod
    def load(cls, folder: Path = Path(), package: str = "actions") -> "Backends":
        """Imports a bot's actions as the action server does."""
        if (folder / package).is_dir() or (folder / f"{package}.py").is_file():
            if sys.path[:1] != [str(folder.resolve())]:
                sys.path.insert(0, str(folder.resolve()))
            try:
                for module in pkgutil.walk_packages(getattr(import_module(package), "__path__", []), f"{package}."):
                    import_module(module.name)
            except (ImportError, SyntaxError) as error:
                raise PrecedentError(f"{folder / package} cannot be imported: {error}.") from None
        return cls.registered()

    async def run(self, name: str, args: Mapping[str, Any], context: CallContext, *, url: str | None = None) -> Any:
        """The call's result. Raises `Refusal` or `Failure` where nothing changed, and anything else where unsure."""
        if url:
            return await _post(url, name, args, context)
        if name not in self.functions:
            raise Failure(f'"{name}" has no backend. Write a function with @call in actions/, or give the call a url.')
        return await run_function(self.functions[name], args, context)


async def _post(url: str, name: str, args: Mapping[str, Any], context: CallContext) -> Any:
    headers = {"Idempotency-Key": context.idempotency_key}
    if token := os.environ.get(TOKEN_VARIABLE):
        headers["Authorization"] = f"Bearer {token}"
    try:
        # The runner sets the time limit.
        async with httpx.AsyncClient(timeout=None) as client:
            response = await client.post(url, json={"name": name, "args": args, **asdict(context)}, headers=headers)
    except httpx.ConnectError:
        raise Failure("The backend cannot be reached.") from None
    try:
        body = response.json() if response.content else None
    except ValueError:
        body = None
        if response.is_success:
            raise RuntimeError("The backend's answer is not JSON.") from None
    fields = body if isinstance(body, dict) else {}
    reason = next(
        (fields[key] for key in ("reason", "error", "detail", "message") if isinstance(fields.get(key), str)), ""
    )
    if response.is_success:
        if fields.get("ok") is False or (fields.get("error") and fields.get("ok") is not True):
            raise Refusal(reason)
        return fields["result"] if "result" in fields and set(fields) <= {"ok", "result"} else body
    if response.is_client_error and reason and response.status_code not in _TURNED_AWAY:
        raise Refusal(reason)
    problem = f"The backend answered {response.status_code}."
    raise Failure(problem) if response.is_client_error else RuntimeError(problem)
