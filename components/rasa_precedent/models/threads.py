"""How many threads torch and NumPy may use. Torch is never loaded for this, since only training needs it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from threadpoolctl import threadpool_limits

# NumPy measures its floats once, and would warn if that happened while tiny numbers are flushed to zero.
np.finfo(np.float32), np.finfo(np.float64)


@contextmanager
def one_thread() -> Iterator[None]:
    """For small networks. A second thread saves them little, and makes them many times slower on a busy machine."""
    if not (torch := sys.modules.get("torch")):
        yield
        return
    threads = torch.get_num_threads()
    _use(1)
    # A sharp softmax gives numbers so small that the processor slows down for them.
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        _use(threads)


def keep_to_one_thread() -> None:
    """For a process that only takes steps. One is too little work to share, and idle threads spin after each."""
    _use(1)
    threadpool_limits(1, "blas")


def _use(threads: int) -> None:
    # Setting the number, even to what it is, empties the cache of compiled kernels.
    if (torch := sys.modules.get("torch")) and threads != torch.get_num_threads():
        torch.set_num_threads(threads)
