"""Following the model, step by step, until the turn is the customer's again."""

from rasa_precedent.conversation import consent as answers
from rasa_precedent.conversation import cues, details
from rasa_precedent.conversation.calling import give_up, missing, propose, remind
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.outcomes import tell_owed
from rasa_precedent.conversation.state import Wish
from rasa_precedent.conversation.step import MAX_MOVES, Step
from rasa_precedent.conversation.view import agent_view
from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.text.values import agree, canonical

_MAX_PROMPTS = 2
_DOUBTS = ("unsure", "no_reply", "off_topic", "repeating")
"""Reasons for a handoff that may come from a burst or a change of subject, rather than from the request."""


def advance(step: Step) -> Move:
    state = step.state
    if state.goal and not (state.finished or state.confirming or state.asking):
        return propose(step, state.goal)
    # Two moves are kept back, for an outcome and for an open question.
    if state.owed and (state.finished or state.moves >= MAX_MOVES - 2):
        return tell_owed(step, state.owed)
    if state.finished:
        return _close(step)
    if state.moves >= MAX_MOVES - 2:
        return _stuck(step, "repeating")
    decision = _decide(step)
    if state.owed:
        return _after_call(step, state.owed, decision)
    if decision.kind == "listen" and not decision.handoff:
        return _close(step)
    if state.left and not decision.call and not cues.is_question(step.message):
        return _close(step)
    if decision.call and state.spoke and step.turns[-1].role == "agent" and cues.asks(step.turns[-1].text):
        return _close(step)
    if state.aside is not None and not (state.spoke or state.tried) and _is_hollow(step, decision):
        if state.confirming or state.asking:
            return step.say("cannot_answer") if cues.is_question(step.message) else _close(step)
        state.declined, state.aside, state.dropped = state.dropped, None, None
        decision = _decide(step)
    if not (state.spoke or state.tried):
        if decision.handoff in _DOUBTS and decision.handoff != "repeating":
            decision = _second_look(step, decision)
        if _repeats_answer(step, decision):
            return hand_over(step, "repeating")
    if decision.handoff:
        return _stuck(step, decision.handoff)
    if decision.call:
        return _call(step, decision.call)
    if not decision.reply:
        return _stuck(step, "no_reply")
    if reason := _unsendable(step, decision.reply):
        return _stuck(step, reason)
    return _reply(step, decision.reply)


def _decide(step: Step) -> Decision:
    """The model's next step, where it must answer a message and may not go round in circles."""
    state = step.state
    silent = not state.spoke or bool(state.owed and step.changes_something(state.owed.name))
    decision = step.decide(must_act=silent)
    if (state.left or not (state.spoke or state.tried)) and _carry_details(step, decision):
        decision = step.decide(must_act=silent)
    without: tuple[str, ...] = ()
    while decision.call and _is_stale(step, decision.call) and decision.call.name not in without:
        without += (decision.call.name,)
        decision = step.decide(must_act=silent, without=without)
    return decision


def _is_stale(step: Step, call: Call) -> bool:
    """Whether the call has just been made or turned down, or would displace one that the customer still wants."""
    state, text = step.state, step.message
    if step.changes_something(call.name):
        if state.owed and step.changes_something(state.owed.name):
            return True
        # A side question that is mistaken for a request must not put another call behind the customer's next yes.
        if state.confirming and state.confirming.name != call.name and not _switches_to(step, call.name):
            return True
    over = [*state.tried]
    if not (step.names_call(call.name) or cues.insists(text)):
        over += filter(None, (state.done, state.declined))
        if step.changes_something(call.name):
            over += [Wish.of(Call(turn.name, turn.args)) for turn in step.turns if turn.role == "api" and turn.ok]
    return any(wish.name == call.name and agree(wish.args, call.args) for wish in over)


def _switches_to(step: Step, name: str) -> bool:
    text = step.message
    return cues.switches(text) or (step.names_call(name) and not cues.is_question(text))


def _carry_details(step: Step, decision: Decision) -> bool:
    """Adds what the customer gave before the view begins: who they are, and for "refund it instead" the order too."""
    state, text = step.state, step.message
    if not state.known or (not state.start and state.aside is None):
        return False
    if not (decision.call or (decision.reply and cues.asks_for_details(decision.reply.template))):
        return False
    said = " ".join(turn.text for turn in step.view().turns if turn.role == "customer")
    replaced = details.corrections(state.known, said)
    in_hand = state.confirming or state.asking or state.left
    same_order = (in_hand or cues.refers_back(text)) and not cues.means_another(text)
    carried = [
        str(value)
        for name, value in state.known.items()
        if name not in replaced and str(value) not in said and (same_order or details.wants_email(name))
    ]
    if carried:
        state.inserted.append((step.position + 1, Turn("customer", ", ".join(carried)).to_json()))
    return bool(carried)


