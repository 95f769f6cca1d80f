"""The desk's list of one seller's conversations, and who has each."""

import time
from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Literal

from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.handoffs import Handoff
from rasa_precedent.store.modes import Modes
from rasa_precedent.web.access import Answer, Visit, agent_name
from rasa_precedent.web.bodies import Mode
from rasa_precedent.web.learning import preview

RECENT_SECONDS = 1800
"""How long a conversation that needs nobody stays in the list."""
_MOST_RECENT = 50
_PREVIEWS_AT_ONCE = 5


@dataclass(frozen=True)
class QueueStatus:
    """Who has a conversation, as one agent sees it, and why it left the bot."""

    state: Literal["waiting", "mine", "taken", "bot"]
    reason: str | None = None
    agent: str | None = None


def standing(me: str, handoff: Handoff | None, present: Collection[str], *, awaits_approval: bool) -> QueueStatus:
    if handoff is None or handoff.status in ("released", "expired"):
        return QueueStatus("waiting", "approval") if awaits_approval else QueueStatus("bot")
    if handoff.agent and (handoff.agent == me or handoff.agent in present):
        return QueueStatus("mine" if handoff.agent == me else "taken", handoff.reason, agent_name(handoff.agent))
    return QueueStatus("waiting", handoff.reason)


async def get_queue(visit: Visit) -> Answer:
    """Those that want an agent, longest wait first, and then the rest. Asking tells the bot that an agent is there."""
    visit.handoffs.present(visit.seller, visit.agent)
    now, present = time.time(), visit.handoffs.agents(visit.seller)
    handoffs = {handoff.conversation_id: handoff for handoff in visit.handoffs.queue(visit.seller)}
    approvals = {entry.conversation_id: entry.created_at for entry in visit.ledger.waiting(visit.seller)}
    since = approvals | {conversation: handoff.opened_at for conversation, handoff in handoffs.items()}
    known = visit.chats.among(since)
    wanted = [known.get(name) or visit.chats.note(name, visit.seller) for name in sorted(since, key=since.__getitem__)]
    wanted = [chat for chat in wanted if chat.seller == visit.seller]
    for chat in [chat for chat in wanted if not chat.preview][:_PREVIEWS_AT_ONCE]:
        visit.chats.change(chat, preview=preview(visit.bot, await visit.host.read(chat)))

    def row(chat: ChatRecord) -> dict[str, object]:
        name = chat.conversation_id
        stands = standing(visit.agent, handoffs.get(name), present, awaits_approval=name in approvals)
        seconds = round(now - since.get(name, chat.active_at))
        return {"id": chat.id, **asdict(stands), "preview": chat.preview, "seconds": seconds}

    recent = visit.chats.active(visit.seller, now - RECENT_SECONDS, _MOST_RECENT)
    return {
        **visit.signed_in,
        "mode": Modes(visit.bot.database, visit.bot.settings.seller_mode).get(visit.seller),
        "conversations": [
            row(chat) for chat in wanted + [chat for chat in recent if chat.conversation_id not in since]
        ],
    }


async def set_mode(visit: Visit) -> Answer:
    mode = visit.body(Mode).mode
    Modes(visit.bot.database, visit.bot.settings.seller_mode).set(visit.seller, mode)
    return {"mode": mode}
