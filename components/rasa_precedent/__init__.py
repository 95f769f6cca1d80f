"""Precedent turns a shop's past support chats into a working Rasa bot."""

import sys
from importlib import import_module
from typing import Any

# Resolved on first use: the policies load TensorFlow and the networks load torch.
_HOMES = {
    "Assistant": "engine.assistant",
    "CHGGenerator": "models.chg.generator",
    "CHGPolicy": "plugin.policies",
    "Call": "core.decision",
    "Decision": "core.decision",
    "Dialogue": "core.dialogue",
    "HybridPolicy": "plugin.policies",
    "Importer": "plugin.importer",
    "NearestNeighbourSelector": "models.selector.selector",
    "PolicySettings": "engine.settings",
    "PrecedentError": "core.errors",
    "RedisLockStore": "plugin.lock_store",
    "SQLTrackerStore": "plugin.tracker_store",
    "ShopChannel": "plugin.channel",
    "SkipConnectionFeaturizer": "models.belief.featurizer",
    "Turn": "core.dialogue",
    "read_transcripts": "importers.jsonl",
    "train": "engine.training.pipeline",
}
_IN_PIPELINES = ("SkipConnectionFeaturizer", "NearestNeighbourSelector")


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name in _IN_PIPELINES and "rasa.engine.recipes.default_recipe" in sys.modules:
        # Rasa may be asking for an entry of `pipeline`, and will next look for a graph component of that name.
        import_module(f"{__name__}.plugin.pipeline_components")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
