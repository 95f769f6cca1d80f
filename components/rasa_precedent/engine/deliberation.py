"""One step: listen, call or reply, and whether to hand over instead."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from rasa_precedent.core.belief import Belief
from rasa_precedent.core.call_rule import CUSTOMER, CUSTOMER_IF_SIGNED_IN
from rasa_precedent.core.decision import Decision, Reply
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.prompt import Prompt
from rasa_precedent.engine import cues
from rasa_precedent.engine.answering import Answering
from rasa_precedent.engine.call_plan import RECENT, CallOption, CallPlan
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.drafting import Drafting
from rasa_precedent.engine.latest_message import KNOWN, LatestMessage
from rasa_precedent.engine.live_values import with_conversation
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.reply_choice import ReplyChoice
from rasa_precedent.engine.tracking import Track
from rasa_precedent.engine.wording import Wording
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.lang import language_of
from rasa_precedent.models.selector.agreement import overlap
from rasa_precedent.models.selector.queries import Query, ReplyStage
from rasa_precedent.text.clauses import read
from rasa_precedent.text.content_words import content_words

LOOK_UP_SHARE = 1 / 3
"""A look-up is cheap to get wrong, so it is due from this share of `call_threshold`."""
STILL_AHEAD = {False: 0.2, True: 0.5}
"""The chance from which the bot does not stop short of a look-up, and of a deed."""
LATER = 0.7
"""What a look-up that comes later in the procedure counts for, against one that comes next."""
CHECKABLE = 0.55
"""The share of `min_deed_confidence` that a deed needs where the customer can tell whether it is what they meant."""
SURELY_LISTENING = 0.98
NEARLY_AS_GOOD = 0.3
SAME_QUESTION = 0.6
MOST_REPLIES = 3


@dataclass(frozen=True)
class Constraints:
    """What the live conversation rules out, and knows."""

    settings: ConversationSettings
    """Completed with the schema."""
    must_act: bool = False
    without: Collection[str] = ()
    signed_in: bool = False


class Deliberation:
    """Works out each part of a step when it is first needed, and once."""

    def __init__(
        self, model: Parts, dialogue: Dialogue, track: Track, constraints: Constraints, leave_out: str | None
    ) -> None:
        self._model, self._dialogue, self._track, self._constraints = model, dialogue, track, constraints
        self._seller = dialogue.seller or ""
        # A kind says what a request is about, and little about a question that no call follows.
        kinds = track.belief.outlook.kinds if any(turn.role == "api" for turn in dialogue.turns[-RECENT:]) else {}
        self._query = Query(self._seller, track.belief.vector, track.question, dialogue.product, leave_out, None, kinds)
        self._established = model.is_established(self._seller)
        self._since = list(takewhile(lambda turn: turn.role != "customer" or turn.act, reversed(dialogue.turns)))
        """What the seller's side has done since the customer's latest message, newest first."""
        self._said = [turn.text for turn in self._since if turn.role == "agent" and turn.text]

    def decide(self, *, suggest: bool) -> Decision:
        decision = self._guarded(self._step())
        first = decision.reply if decision.reply and not decision.reply.built_in else None
        if self._model.generator and (first or (suggest and decision.call)):
            first = self.drafting.chosen(decision, is_answer=bool(self.message.answer)) or first
            decision = replace(decision, reply=decision.reply and first)
        chance = 1 - sum(self._odds[1].values()) if decision.call else 1.0
        suggestions = self._ranked.suggestions(first or self._best, chance) if suggest else ()
        request = self.plan.best.request if self.plan.best else None
        is_answer = bool(
            self.message.answer or (first and self.message.wants_answer and self.answering.is_answer(first.template))
        )
        return replace(decision, suggestions=suggestions, call_odds=self._odds[1], request=request, is_answer=is_answer)

    @cached_property
    def plan(self) -> CallPlan:
        bindings = (CUSTOMER, CUSTOMER_IF_SIGNED_IN) if self._constraints.signed_in else (CUSTOMER,)
        parts = self._model.featurizer, self._constraints.settings, self._model.reader
        return CallPlan(
            *parts,
            self._dialogue.turns,
            self._track.belief,
            self._odds[1],
            bindings,
            self._model.calibration.by_procedure,
        )

    @property
    def belief(self) -> Belief:
        return self._track.belief

    def asks(self, template: str) -> list[str]:
        """The arguments of the request that a reply asks for."""
        return self.plan.asks(template, self.plan.best.request.name) if self.plan.best else []

    def _step(self) -> Decision:
        """What to do comes first, and the seller's words for it after."""
        option, listen = self.plan.best, self._odds[0]
        if self.message.answer and self._best:
            return Decision("reply", self._best.confidence, self._best)
        if self.message.is_unknown:
            blocked, reply = self.answering.replies.blocked, self._best
            reason = "blocked" if blocked else "unsure" if self._established else "no_history"
            return Decision("reply", reply.confidence if reply else 0.0, reply, handoff=reason)
        if sequel := self._sequel():
            return Decision("reply", sequel.confidence, sequel)
        waiting = any(turn.by == "bot" and asks_for_details(turn.text) for turn in self._since)
        if option and not waiting and (step := self._due(option)):
            return step
        done = waiting or listen > 0.5 or len(self._said) >= MOST_REPLIES
        step = Decision("listen", listen) if done and not self._constraints.must_act else self._reply()
        if self._is_afterthought(step):
            step = Decision("listen", 1 - step.confidence)
        if option and (due := self._instead_of_remark(option, step)):
            return due
        stops = step.kind == "listen" or step.handoff or (step.reply and cues.closes(step.reply.template))
        if option and stops and not waiting and listen < SURELY_LISTENING:
            return self._pressed_on(option, step) or step
        return step

    def _instead_of_remark(self, option: CallOption, step: Decision) -> Decision | None:
        """A plainly wanted deed that lacks nothing waits for a question, and not for a reply that would pass it by."""
        if option.request.name != self.plan.asked_for or option.request.missing or not self.message.text:
            return None
        if not step.reply or read(step.reply.template).asks or self._model.guards.reader.claims(step.reply.template):
            return None
        due = self.plan.as_due(option)
        return call if due.evidence.due > option.evidence.due and not (call := self._call(due)).handoff else None

    def _sequel(self) -> Reply | None:
        """The rest of an answer in several messages, from a chat that the network has not learned from."""
        if not self._said or len(self._said) != len(self._since) or not self.answering.is_general(self._said[-1]):
            return None
        added = self._model.guards.latest_added(self._seller)
        sequel = self.answering.sequel(self._said) if added or not self._established else None
        return sequel if sequel and (sequel.source in added or not self._established) else None

    def _is_afterthought(self, step: Decision) -> bool:
        """After the bot has answered: a doubtful statement, or a question for what the deed just made has had."""
        if self._constraints.must_act or not step.reply:
            return False
        rule = self._constraints.settings.rule
        done = [turn for turn in self._since if turn.role == "api" and turn.ok and rule(turn.name).deed]
        asked = (set(self.plan.asks(step.reply.template, own.name)) & own.args.keys() for own in done)
        if any(turn.by == "bot" for turn in self._since) and any(asked):
            return True
        if step.confidence >= 0.5 and self._knows_context:
            return False
        last = self._since[0] if self._since else None
        return bool(last and last.by == "bot" and read(last.text).statements and read(step.reply.template).statements)

    def _due(self, option: CallOption) -> Decision | None:
        evidence, threshold = option.evidence, self._model.settings.call_threshold
        if option.request.missing:
            # Short of that, the seller's next reply will do, and mostly is the question.
            return self._ask(option) if evidence.due * evidence.choice > 0.5 else None
        if evidence.due <= threshold * LOOK_UP_SHARE:
            return None
        # Agents often chat before a deed that is certain. A doubtful one waits, as more may be said.
        step = self._call(option)
        return step if evidence.due > threshold or not step.handoff else None

    def _pressed_on(self, option: CallOption, instead: Decision) -> Decision | None:
        """The procedure's next step, where the bot would otherwise stop short of it."""
        for own in [option, *(other for other in self.plan.options if other is not option)]:
            if max(own.evidence.next, 0 if own.deed else own.evidence.ahead * LATER) < STILL_AHEAD[own.deed]:
                continue
            # After an offer or an answer, the next word is the customer's.
            theirs = instead.kind == "listen" and any(map(cues.has_substance, self._said))
            if not own.request.missing and not (theirs and own.deed):
                return self._call(own)
            if own is option and own.request.missing and not theirs and own.evidence.next >= STILL_AHEAD[True]:
                return self._ask(own)
        return None

    def _call(self, option: CallOption) -> Decision:
        request = option.request
        confidence = 1.0 if option.corrected else self._model.calibration.calls(request.name, option.evidence)
        least = self._model.settings.min_deed_confidence
        unsure = option.deed and confidence < (least * CHECKABLE if self.plan.is_customers_own(request) else least)
        return Decision("call", confidence, call=request.call, handoff="unsure_deed" if unsure else None)

    def _ask(self, option: CallOption) -> Decision:
        """In the seller's words where it has some, but only once: the built-in ones say just what is wanted."""
        request = option.request
        missing, known = set(request.missing), self._known - set(request.missing)

        def wanted(template: str) -> bool:
            asked = set(self.asks(template))
            fits = request.missing[0] in asked and not asked & known
            fits = fits and not self.plan.is_for_another(template, request.name)
            return fits and not cues.quotes(template) and not self._model.guards.reader.claims(template)

        reply = None
        if not option.asked and not option.corrected:
            reply = self.replies.other(wanted) or self.replies_among(wanted).other(wanted)
        if reply:
            reply = replace(reply, asks=tuple(name for name in self.asks(reply.template) if name in missing))
        else:
            name = "ask_again" if self.plan.times_asked(request, built_in=True) else "ask"
            text = self._wording.sentence(name, argument=self._wording.label(request.missing[0]))
            reply = Reply(text, text, asks=request.missing[:1], built_in=name)
        handoff = "missing_argument" if option.given_up else None
        return Decision("reply", option.evidence.next, reply, handoff=handoff)

    @cached_property
    def _known(self) -> set[str]:
        arguments = self.plan.best.request.arguments if self.plan.best else {}
        return {name for name, known in arguments.items() if known.source is not None and known.certainty >= KNOWN}

    @cached_property
    def _odds(self) -> tuple[float, dict[str, float]]:
        """The chance of listening and of each call."""
        belief, limits = self._track.belief, self._constraints
        names = self._model.calls_of(self._seller)
        calls = {name: belief.calls[name] for name in names if name in belief.calls and name not in limits.without}
        listen = 0.0 if limits.must_act else belief.listen
        total = max(listen + belief.reply + sum(calls.values()), 1e-12)
        return listen / total, {name: chance / total for name, chance in calls.items()}

    @cached_property
    def _wording(self) -> Wording:
        settings = self._constraints.settings
        spoken = None
        for turn in self._dialogue.turns[-RECENT:]:
            spoken = language_of(turn.text, spoken) if turn.role == "customer" else spoken
        return Wording(settings, self._seller, settings.seller(self._seller).language or spoken or "en")

    @cached_property
    def replies(self) -> ReplyChoice:
        """By the whole dialogue."""
        alone = self._established and self._query.question.stage == ReplyStage.QUESTION
        return (
            self.answering.alone if alone and self._model.seller_calls.get(self._seller) else self.replies_among(None)
        )

    def replies_among(self, keep: Callable[[str], bool] | None) -> ReplyChoice:
        """From all the seller's templates that `keep` accepts."""
        said = [turn.text for turn in takewhile(lambda turn: turn.role == "agent", reversed(self._dialogue.turns))]
        return ReplyChoice(self._model, self._dialogue, self._track.memory, self._query, said, keep)

    @cached_property
    def answering(self) -> Answering:
        return Answering(self._model, self._dialogue, self._track, self._query)

    @cached_property
    def message(self) -> LatestMessage:
        return LatestMessage(self._model, self._dialogue, self._track, self.plan, self.answering)

    @property
    def prompt(self) -> Prompt:
        dialogue, history = self._dialogue, self._model.selector.precedents(self._seller)
        neighbours = self._ranked.neighbours
        past = Prompt(
            self._seller, self._track.recent, neighbours, dialogue.product, dialogue.topic, precedents=history
        )
        return with_conversation(past, dialogue, self._track.memory, self.plan.best.request if self.plan.best else None)

    @cached_property
    def drafting(self) -> Drafting:
        def fitted(reply: Reply) -> Reply | None:
            asks = tuple(self.asks(reply.template))
            suits = self._is_apt(reply.template) and self._known.isdisjoint(asks) and not self._brushes_off(reply)
            return replace(reply, asks=asks) if suits else None

        return Drafting(self._model, self._dialogue, self._ranked, lambda: self.prompt, fitted)

    @property
    def _ranked(self) -> ReplyChoice:
        """Where the best reply came from."""
        by_question = self.message.answer or (
            self.message.is_unknown and (self.message.has_likely_answer or not self._established)
        )
        return self.answering.replies if by_question else self.replies

    @property
    def _knows_context(self) -> bool:
        return self._established and self._model.selector.knows_context()

    @cached_property
    def _best(self) -> Reply | None:
        """The retrieved reply or, where there is none, a generated one."""
        return self.message.answer or self._ranked.best or self.drafting.any_reply()

    def _reply(self) -> Decision:
        """A question or a pleasantry is cheap to get wrong. A statement is sent only if it is likely to be right."""
        reply, least = self._best, self._model.settings.min_confidence
        if self.replies.blocked or (self.message.raises_matter and self.answering.replies.blocked):
            return Decision("reply", 0.0, reply, handoff="blocked")
        if reply is None:
            return Decision("reply", 0.0, handoff="no_reply" if self._established else "no_history")
        if not self._is_apt(reply.template):
            other, option = self.replies.other(self._is_apt, NEARLY_AS_GOOD), self.plan.best
            if option and (option.evidence.next >= STILL_AHEAD[True] or option.request.name == self.plan.asked_for):
                if option.request.missing and not other:
                    return self._ask(option)
                # Agents would ask for what the bot has already, so the call is due.
                due = self.plan.as_due(option)
                if not option.request.missing and self.asks(reply.template) and not self._call(due).handoff:
                    return self._call(due)
            reply = other or reply
        doubt = "needs_agent" if self.replies.needs_agent else None
        if read(reply.template).statements or (
            self.message.wants_answer and cues.asks(self.message.text) and not self.message.under_way
        ):
            doubt = doubt or ("unsure" if reply.confidence < least else None)
        # A written answer belongs to no conversation, so being next in one is no evidence for it.
        past = self.replies.chosen.precedent if self.replies.chosen and reply is self.replies.best else None
        if (self.message.wants_answer or (past and past.written)) and not self._is_sure_answer(reply):
            doubt = doubt or ("unsure" if self._established else "no_history")
        if doubt and self.message.under_way:
            safe = self.replies.other(lambda text: not read(text).statements and self._is_apt(text), NEARLY_AS_GOOD)
            reply, doubt = (safe, None) if safe else (reply, doubt)
        # To an encoder, "hello" is much like "thanks" and "bye".
        greets = len(self._dialogue.turns) == 1 and not (cues.is_pleasantry(self.message.text) or doubt)
        says = cues.has_substance(reply.template) or read(reply.template).asks
        if greets and not says and past and cues.is_pleasantry(past.question):
            doubt = "no_history"
        return Decision("reply", reply.confidence, replace(reply, asks=tuple(self.asks(reply.template))), handoff=doubt)

    def _is_sure_answer(self, reply: Reply) -> bool:
        """For a reply that the message alone did not call for. A borrowed one is never an answer."""
        if not reply.source and not reply.generated:
            return self.message.under_way if cues.has_substance(reply.template) else not cues.asks(self.message.text)
        if not self.answering.is_general(reply.template):
            return True
        by_context = self._query.question.stage == ReplyStage.QUESTION or self._knows_context
        return (
            by_context
            and reply.confidence >= self._model.least_for_answers(self._seller)
            and not cues.leans_back(self.message.text)
        )

    def _is_apt(self, template: str) -> bool:
        """False for a question whose answer the bot has, or has already failed to get."""
        if not self.plan.best or not asks_for_details(template):
            return True
        if asked := set(self.asks(template)):
            return not asked <= self._known
        earlier = (turn.text for turn in self._dialogue.turns[-RECENT:] if turn.by == "bot")
        return all(overlap(template, text) < SAME_QUESTION for text in earlier if asks_for_details(text))

    def _brushes_off(self, reply: Reply) -> bool:
        """Whether it takes the matter for finished once more, though the customer has just said something."""
        turns, text = self._dialogue.turns, self.message.text
        if not content_words(text) or cues.is_pleasantry(text) or len(turns) < 2 or turns[-2].by != "bot":
            return False
        return all(cues.closes(own) and not cues.has_substance(own) for own in (reply.template, turns[-2].text))

    def _guarded(self, step: Decision) -> Decision:
        """The step, or what takes its place, with the reason to hand over if there is one."""
        learned = step.reply if step.reply and not step.reply.built_in else None
        reason = self._model.guards.handoff(self._dialogue, step.kind, learned)
        if reason == "repeating" and self.message.answer and self.answering.follows_up:
            reason = None
        reason = reason or ("repeating" if learned and self._brushes_off(learned) else None)
        reason = reason or ("no_call" if self.plan.is_unserved and not self.message.answer else None)
        option = self.plan.best
        if reason in ("repeating", "promise") and option and (other := self._pressed_on(option, Decision("reply", 0))):
            return other
        if reason or step.kind == "listen":
            return replace(step, handoff=reason)
        polite = learned and learned.confidence >= KNOWN and not cues.has_substance(learned.template)
        if not (self.message.answer or (polite and cues.is_fragment(self.message.text))) and self.message.is_off_topic:
            step = replace(step, handoff="off_topic" if self._established else "no_history")
        if step.handoff in ("unsure", "off_topic", "no_history") and self.message.raises_matter:
            return replace(step, offers=self.answering.offers())
        return step
