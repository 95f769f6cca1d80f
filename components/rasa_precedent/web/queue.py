"""The desk's list of one seller's conversations, and who has each."""

import time
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from typing import Literal

from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.handoffs import Handoff
from rasa_precedent.store.modes import Modes
from rasa_precedent.web.access import Answer, Visit, agent_name
from rasa_precedent.web.bodies import Mode
from rasa_precedent.web.learning import preview

RECENT_SECONDS = 1800
"""How long a conversation that needs nobody stays in the list."""
_MOST_RECENT = 50
_MOST_BACKLOG = 200
_PREVIEWS_AT_ONCE = 5


@dataclass(frozen=True)
class QueueStatus:
    """Who has a conversation, as one agent sees it, and why it left the bot."""

    state: Literal["waiting", "mine", "taken", "bot"]
    reason: str | None = None
    agent: str | None = None


def standing(me: str, handoff: Handoff | None, present: Collection[str], need: str | None) -> QueueStatus:
    """`need` is the reason for which the conversation wants an agent even with no handoff."""
    if handoff is None or handoff.status in ("released", "expired"):
        return QueueStatus("waiting", need) if need else QueueStatus("bot")
    if handoff.agent and (handoff.agent == me or handoff.agent in present):
        return QueueStatus("mine" if handoff.agent == me else "taken", handoff.reason, agent_name(handoff.agent))
    return QueueStatus("waiting", handoff.reason)


def open_calls(visit: Visit, conversation_id: str | None = None) -> list[Entry]:
    """The deeds whose outcome an agent must find out, and then the calls that one must approve."""
    unknown = visit.ledger.entries(seller=visit.seller, conversation_id=conversation_id, status="unknown")
    return [entry for entry in unknown if entry.rule.deed] + visit.ledger.waiting(visit.seller, conversation_id)


def needs(unanswered: Collection[str], calls: Iterable[Entry]) -> dict[str, str]:
    """For each conversation, the most pressing reason for which it wants an agent, handoffs aside."""
    reasons = {entry.conversation_id: "approval" if entry.stage == "waiting" else "unknown_call" for entry in calls}
    return dict.fromkeys(unanswered, "unanswered") | reasons


async def get_queue(visit: Visit) -> Answer:
    """Those that want an agent, longest wait first, and then the rest. Asking tells the bot that an agent is there."""
    visit.handoffs.present(visit.seller, visit.agent)
    now, present = time.time(), visit.handoffs.agents(visit.seller)
    handoffs = {handoff.conversation_id: handoff for handoff in visit.handoffs.queue(visit.seller)}
    unanswered, calls = visit.handoffs.unanswered(visit.seller), open_calls(visit)
    need = needs(unanswered, calls)
    live = {entry.conversation_id: entry.created_at for entry in calls}
    live |= {name: unanswered.get(name, handoff.opened_at) for name, handoff in handoffs.items()}
    # A backlog must not bury the customers who are still at their screens.
    backlog = [name for name in unanswered if name not in live]
    wanted = await _with_previews(visit, sorted(live, key=live.__getitem__) + backlog[:_MOST_BACKLOG])
    since = unanswered | live

    def row(chat: ChatRecord) -> dict[str, object]:
        name = chat.conversation_id
        return {
            "id": chat.id,
            **asdict(standing(visit.agent, handoffs.get(name), present, need.get(name))),
            "unanswered": name in unanswered,
            "preview": chat.preview,
            "seconds": round(now - since.get(name, chat.active_at)),
        }

    recent = visit.chats.active(visit.seller, now - RECENT_SECONDS, _MOST_RECENT)
    return {
        **visit.signed_in,
        "mode": Modes(visit.bot.database, visit.bot.settings.seller_mode).get(visit.seller),
        "conversations": [
            row(chat) for chat in wanted + [chat for chat in recent if chat.conversation_id not in since]
        ],
        "unlisted": len(backlog[_MOST_BACKLOG:]),
    }


async def _with_previews(visit: Visit, conversation_ids: list[str]) -> list[ChatRecord]:
    """Their records. A few that lack a preview get one, for the next poll."""
    known = visit.chats.among(conversation_ids)
    chats = [known.get(name) or visit.chats.note(name, visit.seller) for name in conversation_ids]
    chats = [chat for chat in chats if chat.seller == visit.seller]
    for chat in [chat for chat in chats if not chat.preview][:_PREVIEWS_AT_ONCE]:
        visit.chats.change(chat, preview=preview(visit.bot, await visit.host.read(chat)))
    return chats


async def leave(visit: Visit) -> Answer:
    visit.handoffs.leave(visit.seller, visit.agent)
    return visit.signed_in


async def set_mode(visit: Visit) -> Answer:
    mode = visit.body(Mode).mode
    Modes(visit.bot.database, visit.bot.settings.seller_mode).set(visit.seller, mode)
    return {"mode": mode}
