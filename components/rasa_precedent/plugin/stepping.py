"""Rasa's `/conversations/ID/predict` and `/execute`, which would drop what our prediction carries.

Rasa keeps only the action's name between the two. Predicting again would not do, since a step writes to the ledger and
opens handoffs. So the prediction waits in the tracker, where any worker finds it.
"""

from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import OutputChannel
from rasa.core.policies.policy import PolicyPrediction
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet, deserialise_events
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.serving import serving

_OURS = (names.REPLY, names.CONFIRM, names.TAKE, names.CALL, names.SEND)


async def predict(agent: Agent, sender_id: str) -> dict[str, Any] | None:
    """Asking again before the action has run gives the same prediction."""
    if not serving(agent):
        return await Agent.predict_next_for_sender_id(agent, sender_id)
    processor, domain = agent.processor, agent.domain
    if names.PREDICTION_SLOT not in (slot.name for slot in domain.slots):
        raise PrecedentError("This model is too old for /predict. Train it again, or post to a channel's webhook.")
    async with agent.lock_store.lock(sender_id):
        tracker = await processor.fetch_tracker_and_update_session(sender_id)
        prediction = _waiting(tracker, domain)
        if prediction is None:
            prediction = processor._predict_next_with_tracker(tracker)
            if names.RECORD in (prediction.action_metadata or {}):
                tracker.update(SlotSet(names.PREDICTION_SLOT, _to_json(prediction, domain)))
        await processor.save_tracker(tracker)
    scores = zip(domain.action_names_or_texts, prediction.probabilities, strict=True)
    return {
        "scores": [{"action": action, "score": score} for action, score in scores],
        "policy": prediction.policy_name,
        "confidence": prediction.max_confidence,
        "tracker": tracker.current_state(EventVerbosity.AFTER_RESTART),
    }


async def execute(
    agent: Agent, sender_id: str, action: str, output_channel: OutputChannel, policy: Any, confidence: Any
) -> DialogueStateTracker | None:
    """Rasa's route holds the conversation's lock."""
    if serving(agent):
        prediction = _waiting(await agent.processor.get_tracker(sender_id), agent.domain)
        if prediction and _action(prediction, agent.domain) == action:
            prediction.events.append(SlotSet(names.PREDICTION_SLOT, None))
            return await agent.processor.execute_action(sender_id, action, output_channel, agent.nlg, prediction)
        if action in _OURS:
            raise PrecedentError(f"{action} can run only once /predict has just chosen it. Post to /predict first.")
    return await Agent.execute_action(agent, sender_id, action, output_channel, policy, confidence)


def _action(prediction: PolicyPrediction, domain: Domain) -> str:
    return domain.action_names_or_texts[prediction.max_confidence_index]


def _to_json(prediction: PolicyPrediction, domain: Domain) -> dict[str, Any]:
    return {
        "action": _action(prediction, domain),
        "policy": prediction.policy_name,
        "confidence": prediction.max_confidence,
        "metadata": prediction.action_metadata,
        # Without their times, since they happen when the action runs.
        "events": [{**event.as_dict(), "timestamp": None} for event in prediction.events],
    }


def _waiting(tracker: DialogueStateTracker, domain: Domain) -> PolicyPrediction | None:
    """The prediction that is the conversation's latest event. Anything after it has made it stale."""
    last = tracker.events[-1] if tracker.events else None
    if not (isinstance(last, SlotSet) and last.key == names.PREDICTION_SLOT and last.value):
        return None
    kept = last.value
    prediction = PolicyPrediction.for_action_name(
        domain, kept["action"], kept["policy"], kept["confidence"], kept["metadata"]
    )
    prediction.events, prediction.hide_rule_turn = deserialise_events(kept["events"]), True
    return prediction
