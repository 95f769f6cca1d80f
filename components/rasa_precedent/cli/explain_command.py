"""`precedent explain`."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.decision import Decision, Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.precedent import Neighbour
from rasa_precedent.core.request import Request
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.text.tokens import printable

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant
    from rasa_precedent.models.chg.explanation import Explanation

_RULED = {"approval": ", once an agent has approved it", "call_off": ", which is off, so the bot would hand over"}


class Account(NamedTuple):
    """One step of one dialogue, explained."""

    dialogue: Dialogue
    decision: Decision
    reply: Reply | None
    explanation: "Explanation"
    ruled: str | None
    """Why the rule of the next call needs a person for it, where it does."""

    @property
    def heading(self) -> str:
        return f"{self.dialogue.id}, turn {len(self.dialogue.turns) + 1}, seller {self.dialogue.seller}"

    @property
    def request(self) -> Request | None:
        """None beside a plain answer, where some call is still the likeliest though nothing points to it."""
        request = self.decision.request
        is_given = request and any(known.source is not None for known in request.arguments.values())
        return request if is_given or self.decision.call or self._asks else None

    @property
    def _asks(self) -> bool:
        reply = self.decision.reply
        return bool(reply and (reply.asks or asks_for_details(reply.template)))

    @property
    def next_step(self) -> str:
        """In words, with no value from the conversation."""
        call, reply = self.decision.call, self.decision.reply
        step = "reply"
        if reply and self._asks:
            step = f"ask for {', '.join(reply.asks) or 'details'}"
        if call:
            step = f"call {call.name}{_RULED.get(self.ruled or '', '')}"
        return f"hand over, though the best step is to {step}" if self.decision.handoff else step

    @property
    def notes(self) -> list[tuple[str, str]]:
        """What the customer would get in place of the reply that is explained, each with its label."""
        if handoff := self.decision.handoff:
            return [("Handoff", f"The bot would hand over here ({handoff}), so the reply is not sent.")]
        if self.decision.call:
            return [("Not sent", "The call comes first. The reply is the first suggestion.")]
        if self.decision.reply and self.decision.reply.built_in:
            return [("Built in", "The bot asks in a built-in sentence, which comes from no past reply.")]
        return []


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
    """Show the request, the next step, and the past questions and answers behind the reply.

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
    if generated and assistant.settings.generator is None:
        raise PrecedentError("This model has no generator. Leave out --generated, or add one to config.yml and train.")
    if generated and assistant.generator is None:
        click.echo("Training left the generator out, so the reply is retrieved. CHGPolicy always has one.", err=True)
    elif generated:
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
    from rasa_precedent.evaluation.step_predictions import needs_person

    if turn and turn > len(dialogue.turns) + 1:
        raise PrecedentError(f"--turn can be at most {len(dialogue.turns) + 1}, the turn after its last.")
    position = turn - 1 if turn else len(dialogue.turns)
    if not turn and assistant.decide(dialogue, suggest=False).kind == "listen":
        while position and dialogue.turns[position - 1].role == "agent":
            position -= 1
    dialogue = dialogue.before(position)
    decision = assistant.decide(dialogue, must_act=True)
    reply, call = decision.reply or next(iter(decision.suggestions), None), decision.call
    ruled = needs_person(call, assistant.completed.rule(call.name), dialogue) if call else None
    return Account(dialogue, decision, reply, _discreet(assistant, _explanation(assistant, dialogue, reply)), ruled)


def _discreet(assistant: "Assistant", explanation: "Explanation") -> "Explanation":
    """With past customers' questions cut down to what is general."""
    general = assistant.privacy.general_parts([pair.text for pair in explanation.pairs])
    pairs = (
        pair if pair.dialogue == "borrowed" or not pair.text else replace(pair, text=text or "(about that customer)")
        for pair, text in zip(explanation.pairs, general, strict=True)
    )
    return replace(explanation, pairs=tuple(pairs))


