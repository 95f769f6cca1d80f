"""Which postal address of a message a deed takes. The tracker has seen too few to know where one ends."""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.request import ArgumentValue
from rasa_precedent.engine import cues
from rasa_precedent.engine.message_clauses import clauses
from rasa_precedent.engine.subjects import BORNE_OUT, BY_FORM
from rasa_precedent.lang import joined_pattern
from rasa_precedent.models.request.value_forms import as_text, squash
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.postal import postal_addresses
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.tokens import folded


def with_address_meant(
    known: Mapping[str, ArgumentValue], name: str, turns: Sequence[Turn], asks_for_it: Callable[[str], bool]
) -> dict[str, ArgumentValue]:
    """By the latest message that has an address. With two and no sign which is meant, the deed gets neither."""
    own, rest = known.get(name), {other: value for other, value in known.items() if other != name}
    since = takewhile(lambda at: turns[at].role != "api" or name not in turns[at].args, reversed(range(len(turns))))
    source = next((at for at in since if turns[at].role == "customer" and postal_addresses(turns[at].text)), None)
    if source is None or (own and (own.source or 0) > source):
        return dict(known)
    text = turns[source].text
    meant = _meant(text, asks_for_it)
    if len(meant) > 1:
        return rest
    written = meant[0]
    value = ", ".join(line.strip(" ,") for line in written.splitlines())
    if own and _is_same_or_longer(as_text(own.value), value):
        return rest | {name: own._replace(certainty=max(own.certainty, BORNE_OUT))}
    is_asked = any(written in clause and asks_for_it(clause) for clause in clauses(text))
    is_given = is_asked or (own and own.source == source) or (source and turns[source - 1].asks == name)
    return rest | {name: ArgumentValue(value, BY_FORM, source)} if is_given else dict(known)


def _meant(text: str, asks_for_it: Callable[[str], bool]) -> list[str]:
    """The last that is marked as new or as a correction, or else those that no sign tells apart."""
    new = joined_pattern("intents.marks_new", whole=False)
    found, marked, asked, end = [], [], [], 0
    for start, stop in postal_addresses(text):
        address, lead, end = text[start:stop], text[end:start], stop
        clause = next((own for own in clauses(text) if address in own), text)
        found.append(address)
        if new.search(folded(min(lead, clause.partition(address)[0], key=len))) or cues.corrects(lead):
            marked.append(address)
        if asks_for_it(clause) and not is_negated(clause):
            asked.append(address)
    return marked[-1:] or asked or found


def _is_same_or_longer(tracked: str, found: str) -> bool:
    """The tracker also knows the part of an address that is typed without capitals, up to its postcode."""
    if squash(tracked) == squash(found):
        return True
    return squash(found) in squash(tracked) and len(split_sentences(tracked)) == 1 and tracked[-1].isdigit()
