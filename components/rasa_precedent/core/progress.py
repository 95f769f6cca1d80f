"""Progress bars."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], what: str) -> "tqdm[T]":
    """A bar on standard error that appears only once the work has taken a moment."""
    return tqdm(items, desc=what, delay=2, mininterval=0.5 if sys.stderr.isatty() else 15, maxinterval=30, leave=False)
