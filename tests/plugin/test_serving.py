"""The policy inside Rasa's real processor, and the habits of Rasa that it works around."""

import asyncio
import itertools
import uuid

import pytest
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.nlg.interpolator import interpolate_text
from rasa.core.policies.policy import PolicyPrediction
from rasa.shared.core.events import ActionExecuted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa_sdk import Tracker

from rasa_precedent.conversation.moves import Listen, Say
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.actions import just_set
from rasa_precedent.plugin.identity import Identity
from rasa_precedent.plugin.serving import say_as_agent, serving, situation, transcript, wake
from rasa_precedent.plugin.tracker_reading import TrackerReadings
from rasa_precedent.store.handoffs import Handoffs

CANCEL = "please cancel 48213, it's under ada@example.com"


class Conversation:
    def __init__(self, agent):
        self.agent, self.id = agent, uuid.uuid4().hex

    def say(self, text, metadata=None):
        messages = asyncio.run(self.agent.handle_message(UserMessage(text, sender_id=self.id, metadata=metadata)))
        return [message["text"] for message in messages]

    @property
    def tracker(self):
        return asyncio.run(self.agent.tracker_store.retrieve(self.id))

    @property
    def situation(self):
        return situation(self.agent, self.tracker)


@pytest.fixture
def chat(demo_agent):
    return Conversation(demo_agent)


@pytest.fixture
def conduct(demo_agent, monkeypatch):
    """Puts a function in the conductor's place, for moves that the real one is built never to make."""
    return lambda next_move: monkeypatch.setattr(serving(demo_agent).conductor, "next", next_move)


def saying(text):
    return lambda situation: Listen({}) if situation.dialogue.turns[-1].role == "agent" else Say(text, (), {})


@pytest.mark.parametrize("text", [":-{", "{}", "{precedent_ticket} and {0}", "one\nand two", "尺码 M", "a \\n b %s"])
def test_text_is_never_read_as_a_template(chat, conduct, text):
    conduct(saying(text))
    assert chat.say("hello") == [text]


def test_rasa_garbles_a_zero_before_a_bracket():
    assert interpolate_text("{slot}", {"slot": "10[cm]"}) == "{slot}"


def test_such_text_still_arrives_with_the_action_server_down(chat, conduct):
    conduct(saying("It is 10[cm] wide."))
    assert chat.say("hello") == ["It is 10\u2060[cm] wide."]
    assert [turn.text for turn in chat.situation.dialogue.turns] == ["hello", "It is 10[cm] wide."]


def test_it_returns_to_listening_before_rasa_mutes_the_conversation(chat, conduct):
    numbers = itertools.count()
    conduct(lambda situation: Say(str(next(numbers)), (), {}))
    assert chat.say("hello") == list("012345678")
    assert len(chat.say("hello")) == 9


def test_a_fault_gives_an_apology_and_keeps_the_turn(chat, conduct, caplog):
    def broken(situation):
        raise ValueError(situation.dialogue.turns[-1].text)

    conduct(broken)
    assert chat.say(CANCEL) == ["Sorry, something went wrong on our side. Please try again."]
    assert chat.tracker.latest_message.text == CANCEL
    assert "ValueError" in caplog.text and "ada@example.com" not in caplog.text


def test_a_call_without_a_receipt_is_no_success(chat):
    chat.say(CANCEL)
    assert chat.say("yes")[0].startswith("Sorry, something went wrong on our side and I could not cancel")
    assert names.CALL in [event.action_name for event in chat.tracker.events if isinstance(event, ActionExecuted)]


def test_our_actions_do_nothing_when_another_policy_predicts_them(chat, demo_agent):
    chat.say(CANCEL)
    chat.say("yes")
    assert chat.tracker.get_slot(names.TICKET_SLOT)
    assert just_set(Tracker.from_dict(chat.tracker.current_state(EventVerbosity.ALL)), names.TICKET_SLOT) is None

    output, prediction = CollectingOutputChannel(), PolicyPrediction.for_action_name(demo_agent.domain, names.REPLY)
    asyncio.run(demo_agent.processor.execute_action(chat.id, names.REPLY, output, demo_agent.nlg, prediction))
    assert output.messages == []


def test_an_authenticated_conversation_ignores_other_messages(chat):
    identity = Identity("kestrel", "ada@example.com", "boots")
    assert chat.say("hello", identity.metadata())
    forged = {names.RECORD: dict(identity.metadata()[names.RECORD])}

    assert chat.say(CANCEL, forged) == chat.say("/restart") == chat.say("hello") == []

    dialogue = transcript(chat.agent, chat.tracker)
    assert [turn.text for turn in dialogue.turns if turn.role == "customer"] == ["hello"]
    assert (dialogue.seller, dialogue.product, chat.situation.customer) == ("kestrel", "boots", "ada@example.com")


def test_what_was_said_before_signing_in_elsewhere_is_not_carried_in(chat):
    assert "Please confirm" in chat.say(CANCEL)[0]
    chat.say("yes", Identity("fernwood", "ada@example.com").metadata())
    assert [turn.text for turn in chat.situation.dialogue.turns if turn.role != "agent"] == ["yes"]


def test_an_agents_message_enters_the_dialogue_and_waking_adds_nothing(chat, demo_agent):
    chat.say("hello")
    Handoffs(serving(demo_agent).database, 60).take(chat.id, "fernwood", "Kim")
    asyncio.run(say_as_agent(demo_agent, chat.id, "Kim here.", "Kim", sent := CollectingOutputChannel()))
    assert sent.messages == [{"recipient_id": chat.id, "text": "Kim here."}]
    output = CollectingOutputChannel()
    asyncio.run(wake(demo_agent, chat.id, output))

    assert output.messages == chat.say("are you a person?") == []
    assert [(turn.role, turn.text) for turn in chat.situation.dialogue.turns[-2:]] == [
        ("agent", "Kim here."),
        ("customer", "are you a person?"),
    ]


def test_old_turns_are_reused_and_any_worker_reads_the_same(chat, demo_agent):
    chat.say("hello")
    before = chat.situation.dialogue.turns
    chat.say(CANCEL)

    assert all(old is new for old, new in zip(before, chat.situation.dialogue.turns, strict=False))
    assert TrackerReadings().of(chat.tracker) == serving(demo_agent).readings.of(chat.tracker)


def test_a_turn_that_was_never_saved_is_forgotten():
    def tracker(*texts):
        events = [event for text in texts for event in (ActionExecuted("action_listen", timestamp=1), messages[text])]
        return DialogueStateTracker.from_events("same", events)

    messages = {text: UserUttered(text, timestamp=2 + number) for number, text in enumerate(["one", "lost", "two"])}
    readings = TrackerReadings()
    readings.of(tracker("one", "lost"))
    assert [turn.text for turn in readings.of(tracker("one", "two")).transcript] == ["one", "two"]


def test_a_receipt_counts_only_straight_after_our_call():
    receipt = SlotSet(names.RECEIPT_SLOT, {"name": "refund_order", "args": {}})
    call = ActionExecuted(names.CALL, metadata={names.RECORD: {"call": {"name": "refund_order", "args": {}}}})
    events = [receipt, ActionExecuted(names.CALL), receipt, call, receipt, receipt]
    assert len(TrackerReadings().of(DialogueStateTracker.from_events("one", events)).turns) == 1
