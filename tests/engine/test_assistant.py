import pytest

from rasa_precedent import Assistant, Dialogue
from tests.support import tiny
from tests.support.tiny import agent, chat, customer


@pytest.mark.parametrize("seller", tiny.POSTAGE)
def test_each_seller_gives_its_own_answer_and_says_where_it_came_from(seller):
    decision = tiny.assistant().decide(chat("how much is postage", seller=seller))
    source = next(dialogue for dialogue in tiny.dialogues() if dialogue.id == decision.reply.source)
    assert (decision.reply.text, decision.handoff) == (tiny.POSTAGE[seller], None)
    assert (source.seller, source.turns[1].text) == (seller, tiny.POSTAGE[seller])


def test_suggestions_differ_and_begin_with_the_reply():
    decision = tiny.assistant().decide(chat("how much is postage"))
    texts = [suggestion.text for suggestion in decision.suggestions]
    assert texts[0] == decision.reply.text
    assert 1 < len(texts) == len(set(texts)) <= 5


def test_it_listens_after_answering_unless_it_must_act():
    dialogue = chat("how much is postage", agent(tiny.POSTAGE["alder"]))
    assert tiny.assistant().decide(dialogue).kind == "listen"
    assert tiny.assistant().decide(dialogue, must_act=True).kind != "listen"


def test_a_call_can_be_ruled_out():
    decision = tiny.assistant().decide(chat("please cancel 48213, my mail is ada@example.com"), without=["cancel"])
    assert decision.call is None or decision.call.name != "cancel"


def test_an_off_topic_message_is_handed_over():
    step = tiny.assistant().deliberate(chat("who won the football last night"))
    assert step.message.is_off_topic and step.decide(suggest=False).handoff in ("off_topic", "no_call")


def test_an_unknown_seller_gets_nobody_elses_terms():
    decision = tiny.assistant().decide(chat("how much is postage", seller="stranger"))
    assert decision.handoff
    assert not any("$" in suggestion.text for suggestion in decision.suggestions)


@pytest.mark.parametrize("text", ["", " \n\n ", "🙂", "/restart", "{}", "⟦name⟧", "10[cm]", "\ud83d", "привет"])
def test_any_message_gets_a_decision(text):
    assert tiny.assistant().decide(chat(text)).kind == "reply"


def test_only_the_new_turn_is_read(monkeypatch):
    assistant, read = tiny.assistant(), []
    dialogue = chat(*[turn for n in range(20) for turn in (f"thanks {n}", agent("Any time."))])
    assistant.decide(dialogue)
    advance = assistant.featurizer.advance
    monkeypatch.setattr(assistant.featurizer, "advance", lambda *args: read.append(args[1]) or advance(*args))
    assistant.decide(dialogue.followed_by(customer("how much is postage")))
    assert read == [customer("how much is postage")]


def test_a_loaded_model_decides_as_the_trained_one_did_and_takes_new_chats(tmp_path):
    tiny.assistant().save(tmp_path)
    loaded = Assistant.load(tmp_path)
    for dialogue in tiny.dialogues(10):
        for position in range(len(dialogue.turns)):
            so_far = dialogue.before(position)
            assert loaded.decide(so_far) == tiny.assistant().decide(so_far)

    question = chat("do you sell gift cards", seller="cedar")
    loaded.add([Dialogue("new", (*question.turns, agent("Gift cards start at $15.")), "cedar")])
    assert loaded.decide(question).reply.text == "Gift cards start at $15."
    loaded.forget(["new"])
    assert loaded.decide(question).handoff
