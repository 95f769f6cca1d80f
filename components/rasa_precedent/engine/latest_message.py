"""What the customer's latest message is: a question of its own, a part of a request, or neither."""

from functools import cached_property

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine import cues
from rasa_precedent.engine.answering import WORTH_A_BUTTON, Answering
from rasa_precedent.engine.call_plan import RECENT, CallPlan
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.tracking import Track
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.text.clauses import read
from rasa_precedent.text.content_words import content_words

UNDER_WAY, PLAINLY = 0.3, 0.7
"""The chance of a coming call from which a request is being dealt with, and from which it was plainly asked for."""
KNOWN = 0.5


class LatestMessage:
    """Once the seller's side has taken a step on the message, it is none of these things."""

    def __init__(self, model: Parts, dialogue: Dialogue, track: Track, plan: CallPlan, answering: Answering) -> None:
        self._model, self._turns, self._track, self._plan = model, dialogue.turns, track, plan
        self._seller, self._answering = dialogue.seller or "", answering
        self._is_fresh = bool(self._turns) and self._turns[-1].role == "customer" and not self._turns[-1].act
        self.text = self._turns[-1].text if self._is_fresh else ""

    @cached_property
    def answer(self) -> Reply | None:
        """Its general answer, where the bot is sure of one."""
        return self._answering.answer if self.raises_matter and not cues.identifiers(self.text) else None

    @property
    def has_likely_answer(self) -> bool:
        best = self._answering.replies.best
        return bool(best and best.confidence >= WORTH_A_BUTTON)

    @cached_property
    def is_unknown(self) -> bool:
        """Whether it is a new matter with no sure answer, and no known request. The network takes anything for one."""
        if self.answer or not self.is_new_matter or self._plan.asked_for:
            return False
        if self._plan.best and not self._plan.best.request.missing and self._gives_argument:
            return False
        if self._answering.follows_up or (self.has_likely_answer and not self._model.calls_of(self._seller)):
            return True
        return self._answering.chance_of_request < self._model.calibration.least_request

    @property
    def wants_answer(self) -> bool:
        return self.is_new_matter or (self.raises_matter and not self.under_way)

    @cached_property
    def is_new_matter(self) -> bool:
        """Whether it raises a matter, with no sign of a request in the turns before it."""
        turns = self._turns[-RECENT:]
        if not self.raises_matter or any(cues.identifiers(turn.text) for turn in turns if turn.role == "customer"):
            return False
        return self._track.question.first or not any(
            turn.role == "api" or turn.act or (turn.role == "agent" and asks_for_details(turn.text)) for turn in turns
        )

    @cached_property
    def raises_matter(self) -> bool:
        """Whether it asks a question, or says something that is no part of a request."""
        question, before = self._track.question, self._before
        if not self._is_fresh or cues.asks(self.text):
            return self._is_fresh
        if not content_words(question.text, generic=True):
            return False
        stated = before.text if before and before.role == "agent" and not read(before.text).asks else ""
        may_be_new = self._answering.is_general(stated) or not self.under_way
        return question.first or (may_be_new and not self._answers_us)

    @cached_property
    def under_way(self) -> bool:
        """Whether a request is being dealt with, so that there is more to do than to answer."""
        return sum(option.evidence.next for option in self._plan.options) >= UNDER_WAY

    @property
    def is_request(self) -> bool:
        """Whether it plainly asks for a call."""
        return bool(self._plan.best and self._plan.best.evidence.next >= PLAINLY and not self.is_off_topic)

    @property
    def is_off_topic(self) -> bool:
        """Whether it is unlike all that this seller was ever asked."""
        model, memory = self._model, self._track.memory
        is_known = self._answers_us or self._plan.asked_for or any(span.kind != "name" for span in memory.spans)
        if not self._is_fresh or is_known:
            return False
        familiarity = model.selector.familiarity(self._seller, self._track.question.vector)
        return familiarity - model.sentences.bias(memory.masked) < model.settings.min_familiarity

    @cached_property
    def _before(self) -> Turn | None:
        return next((turn for turn in reversed(self._turns) if turn.role != "customer"), None)

    @property
    def _gives_argument(self) -> bool:
        arguments = self._plan.best.request.arguments.values() if self._plan.best else ()
        return any(known.source == len(self._turns) - 1 and known.certainty >= KNOWN for known in arguments)

    @cached_property
    def _answers_us(self) -> bool:
        """Whether it goes on with a request. An answer need not be like any past question."""
        before, option, asks = self._before, self._plan.best, cues.is_question(self.text)
        if before and not asks and (before.act == "ask" or asks_for_details(before.text)):
            return True
        if not (option and before):
            return False
        return option.corrected or (self.under_way and (self._gives_argument or not (before.act or asks)))
