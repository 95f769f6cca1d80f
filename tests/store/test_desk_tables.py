"""The channel's tables, on SQLite and on PostgreSQL."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from rasa_precedent.store import leases
from rasa_precedent.store.chats import Chats
from rasa_precedent.store.counters import Counters
from rasa_precedent.store.database import Database
from rasa_precedent.store.feedback import Feedback, SentReply
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.keys import Keys
from rasa_precedent.store.outbox import Outbox


def test_a_key_is_found_until_it_is_revoked(database: Database) -> None:
    keys = Keys(database)
    secret = keys.add("oak", "agent", "Support")
    assert (keys.find(secret).seller, keys.find(secret[:-1])) == ("oak", None)
    assert keys.revoke(secret).revoked_at and keys.find(secret) is None


def test_rivals_note_a_conversation_once(database: Database) -> None:
    chats = Chats(database)
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(lambda _: chats.note("rest-1", "oak").id, range(6)))) == 1
    own, _ = chats.open("oak")
    assert chats.note(own.conversation_id, "elm").seller == "oak"
    assert chats.note("rest-1", "elm").seller == "elm"


def test_only_conversations_with_a_message_count_and_quiet_ones_lose_their_details(database: Database) -> None:
    chats = Chats(database)
    (alone, token), (helped, _), (unused, _) = (chats.open("oak", customer="ada@example.com") for _ in range(3))
    chats.advance(alone, preview="hello")
    chats.advance(helped)
    Handoffs(database).open(helped.conversation_id, "oak", "person")
    assert (chats.automated("oak", 0), chats.automated("elm", 0)) == ((1, 2), (0, 0))
    assert [(chat.id, chat.revision) for chat in chats.active("oak", 0, 10)] == [(alone.id, 1)]

    chats.expire(time.time() + 1)
    kept = chats.get(alone.id, "oak")
    assert (kept.customer, kept.preview, chats.of_token(token, "oak"), chats.get(unused.id, "oak")) == (
        None,
        "",
        None,
        None,
    )


def test_no_count_is_lost_between_rivals(database: Database) -> None:
    counters = Counters(database)
    with ThreadPoolExecutor(6) as pool:
        totals = list(pool.map(lambda _: counters.add({"rate": 1}, expires_at=10)["rate"], range(30)))
    assert sorted(totals) == list(range(1, 31))
    counters.add({"seconds": 0.25})
    counters.expire(11)
    assert (counters.lasting(), counters.add({"rate": 1})) == ({"seconds": 0.25}, {"rate": 1})


def test_a_lease_has_one_holder_and_a_dead_holders_runs_out(
    database: Database, monkeypatch: pytest.MonkeyPatch
) -> None:
    inside: list[int] = []

    async def hold(worker: int) -> list[int]:
        async with leases.lease(database, "chat"):
            inside.append(worker)
            await asyncio.sleep(0.02)
            return [inside.pop(), *inside]

    with monkeypatch.context() as patch:
        patch.setattr(leases, "LEASE_SECONDS", 0.1)
        assert leases._claim(database, "chat", "killed")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda worker: asyncio.run(hold(worker)), range(4))) == [[0], [1], [2], [3]]


def test_held_messages_stay_in_order_until_they_are_removed(database: Database) -> None:
    outbox, messages = Outbox(database), [{"text": "one"}, {"text": "two"}]
    for message in messages:
        outbox.hold("rest-1", message)
    first, second = outbox.held("rest-1")
    assert ([first.message, second.message], outbox.held("rest-2")) == (messages, [])
    outbox.remove(first)
    assert outbox.held("rest-1") == [second]


def test_forgetting_a_dialogue_keeps_only_the_numbers_of_its_replies(database: Database) -> None:
    feedback = Feedback(database)
    reply = SentReply("oak", "desk-1", ["Hello ⟦name⟧", None], 0, "Hi ⟦name⟧", "edited", [2, 2])
    feedback.record(reply)
    feedback.record(replace(reply, dialogue="desk-2"))
    feedback.forget(["desk-1"])
    assert feedback.replies("oak") == [replace(reply, shown=[], sent=None), replace(reply, dialogue="desk-2")]
