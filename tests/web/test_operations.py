import shutil
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.support.desk import Caller, MemoryHost, Shop, serve
from tests.support.shop import wait_until


def test_readiness_follows_the_model_and_the_store(shop: Shop, host: MemoryHost, tmp_path: Path) -> None:
    agent = shop.agent()
    assert shop.http.get("/ready").json() == {"status": "ok", "model": True, "store": True, "conversations": True}

    host.loaded = False
    assert [agent.get(path).status_code for path in ("/health", "/desk", "/ready", "/desk/queue")] == [
        200,
        200,
        503,
        503,
    ]

    host.database.close()
    shutil.rmtree(tmp_path)
    host.loaded = True
    assert shop.http.get("/ready").json()["store"] is False
    assert agent.get("/desk/queue").json() == {"error": "The server's store cannot be reached."}


def test_either_worker_gives_the_metrics_of_both(shop: Shop, host: MemoryHost) -> None:
    def scrape(worker: Shop) -> dict[tuple[str, ...], float]:
        families = text_string_to_metric_families(Caller(worker.http, key).get("/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return {(sample.name, *sorted(sample.labels.values())): sample.value for sample in samples}

    key = shop.key("monitor", "")
    with serve(host) as url:
        other = Shop(url, host.database)
        shop.customer().say("I want to talk to a human")
        customer = other.customer()
        customer.say("please cancel order 48213, it's under ada@example.com")
        customer.say("yes")

        wait_until(lambda: scrape(shop).get(("precedent_request_seconds_count", "/webhooks/precedent/chat")) == 3)
        metrics = scrape(shop)
        assert scrape(other) == metrics
    assert metrics["precedent_request_seconds_bucket", "+Inf", "/webhooks/precedent/chat"] == 3
    assert metrics["precedent_conversations_total", "fernwood"] == 2
    assert metrics["precedent_handoffs_total", "fernwood", "person"] == 1
    assert metrics["precedent_calls", "cancel_order", "fernwood", "ok"] == 1
