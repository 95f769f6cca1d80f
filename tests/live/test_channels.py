"""Rasa's own Slack, Telegram, Twilio, Messenger and socket.io connectors in one server, against mocked vendors."""

import asyncio
import io
import json
import tarfile
import uuid

import pytest
import socketio

from rasa_precedent.engine.archive import MANIFEST
from rasa_precedent.plugin.servers import Servers, free_port
from rasa_precedent.store.chats import Chats
from rasa_precedent.store.database import Database
from rasa_precedent.store.outbox import Outbox
from tests.support import vendors as mocks
from tests.support.bots import ROOT, Customer, copy_bot
from tests.support.desk import Shop as Pages
from tests.support.loopback import json_server
from tests.support.shop import EMAIL, Shop, age, wait_until
from tests.support.vendors import MessengerCustomer, SlackCustomer, TelegramCustomer, TwilioCustomer

PERSON, QUESTION = "I want to talk to a human", "how long does shipping take?"
EVERY = [SlackCustomer, TelegramCustomer, TwilioCustomer, MessengerCustomer]


def on(*kinds):
    return pytest.mark.parametrize("customer", kinds, indirect=True, ids=lambda kind: kind.channel)


def post_handoffs(bot, url):
    """Sets `handoff.webhook` inside the trained model, which saves training another."""
    (trained,) = (bot / "models").glob("*.tar.gz")
    with tarfile.open(trained) as old, tarfile.open(bot / "changed", "w:gz", compresslevel=0) as new:
        for member in old:
            content = old.extractfile(member)
            if member.name.endswith(f"/{MANIFEST}"):
                manifest = json.load(content)
                manifest["settings"]["handoff"] = {"webhook": url}
                content = io.BytesIO(json.dumps(manifest).encode())
                member.size = len(content.getvalue())
            new.addfile(member, content)
    (bot / "changed").replace(trained)


@pytest.fixture(scope="module")
def vendors():
    with mocks.Vendors() as vendors:
        yield vendors
        vendors.shutdown()


@pytest.fixture(scope="module")
def helpdesk():
    with json_server() as server:
        yield server


@pytest.fixture(scope="module")
def servers(demo_bot, vendors, helpdesk, tmp_path_factory):
    bot = copy_bot(demo_bot, tmp_path_factory.mktemp("channels") / "bot")
    post_handoffs(bot, helpdesk[0])
    with (bot / "credentials.yml").open("a") as credentials:
        credentials.write(f"{mocks.CREDENTIALS}socketio: {{session_persistence: true}}\n")
    env = {"MOCK_VENDORS": str(vendors.server_port), "PRECEDENT_WEBHOOK_TOKEN": "for-the-helpdesk"}
    servers = Servers(bot, free_port(), env=env)
    assert servers.rasa.arguments[:2] == ["-m", "rasa_precedent.plugin.launcher"]
    servers.rasa.arguments = [str(ROOT / "tests/support/redirected_rasa.py"), *servers.rasa.arguments[2:]]
    with servers:
        yield servers


@pytest.fixture(scope="module")
def database(servers):
    return Database(f"sqlite:///{servers.folder}/.precedent/store.db")


@pytest.fixture(scope="module")
def agent(servers, database):
    return Pages(servers.rasa.url, database).agent()


@pytest.fixture
def shop(servers):
    return Shop(servers.folder)


@pytest.fixture
def customer(request, servers, vendors):
    customer = request.param(servers.rasa.url, vendors)
    yield customer
    assert not customer.unread and vendors.inboxes[mocks.SHARED_CHANNEL].empty()


@pytest.fixture
def path_of(database):
    return lambda id: f"/desk/conversations/{Chats(database).of_conversation(id).id}"


def cancelling(shop, customer):
    order = shop.new_order(status="paid")
    question = customer.say(f"please cancel order {order}, it's under {EMAIL}")
    assert question.text.startswith(f"Please confirm: shall I cancel order {order} ({EMAIL})?")
    return order, question


def awaiting_approval(shop, customer):
    order = shop.new_order(item="wool coat")
    question = customer.say(f"I would like a refund for order {order}, my email is {EMAIL}")
    assert "approve" in customer.choose(question, 0).text
    return order, next(entry for entry in shop.ledger.waiting() if entry.conversation_id == customer.id)


@on(*EVERY)
def test_a_question_and_a_confirmed_cancellation(shop, customer):
    assert "days" in customer.say(QUESTION).text
    order, question = cancelling(shop, customer)
    assert shop.statuses(order, "cancel_order") == []
    assert "cancel" in customer.choose(question, 0).text
    assert shop.statuses(order, "cancel_order") == ["ok"]


@on(*EVERY)
def test_the_second_choice_declines_and_a_typed_yes_confirms(shop, customer):
    kept, question = cancelling(shop, customer)
    assert "Nothing has been changed" in customer.choose(question, 1).text
    order, _ = cancelling(shop, customer)
    customer.say("yes")
    assert [shop.statuses(one, "cancel_order") for one in (kept, order)] == [[], ["ok"]]


