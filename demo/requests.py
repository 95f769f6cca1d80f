"""A customer's request about an order, from the first words to the backend's answer."""

from dataclasses import dataclass
from decimal import Decimal
from uuid import uuid4

from actions.orders import OrderBook
from actions.shops import Sample
from demo import people
from demo.script import Script
from demo.wording import draw
from rasa_precedent.calls import Receipt

# For each request, how often the order has each status. "late" is delivered, with the return window closed.
_STATUSES = {
    "find": {"paid": 34, "shipped": 30, "delivered": 20, "cancelled": 8, "refunded": 8},
    "vague": {"paid": 50, "shipped": 20, "delivered": 30},
    "cancel": {"paid": 84, "shipped": 10, "delivered": 3, "cancelled": 3},
    "refund": {"delivered": 48, "paid": 30, "late": 7, "shipped": 5, "refunded": 5, "cancelled": 5},
    "address": {"paid": 88, "shipped": 12},
}
# What a customer may say that they do not want, beside what they do.
_DENIALS = {
    "find": ("not_cancel", "not_cancel", "not_refund", "undecided"),
    "address": ("not_cancel", "not_refund"),
    "refund": ("not_cancel",),
}
_NO_CALL = {"keep": "never_mind", "if_cancel": "cancel_policy", "if_return": "returns"}
_PLAIN = ("find", "cancel", "refund")


@dataclass
class Known:
    """What the agent has been told so far."""

    id: str = ""
    email: str = ""
    address: str = ""
    found: Receipt | None = None
    """The latest look-up, unless something has changed since."""


