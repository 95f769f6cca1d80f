from dataclasses import replace
from xml.etree import ElementTree

import pytest

from rasa_precedent.models.chg.explanation import explain_generated, explain_retrieved
from rasa_precedent.models.chg.figure import Note, page, svg
from tests.support.history import prompt

ASKED = prompt("any discount?", ("is there a coupon?", "Try PLUM7 at checkout."), ("open?", "Until 5 o'clock."))


def test_copied_words_name_their_answer_and_generated_ones_do_not(generator):
    explanation = explain_generated(generator, ASKED, "Sorry PLUM7")
    assert explanation.runs == [(None, "Sorry"), ("S1", " PLUM7")]
    assert [word.copied for word in explanation.words] == pytest.approx([0, 1], abs=1e-3)
    assert sum(answer.weight for pair in explanation.pairs for answer in pair.answers) == pytest.approx(1)
    assert explanation.pairs[0].weight > explanation.pairs[1].weight


def test_a_retrieved_reply_is_found_however_few_votes_it_had():
    asked = prompt("hello", *((f"question {number}", f"Answer {number}.") for number in range(30)))
    explanation = explain_retrieved(asked, "Answer 29.")
    assert explanation.pairs[0].weight == pytest.approx(0.6)
    assert explanation.pairs[-1].dialogue == "d29"
    assert explanation.runs == [(explanation.pairs[-1].answers[0].label, "Answer 29.")]


def test_a_borrowed_reply_does_not_show_the_other_sellers_dialogue():
    explanation = explain_retrieved(replace(ASKED, seller="newcomer"), "Until 5 o'clock.")
    assert {(pair.dialogue, pair.text) for pair in explanation.pairs} == {
        ("borrowed", "(a question to another seller)")
    }


def test_the_figure_colours_a_copied_word_in_its_answer_and_in_the_reply(generator):
    figure = ElementTree.fromstring(svg(explain_generated(generator, ASKED, "Sorry PLUM7")))
    assert [span.text for span in figure.iter("{http://www.w3.org/2000/svg}tspan") if span.get("fill")] == [
        " PLUM7"
    ] * 2


def test_text_in_a_figure_stays_text():
    nasty = "</text><script>alert(1)</script> &\x1b"
    explanation = explain_retrieved(prompt(nasty, (nasty, nasty), ("运费险" * 50, "x" * 500)), nasty)
    assert "<script>alert(1)" in "".join(ElementTree.fromstring(svg(explanation)).itertext()).replace("\n", "")
    assert "<script" not in page([(nasty, explanation, [Note(nasty, nasty)])])
