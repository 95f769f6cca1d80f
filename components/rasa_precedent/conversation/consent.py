"""Reading the answer to a confirmation, and a message that may take a waiting request back.

A message counts only if every token of it is accounted for. Whatever is left over may be a condition, a correction
or a question, and asking again costs far less than a wrong refund.
"""

import re
import secrets
import string
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, groupby
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_precedent.importers.exports.cleaning import unsigned
from rasa_precedent.lang import joined_pattern, joined_patterns, joined_words, languages
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.text.tokens import TOKEN, stem

Answer = Literal["yes", "no", "withdraw"]
Withdrawal = Literal["clear", "unclear", "patience"]

_STOPS = frozenset(".,!;-–—~。、")
_MARKS = frozenset(':()"')
_OK, _THANKS = (joined_pattern(f"consent.sign_off.{part}", whole=False).pattern for part in ("ok", "thanks"))
_SIGN_OFF, _ONLY_OK = re.compile(f"(?:{_OK})+(?:{_THANKS})"), re.compile(f"(?:{_OK})+(?:{_THANKS})?")
_BUTTON = re.compile(r"(confirm|decline):([a-z]{10})")
_UNDOING = joined_patterns("consent.undoing")
_LONGEST_PATTERN, _LONGEST_SIGNATURE = 16, 6
_HARMLESS = {"filler", "it", "tail"}
_OF_CALL = {"deed", "thing", "value", "wish"}


def _plain(text: str) -> str:
    """Without apostrophes, and the selectors that give an emoji its style or skin tone."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"[ \t]+", " ", re.sub("['’`\ufe0f\U0001f3fb-\U0001f3ff]", "", text)).replace("\n", ", ")


def _tokens(text: str) -> list[str]:
    return [token for token in TOKEN.findall(_plain(text)) if token not in _STOPS | _MARKS]


_KINDS = {
    tuple(_tokens(phrase)): kind
    for kind in ("hedge", "other", "wish", "filler", "it", "withdraw", "no", "yes")
    for language in languages()
    for phrase in language.get(f"consent.phrases.{kind}", "").split(",")
    if phrase.strip()
}
_LONGEST = max(map(len, _KINDS))
_VOCABULARY = {token for phrase in _KINDS for token in phrase}
# A slip of one letter can turn a short word into a yes ("five" into "fine"), so only long ones are mended to that.
_MENDABLE = sorted(
    {token for phrase, kind in _KINDS.items() for token in phrase if len(token) >= (7 if kind == "yes" else 4)}
)


def _mended(token: str) -> str:
    """ "yesss", "confrim" and "never minnd" as they were meant."""
    if token in _VOCABULARY or not token.isalpha() or len(token) > 20:
        return token
    if (short := re.sub(r"(.)\1+$", r"\1", token)) in _VOCABULARY:
        return short
    if len(token) < 4 or token in lexicon().frequency:
        return token
    match = process.extractOne(token, _MENDABLE, scorer=OSA.distance, score_cutoff=1)
    return match[0] if match else token


class _Reader:
    """Names the parts of an answer about one call. `echoes` are the texts that show that call."""

    def __init__(self, echoes: Iterable[str] = ()) -> None:
        shown = _plain(" ".join(echoes))
        self._echoed = {stem(token) for token in _tokens(shown)}
        self._undoing = [pattern for pattern in _UNDOING.values() if pattern.search(shown)]
        self.undoes = bool(self._undoing)

    def clauses(self, text: str, patterns: Mapping[str, str]) -> list[list[str]]:
        """The kinds of the parts of each clause. `patterns` gives a kind to what entries of `consent.yml` match."""
        text = _plain(text)
        tokens = [token for token in TOKEN.finditer(text) if token[0] not in _MARKS]
        words = [token[0] if stem(token[0]) in self._echoed else _mended(token[0]) for token in tokens]
        known = [(joined_pattern(f"consent.{name}"), kind) for name, kind in patterns.items()]
        known += [(pattern, "deed") for pattern in self._undoing]
        kinds, position = [], 0
        while position < len(tokens):
            length, kind = _phrase(words[position : position + 2 * _LONGEST])
            for pattern, own in known:
                size = _matched(pattern, text, tokens[position : position + _LONGEST_PATTERN])
                # "No problem" and "that is correct" stay the phrases that they are.
                if size > length or (size and size == length and kind not in ("yes", "filler")):
                    length, kind = size, own
            kinds.append(kind or self._word(words[position]))
            position += length or 1
        return [list(run) for is_stop, run in groupby(kinds, lambda kind: kind == "stop") if not is_stop]

    def _word(self, word: str) -> str:
        if word in _STOPS:
            return "stop"
        if stem(word) not in self._echoed:
            return "other"
        if not word.isalpha():
            return "value"
        return "thing" if self.undoes or word in joined_words("consent.things") else "deed"


def _matched(pattern: re.Pattern[str], text: str, tokens: Sequence[re.Match[str]]) -> int:
    """The most of those tokens, from the first on, that a pattern matches."""
    start = tokens[0].start()
    sizes = range(len(tokens), 0, -1) if pattern.match(text, start) else ()
    return next((size for size in sizes if pattern.fullmatch(text, start, tokens[size - 1].end())), 0)


def _phrase(words: list[str]) -> tuple[int, str]:
    """The longest phrase that the words begin with. Punctuation inside one does not count."""
    places = [at for at, word in enumerate(words) if word not in _STOPS][:_LONGEST]
    for count in range(len(places) if words[0] not in _STOPS else 0, 0, -1):
        if kind := _KINDS.get(tuple(words[at] for at in places[:count])):
            if kind != "yes" and places[count - 1] >= count and count == 2:
                # "No, problem is the price" holds no "no problem".
                continue
            return places[count - 1] + 1, kind
    return 0, ""


def read_answer(text: str, *, echoes: Iterable[str] = ()) -> Answer | None:
    """None unless the message is an answer and nothing else. `echoes` are words that it may repeat: the call shown."""
    reader, text = _Reader(echoes), _without_signature(text)
    clauses = reader.clauses(text, {"tails": "tail", "reasons" if reader.undoes else "carrying_out": "tail"})
    kinds = set(chain(*clauses)) - _HARMLESS - _OF_CALL
    if "other" in kinds:
        return None
    if "withdraw" in kinds:
        return "withdraw"
    if "no" in kinds:
        return None if "yes" in kinds else "no"
    if "hedge" in kinds or not all(_agrees(clause, reader) for clause in clauses):
        return None
    if "yes" in kinds:
        return None if _SIGN_OFF.fullmatch("".join(_tokens(text))) else "yes"
    return "yes" if any("deed" in own and {"it", "thing", "value", "wish"} & set(own) for own in clauses) else None


def _without_signature(text: str) -> str:
    """A longer one may hold a postscript."""
    body = unsigned(text, from_agent=False) if "\n" in text else text
    return body if len(_tokens(text)) - len(_tokens(body)) <= _LONGEST_SIGNATURE else text


def _agrees(clause: list[str], reader: _Reader) -> bool:
    """Whether the call's words are used for the deed. "Go ahead with the order" may mean its opposite."""
    if "deed" not in clause:
        return not {"thing", "wish"} & set(clause) and not ("value" in clause and {"filler", "yes"} <= set(clause))
    # "I don't want it cancelled" begins like a harmless tail, and "cancel the cancellation" asks for none.
    after_tail = "tail" in clause[: clause.index("deed")]
    return not after_tail and not (reader.undoes and clause.count("deed") > 1)


