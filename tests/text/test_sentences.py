import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.text.sentences import sentence_spans, split_sentences

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)

WHOLE = [
    "Dr. Lee is in at 9 a.m. on Monday.",
    "Is order no. 12 yours, Mrs. Ito?",
    "It is $4.95, e.g. at shop.example/hats!",
    "I said no.",
    "Write to o'neil@x.com.",
    "已发货，请查收。",
    "真的吗？！",
]


@seeded
@given(st.lists(st.sampled_from(WHOLE), max_size=5), st.sampled_from([" ", "  ", "\n", " \n\n "]))
def test_sentences_put_together_come_apart_again(sentences, gap):
    assert split_sentences(gap.join(sentences)) == sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Thanks.Anything else?", ["Thanks.", "Anything else?"]),
        ("好的。还有吗", ["好的。", "还有吗"]),
        ("at 5 p.m.\nBye", ["at 5 p.m.", "Bye"]),
        ("Check your items. Ask Dr.Lee", ["Check your items.", "Ask Dr.Lee"]),
    ],
)
def test_a_sentence_may_end_without_a_space_or_a_stop(text, sentences):
    assert split_sentences(text) == sentences


@seeded
@given(st.text() | st.text("Dra.m!?。 \n"))
def test_nothing_is_lost_but_space(text):
    parts = [text[start:end] for start, end in sentence_spans(text)]
    assert all(part and part == part.strip() for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())
