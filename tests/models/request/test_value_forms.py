import random
from datetime import date, time, timedelta
from decimal import Decimal

import pytest

from rasa_precedent.models.request.value_forms import key_of, learn_forms, typed_key, written


@pytest.mark.parametrize(
    ("first", "second"), [("7PM", "19:00"), ("59.00", "59"), ("St. Ives", "st ives"), ("six", "6"), ("$1,200", "1200")]
)
def test_spellings_of_one_value_have_one_key(first, second):
    assert key_of(first) == key_of(second)


@pytest.mark.parametrize(("first", "second"), [("59.50", "5950"), ("007", "7"), ("7 am", "7 pm")])
def test_other_values_have_other_keys(first, second):
    assert key_of(first) != key_of(second)


@pytest.mark.parametrize(
    ("seen", "value", "text"),
    [
        (["2019-03-02"], date(2031, 6, 4), "2031-06-04"),
        (["25/12/2019", "02/03/2020"], date(2031, 6, 4), "04/06/2031"),
        (["12/25/2019", "02/03/2020"], date(2031, 6, 4), "06/04/2031"),
        (["09:30", "17:00"], time(7, 5), "07:05"),
        (["9 am", "5:30 pm"], time(19), "7 pm"),
        (["4.30", "3.00"], Decimal("4.6"), "4.60"),
        (["4.30", "3.00"], Decimal("4.625"), "4.625"),
        (["3", "12"], Decimal("1E+3"), "1000"),
    ],
)
def test_a_value_is_written_as_the_transcripts_write_theirs(seen, value, text):
    assert written(value, learn_forms(seen)) == text


@pytest.mark.parametrize("layout", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"])
def test_a_written_date_reads_back_as_itself(layout):
    draw = random.Random(layout)
    days = [date(2020, 1, 1) + timedelta(draw.randrange(4000)) for _ in range(60)]
    forms = learn_forms(day.strftime(layout) for day in days)
    assert [key_of(written(day, forms), forms[0]) for day in days] == list(map(typed_key, days))
