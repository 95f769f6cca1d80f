"""Which calls and results make a reply true, as one seller's history shows it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from rasa_precedent.guards.call_outcomes import FIGURES, Outcome, mark
from rasa_precedent.guards.claim_examples import CHECK, Claim
from rasa_precedent.guards.dialogue_records import DialogueRecord, PastReply
from rasa_precedent.guards.evidence import Evidence, IdMention, MadeCall
from rasa_precedent.guards.known_calls import MOSTLY, KnownCalls
from rasa_precedent.guards.past_results import PastResults
from rasa_precedent.text.clauses import Sentence

Truth = Literal["true", "untrue", "unknown"]
"""`unknown` is a claim that no call of this seller's could ever back, so that only an agent can tell."""

_LOOKED = Claim("done", CHECK)
_QUOTED = re.compile(r"⟦result:[^.⟧]+\.?([^@|=?⟧]*)")
_UNTELLING = {*FIGURES, *map(mark, ("true", "false"))}

Kind = tuple[str, str]
"""A call's name and how it ended."""


class Occurrence(NamedTuple):
    said: PastReply
    cause: Outcome | None
    echoes: Sequence[str]


class Needs(NamedTuple):
    """What a clause has been said after."""

    seen: bool = False
    reports: bool = False
    """Whether the history alone shows it to be the report of a call, whatever its wording."""
    causes: Mapping[Kind, Mapping[str, frozenset[int | None]]] = {}
    """For each such call, the values that its deciding fields had."""
    repeats: frozenset[Kind] = frozenset()
    """The calls whose state it repeats, word for word or in a slot."""


