"""`precedent chat`."""

import secrets
import sys
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import httpx

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.cli.run_command import DEFAULT_PORT, PORT, running
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.plugin.servers import Servers, free_port
from rasa_precedent.store.database import Database
from rasa_precedent.text.tokens import printable
from rasa_precedent.web.links import ready_links

_CHANNEL = "rasa_precedent.plugin.connectors.terminal.TerminalChannel"


@click.command()
@click.option("--seller", help="The seller to talk to.  [default: default_seller in config.yml]")
@click.option("--port", type=PORT, help=f"Rasa's port, on 127.0.0.1.  [default: {DEFAULT_PORT}, or else a free one]")
@click.option("--links", is_flag=True, help="Also print links, with new keys, to the chat page and the agent desk.")
@model_option
def command(seller: str | None, port: int | None, links: bool, model: Path | None) -> None:
    """Start Rasa and the action server, and talk to the bot in the terminal.

    /restart begins a new conversation. /stop or Ctrl-D ends the chat and stops both servers.
    """
    settings = read_settings()
    if seller or (links and not settings.default_seller):
        seller = _known(seller, model)
    env, token = {"PRECEDENT_SELLER": seller} if seller else {}, secrets.token_urlsafe()
    channel = {_CHANNEL: {"token": token}}
    with running(port or free_port(DEFAULT_PORT), model, env=env, more_channels=channel) as servers:
        if links:
            pages = ready_links(Database(settings.store_url), servers.rasa.url, seller or settings.default_seller or "")
            for label, link in pages.items():
                click.echo(f"{label}: {link}", err=True)
        click.echo("Ready. Type a message; /restart begins again, and /stop or Ctrl-D ends.", err=True)
        _talk(servers, token)


def _known(seller: str | None, model: Path | None) -> str:
    assistant = load_assistant(model)
    if seller and seller not in assistant.sellers:
        raise PrecedentError(f'There is no seller "{seller}". The sellers are: {", ".join(sorted(assistant.sellers))}.')
    return seller or assistant.default_seller


def _talk(servers: Servers, token: str) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` line editing)
    sender, headers = uuid.uuid4().hex, {"Authorization": f"Bearer {token}"}
    with httpx.Client(base_url=servers.rasa.url, headers=headers, timeout=300, trust_env=False) as client:
        while (text := _read()) != "/stop":
            if not text:
                continue
            try:
                answer = client.post("/webhooks/terminal/webhook", json={"sender": sender, "message": text})
                messages = answer.raise_for_status().json()
            except httpx.HTTPError as error:
                servers.check()
                raise PrecedentError(f"Rasa did not answer ({error}). See {servers.rasa.log}.") from None
            for message in messages:
                _show(message)


def _read() -> str:
    try:
        return input("you> " if sys.stdin.isatty() else "").encode(errors="replace").decode().strip()
    except EOFError:
        return "/stop"


def _show(message: dict[str, Any]) -> None:
    """Control characters in a past chat must not steer the terminal."""
    text = message.get("text") or message.get("image") or ""
    choices = " / ".join(button["title"] for button in message.get("buttons", []))
    line = f"{text}  [{choices}]" if choices else text
    click.echo("bot> " + "\n".join(map(printable, line.splitlines())))
