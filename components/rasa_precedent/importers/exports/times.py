"""Times, however an export spells them."""

import re
import unicodedata
from datetime import datetime, timedelta
from typing import Any

from dateutil import parser

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.message import ImportOptions, text_of
from rasa_precedent.lang import languages

REAL_TIME = 10**8
"""Seconds since the epoch below which a value only gives an order: a counter, or a time of day with no date."""

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE]\+?\d{1,2})?")
_COMPACT = re.compile(r"20\d\d[01]\d[0-3]\d(?:[0-2]\d[0-5]\d[0-5]\d)?")
_LOCAL_DATE = re.compile(r"(?:[^\W\d]+,? )?(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d\d)(?!\d)[.,T]* *(.*)")
_SPELLINGS = [
    (re.compile(spelling), usual)
    for language in languages()
    for spelling, usual in language.get("importing.time_spellings", {}).items()
]
_NAMED_OFFSET = re.compile(r"(?:GMT|UTC) ?(?=[+-]\d)| \(.*\)$")
_MISSING = frozenset({"", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none"})
_LONGEST = 200
_SERIALS = (20_000, 80_000)  # Excel's day numbers for 1954 to 2119
_EXCEL_EPOCH = datetime(1899, 12, 30)
_ZONE_HOURS = {
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
    **{"BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "IST": 5.5, "JST": 9, "AEST": 10, "AEDT": 11},
}
_ZONES = {name: int(hours * 3600) for name, hours in _ZONE_HOURS.items()}


class TimeReader:
    """Reads the times of one file. Whether 01/02/2024 is in January may be known only once all have been read."""

    def __init__(self, options: ImportOptions, *, column: str = "time") -> None:
        self._column = column
        self._zone = options.zone
        self._told = options.day_first is not None
        self._day_first = options.day_first
        self._doubt: str | None = None

    def read(self, value: Any, where: str) -> tuple[float | None, float | None]:
        """Seconds since the epoch, and the same with the month first where that is still possible and differs."""
        text = text_of(value)
        try:
            if len(text) > _LONGEST:
                raise ValueError(text)
            if text[4:5] == "-" and text[:4].isdigit():
                return self._from_text(text), None
            if _NUMBER.fullmatch(text) and not _COMPACT.fullmatch(text):
                return self._from_number(float(text.replace(",", "."))), None
            if text.lower() in _MISSING:
                return None, None
            if local := _LOCAL_DATE.fullmatch(text):
                return self._from_local_date(local, where)
            return self._from_text(text), None
        except (ValueError, OverflowError):
            raise PrecedentError(
                f'{where}: "{text[:40]}" is not a time. Write it like 2024-03-01 09:30:00, '
                f"or name the right column with --column {self._column}=NAME."
            ) from None

    @property
    def month_first(self) -> bool:
        """Whether the second of each pair of readings is the right one."""
        if self._day_first is None and self._doubt:
            raise PrecedentError(
                f"{self._doubt} is ambiguous: the day or the month may come first, and no other date in the file "
                "settles it. Say which with --day-first or --month-first."
            )
        return self._day_first is False

    def _from_number(self, number: float) -> float:
        if _SERIALS[0] < number < _SERIALS[1]:
            return (_EXCEL_EPOCH + timedelta(seconds=round(number * 86_400))).replace(tzinfo=self._zone).timestamp()
        if number > 1e20:
            raise ValueError(number)
        while number > 1e11:  # milliseconds, microseconds or nanoseconds
            number /= 1000
        return number

    def _from_local_date(self, date: re.Match[str], where: str) -> tuple[float, float | None]:
        first, second, year = int(date[1]), int(date[3]), date[4] if len(date[4]) == 4 else f"20{date[4]}"

        def reading(day: int, month: int) -> float:
            return self._from_text(f"{year}-{month:02}-{day:02} {date[5]}".strip())

        if first > 12 or second > 12:
            day_first = first > 12
            if self._day_first not in (None, day_first):
                source = "the flag says" if self._told else "earlier dates have it"
                raise PrecedentError(
                    f'{where}: "{date[0]}" has the {"day" if day_first else "month"} first, but {source} the other '
                    "way round. Write every date in one order, best as 2024-03-01."
                )
            self._day_first = day_first
        if self._day_first is False:
            return reading(second, first), None
        if self._day_first or first == second:
            return reading(first, second), None
        if date[2] != ".":  # nobody writes the month first with dots
            self._doubt = self._doubt or f'{where}: the date "{date[0]}"'
        return reading(first, second), reading(second, first)

    def _from_text(self, text: str) -> float:
        try:
            moment = datetime.fromisoformat(text.replace("Z", "+00:00"))
        except ValueError:
            text = unicodedata.normalize("NFKC", text)
            for spelling, usual in _SPELLINGS:
                text = spelling.sub(usual, text)
            # dateutil reads GMT+2 as POSIX does, two hours behind.
            moment = parser.parse(_NAMED_OFFSET.sub("", text), default=datetime(1970, 1, 1), tzinfos=_ZONES)
        return (moment if moment.tzinfo else moment.replace(tzinfo=self._zone)).timestamp()