def _second_look(step: Step, decision: Decision) -> Decision:
    """Tries the latest message by itself: a change of subject is rarer in transcripts than in life."""
    state = step.state
    if state.aside is not None or len(step.view().turns) < 2 or cues.is_fragment(step.message):
        return decision
    state.aside = step.position
    alone = _decide(step)
    if not alone.handoff and not _is_hollow(step, alone):
        return alone
    state.aside = None
    state.inserted = [(position, turn) for position, turn in state.inserted if position <= step.position]
    return decision


def _repeats_answer(step: Step, decision: Decision) -> bool:
    """Whether the customer would get an answer that has not helped them. The view may no longer show it."""
    state, reply = step.state, decision.reply
    if not reply or state.confirming or state.asking or cues.asks_for_details(reply.template):
        return False
    reason = decision.handoff
    if not reason and state.aside is not None:
        reason = step.assistant.guards.handoff(agent_view(step.dialogue, state), "reply", reply)
    return reason == "repeating" and cues.has_substance(reply.template)


def _is_hollow(step: Step, decision: Decision) -> bool:
    """Whether a message that was looked at by itself only got a greeting, which does not answer it."""
    reply = decision.reply
    return bool(reply and not decision.handoff and not cues.has_substance(reply.template)) and not (
        cues.is_pleasantry(step.message) or cues.stalls(step.message)
    )


def _after_call(step: Step, owed: Wish, decision: Decision) -> Move:
    """The step after a successful call. The customer hears its outcome, if need be in built-in words."""
    state = step.state
    changed = step.changes_something(owed.name)
    reply = decision.reply
    if decision.call and not decision.handoff and not changed:
        state.owed = None
        return _call(step, decision.call)
    if decision.kind == "listen" and not changed and not decision.handoff:
        state.owed = None
        return _close(step)
    # Doubt between several ways to word the same outcome is no reason to hand over.
    sendable = reply and decision.handoff in (None, "unsure") and not _unsendable(step, reply)
    if reply and sendable and (cues.reports(reply.template) or not (changed or decision.handoff)):
        state.owed = None
        return _reply(step, reply)
    return tell_owed(step, owed, last=bool(decision.handoff) or not (sendable or decision.call))


def _call(step: Step, call: Call) -> Move:
    state = step.state
    state.left = False
    call = _as_named(step, call)
    wish = Wish(name=call.name, args={name: value for name, value in call.args.items() if details.fits(name, value)})
    open_call = state.confirming or state.asking
    if state.aside is not None:
        if open_call and open_call.name == wish.name and not details.corrections(open_call.args, step.message):
            return _close(step)
        if not step.changes_something(wish.name) and not missing(step, wish) and open_call:
            return propose(step, wish)
        if state.confirming and cues.adds(step.message) and not cues.switches(step.message):
            state.queue.append(wish)
            return _close(step)
        step.drop_request()
        step.begin_at(state.aside)
    if step.changes_something(wish.name) and not state.queue:
        state.queue = _other_orders(step, wish)
    return propose(step, wish)


def _as_named(step: Step, call: Call) -> Call:
    """A customer who plainly writes "cancel" is not asked to confirm a refund, however alike the model finds them."""
    text, rule = step.message, step.settings.rule
    if not rule(call.name).moves_money or step.names_call(call.name) or cues.negates(text) or cues.is_question(text):
        return call
    named = [name for name in step.assistant.signatures if rule(name).moves_money and step.names_call(name)]
    if len(named) != 1 or step.state.declined or not step.changes_something(named[0]):
        return call
    return step.assistant.arguments(step.view(), named[0])


def _other_orders(step: Step, wish: Wish) -> list[Wish]:
    """The same call for the rest of a list of orders, each of which gets its own confirmation."""
    said = [turn.text for turn in step.turns[max(step.state.start, step.state.done_at) :] if turn.role == "customer"]
    return [
        wish.changed({name: other})
        for name in step.settings.rule(wish.name).subject or ()
        if name in wish.args
        for other in dict.fromkeys(other for text in said for other in details.listed_with(str(wish.args[name]), text))
    ]


