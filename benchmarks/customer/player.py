"""A customer who sees only the bot's messages, and answers what they ask."""

import re
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from benchmarks.customer.goals import Errand
from demo.wording import Phrases, mistype
from rasa_precedent.engine.built_in import BUILT_IN


class Message(NamedTuple):
    text: str
    has_buttons: bool


Line = Callable[[str], list[Message]]
"""Sends a message in one conversation, and returns the bot's answers."""

_HANDOFFS = [sentences[name] for sentences in BUILT_IN.values() for name in ("handoff", "no_agent", "cannot_answer")]
_ASKING = re.compile(r"\?|？|I (just )?need|请")
_ASKED = {
    "id": re.compile("order number|its number|订单号(是|和|。|才)"),
    "email": re.compile("e-mail address|邮箱"),
    "new_address": re.compile("new delivery address|(me|is) the address|新的收货地址|(一下|您的)地址"),
}
_CONFIRMED = {"cancel": "cancel order|取消订单", "refund": "refund|退款", "address": "send order|改寄"}
_EXCHANGES = 10


class Player:
    """Reads each confirmation, turns down a wrong one, and says what they want once more before giving up."""

    def __init__(self, line: Line, wording: Mapping[str, Any], answers: Mapping[str, str], random: Random) -> None:
        self.line = line
        self.random = random
        self.phrase = Phrases({name: block for name, block in wording.items() if name != "questions"}, random)
        self.question = Phrases(wording["questions"], random)
        self.answers = answers
        self.address = self.phrase("addresses")
        self.log: list[str] = []
        self.handed_off = False
        self.misunderstood = 0
        self.gave_up = False
        self.asked = 0
        self.answered = 0
        self._gave_email = False

    def play(self, errands: list[Errand]) -> None:
        for number, errand in enumerate(errands):
            if self.handed_off:
                return
            self.errand, self.twist = errand, errand.twist
            self.order = errand.decoy if errand.twist == "other_order" else errand.order
            if errand.intent == "question":
                self._ask_question()
            else:
                self._pursue(self._open(first=number == 0))
        if self.random.random() < 0.3 and not self.handed_off:
            self._send(self.phrase("thanks"))

    def _open(self, *, first: bool) -> list[Message]:
        chance = self.random.random
        parts = [self._request(numbered=not first or chance() < 0.4)]
        if "{id}" not in parts[0] and chance() < 0.45:
            parts.append(self.phrase("id"))
        if not self._gave_email and chance() < 0.5:
            parts.insert(self.random.randint(1, len(parts)), self.phrase("email"))
        if not first:
            parts[0] = f"{self.phrase('next')}, {parts[0]}"
        elif chance() < 0.35:
            parts.insert(0, self.phrase("hello"))
        return self._write(parts)

    def _request(self, *, numbered: bool) -> str:
        return self.phrase(self.errand.intent).replace("{order}", self.phrase("numbered" if numbered else "order"))

    def _pursue(self, heard: list[Message]) -> None:
        restated = False
        for _ in range(_EXCHANGES):
            if self.handed_off:
                return
            last = heard[-1] if heard else Message("", has_buttons=False)
            asked = [name for name, words in _ASKED.items() if words.search(last.text) and _ASKING.search(last.text)]
            if last.has_buttons and self._is_right(last.text):
                if self.twist != "other_order":
                    self._settle()
                    return
                self.twist, self.order = "", self.errand.order
                heard = self._send(self.phrase("other_order"))
            elif self.errand.intent == "find" and self._is_found(heard):
                return
            elif asked and not last.has_buttons:
                if self.twist == "never_mind":
                    self._send(self.phrase("never_mind"))
                    return
                if self.twist == "side_question" and self.random.random() < 0.4:
                    self.twist = ""
                    self._ask_question()
                heard = self._write([self.phrase(name) for name in self.random.sample(asked, len(asked))])
            else:
                self.misunderstood += 1
                if last.has_buttons:
                    self._send(self.phrase("decline"))
                if restated:
                    break
                restated, heard = True, self._send(self._request(numbered=True))
        self.gave_up = True

    def _is_right(self, confirmation: str) -> bool:
        intent = self.errand.intent
        shown = [self.order.order_id, self.order.email, self.address if intent == "address" else ""]
        action = re.search(_CONFIRMED.get(intent, "(?!)"), confirmation)
        return bool(action) and all(value in confirmation for value in shown)

    def _is_found(self, heard: list[Message]) -> bool:
        return any(
            self.order.order_id in text and "Sorry" not in text and "抱歉" not in text for text, _ in heard
        ) and (not heard[-1].has_buttons)

    def _settle(self) -> None:
        if self.twist == "side_question":
            self._ask_question()
        answer = self.phrase({"decline": "decline", "never_mind": "never_mind"}.get(self.twist, "agree"))
        self._send(*[answer] * (2 if self.twist == "double_yes" else 1), typos=False)

    def _ask_question(self) -> None:
        topic = self.random.choice(list(self.question.blocks))
        heard = self._send(self.question(topic))
        self.asked += 1
        self.answered += any(self.answers[topic] in message.text for message in heard)

    def _write(self, parts: list[str]) -> list[Message]:
        """In one message, or in a burst that waits for no answer."""
        if self.random.random() < 0.4:
            return self._send(*parts)
        return self._send(self.random.choice((", ", ". ", " ") if parts[0].isascii() else "，， ").join(parts))

    def _send(self, *phrases: str, typos: bool = True) -> list[Message]:
        heard: list[Message] = []
        for phrase in phrases:
            self._gave_email |= "{email}" in phrase
            typed = mistype(phrase, self.random) if typos and self.random.random() < 0.2 else phrase
            text = typed.format(id=self.order.order_id, email=self.order.email, address=self.address)
            answers = self.line(text)
            self.log += [f"customer: {text}", *(f"     bot: {answer.text}" for answer in answers)]
            heard += answers
        self.handed_off |= any(sentence in message.text for message in heard for sentence in _HANDOFFS)
        return heard
