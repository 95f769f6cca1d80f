"""A small shop whose assistant follows fixed rules, so that tests of the conversation need no training."""

import re
import time
from dataclasses import replace
from decimal import Decimal
from types import SimpleNamespace

from rasa_precedent.calls import Refusal
from rasa_precedent.calls.backends import Backends
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.request import ArgumentValue, Request
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.message_reader import MessageReader
from rasa_precedent.engine.open_call import latest_message, open_call, revised
from rasa_precedent.guards.limits import Limits
from rasa_precedent.privacy import Privacy
from rasa_precedent.store.database import Database
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.ledger import Ledger
from tests.support.guarding import READER

ADA = "ada@example.com"
CANCEL = f"please cancel 48213, it's under {ADA}"
REFUND = f"please refund 48213, it's under {ADA}"
BIG_REFUND = f"please refund 46880, it's under {ADA}"
POSTAGE = "Postage is $4."

CALLS = {
    "find_order": "auto",
    "refund_order": {"requires": "find_order", "bind": {"amount": "find_order.total"}, "limit": {"amount": 200}},
}
_REQUESTS = {"cancel|取消": "cancel_order", "refund": "refund_order", "where": "find_order", "move": "change_address"}
_ARGUMENTS = {"order_id": r"\d{5}", "email": r"[a-z]+@[a-z.]*[a-z]", "address": r"\d+ \w+ Street"}


def reply(text, template=None, **more):
    return Decision("reply", 0.9, reply=Reply(text, template or text, claims=bool(READER.claims(text)), **more))


class ScriptedAssistant:
    """Acts on the latest request in the dialogue that it is shown, with the latest values."""

    default_seller = "fernwood"
    privacy = Privacy()

    def __init__(self):
        order = ("order_id", "email")
        self.signatures = {
            "find_order": SimpleNamespace(args=order, required=order),
            "cancel_order": SimpleNamespace(args=order, required=order),
            "refund_order": SimpleNamespace(args=(*order, "amount"), required=(*order, "amount")),
            "change_address": SimpleNamespace(args=(*order, "address"), required=(*order, "address")),
        }
        ids = {"subject": "order_id", "args": {"order_id": "id", "email": "email"}}
        self.inferred_schema = {
            "find_order": CallSchema(**ids),
            "cancel_order": CallSchema(**ids),
            "refund_order": CallSchema(subject="order_id", args={**ids["args"], "amount": "money"}),
            "change_address": CallSchema(
                subject="order_id", args={**ids["args"], "address": "text"}, moves_money=False
            ),
        }
        templates = ["Write to help@fernwood.example."] * 2 + [
            "It is ⟦result:cancel_order.status⟧: $⟦result:cancel_order.refund⟧."
        ]
        precedents = [Precedent("d", 1, "fernwood", "", (template,), 0) for template in templates]
        self.selector = SimpleNamespace(precedents=lambda seller: precedents)
        self.guards = SimpleNamespace(limits=Limits(), handoff=self._handoff)
        self.reader = MessageReader(None, ConversationSettings(calls=CALLS).completed(self.inferred_schema))
        self.seen = []
        self.override = lambda dialogue: None

    def arguments(self, dialogue, name):
        said = " ".join(turn.text for turn in dialogue.turns if turn.role == "customer")
        found = {key: re.findall(_ARGUMENTS.get(key, r"\$(\d+)"), said) for key in self.signatures[name].args}
        return Call(name, {key: values[-1] for key, values in found.items() if values})

    def decide(self, dialogue, *, suggest=True, must_act=False, without=(), settings=None, signed_in=False):
        dialogue = self.reader.focused(dialogue)
        self.seen.append(dialogue)
        decision = (
            self.override(dialogue) or self._revised(dialogue, settings, without) or self._decide(dialogue, without)
        )
        known = {name: ArgumentValue(value, 1.0) for name, value in decision.call.args.items()} if decision.call else {}
        return replace(decision, request=Request(decision.call.name, known)) if decision.call else decision

    def _revised(self, dialogue, settings, without):
        """The engine's own reading of an answer to the bot, with this assistant's values."""
        call, text = open_call(dialogue.turns), latest_message(dialogue.turns)
        if not call or call.name in without or any(re.search(w, text) for w, n in _REQUESTS.items() if n != call.name):
            return None
        found = self.arguments(Dialogue("", (Turn("customer", text),)), call.name).args
        tracked = Request(call.name, {name: ArgumentValue(value, 1.0) for name, value in found.items()})
        args = text and "postage" not in text and revised(call, settings.rule(call.name), text, tracked, bool)
        return Decision("call", 1.0, call=Call(call.name, args)) if args else None

    def _decide(self, dialogue, without):
        last = dialogue.turns[-1]
        if reason := self._handoff(dialogue, "reply" if last.role == "customer" else "listen", None):
            return Decision("listen", 0.9, handoff=reason)
        if last.role == "agent":
            return Decision("listen", 0.9)
        if last.role == "api":
            return reply(
                f"Order {last.args['order_id']} is {last.result['status']}, all done.", template="⟦arg:order_id⟧"
            )
        for word, answer in {"postage": POSTAGE, "^hi$": "Hello!", "thanks": "Anything else?"}.items():
            if re.search(word, last.text):
                return reply(answer)
        for turn in reversed(dialogue.turns):
            for word, name in _REQUESTS.items():
                if turn.role == "customer" and re.search(word, turn.text) and name not in without:
                    return Decision("call", 0.9, call=self.arguments(dialogue, name))
            if turn.role == "customer" and not re.search(r"\d|@", turn.text):
                break
        if "order" in last.text:
            return reply("What is your order number?")
        return Decision("reply", 0.1, handoff="off_topic")

    @staticmethod
    def _handoff(dialogue, kind, reply):
        last = dialogue.turns[-1]
        if last.role == "agent":
            return "promise" if kind == "listen" and "One moment" in last.text else None
        return "person" if "human" in last.text else None


