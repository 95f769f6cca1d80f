"""The usual names of columns."""

import re
from collections.abc import Mapping, Sequence

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.export_words import folded, word_lists

MESSAGE_COLUMNS = word_lists("columns")
CALL_COLUMNS = word_lists("call_columns") | {
    "call_time": word_lists("call_columns")["call_time"] + MESSAGE_COLUMNS["time"],
    "call_conversation": MESSAGE_COLUMNS["conversation"],
}
_WHOLE = re.compile(r"\d+\.0+")
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d\d")


class Columns:
    """Finds columns by what they are for. `chosen` maps a purpose to the name that the user gave for it."""

    def __init__(self, usual: Mapping[str, Sequence[str]], chosen: Mapping[str, str]) -> None:
        self._chosen = {purpose: name for purpose, name in chosen.items() if purpose in usual}
        taken = {folded(name) for name in self._chosen.values()}
        self._names = {purpose: [name for name in names if name not in taken] for purpose, names in usual.items()} | {
            purpose: [folded(name)] for purpose, name in self._chosen.items()
        }
        self._known = {name for names in self._names.values() for name in names}

    def fit(self, header: Sequence[str]) -> int:
        return len(self._known.intersection(map(folded, header)))

    def find(self, header: Sequence[str], where: str) -> dict[str, list[int]]:
        """For each purpose, the columns that may serve it, likeliest first."""
        places = {folded(name): index for index, name in reversed(list(enumerate(header)))}
        found = {purpose: [places[n] for n in names if n in places] for purpose, names in self._names.items()}
        for purpose, name in self._chosen.items():
            if not found[purpose]:
                raise PrecedentError(f'{where}: there is no column "{name}". {listing(header)}')
        return found


def listing(header: Sequence[str]) -> str:
    return f"The columns are: {', '.join(name[:30] for name in header[:30] if name and name.isprintable())}."


def identifier_in(cell: str, where: str) -> str:
    """An id as it was before a spreadsheet took it for a number."""
    if "." not in cell and "," not in cell:
        return "" if cell.lower() in ("nan", "null") else cell
    if _ROUNDED_ID.fullmatch(cell):
        raise PrecedentError(
            f'{where}: a spreadsheet has rounded the id to "{cell}", so conversations cannot be told apart. '
            "Import the original export, or format the column as text before saving."
        )
    # pandas writes a column of ids with gaps as floats.
    return cell.partition(".")[0] if _WHOLE.fullmatch(cell) else cell
