"""What the forms of a date can mean. Each function gives its readings with their rules, the likeliest first."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from rasa_precedent.lang import languages_in
from rasa_precedent.text.typed_value import TypedValue

Fields = Mapping[str, Any]
Dates = Iterator[tuple[str, date]]

_NAMED_DAYS = {
    "day_before_yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "later_today": 0,
    "tonight": 0,
    "tomorrow": 1,
    "day_after_tomorrow": 2,
    "third_day": 3,
}
_SHIFTS = {"last": -1, "this": 0, "next": 1, "after_next": 2}
_NUMERIC = re.compile(
    r"(?=\d)(?<![a-z\d])(?<!\d[-/.])(?:(?P<iso>\d{4})([-/.])(\d\d?)\2(\d\d?)"
    r"|(?P<first>\d\d?)(?:([-/.])(?P<second>\d\d?)\6(?P<year>\d{4}|\d\d)|/(?P<short>\d\d?)))(?!\d|[-/.]\d)"
)
_YEARS_AHEAD = 10
"""A year of two digits is in the past if it would be further ahead than this."""


def _existing(days: Iterable[tuple[Any, Any, Any]]) -> Iterator[date]:
    for year, month, day in days:
        if year % 1 == month % 1 == day % 1 == 0:
            with suppress(ValueError, OverflowError):
                yield date(int(year), int(month), int(day))


def _in_month(today: date, months: int, day: Decimal | int) -> tuple[int, int, Decimal | int]:
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return year, month + 1, day


def _nearest(how: str, today: date, shifted: Callable[[int], tuple[Any, Any, Any]]) -> Dates:
    """The first such day from today on, and the last one before. Five steps reach any 31st, and a leap day."""
    if coming := next((day for day in _existing(map(shifted, range(5))) if day >= today), None):
        yield how, coming
    if past := next((day for day in _existing(map(shifted, range(0, -5, -1))) if day < today), None):
        yield f"{how}_past", past


def _coming(today: date, weekday: str) -> date:
    """One to seven days ahead."""
    return today + timedelta((int(weekday) - today.isoweekday() - 1) % 7 + 1)


def _in_week(today: date, weekday: str, weeks: int) -> date:
    return today + timedelta(int(weekday) - today.isoweekday() + 7 * weeks)


def _past(today: date, weekday: str) -> date:
    return _coming(today - timedelta(8), weekday)


def named_day(fields: Fields, today: date) -> Dates:
    yield fields["named_day"], today + timedelta(_NAMED_DAYS[fields["named_day"]])


def weekday(fields: Fields, today: date) -> Dates:
    yield "weekday", _coming(today, fields["weekday"])
    if int(fields["weekday"]) == today.isoweekday():
        yield "weekday_today", today
    yield "weekday_past", _past(today, fields["weekday"])


def shifted_weekday(fields: Fields, today: date) -> Dates:
    """People differ on whether "next Friday" is the coming one or that of next week."""
    day, shift = fields["weekday"], fields["shift"]
    if shift == "last":
        yield "last_weekday", _past(today, day)
        yield "last_weekday_previous_week", _in_week(today, day, -1)
    elif shift == "this":
        yield "this_weekday", _coming(today - timedelta(1), day)
        yield "this_weekday_same_week", _in_week(today, day, 0)
    else:
        yield "next_weekday_coming", _coming(today, day)
        yield "next_weekday_following_week", _in_week(today, day, 1)
        yield "next_weekday_after_coming", _coming(today, day) + timedelta(7)


def weekday_of_week(fields: Fields, today: date) -> Dates:
    how, weeks = f"weekday_{fields['shift']}_week", _SHIFTS[fields["shift"]]
    yield how, _in_week(today, fields["weekday"], weeks)
    if (int(fields["weekday"]) == 7) != (today.isoweekday() == 7):
        yield f"{how}_from_sunday", _in_week(today, fields["weekday"], weeks + (1 if today.isoweekday() == 7 else -1))


def day_of_month(fields: Fields, today: date) -> Dates:
    day = fields.get("day") or fields.get("ordinal") or 0
    if shift := fields.get("shift"):
        yield from ((f"day_of_{shift}_month", found) for found in _existing([_in_month(today, _SHIFTS[shift], day)]))
    else:
        yield from _nearest("day_of_month", today, lambda months: _in_month(today, months, day))


def month_day(fields: Fields, today: date) -> Dates:
    month, day = Decimal(fields.get("month") or fields.get("month_number") or 0), fields["day"]
    if "year" not in fields:
        yield from _nearest("month_day", today, lambda years: (today.year + years, month, day))
    elif 1900 <= fields["year"] < 2200:
        yield from (("full_date", found) for found in _existing([(fields["year"], month, day)]))


def _after(today: date, count: Decimal, unit: str) -> Iterator[date]:
    if count % 1 == 0 and unit == "month":
        days = [_in_month(today, int(count), today.day - fewer) for fewer in range(4)]
        yield from list(_existing(days))[:1]
    elif count % 1 == 0:
        yield today + timedelta(int(count) * (7 if unit == "week" else 1))


def from_now(fields: Fields, today: date) -> Dates:
    unit = fields["unit"]
    yield from ((f"in_{unit}s", day) for day in _after(today, fields.get("number", Decimal(1)), unit))


def ago(fields: Fields, today: date) -> Dates:
    unit = fields["unit"]
    yield from ((f"{unit}s_ago", day) for day in _after(today, -fields.get("number", Decimal(1)), unit))


def numeric_dates(text: str, today: date) -> list[TypedValue]:
    """ISO dates, and those such as 3/4/2020 in both orders. Without a year, 3/4 may well be no date."""
    return [
        TypedValue("date", *match.span(), day, how, not match["short"])
        for match in _NUMERIC.finditer(text)
        for how, day in _numeric(match, today)
    ]


def _numeric(match: re.Match[str], today: date) -> Dates:
    if match["iso"]:
        yield from (("iso", day) for day in _existing([(int(match["iso"]), int(match[3]), int(match[4]))]))
        return
    first, second = int(match["first"]), int(match["second"] or match["short"])
    orders = [("month_first", first, second), ("day_first", second, first)]
    day_first = languages_in(match.string)[0].get("values.day_first")
    for order, month, day in reversed(orders) if day_first else orders:
        fields = {"month": month, "day": day}
        if year := match["year"]:
            latest = today.year + _YEARS_AHEAD
            fields["year"] = int(year) if len(year) == 4 else latest - (latest - int(year)) % 100
        yield from ((f"{how}_{order}", found) for how, found in month_day(fields, today))
