"""The generator's words for a step that has been decided."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.prompt import REQUEST_SLOT, Draft, Prompt
from rasa_precedent.engine import cues
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.reply_choice import ReplyChoice
from rasa_precedent.guards.grounding import literal_values
from rasa_precedent.guards.stalls import asks_for_details, repeats
from rasa_precedent.models.chg.copy_vocabulary import call_word
from rasa_precedent.privacy.quotes import occurrences
from rasa_precedent.text.clauses import read
from rasa_precedent.text.stated_values import names
from rasa_precedent.text.tokens import SLOT, folded

MOST_CHECKED = 6
"""How many drafts are put to the guards, which take longer over new sentences than the generator does."""


class Drafted(NamedTuple):
    reply: Reply
    score: float


class Drafting:
    """`fitted` gives a reply with the arguments that it asks for, or None where it does not suit the request."""

    def __init__(
        self,
        model: Parts,
        dialogue: Dialogue,
        replies: ReplyChoice,
        prompt: Callable[[], Prompt],
        fitted: Callable[[Reply], Reply | None],
    ) -> None:
        self._model, self._dialogue, self._replies = model, dialogue, replies
        self._get_prompt, self._fitted = prompt, fitted

    def any_reply(self) -> Reply | None:
        """For a step at which retrieval has nothing that may be shown."""
        return next((found.reply for found in self._passing(lambda template: REQUEST_SLOT not in template)), None)

    def retrieved(self, step: Decision) -> Reply | None:
        """The words that a draft would replace: the step's reply, or the first suggestion beside a call."""
        return step.reply or self._replies.best

    def chosen(self, step: Decision, *, is_answer: bool) -> Reply | None:
        """The draft to use in their place, under CHGPolicy or by the hybrid's fitted rule."""
        retrieved, choice = self.retrieved(step), self._model.calibration.choice
        confidence, always = retrieved.confidence if retrieved else 0.0, self._model.settings.always_generate
        found = self.best(step, is_answer=is_answer) if always or choice.wants_draft(confidence) else None
        return found.reply if found and (always or choice.prefers_draft(confidence, found.score)) else None

    def best(self, step: Decision, *, is_answer: bool = False) -> Drafted | None:
        """The best draft that passes the guards and does what the step does."""
        if step.call:
            return self._beside(step.call)
        old = step.reply
        if old is None or old.built_in or old.generated or (not self._always and self._is_general(old.template)):
            return None
        for reply, score in self._passing(lambda template: self._does_the_same(template, old, is_answer)):
            new = self._fitted(reply) if old.promise == reply.promise else None
            if new and set(old.asks[:1]) <= set(new.asks) and not repeats(self._dialogue.turns, new.text):
                return Drafted(replace(new, confidence=old.confidence), score)
        return None

    def _does_the_same(self, template: str, old: Reply, is_answer: bool) -> bool:
        """Which answer is right, and whether to ask or to close, are not for the generator to change."""
        new, was = read(template), read(old.template)
        if REQUEST_SLOT in template or not new.values <= was.values:
            return False
        if is_answer:
            return [clause.key for clause in new.statements] == [clause.key for clause in was.statements]
        if self._always:
            return True
        unsure = new.statements and not was.statements and old.confidence < self._model.settings.min_confidence
        stops = cues.closes(template) > cues.closes(old.template)
        return not (unsure or stops or self._is_general(template) or self._splices_question(template)) and (
            asks_for_details(template) >= asks_for_details(old.template)
        )

    def _splices_question(self, template: str) -> bool:
        """No guard reads a question for sense, and half of one joined to half of another seldom has any."""
        return any(
            any(clause.asks for clause in own.clauses) and not SLOT.search(own.text) and own.key not in self._past
            for own in read(template).sentences
        )

    @cached_property
    def _past(self) -> set[str]:
        templates = {near.precedent.template for near in self._prompt.neighbours}
        return {sentence.key for template in templates for sentence in read(template).sentences}

    def _beside(self, call: Call) -> Drafted | None:
        """What an agent would say where a deed is due: mostly, its details put to the customer."""
        rule = self._model.completed.rule(call.name)
        if not rule.deed or not self._prompt.request.startswith(call_word(call.name)):
            return None
        given = {folded(str(value)) for value in call.args.values()}
        others = {folded(str(value)) for own in rule.args.values() for value in own.values or ()} - given - {""}

        def is_true(template: str) -> bool:
            text = folded(SLOT.sub(" ", template))
            return not any(any(occurrences(value, text)) for value in others)

        return next(self._passing(is_true), None)

    def _passing(self, wanted: Callable[[str], bool]) -> Iterator[Drafted]:
        drafts = (own for own in self._drafts if wanted(own.template) and not self._is_anothers(own.template))
        for draft in islice(drafts, MOST_CHECKED):
            if reply := self._replies.drafted(draft, self._prompt.values or {}):
                yield Drafted(reply, draft.score)

    def _is_anothers(self, template: str) -> bool:
        """Whether, beside this conversation's values, it has a day or a name that was a past conversation's."""
        if not cues.quotes(template):
            return False
        named = [folded(name) for name in names(SLOT.sub("⟦⟧", template))]
        spoken = folded(" ".join(turn.key for turn in self._dialogue.turns)) if named else ""
        return "date" in literal_values(template) or any(name not in spoken for name in named)

    def _is_general(self, template: str) -> bool:
        return self._model.is_general(self._dialogue.seller or "", template)

    @property
    def _always(self) -> bool:
        return self._model.settings.always_generate

    @cached_property
    def _prompt(self) -> Prompt:
        return self._get_prompt()

    @cached_property
    def _drafts(self) -> list[Draft]:
        return self._model.generator.write(self._prompt) if self._model.generator else []