def _reply(step: Step, reply: Reply) -> Move:
    state = step.state
    asks = cues.asks_for_details(reply.template)
    if asks and state.aside is not None:
        open_call = state.confirming or state.asking
        if open_call and (step.names_call(open_call.name) or cues.is_fragment(step.message)):
            return _close(step)
        step.drop_request()
        step.begin_at(state.aside)
    given = not state.spoke and cues.asks_for_email(reply.template) and details.answer("email", step.message)
    if asks and given and (move := _by_odds(step)):
        return move
    if asks and state.asked and step.just_asked and cues.asks_again(reply.template, state.asked):
        if details.values(step.message):
            if move := _by_odds(step):
                return move
        elif cues.is_fragment(step.message) and state.prompts < _MAX_PROMPTS:
            # More of a burst. The question stands, and was only just put.
            state.prompts += 1
            return _close(step)
    if asks:
        state.asked, state.asked_at = reply.template, step.end
    elif step.just_asked and (cues.is_question(step.message) or cues.stalls(step.message)):
        # The question stays open across one side question, which then leaves the view so as not to blur the request.
        if not details.values(step.message) and not state.tried:
            state.aside = step.position
    elif not state.spoke:
        state.asked = None
    state.prompts = 0
    return step.reply(reply)


def _unsendable(step: Step, reply: Reply) -> str | None:
    if step.mode == "approved" and not reply.approved:
        return "not_approved"
    if reply.hold:
        return "needs_agent"
    said = (turn.text for turn in step.turns[step.position + 1 :])
    return "repeating" if reply.text in said else None


def _stuck(step: Step, reason: str) -> Move:
    """Hands over, unless the message has been answered or more of it may be on its way."""
    state, text = step.state, step.message
    if reason == "promise":
        return hand_over(step, "broken_promise", "broken_promise")
    if reason == "person":
        return hand_over(step, reason)
    if state.spoke and (reason in _DOUBTS or state.tried):
        if step.assistant.guards.handoff(step.view(), "listen", None) == "promise":
            return hand_over(step, "broken_promise", "broken_promise")
        return _close(step)
    if state.confirming or state.asking:
        return _close(step) if cues.is_fragment(text) else step.say("cannot_answer")
    if reason in _DOUBTS and state.asked and (cues.withdraws(text) or answers.has_withdrawal(text)):
        return give_up(step, "dropped")
    if reason in _DOUBTS and details.values(text) and (move := _by_odds(step)):
        return move
    if reason in _DOUBTS and cues.is_fragment(text):
        if cues.is_pleasantry(text):
            step.skip(step.position)
            return _close(step) if step.just_asked else step.say("welcome")
        if state.prompts < _MAX_PROMPTS and (reason != "off_topic" or (cues.length(text) <= 2 and not state.prompts)):
            state.prompts += 1
            return _close(step) if step.just_asked or state.prompts > 1 else step.say("say_more")
    return hand_over(step, reason)


def _by_odds(step: Step) -> Move | None:
    """Details have been given, so a call is wanted: the likeliest one is asked about, run or put to the customer."""
    decision = step.decide(must_act=True)
    odds = decision.call_odds
    name = max(odds, key=odds.__getitem__, default=None)
    if not name or odds[name] < 0.5 * sum(odds.values()):
        return None
    call = step.assistant.arguments(step.view(), name)
    # A number is taken for an id only where one was asked for. An e-mail address can be nothing else.
    lacking = [
        argument for argument in missing(step, Wish.of(call)) if step.state.asked or details.wants_email(argument)
    ]
    answered = {argument: value for argument in lacking if (value := details.answer(argument, step.message))}
    call = Call(name, {**call.args, **answered})
    given = set(map(canonical, details.values(step.message))) & set(map(canonical, call.args.values()))
    return _call(step, call) if given and not _is_stale(step, call) else None


def _close(step: Step) -> Move:
    """Ends the turn: with the question that a side question interrupted, or with the next order of a list."""
    state = step.state
    if state.aside is not None:
        aside, state.aside = state.aside, None
        if state.confirming or state.asking or state.asked or not state.tried:
            step.skip(aside)
        else:
            step.begin_at(aside)
        if state.confirming or state.asking:
            return remind(step)
    waits = state.confirming or state.asking or state.asked or state.offer
    if state.queue and not waits and state.moves < MAX_MOVES - 1:
        state.finished = False
        return propose(step, state.queue.pop(0))
    return step.listen()
