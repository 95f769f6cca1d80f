"""One folder a language, of YAML files, behind one class."""

from rasa_precedent.lang.detection import detect_language, language_of, languages_in, likeliest_language
from rasa_precedent.lang.language import (
    Language,
    get_language,
    joined_pattern,
    joined_patterns,
    joined_words,
    languages,
)
from rasa_precedent.lang.spoken import SpokenPattern, spoken_words

__all__ = [
    "Language",
    "SpokenPattern",
    "detect_language",
    "get_language",
    "joined_pattern",
    "joined_patterns",
    "joined_words",
    "language_of",
    "languages",
    "languages_in",
    "likeliest_language",
    "spoken_words",
]
