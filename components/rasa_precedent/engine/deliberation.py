"""One step: listen, call or reply, and whether to hand over instead."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property
from heapq import nlargest
from itertools import takewhile

from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.precedent import Neighbour
from rasa_precedent.core.prompt import Draft, Prompt
from rasa_precedent.engine import relevance
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.reply_choice import ReplyChoice
from rasa_precedent.engine.small_sellers import Match
from rasa_precedent.engine.tracking import Track
from rasa_precedent.models.selector.queries import Query
from rasa_precedent.text.tokens import words

SURE_OF_CALL = 0.95
SHORT_ANSWER = 5


class Deliberation:
    """Works out each part of a step when it is first needed, and once."""

    def __init__(self, model: Parts, dialogue: Dialogue, track: Track, leave_out: str | None) -> None:
        self._model, self._dialogue, self._track = model, dialogue, track
        self._seller = dialogue.seller or ""
        self._query = Query(self._seller, track.belief.vector, track.question, dialogue.product, leave_out)
        self._established = model.selector.dialogues(self._seller) >= model.selector.settings.borrow_below

    def decide(self, *, suggest: bool, must_act: bool, without: Collection[str]) -> Decision:
        listen, odds = self.odds(must_act, without)
        if self._match and self._match.known and not self._model.seller_calls.get(self._seller):
            # The seller's own chat on the matter shows what to do better than a network that never saw it.
            listen, odds = float(not (self._match.neighbours or must_act)), {}
        decision = self.call(odds) or (Decision("listen", listen) if listen > 0.5 else self._reply())
        suggestions = self.replies.suggestions(self._best) if suggest else ()
        return replace(decision, suggestions=suggestions, handoff=self._handoff(decision), call_odds=odds)

    def odds(self, must_act: bool = False, without: Collection[str] = ()) -> tuple[float, dict[str, float]]:
        """The chance of listening and of each call. A seller with a history makes only the calls that it shows."""
        belief = self._track.belief
        names = self._model.seller_calls.get(self._seller, ()) if self._established else belief.calls
        calls = {name: belief.calls[name] for name in names if name in belief.calls and name not in without}
        listen = 0.0 if must_act else belief.listen
        total = max(listen + belief.reply + sum(calls.values()), 1e-12)
        return listen / total, {name: chance / total for name, chance in calls.items()}

    def arguments(self, name: str) -> tuple[Call, float]:
        r = self._model.featurizer.request(self._track.belief, name)
        return r.call, r.certainty

    def call(self, odds: dict[str, float]) -> Decision | None:
        """The likeliest call, where a call is the next step."""
        if sum(odds.values()) <= self._model.settings.call_threshold:
            return None
        name = max(odds, key=odds.__getitem__)
        call, certainty = self.arguments(name)
        if call.missing and odds[name] < SURE_OF_CALL:
            # An agent would ask for what is missing, and the selector knows how this seller's agents ask.
            return None
        return Decision("call", self._model.calibration.call(odds[name] * certainty), call=call)

    @cached_property
    def replies(self) -> ReplyChoice:
        if self._match:
            return self._screened(self._match.neighbours or self._nearest)
        model, neighbours = self._model, self._nearest
        if (added := model.guards.latest_added(self._seller)) and (index := model.selector.indexes.get(self._seller)):
            neighbours = model.small_sellers.with_added(self._query, index, added, neighbours)
        return self._screened(neighbours)

    def replies_among(self, keep: Callable[[str], bool]) -> ReplyChoice:
        """From all the seller's templates that `keep` accepts."""
        return self._screened(self._model.selector.search(self._query, keep))

    @property
    def prompt(self) -> Prompt:
        dialogue, history = self._dialogue, self._model.selector.precedents(self._seller)
        neighbours = self.replies.neighbours
        return Prompt(
            self._seller, self._track.recent, neighbours, dialogue.product, dialogue.topic, precedents=history
        )

    def draft(self) -> tuple[Draft, Reply] | None:
        """The generator's best reply that passes the guards."""
        generator = self._model.generator
        for draft in generator.write(self.prompt) if generator else ():
            if reply := self.replies.drafted(draft):
                return draft, reply
        return None

    @cached_property
    def _nearest(self) -> Sequence[Neighbour]:
        return self._model.selector.search(self._query)

    @cached_property
    def _match(self) -> Match | None:
        """For a seller with little history, its own answers to the open question."""
        if self._established or not (index := self._model.selector.indexes.get(self._seller)):
            return None
        return self._model.small_sellers.match(self._query, self._track.recent, index, self._nearest)

    def _screened(self, neighbours: Sequence[Neighbour]) -> ReplyChoice:
        model, turns = self._model, self._dialogue.turns
        screen = model.guards.screen(self._dialogue, self._track.memory, neighbours)
        said = [turn.text for turn in takewhile(lambda turn: turn.role == "agent", reversed(turns))]
        return ReplyChoice(model.selector, screen, self._seller, model.calibration.reply, said)

    @cached_property
    def _best(self) -> Reply | None:
        """The retrieved reply or the generated one."""
        retrieved = self.replies.best
        choice, always = self._model.calibration.choice, self._model.settings.always_generate
        if retrieved is None or not (always or choice.wants_draft(retrieved.confidence)):
            return retrieved
        draft, generated = self.draft() or (None, None)
        return generated if draft and (always or choice.prefers_draft(retrieved.confidence, draft)) else retrieved

    def _reply(self) -> Decision:
        if self._best is None:
            return Decision("reply", 0.0, handoff="no_reply" if self._established else "no_history")
        handoff = "needs_agent" if self.replies.needs_agent else None
        return Decision("reply", self._best.confidence, self._best, handoff=handoff)

    def _handoff(self, decision: Decision) -> str | None:
        if reason := self._model.guards.handoff(self._dialogue, decision.kind, decision.reply):
            return reason
        if decision.kind == "listen":
            return None
        unknown = not self._match.known if self._match and decision.kind == "reply" else self._off_topic()
        if unknown:
            return "off_topic" if self._established else "no_history"
        return decision.handoff or ("unsure" if decision.confidence < self._model.settings.min_confidence else None)

    def _off_topic(self) -> bool:
        """Whether the message just received is unlike all that this seller was ever asked."""
        model, turns, memory = self._model, self._dialogue.turns, self._track.memory
        if not turns or turns[-1].role != "customer" or any(span.kind != "name" for span in memory.spans):
            return False
        message, vector = memory.masked, self._track.question.vector
        familiarity = model.selector.familiarity(self._seller, vector) - model.sentences.bias(message)
        margin = familiarity - model.settings.min_familiarity
        if abs(margin) < relevance.MOST:
            margin += relevance.relevance(message, vector, self._nearest, model.sentences)
        return margin < 0 and not self._gives_argument()

    def _gives_argument(self) -> bool:
        """Whether the message is a short answer with a value for a likely call, which no transcript need have held."""
        turns = self._dialogue.turns
        if len(turns) < 2 or turns[-2].role != "agent" or len(words(turns[-1].text)) > SHORT_ANSWER:
            return False
        odds = self.odds()[1]
        calls = (self.arguments(name)[0] for name in nlargest(2, odds, key=odds.__getitem__))
        return any(str(value) in turns[-1].text for call in calls for value in call.args.values())
