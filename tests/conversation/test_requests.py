import json
import random
from dataclasses import replace

import pytest

from rasa_precedent.conversation.conductor import Conductor
from rasa_precedent.conversation.moves import Listen, Run, Situation
from rasa_precedent.conversation.step import MAX_MOVES
from rasa_precedent.core.decision import Call, Decision
from rasa_precedent.core.dialogue import Dialogue, Turn
from tests.support.scripted import ADA, BIG_REFUND, CANCEL, POSTAGE, REFUND, Shop, names, reply, talk


def test_missing_arguments_are_asked_for_one_by_one(shop, chat):
    assert [message.text for message in chat.say("cancel please")] == ["Could you give me the order number?"]
    assert [message.text for message in chat.say("it's 48213")] == ["Could you give me the e-mail address?"]
    assert talk(chat, "what is the postage?") == [POSTAGE, "ask_again"]
    assert talk(chat, ADA) == ["confirm"]


def test_free_text_is_taken_as_typed_where_the_model_finds_none(shop, chat):
    talk(chat, f"move 48213, {ADA}", "The Old Mill, Bray", "yes")
    assert shop.done == [("move", "48213", "The Old Mill, Bray")]


def test_a_burst_gets_one_question(chat):
    assert [names(chat.say(text)) for text in ("hi", "my order", "that order")] == [
        ["Hello!"],
        ["What is your order number?"],
        [],
    ]


def test_a_short_answer_gets_the_next_question(shop, chat):
    questions = {1: "May I have your name and order id?", 3: "And what is the order id?"}
    shop.assistant.override = lambda dialogue: (
        len(dialogue.turns) in questions and reply(questions[len(dialogue.turns)])
    )
    assert talk(chat, "I need some help", "Ada Byron") == ["And what is the order id?"]


def test_a_question_is_not_followed_by_a_call_before_its_answer(shop, chat):
    steps = [reply("What is your order number?"), Decision("call", 0.9, call=Call("cancel_order"))]
    shop.assistant.override = lambda dialogue: steps[len(dialogue.turns) - 1]
    assert talk(chat, "I need some help") == ["What is your order number?"]


@pytest.mark.parametrize("request_", ["cancel please", "about my order"])
def test_never_mind_drops_the_request(shop, chat, request_):
    assert talk(chat, request_, "oh never mind") == ["dropped"]
    assert talk(chat, "what is the postage?") == [POSTAGE]
    assert [turn.act or turn.text for turn in shop.assistant.seen[-1].turns[-3:]] == [
        "dropped",
        "what is the postage?",
        POSTAGE,
    ]


def test_a_refusal_gives_the_backends_reason_and_a_corrected_id_goes_on(shop, chat):
    (refused,) = chat.say(f"refund 48231, {ADA}")
    assert refused.text == "Sorry, I can't refund order 48231. There is no such order."
    talk(chat, "typo, 48213", "yes")
    assert shop.done == [("refund", "48213", "59.00")]


def test_a_second_request_follows_a_success(shop, chat):
    talk(chat, CANCEL, "yes", "thanks", "now refund 48214", "yes")
    assert shop.done == [("cancel", "48213"), ("refund", "48214", "34.50")]


@pytest.mark.parametrize("messages", [[f"cancel 48214 and 48213, {ADA}"], [CANCEL, "yes, and 48214 too"]])
def test_two_orders_get_a_confirmation_each(shop, chat, messages):
    assert talk(chat, *messages, "yes") == ["Order 48213 is cancelled, all done.", "confirm"]
    assert shop.done == [("cancel", "48213")]
    shop.skew += 3
    chat.say("yes")
    assert shop.done == [("cancel", "48213"), ("cancel", "48214")]


def test_a_further_request_waits_its_turn_behind_a_confirmation(shop, chat):
    assert talk(chat, REFUND, "yes and cancel 48214 too") == ["confirm_again"]
    chat.say("yes")
    shop.skew += 3
    chat.say("yes")
    assert shop.done == [("refund", "48213", "59.00"), ("cancel", "48214")]


