"""What the transcripts show of each argument: where its values come from, which recur, and how they are written."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.request import Signature
from rasa_precedent.models.request.mentions import ALIAS, KNOWN, ROW, SPAN, ScannedTurn, ValueMention, phrases
from rasa_precedent.models.request.value_forms import as_text, key_of, learn_forms, written

ALMOST_ALWAYS = 0.95
MOST_KNOWN, MOST_SUPPLIED = 400, 80
MOST_CHOICES = 8
"""A set larger than this, which customers do not name, is the shop's own: its articles, say."""
ALIAS_WORDS, ALIAS_PRECISION = 3, 0.72


class ScannedDialogue(NamedTuple):
    dialogue: Dialogue
    turns: list[ScannedTurn]
    """From the opening on, so that those before the turn at position p are `turns[: p + 1]`."""
    personal: Collection[str]

    def uses(self) -> Iterator[tuple[int, str, str, Any]]:
        """The position, call, name and value of each argument."""
        for position, turn in enumerate(self.dialogue.turns):
            args = turn.args.items() if turn.role == "api" else ()
            yield from ((position, turn.name, name, value) for name, value in args if value is not None)


@dataclass
class ArgumentProfile:
    call: str
    name: str
    required: bool
    is_json: bool
    """Whether its values are JSON other than text."""
    forms: list[str]
    sources: list[str]
    known: dict[str, tuple[Any, int]]
    """By key, the usual spelling of each value that recurs and is nobody's own, and how many dialogues have it."""
    supplied: list[str]
    """The keys of those that customers often do not write out: defaults, and members of a set meant in other words."""

    by_agents: bool = False
    """Whether agents mostly choose it themselves, so that a customer is not asked for it."""

    twins: list[str] = field(default_factory=list)
    """The call's other arguments that often have the same value."""

    def key(self, value: Any) -> str:
        return key_of(as_text(value), self.forms[0])

    def value(self, key: str, read: Any) -> Any:
        """In the form and the type that the transcripts gave this argument."""
        if key in self.known:
            return self.known[key][0]
        text = written(read, self.forms)
        try:
            return json.loads(text) if self.is_json else text
        except ValueError:
            return text


@dataclass
class ArgumentTable:
    profiles: list[ArgumentProfile] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    """Customers' own words for known values, such as "nyc", each with the value's key."""
    longest: int = 1
    """The most tokens that a copied value may have."""

    def __post_init__(self) -> None:
        self.of_call: dict[str, list[int]] = defaultdict(list)
        for number, profile in enumerate(self.profiles):
            self.of_call[profile.call].append(number)
        self.owners = {key: profile.name.lower() for profile in self.profiles for key in profile.known}
        """For each known value, the name of an argument that has it."""

    @property
    def signatures(self) -> dict[str, Signature]:
        own = {call: [self.profiles[number] for number in numbers] for call, numbers in self.of_call.items()}
        return {
            call: Signature(tuple(one.name for one in profiles), tuple(one.name for one in profiles if one.required))
            for call, profiles in own.items()
        }

    def mentions(self, turn: ScannedTurn) -> list[ValueMention]:
        """The turn's own, and the known values that it names."""
        found = list(turn.mentions)
        for text, first, last in phrases(turn):
            if text in self.owners and not text.isdigit():
                found.append(ValueMention(text, text, KNOWN, "", first, last))
            if text in self.aliases:
                found.append(ValueMention(self.aliases[text], text, ALIAS, "", first, last))
        return found

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "ArgumentTable":
        return cls([ArgumentProfile(**profile) for profile in data["profiles"]], data["aliases"], data["longest"])

    @classmethod
    def learn(cls, dialogues: Sequence[ScannedDialogue]) -> "ArgumentTable":
        calls = Counter(turn.name for own in dialogues for turn in own.dialogue.turns if turn.role == "api")
        places: dict[tuple[str, str], list[tuple[int, ScannedDialogue, int, Any]]] = defaultdict(list)
        for number, own in enumerate(dialogues):
            for position, call, name, value in own.uses():
                places[call, name].append((number, own, position, value))
        forms = {key: learn_forms(as_text(place[-1])[:40] for place in own[:200]) for key, own in places.items()}
        uses = {key: [_use(*place, forms[key][0]) for place in own] for key, own in places.items()}
        every = [use for own in uses.values() for use in own]
        profiles = [_profile(call, name, own, calls[call], forms[call, name]) for (call, name), own in uses.items()]
        for profile in profiles:
            own_keys = {(use.dialogue, use.key) for use in uses[profile.call, profile.name]}
            for call, other in uses:
                alike = (
                    sum((use.dialogue, use.key) in own_keys for use in uses[call, other]) if call == profile.call else 0
                )
                profile.twins += [other] if other != profile.name and alike > 0.15 * len(own_keys) else []
        # A value that most calls have is a default, which any phrase would seem to stand for.
        having = {
            call: len({use.dialogue for use in own})
            for (call, _), own in sorted(uses.items(), key=lambda pair: len(pair[1]))
        }
        usual = {key for p in profiles for key, (_, count) in p.known.items() if count > 0.6 * having[p.call]}
        aliases = _aliases(dialogues, every, {key for profile in profiles for key in profile.known}, usual)
        lengths = sorted(use.length for use in every if use.length) or [1]
        return cls(profiles, aliases, max(lengths[int(0.995 * len(lengths))] + 2, 8))


