"""One folder a language, of YAML files, behind one class."""

from rasa_precedent.lang.language import (
    Language,
    detect_language,
    get_language,
    joined_pattern,
    joined_patterns,
    joined_words,
    languages,
    languages_in,
)

__all__ = [
    "Language",
    "detect_language",
    "get_language",
    "joined_pattern",
    "joined_patterns",
    "joined_words",
    "languages",
    "languages_in",
]
