"""The figures of an evaluation, and the gate that CI puts on them."""

from collections.abc import Mapping

MEANINGS = {
    "resolved": "Conversations in which the bot did what the agent did, with no person",
    "wrong_deed": "Conversations with a deed that the agent did not make, by name or by arguments",
    "handed_over": "Conversations that went to a person, for a handoff or an approval",
    "stalled": "Conversations in which the customer ran out of things to say",
    "automated": "Replies and calls that the bot takes itself, with no handoff or approval",
    "wrong": "Of those, the ones that differ from what the agent did",
    "dialogues_automated": "Dialogues in which no step needs a person",
    "eqm": "Exact query match: calls predicted with the right name and all the right arguments",
    "api_name": "Calls predicted with the right name",
    "api_precision": "Predicted calls at steps where the agent made one",
    "api_recall": "Calls at which one was predicted",
    "api_accuracy": "Steps with the right choice between calling and not",
    "bleu": "BLEU of the reply against the one that was sent",
    "rouge_1": "ROUGE-1: shared words",
    "rouge_2": "ROUGE-2: shared pairs of words",
    "rouge_l": "ROUGE-L: words shared in order",
    "distinct_1": "Different words, among all that the bot wrote",
    "distinct_2": "Different pairs of words",
    "usable_at_5": "Replies for which one of five suggestions reaches ROUGE-L 0.7",
    "step_accuracy": "Replies and calls that match exactly",
    "dialogue_accuracy": "Dialogues in which all of them do",
    "turn_taking": "Steps with the right choice between waiting and acting",
}


def breaches(metrics: Mapping[str, float], least: Mapping[str, float], most: Mapping[str, float]) -> list[str]:
    """A figure that could not be measured does not pass."""
    found = [f"{name} could not be measured on these dialogues" for name in {**least, **most} if name not in metrics]
    found += [f"{n} is {metrics[n]:g}, below {bound:g}" for n, bound in least.items() if metrics.get(n, bound) < bound]
    found += [f"{n} is {metrics[n]:g}, above {bound:g}" for n, bound in most.items() if metrics.get(n, bound) > bound]
    return found
