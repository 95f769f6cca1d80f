"""Suggestions and predicted calls, for the desk and for other helpdesks."""

from dataclasses import replace
from typing import Any

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.filing import back_to_question
from rasa_precedent.guards.holds import HOLDS
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.importers.jsonl import parse_dialogue
from rasa_precedent.text.tokens import SLOT, words
from rasa_precedent.web import cards
from rasa_precedent.web.access import Answer, Visit
from rasa_precedent.web.host import Bot, Transcript

_CARD_ODDS = 0.3
"""An agent is shown a call this likely even where the bot would rather reply."""


async def suggest(visit: Visit) -> Answer:
    """What `precedent predict` gives for the dialogue in the body, whose seller is the key's."""
    dialogue = parse_dialogue({"id": "dialogue", **visit.json()}, "The body")
    return visit.bot.assistant.decide(replace(dialogue, seller=visit.seller)).to_json(dialogue.id)


def advise(bot: Bot, transcript: Transcript) -> tuple[list[dict[str, Any]], dict[str, Any] | None]:
    """The suggestions and the card of the likeliest call, both from one decision."""
    try:
        decision = bot.assistant.decide(_open_matter(bot, transcript), must_act=True)
    except TooLarge:
        return [], None
    odds = {name: decision.call_odds.get(name, 0.0) for name in call_names(bot)}
    name = decision.call.name if decision.call else max(odds, key=odds.__getitem__, default="")
    predicted = None
    if name in odds and (decision.call or odds[name] >= _CARD_ODDS):
        first = bot.conductor.first_step(transcript.situation, name)
        card = cards.chosen(bot, transcript, first if first in odds else name)
        predicted = {**card, "confidence": round(odds[name], 4)}
    least = bot.assistant.settings.min_confidence if decision.call else 0
    return [_suggestion(reply) for reply in decision.suggestions if reply.confidence >= least], predicted


def narrowed(bot: Bot, transcript: Transcript, typed: str) -> list[dict[str, Any]]:
    """The best suggestions among all the seller's replies that have the typed words, the last perhaps unfinished."""
    dialogue = _open_matter(bot, transcript)
    # A name or an id that the agent has typed is a slot in the replies.
    masked = bot.assistant.privacy.scrub(dialogue.followed_by(Turn("agent", typed))).texts[-1]
    wanted = words(SLOT.sub(" ", masked))

    def keep(template: str) -> bool:
        text = bot.assistant.guards.worded(dialogue.seller or "", template).lower()
        if not all(word in text for word in wanted):
            return False
        has = words(text)
        return not wanted or (set(wanted[:-1]) <= set(has) and any(word.startswith(wanted[-1]) for word in has))

    return [_suggestion(reply) for reply in bot.assistant.suggest(dialogue, keep)]


def call_names(bot: Bot) -> list[str]:
    """The calls that an agent can run."""
    return sorted(name for name in bot.assistant.signatures if bot.settings.rule(name).mode != "off")


def _open_matter(bot: Bot, transcript: Transcript) -> Dialogue:
    """After a question and "I want a person", the agent needs suggestions for the question."""
    dialogue = bot.conductor.view(transcript.situation)
    last = dialogue.turns[-1] if dialogue.turns else None
    if not (last and last.role == "customer" and asks_for_person(last.text)):
        return dialogue
    return replace(dialogue, turns=tuple(back_to_question(dialogue.turns, transcript.is_agents)))


def _suggestion(reply: Reply) -> dict[str, Any]:
    return {
        "text": reply.text,
        "confidence": round(reply.confidence, 4),
        "source": reply.source,
        "generated": reply.generated,
        "hold": reply.hold and HOLDS.get(reply.hold, reply.hold),
    }
