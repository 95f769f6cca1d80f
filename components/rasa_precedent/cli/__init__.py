"""The `precedent` command."""

import logging
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from rasa_precedent.core.errors import PrecedentError

# Each is the `command` of the module `NAME_command`, imported only when it runs, so that `--help` is instant.
COMMANDS = {
    "init": "Write a Rasa project from your transcripts, or the demo shop.",
    "import": "Turn helpdesk exports and spreadsheets into transcripts.",
    "chat": "Talk to the bot in the terminal.",
    "run": "Start Rasa and the action server.",
    "predict": "Print the next step for each unfinished dialogue in a file.",
    "explain": "Show which past chats a reply came from.",
    "evaluate": "Report how good the bot is.",
    "test": "Run conversation tests, with the real actions.",
    "stories": "Write transcripts as stories for `rasa test`.",
    "calls": "Show the ledger, and settle calls that wait for an agent.",
    "handoffs": "List and release conversations that wait for an agent.",
    "history": "Add or forget chats, with no retraining.",
    "erase": "Remove a customer from all that the bot keeps.",
    "replies": "Browse, approve, reword and block a seller's answers.",
    "gaps": "See which questions were handed over, and write answers to them.",
    "keys": "Manage the keys of the chat page and the agent desk.",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return import_module(f"{__name__}.{cmd_name}_command").command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PrecedentError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="rasa-precedent")
def main() -> None:
    """Turn a shop's past support chats into a working Rasa bot.

    All commands but init and import run in the bot's folder.
    """
    # As under `rasa`, a model's components may be in the bot's own folder.
    sys.path.append(str(Path.cwd()))
    logger = logging.getLogger("rasa_precedent")
    if not logger.handlers:
        logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.INFO)
