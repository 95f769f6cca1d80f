"""Reading the answer to a confirmation.

A message is a yes only if every token of it is accounted for. Whatever is left over may be a condition, a correction
or a question, and asking again costs far less than a wrong refund.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_precedent.lang import joined_pattern, languages
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.text.tokens import TOKEN

Answer = Literal["yes", "no", "withdraw"]

_PUNCTUATION = frozenset('.,!;:-–—~。、()"')
_SIGN_OFF = re.compile(
    "(?:{})+(?:{})".format(
        *(joined_pattern(f"consent.sign_off.{part}", whole=False).pattern for part in ("ok", "thanks"))
    )
)
_BUTTON = re.compile(r"(confirm|decline):([a-z]{10})")


def _tokens(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold()
    # Apostrophes, and the selectors that give an emoji its style or skin tone.
    text = re.sub("['’`\ufe0f\U0001f3fb-\U0001f3ff]", "", text)
    return [token for token in TOKEN.findall(text) if token not in _PUNCTUATION]


_KINDS = {
    tuple(_tokens(phrase)): kind
    for kind in ("hedge", "other", "filler", "withdraw", "no", "yes")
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


def _kinds(text: str, echoes: Iterable[str] = ()) -> list[str]:
    """The kind of each phrase, the longest first. A token that nothing explains is "other"."""
    echoed = {token for echo in echoes for token in _tokens(echo)}
    tokens = [token if token in echoed else _mended(token) for token in _tokens(text)]
    kinds, position = [], 0
    while position < len(tokens):
        for length in range(min(_LONGEST, len(tokens) - position), 0, -1):
            if kind := _KINDS.get(tuple(tokens[position : position + length])):
                break
        else:
            kind = "filler" if tokens[position] in echoed else "other"
        kinds.append(kind)
        position += length
    return kinds


def read_answer(text: str, *, echoes: Iterable[str] = ()) -> Answer | None:
    """None unless the message is an answer and nothing else. `echoes` are words that it may repeat: the call shown."""
    kinds = set(_kinds(text, echoes)) - {"filler"}
    if kinds == {"yes"}:
        return None if _SIGN_OFF.fullmatch("".join(_tokens(text))) else "yes"
    if "other" in kinds:
        return None
    if "withdraw" in kinds:
        return "withdraw"
    return "no" if "no" in kinds and "yes" not in kinds else None


def opening(text: str) -> str | None:
    """The answer that a longer message starts with, if any."""
    first = next((kind for kind in _kinds(text) if kind not in ("filler", "hedge")), None)
    return first if first in ("yes", "no", "withdraw") else None


def has_withdrawal(text: str) -> bool:
    return "withdraw" in _kinds(text)


def button_payload(answer: Literal["yes", "no"], button: str) -> str:
    return f"{'confirm' if answer == 'yes' else 'decline'}:{button}"


def read_button(text: str) -> tuple[Answer, str] | None:
    """What a button's payload answers, and which confirmation it was shown with."""
    match = _BUTTON.fullmatch(text.strip())
    return ("yes" if match[1] == "confirm" else "no", match[2]) if match else None
