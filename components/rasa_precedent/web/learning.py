"""What the desk keeps: each reply against the suggestions, and finished conversations as history."""

from dataclasses import replace
from typing import NamedTuple

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.precedent import WITHHELD
from rasa_precedent.engine.filing import filed
from rasa_precedent.store.chats import ChatRecord, Chats
from rasa_precedent.store.feedback import Feedback, Origin, SentReply
from rasa_precedent.store.history import History
from rasa_precedent.store.leases import lease
from rasa_precedent.text.tokens import words
from rasa_precedent.web import online_bleu
from rasa_precedent.web.access import UNNAMED
from rasa_precedent.web.bodies import AgentReply
from rasa_precedent.web.host import Bot, Host, Transcript

_PREVIEW_CHARACTERS = 140
_PREVIEW_TURNS = 12
_TELLING_WORDS = 4


class Learnt(NamedTuple):
    """What became of an agent's replies in one conversation. The texts are templates."""

    sent: tuple[str, ...] = ()
    """These count as any past reply does, since they are approved or other conversations bear them out."""
    suggested: tuple[str, ...] = ()
    """These are suggested to agents, until they are approved or given again."""
    waiting: tuple[str, ...] = ()
    """Sentences that may be about this customer. They are on the review page and nowhere else."""
    left_out: int = 0
    """How many replies lost a part, or all, as being about this customer."""


def preview(bot: Bot, transcript: Transcript) -> str:
    """For the queue: the customer's latest two messages that say something, de-identified."""
    dialogue = transcript.spoken(bot.conductor.view(transcript.situation))
    recent = replace(
        dialogue, turns=tuple(replace(turn, text=turn.text[:500]) for turn in dialogue.turns[-_PREVIEW_TURNS:])
    )
    texts = bot.assistant.privacy.scrub(recent).texts
    said = [text for turn, text in zip(recent.turns, texts, strict=True) if turn.role == "customer"]
    telling = [text for text in said if len(words(text)) >= _TELLING_WORDS] or said
    text = " ".join(" · ".join(telling[-2:]).replace("\0", "").split()) or "…"
    if len(text) <= _PREVIEW_CHARACTERS:
        return text
    cut = text[:_PREVIEW_CHARACTERS]
    return (cut.rpartition("⟦")[0] if cut.count("⟦") > cut.count("⟧") else cut) + "…"


def record(bot: Bot, chat: ChatRecord, before: Transcript, reply: AgentReply) -> None:
    """Keeps what was shown, picked and sent, de-identified. With no pick, the first suggestion is scored."""
    texts = [*reply.shown, reply.text]
    scrubbed = bot.assistant.privacy.scrub(
        before.situation.dialogue.followed_by(*(Turn("agent", text) for text in texts))
    )
    safe = [text if usable else None for text, usable in zip(scrubbed.texts, scrubbed.usable, strict=True)]
    *shown, sent = safe[-len(texts) :]
    sent = sent and (bot.assistant.privacy.general_parts([sent])[0] or None)
    if is_kept_out(bot, chat, before):
        shown, sent = [], None

    origin: Origin = "typed"
    picked = reply.shown.index(reply.text) if reply.text in reply.shown else reply.picked
    if picked is not None:
        origin = "unchanged" if reply.shown[picked] == reply.text else "edited"
    overlap = online_bleu.overlap(reply.shown[picked or 0] if reply.shown else "", reply.text)
    kept = SentReply(chat.seller, _dialogue_id(chat, before), shown, picked, sent, origin, overlap)
    Feedback(bot.database).record(kept)


async def learn(host: Host, bot: Bot, chat: ChatRecord) -> Learnt:
    """Adds a conversation that an agent has answered to the seller's history, and says what it taught.

    The bot's own replies stay in it as context. Nobody checked them, so they never become precedents.
    """
    chats = Chats(bot.database)
    async with lease(bot.database, chat.id):
        latest = chats.get(chat.id, chat.seller)
        if not latest or not latest.unlearnt:
            return Learnt()
        transcript = await host.read(chat)
        dialogue = replace(
            transcript.spoken(bot.conductor.view(transcript.situation)), id=_dialogue_id(chat, transcript)
        )
        human = {message.turn.text for message in transcript.messages if message.role == "agent"}
        dialogue = filed(dialogue, transcript.is_agents, bot.assistant.sentences)
        replies = {position: turn.text for position, turn in enumerate(dialogue.turns) if turn.role == "agent"}
        unchecked = [position for position, text in replies.items() if text not in human]
        answered = len(unchecked) < len(replies) and any(turn.role == "customer" for turn in dialogue.turns)
        if answered:
            agent = next(message.name for message in reversed(transcript.messages) if message.role == "agent")
            dialogue = replace(dialogue, agent_name=agent if agent != UNNAMED else None)
            History(bot.database).add(
                [dialogue],
                bot.assistant.privacy,
                origin="desk",
                unchecked={dialogue.id: unchecked},
                customer=transcript.situation.customer,
            )
        chats.change(chat, unlearnt=False)
    return _learnt(bot, chat.seller, dialogue.id, len(replies) - len(unchecked)) if answered else Learnt()


def keep_out(bot: Bot, chat: ChatRecord, transcript: Transcript) -> None:
    """Forgets what the conversation has taught, and lets it teach nothing more."""
    name = _dialogue_id(chat, transcript)
    History(bot.database, bot.assistant.default_seller).forget([name], chat.seller)
    Feedback(bot.database).forget([name])


def is_kept_out(bot: Bot, chat: ChatRecord, transcript: Transcript) -> bool:
    return History(bot.database).is_forgotten(_dialogue_id(chat, transcript), chat.seller)


def _learnt(bot: Bot, seller: str, dialogue: str, replies: int) -> Learnt:
    """As the model now has it, and not as it was meant to be."""
    bot.assistant.refresh()
    known = bot.assistant.guards.of(seller)
    record = next((record for record in known.records if record.id == dialogue), None)
    if record is None:
        return Learnt()
    kept = {said: known.reuse.kept(dialogue, position, said) for position, said, *_ in record.replies}
    whole = sum(kept[said.template] == said.template for said in record.replies)
    usable = [
        text for text in kept.values() if text not in ("", WITHHELD) and known.verdicts.verdict(text) != "blocked"
    ]
    held = {text for text in usable if known.is_pending(text)}
    waiting = tuple(sorted(sentence for sentence in known.reuse.waiting if any(sentence in said for said in kept)))
    sent, suggested = (tuple(text for text in usable if (text in held) == own) for own in (False, True))
    return Learnt(sent, suggested, waiting, replies - whole)


def _dialogue_id(chat: ChatRecord, transcript: Transcript) -> str:
    return f"desk-{chat.id}" + (f"-{transcript.sessions}" if transcript.sessions > 1 else "")
