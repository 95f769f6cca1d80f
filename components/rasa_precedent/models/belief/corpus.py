"""Transcripts, read once into arrays. A turn that recurs is held, and later encoded, only once."""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from zlib import crc32

import numpy as np

from rasa_precedent.core.progress import progress
from rasa_precedent.models.belief.turn_tokens import ROLES, Form, TurnTokens, opening, read
from rasa_precedent.models.request.mentions import spans_in, squashed
from rasa_precedent.models.request.value_forms import as_text, squash
from rasa_precedent.privacy import Privacy, Scrubbed
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import TOKEN

TURN_TOKENS = 384
MOST_KEPT = 20_000
"""How many dialogues keep their tokens, for the request's models to learn from."""


@dataclass(eq=False)
class EncodedDialogue:
    """One dialogue: its rows in the table of turns, from the opening on, and its calls."""

    id: str
    topic: str | None
    rows: np.ndarray
    calls: list[tuple[int, str]]
    """The position of each call, and of each confirmation of one, which is the same step."""
    built_in: list[int]
    """The positions of the bot's other messages, which no agent chose."""
    value_forms: np.ndarray
    """The forms in which its arguments are written, apart from personal ones."""


@dataclass
class Corpus:
    scripts: list[EncodedDialogue] = field(default_factory=list)
    forms: dict[Form, int] = field(default_factory=lambda: {Form("", 0): 0})
    roles: list[int] = field(default_factory=list)
    tokens: list[np.ndarray] = field(default_factory=list)
    """For each row, its tokens' forms."""
    sentence_rows: list[int] = field(default_factory=list)
    sentences: np.ndarray = field(default_factory=lambda: np.empty((0, 0)))
    disguises: dict[int, int] = field(default_factory=dict)
    """For a row that gives an argument, its sentence with a strange word in the value's place."""
    public: Counter[str] = field(default_factory=Counter)
    """In how many dialogues each word stood outside every personal value."""
    personal: Counter[str] = field(default_factory=Counter)
    kept: dict[int, list[TurnTokens]] = field(default_factory=dict)
    """The tokens of some dialogues, by their number."""

    @classmethod
    def read(
        cls, dialogues: Sequence[Scrubbed], privacy: Privacy, encoder: SentenceEncoder, *, to_learn: bool = False
    ) -> "Corpus":
        """Values and the counts of words are read only `to_learn` from."""
        corpus = cls()
        rows: dict[tuple[int, bytes], int] = {}
        sentences: dict[str, int] = {}
        has_calls = [any(turn.role == "api" for turn in own.dialogue.turns) for own in dialogues]
        ranked = sorted(
            range(len(dialogues)), key=lambda n: crc32(dialogues[n].dialogue.id.encode()) >> 4 * has_calls[n]
        )
        to_keep = set(ranked[:MOST_KEPT]) if to_learn and any(has_calls) else set()
        for number, scrubbed in enumerate(progress(dialogues, "Reading transcripts")):
            dialogue = scrubbed.dialogue
            readings, memory = [opening()], privacy.memory(dialogue)
            for turn in dialogue.turns:
                memory = memory.read(turn)
                readings.append(read(turn, memory))
            own = []
            for reading in readings:
                forms = [corpus.forms.setdefault(form, len(corpus.forms)) for form in reading.forms[:TURN_TOKENS]]
                key = (sentences.setdefault(reading.sentence, len(sentences)), array("i", forms).tobytes())
                key = (key[0] * 4 + reading.role, key[1])
                if key not in rows:
                    rows[key] = len(rows)
                    corpus.roles.append(reading.role)
                    corpus.tokens.append(np.array(forms, np.int32))
                    corpus.sentence_rows.append(sentences[reading.sentence])
                own.append(rows[key])
            if to_learn:
                corpus._count(scrubbed, readings)
            if number in to_keep:
                corpus.kept[number] = readings
            values = _written_values(scrubbed, readings) if to_learn else []
            for at, sentence in _disguised(values, readings).items():
                if own[at] not in corpus.disguises:
                    corpus.disguises[own[at]] = sentences.setdefault(sentence, len(sentences))
            turns = list(enumerate(dialogue.turns))
            corpus.scripts.append(
                EncodedDialogue(
                    dialogue.id,
                    dialogue.topic,
                    np.array(own, np.int32),
                    [(at, turn.name) for at, turn in turns if turn.role == "api" or turn.act == "confirm"],
                    [at for at, turn in turns if turn.by == "bot" and turn.act != "confirm"],
                    np.array([form for at, i, j in values for form in corpus.tokens[own[at]][i : j + 1]], np.int32),
                )
            )
        corpus.sentences = encoder.encode(list(sentences), np.float16)
        return corpus

    def _count(self, scrubbed: Scrubbed, readings: list[TurnTokens]) -> None:
        said = {form.word for reading in readings for form in reading.forms}
        if scrubbed.dialogue.variant:
            # Its words have been counted in the dialogues that it was made from.
            self.public.update(word for word in said if word.startswith("⟦"))
            return
        private = {token for value in scrubbed.personal for token in TOKEN.findall(value)}
        self.public.update(said - private)
        self.personal.update(said & private)

    def words(self, most: int) -> list[str]:
        """The words worth an embedding: those that several dialogues use, and seldom as a personal value."""
        usable = (word for word, count in self.public.items() if count > 1 and count > 2 * self.personal[word])
        return sorted(usable, key=lambda word: (-self.public[word], word))[:most]


def _written_values(scrubbed: Scrubbed, readings: list[TurnTokens]) -> list[tuple[int, int, int]]:
    """The turn, and the first and last token, of each place where an argument that is not personal is written."""
    texts = {as_text(value) for turn in scrubbed.dialogue.turns for value in turn.args.values()}
    keys = sorted({squash(text) for text in texts if text.casefold() not in scrubbed.personal})
    words = [squashed(reading) for reading in readings] if keys else []
    return [(at, *span) for at, own in enumerate(words) for key in keys for span in spans_in(own, key)]


def _disguised(values: list[tuple[int, int, int]], readings: list[TurnTokens]) -> dict[int, str]:
    """The customer's sentences that give arguments in words, as they might read with values never seen."""
    sentences: dict[int, str] = {}
    for at, first, last in values:
        reading, value = readings[at], readings[at].copy(first, last - first + 1)
        if ROLES[reading.role] == "customer" and last - first < 3 and value.replace(" ", "").isalpha():
            sentence = sentences.get(at, reading.sentence)
            stranger = _strange_words()[crc32(f"{value} {sentence}".encode()) % len(_strange_words())]
            sentences[at] = sentence.replace(value, stranger)
    return sentences


@cache
def _strange_words() -> list[str]:
    return sorted(lexicon().any_name)