class Shop:
    """The scripted assistant, a backend that notes what it does, and a real store."""

    def __init__(self, folder, **settings):
        self.assistant = ScriptedAssistant()
        self.settings = ConversationSettings.checked({"calls": CALLS, **settings}, "HybridPolicy")
        self.database = Database(f"sqlite:///{folder}/store.db")
        self.ledger = Ledger(self.database)
        self.handoffs = Handoffs(self.database)
        self.totals = {"48213": "59.00", "48214": "34.50", "46880": "349.00"}
        self.done = []
        self.functions = {name: getattr(self, name) for name in self.assistant.signatures}
        self.skew = 0.0

    def chat(self, **options):
        backends = Backends(self.functions)
        return Chat(
            self.assistant, self.settings, backends, self.database, clock=lambda: time.time() + self.skew, **options
        )

    def lines(self):
        return [(entry.name, entry.status) for entry in self.ledger.entries()]

    def find_order(self, order_id: str, email: str):
        if order_id not in self.totals or email != ADA:
            raise Refusal("there is no such order")
        return {"status": "paid", "total": self.totals[order_id], "fraud_score": 3}

    def cancel_order(self, order_id: str, email: str):
        total = self.find_order(order_id, email)["total"]
        self.done.append(("cancel", order_id))
        return {"status": "cancelled", "refund": total, "fraud_score": 3}

    def refund_order(self, order_id: str, email: str, amount: Decimal):
        self.find_order(order_id, email)
        self.done.append(("refund", order_id, str(amount)))
        return {"status": "refunded"}

    def change_address(self, order_id: str, email: str, address: str):
        self.done.append(("move", order_id, address))
        return {"status": "moved"}


def names(messages):
    """Each message as the name of its built-in sentence, or else as its text."""
    return [message.wording or message.text for message in messages]


def talk(chat, *texts):
    """The answers to the last of several messages."""
    return names([chat.say(text) for text in texts][-1])
