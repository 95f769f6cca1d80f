"""What a text is about: its content words, with common shop synonyms folded together."""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from rasa_precedent.lang import Language, get_language, joined_words, languages_in, spoken_words
from rasa_precedent.lang.language import NEVER
from rasa_precedent.text.tokens import SLOT, dictionary_words, stem, words

COURTESY = joined_words("words.courtesy")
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


def content_words(
    text: str, *, courtesy: bool = False, generic: bool = False, without: Collection[str] = ()
) -> tuple[str, ...]:
    """The stems that carry meaning, in order, without numbers and slots.

    Pleasantries, and words such as "item" and "cost" that any answer might hold, count only where asked for.
    """
    text = SLOT.sub(" ", text.lower())
    spoken = languages_in(text)
    function, polite, usual = (spoken_words(f"words.{name}", text) for name in ("function", "courtesy", "generic"))
    synonyms = _synonyms(spoken)
    return tuple(
        stem(word, get_language(None) if word in synonyms.groupindex else spoken[0])
        for word in dictionary_words(synonyms.sub(lambda match: f" {match.lastgroup} ", text))
        if word not in function
        and word not in without
        and (courtesy or word not in polite)
        and (generic or word not in usual)
        and not word.isdigit()
    )


@cache
def _synonyms(spoken: tuple[Language, ...]) -> re.Pattern[str]:
    forms = {
        word: "|".join(language.source(f"words.synonyms.{word}") for language in spoken)
        for language in spoken
        for word in language.get("words.synonyms", ())
    }
    return re.compile("|".join(f"(?P<{word}>{form})" for word, form in forms.items()) or NEVER)
