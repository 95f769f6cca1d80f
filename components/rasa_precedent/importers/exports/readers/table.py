"""Tables with one row a message, or one row a chat."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, islice, pairwise

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.columns import MESSAGE_COLUMNS, Columns, identifier_in, listing
from rasa_precedent.importers.exports.export_words import folded, phrase, truth, word_lists
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import LEFT_OUT, Export, ImportOptions, Link, Message, Sender, local_id
from rasa_precedent.importers.exports.senders import by_flag, by_word, unknown_sender, unnamed_side
from rasa_precedent.importers.exports.sheets import Row, Sheet
from rasa_precedent.importers.jsonl import LABELS

Cell = Callable[[int | None], str]
"""One row, in which a column that the table lacks is empty."""

_SAMPLE = 5000
_TIME_OF_DAY = re.compile(r"\d{1,2}:\d\d(?::[\d.]+)?(?: ?[A-Za-z.]{2,4})?")
_MIDNIGHT = re.compile(r"[ T]00:00:00$")
_UNSET = ("", "null", "none", "nan", "nat", "-")
_SEEN_BY_CUSTOMER = {word: side == "customer" for side, words in word_lists("visible_to").items() for word in words}
_MARKS: tuple[Sender, ...] = ("deleted", "failed", "campaign", "bot")


def read(sheet: Sheet, options: ImportOptions, summary: ImportSummary) -> Export:
    sample = list(islice(sheet.rows, _SAMPLE))
    layout = _Layout(sheet, [cells for _, cells in sample], options)
    senders = _Senders(layout, options)
    if senders.only_bots:
        summary.note(f"{sheet.name}: no human agent answers, so the bot's messages were kept as the agent's.")
    messages = _messages(sheet, chain(sample, sheet.rows), layout, senders, summary)
    return Export("a table", messages, scope=" ".join(map(folded, sheet.header)) if layout.has_lasting_ids else None)


def _messages(
    sheet: Sheet, rows: Iterator[Row], layout: "_Layout", senders: "_Senders", summary: ImportSummary
) -> Iterator[Message]:
    body, conversation, parent = map(layout.one, ("text", "conversation", "reply_to"))
    fields = {name: index for name in (*LABELS, "subject") if (index := layout.one(name)) is not None}
    latest, link = "", None
    for number, cells in rows:
        where, cell = f"{sheet.name}, row {number}", partial(_cell, cells)
        text, key = cell(body), identifier_in(cell(layout.key), where)
        if not text and not senders.label(cell) and not key:
            summary.drop("rows that hold no message", where)
            continue
        if not any(map(str.isalnum, chain(*cells))):
            continue  # a rule of dashes
        if sheet.nested and sheet.header[body or 0] in sheet.nested:
            raise PrecedentError(
                f'{sheet.name}: "{sheet.header[body or 0]}" holds JSON lists or objects, in a layout that is not read. '
                f"{listing(sheet.header)} Name one that holds plain text with --column text=NAME."
            )
        sender = senders.of(cell, where)
        header = {name: cells[index] for name, index in fields.items() if cells[index]}
        if conversation is not None:
            latest = identifier_in(cells[conversation], where) or (latest if layout.ids_given_once else "")
            if not latest and sender not in LEFT_OUT and text:
                raise PrecedentError(
                    f'{where}: "{sheet.header[conversation]}" is empty. Fill it in, or remove the row.'
                )
        else:
            latest = key or local_id(f"row-{number}", sheet.name)
            link = None if layout.whole_chats else Link(identifier_in(cell(parent), where) or None)
        time, name, position, author = (
            layout.time(cell),
            senders.name(cell),
            layout.position(cell),
            senders.author(cell),
        )
        message = Message(latest, sender, text, time, where, name, header, None, position, author, key, link)
        yield _as_tweet(message, header) if layout.tweets else message


def _cell(cells: Sequence[str], index: int | None) -> str:
    return "" if index is None else cells[index]


def _is_set(value: str) -> bool:
    return value.lower() not in _UNSET and truth(value) is not False


def _is_falling(ids: list[str]) -> bool:
    return len(ids) > 1 and all(a.isdecimal() and b.isdecimal() and float(a) > float(b) for a, b in pairwise(ids))


def _as_tweet(tweet: Message, header: dict[str, str]) -> Message:
    """Many customers may answer one post of the brand's, and each has a conversation of their own."""
    parent = tweet.link and tweet.link.parent
    if tweet.sender == "customer":
        return tweet._replace(link=Link(parent, tweet.author), header={**header, "id": tweet.id})
    if tweet.sender != "agent":
        return tweet
    addressed = re.match(r"@(\w+)", tweet.text)
    if not parent and not addressed:
        return tweet._replace(sender="campaign", id=None, header=None)
    link = Link(parent, addressed[1] if addressed and not parent else None)
    return tweet._replace(link=link, header={"seller": tweet.author, **header, "id": tweet.id})


