"""Writes tests/stories with `precedent stories`. Run `python -m demo.stories` in the repository's root."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from actions.orders import OrderBook
from actions.shops import SAMPLES
from demo.restaurant import Simulator
from demo.script import Script, Voices
from demo.wording import read_phrases
from rasa_precedent.cli import stories_command as stories
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.importers.files import write_whole
from rasa_precedent.importers.jsonl import write_dialogues

FOLDER = Path(__file__).parents[1] / "tests" / "stories"
_STORIES_PER_FILE = 8
_TODAY = date(2026, 9, 1)


def write(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        sets = {"shop": list(_shop(Path(scratch)))}
        for task in (1, 2):
            for suffix in ("", "_unseen"):
                simulator = Simulator(f"story{suffix}", unseen=bool(suffix))
                sets[f"restaurant_task{task}{suffix}"] = list(simulator.dialogues(task, _STORIES_PER_FILE))
        for name, dialogues in sets.items():
            with write_whole(Path(scratch, f"{name}.jsonl")) as out:
                write_dialogues(dialogues, out)
        stories.command([*(f"{scratch}/{name}.jsonl" for name in sets), "-o", str(folder)], standalone_mode=False)


def _shop(scratch: Path) -> Iterator[Dialogue]:
    for name, story in read_phrases("stories").items():
        order = next(sample[:3] for sample in SAMPLES if sample.order_id == story["order"])
        seller, order_id, email = order
        book = OrderBook(scratch / f"{name}.db", _TODAY)
        backends = {
            "find_order": partial(book.describe, *order),
            "cancel_order": partial(book.cancel, *order, key=name),
            "refund_order": partial(book.refund, *order, key=name),
        }
        script = Script(Voices(seller, Random(0)), Random(0))
        result: dict[str, Any] = {}
        for step in story["steps"]:
            if "customer" in step:
                script.turns.append(Turn("customer", step["customer"]))
            elif "agent" in step:
                script.agent(step["agent"], id=order_id, **result)
            else:
                amount = {"amount": result["refundable"]} if step["call"] == "refund_order" else {}
                args = {"order_id": order_id, "email": email, **amount}
                result = script.call(step["call"], args, backends[step["call"]]).result
        yield Dialogue(name, tuple(script.turns), seller)


if __name__ == "__main__":
    write(FOLDER)
