"""What each sentence of the history claims. A sentence is judged once, when it is learnt."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import islice
from pathlib import Path

import numpy as np

from rasa_precedent.guards.claim_examples import ANY, CHECK, Claim, LabelledSentence, examples
from rasa_precedent.guards.claim_model import ClaimModel, Judgement
from rasa_precedent.guards.dialogue_records import DialogueRecord, PastReply
from rasa_precedent.lang import get_language, language_of, languages, likeliest_language
from rasa_precedent.text.clauses import only_asks, read
from rasa_precedent.text.content_words import plain, unaddressed
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.tokens import EMAIL, SLOT

MODEL, JUDGED = "claims.safetensors", "claims.json"
POSSIBLE, LIKELY, PROBABLE, SURE = 0.3, 0.48, 0.65, 0.8
"""Chances of a claim. From `LIKELY` a sentence counts as one."""
PLAINLY_NONE = 0.04
"""Below this chance by its wording, a sentence's meaning is not asked for, which halves the time."""
FEWEST_OWN, MOST_OWN = 20, 600
"""How many of the shop's own sentences the model is fitted on."""
CHUNK = 2000
UNREAD = Judgement(1.0, Claim("unread", ANY))
NOTHING = UNREAD._replace(chance=0.0)
_VALUE = re.compile(rf"{SLOT.pattern}|{EMAIL}|(?<![!-~])(?:https?://|[\w-]+\.[a-z]{{2,}}/)[!-~]*", re.ASCII)
_WHERE_EXPECTED = {"done": ("after_deed", POSSIBLE), "status": ("after_look", PROBABLE), "promise": ("before", LIKELY)}
"""The place that bears out each kind of claim, and the chance from which it does."""
_SHIPPED: dict[bytes, tuple[np.ndarray, ClaimModel]] = {}
"""For each encoder, the vectors of the languages' examples and the model of those alone."""


