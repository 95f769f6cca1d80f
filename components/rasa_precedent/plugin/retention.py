"""Ending conversations that have been quiet for the tracker store's `keep_days`."""

import asyncio
import time

from rasa.core.agent import Agent
from sanic import Sanic

from rasa_precedent.plugin.serving import serving
from rasa_precedent.plugin.tracker_store import SQLTrackerStore, unwrapped
from rasa_precedent.store.erasure import Erasure
from rasa_precedent.web.access import log_failure

_SECONDS = 3600


async def keep_expiring(app: Sanic) -> None:
    """Several workers may do so at once."""
    while True:
        try:
            await asyncio.to_thread(expire, app.ctx.agent)
        except Exception as error:
            log_failure("Erasing old conversations", error)
        await asyncio.sleep(_SECONDS)


def expire(agent: Agent) -> None:
    trackers, live = unwrapped(agent.tracker_store), serving(agent)
    if not (isinstance(trackers, SQLTrackerStore) and trackers.keep_seconds):
        return
    trackers.delete_quiet()
    if live and live.database and live.database.exists:
        erasure, since = Erasure(live.database, live.assistant.schema), time.time() - trackers.keep_seconds
        erasure.erase(erasure.quiet(since))
