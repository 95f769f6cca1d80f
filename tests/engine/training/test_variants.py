from rasa_precedent import Dialogue, Turn
from rasa_precedent.engine.training.confirmations import with_confirmations
from rasa_precedent.engine.training.variants import with_variants
from rasa_precedent.privacy import Privacy
from tests.support import salon
from tests.support.tiny import agent, customer


def scrubbed(dialogues):
    return list(map(Privacy().scrub, dialogues))


def test_a_restatement_that_agents_always_make_is_their_confirmation():
    def dialogue(number, words):
        call = Turn("api", name="send", args={"to": "Leeds", "time": "15:00"})
        return Dialogue(f"d{number}", (customer("to Leeds at 3pm"), agent(words), customer("yes"), call))

    habit = [dialogue(number, "To Leeds at 3 pm, is that right?") for number in range(3)] + [dialogue(3, "Fine.")]
    assert [own.dialogue.turns[1].act for own in with_confirmations(scrubbed(habit))] == [*["confirm"] * 3, None]
    rare = [*habit[2:], dialogue(4, "Fine.")]
    assert not any(own.dialogue.turns[1].act for own in with_confirmations(scrubbed(rare)))


def test_a_confirmation_that_was_turned_down_is_known_by_how_it_begins():
    call = Turn("api", name="send", args={"to": "Leeds"})
    taken = (customer("to Leeds"), agent("Please confirm: to Leeds?"), customer("yes"), call)
    refused = (customer("to York"), agent("Please confirm: to York?"), customer("forget it"), agent("Goodbye."))
    dialogues = [Dialogue(f"d{number}", turns) for number, turns in enumerate([*[taken] * 10, refused])]
    assert [turn.act for turn in with_confirmations(scrubbed(dialogues))[-1].dialogue.turns[1::2]] == ["confirm", None]


def test_variants_open_with_the_customer_and_hold_the_bots_protocol():
    real = scrubbed(salon.dialogues(80))
    every = with_variants(real)
    variants = [own.dialogue for own in every[len(real) :]]
    assert every[: len(real)] == real and every == with_variants(real)
    assert all(variant.variant and variant.turns[0].role == "customer" for variant in variants)
    assert {turn.act for variant in variants for turn in variant.turns} >= {"ask", "confirm", "yes"}
    for variant in variants:
        for turn, following in zip(variant.turns, variant.turns[1:], strict=False):
            assert turn.act != "yes" or following.role == "api"


def test_a_bare_question_is_a_confirmation_unless_its_answer_gives_an_argument():
    call = Turn("api", name="cancel", args={"order_id": "48213"})
    bare = (customer("48213 stornieren"), agent("Soll ich?"), customer("Ja, bitte"), call)
    asking = (customer("stornieren"), agent("Welche?"), customer("48213"), call)
    dialogues = [Dialogue(f"d{number}", turns) for number, turns in enumerate([bare, bare, asking])]
    assert [own.dialogue.turns[1].act for own in with_confirmations(scrubbed(dialogues))] == [
        "confirm",
        "confirm",
        None,
    ]
