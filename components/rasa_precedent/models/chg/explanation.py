"""Where a reply came from: the past pairs, their weights, and the words that were copied."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, groupby
from typing import TYPE_CHECKING

from rasa_precedent.core.prompt import Prompt
from rasa_precedent.models.chg.copy_vocabulary import tokenize
from rasa_precedent.models.chg.pairs import Pair, nearest_pairs
from rasa_precedent.models.chg.prompt_batches import LIVE

if TYPE_CHECKING:
    from rasa_precedent.models.chg.generator import CHGGenerator

_VOTERS_SHOWN = 8
_HIDDEN = "(a question to another seller)"


@dataclass(frozen=True)
class PastAnswer:
    label: str
    text: str
    share: float
    """Its weight among the answers to its question: the paper's αS."""
    weight: float
    """Its weight among all answers: the paper's α."""


@dataclass(frozen=True)
class PastQuestion:
    label: str
    dialogue: str
    text: str
    weight: float
    """The paper's αC."""
    answers: tuple[PastAnswer, ...]


@dataclass(frozen=True)
class Word:
    text: str
    gap: str
    copied: float
    """The share of its probability that comes from copying."""
    source: str | None
    """Where it was more copied than generated: the label of that answer, or the part of the conversation."""


@dataclass(frozen=True)
class Explanation:
    """All its text is de-identified, with slots in place of personal values."""

    question: str
    pairs: tuple[PastQuestion, ...]
    words: tuple[Word, ...]
    rewording: str | None = None
    """What the seller has the bot say in place of those words."""

    @property
    def runs(self) -> list[tuple[str | None, str]]:
        """The reply as stretches of text with one source each."""
        return [
            (source, "".join(word.gap + word.text for word in run))
            for source, run in groupby(self.words, key=lambda word: word.source)
        ]


def explain_generated(generator: "CHGGenerator", prompt: Prompt, template: str) -> Explanation:
    """The network's attention as it writes `template`."""
    writer = generator.writer(prompt)
    if writer is None:
        return explain_retrieved(prompt, template)
    by_answer = writer.encoding.by_answer
    pairs = _weighed(prompt, writer.pairs, writer.encoding.by_question.tolist(), by_answer.tolist())
    labels = {
        row * by_answer.shape[1] + column: answer.label
        for row, pair in enumerate(pairs)
        for column, answer in enumerate(pair.answers)
    } | {by_answer.size + number: f"the {name}" for number, name in enumerate(LIVE)}
    words = (
        Word(token.spelling, token.gap, float(shares.sum()), labels[shares.argmax()] if shares.sum() > 0.5 else None)
        for token, shares in zip(tokenize(template), writer.copied(template), strict=True)
    )
    return Explanation(prompt.message, pairs, tuple(words))


def explain_retrieved(prompt: Prompt, template: str) -> Explanation:
    """The neighbours' vote, and the answer that `template` repeats."""
    voters = nearest_pairs(prompt.neighbours, len(prompt.neighbours), most_answers=1)
    pairs = [pair for rank, pair in enumerate(voters) if rank < _VOTERS_SHOWN or template in pair.answers]
    weighed = _weighed(prompt, pairs, [pair.votes[0] for pair in pairs], [[1.0]] * len(pairs))
    source = next((pair.answers[0].label for pair in weighed if pair.answers[0].text == template), None)
    words = tuple(Word(token.spelling, token.gap, float(bool(source)), source) for token in tokenize(template))
    return Explanation(prompt.message, weighed, words)


def _weighed(
    prompt: Prompt, pairs: Sequence[Pair], by_question: Sequence[float], by_answer: Sequence[Sequence[float]]
) -> tuple[PastQuestion, ...]:
    # A borrowed reply is shown, but not the other seller's dialogue.
    borrowed = {near.precedent.dialogue for near in prompt.neighbours if near.precedent.seller != prompt.seller}
    pairs = [
        pair._replace(dialogue="borrowed", question=_HIDDEN) if pair.dialogue in borrowed else pair for pair in pairs
    ]
    labels = (f"S{number}" for number in count(1))
    return tuple(
        PastQuestion(
            f"C{number}",
            pair.dialogue,
            pair.question,
            weight,
            tuple(
                PastAnswer(next(labels), answer, share, weight * share)
                for answer, share in zip(pair.answers, shares, strict=False)
            ),
        )
        for number, (pair, weight, shares) in enumerate(zip(pairs, by_question, by_answer, strict=True), 1)
    )
