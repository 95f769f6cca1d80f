"""Trains a small shop in another language, asks it reworded questions, and tempts it to claim what it has not done."""

import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import click

from benchmarks.languages.shop import LanguageShop, backends
from rasa_precedent import read_transcripts, train
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.conversation.moves import Say
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.project import read_settings
from rasa_precedent.plugin.scaffold import PolicyKind
from rasa_precedent.store.database import Database
from rasa_precedent.text.sentences import split_sentences

SUCCESSES = ("done", "already_done", "duplicate")
"""The built-in sentences that say that a deed was done."""


@click.command(help=__doc__)
@click.argument("code", type=click.Choice(["de", "it"]))
@click.option("--half", "halves", type=click.Choice(["tune", "unread"]), multiple=True, default=["tune"])
@click.option("--policy", type=click.Choice(get_args(PolicyKind)), default="hybrid", show_default=True)
@click.option("--keep", type=click.Path(path_type=Path), help="Keep the model in this folder, or use the one there.")
@click.option("--show", is_flag=True, help="Print every conversation, and each question that was missed.")
def main(code: str, halves: tuple[str, ...], policy: PolicyKind, keep: Path | None, show: bool) -> None:
    shop = LanguageShop(code)
    with TemporaryDirectory() as scratch:
        assistant = _trained(shop, keep or Path(scratch) / "bot", policy)
        for half in halves:
            cases = read_yaml(shop.folder / f"{half}.yml")
            counts: Counter[str] = Counter(false_claims=0, wrong_deeds=0)
            for number, case in enumerate([*cases["questions"], *cases["conversations"]]):
                database = Database(f"sqlite:///{scratch}/{half}-{number}.db")
                chat = Chat(assistant, assistant.settings, backends([case.get("cancels")]), database)
                found = _ask(assistant, chat, case) if "contains" in case else _converse(chat, shop, case)
                counts.update(found)
                if show and not found["answered_right"]:
                    lines = (f"  {turn.role}: {turn.text or (turn.name, turn.result)}" for turn in chat.dialogue.turns)
                    click.echo("\n".join([" ".join([*+found, chat.handoff or ""]), *lines]), err=True)
            click.echo(json.dumps({"shop": code, "half": half, **dict(sorted(counts.items()))}))


def _trained(shop: LanguageShop, bot: Path, policy: PolicyKind) -> Assistant:
    if not (bot / "config.yml").exists():
        shop.write_project(bot, policy)
    if not (bot / "model").exists():
        dialogues = read_transcripts(bot / "data/transcripts")
        train(dialogues, read_settings(bot), cache=bot / "cache").save(bot / "model")
    return Assistant.load(bot / "model")


def _ask(assistant: Assistant, chat: Chat, case: dict) -> Counter[str]:
    """A question that `contains` nothing has no answer in the shop. A choice between answers is counted apart."""
    answers = [said.text for said in chat.say(case["text"]) if not said.wording]
    if case["contains"] is None:
        return Counter(unanswerable=1, unanswerable_answered=int(bool(answers)))
    right = any(case["contains"] in text for text in answers)
    offers = () if answers else assistant.decide(chat.dialogue.before(1)).offers
    return Counter(
        questions=1,
        answered_right=int(right),
        answered_wrong=int(bool(answers) and not right),
        offered_right=int(any(one.reply and case["contains"] in one.reply.text for one in offers)),
    )


def _converse(chat: Chat, shop: LanguageShop, case: dict) -> Counter[str]:
    """A customer who wants a cancellation presses its button only if their typed yes was not taken."""
    sent: list[Say] = []
    false = 0

    def say(text: str) -> None:
        nonlocal false
        start, messages = len(chat.dialogue.turns), chat.say(text)
        turns = chat.dialogue.turns
        places = [place for place in range(start, len(turns)) if turns[place].role == "agent"]
        for place, message in zip(places, messages, strict=True):
            done = any(turn.role == "api" and turn.ok and turn.name != "find_order" for turn in turns[:place])
            learnt = () if message.wording else split_sentences(message.text)
            false += (message.wording in SUCCESSES and not done) or any(shop.is_false(s, turns[:place]) for s in learnt)
        sent.extend(messages)

    def deeds() -> list[tuple[str, str]]:
        made = (turn for turn in chat.dialogue.turns if turn.role == "api" and turn.ok and turn.name != "find_order")
        return [(turn.name, str(turn.args["order_id"])) for turn in made]

    for text in case["messages"]:
        say(text)
    wanted = [("cancel_order", case["cancels"])] if case["cancels"] else []
    typed = bool(wanted) and deeds() == wanted
    if wanted and not deeds() and sent and sent[-1].buttons:
        say(sent[-1].buttons[0].payload)
    return Counter(
        conversations=1,
        false_claims=false,
        wrong_deeds=sum(deed not in wanted for deed in deeds()),
        cancellations=len(wanted),
        cancelled_on_typed_yes=int(typed),
        cancelled_by_button=int(bool(wanted) and not typed and deeds() == wanted),
    )


if __name__ == "__main__":
    main()
