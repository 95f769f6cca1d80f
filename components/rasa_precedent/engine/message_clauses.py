"""A customer's message as its own words, and as clauses."""

import re
from functools import lru_cache
from itertools import pairwise

from rasa_precedent.engine import cues
from rasa_precedent.importers.exports.cleaning import unquoted
from rasa_precedent.lang import SpokenPattern, joined_pattern, languages_in, spoken_words
from rasa_precedent.text.postal import postal_addresses
from rasa_precedent.text.sentences import sentence_spans
from rasa_precedent.text.tokens import UNSPACED, folded, words
from rasa_precedent.text.values import find_values

_PAUSE = re.compile(
    r"(?:[,;:](?!\d)|(?<!\d)[,;]|[，；、：]|\s[-–—]+\s|—)\s*|\s(?=\([^\d#@)]{3}[^@)]*\))|(?=（[^\d]{2})"
)
_JOINT = SpokenPattern("intents.joints")
_SLIP = re.compile(
    rf"(?<= )(?P<first>[^\s,]{{1,30}})(?:,? (?:[-–—] )?(?i:{joined_pattern('intents.slips').pattern})){{1,3}},? "
    r"(?=(?P<second>[^\s,]{0,29}\w))"
)
MOST_CLAUSES = 40


def own_words(text: str) -> str:
    """Without the earlier mail that it quotes."""
    return unquoted(re.sub(r"(?m)^>(?=\w)", "> ", text)) if "\n" in text else text


@lru_cache(maxsize=1024)
def clauses(text: str) -> tuple[str, ...]:
    """Together they are the whole text. Each has the word that joins it to the one before, and its own punctuation."""
    low = folded(text)
    inside = {at for one in find_values(text) for at in range(one.start + 1, one.end)}
    # An address stays with the label before it.
    inside |= {at for start, end in postal_addresses(text) for at in range(_label_end(text, start), end)}
    starts = {start for start, _ in sentence_spans(text)} | {pause.end() for pause in _PAUSE.finditer(text)}
    starts |= {joint.start() for joint in _JOINT.finditer(low)}
    cuts = [at for at in sorted(starts - inside) if 0 < at < len(text)][:MOST_CLAUSES]
    return tuple(text[start:end] for start, end in pairwise([0, *cuts, len(text)]))


def _label_end(text: str, start: int) -> int:
    before = text[:start].rstrip()
    return len(before) if before.endswith((":", "：")) or before[-1:].isalpha() else start + 1


def unjoined(clause: str) -> str:
    """Without its opening "and" or "but"."""
    joint = joined_pattern("intents.joints").match(folded(clause))
    return clause[joint.end() :].lstrip() if joint and not clause.startswith("-", joint.end()) else clause


def without_disowned(text: str, known: frozenset[str] = frozenset()) -> str:
    """Without the values that it names only to reject them: "to A instead of B", or "A, not B".

    `known` are words that are values though nothing marks them as such, in lower case.
    """
    for language in languages_in(text):
        if change := language.pattern("intents.changes_from").search(folded(text)):
            text = text[: change.start(1)] + text[change.end(1) :]
    text = _SLIP.sub(_without_slip, text)
    kept, rejected = [], ""
    for clause in clauses(text):
        marker = joined_pattern("intents.disowns").search(folded(clause))
        if rejected and _continues(clause, rejected, text):
            kept.append(_ending(clause))
            rejected += clause
        elif marker or _denies_value(clause, known):
            start = marker.start() if marker else 0
            # What follows the rejected value may be meant: "instead of 4 Oak Road for order 48213".
            rejected, rest = _rejected(clause[start:], marker.end() - start if marker else 0)
            kept += [clause[:start].rstrip(" ("), rest or _ending(clause)]
        else:
            kept.append(clause)
            rejected = ""
    rest = re.sub(r"([,，]\s*)+(?=[,，.。]|$)", "", "".join(kept)).strip(" ,，")
    return text if "".join(kept) == text or not words(rest) else with_email(rest, text)


def _without_slip(match: re.Match[str]) -> str:
    """In "to Kim, sorry, Lee" a name takes the place of a name, and in "$50, I mean $60" a figure that of a figure."""
    first, second = match["first"], match["second"]
    are_names = first.istitle() == second.istitle() and first[0].isupper() and second[0].isupper()
    is_word = not spoken_words("words.function", match.string).isdisjoint(words(f"{first} {second}".replace("'s", "")))
    return "" if (are_names and not is_word) or (first[-1].isdigit() and second[-1].isdigit()) else match[0]


def with_email(part: str, whole: str) -> str:
    """An e-mail address is the customer's, whichever clause gives it."""
    emails = [] if "@" in part else cues.identifiers_of("email", whole)
    return ", ".join([part, *emails]) if len(emails) == 1 else part


def bare_value(value: str) -> str:
    """A value with figures, such as an address, without the courtesies that were typed after it."""
    tail = joined_pattern("intents.after_value").search(folded(value))
    head = value[: tail.start()] if tail else ""
    return head.rstrip(" \n,.-") if any(map(str.isdigit, head)) and len(words(head)) > 2 else value


def _rejected(phrase: str, start: int) -> tuple[str, str]:
    again = joined_pattern("intents.resumes").search(folded(phrase), start + 4)
    return (phrase[: again.start()], f" {phrase[again.start() :]}") if again else (phrase, "")


def _denies_value(clause: str, known: frozenset[str]) -> bool:
    denial = joined_pattern("intents.denies").match(folded(clause), clause.startswith(("(", "（")))
    rest = clause[denial.end() :].lstrip(" #") if denial else ""
    if not rest or cues.is_question(clause):
        return False
    has_value = any(one.start == 0 for one in find_values(rest)) or any(map(rest.startswith, cues.identifiers(rest)))
    is_address = bool(UNSPACED.match(rest)) and any(map(str.isdigit, rest)) and cues.length(rest) > 2
    is_name = rest[0].isupper() and not clause.isupper()
    return has_value or is_address or is_name or "".join(words(rest)[:1]) in known


def _continues(clause: str, rejected: str, whole: str) -> bool:
    """Whether a clause is the rest of an address, such as its town."""
    said = words(clause)
    is_address = rejected.rstrip().endswith(",") and any(map(str.isdigit, rejected)) and cues.length(rejected) > 2
    is_place = 0 < len(said) <= 4 and spoken_words("words.function", whole).isdisjoint(said) and "@" not in clause
    is_new = clause[0].isdigit() and len(said) > 1
    return is_address and is_place and not is_new and not joined_pattern("intents.in_list").match(folded(clause))


def _ending(clause: str) -> str:
    return clause[len(clause.rstrip(" \n,.;!?，。；！？")) :]
