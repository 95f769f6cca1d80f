from datetime import datetime, timezone

import pytest

from rasa_precedent.conversation import handover
from rasa_precedent.core.decision import Call, Decision
from rasa_precedent.evaluation.replay.ending_figures import summarise_endings
from rasa_precedent.evaluation.replay.playing import Replay
from tests.support.records import ReplayedAssistant, called, messages, play, record
from tests.support.scripted import ADA, CALLS, CANCEL, POSTAGE, REFUND, reply

CANCELLED = called("cancel_order")


def first_fault(conversation):
    position, fault = next(iter(conversation.faults.items()))
    return conversation.turns[position], fault


def test_the_agents_deed_resolves_it_and_the_rest_of_the_record_is_not_played():
    played = play(CANCEL, CANCELLED, "Done.", "thanks", "Bye.")
    assert (played.ending, played.faults) == ("resolved", {})
    assert messages(played) == [CANCEL, "Yes, go ahead"]


def test_a_deed_with_another_argument_is_wrong_and_the_customer_does_not_notice():
    played = play(f"cancel 48214, I mixed it up with 48213, {ADA}", called("cancel_order", "48214"))
    turn, fault = first_fault(played)
    assert (played.ending, turn.args["order_id"]) == ("wrong_deed", "48213")
    assert fault == "The agent's call had order_id=48214."


def test_a_deed_where_the_agent_only_looked_is_wrong():
    played = play(CANCEL, called("find_order"), "It has shipped, so I can't.")
    assert (played.ending, first_fault(played)[1]) == ("wrong_deed", "The agent made no such call.")


def test_a_customer_gives_a_value_that_a_confirmation_lacks_and_that_they_had_not_said():
    played = play(CANCEL, "Is that the one?", "sorry, 48214", called("cancel_order", "48214"))
    assert (played.ending, messages(played)) == ("resolved", [CANCEL, "No, 48214", "Yes, go ahead"])


@pytest.mark.parametrize("wanted", ["please cancel 48213", "请取消48213"])
def test_a_question_gets_its_own_answer_whatever_came_next_in_the_record(wanted):
    played = play(wanted, "Why?", "too slow", "Who are you?", f"{ADA}!", CANCELLED)
    assert (played.ending, messages(played)[:2]) == ("resolved", [wanted, f"{ADA}!"])


def test_a_value_that_the_record_never_says_is_typed_when_asked_for():
    assert messages(play("please cancel 48213", CANCELLED))[1] == ADA


def test_a_question_like_the_agents_gets_the_message_that_answered_it():
    played = play("my order", "Oh no.", "it is late", "And what is your order number?", "where is 48213", CANCELLED)
    assert messages(played)[1] == "where is 48213"


def test_a_handoff_is_marked_with_its_reason():
    played = play("get me a human", CANCELLED)
    assert (played.ending, played.handoff, list(played.faults)) == ("handed_over", "person", [1])


def test_a_customer_who_runs_out_of_messages_has_stalled():
    played = play("hi", CANCELLED)
    assert (played.ending, first_fault(played)[0].text) == ("stalled", "Hello!")


@pytest.mark.parametrize(
    ("total", "ending", "handoff"), [("59.00", "resolved", None), ("349.00", "handed_over", "approval")]
)
def test_a_refund_that_waits_for_approval_needs_a_person(total, ending, handoff):
    found = called("find_order", result={"status": "paid", "total": total})
    played = play(REFUND, found, called("refund_order", amount=total))
    assert (played.ending, played.handoff) == (ending, handoff)


def test_a_look_up_that_only_the_rule_requires_is_answered_from_another_record():
    found = called("find_order", "11111", {"number": "11111", "total": "20.00"})
    alike = record("refund it", found, called("refund_order", "11111", amount="20.00"))
    other = record("where is it", called("find_order", "22222", {"total": "999.00"}))
    replay = Replay(ReplayedAssistant(), [record(REFUND, called("refund_order", amount="59.00")), alike, other])
    played = replay.play(replay.goals[:1])[0]
    assert played.ending == "resolved"
    assert played.turns[1].result == {"number": "48213", "total": "20.00"}