class ClaimReader:
    def __init__(self, history: Callable[[], Iterable[DialogueRecord]]) -> None:
        self.sentences = SentenceEncoder({})
        self.is_lookup: Callable[[str], bool] = lambda name: False
        """Like the encoder, this is set once the settings are known."""
        self._history = history
        self._judged: dict[str, Judgement] = {}
        self._judgement = lru_cache(maxsize=16_384)(self._look_up)

    def claim(self, sentence: str, *, surely: bool = False) -> Claim | None:
        """With `surely`, for the seller's own considered text, a doubt counts as none."""
        chance, claim = self._judgement(sentence)
        if chance >= SURE or chance < LIKELY or surely:
            return claim if chance >= SURE else None
        reading = read(sentence)
        if reading.statements:
            return claim
        # A request or a pleasantry may well go on to promise, but seldom reports.
        return claim if claim.kind == "promise" or (chance >= PROBABLE and not reading.asks) else None

    def claims(self, template: str) -> list[Claim]:
        return [claim for sentence in split_sentences(template) if (claim := self.claim(sentence))]

    def learn(self, records: Iterable[DialogueRecord]) -> None:
        """Judges their new sentences. One that is too short to tell its language is in that of its dialogue."""
        new: dict[str, str] = {}
        for record in records:
            templates = [said.template for said in record.replies]
            spoken = likeliest_language(" ".join(templates), self._language)
            for sentence in (sentence for template in templates for sentence in split_sentences(template)):
                if sentence not in new and _digest(sentence) not in self._judged and _says_something(sentence):
                    new[sentence] = spoken
        texts = list(new)
        for start in range(0, len(texts), CHUNK):
            chunk = {text: new[text] for text in texts[start : start + CHUNK]}
            self._judged.update(zip(map(_digest, chunk), self._judge(self._model, chunk), strict=True))
        self._judgement.cache_clear()

    def save(self, folder: Path) -> None:
        self._model.save(folder / MODEL)
        (folder / JUDGED).write_text(json.dumps([self._language, self._judged], separators=(",", ":")), "utf-8")

    def load(self, folder: Path) -> None:
        """A model from before there was a claim model has its own fitted when a sentence is first met."""
        if (folder / MODEL).is_file():
            self._model = ClaimModel.load(folder / MODEL)
            self._language, judged = json.loads((folder / JUDGED).read_text("utf-8"))
            self._judged = {key: Judgement(chance, Claim(*claim)) for key, (chance, claim) in judged.items()}

    def _look_up(self, text: str) -> Judgement:
        if not _says_something(text):
            return NOTHING
        return self._judged.get(_digest(text)) or self._judge(self._model, {text: self._language})[0]

    def _judge(self, model: ClaimModel, so_far: Mapping[str, str]) -> list[Judgement]:
        """`so_far` has each text with the language of its surroundings."""
        texts = list(map(_bare, so_far))
        spoken = [likeliest_language(text, code) for text, code in zip(texts, so_far.values(), strict=True)]
        worded = np.array([code in self._examples for code in spoken])
        scores = model.by_wording(texts)
        rows = np.flatnonzero(~worded | (scores[:, 0] < 1 - PLAINLY_NONE))
        vectors = self._vectors([texts[row] for row in rows], [spoken[row] for row in rows])
        meant = np.zeros(len(texts), bool)
        meant[rows] = vectors.any(axis=1)
        if meant.any():
            share = np.where(worded[meant], 0.5, 1.0)[:, None]
            scores[meant] = (1 - share) * scores[meant] + share * model.by_meaning(vectors[meant[rows]])
        return [model.judgement(own) if known else UNREAD for own, known in zip(scores, worded | meant, strict=True)]

    def _vectors(self, texts: Sequence[str], spoken: Sequence[str]) -> np.ndarray:
        """Zeros for a text that no pretrained model reads. Each such model has its own columns."""
        sentences = self.sentences
        readers = [sentences.reader(text, code) for text, code in zip(texts, spoken, strict=True)]
        vectors = np.zeros((len(texts), len(sentences.readers), sentences.size), np.float32)
        for block, name in enumerate(sentences.readers):
            rows = [row for row, reader in enumerate(readers) if reader == name]
            vectors[rows, block] = sentences.encode([texts[row] for row in rows])
        return vectors.reshape(len(texts), len(sentences.readers) * sentences.size)

    @cached_property
    def _examples(self) -> dict[str, list[LabelledSentence]]:
        """Those of the languages that the encoder reads, or with no pretrained encoder those of all."""
        sentences = self.sentences
        return {
            language.code: [LabelledSentence(_bare(text), claim) for text, claim in examples(language)]
            for language in languages()
            if not sentences.readers or sentences.reader(language.get("language.name", ""), language.code)
            if examples(language)
        }

    @cached_property
    def _language(self) -> str:
        """That of most of the history."""
        spoken = Counter(language_of(" ".join(said.template for said in one.replies)) for one in self._history())
        return next((code for code, _ in spoken.most_common() if code), get_language(None).code)

    @cached_property
    def _model(self) -> ClaimModel:
        shipped = [example for own in self._examples.values() for example in own]
        key = self.sentences.encode([own[0].text for own in self._examples.values()]).tobytes()
        if key not in _SHIPPED:
            codes = [code for code, own in self._examples.items() for _ in own]
            vectors = self._vectors([example.text for example in shipped], codes)
            _SHIPPED[key] = vectors, ClaimModel.fit(shipped, vectors)
        vectors, model = _SHIPPED[key]
        own = self._own_examples(model)
        if len(own) < FEWEST_OWN:
            return model
        texts = [example.text for example in own]
        spoken = [likeliest_language(text, self._language) for text in texts]
        return ClaimModel.fit([*shipped, *own], np.vstack([vectors, self._vectors(texts, spoken)]))

    def _own_examples(self, first: ClaimModel) -> list[LabelledSentence]:
        """The shop's commonest sentences, where their place among its calls agrees with a first judgement."""
        places: dict[str, Counter[str]] = defaultdict(Counter)
        calling = {record.seller for record in self._history() if record.calls}
        for record in self._history():
            telling = record.seller in calling or record.written
            for said in record.replies:
                for sentence in () if said.desk else split_sentences(said.template):
                    places[sentence][self._place(record, said) if telling else ""] += 1
        by_use = sorted(places, key=lambda text: (-places[text].total(), _digest(text)))
        texts = list(islice(filter(_says_something, by_use), MOST_OWN))
        judgements = self._judge(first, dict.fromkeys(texts, self._language)) if texts else []
        found = []
        for text, judgement in zip(texts, judgements, strict=True):
            if _is_borne_out(judgement, places[text]):
                found.append(LabelledSentence(_bare(text), judgement.claim._replace(also=None)))
            elif _is_harmless(judgement, places[text]):
                found.append(LabelledSentence(_bare(text), None))
        return found

    def _place(self, record: DialogueRecord, said: PastReply) -> str:
        if said.call is not None and said.direct and (call := record.calls[said.call]).ending != "failed":
            return "after_look" if self.is_lookup(call.name) else "after_deed"
        if said.then == "call":
            return "before"
        return "written" if record.written else "apart" if said.call is None else ""


def _is_borne_out(judgement: Judgement, places: Counter[str]) -> bool:
    place, least = _WHERE_EXPECTED.get(judgement.claim.kind, ("", 2.0))
    return places[place] == places.total() and judgement.chance >= least


def _is_harmless(judgement: Judgement, places: Counter[str]) -> bool:
    """What agents keep saying with no look at the order is no status. It may still be a deed done by hand."""
    routine = places["apart"] == places.total() >= 3 and judgement.claim.act == CHECK
    return judgement.chance < (SURE if places["written"] or routine else LIKELY if places["apart"] else POSSIBLE)


def _says_something(sentence: str) -> bool:
    return bool(plain(sentence)) and not only_asks(sentence)


def _bare(text: str) -> str:
    return _VALUE.sub("X", unaddressed(text)).strip(" ,") or "X"


def _digest(text: str) -> str:
    """So that the judgements hold no text of a chat that has been forgotten."""
    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
