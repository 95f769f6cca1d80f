import time

from rasa_precedent.store.chats import Chats
from rasa_precedent.store.ledger import Ledger
from tests.support.desk import CANCEL, Shop
from tests.support.shop import wait_until


def test_a_button_confirms_and_the_customer_sees_only_what_was_said(shop: Shop) -> None:
    customer = shop.customer()
    yes = customer.say(CANCEL)["replies"][-1]["buttons"][0]
    customer.say(yes["payload"])

    view = customer.view()
    assert [(entry.name, entry.status) for entry in Ledger(shop.database).entries()][-1] == ("cancel_order", "ok")
    assert [message["text"] for message in view["messages"] if message["role"] == "customer"] == [CANCEL, yes["title"]]
    assert set(view) == {"seller", "language", "revision", "status", "waits_for", "messages"}
    assert {field for message in view["messages"] for field in message} == {"role", "text", "time", "buttons"}
    assert customer.get("/chat", revision=view["revision"], status="bot").status_code == 204
    assert customer.get("/chat", revision=view["revision"] - 1, status="bot").status_code == 200


def test_a_message_sent_again_is_heard_once(shop: Shop) -> None:
    customer = shop.customer()
    first, second = (customer.say("hello", id="m-1") for _ in range(2))
    assert first["replies"] and second["replies"] == []
    assert second["messages"] == first["messages"]


def test_a_token_works_only_with_its_seller_and_until_it_expires(shop: Shop) -> None:
    customer = shop.customer()
    customer.say("hello")
    assert shop.customer("kestrel").post("/chat", text="hi", conversation=customer.token).status_code == 404
    Chats(shop.database).expire(time.time() + 1)
    assert customer.get("/chat").status_code == 404
    assert Chats(shop.database).automated("fernwood", 0) == (1, 1)


def test_the_shops_server_can_vouch_for_a_customer(shop: Shop) -> None:
    agent, customer = shop.agent(), shop.customer()
    customer.token = agent.post("/conversations", customer="ada@example.com", product="lamp").json()["conversation"]
    customer.say("I want to talk to a human")
    view = agent.open(agent.waiting())
    assert (view["customer"], view["product"]) == ("ada@example.com", "lamp")


def test_the_customer_hears_of_a_call_that_was_approved_elsewhere(shop: Shop) -> None:
    customer, ledger = shop.customer(), Ledger(shop.database)
    shop.agent()
    customer.ask_for_large_refund()
    heard = len(customer.view()["messages"])
    (waiting,) = ledger.waiting()
    ledger.approve(waiting.id, "command line")

    wait_until(lambda: ledger.numbered(waiting.id).status == "ok" and not ledger.untold())
    news = customer.view()["messages"][heard:]
    assert "349" in " ".join(message["text"] for message in news)


def test_a_payload_is_never_shown_as_the_customers_words(shop: Shop) -> None:
    agent, customer, stranger = shop.agent(), shop.customer(), shop.customer()
    yes = customer.say(CANCEL)["replies"][-1]["buttons"][0]
    assert "confirm:" not in str(stranger.say(yes["payload"])["messages"])

    (row,) = [row for row in agent.queue() if "cancel" in row["preview"]]
    path = f"/desk/conversations/{row['id']}"
    agent.do(path, "take")
    customer.say(yes["payload"])
    assert agent.open(path)["messages"][-1]["text"] == yes["title"]
    assert "confirm:" not in str(agent.queue())
