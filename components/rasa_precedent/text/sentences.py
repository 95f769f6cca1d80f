"""Where sentences end."""

import re

from rasa_precedent.lang import SpokenPattern

_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？～।؟])(?![。！？～])\s*|\n\s*|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ])")
_ABBREVIATION = SpokenPattern("grammar.abbreviations", flags=re.IGNORECASE)
_LONGEST_ABBREVIATION = 12


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the space around it. A line break always ends one."""
    spans, start = [], 0
    for end in [*(match.start() for match in _END.finditer(text) if not _is_abbreviation(match)), len(text)]:
        part = text[start:end]
        if part.strip():
            spans.append((end - len(part.lstrip()), start + len(part.rstrip())))
        start = end
    return spans


def split_sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _is_abbreviation(end: re.Match[str]) -> bool:
    text, stop = end.string, end.start() - 1
    if text[stop] != "." or "\n" in end[0]:
        return False
    window = _ABBREVIATION.of(text).finditer(text, max(0, stop - _LONGEST_ABBREVIATION), stop + _LONGEST_ABBREVIATION)
    return any(match.end() == stop for match in window)
