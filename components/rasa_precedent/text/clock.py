"""What the forms of a time of day can mean."""

from collections.abc import Iterator, Mapping
from datetime import time
from decimal import Decimal
from typing import Any

_NAMED_TIMES = {"noon": time(12), "midnight": time(0)}
_FIRST_HOUR = {"am": 0, "pm": 12, "morning": 0, "noon": 9, "afternoon": 12, "evening": 13, "night": 17}
"""Each part of the day spans twelve hours from this one, so that "2 at night" is 2:00 and "11 at night" 23:00."""


def read_time(form: str, fields: Mapping[str, Any]) -> Iterator[tuple[str, time]]:
    """The readings with their rules. Without a part of the day there are two, of which the first is as written."""
    if "named_time" in fields:
        yield fields["named_time"], _NAMED_TIMES[fields["named_time"]]
        return
    part = fields.get("half") or fields.get("part_after") or fields.get("part")
    if not (found := _hour_and_minute(form, fields, stated=bool(part))):
        return
    hour, minute = found
    if fields["hour"] == 0 or hour > 12:
        yield f"{form}_24h", time(hour % 24, minute)
    elif part:
        first = _FIRST_HOUR[part]
        yield "am_pm" if "half" in fields else "part_of_day", time((first + (hour - first) % 12) % 24, minute)
    else:
        for guess in (hour or 12, ((hour or 12) + 12) % 24):
            yield f"{form}_{'am' if guess < 12 else 'pm'}", time(guess, minute)


def _hour_and_minute(form: str, fields: Mapping[str, Any], *, stated: bool) -> tuple[int, int] | None:
    hour, minute = fields["hour"], Decimal(fields.get("minute", fields.get("quarter", 0)))
    if form == "bare_hour" and hour.as_tuple().exponent == -2:  # 7.30
        hour, minute = divmod(hour * 100, 100)
    elif form == "bare_hour" and stated and hour >= 100:  # 730 pm
        hour, minute = divmod(hour, 100)
    if hour > 24 or minute > 59 or hour % 1 or minute % 1 or (form == "spoken" and minute < 10):
        return None
    return divmod((int(hour) * 60 + int(-minute if form == "minutes_to" else minute)) % (24 * 60), 60)
