"""Random stand-ins for personal values, so that a chat can be stored and still be learned from."""

import random
import re
import string
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from stdnum import iban, luhn

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.lang import joined_words
from rasa_precedent.privacy.call_tables import as_number, forms
from rasa_precedent.privacy.disclosures import Disclosures, TurnScan
from rasa_precedent.privacy.language_data import cues
from rasa_precedent.privacy.lexicon import ALSO_WORDS, CALENDAR, lexicon
from rasa_precedent.privacy.names import name_rules
from rasa_precedent.privacy.patterns import number_key
from rasa_precedent.privacy.quotes import fitted, occurrences
from rasa_precedent.privacy.scrubbing import Scrubbed, read_whole
from rasa_precedent.privacy.spans import blanked, rewritten
from rasa_precedent.text.numerals import FIGURE, figure_value
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.tokens import SLOT, UNSPACED, folded, words
from rasa_precedent.text.values import parse

_ADDRESS_WORDS = joined_words("addresses.address_words")
_PIECE = re.compile(rf"{UNSPACED.pattern}|(?:(?!{UNSPACED.pattern})[^\W\d_])+|\d+")


@cache
def _names() -> list[str]:
    """Given names that are found again wherever they stand."""
    return sorted(name for name in lexicon().usual_given - ALSO_WORDS if len(name) > 3)


