"""What the intent model learns from: the shop's chats, and clauses that ship with each language."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, takewhile, zip_longest
from random import Random

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.engine.deed_evidence import accepted_offer
from rasa_precedent.engine.message_clauses import clauses, unjoined
from rasa_precedent.lang import Language, detect_language, get_language
from rasa_precedent.models.request.clause_intents import ASKS, KEEPS, UNSERVED, Episode, IntentModel, generalised
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.values import name_words

MOST_DIALOGUES, MOST_CLAUSES = 4000, 2600
MOST_RETOLD, DETAILED = 25, 5
"""How many of a deed's requests are retold, and the fewest words that one has after its lead-in."""
_LABELS = {"unserved": UNSERVED, "asks": ASKS, "keeps": KEEPS, "remarks": None}


def fit_intents(
    dialogues: Sequence[Scrubbed], schema: Mapping[str, CallRule], sentences: SentenceEncoder
) -> IntentModel | None:
    """None for a shop whose chats show no deed."""
    deeds = {name for name, rule in schema.items() if rule.deed}
    with_deeds = [own for own in dialogues if any(turn.name in deeds for turn in own.dialogue.turns)]
    random = Random(0)
    sample = {
        own.dialogue.id: own
        for group in (with_deeds, dialogues)
        for own in random.sample(group, min(len(group), MOST_DIALOGUES // 2))
    }
    episodes = _balanced([episode for own in sample.values() for episode in _episodes(own, deeds)])
    shown = sorted(deeds & {episode.call for episode in episodes})
    if not (shown and any(episode.clauses for episode in episodes)):
        return None
    found = {get_language(None), *(detect_language(" ".join(episode.clauses)) for episode in episodes)}
    spoken = sorted(found, key=lambda language: language.code)
    labelled = dict(chain(*(_shipped(language, shown) for language in spoken)))
    retold: dict[str, str | None] = {}
    for deed in (deed for deed in shown if not schema[deed].subject):
        asked = sorted({clause for episode in episodes if episode.call == deed for clause in episode.clauses})
        retold |= chain(*(_retold(language, asked, random) for language in spoken))
    groups: dict[str, list[str]] = defaultdict(list)
    for name, group in chain(*(language.get("intents.requests", {}).items() for language in spoken)):
        groups[name] += _lines(group)
    requests = list(groups.values())
    with_subject = [name for name, rule in schema.items() if rule.subject]
    return IntentModel.fit(episodes, labelled, retold, requests, with_subject, sentences)


def _episodes(own: Scrubbed, deeds: set[str]) -> Iterator[Episode]:
    """A deed may have been asked for at any time since the last one, and a look-up since the last call."""
    turns = [replace(turn, text=text) for turn, text in zip(own.dialogue.turns, own.texts, strict=True)]
    since_deed: list[str] = []
    since_call: list[str] = []
    last = None
    for at, turn in enumerate(turns):
        if turn.role == "customer":
            said = (*accepted_offer(turns, at), *clauses(turn.text))
            found = list(filter(None, (generalised(unjoined(clause)) for clause in said)))
            since_deed, since_call = since_deed + found, since_call + found
        elif turn.role == "api":
            run = takewhile(lambda later: later.role != "customer", turns[at:])
            # "The same for this one" says nothing of its own, and a look-up may only serve the deed that follows it.
            if turn.name in deeds and turn.name != last:
                yield Episode(tuple(dict.fromkeys(since_deed)), turn.name)
            elif turn.name != last and turn.ok and since_call and not any(later.name in deeds for later in run):
                yield Episode(tuple(dict.fromkeys(since_call)), turn.name)
            since_deed, since_call, last = [] if turn.name in deeds else since_deed, [], turn.name
    if since_call:
        yield Episode(tuple(dict.fromkeys(since_call)), None)


def _balanced(episodes: Sequence[Episode]) -> list[Episode]:
    """Those of each call and of no call in turn, until there are enough different clauses."""
    groups: dict[str | None, list[Episode]] = defaultdict(list)
    for episode in episodes:
        groups[episode.call].append(episode)
    chosen, seen = [], set[str]()
    for episode in filter(None, chain(*zip_longest(*groups.values()))):
        if len(seen) < MOST_CLAUSES or seen.issuperset(episode.clauses):
            chosen.append(episode)
            seen.update(episode.clauses)
    return chosen


def _lines(text: str) -> list[str]:
    return list(map(generalised, text.format(id="⟦id⟧", sum="⟦money⟧", address="⟦address⟧").splitlines()))


def _retold(language: Language, asked: Sequence[str], random: Random) -> Iterator[tuple[str, str | None]]:
    """Some requests as questions, denials and complaints that have the same details."""
    frames = [(frame, _LABELS[key]) for key, own in language.get("intents.retold", {}).items() for frame in own]
    leads = filter(None, map(language.pattern("intents.lead_in").match, asked if frames else ()))
    wishes = [wish for lead in leads if len((wish := lead.string[lead.end() :].strip()).split()) >= DETAILED]
    for wish in random.sample(wishes, min(len(wishes), MOST_RETOLD)):
        for frame, label in random.sample(frames, min(len(frames), 5)):
            yield generalised(frame.replace("{do}", wish).replace("{what}", wish.partition(" ")[2])), label


def _shipped(language: Language, deeds: Sequence[str]) -> Iterator[tuple[str, str | None]]:
    for key, label in _LABELS.items():
        yield from ((line, label) for line in _lines(language.get(f"intents.{key}", "")))
    for deed in deeds:
        name = " ".join(name_words(deed)) if language is get_language(None) else language.get(f"wording.labels.{deed}")
        for key, frames in language.get("intents.frames", {}).items() if name else ():
            yield from ((generalised(frame.replace("{do}", name)), _LABELS.get(key, deed)) for frame in frames)
