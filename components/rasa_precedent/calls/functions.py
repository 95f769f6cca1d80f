"""Making a call out of a typed Python function."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import asdict
from decimal import Decimal
from typing import Any, TypeVar, get_args, get_type_hints, overload

from pydantic import ValidationError, parse_obj_as

from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.lang import get_language
from rasa_precedent.text.values import name_words, number

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

REGISTERED: dict[str, Callable[..., Any]] = {}
TRUSTED = ("seller", "idempotency_key")
"""The parameters that Precedent fills."""


class Refusal(Exception):
    """Raised by a backend that will not do what was asked, and has changed nothing. The customer reads the reason."""


class Failure(Exception):
    """Raised by a backend that could not do what was asked, and is sure that it changed nothing."""


@overload
def call(function: FunctionT, /) -> FunctionT: ...
@overload
def call(*, name: str) -> Callable[[FunctionT], FunctionT]: ...
def call(function: Any = None, /, *, name: str | None = None) -> Any:
    """Makes a function the backend of the call with its name, or with `name`.

    Arguments are converted by their type hints. A parameter typed `CallContext`, or named `seller` or
    `idempotency_key`, is filled by Precedent. What the function returns is the call's result.
    """

    def register(function: FunctionT) -> FunctionT:
        key = name or function.__name__
        earlier = REGISTERED.get(key, function)
        if (earlier.__module__, earlier.__qualname__) != (function.__module__, function.__qualname__):
            raise PrecedentError(
                f'{function.__module__}: the call "{key}" is already defined in {earlier.__module__}. Keep one of them.'
            )
        REGISTERED[key] = function
        return function

    return register(function) if function else register


async def run_function(function: Callable[..., Any], args: Mapping[str, Any], context: CallContext) -> Any:
    keywords = _keywords(function, args, context)
    if inspect.iscoroutinefunction(function):
        return await function(**keywords)
    outcome: Future[Any] = Future()

    def work() -> None:
        outcome.set_running_or_notify_cancel()
        try:
            outcome.set_result(function(**keywords))
        except Exception as error:
            outcome.set_exception(error)

    # Not a pool: backends that hang would use up its threads, and keep the process from ending.
    threading.Thread(target=work, name="precedent-call", daemon=True).start()
    return await asyncio.wrap_future(outcome)


def _keywords(function: Callable[..., Any], args: Mapping[str, Any], context: CallContext) -> dict[str, Any]:
    hints = get_type_hints(function)
    trusted = {name: value for name, value in asdict(context).items() if name in TRUSTED}
    given = {name.replace("-", "_"): value for name, value in args.items()}
    keywords: dict[str, Any] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            keywords = {**{key: value for key, value in given.items() if key not in trusted}, **keywords}
        elif hints.get(name) is CallContext:
            keywords[name] = context
        elif name in trusted:
            keywords[name] = trusted[name]
        elif name in given:
            keywords[name] = _convert(name, given[name], hints.get(name, Any), context.language)
        elif parameter.default is parameter.empty and parameter.kind is not parameter.VAR_POSITIONAL:
            raise _bad_argument(name, context.language)
    return keywords


def _convert(name: str, value: Any, hint: Any, language: str) -> Any:
    kinds = {hint, *get_args(hint)}
    if kinds & {int, float, Decimal} and str not in kinds and isinstance(value, str | float):
        value = number(value)
        # pydantic would cut 59.90 down to 59.
        if value is None or (not kinds & {float, Decimal} and value != int(value)):
            raise _bad_argument(name, language)
    try:
        return parse_obj_as(hint, value)
    except ValidationError:
        raise _bad_argument(name, language) from None


def _bad_argument(name: str, language: str) -> Refusal:
    sentence = get_language(language).get("calls.bad_argument") or get_language(None).get("calls.bad_argument")
    return Refusal(sentence.format(argument=" ".join(name_words(name))))
