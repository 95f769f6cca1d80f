"""Model-written records of the scripted shop, and its assistant with all that a replay needs."""

from dataclasses import replace
from types import SimpleNamespace

from rasa_precedent import Dialogue, PolicySettings, Turn
from rasa_precedent.evaluation.replay.playing import Replay
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from tests.support.scripted import ADA, CALLS, ScriptedAssistant


class ReplayedAssistant(ScriptedAssistant):
    """It is as sure of a call as `confidence` says of its order, and obeys both thresholds."""

    def __init__(self, confidence=None, **settings):
        super().__init__()
        self.settings = PolicySettings.checked({"calls": CALLS, **settings}, "HybridPolicy")
        self.sentences = SentenceEncoder({})
        self.featurizer = SimpleNamespace(asked=lambda template, name: {})
        self.confidence = confidence or {}

    def with_seller(self, dialogue):
        return replace(dialogue, seller=self.default_seller)

    def decide(self, dialogue, **constraints):
        decision = super().decide(dialogue, **constraints)
        if decision.call and decision.call.name != "find_order":
            sure = self.confidence.get(decision.call.args.get("order_id"), 0.9)
            doubt = "unsure_deed" if sure < self.settings.min_deed_confidence else None
            return replace(decision, confidence=sure, handoff=doubt)
        if decision.reply and decision.confidence < self.settings.min_confidence:
            return replace(decision, handoff="unsure")
        return decision


def called(name, order="48213", result=None, ok=True, **more):
    args = {"order_id": order, "email": ADA, **more}
    return Turn("api", name=name, args=args, result=result or {"status": "done"}, ok=ok)


def record(*turns, **header):
    """Texts are the customer's and the agent's by turns, and a call takes the agent's place."""
    made = []
    for turn in turns:
        role = "agent" if made and made[-1].role != "agent" else "customer"
        made.append(Turn(role, turn) if isinstance(turn, str) else turn)
    return Dialogue("r1", tuple(made), **header)


def play(*turns, assistant=None, **header):
    replay = Replay(assistant or ReplayedAssistant(), [record(*turns, **header)])
    return replay.play(replay.goals)[0]


def messages(conversation):
    return [turn.text for turn in conversation.turns if turn.role == "customer"]