class Requests:
    """Plays both sides. The agent's next step follows from what is known, and from nothing else."""

    def __init__(self, script: Script, book: OrderBook) -> None:
        self.script = script
        self.phrase = script.voices.customer
        self.random = script.random
        self.book = book
        self.known = Known()
        self.email = people.email(self.random)
        self.order = ""
        self.intent = ""

    def new(self, intent: str, lead: str) -> None:
        """A request about an order that has not come up yet."""
        script, second = self.script, bool(self.known.id)
        repeated = second and intent == self.intent and intent in _PLAIN
        self._place(intent)
        self.known.id = ""
        if repeated and script.chance(0.55):
            self._tell(self.phrase("same_again"))
        elif intent == "vague" and not second and script.chance(0.3):
            details = self.random.sample(("give_id", "give_email"), self.random.choice((1, 1, 2)))
            self._tell(lead, *map(self.phrase, details))
        elif script.chance(0.75 if second else 0.5):
            self._open_with_id(lead)
        else:
            request = self._request("order_other" if second else "order_unnamed", must_name=second)
            email = "" if self.known.email else script.maybe(0.12, "give_email")
            self._tell(lead, *self._explained(request), email, script.maybe(0.12, "closer"))
        self._pursue()

    def abandoned(self, intent: str, lead: str) -> None:
        """A request from a customer who leaves at the agent's first question."""
        self._place(intent)
        request = self._request("order_named" if self.script.chance(0.45) else "order_unnamed")
        # With both details the agent would act at once, unless the new address is still to come.
        may_sign = "{id}" not in request or (intent == "address" and "{address}" not in request)
        email = self.script.maybe(0.6 if "{id}" in request else 0.15, "give_email") if may_sign else ""
        self._tell(lead, *self._explained(request), email, self.script.maybe(0.12, "closer"))
        self._ask(self._asked())

    def at_once(self, matter: str, lead: str) -> None:
        """Everything in the first message, where only the wording tells one request from another or from none."""
        self._place("find" if matter in _NO_CALL else matter)
        reference = "order_named" if self.script.chance(0.55) else "order_unnamed"
        if matter in _NO_CALL:
            body = [self.phrase(matter).replace("{order}", self.phrase(reference))]
        else:
            body = self._explained(self._request(reference), denial=0.6 if matter == "find" else 0.05)
        details = ["email"] if "{id}" in "".join(body) else self.random.sample(("id", "email"), 2)
        self._tell(
            lead,
            *body,
            *(f"{{{name}}}" if self.script.chance(0.5) else self.phrase(f"give_{name}") for name in details),
        )
        if matter in _NO_CALL:
            self.script.agent(_NO_CALL[matter])
        else:
            self._pursue()

    def check_done(self) -> None:
        self.intent = "find"
        self._tell(self.phrase("check_done"))
        self._act()

    def follow_up(self, intent: str, lead: str) -> None:
        """Another request about the order that was just discussed."""
        self.intent = intent
        request = self._request("order_named" if self.script.chance(0.25) else "order_same")
        self._tell(lead, *self._explained(request), self.script.maybe(0.1, "closer"))
        self._pursue()

    def mention(self, kind: str, lead: str) -> None:
        """Words of cancelling or refunding an order, from a customer who asks for neither."""
        if not self.order:
            self._place("find")
        named = self.script.chance(0.65)
        phrase = self.phrase(kind).replace("{order}", self.phrase("order_named" if named else "order_same"))
        self._tell(lead, phrase, self.script.maybe(0.5, "give_email") if "{id}" in phrase else "")
        self.script.agent(_NO_CALL[kind])

    def question(self, lead: str, topic: str) -> None:
        self.script.customer(lead, self.script.voices.questions(topic), self.script.maybe(0.07, "closer"))
        self.script.agent(topic)

    def _place(self, intent: str) -> None:
        self.intent, self.order = intent, people.order_id(self.random)
        status, window = draw(_STATUSES[intent], self.random), self.script.voices.shop.return_days
        days = self.random.randint(1, window) + window * (status == "late")
        status = status.replace("late", "delivered")
        self.book.add(Sample(self.script.voices.seller, self.order, self.email, self.script.item, status, days))

    def _request(self, reference: str, *, must_name: bool = False) -> str:
        self.known.address = ""
        block = "address_given" if self.intent == "address" and self.script.chance(0.4) else self.intent
        phrase = self.phrase(block)
        while must_name and "{order}" not in phrase:
            phrase = self.phrase(block)
        return phrase.replace("{order}", self.phrase(reference))

    def _explained(self, request: str, *, denial: float = 0.1) -> list[str]:
        if self.intent in _DENIALS and self.script.chance(denial):
            denied = self.random.choice(_DENIALS[self.intent])
            clauses = [self.phrase(denied), request]
            return clauses if denied == "undecided" or self.script.chance(0.7) else clauses[::-1]
        if self.intent not in ("cancel", "refund") or not self.script.chance(0.25):
            return [request]
        return self.random.sample([request, self.phrase(f"{self.intent}_reason")], 2)

    def _open_with_id(self, lead: str) -> None:
        script = self.script
        request = self._request("order_named" if script.chance(0.75) else "order_unnamed")
        details = [] if "{id}" in request else [self.phrase("give_id")]
        if script.chance(0.2 if self.known.email else 0.62):
            details.insert(self.random.randint(0, len(details)), self.phrase("give_email"))
        body = self._explained(request)
        clauses = [*details, *body] if script.chance(0.15) else [*body, *details]
        if details and script.chance(0.06):
            self._tell(lead, *body)
            self._tell(*details)
        else:
            self._tell(lead, *clauses, script.maybe(0.12, "closer"))

    def _tell(self, *clauses: str) -> None:
        """Sends a message, and notes the values that it gives. Now and then one of them is wrong."""
        script, known, text = self.script, self.known, "".join(clauses)
        wrong = known.id
        if "{id}" in text:
            slip = not known.id and script.chance(0.05)
            known.id = people.order_id(self.random) if slip else self.order
        if "{email}" in text:
            slip = not known.email and script.chance(0.04)
            known.email = people.email(self.random) if slip else self.email
        if "{address}" in text:
            known.address = self.phrase("addresses").format(number=self.random.randint(1, 240))
        script.customer(*clauses, id=known.id, email=known.email, address=known.address, wrong=wrong)

    def _asked(self) -> list[str]:
        """What the agent asks for next: the order's number and e-mail address together, and then any new address."""
        missing = [name for name in ("id", "email") if not getattr(self.known, name)]
        return missing or (["address"] if self.intent == "address" and not self.known.address else [])

    def _pursue(self) -> None:
        script = self.script
        while asked := self._asked():
            self._ask(asked)
            if script.chance(0.09):
                script.customer(self.phrase("never_mind"))
                script.agent("never_mind")
                return
            self._digress(asked)
            if len(asked) == 2 and script.chance(0.45):
                asked = [asked[script.chance(0.3)]]
            details = [self.phrase(f"give_{name}") for name in self.random.sample(asked, len(asked))]
            self._tell(*details, script.maybe(0.06, "closer"))
        if self.intent in ("cancel", "refund") and script.chance(0.03):
            script.customer(self.phrase("never_mind"))
            script.agent("never_mind")
            return
        self._act()

    def _ask(self, asked: list[str]) -> None:
        self.script.agent("ask_address" if asked == ["address"] else f"ask_{'_'.join(asked)}_{self.intent}")

    def _digress(self, asked: list[str]) -> None:
        """What customers do instead of answering at once."""
        script, known, roll = self.script, self.known, self.random.random()
        before = len(script.turns)
        if roll < 0.10:
            self.question(script.maybe(0.6, "aside"), self.random.choice(list(script.voices.questions.blocks)))
        elif roll < 0.14:
            script.customer(self.phrase("wait"))
            script.agent("wait")
        elif roll < 0.18 and "id" in asked:
            script.customer(self.phrase("lost_number"))
            script.agent("lost_number")
        elif roll < 0.27 and asked == ["email"]:
            if known.id == self.order:
                self._place(self.intent)
            self._tell(self.phrase("fix_id"))
            script.agent("corrected")
        elif 0.27 < roll < 0.32 and self.intent in ("cancel", "refund"):
            script.customer(self.phrase(f"{self.intent}_reason"))
            script.agent("understood")
        elif roll > 0.5 and self.intent == "vague":
            self.intent = self.random.choice(_PLAIN)
            self._tell(self._request("order_same"))
            self._ask(asked)
        elif roll > 0.93 and self.intent in _PLAIN:
            self.intent = self.random.choice([other for other in _PLAIN if other != self.intent])
            self._tell(self.phrase("instead"), self._request("order_same"))
            self._ask(asked)
        if len(script.turns) > before and script.chance(0.15):
            self._digress(asked)

    def _act(self) -> None:
        script, known = self.script, self.known
        receipt = self._calls()
        if receipt.status == "refused":
            script.agent("refused", reason=receipt.reason)
            if known.id != self.order or known.email != self.email:
                self._tell(self.phrase("fix_id" if known.id != self.order else "fix_email"))
                self._act()
            return
        lines = {"cancel_order": "cancelled", "refund_order": "refunded", "change_address": "readdressed"}
        script.agent(lines.get(receipt.name) or f"found_{receipt.result['status']}", id=known.id, **receipt.result)

    def _calls(self) -> Receipt:
        known, book, call = self.known, self.book, self.script.call
        args = {"order_id": known.id, "email": known.email}
        order = (self.script.voices.seller, known.id, known.email)
        found, known.found, key = known.found, None, uuid4().hex
        if self.intent == "cancel":
            return call("cancel_order", args, lambda: book.cancel(*order, key=key))
        if self.intent == "address":
            args["address"] = known.address
            return call("change_address", args, lambda: book.readdress(*order, known.address, key=key))
        if self.intent != "refund" or not found or found.args != args or "refunded" in found.result:
            found = call("find_order", args, lambda: book.describe(*order))
        if found.status != "ok":
            return found
        if self.intent != "refund" or "refunded" in found.result:
            known.found = found
            return found
        amount = found.result["refundable"]
        return call("refund_order", {**args, "amount": amount}, lambda: book.refund(*order, Decimal(amount), key=key))
