"""Errors in the form that Rasa shows well."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa.shared.exceptions import InvalidConfigException

from rasa_precedent.core.errors import PrecedentError


class BadInput(PrecedentError, InvalidConfigException):
    """Of all exceptions, only this kind leaves Rasa's graph as one line, without a traceback."""


@contextmanager
def shown_plainly() -> Iterator[None]:
    try:
        yield
    except PrecedentError as error:
        raise BadInput(str(error)) from None
