"""Whether a sentence is about the shop, or about one customer."""

import re
from collections import ChainMap, Counter
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import compress
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.lang import joined_pattern, language_of, languages
from rasa_precedent.privacy.scorers import MeaningScorer, WordingScorer, arrays_of, digest, examples
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.sentences import sentence_spans, split_sentences
from rasa_precedent.text.tokens import SLOT, dictionary_words

Level = Literal["general", "offer", "doubtful", "personal"]

GENERAL, ROUTINE, PERSONAL = 0.23, 0.0, -0.15
"""The margin from which a sentence is general, and one of usual words alone; and below which it is personal."""
PERSONAL_CLAUSE = -0.15
"""A clause lacks its context, so it must lean to the personal to count against its sentence."""
OPENING_ALONE, CLOSING_ALONE = 0.2, 0.55
"""How far clauses must lean to the shop to be kept without the rest. Those that close a sentence often continue it."""
UNUSUAL_ROUTINE = 0.7
"""What the score for routine counts in a sentence with an unusual word. It counts nothing if the customer said that."""
ECHO = 0.5
"""How far a sentence follows the customer's clause whose word it repeats, be that about the shop or about them."""
ANSWER = 0.3
"""What the answer to a question about the shop gains."""
FAMILIAR = 0.5
"""The share of a sentence's words that the examples have, from which it is in one of their languages."""
UNREAD = 0.07
"""How much more margin a sentence needs in a language that the encoder does not read."""
SEVERAL = 3
EVERYDAY, EVERYDAY_SHARE, EVERYDAY_MARGIN = 15, 0.005, 0.6
"""A word is an everyday one once so many customers, and such a share, were told it. A sentence of those gains that."""
CLAUSE_BREAK = re.compile(r"(?:[,;:] |[，；]| [-–—] |—)(?![^⟦]*⟧)")
_NEVER_FILLED = re.compile("⟦private:|⟦agent⟧")
_FILE, _WORD_SETS = "judge.safetensors", ("usual", "everyday")
_fitted: dict[bytes, MeaningScorer] = {}
"""For the latest encoder, by the vector that it gives one sentence."""


class Doubt(NamedTuple):
    """A sentence of a reply that the judge does not find general."""

    start: int
    end: int
    level: Level
    rest: str = ""
    """The clauses of it that are general and can stand alone, as a sentence."""


class _Scores(NamedTuple):
    shop: float
    routine: float
    offer: float
    personal: float
    familiar: bool
    trust: float

    @property
    def leaning(self) -> float:
        return self.shop - self.personal


