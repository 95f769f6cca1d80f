"""Right and wrong answers on `faq`, where a third of the questions have none."""

from collections.abc import Iterator

import numpy as np

from benchmarks.harness.bench import Bench
from benchmarks.harness.tables import Table
from benchmarks.peers import diet, logistic
from rasa_precedent.engine.matching import Json
from rasa_precedent.text.sentence_vectors.encoder import ENGLISH, LARGE_ENGLISH

SYSTEMS = {
    "diet": "DIET",
    "logistic": "Logistic regression, MiniLM",
    "logistic-large": "Logistic regression, MPNet",
    "precedent": "**Precedent**",
}
WRONG = 0.15
BANDS = 5


def run(bench: Bench) -> Iterator[Table]:
    past, asked = diet.questions(bench.past("faq")), diet.questions(bench.test("faq"))

    def by_diet() -> list[Json]:
        diet.train(bench.past("faq"), bench.work / "diet")
        return diet.predict(bench.work / "diet", [point.so_far for point in asked])

    makers = {
        "diet": by_diet,
        "logistic": lambda: logistic.predict(ENGLISH, past, asked),
        "logistic-large": lambda: logistic.predict(LARGE_ENGLISH, past, asked),
        "precedent": lambda: bench.predict("faq", bench.model("faq"), asked)[0],
    }
    answers = {point.gold["text"] for point in past}
    known, rows, bands = np.array([point.gold["text"] in answers for point in asked]), [], []
    for system in bench.systems or SYSTEMS:
        lines = bench.kept(f"faq-{len(asked)}-{system}", makers[system])
        right = np.array([line["next"].get("text") == one.gold["text"] for line, one in zip(lines, asked, strict=True)])
        confidence = np.array([line["confidence"] for line in lines])
        row = {"System": SYSTEMS[system], "`best_right`": 100 * right[known].mean()}
        row["Right and sent at 15% wrong"] = 100 * _most_right(right, confidence) / known.sum()
        if system == "precedent":
            sent = np.array([line["next"]["role"] == "agent" and not line["handoff"] for line in lines])
            row |= {"`answered_right`": 100 * (right & sent)[known].mean(), "`sent_wrong`": 100 * (~right)[sent].mean()}
            bands = list(_bands(right, confidence))
        rows.append(row)
    note = (
        f"{len(past):,} past questions, and {len(asked):,} asked. The threshold for 15% wrong is picked on the test "
        "questions, for every system. Precedent's last two figures are with its default, which training chose."
    )
    yield Table("answers-faq", rows, note)
    if bands:
        yield Table("confidence-faq", bands)


def _most_right(right: np.ndarray, confidence: np.ndarray) -> int:
    counts = np.cumsum(right[np.argsort(-confidence, kind="stable")])
    return int(counts[counts >= (1 - WRONG) * np.arange(1, len(counts) + 1)].max(initial=0))


def _bands(right: np.ndarray, confidence: np.ndarray) -> Iterator[dict[str, object]]:
    bands = np.minimum(np.multiply(confidence, BANDS).astype(int), BANDS - 1)
    for band in np.unique(bands):
        own = bands == band
        figures = {"Stated": 100 * np.mean(confidence, where=own), "Right": 100 * right[own].mean()}
        yield {"From confidence": band / BANDS, "Questions": int(own.sum()), **figures}
