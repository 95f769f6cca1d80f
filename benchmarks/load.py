"""Interleaved refunds on two Rasa workers with Redis and PostgreSQL, first undisturbed and then under each fault.

python -m benchmarks.load TRAINED_DEMO_FOLDER
"""

import re
import time
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import httpx
from tabulate import tabulate

from tests.support.cluster import Cluster, say
from tests.support.shop import SLOW, WORKING, wait_until

IN_FLIGHT = 20
OUTAGE_SECONDS = 5
TRIES = 3
_PERSONAL = re.compile(r"\b900\d{3,}\b|customer\d+@example\.com")

Line = Sequence[httpx.Client]
"""A connection to each worker."""


@dataclass
class Customer:
    order: str
    email: str
    sender: str = field(default_factory=lambda: uuid.uuid4().hex)
    heard: list[str] = field(default_factory=list)
    sent: int = 0
    resent: int = 0

    @property
    def script(self) -> list[str]:
        return [f"I would like a refund for order {self.order}", f"my email is {self.email}", "yes"]

    @property
    def crossed(self) -> bool:
        """Whether a reply had another customer's order or address."""
        return not set(_PERSONAL.findall(" ".join(self.heard))) <= {self.order, self.email}

    @property
    def told(self) -> bool:
        return bool(self.heard) and "59.00" in self.heard[-1] and not re.search("shall I|Sorry|I tried", self.heard[-1])

    def send(self, line: Line, text: str) -> None:
        """Each message goes to the other worker than the last. One that gets no answer is sent again."""
        for attempt in range(TRIES):
            self.sent += 1
            self.resent += attempt > 0
            with suppress(httpx.HTTPError):
                if answer := say(line[(int(self.order) + self.sent) % 2], self.sender, text):
                    self.heard.append(answer)
                    return


def everyone(customers: Sequence[Customer], lines: Sequence[Line], step: int) -> None:
    """Each says their next line, in a new order."""
    shuffled = Random(step).sample(customers, len(customers))

    def serve(number: int) -> None:
        for customer in shuffled[number :: len(lines)]:
            customer.send(lines[number], customer.script[step])

    with ThreadPoolExecutor(len(lines)) as pool:
        list(pool.map(serve, range(len(lines))))


def play(cluster: Cluster, lines: Sequence[Line], size: int, fault: Callable[[], None] | None) -> dict[str, object]:
    """The fault strikes while the yeses are coming in, once the backend is in the middle of a slow refund."""
    shop, customers = cluster.shop, []
    for number in range(size):
        email = f"customer{number}@example.com"
        customers.append(Customer(shop.new_order(SLOW if fault and number % 2 else WORKING, email=email), email))
    everyone(customers, lines, 0)
    everyone(customers, lines, 1)
    with ThreadPoolExecutor(1) as pool:
        yeses = pool.submit(everyone, customers, lines, 2)
        if fault:
            wait_until(lambda: any(shop.attempts(one.order) for one in customers[1::2]))
            fault()
        yeses.result()
    untold = [one for one in customers if not one.told]
    for one in untold:
        click.echo(f"Not told at once: {one.heard[1:]}", err=True)
    # They ask again from the start, which is when a call would be doubled.
    for step in range(3):
        everyone(untold, lines, step)

    made = [one.args["order_id"] for one in shop.ledger.entries(status="ok") if one.name == "refund_order"]
    paid = [shop.order(one.order, one.email).refunded == 5900 for one in customers]
    return {
        "Conversations": size,
        "Messages": sum(one.sent for one in customers),
        "Sent again": sum(one.resent for one in customers),
        "Asked again": len(untold),
        "Refunded": sum(paid),
        "Doubled": sum(shop.attempts(one.order) > 1 for one in customers),
        "Ledger differs": sum(made.count(one.order) != is_paid for one, is_paid in zip(customers, paid, strict=True)),
        "Crossed over": sum(one.crossed for one in customers),
    }


def outage(down: Callable[[], AbstractContextManager[None]]) -> None:
    with down():
        time.sleep(OUTAGE_SECONDS)


@click.command(help=__doc__)
@click.argument("bot", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--conversations", default=200, show_default=True, help="How many are open at once, undisturbed.")
@click.option("--per-fault", default=40, show_default=True, help="How many are open at each fault.")
def main(bot: Path, conversations: int, per_fault: int) -> None:
    with TemporaryDirectory() as scratch, Cluster(bot, Path(scratch, "bot")) as cluster:
        lines = [(cluster.connect(0), cluster.connect(1)) for _ in range(IN_FLIGHT)]

        def cpu_seconds() -> float:
            return sum(sum(worker.cpu_times()[:2]) for worker in cluster.workers)

        began = cpu_seconds()
        rows = [{"Fault": "None", **play(cluster, lines, conversations, None)}]
        click.echo(f"The workers' CPU ms a message: {1000 * (cpu_seconds() - began) / rows[0]['Messages']:.0f}")
        click.echo(f"Their resident MB: {[worker.memory_info().rss >> 20 for worker in cluster.workers]}")
        faults = {
            "Redis killed": partial(outage, cluster.redis.down),
            "PostgreSQL crashed": partial(outage, cluster.postgres_down),
            "A worker killed": cluster.workers[0].kill,
        }
        rows += [{"Fault": name, **play(cluster, lines, per_fault, fault)} for name, fault in faults.items()]
        click.echo(tabulate(rows, "keys", "github"))
        logs = cluster.logs()
        click.echo(f"Orders and addresses in {len(logs.splitlines())} lines of log: {len(_PERSONAL.findall(logs))}")


if __name__ == "__main__":
    main()
