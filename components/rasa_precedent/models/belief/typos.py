"""Mends typos in a live message, so that "refnud" reads as "refund"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from rasa_precedent.privacy.lexicon import lexicon

MOST_TARGETS = 2000

# Whole words only: not part of an id, an address, a link or a slot.
_WORD = re.compile(r"(?<![^\s(\"])[A-Za-z][a-z]{3,19}(?=[.,!?;)\"]*(?:\s|$))")


class Typos:
    """Replaces a word that is in no dictionary by the commonest word of the transcripts one slip away."""

    def __init__(self, words: Sequence[str]) -> None:
        self._known = set(words)
        self._dictionary = lexicon().frequency
        self._targets = [word for word in words if len(word) > 3 and word in self._dictionary][:MOST_TARGETS]
        self.word = lru_cache(maxsize=4096)(self._word)

    def _word(self, word: str) -> str:
        if word in self._known or word in self._dictionary or not _WORD.fullmatch(word):
            return word
        match = extractOne(word, self._targets, scorer=OSA.distance, score_cutoff=1)
        return match[0] if match else word

    def text(self, text: str) -> str:
        return _WORD.sub(
            lambda found: mended if (mended := self.word(found[0].lower())) != found[0].lower() else found[0], text
        )
