"""Claims, statuses and promises, by the patterns in each language's `claims.yml`. Logs with calls teach the rest."""

import re
from functools import cache
from typing import Literal, NamedTuple

from rasa_precedent.guards.acts import ANY, CHECK, act_by_pattern, act_of, with_object
from rasa_precedent.lang import Language, joined_pattern, languages_in
from rasa_precedent.text.tokens import stem

Kind = Literal["done", "status", "promise"]


class Claim(NamedTuple):
    """`done` needs a call that did it, `status` that or a result that says it, and `promise` a call to follow."""

    kind: Kind
    act: str


CONDITION = joined_pattern("claims.condition")
_CLAUSE_CONDITION = joined_pattern("claims.clause_condition")
_WHOLE_WORDS = frozenset({"finished", "sees", "soon", "now", "wait", "follow_up"})
"""The other patterns mark their own word boundaries."""


def claims_in(clause: str, *, conditional: bool) -> tuple[Claim, ...]:
    """What a lower-case clause claims or promises. `conditional` says that its sentence holds a condition.

    What follows "if" is no claim, and neither is "we'll refund you when it arrives": that states terms.
    """
    asserted = clause
    if condition := CONDITION.search(clause):
        asserted = "" if _CLAUSE_CONDITION.match(clause, condition.start()) else clause[: condition.start()]
    readers = list(map(_reader, languages_in(clause)))
    found = [claim for reader in readers for claim in reader.claims(asserted, conditional)]
    found = found or [claim for reader in readers for claim in reader.promises(asserted, clause, conditional)]
    return tuple(dict.fromkeys(found))


class _Patterns(dict[str, re.Pattern[str]]):
    def __init__(self, language: Language) -> None:
        self._language = language

    def __missing__(self, key: str) -> re.Pattern[str]:
        self[key] = self._language.pattern(f"claims.{key}", whole=key in _WHOLE_WORDS)
        return self[key]


