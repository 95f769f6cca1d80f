"""What was said, asked and queued outlasts the server and the session."""

from rasa_precedent.store.chats import Chats
from tests.support.shop import EMAIL, age


def texts(view):
    return [message["text"] for message in view["messages"] if message["role"] != "api"]


def test_a_restart_keeps_the_transcript_the_confirmation_and_the_queue(live_bot, live_shop, shop):
    order, agent = shop.new_order(status="paid"), live_shop.agent()
    asking, waiting = live_shop.customer(), live_shop.customer()
    asking.say(f"please cancel order {order}, it's under {EMAIL}")
    waiting.say("I want to talk to a human")
    path = agent.waiting()

    def shown():
        return asking.view(), waiting.view(), agent.open(path)["messages"], agent.waiting()

    before = shown()
    live_bot.rasa.stop()
    live_bot.rasa.start(live_bot.folder)
    live_bot.rasa.wait()

    assert shown() == before
    asking.say("yes")
    assert shop.statuses(order, "cancel_order") == ["ok"]
    agent.do(path, "reply", text="I am here.")
    assert texts(waiting.view()) == [*texts(before[1]), "I am here."]
    agent.do(path, "finish")


def test_a_new_session_keeps_the_transcript_and_its_first_confirmation_counts(live_bot, live_shop, shop):
    order, customer, agent = shop.new_order(status="paid"), live_shop.customer(), live_shop.agent()
    customer.say("how long does shipping take?")
    said = texts(customer.say("/session_start"))
    assert len(said) == 3 and "days" in said[1]
    said = texts(customer.say("how much is postage?"))

    chat = Chats(live_shop.database).of_token(customer.token, "fernwood")
    age(live_bot.folder, chat.conversation_id)
    customer.say(f"please cancel order {order}, it's under {EMAIL}")
    view = customer.say("yes")

    assert shop.statuses(order, "cancel_order") == ["ok"]
    assert texts(view)[:5] == said
    assert texts(agent.open(f"/desk/conversations/{chat.id}")) == texts(view)
