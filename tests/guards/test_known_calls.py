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
    shop = Guarded([chat("lost my password", api("send_link", "ok"), sent)], send_link=LOOKUP)
    assert shop.sendable(chat("lost my password", api("send_link", "ok"))) == {sent}
    assert shop.sendable(chat("lost my password")) == set()


def test_a_call_is_about_its_subject_and_not_about_its_sum():
    refunded = "I've refunded you."
    refund = api("refund", {"status": "refunded"}, pedido="AB-1001", importe=120)
    shop = Guarded([chat("refund it", refund, refunded)], refund=CallRule(subject=["pedido"]))
    assert refunded in shop.sendable(chat("refund AB-1001", refund, "Anything else?", "I thought it was 130"))
    assert refunded not in shop.sendable(chat("refund AB-1001", refund, "Anything else?", "and AB-2002"))
