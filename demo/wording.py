"""Turning a bank of phrases into varied messages."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from rasa_precedent.core.yaml_files import read_yaml

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_PLAIN_WORD = re.compile(r"(?<![{\w$])[A-Za-z]{4,}(?![\w}])")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@cache
def read_phrases(name: str) -> Any:
    return read_yaml(Path(__file__).with_name("phrases") / f"{name}.yml")


def draw(odds: Mapping[str, int], random: Random) -> str:
    return random.choices(list(odds), list(odds.values()))[0]


def expand(phrase: str, random: Random) -> str:
    """Settles each `[a|b]`."""
    return _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), phrase)


def mistype(text: str, random: Random) -> str:
    """Drops, doubles, swaps or misses one letter of one word. Placeholders are left alone."""
    found = list(_PLAIN_WORD.finditer(text))
    if not found:
        return text
    word = random.choice(found)
    at = random.randrange(word.start() + 1, word.end() - 1)
    letter, following = text[at], text[at + 1]
    row = next(row for row in _KEY_ROWS if letter.lower() in row)
    beside = row[abs(row.index(letter.lower()) - 1)]
    slip = random.choice((following, letter * 2 + following, following + letter, beside + following))
    return text[:at] + slip + text[at + 2 :]


class Phrases:
    """Deals the lines of each block like cards, so that every line is used before any is repeated."""

    def __init__(self, blocks: Mapping[str, str], random: Random) -> None:
        self.blocks = blocks
        self.random = random
        self._decks: dict[str, list[str]] = {}

    def __call__(self, name: str) -> str:
        if not self._decks.get(name):
            lines = self.blocks[name].splitlines()
            self._decks[name] = self.random.sample(lines, len(lines))
        return expand(self._decks[name].pop(), self.random)
