"""Which id of a message a call is about. An id belongs to its clause and to the label before it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.request import ArgumentValue, Call, Request
from rasa_precedent.engine import cues
from rasa_precedent.engine.message_clauses import clauses
from rasa_precedent.engine.open_call import latest_message
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.lang import joined_pattern, languages
from rasa_precedent.models.request.value_forms import as_text
from rasa_precedent.privacy.quotes import occurrences
from rasa_precedent.store.duplicates import same_value
from rasa_precedent.text.postal import postal_addresses
from rasa_precedent.text.tokens import folded, words
from rasa_precedent.text.values import name_words

_REACH = 30
"""How far before an id its label may begin."""
SHORTEST = 4
DOUBTFUL = 0.5
"""Below this certainty, a deed's argument is asked for."""
BY_FORM, BORNE_OUT = 0.75, 0.9
"""How sure an id is that only its place in the message speaks for, and one that the tracker has too."""


@lru_cache(maxsize=1024)
def own_ids(text: str, names: str = "") -> tuple[str, ...]:
    """Those that are not labelled as a postcode or the like. `names` are a call's and its argument's."""
    ids = [value for value in cues.identifiers_of("id", text) if len(value) >= SHORTEST or names]
    return tuple(value for value in ids if not _other_label(_before(text, value), names))


def by_form(
    call: str,
    tracked: Mapping[str, ArgumentValue],
    rule: CallRule,
    turns: Sequence[Turn],
    asks_for_it: Callable[[str], bool],
) -> dict[str, ArgumentValue]:
    """The tracker's values, with a call's only id and its only e-mail address checked against what was written.

    `asks_for_it` tells the clauses that ask for the call. With two ids and no sign which is meant, a deed gets neither.
    """
    known, message = dict(tracked), latest_message(turns)
    for kind in ("id", "email"):
        names = rule.of_type(kind)
        if len(names) != 1 or names[0] not in rule.required:
            continue
        name, text, source = names[0], message, len(turns) - 1
        own = known.get(name)
        if kind == "id" and not cues.identifiers_of(kind, text):
            text, source = _origin(own, turns, asks_for_it)
        elif not own or own.certainty < DOUBTFUL:
            text, source = _last_with_email(turns) if kind == "email" else (text, source)
        written = cues.identifiers_of(kind, text)
        held = next((value for value in written if own and same_value(value, own.value, kind)), None)
        if own and written and not held and _is_stray(as_text(own.value), text):
            own = None
            del known[name]
        taken = [as_text(other.value) for key, other in known.items() if key != name and key not in rule.bind]
        found = _candidates(text, call, name, taken, asks_for_it) if kind == "id" else written
        if len(found) > 1 and kind == "id" and rule.deed:
            found = _among(found, held, text, is_list=_means_list(text, turns[source + 1 :], asks_for_it))
        if len(found) != 1:
            if held and kind == "id" and (rule.deed or not found or cues.has_choice(text)):
                del known[name]
        elif own and held == found[0]:
            known[name] = own._replace(certainty=max(own.certainty, BORNE_OUT))
        elif not own or held or own.certainty < DOUBTFUL or _is_asked_with(found[0], text, asks_for_it):
            known[name] = ArgumentValue(found[0], BY_FORM, source)
    return known


def stale_subject(call: Call, rule: CallRule, turns: Sequence[Turn]) -> list[str]:
    """Where the latest message brings an id that the call does not take, an earlier call's subject may be wrong."""
    given = " ".join(map(as_text, call.args.values()))
    if all(value in given for value in own_ids(latest_message(turns))):
        return []
    earlier = [value for turn in turns if turn.name for value in turn.args.values()]
    subject = [name for name in rule.subject or () if call.args.get(name, ...) in earlier]
    return [name for name in subject if as_text(call.args[name]) not in latest_message(turns)]


def passed_over(request: Request, rule: CallRule, turns: Sequence[Turn]) -> list[str]:
    """The arguments that were assumed, though the customer has named a member of their set that the call lacks."""
    since = takewhile(lambda turn: turn.role != "api", reversed(turns))
    said = folded(" ".join(turn.text for turn in since if turn.role == "customer"))
    taken = [folded(as_text(value)) for value in request.call.args.values()]
    return [
        name
        for (name, known), own in zip(request.arguments.items(), taken, strict=True)
        if name in rule.args and (known.source is None or taken.count(own) > 1)
        for member in map(folded, rule.args[name].values or ())
        if member not in taken and member.isalpha() and any(occurrences(member, said))
    ]


