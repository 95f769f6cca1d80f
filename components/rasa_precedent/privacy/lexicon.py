"""What is known about words and names before any transcript is read."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from rasa_precedent.lang import joined_words

# Occurrences in pyspellchecker's list, where "the" has some 76 million and no mere name has over 15,000.
COMMON = 15_000
VERY_COMMON = 100_000
_RARE_ENOUGH_FOR_A_NAME = 2_500

ALSO_WORDS = joined_words("lexicon.also_words")
"""Given names that are ordinary words too, and so count as names only where a name is expected."""
CALENDAR = joined_words("lexicon.calendar")


@dataclass(frozen=True)
class Lexicon:
    """English words with their frequencies, and names from many countries. Everything is in lower case."""

    frequency: dict[str, int]
    given: frozenset[str]
    usual_given: frozenset[str]
    family: frozenset[str]
    any_name: frozenset[str]
    """Whatever somebody is called, Dove and Colt included: names only as a form of address."""

    def is_name(self, word: str) -> bool:
        """Whether it is a given name and little else."""
        return word in self.given and word not in ALSO_WORDS

    def is_word(self, word: str) -> bool:
        """Whether it is in the dictionary as something other than a given name."""
        return word in self.frequency and not self.is_name(word)

    def is_rare_or_name(self, word: str) -> bool:
        """Whether, once it is known as someone's name, it can be taken for that wherever it stands."""
        return not self.is_word(word) or not self.is_common(word, 300)

    def is_common(self, word: str, threshold: int = COMMON) -> bool:
        return self.frequency.get(word, 0) >= threshold


@cache
def lexicon() -> Lexicon:
    from spellchecker import SpellChecker

    frequency = dict(SpellChecker().word_frequency.dictionary)
    frequency |= dict.fromkeys(joined_words("lexicon.chat_words"), VERY_COMMON)
    frequency |= dict.fromkeys(joined_words("lexicon.missing_words"), COMMON)
    usual_locales, other_locales = joined_words("lexicon.usual_locales"), joined_words("lexicon.other_locales")
    usual = _faker_names(usual_locales, "first_names")
    every = _faker_names(other_locales, "first_names")
    others = every - joined_words("lexicon.not_names") - CALENDAR
    rare = {name for name in others if frequency.get(name, 0) < _RARE_ENOUGH_FOR_A_NAME and len(name) > 2}
    family = _faker_names(usual_locales | other_locales, "last_names")
    given = usual | rare | ALSO_WORDS | joined_words("lexicon.short_forms")
    return Lexicon(frequency, given, usual, family, usual | every | family | ALSO_WORDS)


def _faker_names(locales: Iterable[str], part: str) -> frozenset[str]:
    providers = (import_module(f"faker.providers.person.{locale}").Provider for locale in locales)
    return frozenset(name.lower() for provider in providers for name in getattr(provider, part) if name.isalpha())
