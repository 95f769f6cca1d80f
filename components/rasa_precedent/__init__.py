"""Precedent turns a shop's past support chats into a working Rasa bot."""

from importlib import import_module
from typing import Any

# Resolved on first use: the policies load TensorFlow and the networks load torch.
_HOMES = {
    "Assistant": "assistant",
    "CHGGenerator": "generation.generator",
    "CHGPolicy": "plugin.policies",
    "Call": "decision",
    "Decision": "decision",
    "Dialogue": "transcripts.dialogue",
    "HybridPolicy": "plugin.policies",
    "Importer": "plugin.importer",
    "NearestNeighbourSelector": "selection.selector",
    "PolicySettings": "settings",
    "PrecedentError": "errors",
    "RedisLockStore": "plugin.lock_store",
    "SQLTrackerStore": "plugin.tracker_store",
    "ShopChannel": "plugin.channel",
    "SkipConnectionFeaturizer": "belief.featurizer",
    "Turn": "transcripts.dialogue",
    "read_transcripts": "transcripts.jsonl",
    "train": "training.pipeline",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
