"""Every route of the channel, and the key that each needs."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from sanic import Blueprint, HTTPResponse, Request, Sanic
from sanic.response import BaseHTTPResponse

from rasa_precedent.store.keys import KeyRole
from rasa_precedent.web import advice, customer, desk, desk_calls, figures, operations, pages, queue, review
from rasa_precedent.web.access import Handler, serve
from rasa_precedent.web.channel_settings import ChannelSettings
from rasa_precedent.web.host import Host
from rasa_precedent.web.upkeep import Upkeep

_CONVERSATION = "/desk/conversations/<id:slug>"

ROUTES: tuple[tuple[str, str, KeyRole, Handler], ...] = (
    ("GET", "/chat", "customer", customer.get_chat),
    ("POST", "/chat", "customer", customer.post_chat),
    ("POST", "/conversations", "agent", customer.open_conversation),
    ("POST", "/suggest", "agent", advice.suggest),
    ("GET", "/desk/queue", "agent", queue.get_queue),
    ("POST", "/desk/leave", "agent", queue.leave),
    ("POST", "/desk/mode", "agent", queue.set_mode),
    ("GET", _CONVERSATION, "agent", desk.get_conversation),
    ("POST", f"{_CONVERSATION}/suggestions", "agent", desk.narrow),
    ("POST", f"{_CONVERSATION}/arguments", "agent", desk_calls.fill_in_call),
    ("POST", f"{_CONVERSATION}/take", "agent", desk.take),
    ("POST", f"{_CONVERSATION}/reply", "agent", desk.reply),
    ("POST", f"{_CONVERSATION}/calls", "agent", desk_calls.settle_call),
    ("POST", f"{_CONVERSATION}/outcome", "agent", desk_calls.record_outcome),
    ("POST", f"{_CONVERSATION}/release", "agent", desk.release),
    ("POST", f"{_CONVERSATION}/finish", "agent", desk.finish),
    ("POST", f"{_CONVERSATION}/keep-out", "agent", desk.keep_out),
    ("POST", "/desk/replies/search", "agent", review.search_replies),
    ("POST", "/desk/replies", "agent", review.review_replies),
    ("GET", "/desk/gaps", "agent", review.get_gaps),
    ("POST", "/desk/gaps/answer", "agent", review.answer_gap),
    ("POST", "/desk/gaps/dismiss", "agent", review.dismiss_gap),
    ("GET", "/desk/figures", "agent", figures.get_figures),
    ("GET", "/metrics", "monitor", operations.metrics),
)


def build_blueprint(host_of: Callable[[Sanic], Host], settings: ChannelSettings) -> Blueprint:
    blueprint = Blueprint("precedent")

    def add_page(path: str, name: str) -> None:
        async def handle(request: Request) -> HTTPResponse:
            return pages.page(name, request, host_of(request.app), settings)

        blueprint.add_route(handle, path, name=f"{name}_page")

    def add_api(method: str, path: str, role: KeyRole, handler: Handler) -> None:
        async def handle(request: Request, **_: str) -> HTTPResponse:
            return await serve(handler, role, request, host_of(request.app), settings)

        # Streamed, so that a body is read only after its key has passed, and only up to the limit.
        blueprint.add_route(handle, path, methods=[method], name=handler.__name__, stream=method == "POST")

    async def ready(request: Request) -> HTTPResponse:
        return await operations.readiness(host_of(request.app))

    for path, name in pages.PAGES.items():
        add_page(path, name)
    for route in ROUTES:
        add_api(*route)
    blueprint.add_route(pages.static_file, "/static/<name:str>")
    blueprint.add_route(operations.health, "/health")
    blueprint.add_route(ready, "/ready")

    @blueprint.listener("before_server_start")
    async def start(app: Sanic, _: Any) -> None:
        app.ctx.precedent_upkeep = asyncio.create_task(Upkeep(host_of(app), settings, _time_requests(app)).run())

    @blueprint.listener("before_server_stop")
    async def stop(app: Sanic, _: Any) -> None:
        app.ctx.precedent_upkeep.cancel()

    return blueprint


def _time_requests(app: Sanic) -> operations.Latencies:
    """Times what is posted to any channel, stock REST included."""
    latencies = operations.Latencies()

    async def begin(request: Request) -> None:
        request.ctx.precedent_began = time.perf_counter()

    async def end(request: Request, _: BaseHTTPResponse) -> None:
        began = getattr(request.ctx, "precedent_began", None)
        if began and request.method == "POST" and request.route and request.path.startswith("/webhooks/"):
            latencies.observe(f"/{request.route.path}".replace(":slug", ""), time.perf_counter() - began)

    app.register_middleware(begin, "request")
    app.register_middleware(end, "response")
    return latencies
