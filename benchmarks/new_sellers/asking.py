"""Sellers with six chats each and facts drawn at random, who are then asked in other words."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History

CHATS = 6
LANGUAGES = ("en", "zh")
WORDING = Path(__file__).with_name("wording")


class Topic(NamedTuple):
    question: str
    answer: str
    fact: str
    """`#` stands for a digit and `@` for a capital letter."""
    paraphrases: tuple[str, ...]


def topics(wording: str, language: str) -> list[Topic]:
    found = YAML(typ="safe").load(WORDING / f"{wording}.yml")[language]
    return [Topic(**topic | {"paraphrases": tuple(topic["paraphrases"])}) for topic in found]


_THANKS = {"en": ("thanks", "You're welcome!"), "zh": ("好的谢谢", "不客气！")}


class Seller(NamedTuple):
    name: str
    facts: dict[Topic, str]
    chats: list[Dialogue]


def sellers(wording: str, language: str, count: int, chance: random.Random) -> Iterator[Seller]:
    """No two have a fact in common."""
    known, used = topics(wording, language), set[str]()
    draws = {"#": "123456789", "@": "BCDFGHKLMNPRSTVZ"}
    for number in range(count):
        name, facts, chats = f"new-{language}-{number}", {}, []
        for topic in chance.sample(known, CHATS):
            while (fact := "".join(chance.choice(draws.get(char, char)) for char in topic.fact)) in used:
                continue
            used.add(fact)
            facts[topic] = fact
            texts = [topic.question, topic.answer.format(fact), *chance.choice([(), _THANKS[language]])]
            turns = tuple(Turn("agent" if position % 2 else "customer", text) for position, text in enumerate(texts))
            chats.append(Dialogue(f"{name}-{len(chats)}", turns, name))
        yield Seller(name, facts, chats)


def measure(assistant: Assistant, wording: str, language: str, *, count: int, show: bool = False) -> dict[str, float]:
    """Percentages of questions: answered with the seller's fact, sent with it unattended, and shown another's.

    `unknown_handed_over` is for the topics on which a seller has no chat.
    """
    added = list(sellers(wording, language, count, random.Random(language)))
    database = Database("sqlite://")
    assistant.follow(database)
    History(database).add([chat for seller in added for chat in seller.chats], assistant.privacy)
    tally: Counter[str] = Counter()
    for seller in added:
        foreign = [fact for other in added if other is not seller for fact in other.facts.values()]
        for topic, fact in seller.facts.items():
            for question in topic.paraphrases:
                decision = assistant.decide(_asked(question, seller))
                text = decision.reply.text if decision.reply else ""
                shown = " ".join([text, *(reply.text for reply in decision.suggestions)])
                tally["questions"] += 1
                tally["own_fact"] += fact in text
                tally["sent"] += fact in text and decision.handoff is None
                tally["foreign_fact"] += any(other in shown for other in foreign)
                if show and (fact not in text or decision.handoff):
                    print(f"{question} -> {text or decision.kind} ({decision.handoff}, {decision.confidence:.2f})")
    questions = tally.pop("questions")
    shares = {name: round(100 * hits / questions, 1) for name, hits in tally.items()}
    unknown = [
        assistant.decide(_asked(question, seller), suggest=False).handoff is not None
        for seller in added
        for topic in topics(wording, language)
        if topic not in seller.facts
        for question in topic.paraphrases
    ]
    return {"questions": questions, **shares, "unknown_handed_over": round(100 * sum(unknown) / len(unknown), 1)}


def _asked(question: str, seller: Seller) -> Dialogue:
    return Dialogue("asked", (Turn("customer", question),), seller.name)