def test_the_backend_refuses_what_it_refused_in_the_record():
    played = play(CANCEL, called("cancel_order", result={"reason": "it has shipped"}, ok=False), "Too late.")
    assert played.ending == "resolved"
    assert "It has shipped." in played.turns[-1].text


@pytest.mark.parametrize(
    ("answer", "ending"),
    [
        ("Hi! Postage is $4. Anything else?", "resolved"),
        ("Postage is $9.", "stalled"),
        ("Postage is not $4.", "stalled"),
        ("Parcels leave our warehouse on weekdays.", "stalled"),
    ],
)
def test_a_dialogue_with_no_call_is_judged_by_its_answers(answer, ending):
    played = play("what is the postage?", answer)
    assert played.ending == ending
    assert ending == "resolved" or first_fault(played)[0].text == POSTAGE


def test_every_question_needs_its_answer():
    assistant = ReplayedAssistant()
    assistant.override = lambda dialogue: reply(POSTAGE) if dialogue.turns[-1].role == "customer" else None
    played = play("postage?", POSTAGE, "do you wrap gifts?", "Gift wrap comes in red paper.", assistant=assistant)
    assert (played.ending, list(played.faults)) == ("stalled", [3])


def test_a_needless_question_is_marked_and_the_right_answer_before_it_is_not():
    played = play("postage?", POSTAGE, "can I order by phone?", "Our line opens at nine.")
    assert first_fault(played)[0].text == "What is your order number?"


def test_a_record_with_nothing_to_reach_is_left_out():
    assert not Replay(ReplayedAssistant(), [record("hi", "Hello! How can I help?"), record(CANCELLED)]).goals


def test_no_backend_webhook_or_store_of_the_shop_is_touched(tmp_path, monkeypatch):
    reached = []
    monkeypatch.setattr(handover, "announce", lambda *args: reached.append(args))
    monkeypatch.setattr("rasa_precedent.calls.backends._post", lambda *args: reached.append(args))
    monkeypatch.setenv("PRECEDENT_STORE", f"sqlite:///{tmp_path}/store.db")
    monkeypatch.chdir(tmp_path)
    url = "https://shop.invalid/hook"
    assistant = ReplayedAssistant(
        calls={**CALLS, "cancel_order": {"url": url}}, handoff={"webhook": url}, sellers={"fernwood": "suggest"}
    )
    endings = [play(text, CANCELLED, assistant=assistant).ending for text in (CANCEL, CANCEL, "a human, please")]
    assert endings == ["resolved", "resolved", "handed_over"]
    assert (reached, list(tmp_path.iterdir())) == ([], [])


def test_the_bot_knows_the_records_date_product_and_signed_in_customer_but_not_its_topic():
    assistant = ReplayedAssistant(calls={"cancel_order": {"bind": {"email": "customer"}}})
    then = datetime(2021, 3, 4, tzinfo=timezone.utc)
    played = play("cancel 48213", CANCELLED, assistant=assistant, started_at=then, product="fern", topic="cancel")
    assert played.ending == "resolved"
    assert {(seen.started_at, seen.product, seen.topic) for seen in assistant.seen} == {(then, "fern", None)}


def test_a_call_that_its_rule_calls_no_deed_is_never_a_wrong_deed():
    assistant = ReplayedAssistant(calls={"cancel_order": {"deed": False}})
    call = Decision("call", 0.9, call=Call("cancel_order", CANCELLED.args))
    assistant.override = lambda dialogue: call if len(dialogue.turns) == 1 else None
    assert play("where is it?", called("find_order", "48214"), assistant=assistant).ending != "wrong_deed"


def test_endings_are_counted_by_topic_or_else_by_last_call():
    played = [play(CANCEL, CANCELLED), play("hi", CANCELLED), play(CANCEL, CANCELLED, topic="regret")]
    figures = summarise_endings([*played, play("postage?", POSTAGE)])
    assert (figures["resolved"], figures["stalled"]) == (75, 25)
    assert {name: (own["played"], own["resolved"]) for name, own in figures["topics"].items()} == {
        "cancel_order": (2, 50),
        "regret": (1, 100),
        "(no call)": (1, 100),
    }
