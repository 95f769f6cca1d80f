"""Which arguments a reply asks for, learned from which values customers gave next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from zlib import crc32

import numpy as np
from scipy import sparse

from rasa_precedent.models.request.argument_table import ArgumentTable, ScannedDialogue
from rasa_precedent.models.request.mentions import ROW
from rasa_precedent.text.tokens import SLOT, TOKEN

TERMS = 1 << 12
FEWEST_ANSWERS = 3


class AskedArguments:
    """One logistic regression an argument, over a reply's words, so that it also reads replies added later."""

    def __init__(self, table: ArgumentTable, weights: np.ndarray) -> None:
        self._table, self.weights = table, weights  # (TERMS + 1, arguments): the last row is the bias
        self._chances = lru_cache(maxsize=50_000)(self._scored)

    @classmethod
    def fit(cls, table: ArgumentTable, dialogues: Sequence[ScannedDialogue]) -> "AskedArguments":
        from sklearn.linear_model import LogisticRegression

        cases: dict[int, list[tuple[str, bool]]] = defaultdict(list)
        for own in dialogues:
            for argument, text, answered in _cases(table, own):
                cases[argument].append((text, answered))
        weights = np.zeros((TERMS + 1, len(table.profiles)), np.float16)
        weights[TERMS] = -10
        for argument, found in cases.items():
            if all(answered for _, answered in found):
                # Agents asked nothing else before this call, so other calls' questions show what does not ask for it.
                same = {text for text, _ in found}
                found = found + [(text, False) for other in cases.values() for text, _ in other if text not in same]
            texts, answers = zip(*found, strict=True)
            if FEWEST_ANSWERS <= sum(answers) < len(answers):
                terms = list(map(_terms, texts))
                ends = np.cumsum([0, *map(len, terms)])
                rows = sparse.csr_matrix((np.ones(ends[-1]), np.concatenate(terms), ends), (len(terms), TERMS))
                model = LogisticRegression(C=0.7, solver="liblinear", random_state=0).fit(rows, answers)
                weights[:, argument] = [*model.coef_[0], model.intercept_[0]]
        return cls(table, weights)

    def of(self, template: str, call: str) -> dict[str, float]:
        """For each of the call's arguments, the chance that the customer gives it in answer."""
        numbers = self._table.of_call.get(call, ())
        return {self._table.profiles[number].name: float(self._chances(template)[number]) for number in numbers}

    def _scored(self, template: str) -> np.ndarray:
        return (1 / (1 + np.exp(-self.weights[[*_terms(template), TERMS]].sum(0, np.float32)))).astype(np.float16)


def _terms(text: str) -> np.ndarray:
    tokens = TOKEN.findall(SLOT.sub(" ", text).lower())
    return np.array(sorted({crc32(term.encode()) % TERMS for term in (*tokens, *map(" ".join, pairwise(tokens)))}), int)


def _cases(table: ArgumentTable, own: ScannedDialogue) -> Iterator[tuple[int, str, bool]]:
    """Each reply before a call, and for each argument whether the next messages gave its value."""
    spoken = [(at, turn) for at, turn in enumerate(own.turns) if turn.role in ("customer", "agent")]
    runs = [list(run) for _, run in groupby(spoken, lambda pair: pair[1].role)]
    seen = set()
    for position, call, name, value in own.uses():
        argument = next(number for number in table.of_call[call] if table.profiles[number].name == name)
        if argument in seen:
            continue
        seen.add(argument)
        key = table.profiles[argument].key(value)
        for before, run in pairwise([[], *runs]):
            if run[0][1].role != "customer" or run[0][0] > position:
                continue
            gives = any(
                any(turn.spans_of(key))
                or any(m.key == key and not m.source.startswith(ROW) for m in table.mentions(turn))
                for at, turn in run
                if at <= position
            )
            # Of several replies in a row, the last is taken for the question.
            yield from ((argument, turn.tokens.sentence, gives and turn is before[-1][1]) for _, turn in before)
