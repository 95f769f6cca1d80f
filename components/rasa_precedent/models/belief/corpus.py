"""Transcripts, read once into arrays. A turn that recurs is held, and later encoded, only once."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from rasa_precedent.core.progress import progress
from rasa_precedent.models.belief.catalogue import Use, squash
from rasa_precedent.models.belief.turn_tokens import ROLES, Form, TurnTokens, as_text, opening, read
from rasa_precedent.privacy import Privacy, Scrubbed
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import TOKEN

LONGEST_VALUE = 32
TURN_TOKENS = 384


class Mention(NamedTuple):
    """Where a value is written. Turn 0 is the opening, so turn k is the dialogue's k-th."""

    turn: int
    start: int
    length: int


class Argument(NamedTuple):
    use: Use
    mentions: tuple[Mention, ...]
    exact: tuple[Mention, ...]


class MadeCall(NamedTuple):
    position: int
    name: str
    arguments: dict[str, Argument]


@dataclass
class EncodedDialogue:
    """One dialogue: its rows in the table of turns, from the opening on, and its calls."""

    id: str
    topic: str | None
    rows: np.ndarray
    calls: list[MadeCall]


@dataclass
class Corpus:
    scripts: list[EncodedDialogue] = field(default_factory=list)
    forms: dict[Form, int] = field(default_factory=lambda: {Form("", 0): 0})
    roles: list[int] = field(default_factory=list)
    tokens: list[np.ndarray] = field(default_factory=list)
    """For each row, its tokens' forms and their reach: (2, tokens)."""
    sentence_rows: list[int] = field(default_factory=list)
    sentences: np.ndarray = field(default_factory=lambda: np.empty((0, 0)))
    disguises: dict[int, int] = field(default_factory=dict)
    """For a row that gives an argument, its sentence with a strange word in the value's place."""
    public: Counter[str] = field(default_factory=Counter)
    """In how many dialogues each word stood outside every personal value."""
    personal: Counter[str] = field(default_factory=Counter)

    @classmethod
    def read(
        cls, dialogues: Sequence[Scrubbed], privacy: Privacy, encoder: SentenceEncoder, *, to_learn: bool = False
    ) -> "Corpus":
        """Calls and the counts of words are read only `to_learn` from."""
        corpus = cls()
        rows: dict[tuple[int, bytes], int] = {}
        sentences: dict[str, int] = {}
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
                    corpus.tokens.append(np.array([forms, reading.reach[:TURN_TOKENS]], np.int32))
                    corpus.sentence_rows.append(sentences[reading.sentence])
                own.append(rows[key])
            calls = []
            if to_learn:
                private = {token for value in scrubbed.personal for token in TOKEN.findall(value)}
                said = {form.word for reading in readings for form in reading.forms}
                corpus.public.update(said - private)
                corpus.personal.update(said & private)
                calls = _calls(number, scrubbed, readings)
            for turn, sentence in _disguised(calls, readings).items():
                if own[turn] not in corpus.disguises:
                    corpus.disguises[own[turn]] = sentences.setdefault(sentence, len(sentences))
            corpus.scripts.append(EncodedDialogue(dialogue.id, dialogue.topic, np.array(own, np.int32), calls))
        corpus.sentences = encoder.encode(list(sentences), np.float16)
        return corpus

    def words(self, most: int) -> list[str]:
        """The words worth an embedding: those that several dialogues use, and seldom as a personal value."""
        usable = (word for word, count in self.public.items() if count > 1 and count > 2 * self.personal[word])
        return sorted(usable, key=lambda word: (-self.public[word], word))[:most]


def _calls(number: int, scrubbed: Scrubbed, readings: list[TurnTokens]) -> list[MadeCall]:
    turns = scrubbed.dialogue.turns
    finder = _Finder(readings) if any(turn.args for turn in turns) else None
    calls = []
    for position, turn in enumerate(turns):
        if turn.role != "api":
            continue
        arguments = {}
        for arg, value in turn.args.items():
            text = as_text(value)
            if value is None or not finder:
                continue
            mentions = finder.find(text, position)
            exact = tuple(m for m in mentions if readings[m.turn].copy(m.start, m.length).lower() == text.lower())
            personal = text.casefold() in scrubbed.personal
            arguments[arg] = Argument(Use(number, turn.name, arg, value, bool(exact), personal), mentions, exact)
        calls.append(MadeCall(position, turn.name, arguments))
    return calls


def _disguised(calls: list[MadeCall], readings: list[TurnTokens]) -> dict[int, str]:
    """The customer's sentences that give arguments in words, as they might read with values never seen."""
    sentences: dict[int, str] = {}
    for argument in (argument for call in calls for argument in call.arguments.values() if not argument.use.personal):
        for turn, start, length in argument.exact:
            reading, value = readings[turn], readings[turn].copy(start, length)
            if ROLES[reading.role] == "customer" and length <= 3 and value.replace(" ", "").isalpha():
                sentence = sentences.get(turn, reading.sentence)
                stranger = _strange_words()[crc32(f"{value} {sentence}".encode()) % len(_strange_words())]
                sentences[turn] = sentence.replace(value, stranger)
    return sentences


@cache
def _strange_words() -> list[str]:
    return sorted(lexicon().any_name)


class _Finder:
    """Finds where a dialogue mentions a value, whatever its case, spacing and punctuation."""

    def __init__(self, readings: list[TurnTokens]) -> None:
        self._readings = readings
        self._squashed = [[squash(r.text[start:end]) for start, end in r.places[:TURN_TOKENS]] for r in readings]
        self._starts: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for turn, tokens in enumerate(self._squashed):
            for start, token in enumerate(tokens):
                self._starts[token].append((turn, start))

    def find(self, text: str, last_turn: int) -> tuple[Mention, ...]:
        wanted, written = squash(text), TOKEN.findall(text)
        found = []
        for size in range(1, min(len(wanted), 200) + 1):
            for turn, start in self._starts.get(wanted[:size], ()):
                if turn > last_turn:
                    break
                reach = min(self._readings[turn].reach[start], LONGEST_VALUE)
                so_far = ""
                for length, token in enumerate(self._squashed[turn][start : start + reach], 1):
                    so_far += token
                    if so_far == wanted:
                        found.append(self._widened(Mention(turn, start, length), written))
                    if so_far == wanted or not wanted.startswith(so_far):
                        break
        return tuple(found)

    def _widened(self, mention: Mention, written: list[str]) -> Mention:
        """Takes in punctuation at either end where the value itself has it, as in "#1042"."""
        turn, start, length = mention
        reading = self._readings[turn]
        if start and not squash(written[0]) and reading.copy(start - 1, 1) == written[0]:
            start, length = start - 1, length + 1
        room = min(reading.reach[start], TURN_TOKENS - start) > length
        if room and not squash(written[-1]) and reading.copy(start + length, 1) == written[-1]:
            length += 1
        return Mention(turn, start, length) if 0 < length <= min(reading.reach[start], LONGEST_VALUE) else mention
