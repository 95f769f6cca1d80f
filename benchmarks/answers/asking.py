"""Asks the demo's sellers, and new sellers with six chats each, questions in words that they have not seen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from benchmarks.answers.sets import read_set
from rasa_precedent import Assistant, Dialogue, Turn
from rasa_precedent.calls.backends import Backends
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History

Questions = Iterable[tuple[str, Mapping[str, Any]]]


def measure(assistant: Assistant, half: str) -> dict[str, dict[str, float]]:
    """With the `tune` half, the misses are printed."""
    demo, small, database = read_set(f"demo-{half}"), read_set(f"small-{half}"), Database("sqlite://")
    assistant.follow(database)
    chats = [
        Dialogue(str(number), (Turn("customer", question), Turn("agent", answer)), shop["seller"])
        for shop in small
        for number, (question, answer) in enumerate(shop["chats"])
    ]
    History(database).add(chats, assistant.privacy)
    dialogues, show = demo.pop("dialogues"), half == "tune"
    return {
        "demo": _ask(assistant, ((seller, one) for seller, own in demo.items() for one in own), show=show),
        "six chats": _ask(assistant, ((shop["seller"], one) for shop in small for one in shop["questions"]), show=show),
        "dialogues": _talk(assistant, dialogues, show=show),
    }


def _ask(assistant: Assistant, questions: Questions, *, show: bool) -> dict[str, float]:
    """Percentages of the questions that have an answer, and of those that have none."""
    tally: Counter[str] = Counter()
    for seller, question in questions:
        decision = assistant.decide(Dialogue("asked", (Turn("customer", question["text"]),), seller), suggest=False)
        text, wanted = decision.reply.text if decision.reply else "", question["contains"]
        sent = decision.handoff is None
        if wanted:
            offered = any(wanted in offer.reply.text for offer in decision.offers if offer.reply)
            ending = ("sent" if wanted in text else "wrong") if sent else "offered" if offered else "missed"
            tally.update(["answerable", ending], best=int(wanted in text))
        else:
            ending = "answered_all_the_same" if sent else "person_or_choice"
            tally.update(["unanswerable", ending])
        if show and ending in ("wrong", "missed", "answered_all_the_same"):
            print(f"{ending}: {question['text']} -> {text[:60]} ({decision.handoff}, {decision.confidence:.2f})")
    shares = {name: tally[name] / tally["answerable"] for name in ("best", "sent", "offered", "wrong", "missed")}
    shares["none_to_person_or_choice"] = tally["person_or_choice"] / tally["unanswerable"]
    return {name: round(100 * share, 1) for name, share in shares.items()}


def _talk(assistant: Assistant, dialogues: Iterable[Mapping[str, Any]], *, show: bool) -> dict[str, float]:
    """The percentage of each kind whose last message is answered as it should be, or else not at all."""
    results: dict[str, list[bool]] = {}
    for case in dialogues:
        chat = Chat(assistant, assistant.settings, Backends({}), Database("sqlite://"), seller=case["seller"])
        messages = [chat.say(message) for message in case["messages"]][-1]
        text = " ".join(message.text for message in messages)
        unanswered = all(message.handoff or message.buttons for message in messages)
        right = all(wanted in text for wanted in case["contains"]) if case["contains"] else unanswered
        results.setdefault(case["kind"], []).append(right)
        if show and not right:
            print(f"{case['kind']}: {case['messages']} -> {text[:150]}")
    return {kind: round(100 * sum(own) / len(own), 1) for kind, own in results.items()}
