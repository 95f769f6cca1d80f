"""Where a postal address begins and ends, so that its commas end no clause and its postcode is no order number.

An address in Latin letters is told by its capitals. One that is typed without any is left to the request's tracker.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from rasa_precedent.lang import joined_pattern, joined_words, spoken_words
from rasa_precedent.text.tokens import TOKEN, UNSPACED, folded, words
from rasa_precedent.text.values import find_values

Span = tuple[int, int]
Token = re.Match[str]

_HOUSE = re.compile(r"\d{1,4}(?:-?[A-Za-z]{1,3}|-\d{1,3})?")
_POSTCODE = re.compile(r"\d{5}(?:-\d{4})?|\d[A-Z]{2}|\d[A-Z]\d")
_GAP = re.compile(r" {1,2}|[/-]|,? #|,? ?\r?\n|\.?, {0,2}|\. ?")
_OTHER_VALUES = ("money", "date", "time", "email", "link", "phone")
_REACH = 24
"""How far before an address the words that introduce it may begin."""


@lru_cache(maxsize=1024)
def postal_addresses(text: str) -> tuple[Span, ...]:
    if not any(map(str.isdigit, text)):
        return ()
    unspaced = joined_pattern("addresses.whole", whole=False).finditer(text) if UNSPACED.search(text) else ()
    return tuple(sorted([*(match.span(1) for match in unspaced), *filter(None, map(_address, _runs(text)))]))


def _runs(text: str) -> Iterator[list[Token]]:
    """Words that may be parts of an address, as far as nothing but its own punctuation stands between them."""
    tokens = [token for token in TOKEN.finditer(text) if token[0][0].isalnum()]
    taken = {at for one in find_values(text) if one.kind in _OTHER_VALUES for at in range(one.start, one.end)}
    function = spoken_words("words.function", text)
    fits = [token.start() not in taken and _is_part(token, function) for token in tokens]
    links = joined_words("addresses.links")
    for at in range(1, len(tokens) - 1):
        if folded(tokens[at][0]) in links and fits[at - 1] and fits[at + 1]:
            fits[at] |= tokens[at - 1][0].isalpha() and tokens[at + 1][0].isalpha()
    for fit, group in groupby(range(len(tokens)), fits.__getitem__):
        run: list[Token] = []
        for token in (tokens[at] for at in group if fit):
            if run and not _goes_on(run, token):
                yield run
                run = []
            run.append(token)
        if run:
            yield _without_sentence_start(run)


def _is_part(token: Token, function: frozenset[str]) -> bool:
    word, after = token[0], token.string[token.end() : token.end() + 7]
    if after.startswith(":") or not (word[0].isupper() or word[0].isdigit()):
        return False
    is_state = len(word) == 2 and word.isupper() and bool(re.match(r",? \d{5}", after))
    is_street = len(word) > 2 and folded(word) in joined_words("addresses.address_words")
    if is_state or is_street or word in ("N", "S", "E", "W"):
        return True
    return words(word)[0] not in function and not joined_pattern("addresses.ends").fullmatch(folded(word))


def _goes_on(run: Sequence[Token], token: Token) -> bool:
    last = run[-1]
    gap = token.string[last.end() : token.start()]
    if "\n" in gap and _POSTCODE.fullmatch(last[0]):
        return False
    is_short = len(last[0]) == 1 or folded(last[0]) in joined_words("addresses.shortened")
    return bool(_GAP.fullmatch(gap)) and (not gap.startswith(".") or (is_short and last[0].isalpha()))


def _without_sentence_start(run: list[Token]) -> list[Token]:
    """A capital after a line break or a full stop may open the next sentence, which then goes on in lower case."""
    text = run[0].string
    opens = len(run) > 1 and re.fullmatch(r"\. |.*\n", text[run[-2].end() : run[-1].start()])
    return run[:-1] if opens and run[-1][0].isalpha() and re.match(r" [a-z]", text[run[-1].end() :][:2]) else run


def _address(run: Sequence[Token]) -> Span | None:
    """From its house number on, or whole where it is introduced as one. A street or a postcode must bear it out."""
    text = run[0].string
    before = folded(text[max(run[0].start() - _REACH, 0) : run[0].start()])
    introduced = bool(joined_pattern("addresses.introduced").search(before))
    houses = [at for at in range(len(run)) if _is_house(run, at, introduced=introduced)]
    if houses and houses[0] == 0 and joined_pattern("addresses.not_house").search(before):
        houses.pop(0)
    if not houses:
        return None
    streets = joined_words("addresses.address_words")
    first = houses[0] - bool(houses[0] and folded(run[houses[0] - 1][0]) in streets)
    own = run[0 if introduced and run[0][0][0].isalpha() else first :]
    start, end = own[0].start(), own[-1].end()
    shown = any(folded(one[0]) in streets or _POSTCODE.fullmatch(one[0]) for one in own[1:])
    return (start, end) if len(own) > 2 and (shown or (introduced and "," in text[start:end])) else None


def _is_house(run: Sequence[Token], at: int, *, introduced: bool) -> bool:
    """A short number with a name beside it. A long one is an id, unless the address opens with it."""
    token, text = run[at], run[at].string
    leads = at + 1 < len(run) and text[token.end() : run[at + 1].start()] == " "
    follows = at and text[run[at - 1].end() : token.start()] == " " and run[at - 1][0].isalpha()
    if _HOUSE.fullmatch(token[0]):
        return bool(leads or (follows and (introduced or folded(run[at - 1][0]) in joined_words("addresses.units"))))
    return introduced and at == 0 and leads and token[0].isdigit() and run[1][0].isalpha()
