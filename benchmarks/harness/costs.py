"""What a command costs in CPU time and memory. Needs Linux."""

import os
import platform
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import click

from rasa_precedent.plugin.servers import QUIET

ROOT = Path(__file__).parents[2]


class Cost(NamedTuple):
    seconds: float
    """CPU time, user and system, of all threads."""
    megabytes: int
    """Peak resident memory."""
    stopped: bool = False
    """Whether it reached its cap before it had finished."""


def cpu_seconds(pid: int) -> float:
    """Of a running process."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(
    program: str,
    *arguments: object,
    cwd: Path = ROOT,
    output: Path = Path(os.devnull),
    cap: Cost | None = None,
    watch: Callable[[str, float], None] | None = None,
) -> Cost:
    """Runs a program of this environment. `watch` is given its log and its CPU time so far, several times a second."""
    command = [str(part) for part in (Path(sys.executable).with_name(program), *arguments)]
    stopped = False
    with NamedTemporaryFile() as log, output.open("wb") as out:
        process = subprocess.Popen(command, cwd=cwd, env={**os.environ, **QUIET}, stdout=out, stderr=log)
        try:
            while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
                seconds = cpu_seconds(process.pid)
                if watch:
                    watch(Path(log.name).read_text(errors="replace"), seconds)
                if cap and (seconds > cap.seconds or megabytes(process.pid) > cap.megabytes):
                    stopped = True
                    os.kill(process.pid, 9)
                time.sleep(0.2)
        finally:
            process.kill()
        _, status, used = ended
        if status and not stopped:
            raise click.ClickException(f"{' '.join(command)} failed:\n{Path(log.name).read_text()[-2000:]}")
    return Cost(used.ru_utime + used.ru_stime, used.ru_maxrss // 1024, stopped)


def hardware() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores, load = len(os.sched_getaffinity(0)), os.getloadavg()[1]
    threads = ", one thread" if os.environ.get("OMP_NUM_THREADS") == "1" else ""
    shared = f", shared with other work (load average {load:.0f})" if load > cores else ""
    return f"{cores} cores of {name[1] if name else platform.machine()}{shared}{threads}"
