"""The one model behind all of Precedent's nodes in a Rasa graph: the featurizer, the selector and the policy."""

import gc
import hashlib
import inspect
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

from rasa.engine.caching import CACHE_SIZE_ENV
from rasa.engine.graph import ExecutionContext, GraphNode, GraphSchema
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage

from rasa_precedent.calls.hints import read_hints
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine import updates
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.project import joined_block, policy_settings
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.engine.training.caching import code_fingerprint, source_of
from rasa_precedent.engine.training.pipeline import train
from rasa_precedent.importers.jsonl import read_transcripts, transcript_files
from rasa_precedent.models.threads import keep_to_one_thread
from rasa_precedent.plugin import logs
from rasa_precedent.plugin.faults import shown_plainly
from rasa_precedent.plugin.training_cache import networks_folder
from rasa_precedent.store.database import Database, StoreError

_ROLES = ("featurizer", "selector", "policy")
"""The first that a graph has trains the model and holds it. The featurizer needs it before the others run."""
_WARMED = count()


class ModelNode:
    """What a graph component of Precedent's says about itself."""

    role: ClassVar[str]
    kind: ClassVar[str]
    """Its name in config.yml."""

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa's own key covers this class and its settings, and would give a stale model for new transcripts."""
        digest = hashlib.sha256(code_fingerprint().encode())
        try:
            graph = _graph_in_progress()
            settings, holder = _read(graph) if graph else (policy_settings(config, cls.kind), None)
            digest.update(f"{settings.json()} {holder and holder.name}".encode())
            digest.update(updates.fingerprint(Database(settings.store_url)).encode())
            digest.update(repr(read_hints()).encode())
            for component in filter(None, (settings.featurizer, settings.selector, settings.generator)):
                digest.update(source_of(component.build()).encode())
            for path in transcript_files(settings.transcripts):
                with path.open("rb") as file:
                    while block := file.read(1 << 20):
                        digest.update(block)
                digest.update(b"\0")
        except (PrecedentError, OSError):
            # Raised from here it would come with a traceback. Training meets the same fault and reports it.
            return os.urandom(16).hex()
        return digest.hexdigest()


class SharedModel:
    """Rasa cannot wire a pipeline component to a policy, but gives all nodes of a graph the same storage."""

    _by_storage: ClassVar["WeakKeyDictionary[ModelStorage, SharedModel]"] = WeakKeyDictionary()

    def __init__(self, graph: GraphSchema) -> None:
        self.settings, self._holder = _read(graph)
        self.database = Database(self.settings.store_url)
        self._serves = all(node.fn != "train" for node in graph.nodes.values())
        self._assistant: Assistant | None = None

    @classmethod
    def of(cls, storage: ModelStorage, context: ExecutionContext) -> "SharedModel":
        if storage not in cls._by_storage:
            with shown_plainly():
                cls._by_storage[storage] = cls(context.graph_schema)
        return cls._by_storage[storage]

    @property
    def assistant(self) -> Assistant:
        assert self._assistant
        return self._assistant

    @cached_property
    def following(self) -> Assistant:
        """With the store's history and reviews, from now on."""
        self.assistant.follow(self.database)
        return self.assistant

    def train(self, storage: ModelStorage, resource: Resource) -> Resource:
        """Continues from a model that has been loaded. Every node but the holder leaves its resource empty."""
        with shown_plainly(), storage.write_to(resource) as folder:
            if resource.name == self._holder.name:
                dialogues = read_transcripts(*self.settings.transcripts)
                dialogues = updates.training_set(dialogues, self.database, self.settings.default_seller)
                self._assistant = train(
                    dialogues, self.settings, cache=_cache(), previous=self._assistant, hints=read_hints()
                )
                self._assistant.save(folder)
        return resource

    def load(self, storage: ModelStorage) -> None:
        """Reads everything at once, since Rasa deletes the unpacked model afterwards."""
        if self._assistant is None:
            with shown_plainly(), storage.read_from(self._holder) as folder:
                self._assistant = Assistant.load(folder)
            if self._serves:
                keep_to_one_thread()
                logs.keep_private()

    def warm_up(self) -> None:
        """In a server, before its first message: any pause after that is every customer's."""
        with suppress(StoreError):  # The first message tries again.
            self.following.warm_up()
        # A full collection would walk TensorFlow's objects and the history's. A model that is replaced must be freed.
        if next(_WARMED):
            gc.unfreeze()
        else:
            gc.freeze()


def _read(graph: GraphSchema) -> tuple[PolicySettings, Resource]:
    """The settings of all our nodes together, and the resource that holds the model."""
    blocks: dict[str, Mapping[str, Any]] = {}
    resources: dict[str, Resource] = {}
    for name, node in graph.nodes.items():
        if issubclass(node.uses, ModelNode) and (node.fn == "train" or node.resource):
            resource = node.resource or Resource(name)
            if resources.setdefault(node.uses.role, resource).name != resource.name:
                raise PrecedentError(f"config.yml has Precedent's {node.uses.role} twice. Keep one of them.")
            blocks[node.uses.role] = {**node.config, "name": node.uses.kind}
    block = joined_block(blocks)
    return policy_settings(block, block["name"]), resources[min(resources, key=_ROLES.index)]


def _graph_in_progress() -> GraphSchema | None:
    """Rasa asks for a node's key with that node's settings alone, while the model depends on those of its siblings."""
    frame = inspect.currentframe()
    while frame and not isinstance(frame.f_locals.get("self"), GraphNode):
        frame = frame.f_back
    return frame.f_locals["self"]._execution_context.graph_schema if frame else None


def _cache() -> Path | None:
    """Networks are kept beside Rasa's own cache, which any edit to the domain or the settings would miss."""
    return None if float(os.environ.get(CACHE_SIZE_ENV, 1)) == 0 else networks_folder()
