"""HybridPolicy and CHGPolicy: one node of Rasa's graph that holds all three components."""

from functools import cached_property
from typing import Any

from rasa.core.featurizers.tracker_featurizers import MaxHistoryTrackerFeaturizer
from rasa.core.policies.policy import Policy, PolicyPrediction, SupportedData, confidence_scores_for
from rasa.core.policies.rule_policy import RulePolicy
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.settings import PRIORITY
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.connectors import reception
from rasa_precedent.plugin.faults import shown_plainly
from rasa_precedent.plugin.serving import Serving
from rasa_precedent.plugin.shared_model import ModelNode, SharedModel

_register = DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)


@_register
class HybridPolicy(ModelNode, Policy):
    """The network's call where it predicts one, and otherwise the best reply (the hybrid paper's Model 11)."""

    role, kind = "policy", "HybridPolicy"

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        # Given no featurizer, Rasa would take our `featurizer` block for one of its own.
        super().__init__(config, model_storage, resource, execution_context, MaxHistoryTrackerFeaturizer())
        self._model = SharedModel.of(model_storage, execution_context)
        self.settings = self._model.settings
        self._fallback_confidence = _fallback_confidence(execution_context)

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        """Nested defaults would turn Rasa's cache off, so all others are in `PolicySettings`."""
        return {"priority": PRIORITY}

    @staticmethod
    def supported_data() -> SupportedData:
        return SupportedData.ML_DATA

    def train(self, domain: Domain, **kwargs: Any) -> Resource:
        """Takes no stories, so that an edit to one does not run this node again."""
        with shown_plainly():
            self._check(domain)
        return self._model.train(self._model_storage, self._resource)

    def _check(self, domain: Domain) -> None:
        # To Rasa a mistyped importer is only a warning.
        if names.CALL not in domain.action_names_or_texts:
            raise PrecedentError(
                "config.yml: the importer is missing. Add `- name: rasa_precedent.Importer` under `importers:`."
            )
        if unknown := [intent for intent in self.settings.intents if intent not in domain.intents]:
            raise PrecedentError(
                f'config.yml: {self.kind}, intents: the domain has no intent "{unknown[0]}". '
                "Add it there, or remove it here."
            )

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> Policy:
        policy = cls(config, model_storage, resource, execution_context)
        policy._model.load(model_storage)
        if not policy.finetune_mode and reception.attend():
            policy._model.warm_up()
        return policy

    @cached_property
    def live(self) -> Serving:
        return Serving(self._model.following, self._model.database, self._fallback_confidence)

    @cached_property
    def under_test(self) -> Serving:
        return Serving(self._model.assistant, None, self._fallback_confidence)

    def predict_action_probabilities(
        self, tracker: DialogueStateTracker, domain: Domain, **kwargs: Any
    ) -> PolicyPrediction:
        # Only the tracker of a story names a source file.
        step = (self.under_test if tracker.sender_source else self.live).step(tracker)
        # Never marked as end-to-end: such a prediction would beat the host's rules, its forms and /restart.
        return PolicyPrediction(
            confidence_scores_for(step.action, step.confidence, domain)
            if step.action
            else self._default_predictions(domain),
            type(self).__name__,
            self.priority,
            events=list(step.events),
            optional_events=[
                SlotSet(slot, value) for slot, value in step.slots.items() if value or tracker.get_slot(slot)
            ],
            # The host's TED and memoized stories go on as if our turns had not happened.
            hide_rule_turn=True,
            action_metadata={names.RECORD: step.record} if step.record else None,
        )


@_register
class CHGPolicy(HybridPolicy):
    """HybridPolicy in which the generator writes every reply."""

    kind = "CHGPolicy"


def _fallback_confidence(context: ExecutionContext) -> float:
    """The confidence with which the host predicts its core fallback, or next to none where it has none."""
    rules = [node.config for node in context.graph_schema.nodes.values() if issubclass(node.uses, RulePolicy)]
    config = {**RulePolicy.get_default_config(), **(rules[0] if rules else {})}
    return max(config["core_fallback_threshold"] if rules and config["enable_fallback_prediction"] else 0, 1e-9)
