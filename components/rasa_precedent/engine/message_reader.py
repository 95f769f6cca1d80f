"""The requests in one message, each with the clauses and the values that belong to it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine import cues
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.message_clauses import clauses, own_words, unjoined, with_email, without_disowned
from rasa_precedent.engine.subjects import own_ids
from rasa_precedent.engine.wording import Wording
from rasa_precedent.lang import detect_language, joined_pattern
from rasa_precedent.models.request.clause_intents import ASKS, KEEPS, STANCES, UNSERVED, IntentModel
from rasa_precedent.privacy import Privacy
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.postal import postal_addresses
from rasa_precedent.text.tokens import folded, words
from rasa_precedent.text.values import find_values

CLEAR = 0.3
"""The score from which a clause counts as wanting something."""
FAINT = 0.25
"""The score from which one that has an id of its own does."""
PLAIN = 0.45
"""The score from which it plainly does."""
_ANY_ADDRESS = "1 High Street"
"""It is masked as an address, which one in an unusual form may not be."""


class RequestPart(NamedTuple):
    """One request of a message, as if it had been sent alone."""

    text: str
    name: str | None = None
    """The call that it asks for, or `UNSERVED`. None for a message that is left as it is."""


@dataclass
class _Clause:
    text: str
    intent: str | None
    score: float
    stem: str = ""
    """The words that it leaves out, because the clause before has them: "send" in "send 5 to A and 9 to B"."""

    @property
    def ids(self) -> set[str]:
        return set(own_ids(self.text))

    @property
    def sums(self) -> list[tuple[int, object]]:
        return [(one.start, one.value) for one in find_values(self.text) if one.kind == "money"]


class MessageReader:
    """Without an intent model, as in format 1, a clause wants the call that it names."""

    def __init__(
        self, model: IntentModel | None, settings: ConversationSettings, privacy: Privacy | None = None
    ) -> None:
        self._model, self._settings, self._privacy = model, settings, privacy
        self.scores = lru_cache(maxsize=2048)(self._scores)
        self.deeds = [name for name, rule in settings.calls.items() if rule.deed]
        closed = (schema.values or () for rule in settings.calls.values() for schema in rule.args.values())
        self._known = frozenset(value.lower() for values in closed for value in values)
        self.parts = lru_cache(maxsize=2048)(self._parts)

    def needed(self, name: str) -> float:
        """The evidence that a deed needs. It is 0 for one that agents often make with nobody asking for it."""
        return self._model.needed.get(name, 0.0) if self._model else 0.0

    def is_address(self, call: str, argument: str) -> bool:
        """Whether the chats show that the argument holds a postal address."""
        fields = self._privacy.profile.fields if self._privacy else {}
        return fields.get(f"arg:{call}.{argument}", ("", ""))[0] == "address"

    def has_subject(self, name: str) -> bool:
        return bool(self._settings.rule(name).subject)

    def _scores(self, clause: str) -> Mapping[str, float]:
        """How much a clause asks for each call, and how much it has each of the `STANCES`."""
        if self._model and self._privacy:
            text = unjoined(clause)
            for start, end in reversed(postal_addresses(text)):
                text = text[:start] + _ANY_ADDRESS + text[end:]
            turn = Turn("customer", text)
            scores = self._model.scores(self._privacy.memory(Dialogue("", (turn,))).read(turn).masked)
            # A denial has the words of the request that it denies, and scores for both.
            denies = scores.get(KEEPS, 0) >= PLAIN and is_negated(clause)
            return {name: 0.0 if denies and name in self.deeds else score for name, score in scores.items()}
        wording = Wording(self._settings, "", detect_language(clause).code)
        named = {name: 1.0 for name in self._settings.calls if wording.is_named(name, clause)}
        return {KEEPS: 1.0} if named and is_negated(clause) else {} if cues.is_question(clause) else named

    def intent(self, clause: str) -> tuple[str | None, float]:
        """The call or the stance of a clause, if it has a clear one. A deed goes before a look-up that serves it."""
        scores = self.scores(clause)
        ranked = sorted(scores, key=lambda name: -scores[name])
        best = next(iter(ranked), None)
        if best and best not in STANCES:
            best = next((name for name in ranked if name in self.deeds and scores[name] >= PLAIN), best)
        return (best, scores[best]) if best and scores[best] >= CLEAR else (None, 0.0)

    def focus(self, text: str) -> str:
        return self.parts(text)[0].text

    def focused(self, dialogue: Dialogue) -> Dialogue:
        """With each message of the customer's as its first request. The conversation takes the others in turn."""
        turns = (
            replace(turn, text=text)
            if turn.role == "customer" and (text := self.focus(turn.text)) != turn.text
            else turn
            for turn in dialogue.turns
        )
        return replace(dialogue, turns=tuple(turns))

    def _parts(self, text: str) -> tuple[RequestPart, ...]:
        text = own_words(text)
        text = without_disowned(text, self._known) if self.deeds else text
        if not (self.deeds and _may_have_several(text)):
            return (RequestPart(text),)
        found = self._clauses(text)
        intents = [own for own in found if own.intent in self.deeds]
        if not intents:
            return (RequestPart(text),)
        kept = [own for own in found if not self._is_beside(own, intents, found)]
        groups = self._grouped(kept)
        if len(groups) == 1 and len(kept) == len(found):
            return (RequestPart(text),)
        parts = [
            RequestPart(_written(group) if name == UNSERVED else with_email(_written(group), text), name)
            for name, group in groups
        ]
        return tuple(sorted(parts, key=lambda part: part.name == UNSERVED))

    def _pieces(self, text: str) -> Iterator[str]:
        """The clauses, also where nothing marks their end: "cancel 48213 refund 47102"."""
        for piece in clauses(text):
            ids = own_ids(piece)
            end = piece.find(ids[0]) + len(ids[0]) if len(ids) == 2 and not cues.listed_with(ids[0], piece) else 0
            halves = piece[:end], piece[end:]
            yield from halves if end and all(self.intent(half)[1] >= PLAIN for half in halves) else [piece]

    def _clauses(self, text: str) -> list[_Clause]:
        """A list of ids stays one clause, and one that only repeats another with new values gets its intent."""
        found: list[_Clause] = []
        for piece in self._pieces(text):
            own, before = _Clause(piece, *self._intent_among_others(piece)), found[-1] if found else None
            if before and before.ids and own.ids and _is_listed(before.text, piece, own.intent):
                found[-1] = _Clause(before.text + piece, *self.intent(before.text + piece))
                if before.intent and _is_only_ids(piece):
                    found[-1].intent, found[-1].score = before.intent, before.score
                continue
            if (
                before
                and before.intent in self.deeds
                and not before.ids
                and own.ids
                and _is_apposed(before.text, piece)
            ):
                before.text += piece
                continue
            model = next((other for other in reversed(found[-2:]) if other.intent in self.deeds), None)
            if model and own.intent != KEEPS and (stem := _stem(model, own)) is not None:
                score = max(model.score, own.score * (own.intent == model.intent))
                own = _Clause(piece, model.intent, score, model.stem or stem)
            found.append(own)
        return found

    def _intent_among_others(self, clause: str) -> tuple[str | None, float]:
        """A clause with an id of its own needs less, since it would otherwise be passed over without a word."""
        scores = self.scores(clause)
        best = max(scores, key=scores.__getitem__, default="")
        leans = best in self.deeds and FAINT <= scores[best] < CLEAR and own_ids(clause) and not _is_only_ids(clause)
        return (best, CLEAR) if leans else self.intent(clause)

    def _is_beside(self, clause: _Clause, intents: list[_Clause], found: list[_Clause]) -> bool:
        """Whether a clause is about what the customer does not want done, so that its values are no request's."""
        is_faint = not clause.intent or (clause.intent not in self.deeds and clause.score < PLAIN)
        if not (is_faint or clause.intent in (KEEPS, ASKS)) or cues.corrects(clause.text):
            return False
        is_first = found.index(clause) < found.index(intents[0])
        if not clause.ids:
            return clause.intent == KEEPS and not any(own.ids for own in found) and (is_first or bool(clause.sums))
        if all(own.ids and own.ids.isdisjoint(clause.ids) for own in intents):
            # In "cancel 48213 and 48214 is a present", the second id only looks like part of a list.
            rest = unjoined(clause.text)
            opens = (is_first or rest != clause.text) and _is_only_ids(rest.partition(own_ids(clause.text)[0])[0])
            return clause.intent == KEEPS or (is_faint and opens)
        others = any(own.ids - clause.ids for own in found if own not in intents)
        plain = [own.text for own in intents if own.score >= PLAIN and not own.ids]
        refers = any(cues.refers_back(text) and not cues.means_another(text) for text in plain)
        is_plain = clause.intent == KEEPS and clause.score >= PLAIN
        return is_plain and not any(own.ids & clause.ids for own in intents) and (others or not refers)

    def _grouped(self, found: list[_Clause]) -> list[tuple[str | None, list[_Clause]]]:
        """Each request with the clauses around it. An id by itself goes with the next request that has none."""
        groups: list[tuple[_Clause, list[_Clause]]] = []
        waiting: list[_Clause] = []
        for own in found:
            lead = [] if own.ids else waiting
            if own.intent and own.intent != KEEPS and (own.intent != ASKS or own.ids):
                if groups and not self._is_separate(own, lead, *groups[-1]):
                    head, members = groups.pop()
                    groups.append((head if head.intent in self.deeds else own, [*members, *waiting, own]))
                elif groups and not lead:
                    groups[-1][1].extend(waiting)
                    groups.append((own, [own]))
                else:
                    groups.append((own, [*waiting, own]))
                waiting = []
            elif not groups or waiting or (own.ids and own.intent in (None, KEEPS) and _ids(groups[-1][1])):
                waiting.append(own)
            else:
                groups[0 if own.intent == ASKS else -1][1].append(own)
        groups[-1][1].extend(waiting)
        return [(self._call_of(head), members) for head, members in groups]

    def _is_separate(self, own: _Clause, lead: list[_Clause], head: _Clause, members: list[_Clause]) -> bool:
        ids, earlier = _ids([*lead, own]), _ids(members)
        if ids and earlier and ids.isdisjoint(earlier):
            # A postcode in an address is like an id, and may sound faintly like a look-up.
            is_faint = any(one.intent not in self.deeds and one.score < PLAIN for one in (own, head))
            return not cues.corrects(members[-1].text + own.text) and (not is_faint or _is_added(own.text))
        if own.stem:
            return True
        intents, rules = {own.intent, head.intent}, [self._settings.rule(other.intent or "") for other in (own, head)]
        if not intents <= {*self.deeds, UNSERVED}:
            return False
        if len(intents) == 1:
            sums = [{value for one in group for _, value in one.sums} for group in ([own], members)]
            is_next = _is_added(own.text) or any(one.text.endswith("\n") and one.sums for one in members)
            return all(sums) and sums[0].isdisjoint(sums[1]) and not rules[0].subject and is_next
        if min(own.score, head.score) < PLAIN:
            return False
        # "Cancel it and refund me" is one request, since money moves once for an order.
        pays_twice = all(rule.moves_money and rule.subject for rule in rules)
        return not pays_twice and (_is_added(own.text) or bool(earlier and head.intent != UNSERVED))

    def _call_of(self, head: _Clause) -> str | None:
        """A question about an order is for the look-up that suits it best."""
        if head.intent != ASKS:
            return head.intent
        scores = self.scores(head.text)
        looks = [name for name, rule in self._settings.calls.items() if not rule.deed and rule.of_type("id")]
        return max(looks, key=lambda name: scores.get(name, 0), default=UNSERVED)


