"""Which calls and results make a reply true, as one seller's history shows it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from rasa_precedent.guards.acts import ANY, CHECK
from rasa_precedent.guards.call_outcomes import ARGUMENT, Outcome, is_message, is_status, mark
from rasa_precedent.guards.claim_wording import Claim
from rasa_precedent.guards.clauses import Clause
from rasa_precedent.guards.dialogue_records import DialogueRecord, Said
from rasa_precedent.guards.evidence import Evidence, IdMention, Made
from rasa_precedent.guards.known_calls import KnownCalls
from rasa_precedent.lang import joined_pattern, joined_words
from rasa_precedent.text.tokens import SLOT, stem
from rasa_precedent.text.values import name_words

Truth = Literal["true", "untrue", "unknown"]
"""`unknown` is a claim that no call of this seller's could ever back, so that only an agent can tell."""

MOSTLY = 0.75
MAX_CATEGORIES = 12
CHANCE = 0.01
_LOOKED = Claim("done", CHECK)
_ALREADY = joined_pattern("clauses.already")
_BOOLEANS = frozenset({mark("true"), mark("false")})

Kind = tuple[str, str]
"""A call's name and how it ended."""


class Occurrence(NamedTuple):
    said: Said
    cause: Outcome | None
    echoes: Sequence[str]


class Needs(NamedTuple):
    """What a clause has been said after."""

    reports: bool
    """Whether the history alone shows it to be the report of a call, whatever its wording."""
    causes: Mapping[Kind, Mapping[str, frozenset[int | None]]]
    """For each such call, the values that its deciding fields had."""


