"""A language is a folder with a `language.yml` and one YAML file a topic. It may lack any other file, and any key."""

import re
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from ruamel.yaml import YAML

from rasa_precedent.lang.name_rules import NameRules

_FALLBACK = "en"
NEVER = r"\U0010ffff(?!)"
"""It starts with a character, so that a search for it gives up at once."""
_SUM = re.compile(r"[^\d.,]{0,4}\d+\.\d\d?(?: ?[^\d.,]{1,5})?")
_LAYOUT = re.compile(r"\s*\n\s*")
_REFERENCE = re.compile(r"\{\{([a-z_.]+)\}\}")


class Language:
    """The data of one folder. An entry is named by its file and its key, as in `"negation.words"`."""

    def __init__(self, folder: Path) -> None:
        self.code = folder.name
        self._folder = folder
        self._topics: dict[str, Mapping[str, Any]] = {}
        self._words: dict[str, frozenset[str]] = {}
        self._patterns: dict[tuple[str, bool, int], re.Pattern[str]] = {}

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    @cached_property
    def name_rules(self) -> NameRules | None:
        """The folder's `names.py`, which a language has only if its script does not mark names."""
        has_rules = (self._folder / "names.py").is_file()
        return cast(NameRules, import_module(f"{__package__}.{self.code}.names")) if has_rules else None

    def data(self, topic: str) -> Mapping[str, Any]:
        """The whole of `<topic>.yml`, read at first use. Every scalar is a string, so `no` and `007` stay as typed."""
        if topic not in self._topics:
            path = self._folder / f"{topic}.yml"
            self._topics[topic] = (YAML(typ="base").load(path.read_text("utf-8")) if path.is_file() else None) or {}
        return self._topics[topic]

    def get(self, name: str, default: Any = None) -> Any:
        topic, *keys = name.split(".")
        entry: Any = self.data(topic)
        for key in keys:
            if key not in entry:
                return default
            entry = entry[key]
        return entry

    def words(self, name: str) -> frozenset[str]:
        """An entry that is a list, or a text of words with spaces between them."""
        if name not in self._words:
            entry = self.get(name, "")
            self._words[name] = frozenset(entry.split() if isinstance(entry, str) else entry)
        return self._words[name]

    def alternatives(self, name: str, *, whole: bool = True) -> list[str]:
        """The regular expressions of an entry, which is one of them or a list.

        Line breaks are layout, and `{{key}}` stands for another entry of the same file (`{{topic.key}}` of any).
        With `whole` each matches only whole words, in a language that has a `letter`.
        """
        entry = self.get(name) or []
        topic = name.partition(".")[0]

        def referred(match: re.Match[str]) -> str:
            return self.source(match[1] if "." in match[1] else f"{topic}.{match[1]}", whole=False)

        texts = [entry] if isinstance(entry, str) else entry
        texts = [_REFERENCE.sub(referred, _LAYOUT.sub("", text)) for text in texts]
        return [self.as_words(text) for text in texts] if whole else texts

    def figure(self, text: str) -> str:
        """A sum such as 34.50 with this language's decimal mark. Any other text is unchanged."""
        comma = "." in self.get("values.thousands_marks", "") and _SUM.fullmatch(text)
        return text.replace(".", ",") if comma else text

    def as_words(self, expression: str) -> str:
        letter = self.get("language.letter")
        return f"(?<!{letter})(?:{expression})(?!{letter})" if letter else f"(?:{expression})"

    def source(self, name: str, *, whole: bool = True) -> str:
        """An entry's `alternatives` as one expression, which never matches if the entry is missing."""
        text = "|".join(self.alternatives(name, whole=False))
        return self.as_words(text) if whole and text else f"(?:{text or NEVER})"

    def pattern(self, name: str, *, whole: bool = True, flags: int = 0) -> re.Pattern[str]:
        """`source`, compiled once. Patterns are written in lower case: lower the text, or pass `re.IGNORECASE`."""
        key = (name, whole, flags)
        if key not in self._patterns:
            self._patterns[key] = re.compile(self.source(name, whole=whole), flags)
        return self._patterns[key]


@cache
def languages() -> tuple[Language, ...]:
    """Every language that has a folder, English first."""
    folders = [path.parent for path in Path(__file__).parent.glob("*/language.yml")]
    return tuple(Language(path) for path in sorted(folders, key=lambda path: (path.name != _FALLBACK, path.name)))


@lru_cache(maxsize=256)
def get_language(code: str | None) -> Language:
    """The language of a code such as "zh" or "zh-CN", and English if there is none."""
    by_code = {language.code.lower(): language for language in languages()}
    code = (code or _FALLBACK).lower().replace("_", "-")
    return by_code.get(code) or by_code.get(code.partition("-")[0]) or by_code[_FALLBACK]


@cache
def joined_pattern(name: str, *, whole: bool = True, flags: int = 0) -> re.Pattern[str]:
    """Matches what the entry of any language does. For named groups, use each language's own `pattern`."""
    sources = [language.source(name, whole=whole) for language in languages() if language.get(name)]
    return re.compile("|".join(sources) or NEVER, flags)


def joined_patterns(name: str, *, whole: bool = True) -> dict[str, re.Pattern[str]]:
    """For an entry that is a table of patterns, the `joined_pattern` of each key."""
    keys = dict.fromkeys(key for language in languages() for key in language.get(name, ()))
    return {key: joined_pattern(f"{name}.{key}", whole=whole) for key in keys}


@cache
def joined_words(name: str) -> frozenset[str]:
    return frozenset().union(*(language.words(name) for language in languages()))
