"""What the generator is shown of a live conversation, and which of its drafts are used. The drafts are scripted."""

from copy import copy
from dataclasses import replace

import pytest

from rasa_precedent import Turn
from rasa_precedent.core.prompt import Draft, Prompt
from rasa_precedent.core.request import ArgumentValue, Request
from rasa_precedent.engine.live_values import restated, with_conversation
from rasa_precedent.engine.reply_choice import ReplyChoice
from rasa_precedent.engine.training.examples import TrainingExamples
from rasa_precedent.models.chg.choice import Choice
from rasa_precedent.privacy import Privacy
from tests.support import salon, tiny
from tests.support.tiny import agent, customer

FOUND = ("find a salon in Leeds", Turn("api", name="search", args={"town": "Leeds"}, result=salon.rows("Leeds")))
DUE = (*FOUND, agent("There is Cut Above."), "book it on Tuesday at 3 pm")
NEXT = "⟦result:search.salon@next⟧"


class Scripted:
    def __init__(self, *templates):
        self.templates, self.prompts = templates, []

    def write(self, prompt):
        self.prompts.append(prompt)
        return [Draft(template, 0.5) for template in self.templates]


def writing(*templates, choice=None, model=salon.assistant, **settings):
    assistant = copy(model())
    assistant.generator, assistant.settings = Scripted(*templates), assistant.settings.copy(update=settings)
    assistant.calibration = replace(assistant.calibration, choice=choice or Choice(1.1, 0.0))
    return assistant


def shown(request, *turns):
    dialogue = salon.live(*turns)
    memory = Privacy().memory(dialogue)
    for turn in dialogue.turns:
        memory = memory.read(turn)
    return with_conversation(Prompt("salon", [], []), dialogue, memory, request), dialogue


BOOKING = Request(
    "book",
    {
        "day": ArgumentValue("2031-06-03", 1.0, 0),
        "time": ArgumentValue("15:00", 1.0, 0),
        "people": ArgumentValue(2, 1.0),
        "price": ArgumentValue("1200", 1.0),
        "indoors": ArgumentValue("True", 1.0),
    },
    missing=("branch",),
)


def test_the_request_is_read_as_slots_that_have_the_customers_own_words():
    prompt, _ = shown(BOOKING, "Tuesday at 3 in the afternoon")
    assert prompt.request.split()[:4] == ["⟦call:book⟧", "⟦missing:branch⟧", "⟦new⟧", "⟦request:day⟧"]
    assert prompt.request.endswith("⟦true:indoors⟧")
    assert prompt.values["⟦request:day|said⟧"] == "Tuesday"
    assert prompt.values["⟦request:day|month-nth⟧"] == "June 3rd"
    assert prompt.values["⟦request:time|12h⟧"] == "3 pm"
    assert "⟦request:day⟧" not in prompt.values


def test_the_fields_of_the_latest_result_can_be_copied():
    prompt, _ = shown(None, *FOUND)
    assert {prompt.values[slot] for slot in prompt.fields.split()} == {"3", "Cut Above", "Leeds", "B100"}


def test_a_card_in_the_request_cannot_be_said_back():
    card = "4111 1111 1111 1111"
    prompt, _ = shown(Request("pay", {"card": ArgumentValue(card, 1.0, 0)}), f"my card is {card}")
    assert card not in prompt.values.values()


def test_an_agents_confirmation_becomes_a_template_of_the_request():
    prompt, dialogue = shown(BOOKING, "Tuesday at 3 in the afternoon")
    assert restated("So two of you on June 3rd at 3 pm, for $1,200?", BOOKING, prompt.values, dialogue) == (
        "So ⟦request:people⟧ of you on ⟦request:day|month-nth⟧ at ⟦request:time|12h⟧, for $⟦request:price⟧?"
    )


def test_confirmations_are_learned_with_slots():
    args = {"branch": "B100", "day": "2031-06-03", "time": "15:00", "people": 2}
    booked = agent("So that is Tuesday at 3 pm, right?"), customer("yes"), Turn("api", name="book", args=args)
    examples = TrainingExamples.of(salon.assistant(), [salon.live(*DUE, *booked)])
    assert examples[-1].template == "So that is ⟦request:day|said⟧ at ⟦request:time|said⟧, right?"


def test_the_fitted_rule_decides_whether_a_draft_is_written_and_whether_it_is_sent():
    live, draft = salon.live(*FOUND), f"There is {NEXT}!"
    assert writing(draft).decide(live).reply.text == "There is Cut Above!"
    assert writing(draft, choice=Choice(1.1, 0.9)).decide(live).reply.text == "There is Cut Above."
    never = writing(draft, choice=Choice())
    assert not never.decide(live).reply.generated
    assert never.generator.prompts == []


@pytest.mark.parametrize(
    "draft",
    [
        f"There is {NEXT} for $5.",
        f"There is {NEXT} tomorrow.",
        "There is ⟦result:book.state⟧.",
        "There is ⟦request:town⟧.",
        "Any time. Goodbye!",
    ],
)
def test_a_draft_with_a_fact_of_its_own_or_another_purpose_is_passed_over(draft):
    assert writing(draft, f"There is {NEXT}!").decide(salon.live(*FOUND)).reply.text == "There is Cut Above!"


def test_a_draft_asks_for_the_argument_that_the_step_asks_for():
    live = salon.live(*FOUND, agent("There is Cut Above."), "book it")
    reply = writing("Which town are you in?", "Any time.", "Which day suits you?").decide(live).reply
    assert (reply.text, reply.generated) == ("Which day suits you?", True)
    assert "day" in reply.asks


def test_beside_a_deed_an_agent_is_offered_a_confirmation_with_this_customers_values(monkeypatch):
    monkeypatch.setattr("rasa_precedent.guards.grounding.ReplySources._vocabulary", frozenset({"so", "at"}))
    assistant = writing("So ⟦request:day|said⟧ at 4 pm?", "So ⟦request:day|said⟧ at ⟦request:time|12h⟧?")
    decision = assistant.decide(salon.live(*DUE))
    assert (decision.call.name, decision.reply) == ("book", None)
    assert (decision.suggestions[0].text, decision.suggestions[0].hold) == ("So Tuesday at 3 pm?", "claim")

    assistant.generator.prompts.clear()
    assistant.decide(salon.live(*DUE), suggest=False)
    assert assistant.generator.prompts == []


@pytest.mark.parametrize("always", [False, True])
def test_the_generator_writes_where_retrieval_has_nothing(monkeypatch, always):
    monkeypatch.setattr(ReplyChoice, "_choose", lambda self: None)
    live = tiny.chat("quote 2 boxes to Leeds please", Turn("api", name="quote", args={"town": "Leeds", "boxes": 2}))
    assert tiny.assistant().decide(live).reply is None
    draft = "The quote is in your basket!"
    decision = writing(draft, choice=Choice(), model=tiny.assistant, always_generate=always).decide(live)
    assert (decision.reply.text, decision.reply.generated) == (draft, True)
    assert decision.handoff == "unsure"


def test_the_hybrid_never_rewrites_a_general_answer():
    assistant = writing("Any time.", model=tiny.assistant)
    assert assistant.decide(tiny.chat("how much is postage")).reply.text == tiny.POSTAGE["alder"]
    assert assistant.generator.prompts == []


def test_the_hybrid_sends_no_question_that_is_spliced_from_two():
    reply = writing("Which day are you in?", "Which day suits you?").decide(salon.live(*DUE[:-1], "book it")).reply
    assert reply.text == "Which day suits you?"