def is_one_of_two(value: str, text: str) -> bool:
    """Whether a value is only one side of a choice between names or numbers: "to Kim or Lee"."""
    choice, own = joined_pattern("intents.or").pattern, re.escape(value)
    return len(value) > 2 and bool(
        re.search(rf"{own},? ?(?:{choice}) ?[A-Z\d]\w|[A-Z\d]\w+,? ?(?:{choice}) ?{own}", text)
    )


def _origin(own: ArgumentValue | None, turns: Sequence[Turn], asks_for_it: Callable[[str], bool]) -> tuple[str, int]:
    """The earlier message that gave the tracker its id, or else the last with an id, if it asked for the call with it.

    So does one that answers a question for details.
    """
    if own and own.certainty >= DOUBTFUL:
        # A look-up of one of two ids does not show that a deed is for that one.
        said = (at for at in reversed(range((own.source or 0) + 1)) if turns[at].role == "customer")
        source = next((at for at in said if at == own.source or as_text(own.value) in own_ids(turns[at].text)), None)
        return ("", 0) if source is None else (turns[source].text, source)
    for at, turn in takewhile(lambda pair: not pair[1].name or pair[1].asks, reversed(list(enumerate(turns)))):
        if turn.role == "customer" and (ids := own_ids(turn.text)):
            answers = at and (turns[at - 1].asks or asks_for_details(turns[at - 1].text))
            is_meant = answers or any(_is_asked_with(value, turn.text, asks_for_it) for value in ids)
            return (turn.text if is_meant else ""), at
    return "", 0


def _is_stray(value: str, text: str) -> bool:
    """Whether it is a list's numeral or a part of an address, which the tracker may take for an id."""
    return (len(value) == 1 and value in text) or any(value in text[start:end] for start, end in postal_addresses(text))


def _last_with_email(turns: Sequence[Turn]) -> tuple[str, int]:
    said = ((turn.text, at) for at, turn in reversed(list(enumerate(turns))) if turn.role == "customer")
    return next((pair for pair in said if cues.identifiers_of("email", pair[0])), ("", 0))


def _among(found: list[str], held: str | None, text: str, *, is_list: bool) -> list[str]:
    """The first of a list, or the tracker's choice where no other id looks like it."""
    if is_list and set(found[1:]) <= set(cues.listed_with(found[0], text)):
        return found[:1]
    alike = [value for value in found if held and (len(value), value.isdigit()) == (len(held), held.isdigit())]
    return alike if alike == [held] and not cues.has_choice(text) else found


def _means_list(text: str, later: Sequence[Turn], asks_for_it: Callable[[str], bool]) -> bool:
    """False where two orders were named, and the request is for "one of them", or stands apart and is not for both."""
    said = [turn.text for turn in later if turn.role == "customer" and any(map(asks_for_it, clauses(turn.text)))]
    asking = list(filter(asks_for_it, clauses(text)))
    if asking and not any(map(own_ids, asking)) and own_ids(text.partition(asking[0])[0]):
        said.append(text)
    return not cues.has_choice(text) and all(map(cues.means_all, said))


def _is_asked_with(value: str, text: str, asks_for_it: Callable[[str], bool]) -> bool:
    return any(value in clause and asks_for_it(clause) for clause in clauses(text))


def _candidates(
    text: str, call: str, argument: str, taken: Collection[str], asks_for_it: Callable[[str], bool]
) -> list[str]:
    """The ids that may be meant once every sign is heeded. `taken` are the other arguments' values."""
    found = [value for value in own_ids(text, f"{call} {argument}") if not any(value in other for other in taken)]
    if len(found) < 2:
        return found
    found = [value for value in found if len(value) >= SHORTEST] or found
    corrected = [value for value in found[1:] if cues.corrects(_before(text, value))]
    signs: tuple[Callable[[str], bool], ...] = (
        lambda value: value in corrected[-1:],
        lambda value: _is_asked_with(value, text, asks_for_it) and not cues.has_choice(text),
        lambda value: (
            _has_label(_before(text, value), argument) and not (cues.has_choice(text) or cues.listed_with(value, text))
        ),
    )
    for sign in signs:
        found = list(filter(sign, found)) or found
    return found


def _before(text: str, value: str) -> str:
    return folded(text[: text.find(value)][-_REACH:]).rstrip(" #:=.-")


def _other_label(before: str, names: str) -> bool:
    labels = (joined_pattern("intents.other_labels").fullmatch(before, start) for start in range(len(before)))
    label = next(filter(None, labels), None)
    return bool(label and set(words(label[0])[:1]).isdisjoint(name_words(names)))


def _has_label(before: str, argument: str) -> bool:
    """Whether the first word of the argument's name, in any language, is among the last words before an id."""
    names = [" ".join(name_words(argument)), *(own.get(f"wording.labels.{argument}", "") for own in languages())]
    return not {word for name in names for word in words(name)[:1]}.isdisjoint(words(before)[-4:])
