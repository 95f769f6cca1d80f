"""A simulator of the first two dialog bAbI tasks: making a search, and revising it."""

from collections.abc import Iterator
from random import Random

from actions.calls import find_restaurant
from demo.wording import Phrases, read_phrases
from rasa_precedent.core.dialogue import Dialogue, Turn

SELLER = "tavola"
_GIVEN = (0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4)
"""How many of the four arguments a first request has. Most leave one or two to be noticed as missing."""


class Simulator:
    """With `unseen`, cuisines and towns are ones that no transcript has."""

    def __init__(self, seed: str, *, unseen: bool = False) -> None:
        bank = read_phrases("restaurant")
        self.seed = seed
        self.random = Random(seed)
        self.phrase = Phrases(bank["customer"], self.random)
        self.lines: dict[str, str] = bank["agent"]
        self.values: dict[str, list[str]] = {**bank["values"], **(bank["unseen"] if unseen else {})}

    def dialogues(self, task: int, count: int) -> Iterator[Dialogue]:
        for number in range(1, count + 1):
            wanted = {name: self.random.choice(values) for name, values in self.values.items()}
            turns = list(self._collect(wanted, given=self.random.choice(_GIVEN) if task == 1 else 4))
            if task == 2:
                turns += self._revise(wanted)
            yield Dialogue(f"{self.seed}-task{task}-{number}", tuple(turns), SELLER)

    def _collect(self, wanted: dict[str, str], given: int) -> Iterator[Turn]:
        if self.random.random() < 0.25:
            yield from self._exchange(self.phrase("hello"), "hello")
        told = self.random.sample(list(wanted), given)
        request = " ".join([self.phrase("request"), *(self.phrase(f"with_{name}") for name in told)])
        yield from self._exchange(request.format(**wanted), "accept")
        for name in wanted:
            if name not in told:
                yield Turn("agent", self.lines[name])
                yield Turn("customer", self.phrase(name).format(**wanted))
        yield from self._search(wanted)

    def _revise(self, wanted: dict[str, str]) -> Iterator[Turn]:
        for name in self.random.sample(list(wanted), self.random.randint(1, 3)):
            wanted[name] = self.random.choice([value for value in self.values[name] if value != wanted[name]])
            yield from self._exchange(
                f"{self.phrase('change')} {self.phrase(f'with_{name}')}".format(**wanted), "change"
            )
        yield Turn("customer", self.phrase("done"))
        yield from self._search(wanted)
        yield from self._exchange(self.phrase("thanks"), "thanks")

    def _search(self, wanted: dict[str, str]) -> Iterator[Turn]:
        result = find_restaurant(**wanted)
        yield Turn("api", name="find_restaurant", args=dict(wanted), result=result)
        yield Turn("agent", self.lines["found"].format(**result))

    def _exchange(self, message: str, line: str) -> Iterator[Turn]:
        yield Turn("customer", message)
        yield Turn("agent", self.lines[line])