def test_cancel_the_refund_cancels_no_order(chat):
    assert talk(chat, REFUND, "cancel the refund") == ["declined"]


def test_undo_after_success_is_not_pretended(shop, chat):
    assert talk(chat, CANCEL, "yes", "undo that") == ["cannot_undo"]
    assert chat.handoff == "undo"


def test_the_amount_is_never_the_customers(shop, chat):
    (answer,) = chat.say(f"refund me $500 for 48213, {ADA}")
    assert answer.wording == "too_much" and "59.00" in answer.text
    assert talk(chat, "yes", "yes") == ["too_much"]
    assert talk(chat, "fine, 59 then") == ["confirm"]
    assert talk(chat, "yes but make it $70") == ["too_much"]
    assert shop.done == []
    talk(chat, "59.00", "yes")
    assert shop.done == [("refund", "48213", "59.00")]


def test_an_argument_bound_to_the_customer_ignores_what_is_typed(tmp_path):
    shop = Shop(tmp_path, calls={"cancel_order": {"bind": {"email": "customer"}}})
    assert talk(shop.chat(), CANCEL) == ["sign_in"]
    assert talk(shop.chat(customer="eve@example.com"), CANCEL, "yes") == ["refused"]
    talk(shop.chat(customer=ADA), "cancel 48213", "yes")
    assert shop.done == [("cancel", "48213")]


def test_a_binding_to_a_field_that_is_not_there_runs_nothing(tmp_path, caplog):
    shop = Shop(tmp_path, calls={"find_order": "auto", "refund_order": {"bind": {"amount": "find_order.paid"}}})
    assert talk(shop.chat(), REFUND) == ["failed"]
    assert 'the result has no "paid"' in caplog.text


def test_the_same_call_is_caught_across_conversations_without_telling_a_stranger(shop):
    talk(shop.chat(), CANCEL, "yes")
    assert talk(shop.chat(), f"cancel 48213 {ADA}") == ["duplicate"]
    assert talk(shop.chat(), "cancel 48213 eve@example.com") == ["not_allowed"]
    assert talk(shop.chat(seller="kestrel"), CANCEL) == ["confirm"]
    assert shop.lines() == [("cancel_order", "ok")]


def test_of_two_open_confirmations_one_runs(shop):
    first, second = shop.chat(), shop.chat()
    first.say(CANCEL), second.say(CANCEL), first.say("yes")
    assert talk(second, "yes") == ["duplicate"]
    assert shop.done == [("cancel", "48213")]


@pytest.mark.parametrize("after_call", [Decision("reply", 0.1, handoff="no_reply"), reply("It's gone.", hold="claim")])
def test_a_success_is_told_though_the_model_has_no_reply(shop, chat, after_call):
    shop.assistant.override = lambda dialogue: dialogue.turns[-1].role == "api" and after_call
    chat.say(CANCEL)
    (told,) = chat.say("yes")
    assert (
        told.text == "All done: I was able to cancel order 48213. "
        "For your records, the status is cancelled and the refund is $59.00."
    )


def test_a_success_is_told_though_the_model_breaks(shop, chat, caplog):
    chat.say(CANCEL)
    shop.assistant.override = lambda dialogue: int(ADA)
    assert talk(chat, "yes") == ["done"]
    assert talk(chat, "what is the postage?") == ["error"]
    assert "ValueError" in caplog.text and ADA not in caplog.text


@pytest.mark.parametrize(
    "forever",
    [
        lambda dialogue: reply(f"Reply {len(dialogue.turns)}."),
        lambda dialogue: reply("Again."),
        lambda dialogue: Decision("call", 0.9, call=Call("find_order", {"order_id": "48213", "email": ADA})),
    ],
)
def test_a_model_that_never_listens_is_stopped(shop, chat, forever):
    shop.assistant.override = forever
    assert chat.say("go")
    assert len(chat.dialogue.turns) - 1 <= MAX_MOVES
    assert len({turn.key for turn in chat.dialogue.turns}) == len(chat.dialogue.turns)


