"""A reply taken apart into sentences and clauses, each with what it does: ask, state or merely be polite."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rasa_precedent.lang import SpokenPattern
from rasa_precedent.text.content_words import content_words, lowered, plain, unaddressed
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.stated_values import StatedValue, split_values
from rasa_precedent.text.tokens import dictionary_words

SHORT_QUESTION = 7
"""A question of up to this many words has no room for a claim that lacks its full stop."""
_PUNCTUATION = re.compile("[,;:] |[，；]| [-–—]+ |—")
_CONJUNCTION = SpokenPattern("clauses.clause_end", whole=False, flags=re.IGNORECASE)
_CONDITION = SpokenPattern("clauses.condition")
_ASKS = SpokenPattern("clauses.asks")
_REQUESTS = SpokenPattern("clauses.requests")
_PURPOSE = SpokenPattern("clauses.purpose")
_HAS_VERB = SpokenPattern("clauses.has_verb")
_FEELING = SpokenPattern("clauses.feeling")
_EMBEDDED = SpokenPattern("clauses.embedded")
_POLICY = SpokenPattern("clauses.policy")
_ENDED = SpokenPattern("clauses.ended")
_RESTRICTS = SpokenPattern("clauses.restricts")
_VERDICT = SpokenPattern("clauses.verdict")
_EXCEPTION = SpokenPattern("clauses.exception")
_FAVOUR = SpokenPattern("clauses.favour")
_PERSONAL = SpokenPattern("clauses.personal")
_CHANGE = SpokenPattern("clauses.change")


@dataclass(frozen=True, slots=True)
class Clause:
    key: str
    words: tuple[str, ...]
    values: tuple[StatedValue, ...]
    negated: bool
    restricts: bool
    """Whether it limits the rest of its sentence, as "if unworn" does."""
    asks: bool
    states: bool
    """Whether it says something that could be untrue. Questions and pleasantries do not."""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    key: str
    clauses: tuple[Clause, ...]

    @property
    def statements(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.states]


@dataclass(frozen=True, slots=True)
class ParsedReply:
    key: str
    sentences: tuple[Sentence, ...]
    statements: tuple[Clause, ...]
    values: frozenset[StatedValue]
    asks: bool
    exception: bool
    """Whether it calls itself an exception: "just this once"."""
    favour: bool
    """Whether it gives this customer something: "keep it"."""
    announces_change: bool


@lru_cache(maxsize=2048)
def read(template: str) -> ParsedReply:
    sentences = tuple(map(_sentence, split_sentences(template)))
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    text = lowered(template)
    return ParsedReply(
        key=plain(template),
        sentences=sentences,
        statements=tuple(clause for clause in clauses if clause.states),
        values=frozenset(value for clause in clauses for value in clause.values),
        asks=any(clause.asks for clause in clauses),
        exception=bool(_EXCEPTION.search(text)),
        favour=any(map(_is_favour, sentences)),
        announces_change=bool(_CHANGE.search(text)),
    )


def _parts(sentence: str) -> list[str]:
    conjunction = _CONJUNCTION.of(sentence)
    return [part for piece in _PUNCTUATION.split(sentence) for part in conjunction.split(piece)]


def _is_favour(sentence: Sentence) -> bool:
    gives = any(
        value.unit == "percent" or value.amount == "free" for clause in sentence.clauses for value in clause.values
    )
    parts = map(lowered, _parts(sentence.text))
    return any(map(_FAVOUR.search, parts)) or (gives and bool(_PERSONAL.search(lowered(sentence.text))))


def only_asks(sentence: str) -> bool:
    """True for "have I refunded you?", and false for "I have just refunded you is there anything else?"."""
    if not _is_question(sentence):
        return False
    short = len(_parts(sentence)) == 1 and len(dictionary_words(sentence)) <= SHORT_QUESTION
    return short or bool(_ASKS.match(lowered(sentence)))


def _is_question(sentence: str) -> bool:
    return sentence.rstrip(" !！\"')")[-1:] in ("?", "？")


def sounds_like_terms(text: str) -> bool:
    return bool(_POLICY.search(lowered(text)))


@lru_cache(maxsize=2048)
def _sentence(text: str) -> Sentence:
    parts = [part for part in _parts(unaddressed(text)) if plain(part)]
    question = _is_question(text)
    opens = next((index for index, part in enumerate(parts) if _ASKS.search(lowered(part))), None)
    if opens is None:
        opens = len(parts) - 1 if question else len(parts)
    split = [split_values(part) for part in parts]
    clauses: list[Clause] = []
    for index, part in enumerate(parts):
        # The items of a list of details go on asking: "I need your name, e-mail address and order number".
        listed = bool(clauses) and clauses[-1].asks and not split[index][0] and not _HAS_VERB.search(lowered(part))
        asking = listed or (index >= opens and (question or index == opens))
        # So does the purpose of a request: "to cancel it, I need the number".
        asking |= bool(_PURPOSE.match(lowered(part)) and not split[index][0] and _REQUESTS.search(lowered(text)))
        clauses.append(_clause(part, *split[index], question=asking))
    return Sentence(text, plain(text), tuple(clauses))


@lru_cache(maxsize=2048)
def _clause(text: str, values: tuple[StatedValue, ...], frame: str, *, question: bool) -> Clause:
    low = lowered(text).lstrip(" ,")
    words = content_words(frame)
    asks = question or bool(_REQUESTS.search(low))
    feeling = _FEELING.search(low)
    polite = feeling and not _POLICY.search(low) and not _EMBEDDED.search(low[feeling.end() :])
    substance = bool(words or "⟦" in low or _VERDICT.search(low) or _POLICY.search(low))
    states = bool((values and not question) or (substance and not asks and not polite))
    restricts = bool(_CONDITION.search(low) or _RESTRICTS.search(low)) or any(v.unit == "threshold" for v in values)
    negated = is_negated(frame) or bool(_ENDED.search(frame))
    return Clause(plain(text), words, values, negated, restricts, asks, states)
