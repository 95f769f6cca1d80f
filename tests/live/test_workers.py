"""Two workers with Redis and PostgreSQL, by configuration alone. They start once, and the last test kills one."""

import io
import json
import tarfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import httpx
import pytest
from sqlalchemy import text

from rasa_precedent.engine.archive import MANIFEST
from rasa_precedent.store.keys import Keys
from tests.support.cluster import Cluster, say
from tests.support.shop import CRASHING, EMAIL, SELLER, SLOW, WORKING, wait_until


@pytest.fixture(scope="module")
def cluster(demo_bot, tmp_path_factory):
    with Cluster(demo_bot, tmp_path_factory.mktemp("workers") / "bot", lifetime=5) as cluster:
        yield cluster


@pytest.fixture
def shop(cluster):
    return cluster.shop


@pytest.fixture
def workers(cluster):
    return cluster.connect(0), cluster.connect(1)


def ask(worker, shop, kind=WORKING):
    """A new conversation that waits for a yes, and its order."""
    sender, order = uuid.uuid4().hex, shop.new_order(kind)
    assert "Please confirm" in say(worker, sender, f"I would like a refund for order {order}, my email is {EMAIL}")
    return sender, order


def refunded_once(shop, order):
    return (shop.statuses(order), shop.attempts(order), shop.order(order).refunded) == (["ok"], 1, 5900)


def test_one_worker_asks_and_the_other_takes_the_yes(cluster, shop, workers):
    sender, order = ask(workers[0], shop)

    assert "59.00" in say(workers[1], sender, "yes")

    assert refunded_once(shop, order)
    assert not (cluster.folder / ".precedent/store.db").exists()
    key = {"Authorization": f"Bearer {Keys(shop.ledger.database).add(SELLER, 'monitor')}"}
    counted = f'precedent_calls{{name="refund_order",seller="{SELLER}",status="ok"}} 1.0'
    assert all(counted in worker.get("/precedent/metrics", headers=key).text for worker in workers)


def test_messages_sent_to_both_at_once_take_turns(cluster, shop):
    clients = [cluster.connect(number % 2) for number in range(4)]
    for worker in clients:
        sender, order = ask(worker, shop)
        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(say, clients, cycle([sender]), cycle(["yes"])))

        assert all(answers) and sum("59.00" in answer for answer in answers) == 1
        assert refunded_once(shop, order)
        with shop.ledger.database.read() as connection:
            heard = text("SELECT count(*) FROM events WHERE sender_id = :sender AND type_name = 'user'")
            assert connection.scalar(heard, {"sender": sender}) == 5


def test_a_confirmation_outlasts_a_restart_of_redis_and_postgresql(cluster, shop, workers):
    (early, early_order), (late, late_order) = (ask(worker, shop) for worker in workers)

    with ThreadPoolExecutor(1) as pool, cluster.postgres_down():
        with cluster.redis.down():
            assert workers[1].get("/precedent/ready").status_code == 503
            answer = pool.submit(say, workers[0], early, "yes")
            time.sleep(0.3)  # It waits for Redis, and then for PostgreSQL.
        time.sleep(0.3)

    assert "59.00" in answer.result() and "59.00" in say(workers[1], late, "yes")
    assert refunded_once(shop, early_order) and refunded_once(shop, late_order)
    assert [worker.get("/precedent/ready").status_code for worker in workers] == [200, 200]


def test_a_new_model_takes_over_a_pending_confirmation(cluster, shop, workers, tmp_path):
    pending = [ask(worker, shop) for worker in workers]

    cluster.models.model = with_contact("new@fernwood.example", cluster.models.model, tmp_path / "next.tar.gz")
    for worker in workers:
        wait_until(lambda worker=worker: has_contact("new@fernwood.example", worker), 240)

    for worker, (sender, order) in zip(reversed(workers), pending, strict=True):
        assert "59.00" in say(worker, sender, "yes")
        assert refunded_once(shop, order)


def with_contact(contact, model, target):
    """The model with one setting changed, which spares a second training."""
    with tarfile.open(model) as old, tarfile.open(target, "w:gz", compresslevel=0) as new:
        for member in filter(tarfile.TarInfo.isfile, old):
            content = old.extractfile(member).read()
            if member.name.endswith(MANIFEST):
                manifest = json.loads(content)
                manifest["settings"]["sellers"][SELLER]["contact"] = contact
                content = json.dumps(manifest).encode()
            member.size = len(content)
            new.addfile(member, io.BytesIO(content))
    return target


def has_contact(contact, worker):
    time.sleep(0.5)
    return contact in say(worker, uuid.uuid4().hex, "I want to talk to a person")


def test_logs_hold_nothing_that_a_customer_wrote(cluster, shop, workers):
    sender, crashing = ask(workers[0], shop, CRASHING)
    say(workers[0], sender, "yes")
    sender, slow = ask(workers[0], shop, SLOW)
    with pytest.raises(httpx.ReadTimeout):
        say(workers[0], sender, f"yes please refund {slow}", timeout=1.5)
    # The table has no room for this id, so Rasa logs the statement that failed.
    say(workers[1], "too long " * 30, f"refund {slow} for {EMAIL}")
    wait_until(lambda: all(fault in cluster.logs() for fault in ("RuntimeError", "received.timeout", "INSERT INTO")))

    assert [value for value in (EMAIL, crashing, slow, cluster.url) if value in cluster.logs()] == []


def test_the_other_worker_carries_on_when_one_is_killed_in_mid_call(cluster, shop, workers):
    sender, order = ask(workers[0], shop, SLOW)
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(say, workers[0], sender, "yes")
        wait_until(lambda: shop.attempts(order))
        cluster.workers[0].kill()
        assert isinstance(answer.exception(), httpx.TransportError)

    assert "59.00" in say(workers[1], sender, "yes")
    assert refunded_once(shop, order)
