import unicodedata
from datetime import date, time
from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.text.values import KINDS, canonical, find_values, parse, readings, same

FRIDAY = date(2019, 3, 1)
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def best(text):
    return [(value.kind, text[value.start : value.end], str(value.value)) for value in find_values(text, FRIDAY)]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        *(
            ("number", text, value)
            for text, value in {
                "nine hundred and fifty": "950",
                "Twenty-one": "21",
                "fifteen hundred": "1500",
                "a thousand and five": "1005",
                "two million three hundred thousand": "2300000",
                "1,710": "1710",
                "1,00,000": "100000",
                "1.200,50": "1200.50",
                "4.6": "4.6",
                "four point six": "4.6",
                "a couple": "2",
                "2 thousand": "2000",
                "三百五": "350",
                "三百零五": "305",
                "十二": "12",
                "两万三千": "23000",
                "１２": "12",
            }.items()
        ),
        *(
            ("money", text, value)
            for text, value in {
                "₹500": "500",
                "twenty dollars": "20",
                "one thousand six hundred and ten bucks": "1610",
                "$1,200.50": "1200.50",
                "59,90 €": "59.90",
                "USD 20": "20",
                "$2k": "2000",
                "$.99": "0.99",
                "50 cents": "0.5",
                "five dollars and ten cents": "5.1",
                "59元": "59",
                "三块五": "3.5",
            }.items()
        ),
        *(
            ("date", text, value)
            for text, value in {
                "later today": "2019-03-01",
                "tonight": "2019-03-01",
                "day after tomorrow": "2019-03-03",
                "yesterday": "2019-02-28",
                "Monday": "2019-03-04",
                "this Sunday": "2019-03-03",
                "last Friday": "2019-02-22",
                "Friday next week": "2019-03-08",
                "Saturday this week": "2019-03-02",
                "3rd of this month": "2019-03-03",
                "third of next month": "2019-04-03",
                "March 3rd": "2019-03-03",
                "twenty first of March": "2019-03-21",
                "Feb 29": "2020-02-29",
                "3 March 2020": "2020-03-03",
                "March 3, 2020": "2020-03-03",
                "2019-03-02": "2019-03-02",
                "15/09/40": "1940-09-15",
                "in three days": "2019-03-04",
                "a week ago": "2019-02-22",
                "后天": "2019-03-03",
                "下周三": "2019-03-06",
                "下个月三号": "2019-04-03",
                "2020年3月3日": "2020-03-03",
                "三天后": "2019-03-04",
            }.items()
        ),
        *(
            ("time", text, f"{value}:00")
            for text, value in {
                "7pm": "19:00",
                "7:30 p.m.": "19:30",
                "7.30pm": "19:30",
                "12 am": "00:00",
                "19:30": "19:30",
                "0:15": "00:15",
                "half past 7": "07:30",
                "quarter to 6 in the evening": "17:45",
                "quarter to 1 in the afternoon": "12:45",
                "quarter to 12 in the morning": "11:45",
                "seven thirty five pm": "19:35",
                "evening 7": "19:00",
                "morning 11:30": "11:30",
                "afternoon 12": "12:00",
                '5 o"clock in the evening': "17:00",
                "2 at night": "02:00",
                "noon": "12:00",
                "midnight": "00:00",
                "晚上七点半": "19:30",
                "下午3点一刻": "15:15",
                "上午十点二十分": "10:20",
                "三点零五分": "03:05",
            }.items()
        ),
        ("email", "O’Neil@x.com", "o'neil@x.com"),
        ("link", "shop.example/returns?id=7", "shop.example/returns?id=7"),
        ("phone", "+1 (415) 555-0134", "+14155550134"),
        ("id", "00123", "00123"),
        ("id", "AB-1234x", "AB-1234x"),
    ],
)
def test_a_value_is_read_whole(kind, text, value):
    assert best(f"So: {text}, then") == [(kind, text, value)]


def meanings(text, kind):
    return {value.how: str(value.value) for value in readings(text, FRIDAY) if value.kind == kind}


