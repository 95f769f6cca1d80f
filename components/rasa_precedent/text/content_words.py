"""What a text is about: its content words, with common shop synonyms folded together."""

import re
from functools import lru_cache

from rasa_precedent.lang import joined_patterns, joined_words
from rasa_precedent.text.tokens import SLOT, dictionary_words, stem, words

COURTESY = joined_words("words.courtesy")
_FUNCTION = joined_words("words.function")
_GENERIC = joined_words("words.generic")
_SYNONYM = re.compile(
    "|".join(f"(?P<{word}>{form.pattern})" for word, form in joined_patterns("words.synonyms").items())
)
_ADDRESS = re.compile(r"⟦(?:[a-z]+[_:])?name\b[^⟧]*⟧")


@lru_cache(maxsize=64)
def lowered(text: str) -> str:
    """As the languages' patterns expect it."""
    return " ".join(text.lower().replace("’", "'").split())


def unaddressed(text: str) -> str:
    """Without the customer's name, which makes no difference to what is said."""
    return _ADDRESS.sub("", text)


@lru_cache(maxsize=64)
def plain(text: str) -> str:
    """Equal for texts that differ only in case, punctuation and a form of address."""
    return " ".join(words(unaddressed(text)))


def content_words(text: str, *, courtesy: bool = False, generic: bool = False) -> tuple[str, ...]:
    """The stems that carry meaning, in order, without numbers and slots.

    Pleasantries, and words such as "item" and "cost" that any answer might hold, count only where asked for.
    """
    text = _SYNONYM.sub(lambda match: f" {match.lastgroup} ", SLOT.sub(" ", text.lower()))
    return tuple(
        stem(word)
        for word in dictionary_words(text)
        if word not in _FUNCTION
        and (courtesy or word not in COURTESY)
        and (generic or word not in _GENERIC)
        and not word.isdigit()
    )