class _Layout:
    """Which column is which, judged by the header and the first rows."""

    def __init__(self, sheet: Sheet, sample: list[list[str]], options: ImportOptions) -> None:
        self.sample, self.header = sample, sheet.header
        self.found = found = Columns(MESSAGE_COLUMNS, options.columns).find(sheet.header, sheet.name)
        for columns in found.values():
            columns.sort(key=lambda index: not any(self.values(index)))
        for purpose in ("from_customer", "from_agent"):
            found[purpose] = [i for i in found[purpose] if any(truth(value) is not None for value in self.values(i))]
        for purpose in ("customer_name", "agent_name"):
            found[purpose] = [i for i in found[purpose] if all(truth(value) is None for value in self.values(i))]
        self.whole_chats = bool(found["transcript"]) and ("transcript" in options.columns or not found["text"])
        if self.whole_chats:
            found["text"] = found["transcript"]
        else:
            self._require_message_columns(sheet)
        self._first = {purpose: columns[0] for purpose, columns in found.items() if columns}
        conversation, text = self.one("conversation"), self.one("text")
        self.key = next((i for i in found["id"] if conversation is None or self._is_message_id(i, text)), None)
        self.tweets = conversation is None and self.key is not None and folded(sheet.header[self.key]) == "tweetid"
        ids = [value for value in self.values(conversation) if value]
        # Merged cells, or a report that gives the id on a conversation's first row alone.
        self.ids_given_once = len(ids) == len(set(ids))
        self._time, self._order = self.one("time"), self.one("order")
        if self._time is None and self._order is None and _is_falling(self.values(self.key)):
            self._order = self.key  # the newest comes first
        self._date = next((index for index in found["date"] if index != self._time), None)
        if self._time in found["date"]:  # "Created date" outranks "Time", but is only half of it
            clocks = [i for i in found["time"] if any(map(_TIME_OF_DAY.fullmatch, self.values(i)))]
            self._date, self._time = (self._time, clocks[0]) if clocks else (None, self._time)
        # Otherwise two files may each number their chats from 1.
        is_ticket = conversation is not None and phrase("lasting_id").search(sheet.header[conversation])
        self.has_lasting_ids = self._time is not None and bool(is_ticket or self.key is not None)

    def _require_message_columns(self, sheet: Sheet) -> None:
        found = self.found
        linked = bool(found["id"] and found["reply_to"])
        if not found["conversation"] and not linked:
            found["conversation"] = [i for i in found["id"] if len(set(self.values(i))) < len(self.sample)]
        if not found["text"] and (found["question"] or found["answer"]):
            raise PrecedentError(
                f"{sheet.name}: written answers need a column of questions and one of answers. {listing(sheet.header)} "
                "Say which with --column question=NAME --column answer=NAME, or for chats --column text=NAME."
            )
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

    def _is_message_id(self, index: int, text: int | None) -> bool:
        ids = self.values(index)
        return index != self.one("conversation") and 10 * len(set(ids)) >= 9 * len(
            set(zip(ids, self.values(text), strict=True))
        )

    def one(self, purpose: str) -> int | None:
        return self._first.get(purpose)

    def values(self, index: int | None) -> list[str]:
        return [] if index is None else [cells[index] for cells in self.sample]

    def time(self, cell: Cell) -> str:
        time = cell(self._time)
        if self._date is not None and (not time or _TIME_OF_DAY.fullmatch(time)):
            return f"{_MIDNIGHT.sub('', cell(self._date))} {time}".strip()
        return time

    def position(self, cell: Cell) -> float | None:
        number = cell(self._order)
        return float(number) if number and number.replace(".", "", 1).isdecimal() else None

    def visibility_columns(self) -> dict[int, bool]:
        """Each column that says who sees a message, and whether a yes in it shows the message to the customer."""
        columns = {}
        for index, name in enumerate(map(folded, self.header)):
            hides = phrase("hiding_column").search(name)
            values = (value for value in self.values(index) if value)
            if (hides or phrase("showing_column").search(name)) and all(
                truth(value) is not None or folded(value) in _SEEN_BY_CUSTOMER for value in values
            ):
                columns[index] = not hides
        shown = self.found["public"] + self.found["visibility"]
        return columns | dict.fromkeys(shown, True) | dict.fromkeys(self.found["private"], False)


