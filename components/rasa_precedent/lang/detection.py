"""Which language a text is in, so that it is read with the words of that language and of no other."""

import re
from collections import Counter
from functools import cache, lru_cache

import pycld2

from rasa_precedent.lang.language import Language, get_language, languages

_WORD = re.compile(r"[a-zß-öø-ÿĀ-ɏ]+")
_NO_WORDS = re.compile(r"⟦[^⟦⟧]*⟧|(?<![!-~])[!-~]*?[\d@/_][!-~]*")
"""Slots, ids, addresses and links."""
_SLOT_OR_ADDRESS = re.compile(r"⟦[^⟦⟧]*⟧|(?<![!-~])[!-~]*?(?:@|://)[!-~]*")
_TABLES = ("numerals", "ordinals", "scales", "named_days", "weekdays", "months", "units", "named_times", "parts")
_LISTS = ("language.everyday_words", "language.lookalikes", "words.function", "words.generic", "words.courtesy")
_UNKNOWN = ("un", "sco")
"""Careless English is taken for Scots."""
_ENOUGH = 500
"""How many characters of a text are read."""
_SENTENCE = 3
"""From this many words a text may tell its language without being made of everyday words alone."""


@cache
def _speakers() -> dict[str, list[Language]]:
    """For each everyday word, the languages that have it."""
    found: dict[str, list[Language]] = {}
    for language in languages():
        entries = [entry for name in _LISTS for entry in language.words(name)]
        entries += [entry for table in _TABLES for entry in language.get(f"values.{table}", ())]
        for word in {word for entry in entries for word in _WORD.findall(entry)}:
            found.setdefault(word, []).append(language)
    return found


@cache
def _scripts() -> dict[Language, re.Pattern[str]]:
    name = "language.script"
    return {language: language.pattern(name, whole=False) for language in languages() if language.get(name)}


def _leaders(words: list[str]) -> tuple[list[Language], int]:
    """The languages that have the most of the words, and how many that is. English wins a tie."""
    speakers = _speakers()
    votes = Counter(language for word in words for language in speakers.get(word, ()))
    most = max(votes.values(), default=0)
    leaders = [language for language in languages() if most and votes[language] == most]
    return leaders[:1] if leaders[:1] == [get_language(None)] else leaders, most


@lru_cache(maxsize=2048)
def _spoken(text: str) -> tuple[Language, ...]:
    words = _WORD.findall(_SLOT_OR_ADDRESS.sub(" ", text.lower()))
    by_script = [] if text.isascii() else [language for language, own in _scripts().items() if own.search(text)]
    leaders, _ = _leaders(words)
    if not leaders:
        leaders = [one for one in languages() if one not in _scripts()] if words and not by_script else []
    return (*(leaders or [get_language(None)]), *by_script)


def languages_in(text: str) -> tuple[Language, ...]:
    """Those whose words to read a text with: the one that it is in, or all that it may be in, and any by its script."""
    spoken = _spoken(text[:_ENOUGH])
    later = _scripts() if len(text) > _ENOUGH else {}
    return (*spoken, *(language for language, own in later.items() if language not in spoken and own.search(text)))


def detect_language(text: str) -> Language:
    """The folder that suits a text best, and English if none does."""
    spoken = languages_in(text)
    if spoken[-1] in _scripts():
        return spoken[-1]
    named = get_language(language_of(text)) if len(spoken) > 1 else spoken[0]
    return named if named in spoken else spoken[0]


@lru_cache(maxsize=2048)
def language_of(text: str, so_far: str | None = None) -> str | None:
    """The code of a text's language, whether or not it has a folder. Where the text does not tell, it is `so_far`.

    An id, a name or "ok" does not tell. "Ja" is German, unless the talk so far was in a language that may have it too.
    """
    text = _NO_WORDS.sub(" ", text[:_ENOUGH])
    words = _WORD.findall(text.lower())
    for language, script in _scripts().items():
        if len(script.findall(text)) > len(words) and _recognised(text, surely=True) != "ja":
            return language.code
    if 2 * len("".join(words)) < sum(map(str.isalpha, text)):
        return _recognised(text, surely=False) or so_far
    return (_of_a_few_words(words, so_far) if len(words) < _SENTENCE else _of_a_sentence(text, words, so_far)) or so_far


def likeliest_language(text: str, so_far: str) -> str:
    """As `language_of`, but it guesses where a sentence has not one everyday word of the language so far."""
    if told := language_of(text, so_far if len(text.split()) < _SENTENCE else None):
        return told
    words, current = _WORD.findall(_NO_WORDS.sub(" ", text[:_ENOUGH]).lower()), get_language(so_far)
    stays = (
        len(words) < _SENTENCE or current.code != so_far or any(current in _speakers().get(one, ()) for one in words)
    )
    return so_far if stays else _recognised(text[:_ENOUGH], surely=False) or so_far


def _of_a_few_words(words: list[str], so_far: str | None) -> str | None:
    leaders, known = _leaders(words)
    current = get_language(so_far)
    if not words or known < len(words) or leaders == [get_language(None)]:
        return None
    stays = so_far and (current.code != so_far or current in leaders)
    return None if stays else leaders[0].code


def _of_a_sentence(text: str, words: list[str], so_far: str | None) -> str | None:
    leaders, known = _leaders(words)
    codes, guess = [language.code for language in leaders], _recognised(text, surely=False)
    if guess in codes and known >= max(2, len(words) / 3):
        return guess
    if 4 * known > 3 * len(words):
        return so_far if so_far in codes else codes[0]
    # A name or an address looks like any language at all. Prose is in lower case, and mostly has a short word.
    first, *rest = text.split()
    prose = [word for word in rest if word.islower()]
    enough = len(prose) >= 2 and min(map(len, words)) <= 3
    return _recognised(" ".join([first, *prose]), surely=True) if enough else None


def _recognised(text: str, *, surely: bool) -> str | None:
    """By Compact Language Detector 2, which knows some eighty languages."""
    letters = "".join(char if char.isalpha() or char in "'’" else " " for char in text)
    reliable, _, found = pycld2.detect(letters, isPlainText=True, bestEffort=not surely)
    code: str = found[0][1].partition("-")[0]
    return None if code in _UNKNOWN or (surely and not reliable) else code