class Claims:
    """One seller's calls, and the clauses that followed them."""

    def __init__(self, records: Iterable[DialogueRecord], calls: KnownCalls) -> None:
        self._calls = calls
        self.reader = calls.reader
        records = list(records)
        self._results: dict[Kind, PastResults] = defaultdict(PastResults)
        for record in records:
            for outcome in record.calls:
                self._results[outcome.name, outcome.ending].outcomes.append(outcome)
        self.names = frozenset(name for name, _ in self._results)
        self._seen: dict[str, list[Occurrence]] = defaultdict(list)
        for record in records if self.names else ():
            for said in record.replies:
                cause = None if said.call is None else record.calls[said.call]
                for key, echoes in said.statements:
                    self._seen[key].append(Occurrence(said, cause, echoes))
                if cause and said.direct and said.statements:
                    self._results[cause.name, cause.ending].replies.append((cause, said.statements[0][0]))
        self._needs: dict[str, Needs] = {}
        self._doers: dict[str, frozenset[str]] = {}
        self._kept: dict[str, tuple[bool, bool]] = {}

    def truth(self, sentence: Sentence, evidence: Evidence, named: Sequence[IdMention]) -> Truth:
        """Whether the conversation bears out a sentence of a reply that names those ids."""
        claim, own = self.reader.claim(sentence.text), self._own_clause(sentence)
        if claim and claim.kind == "promise":
            return "true"
        worded = claim and claim.kind != "unread"
        others = [self._needs_of(clause.key) for clause in sentence.statements if not (worded and clause.key == own)]
        for needs in others:
            if needs.reports and not any(self._as_before(call, needs, evidence) for call in evidence.about(named)):
                return "untrue"
        if not claim:
            return "true"
        needs = self._needs_of(own)
        if not worded:
            after_deed = needs.reports and not any(self._calls.is_lookup(name) for name, _ in needs.causes)
            return "true" if after_deed else "unknown"
        return self._claim_truth(claim, sentence, needs, evidence.about(named), evidence)

    def reports(self, sentence: Sentence) -> bool:
        """Whether the history alone shows that it reports a call."""
        return any(self._needs_of(clause.key).reports for clause in sentence.statements)

    def doers(self, act: str) -> frozenset[str]:
        if act not in self._doers:
            self._doers[act] = frozenset(name for name in self.names if self.does(name, act))
        return self._doers[act]

    def does(self, name: str, act: str) -> bool:
        return self._calls.does(name, act)

    def promises(self, sentence: Sentence) -> str | None:
        """The act that a sentence promises: by its wording, or because a call nearly always comes straight after it."""
        if claim := self.reader.claim(sentence.text):
            return claim.act if claim.kind == "promise" else None
        return CHECK if any(self._keeping(clause.key)[1] for clause in sentence.statements) else None

    def can_keep(self, sentence: Sentence, act: str) -> bool:
        """Whether there is a call for a promise, and agents who made it mostly went on to a call."""
        return bool(self.doers(act)) and self._keeping(self._own_clause(sentence))[0]

    def _own_clause(self, sentence: Sentence) -> str:
        """The key of its rarest clause, whose history is the nearest to that of the whole sentence."""
        keys = [clause.key for clause in sentence.statements] or [sentence.key]
        return min(keys, key=lambda key: (len(self._seen.get(key, ())), -len(key)))

    def _keeping(self, key: str) -> tuple[bool, bool]:
        if key not in self._seen:
            return True, False
        if key not in self._kept:
            then = Counter(seen.said.then for seen in self._seen[key])
            count = sum(then.values())
            at_once = count >= 3 and then["call"] >= 0.9 * count and not any(s.said.direct for s in self._seen[key])
            self._kept[key] = then["none"] <= count / 2, at_once
        return self._kept[key]

    def _claim_truth(
        self, claim: Claim, said: Sentence, needs: Needs, calls: list[MadeCall], evidence: Evidence
    ) -> Truth:
        fitting = {kind for kind in needs.causes if self._can_cause(kind, claim, needs)}
        for call in calls:
            outcome = call.outcome
            if claim != _LOOKED and self._overtaken(call, calls):
                continue
            if (outcome.name, outcome.ending) in fitting:
                if self._as_before(call, needs, evidence):
                    return "true"
            elif self._backs(outcome, claim, said, needs) and not evidence.spoilt(call):
                return "true"
        knowable = fitting or (self.doers(claim.act) and (claim.act != CHECK or not calls))
        return "untrue" if knowable else "unknown"

    def _overtaken(self, call: MadeCall, calls: list[MadeCall]) -> bool:
        """Whether the order has been changed since its state was looked up."""
        name, ending = call.outcome.name, call.outcome.ending
        return self._calls.is_lookup(name) and any(
            later.position > call.position
            and later.outcome.ending != "failed"
            and not self._calls.is_lookup(later.outcome.name)
            and later.about & call.about
            and self._results[name, ending].states
            for later in calls
        )

    def _can_cause(self, kind: Kind, claim: Claim, needs: Needs) -> bool:
        """Whether that call can be what made a claim true. Agents also report what they did outside the logs."""
        name, ending = kind
        if ending != "failed" and self.does(name, claim.act):
            return True
        if ending != "failed" and not self._calls.is_lookup(name):
            return claim.kind == "status" or not self.doers(claim.act)
        if claim.kind == "status":
            return ending == "failed" or not self.doers(claim.act) or bool(needs.causes[kind]) or kind in needs.repeats
        # A look at an order shows that it was refunded only where it finds the state that a refund leaves.
        left = {value for doer in self.doers(claim.act) for value in self._results[doer, "ok"].state_values()}
        return kind in needs.repeats or any(values & (left - _UNTELLING) for values in needs.causes[kind].values())

    def _backs(self, outcome: Outcome, claim: Claim, sentence: Sentence, needs: Needs) -> bool:
        """Whether a call that this sentence has never followed makes it true all the same."""
        results = self._results[outcome.name, outcome.ending]
        if outcome.ending == "failed" or not results.is_familiar(outcome):
            return False
        if claim == _LOOKED:
            # "I found your order" is true of any look, but "I found that it has shipped" is a status too.
            short = sum(len(clause.words) for clause in sentence.clauses) <= 2
            return outcome.ending == "ok" and (short or not needs.seen)
        if claim.kind == "status" and self._calls.is_lookup(outcome.name):
            return not needs.causes and outcome.ending == "ok" and self._repeats_state(outcome, sentence)
        # An agent who said it with no such call did something that the bot cannot.
        if needs.seen or claim.act == CHECK or not self.does(outcome.name, claim.act) or not results.is_usual(outcome):
            return False
        if claim.also and not self.does(outcome.name, claim.also):
            return False
        # Of a call that changes the address and one that changes the e-mail, "your address is updated" needs the first.
        best = max((self._calls.familiarity(name, sentence.text) for name in self.doers(claim.act)), default=0)
        return self._calls.familiarity(outcome.name, sentence.text) >= best

    def _repeats_state(self, outcome: Outcome, sentence: Sentence) -> bool:
        states, words = self._results[outcome.name, outcome.ending].states, sentence.key.split()
        runs = {mark(" ".join(words[start : start + size])) for size in (1, 2, 3, 4) for start in range(len(words))}
        told = any(outcome.fields.get(field) in runs - _UNTELLING for field in states)
        return "⟦result" in sentence.key or (told and not any(clause.negated for clause in sentence.clauses))

    def _as_before(self, call: MadeCall, needs: Needs, evidence: Evidence) -> bool:
        outcome = call.outcome
        fields = needs.causes.get((outcome.name, outcome.ending))
        if fields is None:
            return False
        deed = outcome.ending != "failed" and not self._calls.is_lookup(outcome.name)
        if deed and (evidence.spoilt(call) or not self._results[outcome.name, outcome.ending].is_familiar(outcome)):
            return False
        return all(outcome.fields.get(field) in allowed for field, allowed in fields.items())

    def _needs_of(self, key: str) -> Needs:
        if key not in self._seen:
            return Needs()
        if key not in self._needs:
            seen = self._seen[key]
            caused = [one for one in seen if one.cause]
            direct = [one for one in caused if one.said.direct]
            by_kind: dict[Kind, list[Occurrence]] = defaultdict(list)
            for one in direct if 2 * len(direct) >= len(caused) else caused:
                if one.cause:
                    by_kind[one.cause.name, one.cause.ending].append(one)
            commonest = max(map(len, by_kind.values()), default=0)
            reports = len(caused) >= MOSTLY * len(seen) and (
                2 * len(direct) >= len(seen) or (len(seen) >= 4 and commonest >= 0.9 * len(seen))
            )
            causes, repeats, quoted = {}, set(), set(_QUOTED.findall(key))
            for kind, ones in by_kind.items():
                results, echoed = self._results[kind], {field for one in ones for field in one.echoes}
                causes[kind] = results.deciding([one.cause for one in ones if one.cause], quoted=quoted, echoed=echoed)
                if any(field in echoed or field.lower() in quoted for field in results.worded_states):
                    repeats.add(kind)
            self._needs[key] = Needs(True, reports, causes, frozenset(repeats))
        return self._needs[key]