class _Use(NamedTuple):
    dialogue: int
    key: str
    value: Any
    personal: bool
    sources: set[str]
    told: bool
    """Whether the customer or a result gave it."""
    length: int


def _use(number: int, own: ScannedDialogue, position: int, value: Any, date_form: str) -> _Use:
    key, sources, told, length = key_of(as_text(value), date_form), set(), False, 0
    for turn in own.turns[: position + 1]:
        found = {mention.source for mention in turn.mentions if mention.key == key}
        for first, last in turn.spans_of(key):
            found.add(SPAN)
            length = last - first + 1
        sources |= found
        told |= any(turn.role != "agent" or source.startswith(ROW) for source in found)
    return _Use(number, key, value, as_text(value).casefold() in own.personal, sources, told, length)


def _profile(call: str, name: str, uses: list[_Use], calls: int, forms: list[str]) -> ArgumentProfile:
    by_key: dict[str, list[_Use]] = defaultdict(list)
    for use in uses:
        by_key[use.key].append(use)
    known, supplied, mostly_untold = {}, [], 2 * sum(use.told for use in uses) < len(uses)
    # An argument that is mostly personal, such as a name, keeps no value at all.
    shared = 2 * sum(use.personal and not use.key.startswith("@") for use in uses) <= len(uses)
    for key, own in sorted(by_key.items(), key=lambda pair: -len(pair[1]))[:MOST_KNOWN] if shared else ():
        count = len({use.dialogue for use in own})
        if count > 1 and not key.startswith("@") and not any(use.personal for use in own):
            usual = Counter(as_text(use.value) for use in own).most_common(1)[0][0]
            known[key] = (
                next(usual if isinstance(u.value, str) else u.value for u in own if as_text(u.value) == usual),
                count,
            )
            if len({use.dialogue for use in own if not use.told}) > (not mostly_untold):
                supplied.append(key)
    sources = Counter(source for use in uses for source in use.sources)
    return ArgumentProfile(
        call,
        name,
        required=len(uses) >= ALMOST_ALWAYS * calls,
        is_json=sum(not isinstance(use.value, str) for use in uses) >= ALMOST_ALWAYS * len(uses),
        forms=forms,
        sources=sorted({*(source for source in sources if sources[source] >= len(uses) / 100), KNOWN, ALIAS}),
        known=known,
        supplied=supplied[:MOST_SUPPLIED],
        by_agents=mostly_untold and len(supplied) > MOST_CHOICES,
    )


def _aliases(
    dialogues: Sequence[ScannedDialogue], uses: list[_Use], known: set[str], usual: set[str]
) -> dict[str, str]:
    """Phrases that nearly always come with a value, in dialogues where the customer never wrote the value itself."""
    keys: dict[int, set[str]] = defaultdict(set)
    untold: dict[str, set[int]] = defaultdict(set)
    for use in uses:
        keys[use.dialogue].add(use.key)
        if not use.told and use.key in known and use.key not in usual and not use.key.isdigit():
            untold[use.key].add(use.dialogue)
    where: dict[str, set[int]] = defaultdict(set)
    said: dict[int, set[str]] = defaultdict(set)
    for number in keys:
        for turn in (turn for turn in dialogues[number].turns if turn.role == "customer"):
            # A personal value is a slot among the forms.
            public = [not form.word.startswith("⟦") for form in turn.tokens.forms]
            said[number].update(text for text, i, j in phrases(turn, ALIAS_WORDS) if all(public[i : j + 1]))
        for text in said[number]:
            where[text].add(number)
    aliases: dict[str, str] = {}
    for key, left in sorted(untold.items()):
        support = Counter(text for number in left for text in said[number] if text not in known)
        hits = {text: sum(key in keys[number] for number in where[text]) for text in support if support[text] > 1}
        precision = {text: count / (len(where[text]) + 0.7) for text, count in hits.items()}
        for text in sorted(precision, key=lambda text: (-(precision[text] ** 2) * support[text], len(text), text)):
            if precision[text] >= ALIAS_PRECISION and len(where[text] & left) > 1 and text not in aliases:
                aliases[text], left = key, left - where[text]
    return aliases
