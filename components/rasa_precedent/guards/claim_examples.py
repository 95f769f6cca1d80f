"""What a sentence can claim, and the labelled sentences of each language's `claims.yml`."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from typing import Literal, NamedTuple, cast

from rasa_precedent.lang import Language

ClaimKind = Literal["done", "status", "promise", "unread"]

CHECK = "check"
"""Looking something up, which changes nothing."""
ANY = "any"
"""Done, without saying what: "all sorted"."""

_FORMS = ("do", "did", "been", "doing")
_FILLINGS = 8
"""How many acts each frame is filled with."""


class Claim(NamedTuple):
    """`done` needs a call that did it, `status` a result that says it, and `promise` a call to follow.

    `unread` is a sentence in a language that the model cannot read, and so may be any of them.
    """

    kind: ClaimKind
    act: str
    also: str | None = None
    """The second act of "I've cancelled it and refunded you"."""


class LabelledSentence(NamedTuple):
    text: str
    claim: Claim | None


@cache
def examples(language: Language) -> list[LabelledSentence]:
    found = [LabelledSentence(text, None) for text in language.get("claims.none", "").splitlines()]
    for kind in ("done", "status", "promise"):
        for act, texts in language.get(f"claims.{kind}", {}).items():
            found += [LabelledSentence(text, Claim(cast(ClaimKind, kind), act)) for text in texts.splitlines()]
    return found + list(_from_frames(language))


def _from_frames(language: Language) -> Iterator[LabelledSentence]:
    """The same act as done, as promised and as merely offered, so that the model learns the tense and not the topic."""
    phrases = [
        (act, dict(zip(_FORMS, line.split(" | "), strict=False)))
        for act, lines in language.get("claims.acts", {}).items()
        for line in lines.splitlines()
    ]
    # Neighbours in the file are of one act, so each frame takes phrases that lie far apart.
    spread = [phrase for start in range(_FILLINGS) for phrase in phrases[start::_FILLINGS]]
    for kind, frames in language.get("claims.frames", {}).items():
        turn = cycle(spread)
        for frame in frames.splitlines():
            for act, forms in islice(turn, _FILLINGS):
                text = frame.format(**forms)
                yield LabelledSentence(text[0].upper() + text[1:], None if kind == "none" else Claim(kind, act))