def _explanation(assistant: "Assistant", dialogue: Dialogue, reply: Reply | None) -> "Explanation":
    from rasa_precedent.models.chg.explanation import explain_generated, explain_retrieved
    from rasa_precedent.models.chg.generator import CHGGenerator

    prompt = assistant.prompt(dialogue)
    if reply is None or reply.built_in:
        return explain_retrieved(replace(prompt, neighbours=()) if reply else prompt, reply.template if reply else "")
    # A question for a missing argument may come from outside the nearest neighbours, with no vote.
    others = (Neighbour(precedent, 0.0, 0.0) for precedent in prompt.precedents if precedent.dialogue == reply.source)
    sources = (
        near
        for near in chain(prompt.neighbours, others)
        if assistant.guards.worded(prompt.seller, near.precedent.template) == reply.template
    )
    source = next(sources, None)
    original = source.precedent.template if source else reply.template
    if reply.generated and original == reply.template and isinstance(assistant.generator, CHGGenerator):
        return explain_generated(assistant.generator, prompt, reply.template)
    if source and source not in prompt.neighbours:
        prompt = replace(prompt, neighbours=[*prompt.neighbours, source])
    explanation = explain_retrieved(prompt, original)
    return explanation if original == reply.template else replace(explanation, rewording=reply.template)


def _lines(account: Account) -> Iterator[str]:
    _, decision, reply, explanation, _ = account
    yield account.heading
    yield f"Customer: {explanation.question}"
    if account.request:
        yield from _request_lines(account.request)
    yield f"Next:     {account.next_step}" + (f", confidence {decision.confidence:.2f}" if decision.call else "")
    yield from (f"{label + ':':<10}{text}" for label, text in account.notes)
    if reply:
        yield f"Reply:    {reply.text}"
        if not reply.built_in:
            origin = (
                "reworded by the seller" if explanation.rewording else "generated" if reply.generated else "retrieved"
            )
            yield f"          {origin}, confidence {reply.confidence:.2f}"
    else:
        yield "The seller's history has no reply that may be shown."
    for pair in explanation.pairs:
        yield ""
        yield f"{pair.label:<4}{pair.weight:.3f}  {pair.text or '(the agent opened)'}  [{pair.dialogue}]"
        for answer in pair.answers:
            yield f"    {answer.label:<4}{answer.weight:.3f}  {answer.text}"
    yield ""
    for source, text in explanation.runs if explanation.pairs else ():
        yield f"{f'copied from {source}' if source else 'generated':<16}{text.strip()}"
    if explanation.rewording:
        yield f"{'reworded to':<16}{explanation.rewording}"
    yield ""


def _request_lines(request: Request) -> Iterator[str]:
    rows = {
        name: f"{value}  ({'from no turn' if source is None else f'turn {source + 1}'}, certainty {certainty:.2f})"
        for name, (value, certainty, source) in request.arguments.items()
    }
    rows |= dict.fromkeys(request.expected, "not given, and optional") | dict.fromkeys(request.missing, "missing")
    yield f"Request:  {request.name}"
    for name, row in rows.items():
        yield f"          {name:<{max(map(len, rows))}}  {row}"


def _json(account: Account) -> str:
    dialogue, decision, reply, explanation, ruled = account
    record = {
        "id": dialogue.id,
        "turn": len(dialogue.turns) + 1,
        "seller": dialogue.seller,
        "request": account.request and _request_json(account.request),
        "next": decision.to_json(dialogue.id)["next"],
        "call": decision.call and decision.call.name,
        "handoff": decision.handoff,
        "needs_approval": ruled == "approval",
        "reply": reply and reply.text,
        "generated": bool(reply and reply.generated),
        **asdict(explanation),
    }
    return json.dumps(record, ensure_ascii=False)


def _request_json(request: Request) -> dict[str, Any]:
    arguments = {
        name: {"value": value, "turn": None if source is None else source + 1, "certainty": round(certainty, 4)}
        for name, (value, certainty, source) in request.arguments.items()
    }
    return {"name": request.name, "arguments": arguments, "missing": request.missing, "expected": request.expected}


def _draw(accounts: list[Account], figure: Path) -> None:
    from rasa_precedent.importers.files import write_whole
    from rasa_precedent.models.chg.figure import Note, page, svg

    def notes(account: Account) -> list[Note]:
        """The figure is de-identified, so it names the request's arguments without their values."""
        request, found = account.request, []
        if request:
            known, missing = (", ".join(names) or "none" for names in (request.arguments, request.missing))
            found.append(Note("Request", f"{request.name}. Known arguments: {known}. Missing: {missing}."))
        return [*found, Note("Next step", account.next_step), *(Note(*note) for note in account.notes)]

    with write_whole(figure) as out:
        if figure.suffix.lower() == ".svg":
            out.write(svg(accounts[0].explanation, notes(accounts[0])))
        else:
            out.write(page([(account.heading, account.explanation, notes(account)) for account in accounts]))
    click.echo(f"Wrote {figure}.", err=True)