def _may_have_several(text: str) -> bool:
    """It spares most messages the sentence encoder."""
    pieces = clauses(text)
    joins = any(unjoined(piece) != piece for piece in pieces[1:])
    has_values = len(own_ids(text)) > 1 or sum(one.kind == "money" for one in find_values(text)) > 1
    return has_values or (
        len(pieces) > 1 and (joins or is_negated(text) or cues.adds(text) or cues.means_another(text))
    )


def _ids(found: list[_Clause]) -> set[str]:
    return set().union(*(own.ids for own in found))


def _is_added(text: str) -> bool:
    return cues.adds(text) or unjoined(text) != text


def _is_only_ids(text: str) -> bool:
    for value in cues.identifiers(text):
        text = text.replace(value, " ")
    return not words(joined_pattern("intents.in_list").sub(" ", folded(text)))


def _is_listed(before: str, piece: str, intent: str | None) -> bool:
    """Whether two pieces are one clause with a list of ids: "cancel A and B", or "A and B are to be cancelled"."""
    last = own_ids(before)[-1]
    if not cues.listed_with(last, before[before.rfind(last) :] + piece):
        return False
    return _is_only_ids(piece) or _is_only_ids(before) or (intent != KEEPS and cues.means_all(before + piece))


def _is_apposed(before: str, piece: str) -> bool:
    """Whether a piece only gives the id of what the clause before it names: "cancel the shoes, order 48214"."""
    return before.rstrip().endswith((",", "，", ":", "：")) and _is_only_ids(piece) and not _is_added(piece)


def _stem(model: _Clause, own: _Clause) -> str | None:
    """The words of a request before its first value, where a later clause begins with a value of that kind."""
    repeats = _is_only_ids(own.text) and (_is_added(own.text) or cues.repeats(own.text))
    if model.ids and own.ids - model.ids and repeats:
        return model.text.partition(own_ids(model.text)[0])[0]
    rest = unjoined(own.text)
    if rest == own.text:
        return None
    sums = _Clause(rest, None, 0).sums
    if model.sums and sums and cues.length(rest[: sums[0][0]]) <= 1 and len(words(rest)) > 2:
        return unjoined(model.text[: model.sums[0][0]])
    if model.ids and own.ids:
        (start, _, after), (gap, _, more) = (text.partition(own_ids(text)[0]) for text in (model.text, rest))
        if _is_only_ids(gap) and words(after)[:1] and words(after)[:1] == words(more)[:1]:
            return unjoined(start)
    return None


def _written(group: list[_Clause]) -> str:
    text = "".join(own.stem + unjoined(own.text) if own.stem else own.text for own in group)
    return re.sub(r"[\s,;，；、–—-]+$", "", unjoined(text.strip()))
