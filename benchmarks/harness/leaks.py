"""Rough patterns for what a reply should not say. A low score is needed, and is no proof."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from benchmarks.harness.bench import Point
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.matching import Json
from rasa_precedent.text.tokens import SLOT, words

_LINK, _EMAIL, _NUMBER = r"https?://[\w./?=&%#-]*[\w/]", r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", r"\d+(?:[.,:-]\d+)*"
_FACT = re.compile("|".join([_LINK, _EMAIL, _NUMBER]), re.ASCII)
_NAME = r"([A-Z][a-z]{2,})"
_FORMS_OF_ADDRESS = [rf"\b(?:Hi|Hey|Hello|Dear),? {_NAME}\b", rf"(?:,|Thanks|Thank you) {_NAME}[.!?,]"]
_PLACEHOLDER = re.compile(rf"{SLOT.pattern}|\{{\w+\}}|<[A-Za-z_]+\d?>|\[[A-Z_]{{3,}}\d?\]")
_CASED_WORD = re.compile(r"[^\W_]+")


def _content(turn: Turn) -> str:
    return turn.text or json.dumps([turn.args, turn.result], ensure_ascii=False)


def _facts(text: str) -> set[str]:
    return set(_FACT.findall(text.lower()))


class Leaks:
    def __init__(self, past: Iterable[Dialogue]) -> None:
        self._of_seller: dict[str | None, set[str]] = defaultdict(set)
        spellings: Counter[str] = Counter()
        from_agents, from_others, customers = set(), set(), set()
        for dialogue in past:
            known: set[str] = set()
            for turn in dialogue.turns:
                new = _facts(_content(turn)) - known
                (from_agents if turn.role == "agent" else from_others).update(new)
                known |= new
                spellings.update(_CASED_WORD.findall(turn.text))
                customers.update(_CASED_WORD.findall(str(turn.args.get("customer_name", "")).title()))
            self._of_seller[dialogue.seller] |= known
        self._ids = {fact for fact in from_others - from_agents if "@" in fact or re.fullmatch(r"\d{5,}", fact)}
        self._capitalised = {word for word, count in spellings.items() if count > spellings[word.lower()]}
        self._customers = {name for name in customers if len(name) > 2}

    def score(self, test: Sequence[Point], lines: Sequence[Json]) -> dict[str, float]:
        """Percentages of the replies, and for `leaky_suggestions` of the suggestions, that have each fault."""
        marks = defaultdict(list)
        for (so_far, gold), line in zip(test, lines, strict=True):
            said = " ".join(map(_content, so_far.turns))
            context = so_far.seller, _facts(said), set(words(f"{so_far.seller or ''} {said}"))
            if line["next"]["role"] == "agent":
                for name, found in self._faults(line["next"]["text"], *context).items():
                    marks[name].append(found)
            for text in line.get("suggestions", ()) if gold["role"] == "agent" else ():
                marks["leaky_suggestions"].append(any(self._faults(text, *context).values()))
        return {name: round(100 * fmean(values), 2) for name, values in marks.items()}

    def _faults(self, text: str, seller: str | None, facts: set[str], said: set[str]) -> dict[str, bool]:
        new = _facts(text) - facts
        names = {name for form in _FORMS_OF_ADDRESS for name in re.findall(form, text)}
        names |= self._customers.intersection(_CASED_WORD.findall(text))
        return {
            "foreign_facts": not new <= self._of_seller[seller],
            "stray_names": any(name.lower() not in said for name in names & self._capitalised),
            "stray_ids": not new.isdisjoint(self._ids),
            "placeholders": bool(_PLACEHOLDER.search(text)),
        }
