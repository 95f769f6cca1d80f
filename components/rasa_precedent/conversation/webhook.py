"""Posting a handoff, with its transcript, to the developer's helpdesk."""

import logging
import os
import threading
import time
from dataclasses import replace
from typing import Any

import httpx

from rasa_precedent.conversation.moves import Situation
from rasa_precedent.store.handoffs import Handoff, Handoffs

logger = logging.getLogger(__name__)

TOKEN_VARIABLE = "PRECEDENT_WEBHOOK_TOKEN"
PAUSES = (0, 1, 5)
"""Seconds before each attempt."""


def announce(url: str, handoff: Handoff, situation: Situation, handoffs: Handoffs) -> None:
    """Posts from a thread, since Rasa predicts on its event loop and a slow helpdesk would stall every chat."""
    dialogue = replace(situation.dialogue, id=handoff.conversation_id, seller=handoff.seller)
    body = {**handoff.to_json(), "customer": situation.customer, "transcript": dialogue.to_json()}
    threading.Thread(target=_deliver, args=(url, body, handoff, handoffs), name="precedent-webhook").start()


def _deliver(url: str, body: dict[str, Any], handoff: Handoff, handoffs: Handoffs) -> None:
    headers = {"Idempotency-Key": f"handoff-{handoff.id}"}
    if token := os.environ.get(TOKEN_VARIABLE):
        headers["Authorization"] = f"Bearer {token}"
    problem = ""
    for pause in PAUSES:
        time.sleep(pause)
        try:
            response = httpx.post(url, json=body, headers=headers, timeout=10)
        except httpx.HTTPError as error:
            problem = type(error).__name__
            continue
        if response.is_success:
            return
        problem = f"status {response.status_code}"
    # The address may hold a secret, so it stays out of the log.
    logger.error("Handoff %s could not be posted (%s). Check handoff.webhook in config.yml.", handoff.id, problem)
    if not handoffs.agents(handoff.seller):
        handoffs.abandon(handoff)
