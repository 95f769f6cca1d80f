"""Whether a generated text is whole, and says only what the replies that it was written from say."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from rasa_precedent.core.precedent import Precedent
from rasa_precedent.lang import SpokenPattern
from rasa_precedent.text.clauses import Clause, Sentence, read, sounds_like_terms
from rasa_precedent.text.content_words import lowered, plain
from rasa_precedent.text.stated_values import names
from rasa_precedent.text.tokens import SLOT, UNSPACED, words
from rasa_precedent.text.values import readings

_DEBRIS = re.compile(
    r"[⟦⟧\ufffd]|<(?:unk|pad|/?s|eos|bos)>|\[(?:unk|pad)\]|^[,.;:!?，。)]|[,;，、] ?[,.;，。!?]|(\S)\1{5}"
    r"|[,;:(，、$-]$"
)
_DANGLES = SpokenPattern("clauses.dangles")
_REFERS_BACK = SpokenPattern("clauses.refers_back")
_TELLING = SpokenPattern("clauses.telling")
_PAIRS = (("(", ")"), ("（", "）"), ("“", "”"))


def is_broken(text: str) -> bool:
    """Whether a text loops, stops short, or holds the debris of decoding."""
    parts, bare = words(text), SLOT.sub("x", lowered(text))
    if not parts or _DEBRIS.search(bare) or _DANGLES.of(bare).search(bare[-30:]) or bare.count('"') % 2:
        return True
    if any(bare.count(opening) > bare.count(closing) for opening, closing in _PAIRS):
        return True
    unspaced = bool(UNSPACED.search(text))
    keys = [sentence.key for sentence in read(text).sentences if sentence.key]
    size = 6 if unspaced else 4
    runs = [tuple(parts[start : start + size]) for start in range(len(parts) - size + 1)]
    stutters = any(
        parts[start : start + width] == parts[start + width : start + 2 * width]
        for width in range(2 if unspaced else 1, size)
        for start in range(len(parts) - 2 * width + 1)
    )
    return stutters or len(set(keys)) < len(keys) or len(set(runs)) < len(runs)


class ReplySources:
    """The past replies that the generator could read at one step."""

    def __init__(self, precedents: Iterable[Precedent]) -> None:
        self.by_template: dict[str, Precedent] = {}
        for precedent in precedents:
            for template in (precedent.template, *precedent.answers):
                self.by_template.setdefault(template, precedent)

    @cached_property
    def _words(self) -> dict[str, frozenset[str]]:
        return {template: _word_set(template) for template in self.by_template}

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset().union(*self._words.values())

    def backing(self, text: str) -> list[list[tuple[str, Sentence]]] | None:
        """For each statement of a text, the past sentences that bear it out. None where something is unfounded."""
        if not _word_set(text) <= self._vocabulary:
            return None
        backing = []
        for sentence in read(text).sentences:
            if sentence.statements or _is_specific(sentence):
                sources = list(self._supporting(sentence))
                if not sources:
                    return None
                backing.append((sentence, sources))
        for (_, before), (sentence, sources) in pairwise(backing):
            # "It costs $5" means something only after the sentence that it came after.
            together = {self.by_template[template].dialogue for template, _ in before}
            if _leans(sentence) and together.isdisjoint(self.by_template[t].dialogue for t, _ in sources):
                return None
        return [sources for _, sources in backing]

    def frames(self, text: str) -> bool:
        """Whether a confirmation is the seller's words around slots, each once, with no value or terms of its own.

        A sentence with no slot needs the same backing as in any other text.
        """
        slots = [slot.partition("|")[0] for slot in SLOT.findall(text)]
        if len(set(slots)) < len(slots) or not _word_set(SLOT.sub(" ", text)) <= self._vocabulary:
            return False
        return all(
            not (_is_specific(own) or literal_values(own.text) or sounds_like_terms(SLOT.sub(" ", own.text)))
            if SLOT.search(own.text)
            else self.backing(own.text) is not None
            for own in read(text).sentences
        )

    def _supporting(self, sentence: Sentence) -> Iterator[tuple[str, Sentence]]:
        said = sentence.statements or sentence.clauses
        # The generator copies, so a source has at least the longest word as written.
        anchors = {max(clause.key.split(), key=len) for clause in said}
        for template, known in self._words.items():
            if anchors <= known:
                for source in read(template).sentences:
                    if _bears_out(source, said):
                        yield template, source


@lru_cache(maxsize=32_768)
def _word_set(template: str) -> frozenset[str]:
    return frozenset(plain(template).split())


def literal_values(template: str) -> set[str]:
    """The kinds of value that it has outside its slots. "Tomorrow" is a date."""
    return {value.kind for value in readings(SLOT.sub("⟦⟧", template)) if value.sure}


def _is_specific(sentence: Sentence) -> bool:
    """A question or a pleasantry can still carry a price or a brand."""
    return any(clause.values for clause in sentence.clauses) or bool(names(SLOT.sub("", sentence.text)))


def _leans(sentence: Sentence) -> bool:
    statements = sentence.statements
    refers = _REFERS_BACK.match(sentence.key)
    return bool(statements) and bool(refers or not any(clause.words for clause in statements))


def _bears_out(source: Sentence, said: Sequence[Clause]) -> bool:
    """Whether the clauses stand in a source sentence, in order, with none of its conditions left out."""
    rest = iter(source.clauses)
    matched = [next((old for old in rest if _says(old, new)), None) for new in said]
    if None in matched:
        return False
    if any(old.restricts and old.states and old not in matched for old in source.clauses):
        return False
    # In "for gold members, returns are free" the opening phrase is a condition as well.
    first = source.clauses.index(matched[0]) if matched[0] else 0
    costly = any(clause.values for clause in said)
    return not (costly and any(old.states and old.words for old in source.clauses[:first]))


def _says(old: Clause, new: Clause) -> bool:
    if old.key == new.key and old.values == new.values:
        return True
    if (old.negated, old.restricts, old.values) != (new.negated, new.restricts, new.values):
        return False
    return bool(new.words) and old.words == new.words and _telling(old.key) == _telling(new.key)


def _telling(key: str) -> tuple[list[str], list[str]]:
    """The slots, and the small words that change what is promised."""
    return SLOT.findall(key), _TELLING.of(key).findall(key)
