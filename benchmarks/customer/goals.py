"""What a simulated customer wants, and what the backend must hold afterwards."""

from dataclasses import dataclass
from random import Random

from actions.shops import SHOPS, Sample
from demo import people
from demo.wording import draw

APPROVAL_CENTS = 20000
"""The limit in config.yml. No agent takes part, so a larger refund must leave the order as it is."""

_SELLERS = {"fernwood": 70, "kestrel": 10, "qingzhu": 20}
_INTENTS = {"cancel": 34, "refund": 34, "find": 16, "address": 8, "question": 8}
_STATUSES = {
    "cancel": {"paid": 85, "shipped": 15},
    "refund": {"delivered": 60, "paid": 25, "late": 15},
    "find": {"paid": 1, "shipped": 2, "delivered": 1},
    "address": {"paid": 1},
    "question": {"paid": 1},
}
_TWISTS = {"": 50, "never_mind": 9, "decline": 9, "other_order": 10, "side_question": 14, "double_yes": 8}


@dataclass(frozen=True)
class Errand:
    intent: str
    order: Sample
    decoy: Sample
    """Another order of the same customer, which must stay untouched. With `other_order` it is named first."""
    twist: str

    @property
    def wanted(self) -> bool:
        return self.intent in ("cancel", "refund", "address") and self.twist not in ("never_mind", "decline")

    @property
    def final_status(self) -> str:
        order, shop = self.order, SHOPS[self.order.seller]
        if self.wanted and self.intent == "cancel" and order.status == "paid":
            return "cancelled"
        allowed = order.days_ago <= shop.return_days and shop.prices[order.item] <= APPROVAL_CENTS
        return "refunded" if self.wanted and self.intent == "refund" and allowed else order.status


def errands(random: Random) -> list[Errand]:
    """One customer's business: one errand, or now and then two."""
    seller, email = draw(_SELLERS, random), people.email(random)
    shop = SHOPS[seller]

    def order(status: str) -> Sample:
        days = random.randint(1, shop.return_days - 1) + shop.return_days * (status == "late")
        item = random.choice(list(shop.prices))
        return Sample(seller, people.order_id(random), email, item, status.replace("late", "delivered"), days)

    def errand() -> Errand:
        intent = draw(_INTENTS, random)
        twist = "" if intent in ("find", "question") else draw(_TWISTS, random)
        return Errand(intent, order(draw(_STATUSES[intent], random)), order("paid"), twist)

    return [errand() for _ in range(1 + (random.random() < 0.25))]
