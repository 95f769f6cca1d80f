"""The best simple peer as a live bot. It confirms nothing and never hands over."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from benchmarks.peers.lexical import BestSimple
from benchmarks.peers.replay import wording
from rasa_precedent.calls.functions import Failure, Refusal
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.engine.matching import Json
from rasa_precedent.evaluation.replay.goal import Goal
from rasa_precedent.evaluation.replay.judging import Conversation, PlayedTurn
from rasa_precedent.evaluation.replay.playing import MOST_MESSAGES
from rasa_precedent.evaluation.replay.recorded_backend import RecordedBackend
from rasa_precedent.evaluation.replay.recorded_customer import RecordedCustomer
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

MOST_STEPS = 4
"""After one message."""


def play(peer: BestSimple, goal: Goal, sentences: SentenceEncoder, samples: Mapping[str, Turn]) -> Conversation:
    customer, backend = RecordedCustomer(goal, sentences), RecordedBackend(goal.recorded_calls, samples)
    turns: list[Turn] = []
    message = customer.go_on()
    for _ in range(MOST_MESSAGES):
        if message is None or goal.is_reached(turns):
            break
        turns.append(Turn("customer", message))
        start = len(turns)
        for _ in range(MOST_STEPS):
            step = peer.step(turns, goal.record.seller)
            if step["role"] == "listen":
                break
            turns.append(Turn("agent", step["text"]) if step["role"] == "agent" else _call(step, goal, turns, backend))
        replies = [turn.text for turn in turns[start:] if turn.role == "agent"]
        message = customer.answer(replies, PlayedTurn(turns[-1]), turns)
    return Conversation(goal, list(map(PlayedTurn, turns)), None, ())


def _call(step: Json, goal: Goal, turns: list[Turn], backend: RecordedBackend) -> Turn:
    """The peer cannot find arguments, so it is given each right one that stands anywhere in the conversation."""
    name, args, said = step["name"], step["args"], " ".join(map(wording, turns)).casefold()
    if wanted := next((call for call in (*goal.calls_left(turns), *goal.recorded_calls) if call.name == name), None):
        args = {key: value if str(value).casefold() in said else args.get(key) for key, value in wanted.args.items()}
    result: Any = None
    with suppress(Failure, Refusal):
        result = asyncio.run(backend.run(name, args, None))
    return Turn("api", name=name, args=args, result=result)