class Claims:
    """One seller's calls, and the clauses that followed them."""

    def __init__(self, records: Iterable[DialogueRecord], calls: KnownCalls) -> None:
        self._calls = calls
        records = list(records)
        self._outcomes: dict[Kind, list[Outcome]] = defaultdict(list)
        for record in records:
            for outcome in record.calls:
                self._outcomes[outcome.name, outcome.ending].append(outcome)
        self.names = frozenset(name for name, _ in self._outcomes)
        self._seen: dict[str, list[Occurrence]] = defaultdict(list)
        self._followed: Counter[tuple[str, str]] = Counter()
        for record in records if self.names else ():
            for said in record.replies:
                cause = None if said.call is None else record.calls[said.call]
                for key, echoes in said.statements:
                    self._seen[key].append(Occurrence(said, cause, echoes))
                if cause and said.direct and cause.ending != "failed":
                    self._followed.update((cause.name, act) for act in said.acts)
        self._needs: dict[str, Needs] = {}
        self._values: dict[tuple[Kind, str], Counter[int | None]] = {}
        self._doers: dict[str, frozenset[str]] = {}
        self._kept: dict[str, tuple[bool, bool]] = {}

    def truth(self, clause: Clause, evidence: Evidence, named: Sequence[IdMention]) -> Truth:
        """Whether the conversation bears out a clause of a reply that names those ids."""
        needs = self._needs_of(clause)
        claims = [claim for claim in clause.claims if claim.kind != "promise"]
        if not claims and (clause.claims or not needs.reports):
            return "true"
        calls = evidence.about(named)
        if not claims:
            return "true" if any(self._as_before(call, needs, evidence) for call in calls) else "untrue"
        verdicts = {self._claim_truth(claim, clause, needs, calls, evidence) for claim in claims}
        return "untrue" if "untrue" in verdicts else "unknown" if "unknown" in verdicts else "true"

    def doers(self, act: str) -> frozenset[str]:
        """The calls that do an act: by their name, or because replies keep saying so after them."""
        if act not in self._doers:
            self._doers[act] = frozenset(name for name in self.names if self.does(name, act))
        return self._doers[act]

    def does(self, name: str, act: str) -> bool:
        if act == CHECK or (act == ANY and not self._calls.is_lookup(name)) or act in self._calls.acts(name):
            return True
        made = len(self._outcomes.get((name, "ok"), ())) + len(self._outcomes.get((name, "empty"), ()))
        return not self._calls.is_lookup(name) and self._followed[name, act] >= max(2, 0.1 * made)

    def promises(self, clause: Clause) -> str | None:
        """The act that a clause promises: by its wording, or because a call nearly always comes straight after it."""
        worded = next((claim.act for claim in clause.claims if claim.kind == "promise"), None)
        if worded is None and not clause.claims and self._keeping(clause.key)[1]:
            return CHECK
        return worded

    def can_keep(self, clause: Clause, act: str) -> bool:
        """Whether there is a call for a promise, and agents who made it mostly went on to a call."""
        return bool(self.doers(act)) and self._keeping(clause.key)[0]

    def _keeping(self, key: str) -> tuple[bool, bool]:
        if key not in self._seen:
            return True, False
        if key not in self._kept:
            then = Counter(seen.said.then for seen in self._seen[key])
            count = sum(then.values())
            at_once = count >= 3 and then["call"] >= 0.9 * count and not any(s.said.direct for s in self._seen[key])
            self._kept[key] = then["none"] <= count / 2, at_once
        return self._kept[key]

    def _claim_truth(self, claim: Claim, clause: Clause, needs: Needs, calls: list[Made], evidence: Evidence) -> Truth:
        fitting = {kind for kind in needs.causes if self._can_cause(kind, claim, clause)}
        for call in calls:
            outcome = call.outcome
            if claim.kind == "status" and self._overtaken(call, calls) and outcome.name not in self._movers(claim):
                continue
            if (outcome.name, outcome.ending) in fitting:
                if self._as_before(call, needs, evidence) and self._bears_out(outcome, claim, needs):
                    return "true"
            elif self._backs(outcome, claim, clause, learnt=bool(fitting)) and not evidence.spoilt(call):
                return "true"
        if any(call.outcome.ending == "failed" and claim.act in self._calls.acts(call.outcome.name) for call in calls):
            return "untrue"
        knowable = fitting or (self.doers(claim.act) and (claim.act != CHECK or not calls))
        return "untrue" if knowable else "unknown"

    def _movers(self, claim: Claim) -> frozenset[str]:
        return self.doers(claim.act) if claim.act != CHECK else frozenset()

    def _overtaken(self, call: Made, calls: list[Made]) -> bool:
        """Whether the order has been changed since it was looked up."""
        return self._calls.is_lookup(call.outcome.name) and any(
            later.position > call.position
            and later.outcome.ending != "failed"
            and not self._calls.is_lookup(later.outcome.name)
            and later.about & call.about
            and any(map(is_status, call.outcome.fields))
            for later in calls
        )

    def _only_looks(self, name: str, act: str) -> bool:
        """A call that is no deed, such as `send_link`, still does what both its name and past replies say it does."""
        named = self._calls.acts(name) - {CHECK}
        does = (act in named or (act == ANY and named)) and self._followed[name, act]
        return self._calls.is_lookup(name) and not does

    def _can_cause(self, kind: Kind, claim: Claim, clause: Clause) -> bool:
        """Whether that call can be what made a claim true. Agents also report what they did outside the logs."""
        name, ending = kind
        if ending == "failed":
            own = claim.act in (ANY, *self._calls.acts(name)) and not _ALREADY.search(clause.key)
            return claim.kind == "status" and not own
        if self._only_looks(name, claim.act):
            return claim.kind == "status" or claim.act == CHECK
        named = any(claim.act in self._calls.acts(other) for other in self.names)
        spoken = any(claim.act in outcome.acts for outcome in self._outcomes[kind][:20])
        return not named or spoken or self.does(name, claim.act)

    def _bears_out(self, outcome: Outcome, claim: Claim, needs: Needs) -> bool:
        """A look at an order shows that it was refunded only where its result has a bearing on the matter."""
        if not self._only_looks(outcome.name, claim.act) or claim.act in (ANY, CHECK) or not self.doers(claim.act):
            return True
        return claim.act in outcome.acts or bool(needs.causes[outcome.name, outcome.ending])

    def _backs(self, outcome: Outcome, claim: Claim, clause: Clause, *, learnt: bool) -> bool:
        """Whether a call that this clause has never followed makes it true all the same."""
        if outcome.ending == "failed":
            return False
        if claim == _LOOKED:
            # "I found your order" is true of any look, but "I found that it has shipped" is a status too.
            return outcome.ending == "ok" and (not learnt or len(clause.words) <= 2)
        if self._only_looks(outcome.name, claim.act):
            if claim.kind != "status" or learnt or outcome.ending == "empty":
                return False
            if claim.act == CHECK:
                return not any(map(is_status, outcome.fields)) or self._repeats_status(outcome, clause)
            return claim.act in outcome.acts and not clause.negated and self._repeats_status(outcome, clause)
        if claim.act in (ANY, CHECK):
            return not learnt and claim.kind == "done"
        if not self.does(outcome.name, claim.act) or not self._as_usual(outcome):
            return False
        # Of `update_address` and `update_email`, "your address is updated" needs the first.
        rivals = [name for name in self.doers(claim.act) if claim.act in self._calls.acts(name)]
        best = max((_overlap(name, clause) for name in rivals), default=0)
        return _overlap(outcome.name, clause) >= best and (not learnt or claim.act in self._calls.acts(outcome.name))

    def _repeats_status(self, outcome: Outcome, clause: Clause) -> bool:
        words = clause.key.split()
        runs = {mark(" ".join(words[start : start + size])) for size in (1, 2, 3, 4) for start in range(len(words))}
        return "⟦result" in clause.key or any(is_status(f) and value in runs for f, value in outcome.fields.items())

    def _as_usual(self, outcome: Outcome) -> bool:
        """Whether a successful call ended as it most often does, rather than, say, as "pending"."""
        kind = (outcome.name, outcome.ending)
        return kind not in self._outcomes or all(
            self._spread(kind, field).most_common(1)[0][0] in (value, None)
            for field, value in outcome.fields.items()
            if is_status(field)
        )

    def _as_before(self, call: Made, needs: Needs, evidence: Evidence) -> bool:
        outcome = call.outcome
        fields = needs.causes.get((outcome.name, outcome.ending))
        if fields is None or (
            outcome.ending != "failed" and not self._calls.is_lookup(outcome.name) and evidence.spoilt(call)
        ):
            return False
        return all(outcome.fields.get(field) in allowed for field, allowed in fields.items())

    def _needs_of(self, clause: Clause) -> Needs:
        if clause.key not in self._seen:
            return Needs(False, {})
        if clause.key not in self._needs:
            seen = self._seen[clause.key]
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
            causes = {kind: self._deciding(kind, clause, ones) for kind, ones in by_kind.items()}
            self._needs[clause.key] = Needs(reports, causes)
        return self._needs[clause.key]

    def _deciding(self, kind: Kind, clause: Clause, seen: list[Occurrence]) -> dict[str, frozenset[int | None]]:
        """The fields that a clause depends on, each with the values that it has been said for."""
        outcomes = [one.cause for one in seen if one.cause]
        slots = {name_words(slot)[-1] for slot in SLOT.findall(clause.key) if name_words(slot)}
        echoed = {field for one in seen for field in one.echoes}
        deciding = {}
        for field in {field for outcome in (*outcomes, *self._outcomes[kind][:50]) for field in outcome.fields}:
            spread, allowed = self._spread(kind, field), {outcome.fields.get(field) for outcome in outcomes}
            total = sum(spread.values())
            if not slots.isdisjoint(name_words(field)[-1:]) or (len(spread) > 1 and allowed == spread.keys()):
                continue
            categorical = len(spread) <= MAX_CATEGORIES
            flag = spread.keys() - {None} <= _BOOLEANS and not field.startswith(ARGUMENT)
            few_fields = sum(not name.startswith(ARGUMENT) for name in outcomes[0].fields) <= 2
            share = sum(spread[value] for value in allowed) / total
            if len(spread) == 1:
                if is_status(field) or flag or field in echoed:
                    # A backend may leave out a field that never varied.
                    deciding[field] = frozenset({*allowed, None})
            elif (
                (field in echoed and not field.startswith(ARGUMENT))
                or (categorical and (is_status(field) or (is_message(field) and 2 * len(spread) <= total)))
                or (flag and (few_fields or not set(map(stem, name_words(field))).isdisjoint(clause.words)))
                or (categorical and len(allowed) <= 3 and share ** (len(outcomes) - len(allowed)) < CHANCE)
            ):
                deciding[field] = frozenset(allowed)
        return deciding

    def _spread(self, kind: Kind, field: str) -> Counter[int | None]:
        if (kind, field) not in self._values:
            self._values[kind, field] = Counter(outcome.fields.get(field) for outcome in self._outcomes[kind])
        return self._values[kind, field]


def _overlap(name: str, clause: Clause) -> int:
    said = set(map(stem, clause.key.split()))
    return sum(stem(word) in said for word in name_words(name) if word not in joined_words("acts.usual_objects"))