class _Pseudonyms:
    """One dialogue's stand-ins. They are drawn afresh each time, so none can be traced back to its value."""

    def __init__(self, kinds: Mapping[str, str]) -> None:
        self._kinds = kinds
        self._random = random.SystemRandom()
        self._drawn: dict[tuple[str, str], str] = {}
        self._longest_first = sorted((value for value in kinds if kinds[value] != "text"), key=len, reverse=True)

    def of(self, written: str, kind: str) -> str:
        if kind == "amount" or re.fullmatch(r"\d[\d,]*\.\d\d?", written):
            figures = written if re.search(r"\d", written) else str(parse(written, "number") or 1)
            return re.sub(FIGURE, lambda figure: self._amount(figure[0]), figures)
        if kind == "email":
            return self._drawn.setdefault(("email", written.lower()), f"{self._scrambled('customer')}@example.com")
        if kind == "name" and (rules := name_rules(written[0])):
            return rules.stand_in(written, self._name_part)
        if kind == "link" or "://" in written:
            site, slash, rest = written.partition("://")[2].partition("/")
            return f"https://{site or 'example.com'}{slash or '/'}{self._pieces(rest or written, 'id')}"
        if kind == "time":
            hour = self._drawn.setdefault(("time", written.lower()), str(self._random.randint(1, 12)))
            return re.sub(r"^\d\d?(?=(?:[:.]?\d\d)?(?!\d))", hour, written)
        if kind in ("phone", "card"):
            return self._digits(written, kind)
        return self._pieces(written, kind)

    def _pieces(self, written: str, kind: str) -> str:
        def piece(match: re.Match[str]) -> str:
            old = match[0].lower()
            sort = "id" if old.isdigit() and kind != "date" else kind
            new = self._drawn.get((sort, old)) or self._drawn.setdefault((sort, old), self._draw(old, sort))
            return new.upper() if match[0].isupper() else new.title() if match[0][0].isupper() else new

        return _PIECE.sub(piece, written)

    def _draw(self, old: str, kind: str) -> str:
        choice = self._random.choice
        if kind == "date":
            if not old.isdigit():
                return old
            return (
                str(self._random.randint(1970, 2020))
                if len(old) == 4
                else str(self._random.randint(1, 12)).zfill(len(old))
            )
        if rules := name_rules(old):
            return old if old in _ADDRESS_WORDS else choice(rules.name_characters())
        if kind == "id" or old.isdigit() or (len(old) < 3 and kind != "name"):
            return old if kind == "address" and old in _ADDRESS_WORDS else self._scrambled(old)
        if old in (cues.titles if kind == "name" else _ADDRESS_WORDS):
            return old
        if kind == "text":
            return old if lexicon().is_word(old) or old in CALENDAR else self._scrambled(old)
        # Two people with one stand-in would become one person.
        taken = {*self._kinds, *self._drawn.values()}
        return choice([name for name in self._random.sample(_names(), 8) if name not in taken] or _names())

    def _scrambled(self, old: str) -> str:
        while True:
            new = "".join(self._random.choice("123456789" if c.isdigit() else string.ascii_lowercase) for c in old)
            if new != old:
                return new

    def _amount(self, figure: str) -> str:
        key = number_key(figure_value(figure))
        whole, _, cents = key.partition(".")
        drawn = self._scrambled(whole) + (f".{self._scrambled(cents)}" if cents else "")
        new = self._drawn.setdefault(("amount", key), drawn)
        return f"{float(new):.{len(figure.partition('.')[2])}f}"

    def _digits(self, written: str, kind: str) -> str:
        old = re.sub(r"\D", "", written)
        kept = 2 if kind == "phone" and len(old) == 11 else 0
        new = old[:kept] + self._scrambled(old[kept:] or "0")
        if kind == "card" and len(old) > 12:
            new = new[:-1] + luhn.calc_check_digit(new[:-1])
        digits = iter(self._drawn.setdefault(("id", old), new))
        number = re.sub(r"\d", lambda _: next(digits), written)
        return number[:2] + iban.calc_check_digits(number) + number[4:] if iban.is_valid(written) else number

    def _name_part(self, old: str, choices: Sequence[str]) -> str:
        free = sorted(set(choices) - {old, *self._drawn.values()}) or sorted(set(choices) - {old})
        return self._drawn.setdefault(("name", old), self._random.choice(free))

    def turn(self, turn: Turn, reading: TurnScan) -> Turn:
        if turn.role == "api":
            return replace(turn, args=self.json(turn.args), result=self.json(turn.result))
        changes = {value[:2]: self.of(turn.text[value.start : value.end], value.kind) for value in reading.personal}
        for quote in reading.quotes:
            if (new := str(self.json(quote.cell.text))) != quote.cell.text:
                changes = {
                    place: text for place, text in changes.items() if place[1] <= quote.start or place[0] >= quote.end
                }
                written = forms(quote.cell._replace(text=new, number=as_number(new)))
                changes[quote.start, quote.end] = fitted(written.get(quote.form, new), turn.text[: quote.start], "")
        rest = blanked(folded(turn.text), changes)
        for value in (value for value, kind in self._kinds.items() if kind == "text" and value in rest):
            changes |= {(start, end): self.of(turn.text[start:end], "text") for start, end in occurrences(value, rest)}
        return replace(turn, text=rewritten(turn.text, changes))

    def json(self, node: Any) -> Any:
        if isinstance(node, Mapping):
            return {self._key(key): self.json(value) for key, value in node.items()}
        if isinstance(node, list | tuple):
            return [self.json(value) for value in node]
        kind = self._kinds.get(folded(str(node).strip())) if node is not None and not isinstance(node, bool) else None
        if kind is None:
            return node
        if not isinstance(node, str):
            figure = self.of(str(node), "amount" if kind == "amount" or isinstance(node, float) else "id")
            return type(node)(figure) if re.fullmatch(r"-?[\d.]+", figure) else node
        return self._text(node) if kind == "text" else self.of(node, kind)

    def _key(self, key: Any) -> Any:
        return self.of(key, "id") if isinstance(key, str) and re.search(r"\d{3}|@", key) else key

    def _text(self, text: str) -> str:
        """Free text in a call: its known values by their kinds, or else its unusual words."""
        changes: dict[tuple[int, int], str] = {}
        lower = folded(text)
        for value in (value for value in self._longest_first if value in lower):
            for start, end in occurrences(value, blanked(lower, changes)):
                changes[start, end] = self.of(text[start:end], self._kinds[value])
        return rewritten(text, changes) if changes else self.of(text, "text")


def pseudonymise(state: Disclosures, dialogue: Dialogue) -> Dialogue:
    readings, kinds = read_whole(state, dialogue)
    pseudonyms = _Pseudonyms(kinds)
    customer, agent = (name and pseudonyms.of(name, "name") for name in (dialogue.customer_name, dialogue.agent_name))
    turns = tuple(pseudonyms.turn(turn, reading) for turn, reading in zip(dialogue.turns, readings, strict=True))
    return replace(dialogue, turns=turns, customer_name=customer, agent_name=agent)


def without_unmasked(original: Dialogue, stored: Scrubbed) -> Dialogue:
    """Drops each sentence with a stand-in that is not found again, since that would be said to others as a fact."""
    turns = list(stored.dialogue.turns)
    for position, (old, new, template) in enumerate(
        zip(original.turns, stored.dialogue.turns, stored.texts, strict=True)
    ):
        drawn = set(words(new.text)).difference(words(old.text)) if new.role == "agent" else set()
        if unmasked := drawn.intersection(words(SLOT.sub(" ", template))):
            kept = (sentence for sentence in split_sentences(new.text) if unmasked.isdisjoint(words(sentence)))
            turns[position] = replace(new, text=" ".join(kept))
    return replace(stored.dialogue, turns=tuple(turns))
