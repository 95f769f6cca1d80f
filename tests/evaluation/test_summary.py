import pytest

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.evaluation.step_predictions import PredictedStep, needs_person
from rasa_precedent.evaluation.summary import difference, summarise

SENT = {"role": "agent", "text": "You can return it within 30 days of delivery."}


def replied(text, confidence=0.9, handoff=None, name="d"):
    decision = Decision("reply", confidence, Reply(text, text), handoff=handoff)
    return PredictedStep(Dialogue(name, (), "fernwood"), 1, SENT, decision)


@pytest.mark.parametrize(
    ("text", "grade"),
    [
        ("You can return it within 30 days.", "right"),
        ("You can return it, of course.", "partly"),
        ("You can return it within 60 days of delivery.", "wrong"),
        ("Hello!", "wrong"),
    ],
)
def test_a_reply_is_graded_by_its_words_and_its_figures(text, grade):
    assert replied(text).grade == grade


def test_answers_are_counted_by_what_they_say_and_by_confidence():
    def answered(confidence, right, handoff=None):
        decision = Decision("reply", confidence, Reply("a", "a", confidence), handoff=handoff, is_answer=True)
        return PredictedStep(Dialogue("d", (), "fernwood"), 1, SENT, decision, same_answer=right)

    steps = [answered(0.9, True), answered(0.9, True), answered(0.7, False), answered(0.1, False, "unsure")]
    answers = summarise([*steps, replied("Hello!")])["answers"]
    assert (answers["questions"], answers["sent"], answers["wrong"]) == (4, 75, 33.3)
    curve = {point["confidence"]: (point["sent"], point["wrong"]) for point in answers["curve"]}
    assert [curve[0], curve[0.8]] == [(100, 50), (50, 0)]
    assert [(band["stated"], band["right"]) for band in answers["bands"]] == [(10, 0), (70, 0), (90, 100)]


def test_coverage_follows_confidence_but_not_the_other_handoffs():
    steps = [
        replied(SENT["text"], 0.9, name="a"),
        PredictedStep(Dialogue("b", (), "kestrel"), 1, SENT, Decision("call", 0.5, call=Call("refund"))),
        replied(SENT["text"], 0.1, "unsure", name="c"),
        replied(SENT["text"], 0.9, "off_topic", name="c"),
    ]
    figures = summarise(steps)
    assert figures["metrics"].items() >= {"automated": 50, "wrong": 50, "dialogues_automated": 66.67}.items()
    curve = {point["min_confidence"]: (point["automated"], point["right"]) for point in figures["coverage"]}
    assert [curve[0], curve[0.15], curve[0.6]] == [(75, 66.67), (50, 50), (25, 100)]
    assert figures["sellers"]["kestrel"]["metrics"]["wrong"] == 100
    assert figures["calls"]["refund"].items() >= {"made": 0, "predicted": 1, "unasked": 1}.items()
    assert difference(steps, steps) == {"automated": [0, 0], "wrong": [0, 0]}


@pytest.mark.parametrize(
    ("rule", "total", "reason"),
    [
        ({"limit": {"amount": 200}, "bind": {"amount": "find.total"}}, "349.00", "approval"),
        ({"limit": {"amount": 200}, "bind": {"amount": "find.total"}}, "59.00", None),
        ({"mode": "approve"}, "59.00", "approval"),
        ({"mode": "off"}, "59.00", "call_off"),
    ],
)
def test_a_call_that_needs_a_person_is_not_automated(rule, total, reason):
    dialogue, call = Dialogue("d", (Turn("api", name="find", result={"total": total}),)), Call("refund", {"amount": 5})
    ruled = needs_person(call, CallRule(**rule), dialogue)
    figures = summarise([PredictedStep(dialogue, 1, SENT, Decision("call", 0.9, call=call), ruled)])
    assert figures["handoffs"] == ({reason: 1} if reason else {})
    assert figures["metrics"]["automated"] == figures["metrics"]["dialogues_automated"] == (0 if reason else 100)
