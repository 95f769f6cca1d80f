"""The importer, which adds what Precedent needs to a bot's domain, rules and policies."""

import logging
import warnings
from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import RuleStep, StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.common import cached_method

from rasa_precedent.engine.project import is_our_policy, pipeline_blocks, policy_block, policy_settings
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.faults import shown_plainly
from rasa_precedent.plugin.slots import Expectation

logger = logging.getLogger(__name__)

# Sanic turns on the deprecation warnings that Python hides. Those of Rasa's pinned libraries no user can act on.
_PINNED = "tensorflow|keras|jax|matplotlib|pyparsing|pkg_resources|sklearn|scipy|rasa|sanic\\w*|google|absl"
warnings.filterwarnings("ignore", category=DeprecationWarning, module=rf"({_PINNED})(\.|$)|.*site-packages")

_EMPTY_TEXT = "rasa_precedent.plugin.empty_text.EmptyText"
_MOST_EXAMPLES = 200

# As in the config.yml that `rasa init` writes, where they apply only while `policies` is empty.
_STORY_POLICIES = (
    {"name": "MemoizationPolicy"},
    {"name": "TEDPolicy", "max_history": 5, "epochs": 100, "constrain_similarities": True},
)


class Importer(RasaFileImporter):
    """Reads a bot's files as Rasa does, and adds Precedent's slots, responses and actions."""

    def get_domain(self) -> Domain:
        return super().get_domain().merge(own_domain())

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        """With no story or rule, Rasa trains no policy. These rules also keep its validator from warning."""
        steps = [
            {"rule": f"Precedent: listen after {response}", "steps": [{"action": response}]}
            for response in (names.REPLY, names.CONFIRM, names.CHOOSE, names.TAKE, names.MISMATCH)
        ]
        rules = YAMLStoryReader(self.get_domain(), "Precedent").read_from_parsed_yaml(
            {"version": "3.1", "rules": steps}
        )
        return StoryGraph([*super().get_stories(exclusion_percentage).story_steps, *rules])

    @cached_method
    def get_config(self) -> dict[str, Any]:
        config = super().get_config()
        if not config:
            return config
        # `--verbose` and `--quiet` set the level of Rasa's own logger only.
        logging.getLogger("rasa_precedent").setLevel(logging.getLogger("rasa").getEffectiveLevel())
        with shown_plainly():
            ours = policy_block(config)
            policy_settings(ours, ours["name"])
        if any(map(is_our_policy, config.get("policies") or ())):
            # The policy gets the pipeline's settings too, for `rasa train core` leaves the pipeline out.
            ours = {**self._intent_examples(), **ours}
            policies = [ours if is_our_policy(policy) else policy for policy in config["policies"]]
            config["policies"] = [*policies, *self._missing_policies(policies)]
        # Rasa fills in its default pipeline where there is none, and that needs examples to learn from.
        if config.get("pipeline") is not None or not self._nlu_files:
            config["pipeline"] = [{"name": _EMPTY_TEXT}, *(config.get("pipeline") or [])]
        return config

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        """With no example, Rasa leaves the pipeline out, and `rasa test` ends by saying that it found no model."""
        config = self.get_config()
        if self._nlu_files or not (config.get("pipeline") == [{"name": _EMPTY_TEXT}] or pipeline_blocks(config)):
            return super().get_nlu_data(language)
        return TrainingData([Message.build(text, DEFAULT_NLU_FALLBACK_INTENT_NAME) for text in ("any", "message")])

    def _intent_examples(self) -> dict[str, Any]:
        """They travel as a setting, since Rasa has no NLU data for a policy under `rasa train core`."""
        examples: dict[str, list[str]] = {}
        for example in super().get_nlu_data().intent_examples if self._nlu_files else ():
            examples.setdefault(example.get("intent"), []).append(example.get("text"))
        spread = {intent: texts[:: len(texts) // _MOST_EXAMPLES + 1] for intent, texts in examples.items()}
        return {"intent_examples": spread} if spread else {}

    def _missing_policies(self, policies: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Writing our policy under an empty `policies` turns Rasa's defaults off, and the bot's stories with them."""
        rules = [policy for policy in policies if policy["name"].endswith("RulePolicy")]
        missing: list[dict[str, Any]] = []
        if not rules:
            missing.append({"name": "RulePolicy", "enable_fallback_prediction": len(policies) == 1})
        if len(policies) == len(rules) + 1 and self._has_stories():
            missing += [dict(policy) for policy in _STORY_POLICIES]
        if missing:
            added = ", ".join(policy["name"] for policy in missing)
            logger.info("config.yml lists no policy for this bot's own rules or stories, so it gets: %s.", added)
        return missing

    def _has_stories(self) -> bool:
        return any(not isinstance(step, RuleStep) for step in super().get_stories().story_steps)


def own_domain() -> Domain:
    """No slot has a mapping that a message can fill, so `/intent{"precedent_ticket": ...}` sets nothing."""
    unfilled = {"mappings": [{"type": "custom"}]}
    shown = (names.TEXT_SLOT, *(slot for button in names.BUTTON_SLOTS for slot in button))
    hidden = (names.TICKET_SLOT, names.RECEIPT_SLOT, names.IDENTITY_SLOT, names.PREDICTION_SLOT)
    text = f"{{{names.TEXT_SLOT}}}"
    buttons = [{"title": f"{{{title}}}", "payload": f"{{{payload}}}"} for title, payload in names.BUTTON_SLOTS]
    slots = {
        **{slot: {"type": "any", "initial_value": "", **unfilled} for slot in shown},
        **{slot: {"type": "any", **unfilled} for slot in hidden},
        **{
            slot: {"type": Expectation.type_name, **unfilled}
            for slot in (names.STORY_CONTEXT, names.STORY_REPLY, names.STORY_CALL)
        },
    }
    # A reply travels in a slot, never as a template: braces in mined text would raise, or print every slot.
    responses = {
        names.REPLY: [{"text": text}],
        names.CONFIRM: [{"text": text, "buttons": buttons[:2]}],
        names.CHOOSE: [{"text": text, "buttons": buttons}],
        names.TAKE: [{"text": ""}],
        names.MISMATCH: [{"text": ""}],
    }
    return Domain.from_dict({"slots": slots, "responses": responses, "actions": [names.CALL, names.SEND]})
