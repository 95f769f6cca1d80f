"""The routes of the review page."""

import asyncio
from dataclasses import asdict

from rasa_precedent.engine.review_list import ReviewList
from rasa_precedent.store.reviews import Reviews
from rasa_precedent.web.access import Answer, Refused, Visit
from rasa_precedent.web.bodies import ReplySearch, ReplyVerdict

_GROUPS_A_PAGE = 30
_REPLIES_A_GROUP = 100


async def search_replies(visit: Visit) -> Answer:
    asked = visit.body(ReplySearch)
    visit.bot.assistant.refresh()
    listing = ReviewList(visit.bot.assistant, Reviews(visit.bot.database), visit.seller)
    # The first look at a large history embeds all of it, and customers must not wait for that.
    groups = await asyncio.to_thread(listing.group, asked.search, asked.verdict)
    return {
        **visit.signed_in,
        "total": len(groups),
        "replies": sum(map(len, groups)),
        "groups": [
            {"size": len(group), "replies": [asdict(reply) for reply in group[:_REPLIES_A_GROUP]]}
            for group in groups[asked.offset : asked.offset + _GROUPS_A_PAGE]
        ],
    }


async def review_replies(visit: Visit) -> Answer:
    """With no verdict, takes the earlier one back."""
    body, reviews = visit.body(ReplyVerdict), Reviews(visit.bot.database)
    if (body.verdict == "reworded") != (body.rewording is not None):
        raise Refused(400, '"rewording" goes with the verdict "reworded", and with no other.')
    for template in body.templates:
        if body.verdict == "reworded":
            reviews.reword(visit.seller, template, body.rewording or "")
        elif body.verdict == "approved":
            reviews.approve(visit.seller, template)
        elif body.verdict == "blocked":
            reviews.block(visit.seller, template)
        else:
            reviews.undo(visit.seller, template)
    return {"reviewed": len(body.templates)}
