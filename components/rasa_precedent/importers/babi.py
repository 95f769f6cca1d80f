"""Dialog bAbI's own text format: numbered lines, with a tab between the customer and the agent."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.files import LONGEST_MESSAGE, text_lines

_LINE = re.compile(r"(\d+) +([^\t]*)(?:\t+(.*))?")
_OFFICIAL_NAME = re.compile(r"dialog-babi-task(\d+)-.*?-(trn|dev|tst(?:-OOV)?)\.txt")
_ARGUMENTS = ("cuisine", "location", "party_size", "price")


def looks_like_babi(head: str) -> bool:
    """Whether a file that starts with this text is in the format."""
    lines = [line.strip() for line in head.splitlines() if line.strip()][:5]
    return bool(lines) and lines[0].startswith("1 ") and "\t" in head and all(map(_LINE.fullmatch, lines))


def read_babi(path: Path, encoding: str | None = None) -> Iterator[Dialogue]:
    """The dialogues of one file, as the seller `babi`."""
    official = _OFFICIAL_NAME.match(path.name)
    prefix = f"babi{official[1]}-{official[2]}" if official else path.name.partition(".")[0]
    for number, turns in enumerate(_turns_by_dialogue(path, encoding)):
        yield Dialogue(f"{prefix}-{number}", tuple(turns), seller="babi")


def _turns_by_dialogue(path: Path, encoding: str | None) -> Iterator[list[Turn]]:
    turns: list[Turn] = []
    for number, line in enumerate(text_lines(path, encoding, LONGEST_MESSAGE), 1):
        if not line.strip():
            continue
        parts = _LINE.fullmatch(line.strip())
        if not parts:
            raise PrecedentError(
                f"{path}, line {number}: a bAbI line is its number, a space, the customer's text, a tab and the "
                "agent's text. Mend the line or remove it."
            )
        if parts[1] == "1" and turns:
            yield turns
            turns = []
        customer, agent = parts[2].strip(), parts[3]
        if agent is None:
            _add_result(turns, customer, f"{path}, line {number}")
            continue
        if customer.upper() != "<SILENCE>":
            turns.append(Turn("customer", customer))
        turns.append(_call(agent.split()[1:]) if agent.split()[0] == "api_call" else Turn("agent", agent.strip()))
    if turns:
        yield turns


def _call(values: list[str]) -> Turn:
    # Task 6 calls with fewer values, in another order.
    names = _ARGUMENTS if len(values) == len(_ARGUMENTS) else [f"arg{n + 1}" for n in range(len(values))]
    return Turn("api", name="find_restaurant", args=dict(zip(names, values, strict=True)))


def _add_result(turns: list[Turn], line: str, where: str) -> None:
    """Tasks 3 to 6 list what a call found as lines of `restaurant R_field value`."""
    fact = line.split(maxsplit=2)
    if len(fact) < 3 or not (fact[1].startswith("R_") or fact[0] == "api_call"):
        raise PrecedentError(f"{where}: there is no tab between the customer's text and the agent's. Put one there.")
    if not turns or turns[-1].role != "api":
        turns.append(Turn("api", name="find_restaurant"))
    if fact[0] != "api_call":
        found = turns[-1].result or {}
        found.setdefault(fact[0], {})[fact[1].removeprefix("R_")] = fact[2]
        turns[-1] = replace(turns[-1], result=found)
