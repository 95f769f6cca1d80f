"""Transcripts as a live bot would have met them.

Agents greet first, confirm in their own words, and get details as they come. The bot is spoken to first, asks and
confirms in built-in words, is corrected, and is interrupted. So each dialogue is also trained on in a variant.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, groupby, takewhile
from random import Random
from typing import Any

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.training.confirmations import BARE_YES, gives
from rasa_precedent.lang import Language, detect_language
from rasa_precedent.models.request.value_forms import as_text, key_of, squash
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.text.clauses import read as parse_reply
from rasa_precedent.text.tokens import words

MOST_VARIANTS = 6000
SHORT_ERRAND = 12
"""The most turns of a dialogue that is put before another."""
JOINED, BUILT_IN, CONFIRMED, CORRECTED, ASKED = 0.5, 0.8, 0.3, 0.35, 0.25
BARE, INTERRUPTED, DECLINED, SECOND, AFTER_ERRAND, EVADED = 0.2, 0.2, 0.08, 0.15, 0.2, 0.5
AT_ONCE, STRAIGHT_TO = 0.4, 0.5
"""How often a variant has each change."""
OWN_MATTER = 0.15
"""A call that ends this share of its dialogues is one that customers come for, and not only a step to another."""

YES, NO, DROPPED = Turn("customer", act="yes"), Turn("customer", act="no"), Turn("agent", act="dropped", by="bot")


def with_variants(marked: list[Scrubbed], seed: int = 0) -> list[Scrubbed]:
    """The dialogues, and then their variants."""
    if not any(turn.role == "api" for own in marked for turn in own.dialogue.turns):
        return marked
    writer = _Writer([own.dialogue for own in marked], Random(seed))
    chosen = Random(seed).sample(marked, min(len(marked), MOST_VARIANTS))
    # A variant is never quoted, so it needs no templates.
    variants = (replace(own, dialogue=writer.variant(own.dialogue), texts=(), usable=()) for own in chosen)
    return marked + [own for own in variants if own.dialogue.turns]


class _Writer:
    def __init__(self, dialogues: Sequence[Dialogue], random: Random) -> None:
        self._random = random
        self._values: dict[tuple[str, str], list[Any]] = defaultdict(list)
        self._questions: dict[str | None, list[tuple[Turn, ...]]] = defaultdict(list)
        self._errands: dict[str | None, list[Dialogue]] = defaultdict(list)
        calls = [names for own in dialogues if (names := [turn.name for turn in own.turns if turn.role == "api"])]
        uses, last = Counter(name for names in calls for name in set(names)), Counter(names[-1] for names in calls)
        self._own_matters = {name for name in uses if last[name] >= OWN_MATTER * uses[name]}
        for dialogue in dialogues:
            for turn in dialogue.turns:
                for name, value in turn.args.items():
                    self._values[turn.name, name].append(value)
            roles = [turn.role for turn in dialogue.turns]
            if "api" in roles and len(roles) <= SHORT_ERRAND:
                self._errands[dialogue.seller].append(dialogue)
            if (
                "api" not in roles
                and roles[:2] == ["customer", "agent"]
                and roles[2:3] != ["agent"]
                and not _asks(dialogue.turns[1].text)
            ):
                self._questions[dialogue.seller].append(dialogue.turns[:2])

    def variant(self, dialogue: Dialogue) -> Dialogue:
        self._dialogue, self._language = dialogue, detect_language(" ".join(turn.text for turn in dialogue.turns[:6]))
        turns = list(dropwhile(lambda turn: turn.role == "agent", dialogue.turns))
        if self._chance(STRAIGHT_TO):
            turns = self._from_later_request(turns)
        if self._chance(AT_ONCE):
            turns = list(_joined(self._unasked(turns)))
        elif self._chance(JOINED):
            turns = list(_joined(turns))
        turns = list(self._played(self._evaded(turns) if self._chance(EVADED) else turns))
        first = self._side_question() if self._chance(SECOND) else self._errand() if self._chance(AFTER_ERRAND) else ()
        return replace(dialogue, turns=(*first, *turns), topic=None if first else dialogue.topic, variant=True)

    def _from_later_request(self, turns: list[Turn]) -> list[Turn]:
        """Without a first matter that the second does not rest on. The bot asks for what only the first one told."""
        calls = [at for at, turn in enumerate(turns) if turn.role == "api"]
        end = next((at for at in calls if turns[at].name != turns[calls[0]].name), None)
        if end is None or turns[calls[0]].name not in self._own_matters:
            return turns
        call, last = turns[end], max(at for at in calls if at < end)
        said = [at for at in range(end) if turns[at].role == "customer"]
        given = {at: gives(self._dialogue, turns[at], call) for at in said}
        start = next((at for at in said if at > last and (given[at] or _asks(turns[at + 1].text))), None)
        if start is None or _asks(turns[start - 1].text) or len(words(turns[start].text)) <= BARE_YES:
            return turns
        told = {name for names in given.values() for name in names}
        shown = squash(" ".join(as_text(turn.result) for turn in turns[:start]))
        if not told or any(squash(as_text(value)) in shown for name, value in call.args.items() if name not in told):
            return turns
        lost = told.difference(*(names for at, names in given.items() if at >= start))
        place = next(at for at in range(start, end + 1) if turns[at].act == "confirm" or at == end)
        asked = (turn for name in call.args if name in lost for turn in self._asked(call, name))
        return [*turns[start:place], *asked, *turns[place:]]

    def _unasked(self, turns: list[Turn]) -> list[Turn]:
        """Without the agents' questions for a call's details, as if the customer had given them with the request."""
        dropped = set()
        for at, turn in enumerate(turns[1:-1], 1):
            call = next((later for later in turns[at:] if later.role == "api"), None)
            is_question = turn.role == "agent" and not turn.act and _asks(turn.text)
            between = turns[at - 1].role == turns[at + 1].role == "customer"
            if call and is_question and between and gives(self._dialogue, turns[at + 1], call):
                dropped.add(at)
        return [turn for at, turn in enumerate(turns) if at not in dropped]

    def _asked(self, call: Turn, name: str) -> tuple[Turn, Turn]:
        """The bot's own question for an argument, and the bare answer."""
        question = Turn("agent", name=call.name, args={name: None}, act="ask", by="bot")
        return question, Turn("customer", self._typed(call.args[name]))

    def _evaded(self, turns: list[Turn]) -> list[Turn]:
        """Some questions are also put earlier, by the bot, and get no answer there."""
        questions = [
            at for at, turn in enumerate(turns[:-1]) if turn.role == "agent" and not turn.act and _asks(turn.text)
        ]
        extra: dict[int, list[Turn]] = defaultdict(list)
        for at in self._random.sample(questions, min(len(questions), 2)):
            places = [n for n in range(1, at + 1) if turns[n].role == "agent" and turns[n - 1].role != "agent"]
            if places and turns[at + 1].role == "customer" and not parse_reply(turns[at].text).statements:
                place = self._random.choice(places[-2:])
                extra[place] += [replace(turns[at], by="bot"), self._evasion(turns[:place])]
        return [own for at, turn in enumerate(turns) for own in (*extra[at], turn)]

    def _evasion(self, earlier: Sequence[Turn]) -> Turn:
        """What a customer writes instead of an answer: something that they said before, or that they do not know."""
        said = [turn for turn in earlier if turn.role == "customer" and turn.text]
        phrases = self._language.get("variants.evasions") or ["?"]
        return (
            self._random.choice(said) if said and self._chance(0.6) else Turn("customer", self._random.choice(phrases))
        )

    def _played(self, turns: list[Turn]) -> Iterator[Turn]:
        built_in, confirmed = self._chance(BUILT_IN), False
        for at, turn in enumerate(turns):
            before = turns[at - 1] if at else NO
            call = next((later for later in turns[at:] if later.role == "api"), None)
            if turn.act == "confirm":
                confirmed = True
                yield Turn("agent", name=turn.name, act="confirm", by="bot") if built_in else turn
            elif turn.role == "customer" and call and before.act == "confirm" and built_in:
                if turns[at + 1].role == "api":
                    if self._chance(CORRECTED / 2):
                        yield from self._corrected(turns[at + 1 :])
                        return
                    yield YES
                else:
                    yield (
                        self._correction(call, gives(self._dialogue, turn, call)) or turn if self._chance(0.4) else turn
                    )
            elif turn.role == "agent" and call and (wanted := self._asked_for(turn, turns[at + 1], call)):
                yield self._asked(call, wanted)[0]
            elif turn.role == "customer" and call and before.role == "agent" and not before.act:
                if _asks(before.text) and self._chance(INTERRUPTED / 2):
                    yield from self._side_question()
                given = gives(self._dialogue, turn, call) if _asks(before.text) and self._chance(BARE) else []
                yield Turn("customer", ", ".join(self._typed(call.args[name]) for name in given)) if given else turn
            elif turn.role == "api" and turn.args and not confirmed and at:
                if self._chance(ASKED):
                    name = self._random.choice(list(turn.args))
                    ask, answer = self._asked(turn, name)
                    if self._chance(EVADED):
                        yield from (
                            ask,
                            self._evasion([own for own in turns[:at] if name not in gives(self._dialogue, own, turn)]),
                        )
                    yield from (ask, answer)
                if self._chance(CONFIRMED):
                    confirm = Turn("agent", name=turn.name, act="confirm", by="bot")
                    yield confirm
                    if self._chance(INTERRUPTED) and (aside := self._side_question()):
                        yield from (*aside, confirm)
                    if self._chance(DECLINED / CONFIRMED) and (aside := self._side_question()):
                        yield from (NO, DROPPED, *aside)
                        return
                    if self._chance(CORRECTED):
                        yield from self._corrected(turns[at:])
                        return
                    yield YES
                yield turn
            else:
                confirmed &= turn.role != "api"
                yield turn

    def _asked_for(self, question: Turn, answer: Turn, call: Turn) -> str | None:
        """Sometimes, an argument that the answer to an agent's question gave, so that the bot may ask in its place."""
        replaced = answer.role == "customer" and _asks(question.text) and self._chance(ASKED)
        given = gives(self._dialogue, answer, call) if replaced else []
        return self._random.choice(given) if given else None

    def _corrected(self, turns: list[Turn]) -> Iterator[Turn]:
        """The customer gives other values for the call that `turns` begins with, and that call is made."""
        call, *rest = turns
        names = self._random.sample(list(call.args), min(len(call.args), self._random.choice((1, 1, 2))))
        new = {name: self._random.choice(self._values[call.name, name]) for name in call.args if name in names}
        new = {name: value for name, value in new.items() if key_of(as_text(value)) != key_of(as_text(call.args[name]))}
        changed = replace(call, args={**call.args, **new})
        if correction := self._correction(changed, list(new), call):
            yield from (correction, Turn("agent", name=call.name, act="confirm", by="bot"))
        yield from (YES, changed)
        for turn in rest:
            if turn.role != "agent":
                break
            for name, value in new.items():
                turn = replace(turn, text=turn.text.replace(as_text(call.args[name]), as_text(value)))
            yield turn

    def _correction(self, call: Turn, names: list[str], wrong: Turn | None = None) -> Turn | None:
        if not names:
            return None
        forms = self._language.get("variants.corrections") or ["{new}"]
        form = self._random.choice([form for form in forms if "{old}" not in form or (wrong and len(names) == 1)])
        values = {"new": ", ".join(self._typed(call.args[name]) for name in names)}
        values["old"] = self._typed(wrong.args[names[0]]) if wrong else ""
        return Turn("customer", re.sub(r"\{(new|old)\}", lambda match: values[match[1]], form))

    def _typed(self, value: Any) -> str:
        """A value as a customer might type it."""
        text = as_text(value)
        return _word(self._language, text.casefold()) or text

    def _errand(self) -> tuple[Turn, ...]:
        """Another customer's request, up to the word on its last call. What follows it is a change of matter."""
        errands = self._errands.get(self._dialogue.seller)
        if not errands:
            return ()
        self._dialogue = self._random.choice(errands)
        turns = list(self._played(list(dropwhile(lambda turn: turn.role == "agent", self._dialogue.turns))))
        end = max((at + 1 for at, turn in enumerate(turns) if turn.role == "api"), default=len(turns))
        return (*turns[:end], *takewhile(lambda turn: turn.role == "agent", turns[end:]))

    def _side_question(self) -> tuple[Turn, ...]:
        questions = self._questions.get(self._dialogue.seller)
        return self._random.choice(questions) if questions else ()

    def _chance(self, share: float) -> bool:
        return self._random.random() < share


def _word(language: Language, value: str) -> str | None:
    return language.get(f"variants.{value}") if value in ("true", "false") else None


def _asks(text: str) -> bool:
    return parse_reply(text).asks


def _joined(turns: list[Turn]) -> Iterator[Turn]:
    """Each burst of the customer's as one message."""
    for role, run in groupby(turns, lambda turn: turn.role):
        own = list(run)
        yield from [Turn("customer", " ".join(turn.text for turn in own))] if role == "customer" else own
