import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from rasa.core.lock_store import LockError, LockStore
from rasa.utils.endpoints import EndpointConfig

from rasa_precedent.core.errors import PrecedentError
from tests.support.cluster import Redis


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


def worker(redis, **settings):
    kind = "rasa_precedent.RedisLockStore"
    return LockStore.create(EndpointConfig("127.0.0.1", type=kind, port=redis.port, **settings))


async def hold(store, name, seconds, diary, conversation="c"):
    async with store.lock(conversation):
        diary.append(f"{name} in")
        await asyncio.sleep(seconds)
        diary.append(f"{name} out")


def together(*turns):
    async def gather():
        return await asyncio.gather(*turns, return_exceptions=True)

    return asyncio.run(gather())


def test_no_two_workers_are_inside_at_once_and_nothing_is_left_behind(redis):
    diary = []

    def work(store):
        for _ in range(10):
            asyncio.run(hold(store, "one", 0.001, diary))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, [worker(redis) for _ in range(4)]))

    assert diary == ["one in", "one out"] * 40
    assert worker(redis).red.keys() == []


def test_messages_keep_their_order_and_other_conversations_do_not_wait(redis):
    diary = []
    together(*(hold(worker(redis), name, 0.01, diary) for name in "abcd"), hold(worker(redis), "x", 0, diary, "other"))
    assert [line[0] for line in diary if line.endswith("in")] == list("axbcd")


def test_a_slow_turn_keeps_its_place_beyond_the_lifetime(redis):
    diary = []
    together(hold(worker(redis, lifetime=1), "a", 1.5, diary), hold(worker(redis, lifetime=1), "b", 0, diary))
    assert diary == ["a in", "a out", "b in", "b out"]


def test_a_message_that_stops_waiting_gives_up_its_place(redis):
    store, diary = worker(redis), []
    together(hold(store, "a", 0.3, diary), asyncio.wait_for(hold(store, "b", 0, diary), 0.1))
    assert (diary, store.red.keys()) == (["a in", "a out"], [])


def test_without_redis_nobody_gets_in(redis, caplog):
    with redis.down(), pytest.raises(LockError):
        asyncio.run(hold(worker(redis, lifetime=1), "a", 0, []))
    assert "Check `lock_store` in endpoints.yml" in caplog.text


@pytest.mark.parametrize("lifetime", [0, "30s", None, "inf"])
def test_a_lifetime_must_be_seconds(redis, lifetime):
    with pytest.raises(PrecedentError, match="lock_store, lifetime"):
        worker(redis, lifetime=lifetime)