@dataclass(frozen=True, eq=False)
class SentenceJudge:
    """Goes by two scorers, and by how many customers this model's sellers have told each word."""

    encoder: SentenceEncoder
    wording: WordingScorer
    meaning: MeaningScorer
    usual: frozenset[int]
    """The digests of the words of general examples, and of those said to several customers."""
    everyday: frozenset[int]

    @classmethod
    def fit(cls, encoder: SentenceEncoder, told: Sequence[tuple[str, str]]) -> "SentenceJudge":
        """`told` has each past template, after the customer to whom it was said."""
        key = encoder.encode(examples().texts[::200]).tobytes()
        if key not in _fitted:
            _fitted.clear()
            _fitted[key] = MeaningScorer.fit(encoder)
        customers = Counter(word for _, word in {(who, word) for who, text in told for word in usual_units(text)})
        several = (word for word, count in customers.items() if count >= SEVERAL)
        often = max(EVERYDAY, EVERYDAY_SHARE * len({who for who, _ in told}))
        everyday = (word for word, count in customers.items() if count >= often and not word.isdigit())
        digests = (frozenset(map(digest, words)) for words in ((*general_words(), *several), everyday))
        return cls(encoder, WordingScorer.fitted(), _fitted[key], *digests)

    def save(self, folder: Path) -> None:
        parts = {"wording": self.wording, "meaning": self.meaning}
        arrays = {f"{part}.{name}": array for part, own in parts.items() for name, array in vars(own).items()}
        arrays |= {name: np.array(sorted(getattr(self, name)), np.int64) for name in _WORD_SETS}
        save_file(arrays, folder / _FILE)

    @classmethod
    def load(cls, folder: Path, encoder: SentenceEncoder) -> "SentenceJudge | None":
        """None for a model from before there was a judge."""
        if not (folder / _FILE).is_file():
            return None
        arrays = load_file(folder / _FILE)
        scorers = WordingScorer(**arrays_of("wording.", arrays)), MeaningScorer(**arrays_of("meaning.", arrays))
        return cls(encoder, *scorers, *(frozenset(arrays[name].tolist()) for name in _WORD_SETS))

    def doubts(self, replies: Sequence[tuple[str, str]]) -> list[list[Doubt]]:
        """For each template and the customer's message before it, the sentences that are not plainly general."""
        echoes = [self._echoes(template, question) for template, question in replies]
        sentences = {sentence for template, _ in replies for sentence in split_sentences(template)}
        pieces = {piece for sentence in sentences for piece in (sentence, *_clauses(sentence))}
        scores = self._score(sorted(pieces.union(*(own.values() for own in echoes))))
        asked = self._score(sorted({question for _, question in replies if question and not SLOT.search(question)}))
        found = []
        for (template, question), own in zip(replies, echoes, strict=True):
            heard = {word: scores[clause].leaning for word, clause in own.items()}
            credit = ANSWER * max(0.0, min(asked[question].leaning, 1.0)) if question in asked else 0.0
            found.append(list(self._doubts(template, scores, heard, credit)))
        return found

    @cached_property
    def doubts_alone(self) -> Callable[[str], list[Doubt]]:
        """For a text with no message before it. The questions on buttons recur, so they are read once."""
        return lru_cache(1 << 13)(lambda text: self.doubts([(text, "")])[0])

    def about_shop(self, templates: Sequence[str]) -> list[bool]:
        """For each, whether a sentence of it states the shop's terms or goods, and is no mere step or pleasantry."""
        scores = self._score(sorted({sentence for text in templates for sentence in split_sentences(text)}))
        stating = {sentence for sentence, own in scores.items() if own.shop > own.routine}
        return [not stating.isdisjoint(split_sentences(text)) for text in templates]

    def _doubts(
        self, template: str, scores: MutableMapping[str, _Scores], heard: Mapping[str, float], credit: float
    ) -> Iterator[Doubt]:
        """The sentence that leans most to the shop is taken for the answer, and gets the `credit`."""
        spans = {span: template[slice(*span)] for span in sentence_spans(template)}
        if answer := max(spans.values(), key=lambda sentence: scores[sentence].leaning, default=None):
            scores = ChainMap({answer: scores[answer]._replace(shop=scores[answer].shop + credit)}, scores)
        judged = (Doubt(*span, *self._judge(sentence, scores, heard)) for span, sentence in spans.items())
        return (doubt for doubt in judged if doubt.level != "general")

    def _echoes(self, template: str, question: str) -> dict[str, str]:
        """The telling words that a reply has from the customer, each with the clause in which they said it."""
        said = set(usual_units(template)) - general_words()
        clauses = (clause for sentence in split_sentences(question) for clause in CLAUSE_BREAK.split(sentence))
        found = ((word, clause) for clause in clauses for word in said.intersection(usual_units(clause)))
        return {word: clause for word, clause in found if digest(word) not in self.everyday}

    def _score(self, texts: Sequence[str]) -> dict[str, _Scores]:
        """The mean of the two scorers, each weighed by how well it can read the text."""
        if not texts:
            return {}
        by_wording, known = map(np.array, zip(*map(self.wording.read, texts), strict=True))
        by_meaning, trust = self.meaning.read(self.encoder.encode(texts))
        codes = {language.code for language in languages() if language.get("reuse.shop")}
        # A sentence of rare words is still in its language.
        known[[share < FAMILIAR and language_of(text) in codes for text, share in zip(texts, known, strict=True)]] = 1
        weight = np.clip(known / FAMILIAR, 0, 1) ** 2
        scores = (weight[:, None] * by_wording + trust[:, None] * by_meaning) / np.maximum(weight + trust, 1)[:, None]
        rows = zip(texts, scores.tolist(), (known >= FAMILIAR).tolist(), trust.tolist(), strict=True)
        return {text: _Scores._make((*row, *signs)) for text, row, *signs in rows}

    def _margin(self, text: str, scores: _Scores, heard: Mapping[str, float]) -> tuple[float, bool]:
        """How much more the text is general than personal, and whether all its words are usual ones."""
        if _NEVER_FILLED.search(text):
            return -1.0, False
        echoed = [heard[word] for word in usual_units(text) if word in heard]
        unusual = bool(echoed) or not self.usual.issuperset(map(digest, usual_units(text)))
        share = 0.0 if echoed else UNUSUAL_ROUTINE if unusual else 1.0
        everyday = scores.offer < scores.personal and self.everyday.issuperset(map(digest, usual_units(text)))
        margin = scores.shop + share * scores.routine - scores.offer - scores.personal
        return margin + EVERYDAY_MARGIN * everyday + ECHO * min(echoed, default=0.0), not unusual

    def _level(self, text: str, scores: _Scores, heard: Mapping[str, float]) -> Level:
        margin, usual = self._margin(text, scores, heard)
        readable = usual or scores.familiar or scores.trust > 0.5
        least = ROUTINE if usual else GENERAL + UNREAD * (1 - scores.trust)
        if (readable and margin >= least) or not (usual_units(text) or _NEVER_FILLED.search(text)):
            return "general"
        if usual and scores.offer > scores.personal:
            return "offer"
        return "personal" if margin < PERSONAL else "doubtful"

    def _judge(self, sentence: str, scores: Mapping[str, _Scores], heard: Mapping[str, float]) -> tuple[Level, str]:
        level, clauses = self._level(sentence, scores[sentence], heard), _clauses(sentence)
        margins = [self._margin(clause, scores[clause], heard) for clause in clauses]
        suspect = [not usual and margin < PERSONAL_CLAUSE for margin, usual in margins]
        if level == "general" and not any(suspect):
            return level, ""
        levels = [self._level(clause, scores[clause], heard) for clause in clauses]
        if level == "general":
            level = "personal" if "personal" in levels else "doubtful"
        kept = [own == "general" for own in levels]
        # "…, at $20 on your card" may well be a part of the terms.
        qualified = any(own == "doubtful" and re.search(r"\d", one) for one, own in zip(clauses, levels, strict=True))
        if level == "offer" or not scores[sentence].familiar or "personal" not in levels or qualified:
            return level, ""
        leanings = (scores[one].leaning for one in compress(clauses, kept) if usual_units(one)[3:])
        stands = max(leanings, default=0.0) > (OPENING_ALONE if kept[0] else CLOSING_ALONE)
        return level, _standing_alone(sentence, clauses, kept) if stands else ""


