import pytest

from rasa_precedent.core.call_rule import CallRule
from tests.support.guarding import Guarded, api, chat

LOOKUP, DEED = CallRule(mode="auto"), CallRule()
DONE = "You're all set."


def test_a_lookup_backs_no_deed_whatever_its_name():
    history = [chat("change it", api("cambiar", {}), DONE), chat("where is it", api("consultar", {"a": 1}), "Hello.")]
    history.append(chat("fix it", api("consultar", {"a": 1}), "Done!"))
    shop = Guarded(history, consultar=LOOKUP, cambiar=DEED)
    assert {DONE, "Done!"}.isdisjoint(shop.sendable(chat("fix it", api("consultar", {"a": 1}))))
    assert DONE in shop.sendable(chat("change it", api("cambiar", {})))


def test_a_deed_backs_its_report_though_it_sounds_like_a_lookup():
    history = [chat("a cab please", api("get_ride", {"fare": 9}), "I've booked it.")]
    live = chat("a cab please", api("get_ride", {"fare": 9}))
    assert Guarded(history, get_ride=DEED).sendable(live) == {"I've booked it."}
    assert Guarded(history, get_ride=LOOKUP).sendable(live) == set()


def test_a_call_that_runs_at_once_still_backs_what_it_does():
    sent = "I've sent you a link."
    shop = Guarded([chat("lost my password", api("send_link", "ok"), sent) for _ in range(2)], send_link=LOOKUP)
    assert shop.sendable(chat("lost my password", api("send_link", "ok"))) == {sent}
    assert shop.sendable(chat("lost my password")) == set()


def test_a_call_is_about_its_subject_and_not_about_its_sum():
    refunded = "I've refunded you."
    refund = api("refund", {"status": "refunded"}, pedido="AB-1001", importe=120)
    shop = Guarded([chat("refund it", refund, refunded)], refund=CallRule(subject=["pedido"]))
    assert refunded in shop.sendable(chat("refund AB-1001", refund, "Anything else?", "I thought it was 130"))
    assert refunded not in shop.sendable(chat("refund AB-1001", refund, "Anything else?", "and AB-2002"))


@pytest.mark.parametrize(("look", "deed"), [("find_order", "refund_order"), ("refund_order", "find_order"), ("a", "b")])
@pytest.mark.parametrize("field", ["status", "aa", "estado"])
def test_the_names_of_calls_and_fields_say_nothing(look, deed, field):
    refunded, shipped, packed = "I've refunded you.", "It has shipped.", "It is still being packed."
    history = [chat("refund it", api(look, {field: "paid", "van": "red"}), refunded)]
    for _ in range(3):
        history.append(chat("refund it", api(deed, {field: "sent back"}), refunded))
        history.append(chat("where is it", api(look, {field: "gone", "van": "red"}), shipped))
        history.append(chat("where is it", api(look, {field: "paid", "van": "red"}), packed))
    shop = Guarded(history)
    assert shop.sendable(chat("where is it", api(look, {field: "gone"}))) == {shipped}
    assert shop.sendable(chat("refund it", api(look, {field: "paid"}))) == {packed}
    assert shop.sendable(chat("refund it", api(deed, {field: "sent back"}))) == {refunded}
    assert shop.sendable(chat("refund it", api(deed, {field: "waiting"}))) == set()


def test_a_field_that_replies_do_not_go_by_decides_nothing():
    states = [("gone", "It has shipped."), ("paid", "It is still being packed.")]
    history = [
        chat("where is it", api("look", {"aa": state, "bb": van}), reply)
        for state, reply in states * 3
        for van in ("red", "blue")
    ]
    once = "Your parcel is in transit."
    shop = Guarded([*history, chat("where is it", api("look", {"aa": "gone", "bb": "red"}), once)])
    assert once in shop.sendable(chat("where is it", api("look", {"aa": "gone", "bb": "blue"})))
    assert once not in shop.shown(chat("where is it", api("look", {"aa": "paid", "bb": "red"})))


def test_a_state_decides_even_where_no_two_replies_share_their_words():
    gone = ["It has shipped.", "Your parcel is in transit.", "The courier has that one.", "We dispatched yesterday."]
    paid = ["It is still being packed.", "Your parcel is on hold.", "The warehouse has that one.", "We are picking."]
    replies = [*(("gone", reply) for reply in gone), *(("paid", reply) for reply in paid)]
    shop = Guarded(chat("where is it", api("look", {"aa": state}), reply) for state, reply in replies)
    assert shop.shown(chat("where is it", api("look", {"aa": "paid"}))).keys().isdisjoint(gone)
