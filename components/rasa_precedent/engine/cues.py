"""Plain signs of what a message or a reply is doing. None of them can make a call run."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from rasa_precedent.core.call_schema import has_id_form
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.lang import SpokenPattern, joined_pattern, joined_words
from rasa_precedent.text.clauses import read
from rasa_precedent.text.content_words import content_words, lowered, unaddressed
from rasa_precedent.text.postal import postal_addresses
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.tokens import SLOT, TOKEN, UNSPACED, words
from rasa_precedent.text.values import find_values


def _cue(name: str) -> Callable[[str], bool]:
    pattern = SpokenPattern(name)
    return lambda text: bool(pattern.search(lowered(text)))


asks_to_undo = _cue("cues.asks_to_undo")
withdraws = _cue("cues.withdraws")
means_another = _cue("cues.means_another")
adds = _cue("cues.adds")
switches = _cue("cues.switches")
insists = _cue("cues.insists")
_sounds_like_question = _cue("cues.is_question")
is_pleasantry = _cue("cues.is_pleasantry")
acknowledges = _cue("cues.acknowledges")
stalls = _cue("cues.stalls")
asks_for_news = _cue("cues.asks_for_news")
asks_for_outcome = _cue("cues.asks_for_outcome")
wants_part = _cue("cues.wants_part")
wants_all = _cue("cues.wants_all")
subtracts = _cue("cues.subtracts")
agrees = _cue("cues.agrees")
corrects = _cue("intents.corrects")
refers_back = _cue("intents.refers_back")
repeats = _cue("intents.repeats")
has_choice = _cue("intents.has_choice")
means_all = _cue("intents.means_all")
asks_how_long = _cue("cues.asks_how_long")
is_unfinished = _cue("cues.is_unfinished")
asks_why = _cue("cues.asks_why")
names_email = _cue("cues.email")
_farewell = _cue("cues.farewell")
is_automatic = _cue("questions.automatic")
_JOINT = SpokenPattern("questions.joint", whole=False, flags=re.IGNORECASE)
_opens_question = _cue("questions.opening")
_refers_back = _cue("questions.refers_back")


def asks(text: str) -> bool:
    """Whether a message is a question, with or without its mark."""
    return is_question(text) or _opens_question(text)


def parts(message: str) -> list[str]:
    """Its sentences, split again where one question is joined to another."""
    joint = _JOINT.of(message)
    # The space lets a joint that opens a sentence go as well, so that a whole question is not taken for a follow-up.
    pieces = (part for sentence in split_sentences(message) for part in joint.split(f" {sentence}"))
    return [part.strip() for part in pieces if words(part)]


def leans_back(text: str) -> bool:
    """Whether a question makes sense only after the one before it: "and how much is that?"."""
    said = len(content_words(text))
    return asks(text) and (said == 0 or (said <= 2 and _refers_back(text)))


def is_question(text: str) -> bool:
    return "?" in text or "？" in text or _sounds_like_question(text)


def closes(template: str) -> bool:
    """Whether a reply takes the matter for finished: "anything else?", or a farewell."""
    return not asks_for_details(template) and (read(template).asks or _farewell(template))


def has_substance(template: str) -> bool:
    """False for a greeting or a pleasantry, which answers nothing."""
    return bool(read(template).statements) or asks_for_details(template)


def quotes(template: str) -> bool:
    """Whether a reply passes on a value of a call, as one that follows a call may."""
    return any(slot.startswith(("result:", "arg:", "id")) for slot in SLOT.findall(template))


@lru_cache(maxsize=50_000)
def states_for_all(template: str) -> bool:
    """Whether a reply states something, and holds no value of one customer's."""
    return bool(read(template).statements) and not SLOT.search(unaddressed(template))


def denies(template: str) -> bool:
    return any(clause.negated for clause in read(template).statements)


def length(text: str) -> float:
    """In words, apart from ids and e-mail addresses. Two characters of a script without spaces make a word."""
    parts = words(re.sub(r"[!-~]{0,64}[@\d][!-~]*", " ", text))
    return sum(0.5 if UNSPACED.match(part) else 1 for part in parts)


def is_fragment(text: str) -> bool:
    """Whether a message is so short that it may be one part of a burst."""
    return length(text) <= 3 and not is_question(text)


def is_idle(text: str) -> bool:
    """Whether a message only passes the time: "thanks", or "one moment"."""
    idle = (is_pleasantry(text) and is_fragment(text)) or (stalls(text) and length(text) <= 6)
    return not words(text) or (idle and not is_question(text) and not identifiers(text))


@lru_cache(maxsize=256)
def identifiers(text: str) -> tuple[str, ...]:
    """The ids and e-mail addresses in a message, as written."""
    others = [(one.start, one.end) for one in find_values(text) if one.kind in ("money", "date", "time", "link")]
    others += postal_addresses(text)
    tokens = (
        match
        for match in TOKEN.finditer(text)
        if not any(start < match.end() and match.start() < end for start, end in others)
    )
    return tuple(dict.fromkeys(token[0] for token in tokens if "@" in token[0][1:] or has_id_form(token[0])))


def identifiers_of(kind: str, text: str) -> list[str]:
    """Only the ids, or only the e-mail addresses."""
    return [value for value in identifiers(text) if ("@" in value) == (kind == "email")]


def listed_with(value: str, text: str) -> list[str]:
    """The other ids of a list such as "48213, 48214 and 48215"."""
    joint = rf"(?:[,，、&+#\s]|{joined_pattern('cues.joins_ids', whole=False).pattern})+"
    ids = [other for other in identifiers_of("id", text) if len(other) > 3]
    gaps = [text[text.find(left) + len(left) : text.find(right)] for left, right in pairwise(ids)]
    joined = value in ids and all(len(gap) < 30 and re.fullmatch(joint, gap, re.IGNORECASE) for gap in gaps)
    return [other for other in ids if other != value] if joined else []


def terms(text: str) -> set[str]:
    """The words by which one call can be told from another: pairs of characters, in scripts without spaces."""
    parts = words(joined_pattern("cues.email").sub(" ", lowered(text)))
    pairs = {left + right for left, right in pairwise(parts) if UNSPACED.match(left) and UNSPACED.match(right)}
    return (pairs | {part for part in parts if not UNSPACED.match(part)}) - joined_words("cues.common_terms")
