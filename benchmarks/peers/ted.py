"""Rasa's own end-to-end TEDPolicy, as a stock project."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from benchmarks.harness.costs import Cost, measure
from benchmarks.peers.replay import wording
from rasa_precedent.core.dialogue import Dialogue

EPOCHS = 20
CAP = Cost(seconds=3600, megabytes=8000)
PIPELINE = [
    {"name": "WhitespaceTokenizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
]
RASA = """
from copy import deepcopy
from rasa.__main__ import main
from rasa.shared.core.domain import Domain

fingerprint = Domain.fingerprint
Domain.fingerprint = lambda domain: fingerprint(deepcopy(domain))
main()
"""
"""`rasa`, less one fault: its fingerprint writes `bot:` texts into the domain, which then has "Duplicate actions"."""


class Training(NamedTuple):
    cost: Cost
    epoch_ends: list[float]
    """The CPU time spent when each epoch had ended."""


def train(dialogues: Sequence[Dialogue], folder: Path, epochs: int) -> Training:
    """Both sides' turns are end-to-end texts, so TED reads the words of the replies and calls that it picks among."""
    stories = [
        {"story": d.id, "steps": [{"user" if turn.role == "customer" else "bot": wording(turn)} for turn in d.turns]}
        for d in dialogues
    ]
    policy = {"name": "TEDPolicy", "max_history": 20, "epochs": epochs, "random_seed": 0}
    config = {"recipe": "default.v1", "assistant_id": "ted", "language": "en"}
    files = {
        "config.yml": {**config, "pipeline": PIPELINE, "policies": [policy]},
        "domain.yml": {"version": "3.1", "intents": ["session_start"]},
        "credentials.yml": {"rest": None},
        # With no intent at all, the word counter fails on the names of the default ones.
        "data/nlu.yml": {"version": "3.1", "nlu": [{"intent": "session_start", "examples": "- start again\n"}]},
        "data/stories.yml": {"version": "3.1", "stories": stories},
    }
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        YAML().dump(content, folder / name)

    ends: dict[str, float] = {}

    def watch(log: str, seconds: float) -> None:
        for epoch in re.findall(r"Epochs:[^\r\n]*?\| ([1-9]\d*)/", log):
            ends.setdefault(epoch, seconds)

    cost = measure("python", "-c", RASA, "train", "--augmentation", 0, "--force", cwd=folder, cap=CAP, watch=watch)
    return Training(cost, list(ends.values()))
