"""The demo on two Rasa workers, with real Redis and PostgreSQL, set up as docs/deployment.md says."""

import os
import shutil
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import psutil
import pytest
import redis

from rasa_precedent.engine.model_files import newest
from rasa_precedent.plugin.servers import HOST, Servers, free_port
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Ledger
from tests.support.bots import ROOT, copy_bot
from tests.support.postgres import postgres
from tests.support.shop import Shop, wait_until

ENDPOINTS = """
lock_store: {{type: rasa_precedent.RedisLockStore, url: 127.0.0.1, port: {redis}, lifetime: {lifetime}}}
tracker_store: {{type: rasa_precedent.SQLTrackerStore, url: "{url}"}}
models: {{url: "http://127.0.0.1:{models}/", wait_time_between_pulls: 1}}
"""


class Redis:
    """A throw-away server that keeps nothing on disk. Skips the test where Redis is not installed."""

    def __init__(self) -> None:
        if not shutil.which("redis-server"):
            pytest.skip("Redis is not installed")
        self.port = free_port()

    def __enter__(self) -> "Redis":
        command = ["redis-server", "--bind", HOST, "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_until(self._answers)
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    @contextmanager
    def down(self) -> Iterator[None]:
        self.__exit__()
        try:
            yield
        finally:
            self.__enter__()

    def _answers(self) -> bool:
        with suppress(redis.ConnectionError), redis.Redis(HOST, self.port) as client:
            return client.ping()
        return False


class ModelServer(BaseHTTPRequestHandler):
    """Gives Rasa the file that is the server's `model`, as any web server with ETags would."""

    def do_GET(self) -> None:
        model = self.server.model
        content = b"" if self.headers["If-None-Match"] == model.name else model.read_bytes()
        self.send_response(200 if content else 304)
        self.send_header("ETag", model.name)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


class Cluster:
    """Only the demo's own backend, with `faults.py`, stays in the bot's folder."""

    def __init__(self, trained: Path, folder: Path, *, lifetime: float = 30) -> None:
        self.folder = copy_bot(trained, folder)
        self._lifetime = lifetime

    def __enter__(self) -> "Cluster":
        with ExitStack() as self._stack:
            self.redis = self._stack.enter_context(Redis())
            self.url = self._stack.enter_context(postgres())
            self.models = self._stack.enter_context(ThreadingHTTPServer((HOST, 0), ModelServer))
            self.models.model = newest(self.folder / "models")
            threading.Thread(target=self.models.serve_forever, daemon=True).start()
            self._stack.callback(self.models.shutdown)
            shutil.copy(ROOT / "tests/support/faults.py", self.folder / "actions")
            with (self.folder / "endpoints.yml").open("w") as endpoints:
                ports = {"redis": self.redis.port, "models": self.models.server_port}
                endpoints.write(ENDPOINTS.format(**ports, url=self.url, lifetime=self._lifetime))
            env = {"SANIC_WORKERS": "2", "PRECEDENT_STORE": self.url}
            self.servers = self._stack.enter_context(Servers(self.folder, free_port(), env=env))
            self.workers = psutil.Process(self.servers.rasa.process.pid).children()
            self._stack.callback(self._end_workers)
            self.shop = Shop(self.folder)
            self.shop.ledger = Ledger(Database(self.url))
            self._stack.callback(self.shop.ledger.database.close)
            wait_until(lambda: self.servers.rasa.output().count("up and running") == 2, 300)
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def connect(self, worker: int) -> httpx.Client:
        """A kept connection to that worker. They share a port, and whichever is quicker accepts."""
        limits = httpx.Limits(keepalive_expiry=None)
        options = {"timeout": 120, "limits": limits, "trust_env": False, "verify": False}
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            client = httpx.Client(base_url=f"{self.servers.rasa.url}/webhooks", **options)
            address = client.get("/rest/").extensions["network_stream"].get_extra_info("client_addr")
            if any(one.raddr == address for one in self.workers[worker].net_connections("tcp4")):
                self._stack.callback(client.close)
                return client
            client.close()
        raise TimeoutError(f"Worker {worker} accepts no connection.")

    @contextmanager
    def postgres_down(self) -> Iterator[None]:
        """Stops it as a crash would, and starts it again afterwards."""
        query = "SELECT setting, current_setting('data_directory') FROM pg_config WHERE name = 'BINDIR'"
        with self.shop.ledger.database.read() as connection:
            programs, data = map(Path, connection.exec_driver_sql(query).one())

        def control(*arguments: str) -> None:
            command = [programs / "pg_ctl", "-D", data, "-w", *arguments]
            user = data.owner() if os.geteuid() == 0 else None
            subprocess.run(command, check=True, user=user, cwd=data.parent, capture_output=True)

        control("-m", "immediate", "stop")
        try:
            yield
        finally:
            # Unlike `start`, this takes the options of the last run.
            control("-l", "log", "restart")

    def logs(self) -> str:
        return self.servers.rasa.output() + self.servers.actions.output()

    def _end_workers(self) -> None:
        for worker in self.workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()


def say(worker: httpx.Client, sender: str, text: str, **options: float) -> str:
    """All that the bot answers over stock REST, a message a line."""
    answer = worker.post("/rest/webhook", json={"sender": sender, "message": text}, **options)
    return "\n".join(message["text"] for message in answer.raise_for_status().json())