def test_every_plausible_reading_is_given_with_its_rule():
    assert meanings("at seven", "time") == {"bare_hour_am": "07:00:00", "bare_hour_pm": "19:00:00"}
    assert meanings("12:30", "time") == {"hour_minute_pm": "12:30:00", "hour_minute_am": "00:30:00"}
    assert meanings("the 31st", "date") == {"day_of_month": "2019-03-31", "day_of_month_past": "2019-01-31"}
    assert set(meanings("3/4/2020", "date").values()) == {"2020-03-04", "2020-04-03"}
    saturday = meanings("next Saturday", "date")
    assert (saturday["next_weekday_coming"], saturday["next_weekday_following_week"]) == ("2019-03-02", "2019-03-09")
    assert meanings("the 3rd, for $20", "number") == {"ordinal": "3", "digits": "20"}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("between five hundred and six hundred", ["five hundred", "six hundred"]),
        ("I sat for 5 to 7 days", ["5", "7"]),
        ("$5 $6 or 7$", ["$5", "$6", "7$"]),
        ("邮箱是'a1@x.cn'，等一下，订单12345", ["a1@x.cn", "12345"]),
        ("2019-03-02T10:00:00, time:7pm", ["2019-03-02", "10:00:00", "7pm"]),
        ("9am-5pm, 三千四千", ["9am", "5pm", "三千", "四千"]),
        ("ok k, someone said", []),
    ],
)
def test_neighbours_stay_apart(text, found):
    assert [written for _, written, _ in best(text)] == found


@pytest.mark.parametrize(
    ("value", "kind", "parsed"),
    [
        ("2019-03-02", "date", date(2019, 3, 2)),
        ("2019-02-30", "date", None),
        ("19:00", "time", time(19)),
        (time(19), "time", time(19)),
        ("7 pm", "time", time(19)),
        ("$1,200.50", "money", Decimal("1200.5")),
        (59, "money", 59),
        (-4.5, "number", Decimal("-4.5")),
        ("A17", "number", None),
        (True, "number", None),
        ("#007", "id", "007"),
        (None, "id", None),
        ("write to a@x.com", "email", None),
    ],
)
def test_an_argument_is_parsed_whole(value, kind, parsed):
    assert parse(value, kind) == parsed


def test_the_one_equality():
    assert len({canonical(value) for value in (59, 59.0, "59.00", "$59", "59 dollars", "５９元")}) == 1
    assert same("7 pm", "19:00", "time")
    assert same("+1 415 555 0134", "(415) 555-0134", "phone")
    assert same("twenty dollars", 20, "money")
    for one, other in [("007", 7), (-5, 5), ("A17", "B17"), ("RS59", 59), (100, 1), ("1" * 35, "1" * 34 + "2")]:
        assert not same(one, other)
    assert not same("1.10", "1.1", "id")


@seeded
@given(st.from_regex(r"#?[A-Za-z0-9][A-Za-z0-9_-]{0,20}", fullmatch=True) | st.emails() | st.integers(0))
def test_ids_and_addresses_keep_the_form_that_ledgers_have_hashed(value):
    hashed = "".join(unicodedata.normalize("NFKC", str(value)).casefold().split()).lstrip("#")
    assert canonical(value) == canonical(value, "id") == hashed


WORDS = """
    0 7 12 31 2020 one twenty hundred k first may next friday in days months ago pm to quarter $ : . , / - @
    三 十 万 零 点 月 号 块 周 İ ² ٣ \ufdd0 \0
"""
PIECES = st.sampled_from([*WORDS.split(), " ", " ", " ", "9" * 39])


@settings(seeded, max_examples=600)
@given(st.lists(PIECES, max_size=12).map("".join) | st.lists(PIECES, max_size=8).map(" ".join) | st.text(), st.dates())
def test_odd_text_raises_nothing_and_the_best_readings_do_not_overlap(text, today):
    every, found = readings(text, today), find_values(text, today)
    assert all(0 <= value.start < value.end <= len(text) for value in every)
    assert set(found) <= set(every)
    assert all(left.end <= right.start for left, right in pairwise(found))
    assert all(same(text, text, kind) for kind in (None, *KINDS))


@seeded
@given(st.decimals(0, 10**9, places=2), st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.times())
def test_values_survive_being_written(amount, day, moment):
    assert parse(f"${amount:,}", "money") == amount
    assert parse(f"{day.day} {day:%B %Y}", "date") == parse(day, "date") == day
    assert parse(f"{moment:%I:%M %p}", "time") == parse(f"{moment:%H:%M}", "time") == time(moment.hour, moment.minute)
