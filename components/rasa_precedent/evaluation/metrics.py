"""The two papers' metrics, on plain pairs of what came next and what was predicted.

A gold step is a turn as the transcripts have it, or `{"role": "listen"}`. A prediction is a line of
`precedent predict`, whose id is `DIALOGUE#POSITION`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from types import SimpleNamespace

from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics import BLEU

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.engine.matching import Json, same_step
from rasa_precedent.text.tokens import UNSPACED, words

Pair = tuple[Json, Json]

LISTEN: Json = {"role": "listen"}
USABLE = 0.7
"""The ROUGE-L from which a reply counts as the one that was sent."""

_ROUGES = {"rouge_1": "rouge1", "rouge_2": "rouge2", "rouge_l": "rougeL"}
# The library's own tokenizer drops every letter outside ASCII.
_SCORER = RougeScorer(list(_ROUGES.values()), tokenizer=SimpleNamespace(tokenize=words))


def steps(dialogue: Dialogue) -> Iterator[tuple[int, Json]]:
    """Each position at which the seller's side had to decide, and what it did."""
    for position, (before, turn) in enumerate(zip(dialogue.turns, dialogue.turns[1:], strict=False), 1):
        if turn.role != "customer":
            yield position, turn.to_json()
        elif before.role != "customer":
            yield position, LISTEN


@lru_cache(maxsize=200_000)
def rouge(sent: str, written: str) -> dict[str, float]:
    scores = _SCORER.score(sent, written)
    return {name: round(scores[key].fmeasure, 12) for name, key in _ROUGES.items()}


def score(pairs: Sequence[Pair]) -> dict[str, float]:
    """Percentages. One that has nothing to go on, such as `eqm` without calls, is left out."""
    marks: dict[str, list[float]] = defaultdict(list)
    flawless: dict[str, bool] = {}
    sent, written = [], []
    for gold, prediction in pairs:
        step = prediction["next"]
        marks["turn_taking"].append((step["role"] == "listen") == (gold["role"] == "listen"))
        if step["role"] == "api":
            marks["api_precision"].append(gold["role"] == "api")
        if gold["role"] == "listen":
            continue
        exact, dialogue = same_step(gold, step), prediction["id"].rsplit("#", 1)[0]
        flawless[dialogue] = flawless.get(dialogue, True) and exact
        marks["step_accuracy"].append(exact)
        marks["api_accuracy"].append((step["role"] == "api") == (gold["role"] == "api"))
        if gold["role"] == "api":
            marks["api_recall"].append(step["role"] == "api")
            marks["api_name"].append(step.get("name") == gold["name"])
            marks["eqm"].append(exact)
            continue
        five = prediction.get("suggestions", [])[:5]
        sent.append(gold["text"])
        written.append(step["text"] if step["role"] == "agent" else next(iter(five), ""))
        for name, value in rouge(sent[-1], written[-1]).items():
            marks[name].append(value)
        marks["usable_at_5"].append(any(rouge(sent[-1], text)["rouge_l"] >= USABLE for text in five))
    marks["dialogue_accuracy"] = list(flawless.values())
    if not (marks["eqm"] or marks["api_precision"]):
        marks.pop("api_accuracy", None)
    scores = {name: 100 * fmean(values) for name, values in marks.items() if values}
    if sent:
        scores |= {
            "bleu": _bleu(sent, written),
            "distinct_1": _distinct(written, 1),
            "distinct_2": _distinct(written, 2),
        }
    return {name: round(value, 2) for name, value in sorted(scores.items())}


def _bleu(sent: list[str], written: list[str]) -> float:
    unspaced = 2 * sum(bool(UNSPACED.search(text)) for text in sent) > len(sent)
    return BLEU(lowercase=True, force=True, tokenize="zh" if unspaced else "13a").corpus_score(written, [sent]).score


def _distinct(texts: list[str], size: int) -> float:
    """The share of word n-grams that differ: low where the bot says the same to everyone."""
    grams = [tuple(text[at : at + size]) for text in map(words, texts) for at in range(len(text) - size + 1)]
    return 100 * len(set(grams)) / max(len(grams), 1)
