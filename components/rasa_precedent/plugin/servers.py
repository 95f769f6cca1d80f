"""Stock Rasa and its action server as child processes on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from ruamel.yaml import YAML

from rasa_precedent.errors import PrecedentError
from rasa_precedent.project import read_yaml

HOST = "127.0.0.1"
QUIET = {
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": HOST,
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
}
"""Unless told otherwise, Rasa sends telemetry and the action server binds every interface."""

_START_SECONDS = 600
_STOP_SECONDS = 15


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


class Server:
    """One child process, whose output goes to a log file."""

    def __init__(self, title: str, arguments: Sequence[str], port: int, log: Path, env: Mapping[str, str]) -> None:
        self.title, self.arguments, self.port, self.log, self.env = title, arguments, port, log, env
        self.url = f"http://{HOST}:{port}"
        self.process: subprocess.Popen[bytes] | None = None

    def start(self, folder: Path) -> None:
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((HOST, self.port))
            except OSError as error:
                raise PrecedentError(f"Port {self.port}: {error.strerror}. Choose another with --port.") from None
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", *self.arguments, "--port", str(self.port)],
                cwd=folder,
                env={**os.environ, **QUIET, **self.env},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def wait(self) -> None:
        """Returns once the server answers. Rasa does so only after it has loaded the model."""
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            self.check()
            try:
                httpx.get(self.url, timeout=2, trust_env=False)
                return
            except httpx.TransportError:
                time.sleep(0.2)
        raise self.failure(f"did not start within {_START_SECONDS} seconds")

    def check(self) -> None:
        if self.process is None or self.process.poll() is not None:
            raise self.failure("has stopped")

    def failure(self, what: str) -> PrecedentError:
        lines = self.log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
        return PrecedentError("\n".join([f"{self.title} {what}. The end of {self.log}:", *lines[-8:]]))

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self.process.kill()
                self.process.wait()


class Servers:
    """Rasa and the action server of one bot, which start and stop together."""

    def __init__(self, folder: Path, port: int, *, model: Path | None = None, env: Mapping[str, str] = {}) -> None:
        self.folder = folder
        work = folder.resolve() / ".precedent"
        work.mkdir(exist_ok=True)
        rasa = ["rasa", "run", "--interface", HOST, "--model", str(model.resolve() if model else "models")]
        for name, content in (("endpoints", self._endpoints()), ("credentials", self._credentials())):
            YAML().dump(content, work / f"{name}-{port}.yml")
            rasa += [f"--{name}", str(work / f"{name}-{port}.yml")]
        self.rasa = Server("Rasa", rasa, port, work / "rasa.log", env)
        actions = ["rasa_sdk", "--actions", "actions"]
        self.actions = Server("The action server", actions, self._actions_port, work / "actions.log", env)

    def _endpoints(self) -> dict[str, object]:
        endpoints = read_yaml(self.folder / "endpoints.yml") if (self.folder / "endpoints.yml").exists() else {}
        self._actions_port = free_port()
        urlsplit("")
        return {**endpoints, "action_endpoint": {"url": f"http://{HOST}:{self._actions_port}/webhook"}}

    def _credentials(self) -> dict[str, object]:
        path = self.folder / "credentials.yml"
        return {"rest": None, **(read_yaml(path) if path.exists() else {})}

    def __enter__(self) -> "Servers":
        try:
            for server in (self.rasa, self.actions):
                server.start(self.folder)
            for server in (self.actions, self.rasa):
                server.wait()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.rasa.stop()
        self.actions.stop()
