"""How many threads torch may use."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch


@contextmanager
def one_thread() -> Iterator[None]:
    """For small networks. A second thread saves them little, and makes them many times slower on a busy machine."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    # A sharp softmax gives numbers so small that the processor slows down for them.
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(threads)