def opening(text: str) -> str | None:
    """The answer that a longer message starts with, if any."""
    kinds = chain(*_Reader().clauses(text[:200], {"tails": "tail"}))
    first = next((kind for kind in kinds if kind not in (*_HARMLESS, "hedge", "wish")), None)
    return first if first in ("yes", "no", "withdraw") else None


def read_withdrawal(text: str, *, echoes: Iterable[str] = ()) -> Withdrawal | None:
    """What a message says about a call that waits for an agent. None where it does not touch on taking it back."""
    patterns = {"patience": "patience", "keeping": "keeping", "clear": "clear"}
    clauses = _Reader(echoes).clauses(text, {f"withdrawal.{name}": kind for name, kind in patterns.items()})
    kinds = set(chain(*clauses))
    if "patience" in kinds:
        return "unclear" if "clear" in kinds else "patience"
    if any(map(_takes_back, clauses)):
        is_plain = all(_takes_back(own) or not {"no", "deed"} & set(own) or set(own) == {"no"} for own in clauses)
        return "clear" if is_plain and "other" not in kinds else "unclear"
    return "unclear" if kinds & {"clear", "keeping", "withdraw"} else None


def read_answer_to_withdrawal(text: str) -> Answer | None:
    """To "shall I withdraw it?", both "yes" and "yes, withdraw it" agree, and "ok" may only be taking note."""
    clauses = _Reader().clauses(text, {"tails": "tail", "withdrawal.clear": "clear", "withdrawal.keeping": "tail"})
    kinds = set(chain(*clauses)) - _HARMLESS
    if not kinds <= {"yes", "clear"}:
        return "no" if opening(text) == "no" and "clear" not in kinds else None
    return "yes" if kinds and not _ONLY_OK.fullmatch("".join(_tokens(text))) else None


def _takes_back(clause: list[str]) -> bool:
    """True for "withdraw it" and for "don't refund it", and false for "don't withdraw it"."""
    telling = [kind for kind in clause if kind in ("clear", "no", "deed")]
    return telling[:1] == ["clear"] or telling == ["no", "deed"]


def new_button() -> str:
    return "".join(secrets.choice(string.ascii_lowercase) for _ in range(10))


def button_payload(answer: Literal["yes", "no"], button: str) -> str:
    return f"{'confirm' if answer == 'yes' else 'decline'}:{button}"


def read_button(text: str) -> tuple[Answer, str] | None:
    """What a button's payload answers, and which confirmation it was shown with."""
    match = _BUTTON.fullmatch(text.strip())
    return ("yes" if match[1] == "confirm" else "no", match[2]) if match else None
