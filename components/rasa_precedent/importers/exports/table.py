"""Tables with one row a message."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.columns import MESSAGE_COLUMNS, Columns, folded, listing
from rasa_precedent.importers.exports.message import ImportOptions, Message, Sender, truth
from rasa_precedent.importers.exports.senders import by_flag, by_word, unknown_sender
from rasa_precedent.importers.exports.sheets import Sheet
from rasa_precedent.importers.exports.tally import Tally
from rasa_precedent.importers.jsonl import LABELS

_SAMPLE = 5000
_TIME_OF_DAY = re.compile(r"\d{1,2}:\d\d(?::[\d.]+)?(?: ?[A-Za-z.]{2,4})?")
_MIDNIGHT = re.compile(r"[ T]00:00:00$")
_WHOLE = re.compile(r"\d+\.0+")
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d\d")
_LEFT_OUT = ("note", "system", "bot")


def read_table(sheet: Sheet, options: ImportOptions, tally: Tally) -> Iterator[Message]:
    sample = list(islice(sheet.rows, _SAMPLE))
    layout = _Layout(sheet, [cells for _, cells in sample], options)
    senders = _Senders(layout, options)
    if senders.only_bots:
        tally.note(f"{sheet.name}: no human agent answers, so the bot's messages were kept as the agent's.")
    text, conversation, private, public = (layout.one(name) for name in ("text", "conversation", "private", "public"))
    fields = {name: index for name in LABELS if (index := layout.one(name)) is not None}
    latest = ""
    for number, cells in chain(sample, sheet.rows):
        where = f"{sheet.name}, row {number}"
        cell = _Cells(cells)
        if not cell(text) and not senders.label(cell) and not cell(layout.key):
            tally.drop("rows that hold no message", where)
            continue
        if not any(character.isalnum() for content in cells for character in content):
            continue  # a rule of dashes
        sender = senders.of(cell, where) if cell(text) else "customer"
        if _is_note(cell(private), True) or _is_note(cell(public), False):
            sender = "note"
        header = {name: cells[index] for name, index in fields.items() if cells[index]}
        name = senders.name(cell)
        if layout.tweets and sender == "agent":
            header.setdefault("seller", cell(layout.one("role")))
        if conversation is None:
            key, parent = identifier_in(cell(layout.key), where), identifier_in(cell(layout.one("reply_to")), where)
            yield Message(
                key or where, sender, cell(text), layout.time(cell), where, name, header, None, None, key, parent
            )
            continue
        latest = identifier_in(cells[conversation], where) or (latest if layout.ids_given_once else "")
        if not latest and sender in ("customer", "agent") and cell(text):
            raise PrecedentError(f'{where}: "{sheet.header[conversation]}" is empty. Fill it in, or remove the row.')
        yield Message(latest, sender, cell(text), layout.time(cell), where, name, header, None, layout.position(cell))


def _is_note(cell: str, answer: bool) -> bool:
    return bool(cell) and (truth(cell) is answer or by_word(cell) == "note")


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


class _Cells:
    """One row, in which a column that the table lacks is empty."""

    def __init__(self, cells: Sequence[str]) -> None:
        self._cells = cells

    def __call__(self, index: int | None) -> str:
        return "" if index is None else self._cells[index]


class _Layout:
    """Which column is which, judged by the header and the first rows."""

    def __init__(self, sheet: Sheet, sample: list[list[str]], options: ImportOptions) -> None:
        self.sample = sample
        self.found = found = Columns(MESSAGE_COLUMNS, options.columns).find(sheet.header, sheet.name)
        for columns in found.values():
            columns.sort(key=lambda index: not any(self.values(index)))
        for purpose in ("from_customer", "from_agent"):
            found[purpose] = [i for i in found[purpose] if any(truth(value) is not None for value in self.values(i))]
        for purpose in ("customer_name", "agent_name"):
            found[purpose] = [i for i in found[purpose] if all(truth(value) is None for value in self.values(i))]
        linked = bool(found["id"] and found["reply_to"])
        if not found["conversation"] and not linked:
            found["conversation"] = [i for i in found["id"] if len(set(self.values(i))) < len(sample)]
        needs = {
            "text": ("the message", found["text"]),
            "conversation": ("the conversation's id", found["conversation"] or linked),
            "role": ("who wrote each message", found["role"] + found["from_customer"] + found["from_agent"]),
        }
        if missing := [purpose for purpose, (_, columns) in needs.items() if not columns]:
            raise PrecedentError(
                f"{sheet.name}: no column holds {' or '.join(needs[purpose][0] for purpose in missing)}. "
                f"{listing(sheet.header)} Say which with {' '.join(f'--column {name}=NAME' for name in missing)}."
            )
        self._first = {purpose: columns[0] for purpose, columns in found.items() if columns}
        self.key = None if found["conversation"] else found["id"][0]
        self.tweets = self.key is not None and {"tweetid", "authorid", "inbound"} <= set(map(folded, sheet.header))
        ids = [value for value in self.values(self.one("conversation")) if value]
        # Merged cells, or a report that gives the id on a conversation's first row alone.
        self.ids_given_once = len(ids) == len(set(ids))
        self._time, self._order = self.one("time"), self.one("order")
        self._date = next((index for index in found["date"] if index != self._time), None)
        if self._time in found["date"]:  # "Created date" outranks "Time", but is only half of it
            clocks = [i for i in found["time"] if any(map(_TIME_OF_DAY.fullmatch, self.values(i)))]
            self._date, self._time = (self._time, clocks[0]) if clocks else (None, self._time)

    def one(self, purpose: str) -> int | None:
        return self._first.get(purpose)

    def values(self, index: int | None) -> list[str]:
        return [] if index is None else [cells[index] for cells in self.sample]

    def time(self, cell: _Cells) -> str:
        time = cell(self._time)
        if self._date is not None and (not time or _TIME_OF_DAY.fullmatch(time)):
            return f"{_MIDNIGHT.sub('', cell(self._date))} {time}".strip()
        return time

    def position(self, cell: _Cells) -> float | None:
        number = cell(self._order)
        return float(number) if number.replace(".", "", 1).isdecimal() else None


class _Senders:
    """Tells each row's side from a word, a yes or no, a name or an id."""

    def __init__(self, layout: _Layout, options: ImportOptions) -> None:
        self._layout, self._options = layout, options
        self._flags = bool(options.agents or options.customers or options.ignored)
        self._inbound, self._outbound = layout.one("from_customer"), layout.one("from_agent")
        self._people = list(dict.fromkeys(layout.found["role"] + layout.found["name"]))
        self._role = max(layout.found["role"], key=self._recognised, default=None)
        if self._role is not None and not self._recognised(self._role):
            self._role = next((i for i in layout.found["role"] if i not in layout.found["kind"]), self._role)
        words = Counter(by_word(value) for value in layout.values(self._role) if value)
        # Chatwoot's tables call an agent "User", beside "Contact".
        self._user_is_agent = {"user", "contact"} <= set(map(folded, set(layout.values(self._role))))
        self._marks = layout.found["kind"] + [i for i in layout.found["role"] if self._is_words(i) and i != self._role]
        self._name = next((i for i in layout.found["name"] if not self._is_words(i)), None)
        self._others: Sender | None = None
        if options.agents and not options.customers and words["customer"] * 10 <= words.total():
            self._others = "customer"
        elif options.customers and not options.agents and words["agent"] * 10 <= words.total():
            self._others = "agent"
        flagged = self._inbound is not None or self._outbound is not None or options.agents or self._user_is_agent
        self.only_bots = bool(words["bot"] and not (words["agent"] or words[None] or flagged))

    def _recognised(self, index: int) -> int:
        sides = [by_flag(self._options, value) or by_word(value) for value in self._layout.values(index)]
        return sum(map(bool, sides)) if {"customer", "agent"} & set(sides) else 0

    def _is_words(self, index: int) -> bool:
        values = [value for value in self._layout.values(index) if value]
        return 10 * sum(by_word(value) is not None for value in values) >= 9 * len(values)

    def label(self, cell: _Cells) -> str:
        return cell(self._inbound) or cell(self._outbound) or cell(self._role)

    def name(self, cell: _Cells) -> str | None:
        name = cell(self._name)
        return None if not name or self._layout.tweets or by_word(name) else name

    def of(self, cell: _Cells, where: str) -> Sender:
        for index in self._marks:
            if (mark := by_word(cell(index))) in _LEFT_OUT and not (mark == "bot" and self.only_bots):
                return mark
        if truth(cell(self._layout.one("bot"))):
            return "bot"
        if self._flags and (sender := by_flag(self._options, *map(cell, self._people))):
            return sender
        label = cell(self._role)
        word = by_word(label)
        if word in _LEFT_OUT:
            return "agent" if word == "bot" and self.only_bots else word
        for column, yes in ((self._inbound, True), (self._outbound, False)):
            if column is not None and (answer := truth(cell(column))) is not None:
                return "customer" if answer == yes else "agent"
        if word:
            return "agent" if self._user_is_agent and folded(label) == "user" else word
        return self._by_name(cell, label, where) if label else "nobody"

    def _by_name(self, cell: _Cells, label: str, where: str) -> Sender:
        layout = self._layout
        people = {cell(index).casefold() for index in self._people} - {""}
        customer = {cell(layout.one(purpose)).casefold() for purpose in ("requester", "customer_name")} - {""}
        if people & customer:
            return "customer"
        if cell(layout.one("agent_name")).casefold() in people:
            return "agent"
        if self._others:
            return self._others
        if customer and self._customers_are_named:
            return "agent"
        chats = set(zip(layout.values(self._role), layout.values(layout.one("conversation")), strict=False))
        spread = Counter(
            name for name, _ in sorted(chats) if name and not (by_word(name) or by_flag(self._options, name))
        )
        most = max(spread.values(), default=0)
        raise unknown_sender(where, label, [name for name, n in spread.most_common(8) if n > 1 and n * 5 > most])

    @cached_property
    def _customers_are_named(self) -> bool:
        """Whether a column says who the customer is, in the way that the sender's column does."""
        known = self._layout.found["requester"] + self._layout.found["customer_name"]
        return any(row[a] and row[a] == row[b] for row in self._layout.sample for a in known for b in self._people)
