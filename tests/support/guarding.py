"""Real guards over a few dialogues, with no network to train."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta, timezone
from itertools import count
from typing import Any

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.guards.claim_reader import ClaimReader
from rasa_precedent.guards.guard_settings import GuardSettings
from rasa_precedent.guards.guards import Guards
from rasa_precedent.guards.screen import Screen
from rasa_precedent.privacy import Privacy
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

_ids = count()
READER = ClaimReader(list)
"""With no history and no pretrained encoder."""


def api(name: str, result: Any = None, *, ok: bool = True, **args: Any) -> Turn:
    return Turn("api", name=name, args=args, result=result, ok=ok)


def chat(
    *parts: str | Turn, seller: str = "shop", day: int | None = None, desk: bool = False, **header: Any
) -> Dialogue:
    """Texts alternate, the customer's first. After a call the agent speaks."""
    turns: list[Turn] = []
    for part in parts:
        if isinstance(part, Turn):
            turns.append(part)
        elif turns and turns[-1].role != "agent":
            turns.append(Turn("agent", part, by="desk" if desk else None))
        else:
            turns.append(Turn("customer", part))
    started = None if day is None else datetime(2026, 1, 1, tzinfo=timezone.utc) + timedelta(days=day)
    return Dialogue(f"chat-{next(_ids)}", tuple(turns), seller, started_at=started, **header)


class Guarded:
    """Every reply of the seller is a neighbour, with an equal vote."""

    def __init__(self, history: Iterable[Dialogue], encoder: SentenceEncoder | None = None, **calls: CallRule) -> None:
        history = list(history)
        self.privacy = Privacy.fit(history)
        self.guards = Guards(GuardSettings())
        self.guards.reader.sentences = encoder or SentenceEncoder({})
        self.guards.follow_schema(calls, listed=calls)
        self.precedents: list[Precedent] = []
        self.learn(history)

    def learn(self, dialogues: Sequence[Dialogue]) -> None:
        scrubbed = list(map(self.privacy.scrub, dialogues))
        self.guards.learn(scrubbed)
        for one in scrubbed:
            question = ""
            for position, (turn, text) in enumerate(zip(one.dialogue.turns, one.texts, strict=True)):
                question = text if turn.role == "customer" else question
                if turn.role == "agent" and one.usable[position]:
                    self.precedents.append(
                        Precedent(one.dialogue.id, position, one.dialogue.seller, question, (text,), 0)
                    )

    def screen(self, live: Dialogue, precedents: Sequence[Precedent] | None = None) -> Screen:
        memory = self.privacy.memory(live)
        for turn in live.turns:
            memory = memory.read(turn)
        if precedents is None:
            precedents = [precedent for precedent in self.precedents if precedent.seller == live.seller]
        return self.guards.screen(live, memory, [Neighbour(one, 1 / len(precedents), 0.0) for one in precedents])

    def shown(self, live: Dialogue) -> dict[str, str | None]:
        """Each text that an agent could be shown, and why the bot may not send it."""
        screen = self.screen(live)
        replies = (screen.check(precedent.template, precedent) for precedent, _, _ in screen.neighbours)
        return {reply.text: reply.hold for reply in replies if reply}

    def sendable(self, live: Dialogue) -> set[str]:
        return {text for text, hold in self.shown(live).items() if hold is None}

    def generated(self, live: Dialogue, template: str) -> Reply | None:
        return self.screen(live).check(template, None)
