"""Writing replies for one prompt."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from rasa_precedent.models.chg.copy_vocabulary import END, LONGEST, SPECIAL, START, CopyVocabulary, mark, tokenize
from rasa_precedent.models.chg.decoder import Decoder, NextWord
from rasa_precedent.models.chg.prompt_batches import LIVE, START_MARK, Batch, Example
from rasa_precedent.models.chg.search import beam_search, sample, together
from rasa_precedent.models.chg.spelling import Speller

_TINY = 1e-12


class _Words:
    """The words that may be written, `<end>` first, and where the network's output has each."""

    def __init__(self, words: Iterable[str], vocabulary: CopyVocabulary, batch: Batch) -> None:
        self.words = list(dict.fromkeys([SPECIAL[END], *words]))
        self.ids = np.array([vocabulary.id(word) for word in self.words])
        self.marks = np.array([mark(word) for word in self.words])
        self._known = (self.ids >= len(SPECIAL)) | (self.ids == END)
        places = batch.word_marks[0][:, None] == self.marks
        self._copied = np.flatnonzero(places.any(axis=0))
        self._places = places[:, self._copied].astype(np.float32)

    def chances(self, step: NextWord) -> np.ndarray:
        """Equation 8: (replies, words)."""
        chances = step.generating[:, self.ids] * self._known + _TINY
        chances[:, self._copied] += step.copying @ self._places
        return chances


class Writer:
    """The network at work on one prompt. It may write the words that `speller` knows, where `is_open` allows."""

    def __init__(
        self,
        decoder: Decoder,
        vocabulary: CopyVocabulary,
        example: Example,
        speller: Speller,
        is_open: Callable[[str], bool],
    ) -> None:
        self._decoder, self._vocabulary, self._is_open = decoder, vocabulary, is_open
        self.pairs, self.speller = example.pairs, speller
        self.longest = min(LONGEST, 16 + max(len(answer.ids) for answers in example.answers for answer in answers))
        self._batch = Batch.of([example])
        self.encoding = decoder.encode(self._batch)

    def write(self, width: int, count: int) -> tuple[list[str], dict[str, float]]:
        """Replies by beam search, likeliest first, and `count` drawn ones, each with its share of the draws."""
        words = _Words(filter(self._is_open, self.speller.words), self._vocabulary, self._batch)
        step = self._first()

        def advance(parents: np.ndarray, chosen: np.ndarray) -> np.ndarray:
            nonlocal step
            progress = [part[parents] for part in step.progress]
            step = self._decoder.step(self.encoding, words.ids[chosen], words.marks[chosen], progress)
            return words.chances(step)

        def text(reply: Sequence[int]) -> str:
            return self.speller.write([words.words[number] for number in reply])

        first = words.chances(step)
        searches = [
            beam_search(first, end=0, width=width, longest=self.longest),
            sample(first, end=0, count=count, longest=self.longest),
        ]
        likeliest, drawn = together(searches, advance)
        return list(map(text, likeliest)), {text(reply): times / count for reply, times in drawn.items()}

    def _first(self) -> NextWord:
        return self._decoder.step(self.encoding, np.array([START]), np.array([START_MARK]), ())

    def copied(self, template: str) -> np.ndarray:
        """(words, pairs * answers + LIVE): the share of each word's probability that comes from copying each text."""
        written = [token.word for token in tokenize(template)]
        words, step, shares = _Words(written, self._vocabulary, self._batch), self._first(), []
        for number in map(words.words.index, written):
            here = step.copying[0] * (self._batch.word_marks[0] == words.marks[number]) / words.chances(step)[0, number]
            shares.append(np.bincount(self._batch.word_answers[0], here, self._batch.answers.size + len(LIVE)))
            step = self._decoder.step(self.encoding, words.ids[[number]], words.marks[[number]], step.progress)
        return np.array(shares)
