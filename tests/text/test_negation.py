from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.text.negation import is_negated

NEGATED = ["we are unable to", "it isn’t here", "I dont", "no returns", "non-refundable", "不能退", "别退了", "还没到"]
PLAIN = ["no problem", "not a problem", "don't worry", "a note on the knot", "I know", "不客气", "没问题", "特别好", ""]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(st.sampled_from(NEGATED + PLAIN), max_size=3), st.sampled_from([str, str.upper, str.title]))
def test_a_text_is_negated_where_any_part_is_in_any_case(parts, case):
    assert is_negated(case(", ".join(parts))) == any(part in NEGATED for part in parts)
