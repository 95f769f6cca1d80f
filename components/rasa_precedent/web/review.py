"""The routes of the review page. Reading a large history takes time, so customers do not wait for it."""

import asyncio
from typing import Any

from rasa_precedent.engine.gaps import Gaps, QuestionGroup
from rasa_precedent.engine.review_list import Listed, ReviewList
from rasa_precedent.store.reviews import Reviews, reply_id
from rasa_precedent.web.access import Answer, Refused, Visit
from rasa_precedent.web.bodies import GapAnswer, GapIds, ReplySearch, ReplyVerdict

_A_PAGE = 30
_MOST_WORDINGS = 100


async def search_replies(visit: Visit) -> Answer:
    asked, listing = visit.body(ReplySearch), _listing(visit)

    def search() -> dict[str, Any]:
        if asked.ids is None:
            found = listing.search(asked.search, asked.verdict, asked.without)
            page = found[asked.offset : asked.offset + _A_PAGE]
        else:
            page = found = list(dict.fromkeys(filter(None, map(listing.find, asked.ids))))
        replies = sum(len(row.templates) for row in found)
        return {"total": len(found), "replies": replies, "groups": [_group(listing, row) for row in page]}

    return {**visit.signed_in, **await asyncio.to_thread(search)}


async def review_replies(visit: Visit) -> Answer:
    """With no verdict, takes the latest one back."""
    body, listing = visit.body(ReplyVerdict), _listing(visit)
    if (body.verdict == "reworded") != (body.rewording is not None):
        raise Refused(400, '"rewording" goes with the verdict "reworded", and with no other.')

    def judge() -> int:
        # Two wordings of one answer are one verdict, and one step to undo.
        answers = {listing.find(template) or template: template for template in body.templates}
        return sum(listing.judge(template, body.verdict, body.rewording or "") for template in answers.values())

    return {"reviewed": await asyncio.to_thread(judge)}


async def get_gaps(visit: Visit) -> Answer:
    gaps = _gaps(visit)

    def described() -> dict[str, Any]:
        groups = gaps.groups()
        return {"total": len(groups), "gaps": [_gap(gaps, group) for group in groups[:_A_PAGE]]}

    return {**visit.signed_in, **await asyncio.to_thread(described)}


async def answer_gap(visit: Visit) -> Answer:
    body = visit.body(GapAnswer)
    return {"sent": await asyncio.to_thread(_gaps(visit).answer, body.answer, body.ids, body.questions)}


async def dismiss_gap(visit: Visit) -> Answer:
    _gaps(visit).dismiss(visit.body(GapIds).ids)
    return {}


def _listing(visit: Visit) -> ReviewList:
    return ReviewList(visit.bot.assistant, Reviews(visit.bot.database), visit.seller, visit.bot.settings)


def _gaps(visit: Visit) -> Gaps:
    return Gaps(visit.bot.assistant, visit.bot.database, visit.seller)


def _group(listing: ReviewList, row: Listed) -> dict[str, Any]:
    shared = {"verdict": row.verdict, "rewording": row.rewording, "pending": row.pending}
    wordings = [
        {"id": reply_id(template), "template": template, "uses": row.uses[template], **shared}
        for template in row.templates[:_MOST_WORDINGS]
    ]
    return {**listing.describe(row), "size": len(row.templates), "replies": wordings}


def _gap(gaps: Gaps, group: QuestionGroup) -> dict[str, Any]:
    bot_says, agent_said = gaps.bot_says(next(iter(group.questions))), gaps.agent_said(group)
    questions = [{"text": text, "ids": ids} for text, ids in group.questions.items()]
    return {
        "id": group.id,
        "times": group.times,
        "questions": questions,
        "bot_says": bot_says,
        "agent_said": agent_said,
    }
