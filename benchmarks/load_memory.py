"""Resident memory over many messages of simulated customers, in one process and without Rasa.

python -m benchmarks.load_memory --model MODEL
"""

import os
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from actions.orders import OrderBook
from benchmarks.customer.lines import in_process
from benchmarks.customer.scoring import play
from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Ledger

READINGS = 10


@click.command(help=__doc__)
@model_option
@click.option("--messages", default=20_000, show_default=True)
def main(model: Path | None, messages: int) -> None:
    with TemporaryDirectory() as scratch:
        store = f"sqlite:///{scratch}/store.db"
        os.environ.update(PRECEDENT_SCRATCH=scratch, PRECEDENT_STORE=store)
        # Judging a conversation would read the whole ledger into the memory that is being measured.
        book, unjudged = OrderBook(durable=False), Ledger(Database("sqlite://"))
        connect = in_process(load_assistant(model), Database(store))
        click.echo("Messages  Conversations  Resident MB  CPU s")
        sent, due = 0, 0
        for conversations in count():
            if sent >= due:
                resident = psutil.Process().memory_info().rss / 2**20
                click.echo(f"{sent:8}{conversations:15}{resident:13.0f}{time.process_time():7.0f}")
                due += messages // READINGS
            if sent >= messages:
                return
            log = play(connect, book, unjudged, wording="tuning", seed=str(conversations)).player.log
            sent += sum(line.startswith("customer: ") for line in log)


if __name__ == "__main__":
    main()
