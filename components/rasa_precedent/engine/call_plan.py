"""Which call a dialogue is heading for, whether it is due, and what it still lacks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from heapq import nlargest
from itertools import islice, takewhile

from rasa_precedent.core.belief import Belief
from rasa_precedent.core.call_schema import ArgumentSchema
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.request import ArgumentValue, Request
from rasa_precedent.engine import cues
from rasa_precedent.engine.address_choice import with_address_meant
from rasa_precedent.engine.calibration import CallEvidence
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.deed_evidence import DeedEvidence
from rasa_precedent.engine.message_clauses import bare_value
from rasa_precedent.engine.message_reader import MessageReader
from rasa_precedent.engine.open_call import in_form, latest_message, open_call, revised
from rasa_precedent.engine.subjects import DOUBTFUL, by_form, is_one_of_two, own_ids, passed_over, stale_subject
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.models.protocols import Featurizer
from rasa_precedent.models.request.value_forms import as_text, key_of, squash
from rasa_precedent.store.duplicates import shared_values_agree
from rasa_precedent.text.values import parse, same

CONSIDERED = 4
AS_NEXT_STEP = 0.4
"""In choosing among calls, the weight of a call's chance as the very next step, against its chance as the next call."""
ASKS = 0.4
"""The chance of an answer from which a question counts as asking for an argument."""
OPEN_QUESTION = 3
"""A question that is answered with so many arguments, such as "How can I help?", asks for none of them."""
MOST_ASKS = {False: 2, True: 4}
"""How often a missing argument is asked for, of a look-up and of a deed."""
UNTRACKED, AS_TYPED = 0.5, 0.9
"""How sure an argument is that was taken by its form, and one that was the whole answer to a question for it."""
WAVERING, UNFORESEEN, AFTER_LOOK_UP, PLAINLY_ASKED = 0.05, 0.15, 0.25, 0.9
IN_VIEW = 0.005
"""The chance below which a deed is not worth looking for evidence of."""
BEYOND_SET = 0.75
RECENT = 24
_CHECKED = ("email", "money", "number", "date", "time")


@dataclass(frozen=True)
class CallOption:
    request: Request
    evidence: CallEvidence
    deed: bool
    asked: int = 0
    """How often the first missing argument has been asked for."""
    corrected: bool = False
    """Whether the latest message has corrected a call that was put to the customer, or left its order open."""

    @property
    def given_up(self) -> bool:
        return self.asked >= MOST_ASKS[self.deed]


