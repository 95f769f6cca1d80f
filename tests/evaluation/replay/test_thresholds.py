from rasa_precedent.evaluation.replay.ending_figures import shares
from rasa_precedent.evaluation.replay.playing import Replay
from rasa_precedent.evaluation.replay.thresholds import recommend
from tests.support.records import ReplayedAssistant, called, record
from tests.support.scripted import ADA, POSTAGE

CONFIDENCE = {"11111": 0.35, "22222": 0.65, "33333": 0.95}


def right(order):
    return record(f"cancel {order}, {ADA}", called("cancel_order", order))


def wrong(order):
    return record(f"cancel {order}, {ADA}", called("find_order", order))


def advice(*records, **settings):
    replay = Replay(ReplayedAssistant(CONFIDENCE, min_deed_confidence=0.5, **settings), records)
    return replay, recommend(replay, replay.play(replay.goals))


def test_a_higher_threshold_is_recommended_where_it_stops_wrong_deeds():
    replay, found = advice(*[wrong("22222")] * 3, right("33333"))
    assert found["recommended"] == {**found["present"], "min_deed_confidence": 0.7}
    assert found["recommended_gives"] == {"resolved": 25, "wrong_deed": 0, "handed_over": 75, "stalled": 0}
    assert replay.assistant.settings.min_deed_confidence == found["present"]["min_deed_confidence"]


def test_lower_thresholds_are_recommended_where_they_hand_over_what_the_bot_would_get_right():
    records = [*[right("11111")] * 3, record("postage?", POSTAGE)]
    _, found = advice(*records, min_confidence=0.95)
    assert found["recommended"] == {"min_confidence": 0.9, "min_deed_confidence": 0.3}
    assert found["recommended_gives"]["resolved"] == 100


def test_one_conversation_is_no_reason_to_change():
    _, found = advice(wrong("22222"), right("33333"))
    assert found["recommended"] == found["present"]


def test_estimates_are_what_playing_with_each_value_gives():
    replay, found = advice(right("11111"), wrong("22222"), right("33333"))
    for row in found["estimates"]["min_deed_confidence"][::2]:
        played = replay.play(replay.goals, {"min_deed_confidence": row["value"]})
        assert row == {"value": row["value"], **shares([own.ending for own in played])}
