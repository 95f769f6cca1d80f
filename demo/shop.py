"""Whole shop dialogues: a greeting, a few requests and questions, and a goodbye."""

from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from actions.orders import OrderBook
from demo.requests import Requests
from demo.script import Script, Voices
from demo.wording import Phrases, draw, read_phrases
from rasa_precedent.core.dialogue import Dialogue

_FIRST_DAY = datetime(2026, 3, 2, 9, tzinfo=timezone.utc)
_MATTERS = {"question": 52, "cancel": 17, "refund": 16, "find": 15, "address": 8, "vague": 6, "mention": 8}
_ABANDONED = {"cancel": 30, "refund": 26, "find": 26, "address": 15, "vague": 18}
_AT_ONCE = {"cancel": 22, "refund": 15, "find": 35, "keep": 20, "if_cancel": 4, "if_return": 4}
_FOLLOW_UPS = {"cancel": 35, "refund": 35, "find": 15, "address": 15}
_COMMON_TOPICS = ("returns", "returns", "cancel_policy", "coupon", "postage", "sizes", "dispatch", "delivery_time")


def shop_dialogues(seller: str, seed: int) -> Iterator[Dialogue]:
    """A seller's history. Every result in it comes from running the real backend."""
    random = Random(f"{seller} {seed}")
    terms = read_phrases("sellers")[seller]
    voices = Voices(seller, random)
    topics = Phrases({"topic": "\n".join([*terms["answers"], *_COMMON_TOPICS])}, random)
    with TemporaryDirectory() as folder:
        for number in range(1, terms["dialogues"] + 1):
            started = _FIRST_DAY + timedelta(days=180 * number // terms["dialogues"], minutes=number % 480)
            script = Script(voices, random)
            book = OrderBook(Path(folder, "shop.db"), started.date(), durable=False)
            topic = _converse(Requests(script, book), topics)
            yield Dialogue(f"{seller}-{number}", tuple(script.turns), seller, topic=topic, started_at=started)


def _converse(requests: Requests, topics: Phrases) -> str:
    """Writes one dialogue, and returns its first topic."""
    script, phrase = requests.script, requests.phrase
    lead = script.maybe(0.25, "opener")
    if script.chance(0.2):
        matter = draw(_AT_ONCE, script.random)
        requests.at_once(matter, lead)
        return matter
    if script.chance(0.25):
        hello, lead = phrase("hello"), ""
        script.customer(hello)
        script.agent("hello_named" if "{name}" in hello else "hello")
    if script.chance(0.31):
        matter = draw(_ABANDONED, script.random)
        requests.abandoned(matter, lead)
        return matter
    if script.chance(0.03):
        script.customer(phrase("lead_in"))
    first = _raise_matter(requests, topics, lead)
    for _ in range(script.random.choices(range(4), (28, 40, 22, 10))[0]):
        if script.chance(0.13):
            _acknowledge(script)
            if script.chance(0.2):
                script.customer(phrase("something_else"))
                script.agent("go_on")
        _raise_matter(requests, topics, script.maybe(0.35, "also"))
    acknowledged = script.chance(0.25)
    if acknowledged:
        _acknowledge(script)
    if script.chance(0.4 if acknowledged else 0.08):
        script.customer(phrase("nothing_else" if acknowledged and script.chance(0.5) else "bye"))
        script.agent("bye")
    return first


def _acknowledge(script: Script) -> None:
    kind = "thanks" if script.chance(0.65) else "okay"
    script.customer(script.voices.customer(kind))
    script.agent(kind)


def _raise_matter(requests: Requests, topics: Phrases, lead: str) -> str:
    script, known = requests.script, requests.known
    settled = known.id == requests.order and known.email == requests.email
    if settled and requests.intent in ("cancel", "refund") and script.chance(0.07):
        requests.check_done()
        return "find"
    if settled and script.chance(0.5 if known.found else 0.12):
        matter = draw(_FOLLOW_UPS, script.random)
        requests.follow_up(matter, lead)
        return matter
    again = settled and requests.intent in ("find", "cancel", "refund") and script.chance(0.15)
    matter = requests.intent if again else draw(_MATTERS, script.random)
    if matter == "question":
        matter = topics("topic")
        requests.question(lead, matter)
    elif matter == "mention":
        matter = script.random.choice(("keep", "keep", "if_cancel", "if_return"))
        requests.mention(matter, lead)
    else:
        requests.new(matter, lead)
    return matter