class _Senders:
    """Tells each row's side from a word, a yes or no, a name or an id, and which rows are left out."""

    def __init__(self, layout: _Layout, options: ImportOptions) -> None:
        self._layout, self._options = layout, options
        found = layout.found
        self._flags = bool(options.agents or options.customers or options.ignored)
        self._text, self._inbound, self._outbound = map(layout.one, ("text", "from_customer", "from_agent"))
        self._people = list(dict.fromkeys(found["role"] + found["name"]))
        self._role = max(found["role"], key=self._recognised, default=None)
        if self._role is not None and not self._recognised(self._role):
            self._role = next((i for i in found["role"] if i not in found["kind"]), self._role)
        words = Counter(by_word(value) for value in layout.values(self._role) if value)
        self._worded = {side for side, count in words.items() if count * 10 > words.total()}
        # Chatwoot's tables call an agent "User", beside "Contact".
        labels = set(map(folded, set(layout.values(self._role))))
        self._user_is_agent = {"user", "contact"} <= labels and not words["agent"]
        others = [i for i in found["role"] if i != self._role]
        self._kinds = list(dict.fromkeys(found["kind"] + [i for i in others if self._is_words(i)]))
        self._visibility, self._statuses = layout.visibility_columns(), found["status"]
        self._marks = [(i, mark, folded(layout.header[i]).endswith("id")) for mark in _MARKS for i in found[mark]]
        self._name = next((i for i in found["name"] if not self._is_words(i)), None)
        self._author = next((i for i in found["role"] if i not in found["kind"] and not self._is_words(i)), None)
        flagged = self._inbound is not None or self._outbound is not None or options.agents or self._user_is_agent
        self.only_bots = bool(words["bot"] and not (words["agent"] or words[None] or flagged))

    def _recognised(self, index: int) -> int:
        sides = [by_flag(self._options, value) or by_word(value) for value in self._layout.values(index)]
        return sum(map(bool, sides)) if {"customer", "agent"} & set(sides) else 0

    def _is_words(self, index: int) -> bool:
        values = [value for value in self._layout.values(index) if value]
        return 10 * sum(by_word(value) is not None for value in values) >= 9 * len(values)

    def label(self, cell: Cell) -> str:
        return cell(self._inbound) or cell(self._outbound) or cell(self._role)

    def name(self, cell: Cell) -> str | None:
        name = cell(self._name)
        return None if not name or self._layout.tweets or by_word(name) else name

    def author(self, cell: Cell) -> str | None:
        return cell(self._author) or None

    def of(self, cell: Cell, where: str) -> Sender:
        if self._layout.whole_chats:
            return "chat"
        if left_out := self._left_out(cell, where):
            return left_out
        # A customer's answer to a campaign or a bot may carry its id too.
        marks = [(mark, is_id) for index, mark, is_id in self._marks if _is_set(cell(index))]
        if marks and not marks[0][1]:
            return marks[0][0]
        side = self._side(cell, where) if cell(self._text) or self.label(cell) else "nobody"
        return marks[0][0] if marks and side != "customer" else side

    def _left_out(self, cell: Cell, where: str) -> Sender | None:
        for index, yes_shows in self._visibility.items():
            if cell(index).lower() not in _UNSET and not self._is_seen(cell(index), yes_shows, index, where):
                return "note"
        for index in self._statuses:
            if (status := by_word(cell(index))) in ("failed", "deleted"):
                return status
        for index in self._kinds:
            if (kind := by_word(cell(index))) in LEFT_OUT and not (kind == "bot" and self.only_bots):
                return kind
        return None

    def _is_seen(self, value: str, yes_shows: bool, index: int, where: str) -> bool:
        if value in self._options.ignored:
            return False
        if (answer := truth(value)) is not None:
            return answer == yes_shows
        if value in self._options.public:
            return True
        if (seen := _SEEN_BY_CUSTOMER.get(folded(value), "*" in self._options.public or None)) is None:
            raise PrecedentError(
                f'{where}: "{self._layout.header[index]}" is "{value[:40]}", so it is unclear whether the customer saw '
                f"the message. Keep such rows with --public '{value[:40]}', or drop them with --ignore '{value[:40]}'."
            )
        return seen

    def _side(self, cell: Cell, where: str) -> Sender:
        if self._flags and (sender := by_flag(self._options, *map(cell, self._people))):
            return sender
        label = cell(self._role)
        word = by_word(label)
        if word in LEFT_OUT:
            return "agent" if word == "bot" and self.only_bots else word
        for column, yes in ((self._inbound, True), (self._outbound, False)):
            if column is not None and (answer := truth(cell(column))) is not None:
                return "customer" if answer == yes else "agent"
        if word:
            return "agent" if self._user_is_agent and folded(label) == "user" else word
        return self._by_name(cell, label, where) if label and cell(self._text) else "nobody"

    def _by_name(self, cell: Cell, label: str, where: str) -> Sender:
        layout = self._layout
        people = {cell(index).casefold() for index in self._people} - {""}
        customer = {cell(layout.one(purpose)).casefold() for purpose in ("requester", "customer_name")} - {""}
        if cell(layout.one("agent_name")).casefold() in people:
            return "agent"
        if people & customer:
            return "customer"
        if (rest := unnamed_side(self._options)) and rest not in self._worded:
            return rest
        if customer and self._customers_are_named:
            return "agent"
        if not self._worded & {"customer", "agent"}:
            return "unknown"
        labels, chats = layout.values(self._role), layout.values(layout.one("conversation"))
        if "customer" not in self._worded:
            raise unknown_sender(where, label, [next(word for word in labels if by_word(word) == "agent")])
        others = (word for word, chat in zip(labels, chats, strict=False) if chat == cell(layout.one("conversation")))
        raise unknown_sender(where, label, [label] if "customer" in map(by_word, others) else [])

    @cached_property
    def _customers_are_named(self) -> bool:
        """Whether a column says who the customer is, in the way that the sender's column does."""
        known = self._layout.found["requester"] + self._layout.found["customer_name"]
        return any(row[a] and row[a] == row[b] for row in self._layout.sample for a in known for b in self._people)
