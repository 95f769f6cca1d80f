"""`SkipConnectionFeaturizer` and `NearestNeighbourSelector` under `pipeline:`."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.constants import DENSE_FEATURIZABLE_ATTRIBUTES, TOKENS_NAMES
from rasa.nlu.featurizers.dense_featurizer.dense_featurizer import DenseFeaturizer
from rasa.nlu.tokenizers.tokenizer import Tokenizer
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import METADATA, METADATA_EXAMPLE, RESPONSE_SELECTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.wording import Wording
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.importers.jsonl import parse_dialogue
from rasa_precedent.lang import language_of
from rasa_precedent.models.threads import one_thread
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.faults import shown_plainly
from rasa_precedent.plugin.identity import Identity, pinned_seller
from rasa_precedent.plugin.serving import ungarbled
from rasa_precedent.plugin.shared_model import ModelNode, SharedModel
from rasa_precedent.plugin.tracker_reading import TrackerReadings
from rasa_precedent.store.modes import Modes
from rasa_precedent.store.reviews import reply_id

_WORDS_KEPT = 8192
_Types = DefaultV1Recipe.ComponentType


def _register(kind: DefaultV1Recipe.ComponentType) -> Callable[[type], type]:
    """Rasa looks a component up by the bare name of the class that config.yml leads to, which is the engine's."""

    def register(component: Any) -> type:
        DefaultV1Recipe.register(kind, is_trainable=True)(component)
        registered = DefaultV1Recipe._registered_components
        registered[component.kind] = registered[component.__name__]
        return component

    return register


class _PipelineNode(ModelNode, GraphComponent):
    def __init__(self, _: dict[str, Any], storage: ModelStorage, resource: Resource, context: ExecutionContext) -> None:
        self._model = SharedModel.of(storage, context)
        self._storage, self._resource = storage, resource
        self._readings = TrackerReadings()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> GraphComponent:
        component = cls(config, model_storage, resource, execution_context)
        component._model.load(model_storage)
        return component

    def train(self, training_data: TrainingData) -> Resource:
        """It learns from the transcripts, and not from the bot's examples."""
        return self._model.train(self._storage, self._resource)

    def _dialogue(self, message: Message, tracker: DialogueStateTracker | None) -> Dialogue:
        """The session so far, if it is the same customer's, and then the message."""
        identity = Identity()
        earlier: tuple[Turn, ...] = ()
        if tracker is not None:
            reading = self._readings.of(tracker)
            trusted = self._model.settings.trust_metadata
            if now := reading.identity.after(message.get(METADATA), trust_metadata=trusted):
                # Only the policy records who is writing.
                same = reading.identity == Identity() or now.continues(reading.identity)
                identity, earlier = now, reading.transcript if same else ()
        turns = (*earlier, Turn("customer", message.get(TEXT) or ""))
        seller = identity.seller or pinned_seller() or self._model.assistant.default_seller
        dialogue = Dialogue("live", turns, seller, identity.product)
        try:
            self._model.settings.limits.check(dialogue)
        except TooLarge:
            return replace(dialogue, turns=turns[-1:])
        return dialogue


