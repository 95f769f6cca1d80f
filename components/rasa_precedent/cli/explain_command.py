"""`precedent explain`."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.decision import Decision, Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.text.tokens import printable

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant
    from rasa_precedent.models.chg.explanation import Explanation


class Account(NamedTuple):
    """One step of one dialogue, explained."""

    dialogue: Dialogue
    decision: Decision
    reply: Reply | None
    explanation: "Explanation"

    @property
    def heading(self) -> str:
        return f"{self.dialogue.id}, turn {len(self.dialogue.turns) + 1}, seller {self.dialogue.seller}"


@click.command("explain")
@model_option
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--say", metavar="TEXT", help="Explain the reply to this message, in place of a FILE.")
@click.option("--seller", help="The seller of --say, and of dialogues that name none.")
@click.option("--product", help="The product of --say, and of dialogues that name none.")
@click.option("--id", "wanted", metavar="ID", help="Only the dialogue of FILE with this id.")
@click.option("--turn", type=click.IntRange(min=1), help="Explain what the bot would say as this turn, counted from 1.")
@click.option("--generated", is_flag=True, help="Explain the generator's reply, even where the retrieved one is sent.")
@click.option(
    "--figure", type=click.Path(dir_okay=False, path_type=Path), help="Also draw it, to an .html or .svg file."
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each dialogue.")
def command(
    model: Path | None,
    file: Path | None,
    say: str | None,
    seller: str | None,
    product: str | None,
    wanted: str | None,
    turn: int | None,
    generated: bool,
    figure: Path | None,
    as_json: bool,
) -> None:
    """Show the past questions and answers behind a reply, their weights, and which words were copied.

    FILE (- for standard input) has the format of transcripts. For each dialogue this explains the next reply or,
    where the bot would wait for the customer, its reply to the customer's last message. No call is run.
    """
    if (file is None) == (say is None):
        raise click.UsageError('Give either a FILE of dialogues or one message, as in --say "Is there a coupon?".')
    if figure and figure.suffix.lower() not in (".html", ".svg"):
        raise click.UsageError(f"{figure}: the name of a figure must end in .html or .svg.")
    dialogues = _read(file, wanted) if file else [Dialogue("message", (Turn("customer", say or ""),))]
    if figure and figure.suffix.lower() == ".svg" and len(dialogues) > 1:
        raise click.UsageError(
            f"An .svg holds one figure, and {file} has {len(dialogues)} dialogues. Use --id or .html."
        )

    assistant = load_assistant(model)
    if generated and assistant.generator is None:
        raise PrecedentError("This model has no generator. Leave out --generated, or add one to config.yml and train.")
    if generated:
        assistant.settings = assistant.settings.copy(update={"always_generate": True})
    accounts = []
    for dialogue in dialogues:
        dialogue = replace(dialogue, seller=dialogue.seller or seller, product=dialogue.product or product)
        try:
            accounts.append(_account(assistant, assistant.with_seller(dialogue), turn))
        except PrecedentError as error:
            raise PrecedentError(f'{file}, dialogue "{dialogue.id}": {error}' if file else str(error)) from None
        click.echo(_json(accounts[-1]) if as_json else "\n".join(map(printable, _lines(accounts[-1]))))
    if figure:
        _draw(accounts, figure)


def _read(file: Path, wanted: str | None) -> list[Dialogue]:
    from rasa_precedent.importers.jsonl import read_dialogues

    if dialogues := [dialogue for dialogue in read_dialogues(file) if wanted in (None, dialogue.id)]:
        return dialogues
    raise PrecedentError(f'{file} has no dialogue with the id "{wanted}".' if wanted else f"{file} has no dialogues.")


def _account(assistant: "Assistant", dialogue: Dialogue, turn: int | None) -> Account:
    from rasa_precedent.models.chg.explanation import explain_generated, explain_retrieved
    from rasa_precedent.models.chg.generator import CHGGenerator

    if turn and turn > len(dialogue.turns) + 1:
        raise PrecedentError(f"--turn can be at most {len(dialogue.turns) + 1}, the turn after its last.")
    position = turn - 1 if turn else len(dialogue.turns)
    if not turn and assistant.decide(dialogue, suggest=False).kind == "listen":
        while position and dialogue.turns[position - 1].role == "agent":
            position -= 1
    dialogue = dialogue.before(position)
    decision = assistant.decide(dialogue, must_act=True)
    reply, prompt = decision.reply or next(iter(decision.suggestions), None), assistant.prompt(dialogue)
    if reply and reply.generated and isinstance(assistant.generator, CHGGenerator):
        return Account(dialogue, decision, reply, explain_generated(assistant.generator, prompt, reply.template))
    return Account(dialogue, decision, reply, explain_retrieved(prompt, reply.template if reply else ""))


def _lines(account: Account) -> Iterator[str]:
    _, decision, reply, explanation = account
    yield account.heading
    yield f"Customer: {explanation.question}"
    if decision.handoff:
        yield f"The bot would hand over here ({decision.handoff})."
    if decision.call:
        yield f"The next step is the call {decision.call.name}. The reply below is the first suggestion."
    if reply:
        yield f"Reply:    {reply.text}"
        yield f"          {'generated' if reply.generated else 'retrieved'}, confidence {reply.confidence:.2f}"
    else:
        yield "The seller's history has no reply that may be shown."
    for pair in explanation.pairs:
        yield ""
        yield f"{pair.label:<4}{pair.weight:.3f}  {pair.text or '(the agent opened)'}  [{pair.dialogue}]"
        for answer in pair.answers:
            yield f"    {answer.label:<4}{answer.weight:.3f}  {answer.text}"
    yield ""
    for source, text in explanation.runs:
        yield f"{f'copied from {source}' if source else 'generated':<16}{text.strip()}"
    yield ""


def _json(account: Account) -> str:
    dialogue, decision, reply, explanation = account
    record = {
        "id": dialogue.id,
        "turn": len(dialogue.turns) + 1,
        "seller": dialogue.seller,
        "call": decision.call and decision.call.name,
        "handoff": decision.handoff,
        "reply": reply and reply.text,
        "generated": bool(reply and reply.generated),
        **asdict(explanation),
    }
    return json.dumps(record, ensure_ascii=False)


def _draw(accounts: list[Account], figure: Path) -> None:
    from rasa_precedent.importers.files import write_whole
    from rasa_precedent.models.chg.figure import page, svg

    with write_whole(figure) as out:
        if figure.suffix.lower() == ".svg":
            out.write(svg(accounts[0].explanation))
        else:
            out.write(page([(account.heading, account.explanation) for account in accounts]))
    click.echo(f"Wrote {figure}.", err=True)
