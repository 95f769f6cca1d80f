from dataclasses import replace

import pytest

from rasa_precedent.privacy import Privacy
from tests.support.guarding import chat


@pytest.mark.parametrize(
    "answer",
    [
        "Ask for Ada in the workshop, or write to ada.hems@example.com.",
        "Your order number is in the receipt, and looks like TH-10023.",
        "Pay to IBAN GB82 WEST 1234 5698 7654 32, or ring 07700 900123.",
    ],
)
def test_a_written_answer_is_kept_word_for_word(answer):
    written, privacy = chat("How does it work?", answer, written=True), Privacy()
    scrubbed = privacy.scrub(written)
    assert (scrubbed.texts[1], scrubbed.usable[1]) == (answer, True)
    assert privacy.pseudonymise(written) == written


@pytest.mark.parametrize(
    "pair",
    [("Where is my parcel?", "Hi Ada, order 48213 has shipped."), ("Where is order 48213?", "48213 has shipped.")],
)
def test_a_row_that_was_copied_from_a_chat_is_treated_as_one(pair):
    copied = chat(*pair)
    assert Privacy().scrub(replace(copied, written=True)).texts == Privacy().scrub(copied).texts
    assert "48213" not in Privacy().scrub(copied).texts[1]
