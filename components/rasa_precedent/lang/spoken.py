"""Patterns and word lists that go by the language of the text, so that the "no" of Portuguese denies nothing."""

import re
from collections.abc import Iterator
from functools import cache

from rasa_precedent.lang.detection import languages_in
from rasa_precedent.lang.language import NEVER, Language, get_language


class SpokenPattern:
    """An entry of whichever languages a text is in. English stands in for a folder that lacks it."""

    def __init__(self, name: str, *, whole: bool = True, flags: int = 0) -> None:
        self._name, self._whole, self._flags = name, whole, flags
        self._compiled: dict[tuple[Language, ...], re.Pattern[str]] = {}

    def of(self, text: str) -> re.Pattern[str]:
        spoken = languages_in(text)
        if spoken not in self._compiled:
            sources = [language.source(self._name, whole=self._whole) for language in _having(self._name, spoken)]
            self._compiled[spoken] = re.compile("|".join(sources) or NEVER, self._flags)
        return self._compiled[spoken]

    def search(self, text: str) -> re.Match[str] | None:
        return self.of(text).search(text)

    def match(self, text: str) -> re.Match[str] | None:
        return self.of(text).match(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self.of(text).finditer(text)


def spoken_words(name: str, text: str) -> frozenset[str]:
    """A word list of the languages that a text is in."""
    return _words(name, languages_in(text))


@cache
def _words(name: str, spoken: tuple[Language, ...]) -> frozenset[str]:
    return frozenset().union(*(language.words(name) for language in _having(name, spoken)))


def _having(name: str, spoken: tuple[Language, ...]) -> list[Language]:
    own = dict.fromkeys(language if language.get(name) else get_language(None) for language in spoken)
    return [language for language in own if language.get(name)]
