"""Which of a seller's answers state its terms as they are now."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import groupby
from math import inf
from typing import NamedTuple

from rasa_precedent.guards.answer_comparison import Answer, Relation, closeness, relation
from rasa_precedent.guards.dialogue_records import DialogueRecord
from rasa_precedent.text.stated_values import COSTLY

USUAL = 3
"""In how many dialogues an answer must be given to be a usual one."""
MAX_POSTINGS, MAX_RELATED = 200, 12
MARGIN = 0.1
SETTLED = 5
"""After so many of the new answer in a row, it has won even if agents wavered between the two for a while."""


class Standing(NamedTuple):
    successor: Answer | None = None
    """The newer answer that has replaced it."""
    pending: bool = False
    """Whether it came from the desk, once, and changes the terms."""
    dissents: bool = False
    """Whether it was given once, against a usual answer, and is not the newer."""


_STANDS = Standing()


def _dated(records: list[DialogueRecord]) -> list[DialogueRecord]:
    """A written answer with no time is newer than the transcripts' chats, and older than those of the days after."""
    if all(record.written for record in records):
        return records
    trained = (record.time or 0.0 for record in records if record.stamp is None and not record.written)
    time = max(trained, default=0.0) + 1
    return [record._replace(time=time) if record.written and record.time is None else record for record in records]


