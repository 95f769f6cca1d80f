"""Health, readiness and Prometheus metrics. Every figure comes from the store, so any worker gives the same."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from sanic import HTTPResponse, Request, response
from sqlalchemy import Column, func, select

from rasa_precedent.store.changes import latest_revision
from rasa_precedent.store.chats import chats
from rasa_precedent.store.counters import Counters
from rasa_precedent.store.database import Database
from rasa_precedent.store.handoffs import Handoffs, handoffs
from rasa_precedent.store.ledger import Ledger, calls
from rasa_precedent.web.access import Answer, Visit, json_response, log_failure
from rasa_precedent.web.host import Host

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0)


async def health(_: Request) -> HTTPResponse:
    return json_response({"status": "ok"})


async def readiness(host: Host) -> HTTPResponse:
    """Whether this worker can answer a customer."""
    checks = {"model": False, "store": False, "conversations": False}
    if bot := host.bot():
        checks["model"] = True
        try:
            with bot.database.read():
                latest_revision(bot.database)
            checks["store"] = True
            await host.check()
            checks["conversations"] = True
        except Exception as error:
            log_failure("The readiness check", error)
    ready = all(checks.values())
    return json_response({"status": "ok" if ready else "unavailable", **checks}, 200 if ready else 503)


class Latencies:
    """One worker's timings that are not yet in the store. Writing each as it comes would add to what it measures."""

    def __init__(self) -> None:
        self._unsaved: Counter[str] = Counter()

    def observe(self, route: str, seconds: float) -> None:
        self._unsaved.update({f"latency {route} {bisect_left(BUCKETS, seconds)}": 1, f"latency {route} sum": seconds})

    def save(self, database: Database) -> None:
        if self._unsaved:
            Counters(database).add(self._unsaved)
            self._unsaved.clear()


class StoreCollector(Collector):
    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[Metric]:
        yield self._latency()
        Ledger(self._database).expire()
        started = CounterMetricFamily("precedent_conversations", "Conversations begun.", labels=["seller"])
        yield self._counted(started, chats.c.started_at, chats.c.seller)
        opened = CounterMetricFamily("precedent_handoffs", "Handoffs opened.", labels=["seller", "reason"])
        yield self._counted(opened, handoffs.c.id, handoffs.c.seller, handoffs.c.reason)
        # A gauge, because a call moves from one status to another.
        made = GaugeMetricFamily("precedent_calls", "Calls in the ledger.", labels=["seller", "name", "status"])
        yield self._counted(made, calls.c.id, calls.c.seller, calls.c.name, calls.c.status)
        queue = GaugeMetricFamily("precedent_queue", "Conversations in the queue now.", labels=["seller", "status"])
        for labels, count in Counter((one.seller, one.status) for one in Handoffs(self._database).queue()).items():
            queue.add_metric(labels, count)
        yield queue

    def _counted(self, family: CounterMetricFamily | GaugeMetricFamily, what: Column, *labels: Column) -> Metric:
        with self._database.read() as connection:
            for count, *values in connection.execute(select(func.count(what), *labels).group_by(*labels)):
                family.add_metric(values, count)
        return family

    def _latency(self) -> Metric:
        family = HistogramMetricFamily("precedent_request_seconds", "Time to answer a request.", labels=["route"])
        totals = Counters(self._database).lasting()
        for route in sorted({name.split()[1] for name in totals if name.startswith("latency ")}):
            counts = accumulate(totals.get(f"latency {route} {index}", 0) for index in range(len(BUCKETS) + 1))
            buckets = list(zip([*map(str, BUCKETS), "+Inf"], counts, strict=True))
            family.add_metric([route], buckets, totals[f"latency {route} sum"])
        return family


async def metrics(visit: Visit) -> Answer:
    registry = CollectorRegistry()
    registry.register(StoreCollector(visit.bot.database))
    return response.raw(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
