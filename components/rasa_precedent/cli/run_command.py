"""`precedent run`."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from rasa_precedent.cli.common import model_option
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.model_files import newest
from rasa_precedent.engine.project import read_settings
from rasa_precedent.plugin.servers import Servers

DEFAULT_PORT = 5005
PORT = click.IntRange(1, 65535)


@contextmanager
def running(port: int, model: Path | None, **options: Any) -> Iterator[Servers]:
    """Both servers, until the block ends or a signal asks this process to. `options` are those of `Servers`."""
    read_settings()
    if model and not model.exists():
        raise PrecedentError(f"There is no model at {model}. Name an archive that `rasa train` wrote.")
    model = model if model and model.is_file() else newest(model or Path("models"))
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda *_: sys.exit(0))
    click.echo("Starting Rasa and the action server. Their logs are in .precedent/.", err=True)
    with suppress(KeyboardInterrupt), Servers(Path(), port, model=model, **options) as servers:
        yield servers


@click.command()
@click.option("--port", type=PORT, default=DEFAULT_PORT, show_default=True, help="Rasa's port, on 127.0.0.1.")
@model_option
def command(port: int, model: Path | None) -> None:
    """Start Rasa and the action server, and stop both together.

    Rasa serves the channels in credentials.yml, and no other. Both listen on 127.0.0.1 only, with Rasa's telemetry
    off. Where endpoints.yml names no tracker store, conversations are kept in .precedent/conversations.db.
    """
    with running(port, model) as servers:
        url, channels = servers.rasa.url, ", ".join(map(str, servers.channels))
        where = f"POST to {url}/webhooks/rest/webhook" if "rest" in servers.channels else f"{url} serves {channels}"
        click.echo(f"Ready: {where}. Ctrl-C stops both.", err=True)
        while True:
            servers.check()
            time.sleep(0.5)
