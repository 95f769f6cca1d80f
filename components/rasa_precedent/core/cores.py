"""Work that is shared among the processor's cores."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context


def cores() -> int:
    """How many may be used. `OMP_NUM_THREADS` lowers it, as it does for torch and NumPy."""
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return max(int(limit), 1) if limit.isdigit() else os.cpu_count() or 1


def side_by_side(first: Callable[[], object], second: Callable[[], object]) -> None:
    """Runs two independent jobs, at once where there are cores for that. They must mostly compute outside Python."""
    if cores() == 1:
        first()
        second()
        return
    done: Future[object] = Future()

    def run() -> None:
        try:
            done.set_result(second())
        except BaseException as error:
            done.set_exception(error)

    # Unlike a pool's, this thread does not keep the process alive after Ctrl-C.
    threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
    first()
    done.result()
