"""What a long dialogue and a generated reply cost."""

import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.harness.bench import Bench, points
from benchmarks.harness.costs import ROOT
from benchmarks.harness.probe import probe
from benchmarks.harness.tables import Table
from rasa_precedent import Assistant, Dialogue, read_transcripts
from rasa_precedent.engine.project import read_settings

CHATS, REPLIES = 3, 400
WINDOWS = {5: slice(1, 10), 200: slice(195, 204)}
"""The messages around each."""


def _spread(times: Sequence[float]) -> dict[str, object]:
    median, high = np.percentile(times, [50, 95]).tolist()
    return {"Count": len(times), "Median CPU-ms": median, "p95 CPU-ms": high}


def long_dialogues(model: Path, past: Sequence[Dialogue]) -> list[dict[str, object]]:
    """Customers who ask one question after another, each drawn from the transcripts."""
    asked = {d.turns[0].text for d in past if d.turns[0].role == "customer" and all(t.role != "api" for t in d.turns)}
    draw = Random(0)
    # No timed question is asked twice, so that no cache favours the later ones.
    questions = draw.sample(sorted(asked), len(asked))
    chats = [draw.choices(questions[:20], k=204) for _ in range(CHATS)]
    for chat, window in product(chats, WINDOWS.values()):
        chat[window] = [questions.pop() for _ in chat[window]]
    measured = probe(model, chats)["chats"]
    return [
        {"What": f"The policy's part of message {turn} in Rasa, demo"}
        | _spread([sum(message["policy"]) for chat in measured for message in chat[window] if message["replies"]])
        for turn, window in WINDOWS.items()
    ]


def replies(name: str, model: Path, dialogues: Sequence[Dialogue], generated: bool) -> dict[str, object]:
    assistant = Assistant.load(model)
    assistant.settings = assistant.settings.copy(update={"always_generate": generated})
    times: list[float] = []
    for so_far, gold in points(dialogues):
        began = time.process_time()
        decision = assistant.decide(so_far, suggest=False)
        if gold["role"] == "agent" and decision.reply and decision.reply.generated == generated:
            times.append(1000 * (time.process_time() - began))
        if len(times) == REPLIES:
            break
    return {"What": f"A {'generated' if generated else 'retrieved'} reply, {name}", **_spread(times)}


def run(bench: Bench) -> Iterator[Table]:
    model = bench.model("demo")
    seller = read_settings(ROOT).default_seller
    past = [dialogue for dialogue in read_transcripts(ROOT / "data/transcripts") if dialogue.seller == seller]
    rows = bench.kept("long-dialogues", lambda: long_dialogues(model, past))
    shops = {corpus: bench.test(corpus) for corpus in bench.corpora or ("sgd", "airlines")}
    rows += bench.kept(
        "replies",
        lambda: [
            replies(f"`{name}`", bench.model(name, "chg"), dialogues, generated)
            for name, dialogues in shops.items()
            for generated in (False, True)
        ],
    )
    yield Table("latency", rows)