class CallPlan:
    """`odds` is the network's chance of each call that may be made as the next step."""

    def __init__(
        self,
        featurizer: Featurizer,
        settings: ConversationSettings,
        reader: MessageReader,
        turns: tuple[Turn, ...],
        belief: Belief,
        odds: Mapping[str, float],
        supplied: Collection[str],
        by_procedure: float,
    ) -> None:
        self._featurizer, self._settings, self._evidence = featurizer, settings, DeedEvidence(reader, turns)
        self._turns, self._belief, self._odds, self._supplied = turns, belief, odds, supplied
        self._by_procedure = by_procedure
        self._message = latest_message(turns)

    @cached_property
    def best(self) -> CallOption | None:
        return self._answered() or next(iter(self.options), None)

    @cached_property
    def options(self) -> list[CallOption]:
        """The likeliest calls, best first. One that is over, or has been given up, leaves its chance to the rest."""
        belief, outlook, odds = self._belief, self._belief.outlook, self._odds
        share = self._by_procedure if outlook.next_call else 0.0
        coming = {
            name: (1 - share) * belief.coming.get(name, 0) + share * outlook.next_call.get(name, 0) for name in odds
        }
        now = {name: odds[name] ** AS_NEXT_STEP * coming[name] ** (1 - AS_NEXT_STEP) for name in odds}
        for name in self._unwanted:
            now[name] = coming[name] = 0.0
        if self.asked_for and self._message:
            now[self.asked_for] = max(*now.values(), IN_VIEW) * 2
        due, total, over, found = sum(odds.values()), sum(now.values()) or 1.0, 0.0, []
        refused = 0.0 if self._evidence.named else sum(odds[name] for name in self._unwanted)
        # With an id, "has it been cancelled?" is still a matter for a look-up. It never is for another deed.
        lost = {True: refused, False: 0.0 if own_ids(self._message) else refused}
        for name in nlargest(CONSIDERED, now, key=now.__getitem__):
            if now[name] < 0.01 * total:
                break
            request, rule = self.request(name), self._settings.rule(name)
            deed = rule.deed
            evidence = CallEvidence(
                due, now[name] / total, coming[name], outlook.ahead.get(name, coming[name]), request.certainty
            )
            is_over = self._is_over(request, odds[name])
            request = self._cleared(request) if deed else request
            is_torn = len(own_ids(self._message)) > 1 and not set(rule.subject or ()).isdisjoint(request.missing)
            option = CallOption(request, evidence, deed, self.times_asked(request), corrected=deed and is_torn)
            if is_over or (option.given_up and not deed):
                over += coming[name]
                due -= odds[name]
            else:
                found.append(option)
        left = sum(option.evidence.choice for option in found) + 0.02
        return [
            self._borne_out(
                o, due=due - lost[o.deed], choice=o.evidence.choice / left, next=o.evidence.next / max(1 - over, 0.2)
            )
            for o in found
        ]

    @cached_property
    def asked_for(self) -> str | None:
        """The one deed that the customer has plainly asked for, where an id says what it is for."""
        last = self._turns[-1] if self._turns else Turn("agent")
        is_ours = self._message or (last.role == "api" and last.ok and not self._settings.rule(last.name).deed)
        deeds = [name for name in self._evidence.standing[0] if name in self._odds] if is_ours else []
        is_plain = len(deeds) == 1 and self._settings.rule(deeds[0]).subject and deeds[0] not in self._unwanted
        return deeds[0] if is_plain else None

    def as_due(self, option: CallOption) -> CallOption:
        """A plainly wanted deed, where nothing is left to ask before it. Any other option stays as it is."""
        return self._borne_out(option, ready=True, **option.evidence._asdict())

    def _borne_out(self, option: CallOption, ready: bool = False, **evidence: float) -> CallOption:
        """A plain request speaks for its deed, where the network wavers."""
        name = option.request.name
        # A network that foresees the deed and does not make it yet has something to ask first.
        wavers = self._odds[name] > WAVERING or evidence["next"] < UNFORESEEN
        # That may be a value which it has missed, and which was found by its form.
        tracked = self._featurizer.request(self._belief, name).arguments
        missed = any(key not in tracked or tracked[key].certainty < DOUBTFUL for key in option.request.arguments)
        # After a look-up, the procedure knows whether agents went on to the deed with such a result.
        is_due = wavers or missed or option.request.missing if self._message else evidence["next"] >= AFTER_LOOK_UP
        if name == self.asked_for and (is_due or ready):
            # An order that was only named for an earlier matter may not be the one that is meant.
            is_open = not set(self._settings.rule(name).subject or ()).isdisjoint(option.request.missing)
            if is_open or (own_ids(self._evidence.standing[1]) and self.is_customers_own(option.request)):
                known = option.evidence._asdict() | evidence
                evidence = {key: max(known[key], PLAINLY_ASKED) for key in ("due", "choice", "next", "ahead")}
        return replace(option, evidence=option.evidence._replace(**evidence))

    def request(self, name: str) -> Request:
        """The call as its schema and rule need it. What the customer cannot choose is never missing."""
        tracked, rule = self._featurizer.request(self._belief, name), self._settings.rule(name)
        arguments = {name: known for name, known in tracked.arguments.items() if _suits(known, rule.args.get(name))}
        for own in rule.of_type("text"):
            if own in arguments and isinstance(arguments[own].value, str):
                arguments[own] = arguments[own]._replace(value=bare_value(arguments[own].value))
        asks_for_it = partial(self._evidence.asks_for, name)
        checked = by_form(name, arguments, rule, self._turns, asks_for_it)
        places = [own for own in rule.of_type("text") if self._evidence.reader.is_address(name, own)]
        if rule.deed and len(places) == 1:
            checked = with_address_meant(checked, places[0], self._turns, asks_for_it)
        if rule.deed and len(sums := [own for own in rule.of_type("money") if own not in rule.bind]) == 1:
            checked = self._with_sum_meant(name, checked, sums[0])
        if checked != arguments:
            arguments = checked
            tracked = replace(tracked, certainty=min((known.certainty for known in checked.values()), default=1.0))
        return self._completed(replace(tracked, arguments=arguments))

    def _with_sum_meant(self, deed: str, known: dict[str, ArgumentValue], name: str) -> dict[str, ArgumentValue]:
        """Where the sum came from a message with several, its clause decides. With no sign, the deed gets none."""
        own = known.get(name)
        if own is None or own.source is None or self._turns[own.source].role != "customer":
            return known
        meant = self._evidence.sums_meant(self._turns[own.source].text, deed)
        if len(meant) > 1:
            return {other: value for other, value in known.items() if other != name}
        if not meant or same(value := meant.pop(), own.value):
            return known
        return known | {name: own._replace(value=in_form(value, own.value))}

    def _cleared(self, request: Request) -> Request:
        """A deed without the values that are in doubt, so that the customer is asked for them, once."""
        unsure = [name for name, known in request.arguments.items() if known.certainty < DOUBTFUL]
        rule = self._settings.rule(request.name)
        unsure += [name for name, value in request.call.args.items() if is_one_of_two(as_text(value), self._message)]
        unsure += stale_subject(request.call, rule, self._turns)
        unsure += passed_over(request, rule, self._turns)
        for name in [*unsure, *request.expected]:
            if name not in (*request.by_agents, *rule.bind) and not self.times_asked(
                replace(request, missing=(name,)), built_in=True
            ):
                known = {other: value for other, value in request.arguments.items() if other != name}
                return replace(request, arguments=known, missing=(*request.missing, name))
        return request

    def is_customers_own(self, request: Request) -> bool:
        """Whether the customer has spoken since the last deed, and has written every value that is not bound."""
        since = takewhile(lambda turn: turn.role != "customer", reversed(self._turns))
        calls = [turn.name for turn in since if turn.role == "api"]
        spoken = self._message or (calls and not any(self._settings.rule(name).deed for name in calls))
        said = squash(" ".join(turn.text for turn in self._turns if turn.role == "customer"))
        rule = self._settings.rule(request.name)
        values = [squash(as_text(value)) for name, value in request.call.args.items() if name not in rule.bind]
        return bool(spoken and rule.subject and values) and all(value in said for value in values)

    def asks(self, text: str, name: str) -> list[str]:
        """The arguments of that call that a reply asks for."""
        chances = self._featurizer.asked(text, name) if asks_for_details(text) else {}
        return [argument for argument, chance in chances.items() if chance >= ASKS]

    def is_for_another(self, text: str, name: str) -> bool:
        """Whether a reply speaks of another deed than that call, as "For a refund, I need your e-mail address" may."""
        return name == self.asked_for and self._evidence.names_another(text, name)

    def times_asked(self, request: Request, *, built_in: bool = False) -> int:
        count, known = 0, request.arguments.keys() - set(request.missing)
        for turn in reversed(self._turns[-RECENT:] if request.missing else ()):
            if turn.act == "dropped" or (turn.role == "api" and turn.name == request.name):
                break
            if turn.role == "agent" and (turn.act or not built_in):
                asked = [turn.asks] if turn.act else self.asks(turn.text, request.name)
                # A question for two details that brought one of them has not been in vain.
                count += request.missing[0] in asked and len(asked) < OPEN_QUESTION and known.isdisjoint(asked)
        return count

    def _completed(self, request: Request) -> Request:
        rule = self._settings.rule(request.name)
        wanted = [
            name
            for name in rule.required
            if not rule.is_from_result(name) and rule.bind.get(name) not in self._supplied
        ]
        return replace(request, missing=tuple(name for name in wanted if name not in request.arguments))

    def _answered(self) -> CallOption | None:
        """The call that the bot put to the customer, where their message gives values for it."""
        call = open_call(self._turns) if self._message else None
        if not call or call.name not in self._odds:
            return None
        elsewhere = sum(chance for name, chance in self._odds.items() if name != call.name)
        if self._evidence.turns_from(call.name, waits=call.waits) or (
            cues.is_question(self._message) and (elsewhere > 0.5 or self._belief.reply > 0.8)
        ):
            return None
        first = max((at + 1 for at, turn in enumerate(self._turns) if turn.role != "customer"), default=0)
        rule = self._settings.rule(call.name)
        args = revised(call, rule, self._message, self.request(call.name), lambda source: source >= first)
        if args is None or (elsewhere > 0.9 and not call.waits):
            return None
        known = {
            name: ArgumentValue(value, 1.0, None if call.args.get(name) == value else len(self._turns) - 1)
            for name, value in args.items()
        }
        request, evidence = self._completed(Request(call.name, known)), CallEvidence(1, 1, 1, 1, 1)
        if call.asks:
            # An answer shows what the value is, and no more than before that the call is wanted.
            own = next((option for option in self.options if option.request.name == call.name), None)
            if not own:
                return None
            is_tracked = not own.request.missing and shared_values_agree(own.request.call.args, args, rule)
            if is_tracked or (own.request.missing and call.asks not in own.request.missing):
                return replace(own, evidence=own.evidence._replace(due=1))
            others = [one.certainty for name, one in own.request.arguments.items() if name != call.asks]
            is_whole = squash(as_text(args.get(call.asks, ""))) == squash(self._message)
            evidence = own.evidence._replace(due=1, arguments=min([AS_TYPED if is_whole else UNTRACKED, *others]))
        return CallOption(request, evidence, rule.deed, self.times_asked(request), corrected=not call.asks)

    @cached_property
    def _unwanted(self) -> list[str]:
        """The deeds that the network has in view, and that the customer has not asked for."""
        likely = (name for name, odds in self._odds.items() if max(odds, self._belief.coming.get(name, 0)) > IN_VIEW)
        return [name for name in likely if self._settings.rule(name).deed and not self._evidence.allows(name)]

    @cached_property
    def is_unserved(self) -> bool:
        """Whether the message just received asks for something that the shop has no call for."""
        before = next((turn for turn in reversed(self._turns) if turn.role != "customer"), None)
        answers = before and (before.act == "ask" or asks_for_details(before.text))
        if not self._message or not self._odds or (self.best and self.best.corrected):
            return False
        unwanted = [name for name in self._unwanted if not answers or self._evidence.reader.needed(name)]
        mistaken = sum(max(self._odds[name], self._belief.coming.get(name, 0)) for name in unwanted) > 0.5
        if answers or not (mistaken or own_ids(self._message)):
            return mistaken and self._evidence.is_unserved
        by_id = [name for name in unwanted if self._settings.rule(name).subject and own_ids(self._message)]
        chances = (max(self._odds[name], self._belief.coming.get(name, 0) * (name in by_id)) for name in unwanted)
        is_unknown = sum(chances) > 0.5 and not self._evidence.intents
        return self._evidence.is_unserved or is_unknown

    def _is_over(self, request: Request, odds: float) -> bool:
        """Whether it has been made, or put to the customer and answered, and they have not asked for it again.

        After the same result twice, asking again does not help.
        """
        rule, asked = self._settings.rule(request.name), False
        latest = list(islice((turn for turn in reversed(self._turns) if turn.role == "api"), 2))
        in_vain = len(latest) == 2 and latest[0] == latest[1] and latest[0].name == request.name
        args, said, answered = request.call.args, self._message, False
        for turn in reversed(self._turns):
            asked |= turn.role == "customer" and bool(turn.text) and odds > 0.5 and not in_vain
            answered |= turn.act in ("yes", "no", "dropped")
            if turn.name != request.name or not shared_values_agree(turn.args, args, rule):
                continue
            if turn.role == "api" and args.keys() <= turn.args.keys():
                return not asked
            if turn.act == "confirm" and turn.args and self._turns[-1].act != "yes":
                return answered and not (cues.insists(said) or request.name in self._evidence.named)
        return False


def _suits(known: ArgumentValue, schema: ArgumentSchema | None) -> bool:
    """A backend may take more than a closed set shows, but only a value that was plainly given is tried."""
    if schema and schema.values and known.certainty < BEYOND_SET:
        return key_of(as_text(known.value)) in map(key_of, schema.values)
    return not schema or schema.type not in _CHECKED or parse(known.value, schema.type) is not None
