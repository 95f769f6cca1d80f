"""Noticing that a conversation is going nowhere: the bot repeats itself, or is about to break a promise."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from rapidfuzz import fuzz

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.guards.claim_examples import ANY, CHECK
from rasa_precedent.guards.claims import Claims
from rasa_precedent.lang import SpokenPattern, spoken_words
from rasa_precedent.text.clauses import ParsedReply, read
from rasa_precedent.text.content_words import content_words, lowered
from rasa_precedent.text.tokens import TOKEN

WINDOW = 16
NEARLY = 90

_SAY_AGAIN = SpokenPattern("stalls.say_again")
_ASSENT = SpokenPattern("stalls.assent")
_DECLINES = SpokenPattern("stalls.declines")
_PARTING = SpokenPattern("stalls.parting")
_OFFERS_MORE = SpokenPattern("stalls.offers_more")
_OPEN_OFFER = SpokenPattern("stalls.open_offer")


def repeats(turns: Sequence[Turn], text: str) -> bool:
    """Whether the bot has just said this, and neither the customer nor a call has added anything since."""
    reading = read(text)
    recent = turns[-WINDOW:]
    since = list(takewhile(lambda turn: turn.role != "api", reversed(recent)))[::-1]
    same = [index for index, turn in enumerate(since) if turn.role == "agent" and _alike(read(turn.text), reading)]
    if not same:
        return False
    after = [turn.text for turn in since[same[-1] :] if turn.role == "customer"]
    if not after:
        return True
    if any(_SAY_AGAIN.search(lowered(message)) for message in after):
        return False
    if _PARTING.search(lowered(after[-1])) and _PARTING.search(lowered(text)):
        return False
    asks_details = (
        reading.asks
        and not _OFFERS_MORE.search(lowered(text))
        and any(c.words for s in reading.sentences for c in s.clauses)
    )
    replies = [index for index, turn in enumerate(since) if turn.role == "agent"]
    if asks_details and len(same) >= 3 and replies[-3:] == same[-3:]:
        return True
    # Two thanks deserve two "you're welcome".
    if not (reading.statements or asks_details) and len(same) < 2:
        return False
    known = frozenset().union(
        *(_news(message, reading.asks) for message in _prompt(recent, len(recent) - len(since) + same[-1]))
    )
    return all(_news(message, reading.asks) <= known for message in after)


def breaks_promise(turns: Sequence[Turn], claims: Claims) -> bool:
    """Whether waiting now would leave a promise with no call after it, and no question that leads to one."""
    run = list(takewhile(lambda turn: turn.role == "agent", reversed(turns[-WINDOW:])))
    if any(asks_for_details(turn.text) for turn in run):
        return False
    made: list[str] = []
    recent = list(reversed(turns[-WINDOW:]))
    for index, turn in enumerate(recent):
        if turn.role == "api":
            made.append(turn.name)
        elif turn.role == "customer":
            earlier = list(takewhile(lambda turn: turn.role == "agent", recent[index + 1 :]))
            # An earlier wait with no question was the moment to hand over. It is not counted twice.
            settled = earlier and not any(asks_for_details(turn.text) for turn in earlier)
            if settled or _DECLINES.search(lowered(turn.text)):
                return False
        elif turn.by == "desk":
            # What a person promised, or took over, is theirs to keep.
            return False
        elif any(not _kept(act, made, turns, claims) for act in _promised(turn.text, claims)):
            return True
    return False


def _promised(text: str, claims: Claims) -> list[str]:
    return [act for sentence in read(text).sentences if (act := claims.promises(sentence)) is not None]


def _kept(act: str, made_since: list[str], turns: Sequence[Turn], claims: Claims) -> bool:
    if act in (ANY, CHECK):
        return bool(made_since)
    # Agents also say "I'll send you a link" just after the call that sends it.
    return any(turn.role == "api" and claims.does(turn.name, act) for turn in turns[-WINDOW:])


@lru_cache(maxsize=1024)
def asks_for_details(text: str) -> bool:
    clauses = [clause for sentence in read(text).sentences for clause in sentence.clauses if clause.asks]
    return any(
        clause.words or not _OFFERS_MORE.search(clause.key) for clause in clauses if not _OPEN_OFFER.search(clause.key)
    )


def _alike(first: ParsedReply, second: ParsedReply) -> bool:
    if first.key == second.key:
        return True
    ours, theirs = ({word for s in one.sentences for c in s.clauses for word in c.words} for one in (first, second))
    return ours == theirs and first.values == second.values and fuzz.ratio(first.key, second.key) >= NEARLY


def _prompt(turns: Sequence[Turn], position: int) -> list[str]:
    """The customer's messages that the reply at that position answered."""
    before = turns[:position][::-1]
    start = next((index for index, turn in enumerate(before) if turn.role == "customer"), len(before))
    return [turn.text for turn in takewhile(lambda turn: turn.role == "customer", before[start:])]


@lru_cache(maxsize=1024)
def _news(message: str, asked: bool) -> frozenset[str]:
    """What a message contributes. A bare yes or no counts only in answer to a question."""
    low = lowered(message)
    values = {token for token in TOKEN.findall(low) if "@" in token or any(map(str.isdigit, token))}
    assent = _ASSENT.search(low) if asked else None
    news = content_words(low, without=spoken_words("stalls.complaint_words", low))
    return frozenset({*news, *values, *([assent[0]] if assent else [])})
