"""Stock Rasa and its action server as child processes on loopback."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from ruamel.yaml import YAML

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.plugin.tracker_rows import DEFAULT_TRACKER_STORE

HOST = "127.0.0.1"
QUIET = {
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": HOST,
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
}
"""Unless told otherwise, Rasa sends telemetry and the action server binds every interface."""

_LAUNCHER = "rasa_precedent.plugin.launcher"
_OUR_ACTIONS = "rasa_precedent.plugin.actions"
_ACTION_SERVER = f"import {_OUR_ACTIONS}, rasa_sdk.__main__ as stock; stock.main()"
_NO_MODEL = re.compile(r"(Could not load model|No valid model found|Agent loaded with no model).*")
_START_SECONDS = 600
_STOP_SECONDS = 15


def free_port(preferred: int = 0) -> int:
    try:
        return _bind(preferred)
    except OSError:
        return _bind(0)


def _bind(port: int) -> int:
    with socket.create_server((HOST, port)) as probe:
        address = probe.getsockname()
        if not port:
            # A closed connection lingers for a minute, in which the system gives its port to nobody who asks for any.
            with socket.create_connection(address):
                probe.accept()[0].close()
        return address[1]


class Server:
    """One child process, whose output goes to a log file."""

    def __init__(self, title: str, arguments: Sequence[str], port: int, log: Path, env: Mapping[str, str]) -> None:
        self.title, self.arguments, self.port, self.log, self.env = title, arguments, port, log, env
        self.url = f"http://{HOST}:{port}"
        self.process: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    def start(self, folder: Path) -> None:
        if free_port(self.port) != self.port:
            raise PrecedentError(f"Port {self.port} is already in use, or not allowed. Choose another with --port.")
        self.log.parent.mkdir(exist_ok=True)
        self.log.touch(mode=0o600)
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self.process = subprocess.Popen(
                [sys.executable, *self.arguments, "--port", str(self.port)],
                cwd=folder,
                env={**os.environ, **QUIET, **self.env},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def wait(self, path: str = "") -> None:
        """Returns once the server answers. Rasa does so only after it has loaded the model."""
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            self.check()
            try:
                httpx.get(self.url + path, timeout=2, trust_env=False)
                return
            except httpx.TransportError:
                time.sleep(0.2)
        raise self.failure(f"did not start within {_START_SECONDS} seconds")

    def check(self) -> None:
        if self.process is None or self.process.poll() is not None:
            raise self.failure("has stopped")

    def output(self) -> str:
        """What it has written since it was last started."""
        with self.log.open("rb") as log:
            log.seek(self._log_start)
            return log.read().decode(errors="replace")

    def failure(self, what: str) -> PrecedentError:
        last_line = self.output().strip().rpartition("\n")[2]
        return PrecedentError(f"{self.title} {what}. Its log, {self.log}, ends with: {last_line}")

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self.process.kill()
                self.process.wait()


class Servers:
    """Rasa and the action server of one bot, which start and stop together.

    The action server gets a free port, so that several bots can run side by side. Rasa serves the channels of
    credentials.yml and those in `more_channels`, and keeps conversations on disk unless endpoints.yml says otherwise.
    """

    def __init__(
        self,
        folder: Path,
        port: int,
        *,
        model: Path | None = None,
        env: Mapping[str, str] = {},
        more_channels: Mapping[str, object] = {},
    ) -> None:
        self.folder = folder
        self.channels = {**_channels(folder / "credentials.yml"), **more_channels}
        if not self.channels:
            raise PrecedentError(
                "credentials.yml names no channel, so nobody could write to the bot. "
                "Add `rasa_precedent.ShopChannel:` for the chat page, or `rest:` for Rasa's REST channel."
            )
        logs = folder.resolve() / ".precedent"
        has_actions = (folder / "actions").is_dir() or (folder / "actions.py").is_file()
        actions = ["-c", _ACTION_SERVER, "--actions", "actions" if has_actions else _OUR_ACTIONS]
        self.actions = Server("The action server", actions, free_port(), logs / "actions.log", env)
        endpoints = {**_optional(folder / "endpoints.yml"), "action_endpoint": {"url": f"{self.actions.url}/webhook"}}
        endpoints["tracker_store"] = endpoints.get("tracker_store") or DEFAULT_TRACKER_STORE
        self._scratch = TemporaryDirectory(prefix="precedent-")
        rasa = ["-m", _LAUNCHER, "--interface", HOST, "--model", str(model.resolve() if model else "models")]
        for name, content in (("endpoints", endpoints), ("credentials", self.channels)):
            YAML().dump(content, Path(self._scratch.name, f"{name}.yml"))
            rasa += [f"--{name}", str(Path(self._scratch.name, f"{name}.yml"))]
        self.rasa = Server("Rasa", rasa, port, logs / "rasa.log", env)

    def __enter__(self) -> "Servers":
        try:
            for server in (self.rasa, self.actions):
                server.start(self.folder)
            self.actions.wait("/health")
            self.rasa.wait()
            # Rasa goes on serving, and answers nothing, when the model cannot be loaded.
            if fault := _NO_MODEL.search(self.rasa.output()):
                raise PrecedentError(f"Rasa: {fault[0]} See {self.rasa.log}.")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.rasa.stop()
        self.actions.stop()
        self._scratch.cleanup()

    def check(self) -> None:
        self.rasa.check()
        self.actions.check()


def _channels(credentials: Path) -> dict[str, object]:
    """Like Rasa, it falls back to REST only where there is no such file."""
    return _optional(credentials) if credentials.exists() else {"rest": None}


def _optional(path: Path) -> dict[str, object]:
    content = read_yaml(path) if path.exists() else {}
    if not isinstance(content, dict):
        raise PrecedentError(f"{path} must be a mapping of names to settings, such as `rest:`.")
    return content
