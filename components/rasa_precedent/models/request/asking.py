"""Which arguments a reply asks for, learned from which values customers gave next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from scipy import sparse

from rasa_precedent.models.request.argument_table import ArgumentTable, ScannedDialogue
from rasa_precedent.models.request.mentions import ROW
from rasa_precedent.text.clauses import read
from rasa_precedent.text.content_words import content_words
from rasa_precedent.text.tokens import SLOT, TOKEN

TERMS = 1 << 12
FEWEST_ANSWERS = 3


class AskedArguments:
    """A logistic regression over a reply's words, so that it also reads replies added later.

    Arguments of one name learn together, as the question for an e-mail address is much the same before any call.
    """

    def __init__(self, table: ArgumentTable, weights: np.ndarray) -> None:
        self._table, self.weights = table, weights  # (TERMS + 1, arguments): the last row is the bias
        self._chances = lru_cache(maxsize=50_000)(self._scored)

    @classmethod
    def fit(cls, table: ArgumentTable, dialogues: Sequence[ScannedDialogue]) -> "AskedArguments":
        cases: dict[str, list[tuple[int, str, bool]]] = defaultdict(list)
        for own in dialogues:
            for case in _cases(table, own):
                cases[table.profiles[case[0]].name].append(case)
        weights = np.zeros((TERMS + 1, len(table.profiles)), np.float16)
        weights[TERMS] = -10
        for found in cases.values():
            if all(answered for _, _, answered in found):
                # Agents asked nothing else before this call, so other calls' questions show what does not ask for it.
                same, first = {text for _, text, _ in found}, found[0][0]
                found = found + [
                    (first, text, False) for own in cases.values() for _, text, _ in own if text not in same
                ]
            if FEWEST_ANSWERS <= sum(answered for _, _, answered in found) < len(found):
                arguments, columns = _fitted(found)
                weights[:, arguments] = columns.T
        return cls(table, weights)

    def of(self, template: str, call: str) -> dict[str, float]:
        """For each of the call's arguments, the chance that the customer gives it in answer."""
        numbers = self._table.of_call.get(call, ())
        return {self._table.profiles[number].name: float(self._chances(template)[number]) for number in numbers}

    def _scored(self, template: str) -> np.ndarray:
        return (1 / (1 + np.exp(-self.weights[[*_terms(template), TERMS]].sum(0, np.float32)))).astype(np.float16)


def _fitted(cases: Sequence[tuple[int, str, bool]]) -> tuple[np.ndarray, np.ndarray]:
    """The cases' arguments and a row of weights for each: the sum of a part that all share and a part of its own."""
    from sklearn.linear_model import LogisticRegression

    numbers, texts, answers = zip(*cases, strict=True)
    arguments, owners = np.unique(numbers, return_inverse=True)
    shared = [np.append(_terms(text), TERMS) for text in texts]
    terms = [np.append(own, own + (1 + owner) * (TERMS + 1)) for own, owner in zip(shared, owners, strict=True)]
    ends, width = np.cumsum([0, *map(len, terms)]), (1 + len(arguments)) * (TERMS + 1)
    rows = sparse.csr_matrix((np.ones(ends[-1]), np.concatenate(terms), ends), (len(terms), width))
    model = LogisticRegression(C=0.35, fit_intercept=False, solver="liblinear", random_state=0).fit(rows, answers)
    parts = model.coef_.reshape(-1, TERMS + 1)
    return arguments, parts[0] + parts[1:]


def _terms(text: str) -> np.ndarray:
    tokens = TOKEN.findall(SLOT.sub(" ", text).lower())
    return np.array(sorted({crc32(term.encode()) % TERMS for term in (*tokens, *map(" ".join, pairwise(tokens)))}), int)


def _cases(table: ArgumentTable, own: ScannedDialogue) -> Iterator[tuple[int, str, bool]]:
    """Each question before a call, and for each argument whether its value was given before the next question or call.

    Customers often say "one moment" or ask something else first, so the very next message shows too little. A question
    that they ignore, and that is then put again, shows nothing.
    """
    turns = own.turns
    questions = [at for at, turn in enumerate(turns) if turn.role == "agent" and read(turn.tokens.text).asks]
    ends = dict(
        pairwise(sorted([*questions, *(at for at, turn in enumerate(turns) if turn.role == "api"), len(turns)]))
    )
    given: dict[int, dict[int, bool]] = defaultdict(dict)
    seen = set()
    for position, call, name, value in own.uses():
        argument = next(number for number in table.of_call[call] if table.profiles[number].name == name)
        key = table.profiles[argument].key(value)
        for at in (at for at in questions if at < position and argument not in seen):
            given[at][argument] = any(
                any(turn.spans_of(key))
                or any(m.key == key and not m.source.startswith(ROW) for m in table.mentions(turn))
                for turn in turns[at : ends[at]]
                if turn.role == "customer"
            )
        seen.add(argument)
    for at, answers in given.items():
        text, following = turns[at].tokens.sentence, turns[ends[at]]
        is_put_again = following.role == "agent" and _recurs(text, following.tokens.sentence)
        if any(answers.values()) or not is_put_again:
            yield from ((argument, text, gives) for argument, gives in answers.items())


def _recurs(question: str, later: str) -> bool:
    words = set(content_words(question))
    return 2 * len(words.intersection(content_words(later))) > len(words)
