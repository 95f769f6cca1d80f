"""A text as tokens: how each word is written, and how far a name that begins at one would reach."""

import re
from functools import cached_property

from rasa_precedent.lang.name_rules import NameContext
from rasa_precedent.privacy.language_data import cues
from rasa_precedent.privacy.lexicon import ALSO_WORDS, CALENDAR, VERY_COMMON, lexicon

_LETTERS = r"[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0370-\u052f\u1e00-\u1eff]"
_TOKEN = re.compile(rf"{_LETTERS}+(?:['-]{_LETTERS}+)*(?![\d_])|[0-9A-Za-z_\0]+|[^ \t]")
IS_WORD = re.compile(rf"{_LETTERS}[^\d_]*\Z")
_PAD = 3
BEFORE_NAMES = cues.name_cues | cues.titles | cues.greetings
_NO_PART = cues.not_addressees | cues.form_words | (CALENDAR - ALSO_WORDS)
_NO_SURNAME = ALSO_WORDS | cues.not_surnames


class Tokens:
    """One text as tokens, padded so that every word has neighbours."""

    def __init__(self, text: str, setting: NameContext) -> None:
        self.text, self.setting, self.lexicon = text.replace("’", "'"), setting, lexicon()
        self.tokens = [""] * _PAD + _TOKEN.findall(self.text) + [""] * _PAD
        self.lower = list(map(str.lower, self.tokens))
        self.shouting = text.isupper()

    @cached_property
    def foreign(self) -> bool:
        """Whether the text is not in English, so that a word's absence from the dictionary says little."""
        words = [
            token for token in self.tokens if token.islower() and len(token) > 2 and token not in self.lexicon.given
        ]
        return len(words) > 2 and sum(map(self.lexicon.is_common, words)) < 0.4 * len(words)

    def places(self) -> list[tuple[int, int]]:
        """Where each token is in the text."""
        return [(0, 0)] * _PAD + [match.span() for match in _TOKEN.finditer(self.text)]

    def _word(self, i: int) -> str:
        return self.lower[i].removesuffix("'s")

    def _pair_before(self, i: int) -> str:
        return f"{self.lower[i - 2]} {self.lower[i - 1]}"

    def _capitalised(self, i: int) -> bool:
        token = self.tokens[i]
        return token[:1].isupper() and not token.isupper()

    def _unknown(self, i: int) -> bool:
        """Whether the dictionary lacks it, and it is not written like a brand."""
        word, token = self._word(i), self.tokens[i]
        if word in self.lexicon.frequency or word in CALENDAR or not IS_WORD.match(token):
            return False
        if self.foreign and not (self._capitalised(i) and self.lower[i - 1] in BEFORE_NAMES | {","}):
            return False
        if "-" in word and any(self.lexicon.is_word(part) for part in word.split("-")):
            return False
        return not re.search(r"[a-z]{3}[A-Z]|^[A-Z]{2}[a-z]{4}|^[a-z][A-Z]", token)

    def _title_before(self, i: int) -> int:
        """Where a name that begins with this word starts, its title included."""
        at = i - 2 if self.lower[i - 1] == "." else i - 1
        title, word = self.lower[at], self._word(i)
        if title not in cues.titles or (at == i - 2 and (len(title) > 4 or title in cues.titles_without_stop)):
            return i
        listed = self.lexicon.is_name(word) or word in self.setting.known
        plain = title in cues.also_plain_titles and not self.tokens[at][0].isupper()
        if plain and (not listed or title in cues.title_with_capital):
            return i
        ordinary = self.lexicon.is_common(word, VERY_COMMON) and word not in self.lexicon.family
        possible = listed or self._capitalised(i) or self._unknown(i) or word in self.lexicon.family
        if len(word) == 1 and self.tokens[i].isupper() and self.lower[i + 1] in cues.ends_clause:
            return at
        if word in cues.particles and (self._capitalised(i + 1) or self.lower[i + 1] in cues.particles):
            return at
        return at if possible and not ordinary else i

    def _run_end(self, i: int, *, sure: bool) -> int:
        end = i + 1
        while end < i + 4 and not self.lower[end - 1].endswith("'s") and IS_WORD.match(self.tokens[end]):
            if self.lower[end] in cues.particles and (
                self._capitalised(end + 1) or self.lower[end + 1] in cues.particles
            ):
                end += 1
            elif len(self.tokens[end]) == 1 and self.lower[end + 1] == "." and self._continues(end + 2, sure=False):
                if self.lower[end] in cues.not_initials or not self.tokens[end].isupper():
                    break
                end += 3
            elif self._continues(end, sure=sure or (self.setting.name_asked and end == i + 1)):
                end += 1
            else:
                break
        return min(end, len(self.tokens) - _PAD)

    def _continues(self, i: int, *, sure: bool) -> bool:
        """Whether this word is a further part of the name before it."""
        word, words = self._word(i), self.lexicon
        if word in _NO_PART or not IS_WORD.match(word) or "'" in word[2:]:
            return False
        if self.lower[i + 1] == ":" or (word in self.setting.public and word not in words.family):
            return False
        listed = word in words.family or word in words.given
        last = self.lower[i + 1] in cues.ends_clause
        if words.is_common(word, VERY_COMMON):
            surname = word in words.family and len(word) > 2 and word not in _NO_SURNAME
            return self._capitalised(i) and ((listed and last) or surname)
        if self._capitalised(i):
            return listed or not words.is_common(word) or word in self.setting.known or (sure and last)
        if word in self.setting.known:
            return True
        if self.tokens[i - 1].islower() != self.tokens[i].islower() and not (sure and last):
            return False
        return (listed and (last or not words.is_common(word))) or (self._unknown(i) and (sure or last))
