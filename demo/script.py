"""One shop dialogue as it is written down: who says what, and how carelessly."""

import re
from collections.abc import Callable
from random import Random
from typing import Any

from actions.shops import SHOPS
from demo.wording import Phrases, expand, mistype, read_phrases
from rasa_precedent.calls import Receipt, Refusal
from rasa_precedent.core.dialogue import Turn


class Voices:
    """What one seller's customers and agents can say."""

    def __init__(self, seller: str, random: Random) -> None:
        self.seller = seller
        self.shop = SHOPS[seller]
        bank = read_phrases(self.shop.language)
        self.customer = Phrases({**bank["customer"], "addresses": bank["addresses"]}, random)
        self.questions = Phrases(read_phrases(f"{self.shop.language}-questions"), random)
        self.agent: dict[str, str] = {**bank["agent"], **read_phrases("sellers")[seller]["answers"]}
        self.names: list[str] = bank["names"]
        self.joints: list[str] = bank["joints"]


class Script:
    """Collects turns. A customer's message is composed with its placeholders in, so that typos never touch a value."""

    def __init__(self, voices: Voices, random: Random) -> None:
        self.voices = voices
        self.random = random
        self.turns: list[Turn] = []
        self.name = random.choice(voices.names)
        self.item = random.choice(list(voices.shop.prices))
        self._style = random.choices(("plain", "tidy", "lower", "hasty", "loud"), (35, 30, 17, 16, 2))[0]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def maybe(self, probability: float, phrase: str) -> str:
        return self.voices.customer(phrase) if self.chance(probability) else ""

    def customer(self, *clauses: str, **values: str) -> None:
        text, *rest = filter(None, clauses)
        for clause in rest:
            ended = text[-1] in "?!.？！。"
            text += (" " if text.isascii() else "") if ended else self.random.choice(self.voices.joints)
            text += clause
        self.turns.append(Turn("customer", self._typed(text).format(name=self.name, item=self.item, **values)))

    def agent(self, line: str, **values: Any) -> None:
        shop = self.voices.shop
        terms = {"currency": shop.currency, "return_days": shop.return_days, "name": self.name}
        self.turns.append(Turn("agent", self.voices.agent[line].format(**terms, **values)))

    def call(self, name: str, args: dict[str, str], backend: Callable[[], Any]) -> Receipt:
        try:
            receipt = Receipt(name, args, result=backend())
        except Refusal as refusal:
            receipt = Receipt(name, args, "refused", reason=str(refusal))
        self.turns.append(receipt.to_turn())
        return receipt

    def _typed(self, text: str) -> str:
        if self._style == "tidy":
            text = re.sub(r"(^|[.?!] )([a-z])", lambda start: start[1] + start[2].upper(), text)
            if text.isascii() and " " in text and text[-1] not in ".?!":
                text += expand("[.|.|]", self.random)
        elif self._style == "loud":
            text = re.sub(r"(?<![{\w])\w+", lambda word: word[0].upper(), text)
        elif self._style != "plain":
            text = text.lower()
        if self._style == "hasty":
            text = re.sub(r"\byou\b", expand("[you|u]", self.random), text.replace("'", "").rstrip("?？"))
        return mistype(text, self.random) if self.chance(0.5 if self._style == "hasty" else 0.08) else text
