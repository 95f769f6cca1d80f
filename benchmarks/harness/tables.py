"""Tables, and their places between markers in the docs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import fill

from tabulate import tabulate


@dataclass(frozen=True)
class Table:
    name: str
    """Of its markers: `<!-- bench:NAME -->` and `<!-- /bench -->`."""
    rows: Sequence[Mapping[str, object]]
    note: str = ""

    def markdown(self, command: str, hardware: str) -> str:
        columns = list(dict.fromkeys(column for row in self.rows for column in row))
        cells = [[_cell(row.get(column)) for column in columns] for row in self.rows]
        note = fill(self.note, 120, break_on_hyphens=False)
        table = tabulate(cells, columns, "github", disable_numparse=True)
        return "\n\n".join(filter(None, [table, note, f"`{command}`\non {hardware}."]))


def place(page: str, name: str, text: str) -> str:
    """The page with `text` between the markers of that name, which are added at the end where it has none."""
    block = f"<!-- bench:{name} -->\n{text}\n<!-- /bench -->"
    markers = re.compile(rf"<!-- bench:{re.escape(name)} -->.*?<!-- /bench -->", re.DOTALL)
    changed, count = markers.subn(lambda _: block, page)
    return changed if count else f"{page}\n{block}\n"


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.1f}"
    return f"{value:,}" if isinstance(value, int) else "" if value is None else str(value)