@_register(_Types.MESSAGE_FEATURIZER)
class SkipConnectionComponent(_PipelineNode, DenseFeaturizer):
    """A vector for each token, and for the whole text its sentence vector and the belief state after it."""

    role, kind = "featurizer", "SkipConnectionFeaturizer"

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource, context: ExecutionContext):
        _PipelineNode.__init__(self, config, storage, resource, context)
        DenseFeaturizer.__init__(self, context.node_name, config)
        self._word = lru_cache(_WORDS_KEPT)(lambda word: self._model.assistant.sentences.encode([word])[0])

    @classmethod
    def required_components(cls) -> list[type]:
        return [Tokenizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return DenseFeaturizer.get_default_config()

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        """`SharedModel` has checked it."""

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        with shown_plainly(), one_thread():
            for example in training_data.training_examples:
                dialogue = self._dialogue(example, None)
                self._featurize(example, replace(dialogue, turns=(*_context(example), *dialogue.turns)))
        return training_data

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        for message in messages:
            self._featurize(message, self._dialogue(message, tracker))
        return messages

    def _featurize(self, message: Message, dialogue: Dialogue) -> None:
        most = self._model.settings.limits.message_characters
        for attribute in DENSE_FEATURIZABLE_ATTRIBUTES:
            if tokens := message.get(TOKENS_NAMES[attribute]):
                said = Turn("customer" if attribute == TEXT else "agent", message.get(attribute)[:most])
                earlier = dialogue.turns[:-1] if attribute == TEXT else ()
                belief = self._model.assistant.deliberate(replace(dialogue, turns=(*earlier, said))).belief
                words = np.array([self._word(token.text[:most].lower()) for token in tokens])
                whole = np.concatenate([_scaled(belief.sentence), _scaled(belief.vector)])
                self.add_features_to_message(_scaled(words), whole[np.newaxis], attribute, message)


@_register(_Types.INTENT_CLASSIFIER)
class NearestNeighbourComponent(_PipelineNode):
    """Writes its reply under `response_selector`, as Rasa's ResponseSelector does. It makes no call."""

    role, kind = "selector", "NearestNeighbourSelector"

    @cached_property
    def _modes(self) -> Modes:
        return Modes(self._model.database, self._model.settings.seller_mode)

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        for message in messages:
            dialogue = self._dialogue(message, tracker)
            selection = self._select(dialogue)
            selections = {"all_retrieval_intents": [], **message.get(RESPONSE_SELECTOR, {}), names.SELECTOR: selection}
            if not selections.get("default", {}).get("response", {}).get("responses"):
                selections["default"] = selection
            message.set(RESPONSE_SELECTOR, selections, add_to_output=True)
            if tracker is not None and names.ANSWER_SLOT in tracker.slots:
                # Rasa's own way to send a selection works only for the responses that the domain lists.
                texts = [response[TEXT] for response in selection["response"]["responses"]]
                tracker.update(SlotSet(names.ANSWER_SLOT, ungarbled(texts[0] if texts else self._apology(dialogue))))
        return messages

    def _select(self, dialogue: Dialogue) -> dict[str, Any]:
        assistant = self._model.following
        try:
            decision = assistant.decide(dialogue, must_act=True, without=tuple(assistant.signatures))
        except TooLarge:
            return _selection(None, 0.0, (), "too_long")
        reply, mode = decision.reply, self._modes.get(dialogue.seller or "")
        # With no agent to turn to, a question that is asked again is best answered again.
        doubt = None if decision.handoff == "repeating" else decision.handoff
        handoff = doubt or (_held(reply, mode) if reply else "no_reply")
        if reply and not handoff:
            # The answers to a message's other questions. To Rasa several responses would be alternatives.
            asides = [aside.text for aside in decision.asides if not _held(aside, mode)]
            reply = replace(reply, text="\n\n".join([*asides, reply.text]))
        return _selection(None if handoff else reply, decision.confidence, decision.suggestions, handoff)

    def _apology(self, dialogue: Dialogue) -> str:
        settings, seller = self._model.settings, dialogue.seller or ""
        language = settings.seller(seller).language or language_of(dialogue.turns[-1].text) or "en"
        return Wording(settings, seller, language).sentence("cannot_answer")


def _context(example: Message) -> tuple[Turn, ...]:
    """The turns that came before a training example, from its metadata."""
    own = example.get(METADATA, {}).get(METADATA_EXAMPLE)
    turns = own.get("context") if isinstance(own, dict) else None
    where = f'The context of the example "{example.get(TEXT)}"'
    return parse_dialogue({"id": "context", "turns": turns}, where).turns if turns else ()


def _scaled(vectors: np.ndarray) -> np.ndarray:
    """From length 1 to numbers of about 1, for which Rasa's layers are initialised."""
    return (vectors * np.sqrt(vectors.shape[-1])).astype(np.float32)


def _held(reply: Reply, mode: str) -> str | None:
    """Why a rule may not send it. Without the policy, nothing would keep a promise."""
    if mode == "suggest":
        return "suggestions_only"
    if mode == "approved" and not (reply.approved or reply.built_in):
        return "not_approved"
    return "needs_agent" if reply.hold or reply.promise else None


def _selection(
    reply: Reply | None, confidence: float, ranking: tuple[Reply, ...], handoff: str | None
) -> dict[str, Any]:
    return {
        "response": {
            "responses": [{TEXT: reply.text}] if reply else [],
            "confidence": float(confidence) if reply else 0.0,
            "intent_response_key": reply and _key(reply),
            "utter_action": names.ANSWER,
        },
        "ranking": [
            {"intent_response_key": _key(one), "confidence": float(one.confidence), TEXT: one.text} for one in ranking
        ],
        "handoff": handoff,
    }


def _key(reply: Reply) -> str:
    return f"{names.SELECTOR}/{reply_id(reply.template)}"
