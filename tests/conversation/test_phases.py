import json
import random

import pytest

from rasa_precedent.conversation import phases
from rasa_precedent.conversation.phases import AwaitingApproval, Confirming, HandedOver, IllegalEvent, Running
from rasa_precedent.conversation.state import State
from tests.support.scripted import ADA, BIG_REFUND, CANCEL, REFUND, Shop, talk


def any_event(draw):
    call = {"name": draw.choice(["refund", "cancel"]), "args": {"order": draw.randrange(2)}}
    ticket = {"ticket": draw.choice("ab")}
    return draw.choice(
        [
            phases.Asked(Confirming(**call, **ticket, button="x", first_shown=0)),
            phases.Asked(phases.Collecting(**call, argument=draw.choice([None, "order"]))),
            phases.Started(Running(**call, **ticket, position=0), consent=True),
            phases.Started(AwaitingApproval(**call, **ticket), consent=True),
            phases.Started(Running(name="find", **ticket, position=0, goal=draw.choice([None, call])), consent=False),
            phases.Started(Running(name="approved", ticket="c", position=0, late=True), consent=False),
            phases.Returned(ok=draw.random() < 0.7),
            phases.Told(),
            phases.Halted(phases.Stopped(**call)),
            phases.Dropped(),
            phases.Transferred(to_agent=draw.random() < 0.5),
        ]
    )


def test_in_any_order_of_events_a_deed_starts_only_from_its_own_confirmation():
    draw, phase, reached, deeds = random.Random(0), phases.Idle(), set(), 0
    for _ in range(5000):
        event = any_event(draw)
        try:
            after = phases.transition(phase, event)
        except IllegalEvent:
            continue
        if isinstance(after, Running | AwaitingApproval) and after.name in ("refund", "cancel"):
            assert isinstance(phase, Confirming) and (phase.name, phase.ticket) == (after.name, after.ticket)
            deeds += 1
        if isinstance(phase, HandedOver):
            assert isinstance(event, phases.Transferred | phases.Dropped) or after.name == "approved"
        phase = State.of(json.loads(json.dumps(State(phase=after).to_json()))).phase
        assert phase == after
        reached.add(type(phase))
    assert deeds and reached == set(phases.Phase.__args__)


@pytest.mark.parametrize("seed", range(8))
def test_every_message_gets_an_answer_or_a_reason_for_silence(tmp_path, seed):
    draw, shop = random.Random(seed), Shop(tmp_path, handoff={"agents": "always" if seed % 2 else "never"})
    lines = [CANCEL, REFUND, BIG_REFUND, "yes", "no", "48214", "never mind", "cancel it", ADA, "", "hi", "thanks", "hm"]
    lines += [
        "my order",
        "the number is",
        "one moment",
        "what is the postage?",
        "who won the cup?",
        "a human",
        "move it",
    ]
    chat = shop.chat()
    for _ in range(60):
        if draw.random() < 0.3:
            shop.handoffs.release(chat.id)
        answers, phase = chat.say(draw.choice(lines)), chat.state["phase"]["kind"]
        assert answers or (chat.silence, phase) in [("handed_over", "handed_over"), ("more_expected", "collecting")]


def test_a_call_that_waits_for_an_agent_is_a_phase_until_it_is_decided(shop, chat):
    talk(chat, BIG_REFUND, "yes", "what is the postage?")
    assert chat.state["phase"]["kind"] == "awaiting_approval"
    shop.ledger.reject(shop.ledger.waiting()[0].id, "agent")
    chat.poll()
    assert chat.state["phase"]["kind"] == "idle"


def test_a_confirmation_that_release_0_2_left_open_carries_on(shop, chat):
    chat.say(CANCEL)
    shown = {name: value for name, value in chat.state["phase"].items() if name != "kind"}
    chat.state = {"since": chat.state["since"], "heard": 1, "hidden": [1], "known": shown["args"], "confirming": shown}
    assert talk(chat, "yes") == ["Order 48213 is cancelled, all done."]


def test_a_state_that_cannot_be_read_confirms_nothing(shop, chat):
    chat.say(CANCEL)
    chat.state = {"heard": 1, "confirming": {"name": "cancel_order"}}
    chat.say("yes")
    assert shop.done == []