@on(*EVERY)
def test_an_approval_that_comes_after_the_session_has_ended_reaches_the_customer(shop, customer, agent, path_of):
    order, entry = awaiting_approval(shop, customer)
    wait_until(lambda: "approve" in agent.open(path_of(customer.id))["messages"][-1]["text"])
    age(shop.bot, customer.id)
    agent.do(path_of(customer.id), "calls", id=entry.id, approved=True)
    assert "349.00" in customer.hear().text
    assert shop.statuses(order) == ["ok"]


@on(TelegramCustomer)
def test_a_verdict_given_away_from_the_desk_is_sent_too(shop, customer):
    _, entry = awaiting_approval(shop, customer)
    shop.ledger.reject(entry.id, "Kim")
    assert "declined your request" in customer.hear().text


@on(*EVERY)
def test_a_handoff_is_posted_and_the_agents_reply_arrives(customer, agent, path_of, helpdesk):
    assert "passing you to an agent" in customer.say(PERSON).text
    posts = iter(lambda: helpdesk[1].get(timeout=60), None)
    headers, body = next(post for post in posts if post[1]["conversation_id"] == customer.id)
    assert (headers["Authorization"], body["reason"]) == ("Bearer for-the-helpdesk", "person")
    assert body["transcript"]["turns"] == [{"role": "customer", "text": PERSON}]

    view = agent.do(path_of(customer.id), "reply", text="I am here.")
    assert (customer.hear().text, view["channel"]) == ("I am here.", customer.channel)
    assert "held" not in view["messages"][-1]
    agent.do(path_of(customer.id), "release")
    assert "days" in customer.say(QUESTION).text


@on(*EVERY)
def test_a_long_reply_arrives_whole(customer, agent, path_of, vendors):
    customer.say(PERSON)
    text = " ".join(f"Step {number}: 🧶🧶🧶🧶🧶🧶." for number in range(220))
    agent.do(path_of(customer.id), "reply", text=text)
    parts = [customer.hear().text for _ in range(customer.unread)]
    assert len(parts) > 1 and " ".join(parts) == text and customer.place not in vendors.refused


@on(*EVERY)
def test_what_the_vendor_refuses_waits_for_the_next_turn_and_the_agent_is_told(customer, agent, path_of, vendors):
    customer.say(PERSON)
    vendors.closed.add(customer.place)
    assert agent.do(path_of(customer.id), "reply", text="Are you there?")["messages"][-1]["held"]
    vendors.closed.remove(customer.place)

    assert customer.say("hello?").text == "Are you there?"

    wait_until(lambda: not any(one.get("held") for one in agent.open(path_of(customer.id))["messages"]))


@on(*EVERY)
def test_a_yes_does_not_count_for_a_confirmation_that_never_arrived(shop, customer, vendors, database):
    order = shop.new_order(status="paid")
    vendors.closed.add(customer.place)
    customer.write(f"please cancel order {order}, it's under {EMAIL}")
    wait_until(lambda: Outbox(database).held(customer.id))
    vendors.closed.remove(customer.place)

    assert customer.say("yes").text.startswith("Please confirm")
    question = customer.hear()
    assert shop.statuses(order, "cancel_order") == []
    customer.choose(question, 0)
    assert shop.statuses(order, "cancel_order") == ["ok"]


@on(MessengerCustomer)
def test_every_message_of_one_webhook_is_answered_once(customer, servers, vendors):
    other = MessengerCustomer(servers.rasa.url, vendors)
    picture = {"attachments": [{"type": "image", "payload": {"url": "https://files.example/1"}}]}
    sent = [(customer, {"text": "how much is postage?"}), (customer, picture), (other, {"text": QUESTION})]
    events = [{"sender": {"id": who.id}, "message": {"mid": uuid.uuid4().hex, **message}} for who, message in sent]
    for _ in range(2):
        customer.post({"object": "page", "entry": [{"messaging": events[:2]}, {"messaging": events[2:]}]})
    assert "$" in customer.hear().text
    assert "attachments" in customer.hear().text
    assert other.hear().text and not other.unread


@on(*EVERY)
def test_a_message_that_is_delivered_again_is_answered_once(customer):
    customer.say(QUESTION)
    customer.post(*customer.last)
    assert "$" in customer.say("how much is postage?").text


@on(*EVERY)
def test_rest_can_neither_read_nor_redirect_a_conversation(shop, customer, servers, agent, path_of, vendors):
    order, _ = cancelling(shop, customer)
    rest = Customer(servers)
    rest.id = customer.id
    claim = {"input_channel": customer.channel, "metadata": {"out_channel": "D0OTHER"}}
    assert rest.send("yes", **claim) == [] and shop.statuses(order, "cancel_order") == []
    agent.do(path_of(customer.id), "reply", text="For you alone.")
    assert customer.hear().text == "For you alone."

    vendors.closed.add(customer.place)
    agent.do(path_of(customer.id), "reply", text="This too.")
    assert rest.send("anything for me?", **claim) == []