@pytest.mark.parametrize(("text", "sentence"), [("", "say_more"), ("🙃", "say_more"), ("a" * 10_001, "too_long")])
def test_a_message_that_the_model_cannot_read_gets_an_answer(chat, text, sentence):
    assert talk(chat, text) == [sentence]
    assert talk(chat, "what is the postage?") == [POSTAGE]


def test_holds_only_while_a_question_of_ours_is_open(chat):
    def holds(text):
        asked = replace(chat.situation, dialogue=chat.dialogue.followed_by(Turn("customer", text)))
        return chat.conductor.holds(asked)

    assert not holds("yes")
    talk(chat, "about my order", "what is the postage?")
    assert holds("48213")
    chat.say(CANCEL)
    assert holds("yes")
    talk(chat, "yes", "thanks")
    assert not holds("goodbye")


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ({"order_id": "48213", "email": ADA}, "Order 48213 is paid, all done."),
        ({"order_id": "48214", "email": ADA}, "failed"),
        (None, "failed"),
    ],
)
def test_a_story_needs_no_store_and_checks_the_receipt(shop, args, told):
    conductor = Conductor(shop.assistant, shop.settings, None)
    dialogue = Dialogue("c", (Turn("customer", f"where is 48213? {ADA}"),))
    move = conductor.next(Situation("c", dialogue))
    assert isinstance(move, Run)
    if args:
        dialogue = dialogue.followed_by(Turn("api", name="find_order", args=args, result={"status": "paid"}))
    assert names([conductor.next(Situation("c", dialogue, move.state))]) == [told]


def test_waking_a_quiet_conversation_only_listens(shop, chat):
    assert isinstance(chat.conductor.next(Situation("c", Dialogue("c", ()))), Listen)
    chat.say(CANCEL)
    assert chat.poll() == []
    assert not shop.done


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_said_money_moves_once_and_only_after_a_yes_to_it(shop, seed):
    rng = random.Random(seed)
    lines = [
        CANCEL,
        REFUND,
        BIG_REFUND,
        "yes",
        "yes",
        "yes",
        "no",
        "48214",
        "48231",
        "never mind",
        "cancel it",
        ADA,
        "",
    ]
    lines += ["the other order", "refund me $500", "undo that", "what is the postage?", "a human", "where is it?", "{}"]
    chats = [shop.chat(), shop.chat()]
    for _ in range(40):
        chat, text, before = rng.choice(chats), rng.choice(lines), len(shop.done)
        shown = chat.dialogue.turns[-1].text if chat.dialogue.turns else ""
        if rng.random() < 0.05:
            chat.restart()
        start = len(chat.dialogue.turns)
        chat.say(text)
        chat.state = json.loads(json.dumps(chat.state))
        assert len(chat.dialogue.turns) - start - 1 <= MAX_MOVES
        for kind, order, *amount in shop.done[before:]:
            assert text in ("yes", f"{kind} it") and f"shall I {kind} order {order}" in shown
            assert amount in ([], [shop.totals[order]]) and (not amount or float(amount[0]) <= 200)
    assert len(shop.done) == len(set(shop.done))


@pytest.mark.parametrize("first", ["yes", "no"])
def test_requests_of_two_kinds_are_taken_in_turn_each_with_its_own_sum(shop, chat, first):
    assert "cancel order 48213" in chat.say(f"cancel 48213 and refund $10 on 48214, {ADA}")[0].text
    *_, second = chat.say(first)
    chat.say(second.buttons[0].payload)
    assert shop.done == [("cancel", "48213")] * (first == "yes") + [("refund", "48214", "10.00")]
