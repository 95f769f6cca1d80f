"""Rasa's own DIETClassifier in its default pipeline, with an intent for each answer.

python -m benchmarks.peers.diet TRAIN DEV [--features] [--calls] [-o PREDICTIONS]
"""

import asyncio
import json
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

import click
import structlog
from ruamel.yaml import YAML

from benchmarks.harness.bench import Point, points, write
from benchmarks.harness.costs import Cost, measure
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.engine.matching import Json
from rasa_precedent.importers.jsonl import read_transcripts

FEATURIZERS = [
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer"},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
]
OURS = {"name": "rasa_precedent.SkipConnectionFeaturizer", "transcripts": "chats.jsonl"}
EPOCHS = 100
SHORT_WORDS = 6


def questions(dialogues: Sequence[Dialogue], role: str = "agent") -> list[Point]:
    """The steps of that role which answer a customer's message. DIET has nothing to say about any other."""
    asked = (point for point in points(dialogues) if point.so_far.turns and point.so_far.turns[-1].role == "customer")
    return [point for point in asked if point.gold["role"] == role]


def train(
    past: Sequence[Dialogue], folder: Path, *, role: str = "agent", features: bool = False, epochs: int = EPOCHS
) -> Cost:
    """Writes a stock project, and runs `rasa train nlu`. With `features`, Precedent's featurizer joins the others."""
    examples: dict[str, list[Json]] = {}
    for point in questions(past, role):
        *context, message = (turn.to_json() for turn in _spoken(point.so_far).turns)
        example = {"text": message["text"], **({"metadata": {"context": context}} if features and context else {})}
        examples.setdefault(_answer(point.gold), []).append(example)
    diet = {"name": "DIETClassifier", "epochs": epochs, "constrain_similarities": True, "random_seed": 0}
    pipeline = [*FEATURIZERS, *[OURS] * features, diet]
    nlu = [{"intent": f"answer_{number}", "examples": own} for number, own in enumerate(examples.values())]
    folder.mkdir(parents=True, exist_ok=True)
    YAML().dump(
        {"recipe": "default.v1", "assistant_id": "diet", "language": "en", "pipeline": pipeline}, folder / "config.yml"
    )
    YAML().dump({"version": "3.1", "nlu": nlu}, folder / "nlu.yml")
    (folder / "answers.json").write_text(json.dumps({"role": role, "answers": list(examples)}))
    write(past, folder / "chats.jsonl")
    return measure("rasa", "train", "nlu", "--nlu", "nlu.yml", cwd=folder)


def predict(folder: Path, asked: Sequence[Dialogue]) -> list[Json]:
    """For each dialogue, which ends with a question, a line as `precedent predict` prints it. It never hands over."""
    from rasa.core.agent import Agent
    from rasa.core.channels import UserMessage
    from rasa.shared.core.events import BotUttered, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    # Outside its own command, Rasa prints a line for each message.
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    agent, known = Agent.load(folder / "models"), json.loads((folder / "answers.json").read_text())
    lines = []
    for dialogue in asked:
        *context, message = _spoken(dialogue).turns
        events = [(UserUttered if turn.role == "customer" else BotUttered)(turn.text) for turn in context]
        tracker = DialogueStateTracker.from_events(dialogue.id, events)
        ranking = asyncio.run(agent.processor.parse_message(UserMessage(message.text), tracker))["intent_ranking"]
        answers = [known["answers"][int(intent["name"].removeprefix("answer_"))] for intent in ranking[:5]]
        step = {"text": answers[0]} if known["role"] == "agent" else {"name": answers[0], "args": {}}
        line = {"id": dialogue.id, "next": {"role": known["role"], **step}, "suggestions": answers}
        lines.append({**line, "confidence": ranking[0]["confidence"], "handoff": False})
    return lines


def _answer(step: Json) -> str:
    return step["text"] if step["role"] == "agent" else step["name"]


def _spoken(dialogue: Dialogue) -> Dialogue:
    """A bot without Precedent's policy has no calls in its tracker."""
    return replace(dialogue, turns=tuple(turn for turn in dialogue.turns if turn.role != "api"))


def _score(title: str, folder: Path, asked: Sequence[Point]) -> list[Json]:
    lines = predict(folder, [point.so_far for point in asked])
    known = set(json.loads((folder / "answers.json").read_text())["answers"])
    right = [
        _answer(line["next"]) == _answer(point.gold)
        for line, point in zip(lines, asked, strict=True)
        if _answer(point.gold) in known
    ]
    click.echo(f"{title}: {sum(right) / len(right):.1%} right, of the {len(right):,} whose answer it knows")
    return lines


@click.command()
@click.argument("past", type=click.Path(exists=True, path_type=Path))
@click.argument("test", type=click.Path(exists=True, path_type=Path))
@click.option("--features", is_flag=True, help="Add Precedent's featurizer to the pipeline.")
@click.option("--calls", is_flag=True, help="Tell which call follows a short message, in place of which reply.")
@click.option("--every", default=1, help="Train on only one in so many dialogues.")
@click.option("--epochs", default=EPOCHS)
@click.option("--output", "-o", type=click.File("w"), help="Write the predictions here.")
def main(past: Path, test: Path, features: bool, calls: bool, every: int, epochs: int, output: TextIO | None) -> None:
    role = "api" if calls else "agent"
    asked = questions(read_transcripts(test), role)
    if calls:
        asked = [point for point in asked if len(point.so_far.turns[-1].text.split()) <= SHORT_WORDS]
    with TemporaryDirectory() as scratch:
        cost = train(read_transcripts(past)[::every], Path(scratch), role=role, features=features, epochs=epochs)
        click.echo(f"Trained in {cost.seconds:.0f} CPU-seconds")
        lines = _score("As asked", Path(scratch), asked)
        if features and not calls:
            # Its examples had no context, and a live message often has.
            later = [
                point._replace(so_far=replace(point.so_far, turns=other.turns + point.so_far.turns))
                for point, other in zip(asked, reversed(read_transcripts(test)), strict=False)
            ]
            _score("After another question and its answer", Path(scratch), later)
    if output:
        output.writelines(json.dumps(line) + "\n" for line in lines)


if __name__ == "__main__":
    main()