class _Reader:
    """The rules are those of every language. One that lacks a pattern never meets the rule that needs it."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._form = _Patterns(language)

    def claims(self, clause: str, conditional: bool) -> list[Claim]:
        return [*self._done(clause), *self._statuses(clause, conditional), *self._marked(clause, conditional)]

    def _is(self, word: str, key: str) -> bool:
        return word in self._language.words(f"claims.{key}")

    def _act(self, verb: str, clause: str) -> str:
        known = act_of(verb)
        if known is None:
            known = ANY if self._is(verb, "vague_verbs") else stem(verb)
        return with_object(known, clause)

    def _done(self, clause: str) -> list[Claim]:
        form, found = self._form, []
        for match in form["did"].finditer(clause):
            verb, by_shop = match["verb"], not self._is(match["who"], "agent")
            if self._is(verb, "only_agent") or (by_shop and (match["our"] or act_of(verb) is None)):
                continue
            act = self._act(verb, clause)
            vague = act_of(verb) in ("change", "add", "remove", ANY) and act != "refund"
            about_the_shop = by_shop and vague and not form["customer"].search(clause) and "⟦" not in clause
            if not about_the_shop and not self._echoes(clause, match.start()):
                found.append(act)
        found += [self._act(able["verb"], clause) for able in form["was_able"].finditer(clause) if act_of(able["verb"])]
        if found:
            found += [self._act(also["verb"], "") for also in form["and_did"].finditer(clause) if act_of(also["verb"])]
        return [Claim("done", act) for act in found]

    def _statuses(self, clause: str, conditional: bool) -> list[Claim]:
        form = self._form
        clause = form["would_have"].split(clause)[0]
        found = [Claim("status", self._act(verb, clause)) for verb in self._passives(clause, conditional)]
        state = None if conditional else form["state"].search(clause)
        if state and self._about_this_case(clause, state.start() + 1):
            act = "send" if form["state_of_sending"].search(state[0]) else CHECK
            found.append(Claim("status", "refund" if with_object(ANY, clause) == "refund" else act))
        soon = None if found or conditional else form["on_the_way"].search(clause)
        # "You will be refunded within a week" may be terms. "You will be refunded today" is about this customer.
        if soon and (form["soon"].search(clause) or "⟦" in clause):
            act = act_of(soon[0].split()[-1]) or with_object(ANY, clause)
            found += [Claim("status", act)] if act and not form["speaker"].search(clause[: soon.start()]) else []
        end = None if found or conditional or form["instructs"].search(clause) else form["finished"].search(clause)
        if end and not self._echoes(clause, end.start()):
            found.append(Claim("done", with_object(ANY, clause)))
        if not found and form["sees"].search(clause):
            found.append(Claim("status", CHECK))
        return found

    def _passives(self, clause: str, conditional: bool) -> list[str]:
        """The verb of "it has been refunded" or "refund issued", unless that is said as a rule."""
        form = self._form
        if not (been := form["been"].search(clause)):
            bare = form["bare"].match(clause)
            terse = bare and act_of(bare["verb"]) is not None and not form["not_terse"].search(clause)
            return [bare["verb"]] if bare and terse else []
        verb, describes = been["verb"], self._is(been["verb"], "describing_verbs")
        if not self._about_this_case(clause, been.start()) or (act_of(verb) is None and not describes):
            return []
        rule = conditional or describes or form["as_a_rule"].match(been["rest"]) or form["rule_start"].search(clause)
        general = not form["specific"].search(clause) or form["always_general"].search(clause)
        return [verb] if been["perfect"] or not (rule or (act_of(verb) in ("charge", ANY) and general)) else []

    def _about_this_case(self, clause: str, position: int) -> bool:
        """Whether the subject is one customer's order, rather than orders in general or their own report."""
        before = clause[: position + 2]
        specific = self._form["subject"].search(before) and not self._form["general_subject"].search(before)
        return bool(specific) and not self._echoes(clause, position)

    def _echoes(self, clause: str, position: int) -> bool:
        before = re.sub(r"'\w*$", "", clause[:position]).rstrip() + " "
        return bool(self._form["echo"].search(before)) and not self._form["announces"].search(before)

    def _marked(self, clause: str, conditional: bool) -> list[Claim]:
        """Where a particle marks the tense."""
        form = self._form
        done = form["marked_done"].search(clause)
        if done and not form["not_done"].search(clause[: done.end() + 3]):
            by_agent = done["agent"] or done["agent2"]
            act = act_by_pattern(clause[done.start() :])
            if by_agent or not (conditional and done["verb3"]):
                return [Claim("done" if by_agent else "status", with_object(act, clause))]
        if (will := form["marked_will"].search(clause)) and not conditional:
            return [Claim("promise", act_by_pattern(clause[will.start("verb") :]))]
        if form["marked_state"].search(clause) and not conditional:
            return [Claim("status", with_object(ANY, clause) or CHECK)]
        return []

    def promises(self, asserted: str, clause: str, conditional: bool) -> list[Claim]:
        act = self._undertaken(asserted, clause, conditional)
        if act is None and not conditional and self._form["follow_up"].search(asserted):
            act = "report"
        if act is None and (wait := self._form["wait"].search(clause)) and wait.start() <= len(asserted):
            act = CHECK
        return [] if act is None else [Claim("promise", act)]

    def _undertaken(self, asserted: str, clause: str, conditional: bool) -> str | None:
        form = self._form
        will = form["will"].search(asserted)
        own_condition = will and len(asserted) < len(clause) and will["i"] and act_of(will["verb"]) == CHECK
        if will and (
            not conditional or own_condition or form["now"].search(asserted) or form["undertakes"].match(will[0])
        ):
            verb, rest = will["verb"], will["rest"]
            later = form["gets_done"].match(rest)
            if self._is(verb, "causing_verbs") and later and act_of(later["verb"]) is not None:
                verb = later["verb"]
            act = self._promised(verb, rest)
            # "We'll refund the postage" is how shops state terms. With "I", or "now", it is an undertaking.
            personal = will["i"] or form["this_case"].search(rest) or form["now"].search(rest)
            return act if personal or act in (CHECK, "report") else None
        doing = form["doing"].search(asserted)
        if doing and (doing.start("verb") > 0 or form["terse_object"].fullmatch(doing["rest"])):
            return self._promised(doing["verb"], doing["rest"])
        return None

    def _promised(self, verb: str, rest: str) -> str | None:
        form, act = self._form, act_of(verb)
        if form["does_it"].match(verb + rest):
            return ANY
        if self._is(verb, "light_verbs"):
            return with_object(ANY, rest) or None
        idle = form["idiom"].match(verb + rest) or (act == ANY and form["idle_verbs"].match(verb))
        if act is None or idle or (act != CHECK and form["own_affair"].match(verb + rest)):
            return None
        return with_object(act, rest)


_reader = cache(_Reader)