def test_rest_cannot_have_a_reply_sent_to_a_phone(servers, agent, path_of, vendors):
    rest = Customer(servers)
    rest.id = "+15550199"
    rest.send(PERSON, input_channel="twilio")
    assert agent.do(path_of(rest.id), "reply", text="Hello.")["messages"][-1]["held"]
    assert vendors.inboxes[rest.id].empty() and rest.say("hello?") == "Hello."


@on(SlackCustomer)
def test_slack_answers_in_the_thread_and_keeps_a_private_matter_private(shop, customer, agent, path_of):
    direct, customer.place, customer.thread = customer.place, mocks.SHARED_CHANNEL, "1.0001"
    customer.say(PERSON)
    agent.do(path_of(customer.id), "reply", text="Sizes are <!channel> S & M.")
    assert customer.hear() == mocks.Received("Sizes are &lt;!channel&gt; S &amp; M.", thread="1.0001")
    agent.do(path_of(customer.id), "release")

    customer.place, customer.thread = direct, None
    _, entry = awaiting_approval(shop, customer)
    customer.place = mocks.SHARED_CHANNEL
    customer.say(QUESTION)
    customer.place = direct
    agent.do(path_of(customer.id), "calls", id=entry.id, approved=True)
    assert "349.00" in customer.hear().text


@on(TwilioCustomer)
def test_a_number_is_a_choice_only_straight_after_numbered_choices(shop, customer, agent, path_of):
    order, question = cancelling(shop, customer)
    assert question.text.endswith("?\n1. Yes, go ahead\n2. No")
    customer.say("2.")
    customer.say("1")
    assert shop.statuses(order, "cancel_order") == []
    messages = agent.open(path_of(customer.id))["messages"]
    assert [one["text"] for one in messages if one["role"] == "customer"][1:] == ["No", "1"]


@on(TelegramCustomer)
def test_a_number_is_no_choice_where_there_are_buttons(shop, customer):
    order, _ = cancelling(shop, customer)
    customer.write("1")
    assert [customer.hear() for _ in range(customer.unread)] and shop.statuses(order, "cancel_order") == []


@on(TelegramCustomer)
def test_an_edit_confirms_nothing_and_leaves_the_question_open(shop, customer):
    assert customer.say("/start").text == "Hello! How can I help you?"
    order, _ = cancelling(shop, customer)
    customer.update("edited_message", text="yes")
    assert "can't follow edits" in customer.hear().text
    customer.update("my_chat_member")
    assert shop.statuses(order, "cancel_order") == []
    customer.say("yes")
    assert shop.statuses(order, "cancel_order") == ["ok"]


@on(TelegramCustomer, TwilioCustomer, MessengerCustomer)
def test_an_attachment_is_no_text_and_its_digits_are_no_order(shop, customer, agent, path_of):
    address = "https://files.example/48213/photo.jpg?size=48213"
    customer.say(f"I want to cancel my order, my email is {EMAIL}")
    customer.attach(address)
    customer.attach(address)
    assert "can't open attachments" in customer.hear().text
    assert shop.ledger.entries(conversation_id=customer.id) == []
    order = shop.new_order(status="paid")
    assert f"cancel order {order}" in customer.say(order).text

    agent.do(path_of(customer.id), "take")
    customer.attach(address)
    last = agent.open(path_of(customer.id))["messages"][-1]
    assert last["role"] == "customer" and last["text"] in (f"[attachment] {address}", "[attachment] photo")


def test_socketio_hears_a_later_message_at_once_or_after_coming_back(shop, servers, agent, path_of):
    session, order = uuid.uuid4().hex, shop.new_order(item="wool coat")

    async def converse():
        client, heard = socketio.AsyncClient(), asyncio.Queue()
        client.on("bot_uttered", heard.put_nowait)

        async def connect():
            await client.connect(servers.rasa.url, transports=["websocket"])
            await client.call("session_request", {"session_id": session})

        async def hear(text=None):
            if text:
                await client.emit("user_uttered", {"message": text, "session_id": session})
            return await asyncio.wait_for(heard.get(), 60)

        await connect()
        question = await hear(f"I would like a refund for order {order}, my email is {EMAIL}")
        assert "approve" in (await hear(question["quick_replies"][0]["payload"]))["text"]
        (entry,) = shop.ledger.waiting("fernwood", session)
        await asyncio.to_thread(agent.do, path_of(session), "calls", id=entry.id, approved=True)
        assert "349.00" in (await hear())["text"]

        await client.disconnect()
        view = await asyncio.to_thread(agent.do, path_of(session), "reply", text="You had left.")
        assert view["messages"][-1]["held"]
        await connect()
        assert await hear("I am back") == {"text": "You had left."}
        await client.disconnect()

    asyncio.run(converse())


def test_the_log_holds_no_secret_and_nothing_tried_to_leave_loopback(servers, helpdesk):
    unwanted = (EMAIL, "xoxb-test", "1:test", helpdesk[0], "may not reach")
    assert [text for text in unwanted if text in servers.rasa.output()] == []
