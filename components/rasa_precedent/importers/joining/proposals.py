"""Proposing a declared call wherever an agent says what agents say after making it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.importers.exports.export_words import word_set
from rasa_precedent.importers.joining.declarations import Declaration, DeclaredValue, echoed
from rasa_precedent.lang import languages, spoken_words
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.tokens import TOKEN, UNSPACED, folded

SURE, WORTH_A_LOOK = 0.75, 0.5
"""How alike a reply and a declared sentence must be for the call to be added, and to be listed for review."""

_VALUE = "#"
_PLACEHOLDER = re.compile(r"\{\w+\}")
_QUESTION, _DENIAL = "?", "not"
_CONTRACTIONS = [pair for language in languages() for pair in language.get("importing.contractions", {}).items()]
_HEDGES = word_set("hedges") | {_QUESTION, _DENIAL}
_LONGEST = 2000  # characters of a reply that are compared

Words = tuple[str, ...]


@dataclass(frozen=True)
class Proposal:
    position: int
    """Of the reply that the call would precede."""
    call: Turn
    score: float
    doubt: str | None
    """Why it is left out unless a reviewer accepts it."""


class _Example(NamedTuple):
    words: Words
    sentences: int
    call: str
    ok: bool | None
    """None for a sentence that looks as if it followed the call, and does not."""


class _Match(NamedTuple):
    score: float
    example: _Example
    doubt: str | None


class Proposer:
    def __init__(self, declarations: Mapping[str, Declaration]) -> None:
        self._declarations = declarations
        self._examples = [
            _Example(sum(sentences, ()), len(sentences), name, ok)
            for name, declared in declarations.items()
            for ok, texts in ((None, declared.not_after), (True, declared.after), (False, declared.refused))
            for sentences in (_sentences(_PLACEHOLDER.sub("0", text)) for text in texts)
            if sentences
        ]
        self._match = lru_cache(maxsize=50_000)(self._best_match)

    def propose(self, dialogue: Dialogue) -> Iterator[Proposal]:
        made = [turn for turn in dialogue.turns if turn.role == "api"]
        in_this_run: set[str] = set()
        for position, turn in enumerate(dialogue.turns):
            if turn.role != "agent":
                in_this_run = in_this_run | {turn.name} if turn.role == "api" else set()
                continue
            match = self._match(_sentences(turn.text))
            if match is None or match.example.call in in_this_run:
                continue
            name, declared = match.example.call, self._declarations[match.example.call]
            call = _filled(Turn("api", name=name, ok=bool(match.example.ok)), declared, dialogue.turns, position)
            doubt = match.doubt
            if missing := [argument for argument in declared.args if argument not in call.args]:
                doubt = doubt or f"no {' and no '.join(missing)} in the chat"
            if not declared.repeatable and any((t.name, t.args, t.ok) == (name, call.args, True) for t in made):
                doubt = doubt or "the chat has this call already"
            if not doubt:
                made.append(call)
                in_this_run.add(name)
            yield Proposal(position, call, match.score, doubt)

    def _best_match(self, sentences: tuple[Words, ...]) -> _Match | None:
        matches = [
            _compare(example, sum(sentences[start : start + example.sentences], ()))
            for example in self._examples
            for start in range(max(1, len(sentences) - example.sentences + 1))
        ]
        best = max(matches, key=lambda match: match.score, default=None)
        if best is None or best.score < WORTH_A_LOOK or best.example.ok is None:
            return None
        if any(match.score == best.score and match.example.call != best.example.call for match in matches):
            return best._replace(doubt=best.doubt or "the reply fits several calls")
        return best


def _compare(example: _Example, words: Words) -> _Match:
    """Words shared in order, as an F-measure in which the example's count double: agents add more than they drop."""
    score = 3 * LCSseq.similarity(example.words, words) / (2 * len(example.words) + len(words))
    hedges = sorted(_HEDGES.intersection(words).symmetric_difference(_HEDGES.intersection(example.words)))
    if score < SURE or not _telling(example.words) & set(words):
        return _Match(score, example, "the wording is not close enough")
    return _Match(score, example, f'the wording differs in "{hedges[0]}"' if hedges else None)


def _telling(words: Words) -> set[str]:
    """An example's longest word, and those nearly as long: "refunded" in "I have refunded your order"."""
    longest = max(map(len, words))
    return {word for word in words if len(word) >= longest - 1}


def _sentences(text: str) -> tuple[Words, ...]:
    """Lower-case words, with each number, id and address as `#`, and a mark after a question or a denial."""
    sentences = []
    for sentence in split_sentences(text[:_LONGEST]):
        low = folded(sentence)
        for short, full in _CONTRACTIONS:
            low = low.replace(short, full)
        fillers = spoken_words("importing.fillers", low)
        tokens = (t for t in TOKEN.findall(low) if t[0].isalnum() and t not in fillers and t != _DENIAL)
        words = [token if UNSPACED.match(token) or token.replace("'", "").isalpha() else _VALUE for token in tokens]
        if words:
            marks = [_DENIAL] * is_negated(sentence) + [_QUESTION] * sentence.endswith(("?", "\uff1f"))
            sentences.append((*words, *marks))
    return tuple(sentences)


def _filled(call: Turn, declared: Declaration, turns: Sequence[Turn], position: int) -> Turn:
    """Arguments are what the customer gave: the one that the reply repeats, or else the latest."""
    reply = turns[position].text
    said = [turn.text for turn in turns[:position] if turn.role == "customer"]
    args: dict[str, str] = {}
    for name, value in sorted(declared.args.items(), key=lambda item: item[1].is_free_text):
        taken = list(args.values())
        if value.is_free_text:
            found = echoed(reply, said[-3:], taken, declared.after)
        else:
            found = _argument(value, reply, said, taken)
        if found:
            args[name] = found
    result: dict[str, str] = {}
    # An amount that came from the backend must not pass for one of the seller's terms.
    amounts = (
        {} if any(v.kind == "amount" for v in declared.result.values()) else {"amount": DeclaredValue(kind="amount")}
    )
    for name, value in {**amounts, **declared.result}.items() if call.ok else ():
        if name in args:
            fresh = [args[name]] if name in declared.result else []
        else:
            fresh = [found for found in value.find(reply) if value.kind != "id" or found not in args.values()]
        if fresh:
            result[name] = fresh[0]
    return replace(call, args={name: args[name] for name in declared.args if name in args}, result=result or None)


def _argument(value: DeclaredValue, reply: str, said: Sequence[str], taken: Sequence[str]) -> str | None:
    given = {found.casefold(): found for text in said for found in value.find(text) if found not in taken}
    stated = [found for found in value.find(reply) if found not in taken]
    repeated = next((given[found.casefold()] for found in stated if found.casefold() in given), None)
    if repeated or (stated and (value.kind == "amount" or not given)):
        return repeated or stated[0]
    return next((found for text in reversed(said) for found in reversed(value.find(text)) if found not in taken), None)