@lru_cache(1 << 12)
def usual_units(text: str) -> tuple[str, ...]:
    """The words by which a text is usual or not."""
    return tuple(dictionary_words(SLOT.sub(" ", text)))


def has_private_slot(template: str) -> bool:
    return bool(_NEVER_FILLED.search(template))


def without_doubts(template: str, doubts: Sequence[Doubt]) -> str:
    """The template with only the `rest` of each of those sentences, and with none that follows from one."""
    if not doubts:
        return template
    by_start, parts, before, cut = {doubt.start: doubt for doubt in doubts}, list[str](), 0, False
    for start, end in sentence_spans(template):
        doubt, sentence = by_start.get(start), template[start:end]
        text = doubt.rest if doubt else "" if cut and _follows(sentence) else sentence
        if text:
            parts += template[before:start] if parts else "", text
        before, cut = end, doubt.level != "general" if doubt else not text
    return "".join(parts)


def has_fillable_part(template: str) -> bool:
    """Whether a sentence or a clause of it has words, and no slot that is never filled."""
    if not _NEVER_FILLED.search(template):
        return bool(template.strip())
    pieces = (piece for sentence in split_sentences(template) for piece in CLAUSE_BREAK.split(sentence))
    return any(len(usual_units(piece)) > 2 and not _NEVER_FILLED.search(piece) for piece in pieces)


def _follows(text: str) -> bool:
    """Whether it is true only given what came before it, as "so returns are free" is."""
    return bool(joined_pattern("reuse.follows").match(text.lower()))


@cache
def general_words() -> frozenset[str]:
    """The words of the examples, but for numbers and those that mostly stand in personal ones."""
    balance: Counter[str] = Counter()
    for text, personal in zip(examples().texts, examples().subjects[:, -1], strict=True):
        balance.update(dict.fromkeys(usual_units(text), -1 if personal else 3))
    return frozenset(word for word, count in balance.items() if count > 0 and not any(map(str.isdigit, word)))


def _clauses(sentence: str) -> list[str]:
    """None for a sentence of one clause."""
    clauses = [clause for clause in CLAUSE_BREAK.split(sentence) if clause.strip()]
    return clauses if len(clauses) > 1 else []


def _standing_alone(sentence: str, clauses: Sequence[str], kept: Sequence[bool]) -> str:
    """The kept clauses as a sentence, if they open or close this one and the others are no condition of theirs."""
    places = [place for place, keep in enumerate(kept) if keep]
    if not places or all(kept) or places != list(range(places[0], places[-1] + 1)) or not (kept[0] or kept[-1]):
        return ""
    # A consequence, such as "which will do until your move", is no condition.
    others = (clause.lower() for clause, keep in zip(clauses, kept, strict=True) if not keep and not _follows(clause))
    if any(map(joined_pattern("reuse.condition").search, others)) or _follows(clauses[places[0]]):
        return ""
    if kept[0]:
        rest = sentence[: sentence.index(clauses[places[-1]]) + len(clauses[places[-1]])]
        return rest + ("。" if re.match("[，；]", sentence[len(rest) :]) else ".")
    rest = sentence[sentence.rindex(clauses[places[0]]) :]
    if sentence.removesuffix(rest).endswith(": "):
        return ""
    if link := joined_pattern("reuse.link").match(rest.lower()):
        rest = rest[link.end() :].lstrip()
    return rest[:1].upper() + rest[1:]
