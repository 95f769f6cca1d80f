"""The channel inside real Rasa, beside the stock channels and their real clients."""

import asyncio
import uuid

import socketio

from rasa_precedent.plugin.servers import Servers
from rasa_precedent.store.chats import Chats
from tests.support.bots import Customer
from tests.support.desk import Shop

PERSON = "I want to talk to a human"


def test_rest_can_neither_continue_a_conversation_nor_claim_a_seller(live_shop: Shop, live_bot: Servers) -> None:
    customer, agent = live_shop.customer("kestrel"), live_shop.agent("kestrel")
    asked = customer.say("please cancel order 7730015, it's under ada@example.com")
    yes = asked["replies"][-1]["buttons"][0]["payload"]
    chat = Chats(live_shop.database).of_token(customer.token, "kestrel")

    rest = Customer(live_bot)
    claim = {"seller": "kestrel", "precedent": {"seller": "kestrel", "customer": None, "product": None}}
    # The page's token and the desk's id name other conversations. Even Rasa's own id, which no browser has, is deaf.
    for rest.id in (customer.token, chat.id, chat.conversation_id):
        said = rest.say(yes, metadata=claim, input_channel="precedent")
    assert said == ""
    assert customer.view()["messages"] == asked["messages"]

    before = {row["id"] for row in agent.queue()}
    Customer(live_bot).say(PERSON, metadata=claim)
    assert {row["id"] for row in agent.queue()} == before
    assert "7730015" in " ".join(reply["text"] for reply in customer.say(yes)["replies"])


def test_a_rest_customer_reaches_the_desk_and_gets_its_answer(live_shop: Shop, live_bot: Servers) -> None:
    agent, customer = live_shop.agent(), Customer(live_bot)
    customer.say(PERSON)
    path = agent.waiting()
    assert agent.open(path)["channel"] == "rest"
    agent.do(path, "reply", text="How can I help?")
    assert customer.say("my parcel is late") == "How can I help?"
    assert customer.say("hello?") == ""
    assert [message["role"] for message in agent.open(path)["messages"]] == [
        "customer",
        "bot",
        "agent",
        "customer",
        "customer",
    ]
    assert agent.do(path, "reply", text="It leaves today.")["unanswered"] is False
    assert customer.say("how long does shipping take?") == "It leaves today."
    assert agent.open(path)["unanswered"] is True
    assert agent.do(path, "release")["state"] == "bot"
    assert "days" in customer.say("thanks")


def test_a_socketio_customer_keeps_the_session_and_hears_the_agent(live_shop: Shop, live_bot: Servers) -> None:
    agent, session = live_shop.agent(), uuid.uuid4().hex

    async def connect() -> tuple[socketio.AsyncClient, asyncio.Queue]:
        client, heard = socketio.AsyncClient(), asyncio.Queue()
        client.on("bot_uttered", heard.put_nowait)
        await client.connect(live_bot.rasa.url, transports=["websocket"])
        await client.call("session_request", {"session_id": session})
        return client, heard

    async def converse() -> list[str]:
        client, heard = await connect()
        await client.emit("user_uttered", {"message": PERSON, "session_id": session})
        await asyncio.wait_for(heard.get(), 60)
        await client.disconnect()

        client, heard = await connect()
        path = await asyncio.to_thread(agent.waiting)
        await asyncio.to_thread(agent.do, path, "reply", text="I am here.")
        answers = [await asyncio.wait_for(heard.get(), 60)]
        await asyncio.to_thread(agent.do, path, "release")
        await client.emit("user_uttered", {"message": "how long does shipping take?", "session_id": session})
        answers.append(await asyncio.wait_for(heard.get(), 60))
        await client.disconnect()
        return [answer["text"] for answer in answers]

    from_agent, from_bot = asyncio.run(converse())
    assert from_agent == "I am here." and "days" in from_bot
