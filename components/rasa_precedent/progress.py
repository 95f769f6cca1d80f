"""Progress bars."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], what: str) -> "tqdm[T]":
    """A bar on standard error that appears only once the work has taken a moment."""
    return tqdm(items, desc=what, delay=2, mininterval=1, leave=False)
