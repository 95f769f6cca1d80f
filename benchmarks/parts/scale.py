"""Training on the papers' number of dialogues, made of perturbed copies."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random

from benchmarks.harness.bench import Bench, write
from benchmarks.harness.tables import Table
from rasa_precedent.core.dialogue import Dialogue, Turn

SIZES = (1500, 15_000, 160_000)
_ID = re.compile(r"\d{3,}")
_WORD = re.compile(r"(?<!\S)[a-z]{3,}(?!\S)")


def perturbed(dialogue: Dialogue, draw: Random) -> Dialogue:
    """With other ids, the same throughout, and in each message one word dropped or mistyped."""
    digits = str.maketrans("123456789", "".join(draw.sample("123456789", 9)))
    renumber = partial(_ID.sub, lambda number: number[0].translate(digits))

    def within(value: object) -> object:
        if isinstance(value, dict):
            return {key: within(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(within, value))
        if isinstance(value, int) and not isinstance(value, bool):
            return json.loads(renumber(str(value)))
        return renumber(value) if isinstance(value, str) else value

    def changed(turn: Turn) -> Turn:
        text = renumber(turn.text)
        if len(found := list(_WORD.finditer(text))) > 1:
            word = draw.choice(found)
            at = draw.randrange(*word.span())
            text = draw.choice([text[: word.start()] + text[word.end() + 1 :], text[:at] + text[at + 1 :]])
        return replace(turn, text=text, args=within(turn.args), result=within(turn.result))

    return replace(dialogue, turns=tuple(map(changed, dialogue.turns)))


def enlarged(dialogues: Sequence[Dialogue], size: int) -> Iterator[Dialogue]:
    draw = Random(0)
    yield from dialogues[:size]
    for number, dialogue in enumerate(islice(cycle(dialogues), max(size - len(dialogues), 0))):
        yield replace(perturbed(dialogue, draw), id=f"{dialogue.id}-copy{number}")


def run(bench: Bench) -> Iterator[Table]:
    corpus, rows = next(iter(bench.corpora), "abcd"), []
    past = bench.past(corpus)
    for size in bench.sizes or SIZES:
        transcripts = write(enlarged(past, size), bench.work / "scale.jsonl")
        bot, cost = bench.bot(f"scale-{corpus}-{size}", transcripts, lean=True)
        rows.append(
            {
                "Dialogues": size,
                "Turns": sum(len(dialogue.turns) for dialogue in islice(cycle(past), size)),
                "`rasa train`, CPU-s": cost.seconds,
                "Peak MB": cost.megabytes,
                "Model, MB": sum(model.stat().st_size for model in bot.glob("models/*")) / 2**20,
            }
        )
    note = f"`{corpus}`, with perturbed copies beyond its own {len(past):,} dialogues."
    yield Table("scale", rows, f"{note} All three components, {bench.lean_note}")