class Terms:
    """One seller's answers. `verdict` gives the seller's review of a template, if there is one."""

    def __init__(self, records: Iterable[DialogueRecord], verdict: Callable[[str], str | None]) -> None:
        self.answers: dict[str, Answer] = {}
        self.changeable = False
        """Whether any dialogue has a time, without which no answer is newer than another."""
        for record in _dated(list(records)):
            self.changeable |= record.time is not None
            for said in record.replies:
                if said.template not in self.answers:
                    self.answers[said.template] = Answer(said.template)
                self.answers[said.template].uses.append((record, said))
        self._verdict = verdict
        self._standings: dict[str, Standing] = {}
        self._relations: dict[Answer, dict[Answer, Relation]] = {}

    def standing(self, template: str) -> Standing:
        if template not in self._standings:
            if (answer := self.answers.get(template)) is None:
                return _STANDS
            self._standings[template] = self._assess(answer)
        return self._standings[template]

    def times_given(self, template: str) -> int:
        """In how many dialogues that answer, or one that agrees with it, was given."""
        answer = self.answers.get(template)
        return len({dialogue for one in self._camp(answer) for dialogue in one.dialogues}) if answer else 0

    def is_contested(self, template: str) -> bool:
        """Whether an answer is held because it goes against one that stands."""
        standing = self.standing(template)
        return standing.dissents or (standing.pending and bool(self._rivals(self.answers[template])))

    def challengers(self, template: str) -> list[Answer]:
        """The answers from the desk that contradict this one and wait for approval."""
        answer = self.answers.get(template)
        if not (answer and self._has_desk):
            return []
        return [other for other in self._rivals(answer) if self._pending(other)]

    @cached_property
    def _has_desk(self) -> bool:
        return any(answer.from_desk for answer in self.answers.values())

    def _assess(self, answer: Answer) -> Standing:
        said = answer.uses[0][1]
        if not said.statements or not (self.changeable or answer.from_desk or (said.valued and len(answer.uses) == 1)):
            return _STANDS
        if successor := self._successor(answer):
            return Standing(successor)
        if self._pending(answer):
            return Standing(pending=True)
        lone = said.valued and not answer.reports and self.times_given(answer.template) == 1
        return Standing(
            dissents=lone
            and any(
                self.times_given(rival.template) >= USUAL and not self._replaces(answer, rival)
                for rival in self._rivals(answer)
            )
        )

    def _successor(self, answer: Answer) -> Answer | None:
        if not self.changeable:
            return None
        newer = [rival for rival in self._rivals(answer) if self._replaces(rival, answer) and self._aims(rival, answer)]
        # Another wording of the old terms may be what the new answer resembles.
        for ally in () if newer else self._camp(answer)[1:4]:
            shared = answer.reading.values & ally.reading.values
            newer += [
                rival
                for rival in self._rivals(ally)
                if shared == ally.reading.values and shared and not shared <= rival.reading.values
                if rival.words & answer.vocabulary and self._aims(rival, ally)
                if self._replaces(rival, ally) and self._replaces(rival, answer)
            ]
        newest = max(newer, key=lambda rival: rival.times[-1], default=None)
        return newest and (self.standing(newest.template).successor or newest)

    def _aims(self, new: Answer, old: Answer) -> bool:
        """A new refund time may read a little like the old return window, but much more like the old refund time."""
        units = {value.unit for value in new.reading.values} & {value.unit for value in old.reading.values}
        closer = (
            other
            for other in self._rivals(new)
            if other.times[0] < new.times[-1] and units & {value.unit for value in other.reading.values}
            if other.reading.values.isdisjoint(old.reading.values)
            if closeness(new, other) > closeness(new, old) + MARGIN
        )
        # Earlier versions of the same terms came one after the other. Different terms were given side by side.
        return all(
            (other.times[-1] < old.times[0] or old.times[-1] < other.times[0])
            and 2 * len(old.words & other.words) >= len(old.words | other.words)
            for other in closer
        )

    def _replaces(self, new: Answer, old: Answer) -> bool:
        """Answers that take turns over time both hold, each in its own case. Terms change once, and may change back."""
        if new.times[-1] <= old.times[-1] or not self._counts(new):
            return False
        if not old.written and any(one.written and (one.time or 0) > old.times[-1] for one, _ in new.uses):
            return True
        news = [time for one in self._camp(new) if self._counts(one) for time in one.times]
        olds = [time for one in self._camp(old) if one not in self._camp(new) for time in one.times]
        if max(olds, default=-inf) >= max(news):
            return False
        timeline = sorted([(time, True) for time in news] + [(time, False) for time in olds])
        runs = [len(list(run)) for _, run in groupby(timeline, key=lambda event: event[1])]
        return len(runs) <= 3 or runs[-1] >= max(SETTLED, len(news) / 2)

    def _counts(self, answer: Answer) -> bool:
        """Whether an answer speaks for the shop. A favour to one customer does not."""
        verdict = self._verdict(answer.template)
        if verdict == "blocked" or answer.exception:
            return False
        if verdict is None and answer.reading.favour and self.times_given(answer.template) < USUAL:
            return False
        return not self._pending(answer)

    def _pending(self, answer: Answer) -> bool:
        if not answer.from_desk or self._verdict(answer.template) is not None:
            return False
        allies = [one for one in self._camp(answer) if one.reading.values >= answer.reading.values]
        rivals = self._rivals(answer)
        # To go back to terms that have since been replaced is a change too.
        since = max((rival.times[-1] for rival in rivals if not rival.from_desk), default=-inf)
        given = {record.id for one in allies for record, _ in one.uses if (record.time or -inf) >= since}
        if len(given) > 1:
            return False
        return bool(rivals) or answer.reading.favour or self._brings_new_value(answer)

    def _brings_new_value(self, answer: Answer) -> bool:
        """A price, code or contact that the seller has not given, or a period unlike the one it gives on the matter."""
        settled = [other for other in self._candidates(answer) if not other.from_desk]
        known = {value for other in settled for value in other.reading.values}
        alike = (other for other in settled if answer.asked.keys() & other.asked.keys())
        units = COSTLY | {value.unit for other in alike for value in other.reading.values}
        return any(value.unit in units for value in answer.reading.values - known)

    def _camp(self, answer: Answer) -> list[Answer]:
        return [answer, *(other for other, how in self._related(answer).items() if how == "agree")]

    def _rivals(self, answer: Answer) -> list[Answer]:
        return [other for other, how in self._related(answer).items() if how == "conflict"]

    def _related(self, answer: Answer) -> dict[Answer, Relation]:
        if answer not in self._relations:
            pairs = ((other, relation(answer, other)) for other in self._candidates(answer))
            self._relations[answer] = {other: how for other, how in pairs if how}
        return self._relations[answer]

    def _candidates(self, answer: Answer) -> list[Answer]:
        """The answers with most words in common, and the newest that have any."""
        shared: Counter[Answer] = Counter()
        for word in sorted(answer.vocabulary) or answer.questions[:1]:
            shared.update(self._index.get(word, ()))
        del shared[answer]
        closest = [other for other, _ in shared.most_common(MAX_RELATED)]
        if not self.changeable or len(shared) <= MAX_RELATED:
            return closest
        newest = sorted(shared, key=lambda other: -other.times[-1])[: MAX_RELATED // 3]
        return list(dict.fromkeys(closest + newest))

    def _keys(self, answer: Answer) -> list[str]:
        """Its words, and its questions' where it is a usual or a new answer, or says little, like "yes, it is"."""
        record = answer.uses[-1][0]
        by_question = len(answer.words) < 2 or len(answer.uses) >= USUAL or record.stamp is not None or answer.written
        return sorted(answer.vocabulary if by_question else answer.words) or answer.questions[:1]

    @cached_property
    def _index(self) -> dict[str, list[Answer]]:
        index: dict[str, list[Answer]] = defaultdict(list)
        for answer in sorted(self.answers.values(), key=lambda one: (-one.times[-1], -len(one.uses))):
            said = answer.uses[0][1]
            for word in self._keys(answer) if said.statements and (said.valued or self.changeable) else ():
                if len(index[word]) < MAX_POSTINGS or len(answer.uses) >= USUAL:
                    index[word].append(answer)
        return index
