"""How much is automated, and how well the suggestions serve."""

import time
from collections import Counter

from rasa_precedent.core.call_rule import DAY
from rasa_precedent.store.feedback import ORIGINS, Feedback
from rasa_precedent.web import online_bleu
from rasa_precedent.web.access import Answer, Refused, Visit

_MOST_DAYS = 3650


async def get_figures(visit: Visit) -> Answer:
    days = visit.request.args.get("days", "30")
    if not (days.isdecimal() and len(days) < 5 and 1 <= int(days) <= _MOST_DAYS):
        raise Refused(400, f'"days" must be a whole number from 1 to {_MOST_DAYS}.')
    since = time.time() - int(days) * DAY
    automated, conversations = visit.chats.automated(visit.seller, since)
    replies = Feedback(visit.bot.database).replies(visit.seller, since)
    origins = Counter(reply.origin for reply in replies)
    return {
        **visit.signed_in,
        "conversations": conversations,
        "automated": automated,
        "share_automated": automated / conversations if conversations else None,
        "replies": {origin: origins[origin] for origin in ORIGINS},
        "share_used": 1 - origins["typed"] / len(replies) if replies else None,
        "online_bleu": online_bleu.score([reply.overlap for reply in replies]),
        "handoffs": dict(Counter(visit.handoffs.counts(visit.seller, since)).most_common()),
    }
