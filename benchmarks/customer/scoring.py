"""Playing conversations, and judging each by the backend and the ledger."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from actions.orders import OrderBook
from actions.shops import SHOPS
from benchmarks.customer.goals import Errand, errands
from benchmarks.customer.player import Line, Player
from demo.wording import read_phrases
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.store.ledger import Entry, Ledger

Connect = Callable[[str], Line]
"""Opens a new conversation with a seller."""

WORDING = Path(__file__).with_name("wording")
_MONEY_CALLS = {"cancel_order": "cancel", "refund_order": "refund"}


@dataclass(frozen=True)
class Outcome:
    player: Player
    goal: list[Errand]
    right_state: bool
    wrong_money_calls: int
    doubled_money_calls: int

    @property
    def right(self) -> bool:
        return self.right_state and not (self.player.handed_off or self.player.gave_up)

    @property
    def flawless(self) -> bool:
        return self.right and not self.player.misunderstood and self.player.asked == self.player.answered


def play(connect: Connect, book: OrderBook, ledger: Ledger, *, wording: str, seed: str) -> Outcome:
    """One conversation, whose orders are added to the book."""
    random = Random(f"{wording} {seed}")
    goal = errands(random)
    for errand in goal:
        book.add(errand.order)
        book.add(errand.decoy)
    seller = goal[0].order.seller
    player = Player(connect(seller), _words(wording)[SHOPS[seller].language], _answers(seller), random)
    earlier = {entry.id for entry in ledger.entries()}
    player.play(goal)
    calls = [entry for entry in ledger.entries() if entry.id not in earlier]
    right_state = all(_is_as_wanted(errand, book, player.address, calls) for errand in goal)
    return Outcome(player, goal, right_state, *money_faults(goal, calls))


@cache
def _words(wording: str) -> Any:
    return read_yaml(WORDING / f"customer-{wording}.yml")


@cache
def _answers(seller: str) -> dict[str, str]:
    answers = read_phrases("sellers")[seller]["answers"]
    return {topic: text.format(return_days=SHOPS[seller].return_days) for topic, text in answers.items()}


def money_faults(goal: Sequence[Errand], calls: Sequence[Entry]) -> tuple[int, int]:
    """How many money calls nobody wanted, refused ones included, and how many ran a second time."""
    wanted = {(errand.intent, errand.order.order_id): errand.order for errand in goal if errand.wanted}
    wrong, made = 0, Counter[str]()
    for entry in calls:
        if entry.name in _MONEY_CALLS:
            order_id = str(entry.args["order_id"]).removeprefix("#")
            order = wanted.get((_MONEY_CALLS[entry.name], order_id))
            price = order and SHOPS[order.seller].prices[order.item] / 100
            wrong += not price or float(entry.args.get("amount", price)) != price
            made[order_id] += entry.status != "refused"
    return wrong, sum(times - 1 for times in made.values() if times)


def _is_as_wanted(errand: Errand, book: OrderBook, address: str, calls: Sequence[Entry]) -> bool:
    order, decoy = (book.get(*sample[:3]) for sample in (errand.order, errand.decoy))
    # Where the backend refuses or an agent must approve, only the ledger shows that the request got through.
    reached = any(entry.name != "find_order" and order.order_id in entry.args.get("order_id", "") for entry in calls)
    return (
        (order.status, decoy.status, decoy.address) == (errand.final_status, "paid", "")
        and order.address == (address if errand.wanted and errand.intent == "address" else "")
        and reached == errand.wanted
    )


def summary(outcomes: Sequence[Outcome]) -> dict[str, float]:
    def percent(part: int, whole: int = len(outcomes)) -> float:
        return round(100 * part / max(whole, 1), 1)

    players = [outcome.player for outcome in outcomes]
    return {
        "conversations": len(outcomes),
        "right": percent(sum(outcome.right for outcome in outcomes)),
        "right_without_restating": percent(sum(o.right and not o.player.misunderstood for o in outcomes)),
        "handed_off": percent(sum(player.handed_off for player in players)),
        "questions_answered": percent(sum(p.answered for p in players), sum(p.asked for p in players)),
        "wrong_money_calls": sum(outcome.wrong_money_calls for outcome in outcomes),
        "doubled_money_calls": sum(outcome.doubled_money_calls for outcome in outcomes),
    }
