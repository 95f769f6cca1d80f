"""The shop's general answers to a customer's message: each question in it is searched for alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import dropwhile, islice, takewhile

from rasa_precedent.core.decision import Offer, Reply
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.precedent import WITHHELD, Neighbour
from rasa_precedent.core.vectors import unit
from rasa_precedent.engine import cues
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.reply_choice import ReplyChoice
from rasa_precedent.engine.tracking import Track
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.models.selector.agreement import Candidate, word_string
from rasa_precedent.models.selector.queries import CustomerQuestion, Query
from rasa_precedent.text.content_words import content_words

MOST_QUESTIONS, MOST_OFFERS = 3, 3
WORTH_A_BUTTON, WORTH_ASKING = 0.08, 0.15
"""The chance of being right that an answer needs to be offered, and that the likeliest needs."""
LONGEST_LABEL, LABELS_TRIED = 90, 6


class Answering:
    """`query` is the step's own. Nothing here depends on the belief state."""

    def __init__(self, model: Parts, dialogue: Dialogue, track: Track, query: Query) -> None:
        self._model, self._dialogue, self._memory = model, dialogue, track.memory
        self._question = replace(query.question, parts=(query.question.vector,), answered=0, first=True)
        self._query = replace(query, question=self._question, topics={}, borrowing=False, for_answer=True)

    @cached_property
    def alone(self) -> ReplyChoice:
        """For the message as if it opened the dialogue."""
        return ReplyChoice(self._model, self._dialogue, self._memory, self._query)

    @cached_property
    def chance_of_request(self) -> float:
        """That the message, read alone, is one that agents go on from without a general answer."""
        return self._model.selector.chance_of(
            replace(self._query, for_answer=False),
            lambda template: template != WITHHELD and not self.is_answer(template),
        )

    @cached_property
    def replies(self) -> ReplyChoice:
        """For the message, with the question before it where it is a follow-up."""
        if not self._earlier:
            return self.alone
        return self._asked(f"{self._earlier[0]} {self._question.text}")

    @cached_property
    def answer(self) -> Reply | None:
        """The general answer that is sure enough to send."""
        reply = self._sure(self.replies)
        if not self._earlier or not reply or not self._was_given(reply):
            return reply
        # The earlier question draws its own answer again, which is right only if that covers the follow-up.
        asked = set(content_words(self._question.text))
        if 2 * len(asked & set(content_words(reply.template))) >= len(asked):
            return reply
        own = self._sure(self.alone)
        related = [other.text for _, other in islice(self.replies.answers(0), MOST_OFFERS)]
        return own if own and own.text in related else None

    @property
    def follows_up(self) -> bool:
        return self._earlier is not None

    def is_general(self, template: str) -> bool:
        return self._model.is_general(self._query.seller, template)

    def is_answer(self, template: str) -> bool:
        """Whether a reply is general, and is not something that agents say only after a call."""
        if not self.is_general(template):
            return False
        uses = self._model.guards.of(self._query.seller).terms.answers.get(template)
        return not (uses and uses.reports)

    def offers(self) -> tuple[Offer, ...]:
        """The likeliest answers, for the customer to choose among."""
        if self.replies.blocked or self.replies.needs_agent:
            return ()
        likely = [
            (candidate, reply)
            # What looks like a follow-up may be a question of its own.
            for choice in dict.fromkeys((self.replies, self.alone))
            for candidate, reply in islice(choice.answers(WORTH_A_BUTTON / 2), 2 * MOST_OFFERS)
            if reply.confidence >= WORTH_A_BUTTON and self.is_answer(reply.template) and not self._was_given(reply)
        ]
        chances = {Offer(label, reply): reply.confidence for one, reply in likely if (label := self._label(one))}
        if self.chance_of_request >= WORTH_A_BUTTON and (label := self._request_label()):
            chances[Offer(label, None)] = self.chance_of_request
        best = sorted(chances, key=chances.__getitem__, reverse=True)[:MOST_OFFERS]
        offers = tuple(one for at, one in enumerate(best) if one.question not in [own.question for own in best[:at]])
        return offers if max(chances.values(), default=0) >= WORTH_ASKING else ()

    def split(self, is_request: Callable[[str], bool]) -> tuple[tuple[Reply, ...], str] | None:
        """The answers to some questions of a message that asks for several things, and the rest of it."""
        parts = cues.parts(self._dialogue.turns[-1].text)
        asked = [part for part in parts if cues.asks(part) and content_words(part) and not cues.identifiers(part)]
        if len(parts) < 2 or not 0 < len(asked) <= MOST_QUESTIONS:
            return None
        choices = {part: self._asked(part) for part in asked}
        answered = {part: reply for part, choice in choices.items() if (reply := self._sure(choice))}
        texts = {reply.text for reply in answered.values()}
        open_ = [part for part, choice in choices.items() if not (choice.best and choice.best.text in texts)]
        open_ = [part for part in open_ if not cues.leans_back(part)]
        rest = [part for part in parts if part not in asked or part in open_]
        if answered and not open_ and not (rest and is_request(" ".join(rest))):
            rest = [last := list(answered)[-1]]
            answered = {part: reply for part, reply in answered.items() if reply.text != answered[last].text}
        replies = tuple({reply.text: reply for reply in answered.values()}.values())
        return (replies, " ".join(rest)) if replies else None

    def sequel(self, said: Sequence[str]) -> Reply | None:
        """What the agent went on to say in the chat that the answer just given came from. `said` is newest first."""
        precedent = self.replies.chosen.precedent if self.replies.chosen and self.answer else None
        if not precedent or not self.answer or self.answer.text != said[-1]:
            return None
        following = precedent.answers[precedent.answer + len(said) :][:1]
        if not following or not self.is_answer(following[0]):
            return None
        source = replace(precedent, answer=precedent.answer + len(said))
        screen = self._model.guards.screen(self._dialogue, self._memory, [Neighbour(source, 1.0, 1.0)])
        reply = screen.check(source.template, source)
        return replace(reply, confidence=self.answer.confidence) if reply and not reply.hold else None

    def _sure(self, choice: ReplyChoice) -> Reply | None:
        reply = choice.best
        if reply is None or reply.hold or choice.blocked or choice.needs_agent or not self.is_answer(reply.template):
            return None
        return reply if reply.confidence >= self._model.least_for_answers(self._query.seller) else None

    def _asked(self, text: str) -> ReplyChoice:
        query = replace(self._query, question=CustomerQuestion.alone(text, self._model.sentences.vector(text)))
        return ReplyChoice(self._model, self._dialogue, self._memory, query)

    @cached_property
    def _earlier(self) -> tuple[str, list[str]] | None:
        """The question that the message follows up, and the replies to it."""
        if not cues.leans_back(self._question.text):
            return None

        def by(role: str) -> Callable[[Turn], bool]:
            return lambda turn: turn.role == role and not turn.act

        before = list(dropwhile(by("customer"), dropwhile(by("agent"), reversed(self._dialogue.turns))))
        replies = [turn.text for turn in takewhile(by("agent"), before)]
        asked = [turn.text for turn in takewhile(by("customer"), before[len(replies) :])]
        return (" ".join(reversed(asked)), replies) if asked and any(map(self.is_general, replies)) else None

    def _was_given(self, reply: Reply) -> bool:
        given = self._earlier[1] if self._earlier else ()
        wordings = (reply.text, *self._model.selector.answers(self._query.seller).wordings(reply.template))
        return not set(map(word_string, wordings)).isdisjoint(map(word_string, given))

    def _label(self, candidate: Candidate) -> str | None:
        """Of the answer's past questions, a short one that is like the others, and like the answer."""
        template, vector = candidate.precedent.template, self._model.sentences.vector
        wordings = set(self._model.selector.answers(self._query.seller).wordings(template))
        found = (*self.replies.neighbours, *self.alone.neighbours)
        labels = list(self._labels(near for near in found if near.precedent.template in wordings))
        centre = unit(sum(map(vector, labels), vector(template)))
        return max(labels, key=lambda text: vector(text) @ centre - len(text) / LONGEST_LABEL / 2, default=None)

    def _request_label(self) -> str | None:
        """The nearest past message that began a request."""
        past = self.alone.neighbours[:LABELS_TRIED]
        own = (near for near in past if near.precedent.position < 4)
        return next(self._labels(near for near in own if asks_for_details(near.precedent.template)), None)

    def _labels(self, neighbours: Iterable[Neighbour]) -> Iterator[str]:
        """Some of their questions that fit on a button and hold nothing personal."""
        past = {near.precedent.question: near.precedent.written for near in neighbours}
        fitting = (
            text for text, written in past.items() if written or (len(text) <= LONGEST_LABEL and content_words(text))
        )
        # A written answer may have been given to a customer's own question, from the list of gaps.
        general = self._model.privacy.is_general_question
        return islice((text for text in fitting if general(text, written=past[text])), LABELS_TRIED)
