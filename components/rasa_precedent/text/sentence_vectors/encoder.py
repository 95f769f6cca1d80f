"""The sentence vectors that the network and the index share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from rasa_precedent.core.vectors import unit
from rasa_precedent.lang import get_language
from rasa_precedent.text.sentence_vectors.lexical import lexical_vectors
from rasa_precedent.text.sentence_vectors.pretrained import PretrainedEncoder
from rasa_precedent.text.sentence_vectors.scripts import LATIN, main_script
from rasa_precedent.text.tokens import SLOT, words

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
LARGE_ENGLISH = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LARGE_MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
MOST_FOR_LARGE = 3000
"""Up to this many distinct Latin texts, a shop gets a large model: it has the most to gain, and little to read."""
LEXICAL_SIZE = 384
LEXICAL_SHARE = {LATIN: 0.35, "OTHER": 0.7}
"""How much spelling counts beside meaning. The multilingual model knows a shop's terms less well."""
MULTILINGUAL_BIAS, LEXICAL_BIAS = 0.06, -0.18
CHUNK = 50_000
SAMPLE = 5000


def _family(text: str) -> str:
    return LATIN if main_script(text) == LATIN else "OTHER"


def _plain(text: str) -> str:
    """A slot is read as the name of what it stands for, or left out of a text in another script."""
    rest = SLOT.sub(" ", text)
    if _family(rest) != LATIN:
        return rest
    return SLOT.sub(lambda slot: " ".join(words(slot[1].rpartition(".")[2])), text)


class SentenceEncoder:
    """Unit vectors for de-identified texts: their meaning, where a pretrained model reads the script, and spelling.

    `models` has at most a model for Latin texts and one for "OTHER" scripts, or one for "ALL".
    """

    def __init__(self, models: Mapping[str, PretrainedEncoder]) -> None:
        self._models = models
        self.size = next((model.size for model in models.values()), LEXICAL_SIZE)
        self.vector = lru_cache(maxsize=4096)(lambda text: self.encode([text])[0])

    @classmethod
    def named(cls, name: str | None, texts: Sequence[str]) -> "SentenceEncoder":
        """The model `name`, or with "auto" those that suit the languages of `texts`."""
        if name is None:
            return cls({})
        from rasa_precedent.text.sentence_vectors.compiling import compile_encoder

        sample = [_plain(text) for text in texts[:: max(len(texts) // SAMPLE, 1)]]
        counts = Counter(map(main_script, sample))
        scripts = {script for script, count in counts.items() if count >= len(sample) / 200}
        if scripts & {"HIRAGANA", "KATAKANA"}:
            scripts |= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}
        latin = [word for text in sample if main_script(text) == LATIN for word in words(text)]
        common = get_language("en").words("language.common_words")
        english = sum(word in common for word in latin) >= 0.08 * len(latin)
        if name == "auto" and scripts == {LATIN} and len(set(texts)) <= MOST_FOR_LARGE:
            family, large, spelling = (LATIN, LARGE_ENGLISH, 0.0) if english else ("ALL", LARGE_MULTILINGUAL, 0.7)
            return cls({family: PretrainedEncoder(*compile_encoder(large, scripts), spelling=spelling)})
        if name != "auto" or not english:
            return cls({"ALL": PretrainedEncoder(*compile_encoder(MULTILINGUAL if name == "auto" else name, scripts))})
        models = {LATIN: PretrainedEncoder(*compile_encoder(ENGLISH, [LATIN]))}
        if others := scripts - {LATIN}:
            models["OTHER"] = PretrainedEncoder(*compile_encoder(MULTILINGUAL, others))
        return cls(models)

    @classmethod
    def load(cls, folder: Path) -> "SentenceEncoder":
        return cls({path.name.upper(): PretrainedEncoder.load(path) for path in sorted(folder.glob("*"))})

    def save(self, folder: Path) -> None:
        for family, model in self._models.items():
            model.save(folder / family.lower())

    def reads(self, text: str) -> bool:
        """Whether a pretrained model knows the text's script."""
        return "ALL" in self._models or _family(_plain(text)) in self._models

    @property
    def readers(self) -> list[str]:
        return sorted(self._models)

    def reader(self, text: str, language: str) -> str | None:
        """Which of the `readers` understands a text in that language. The one for Latin texts knows English alone."""
        family = "ALL" if "ALL" in self._models else _family(_plain(text))
        return family if family in self._models and (family != LATIN or language == "en") else None

    def bias(self, text: str) -> float:
        """How much higher a text's cosines run than those of the English model, which thresholds are set by."""
        if not self.reads(text):
            return LEXICAL_BIAS
        is_large = any(model.spelling is not None for model in self._models.values())
        return 0.0 if (is_large or LATIN in self._models) and _family(_plain(text)) == LATIN else MULTILINGUAL_BIAS

    def encode(self, texts: Sequence[str], dtype: type = np.float32) -> np.ndarray:
        """One row a text; zeros for an empty one."""
        vectors: np.ndarray = np.empty((len(texts), self.size), dtype)
        for start in range(0, len(texts), CHUNK):
            plain = list(map(_plain, texts[start : start + CHUNK]))
            chunk, families = unit(lexical_vectors(plain, self.size)), list(map(_family, plain))
            for family in set(families):
                model = self._models.get(family) or self._models.get("ALL")
                rows = [row for row, text in enumerate(plain) if families[row] == family and text.strip()]
                if model and rows:
                    meanings = unit(model.encode([plain[row] for row in rows]))
                    share = LEXICAL_SHARE[family] if model.spelling is None else model.spelling
                    chunk[rows] = unit(meanings + share * chunk[rows])
            vectors[start : start + CHUNK] = chunk
        return vectors
