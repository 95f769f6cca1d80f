"""Plays simulated customers against the demo shop, on a fresh backend and ledger."""

import json
import os
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from actions.orders import OrderBook
from benchmarks.customer.lines import in_process, live
from benchmarks.customer.scoring import play, summary
from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.progress import progress
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Ledger


@click.command(help=__doc__)
@model_option
@click.option("--live/--in-process", "is_live", default=True, help="Against Rasa and the action server, or without.")
@click.option("--wording", type=click.Choice(["tuning", "held-out"]), default="tuning", show_default=True)
@click.option("--count", default=200, show_default=True, help="How many conversations.")
@click.option("--seed", default=0, show_default=True)
@click.option("--show", is_flag=True, help="Print each conversation in which something went wrong.")
def main(model: Path | None, is_live: bool, wording: str, count: int, seed: int, show: bool) -> None:
    with TemporaryDirectory() as scratch:
        store = f"sqlite:///{scratch}/store.db"
        os.environ.update(PRECEDENT_SCRATCH=scratch, PRECEDENT_STORE=store)
        database = Database(store)
        with live(model, database) if is_live else nullcontext(in_process(load_assistant(model), database)) as connect:
            book, ledger = OrderBook(), Ledger(database)
            outcomes = [
                play(connect, book, ledger, wording=wording, seed=f"{seed} {number}")
                for number in progress(range(count), "Conversations")
            ]
    for outcome in outcomes:
        if show and not outcome.flawless:
            goal = ", ".join(f"{errand.intent} {errand.order.status} {errand.twist}" for errand in outcome.goal)
            click.echo(
                "\n".join(["", f"{'RIGHT' if outcome.right else 'WRONG'}: {goal}", *outcome.player.log]), err=True
            )
    click.echo(json.dumps(summary(outcomes)))


if __name__ == "__main__":
    main()
