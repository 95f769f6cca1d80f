"""Which question an agent's answer belongs to. It is seldom the message just before: that is "I want a person"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

import numpy as np

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine import cues
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.lang import joined_pattern, joined_words
from rasa_precedent.text.content_words import content_words, lowered
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import stem

_PIECE = re.compile(r"(?<=[,.;!?]\s)|(?<=[，。；！？\n])")


def matter_of(message: str) -> str:
    """A message without its request for a person. Empty where it only nudges, complains or thanks."""
    if asks_for_person(message):
        wish = joined_pattern("stalls.wants_person")
        pieces = _PIECE.split(message)
        kept = (one for one in pieces if not asks_for_person(one) or _tells(wish.sub(" ", lowered(one))))
        message = "".join(kept).strip(" ,;，；\n")
    return message if _tells(message) and not cues.is_idle(message) else ""


def back_to_question(turns: Sequence[Turn], is_human: Callable[[Turn], bool] = lambda turn: False) -> list[Turn]:
    """The turns up to the customer's last question, without the nudges and the bot's attempts that followed it."""
    for position, turn in reversed(list(enumerate(turns))):
        if turn.role == "api" or turn.act or (turn.role == "agent" and _settles(turn, is_human)):
            break
        if turn.role == "customer" and (matter := matter_of(turn.text)):
            return [*turns[:position], replace(turn, text=matter), *filter(is_human, turns[position:])]
    return list(turns)


def filed(dialogue: Dialogue, is_human: Callable[[Turn], bool], sentences: SentenceEncoder) -> Dialogue:
    """A conversation from the desk, with each of an agent's answers straight after the question that it answers."""
    turns: list[Turn] = []
    for human, group in groupby(dialogue.turns, key=is_human):
        run = list(group)
        if human and any(cues.has_substance(turn.text) for turn in run):
            turns = _paired(back_to_question(turns, is_human), run, sentences)
        else:
            turns += run
    return replace(dialogue, turns=tuple(turns))


def _tells(text: str) -> bool:
    complaints = {stem(word) for word in joined_words("stalls.complaint_words")}
    return bool(set(content_words(text, generic=True)) - complaints or cues.identifiers(text))


def _settles(reply: Turn, is_human: Callable[[Turn], bool]) -> bool:
    return is_human(reply) and cues.has_substance(reply.text)


def _paired(turns: list[Turn], replies: list[Turn], sentences: SentenceEncoder) -> list[Turn]:
    """Of several open questions, each reply goes to the nearest in meaning. Those that get none stay open."""
    burst = list(takewhile(lambda turn: turn.role == "customer" and not turn.act, reversed(turns)))[::-1]
    questions: list[list[Turn]] = [[]]
    for turn in burst:
        if any(cues.is_question(one.text) for one in questions[-1]) and cues.is_question(turn.text):
            questions.append([])
        questions[-1] += [turn] if matter_of(turn.text) else []
    questions = [question for question in questions if question]
    if len(questions) < 2:
        return turns + replies
    vectors = sentences.encode([" ".join(turn.text for turn in question) for question in questions])
    answers: list[list[Turn]] = [[] for _ in questions]
    waiting: list[Turn] = []
    for reply in replies:
        waiting.append(reply)
        if cues.has_substance(reply.text):
            nearest = int(np.argmax(vectors @ sentences.vector(reply.text)))
            answers[nearest] += waiting
            waiting = []
    answers[nearest] += waiting
    pairs = sorted(zip(questions, answers, strict=True), key=lambda pair: not pair[1])
    return turns[: -len(burst)] + [turn for question, answer in pairs for turn in question + answer]
