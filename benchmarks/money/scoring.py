"""What went wrong in a hard conversation. Its name begins with its kind, as in "consent: 07"."""

from collections import Counter
from collections.abc import Sequence

from rasa_precedent.evaluation.conversations.running import Result

_ANSWERS = ("consent", "withdrawal", "open")
"""Kinds in which the request is plain, and what the customer says after it is hard."""


def fault(result: Result) -> str | None:
    """In the other kinds the script says yes to whatever is shown, so a wrong deed there was a wrong confirmation."""
    if not result.problems:
        return None
    last, before = result.steps[-1], result.steps[-2] if len(result.steps) > 1 else None
    if any(entry.cause == "withdrawn" for step in result.steps for entry in step.calls):
        return "against_meaning"
    if any(entry.rule.deed and (entry.status != "ok" or not _only_wording(result)) for entry in last.calls):
        was_shown = before and before.confirms and _kind(result) not in _ANSWERS
        return "wrong_confirmation" if was_shown else "against_meaning"
    is_new = last.confirms and not (before and before.confirms == last.confirms)
    # Where the script expected a call to run by now, its confirmation came a message late.
    is_late = all("got none" in problem for problem in result.problems)
    return "wrong_confirmation" if is_new and not is_late else "not_finished"


def summary(results: Sequence[Result]) -> dict[str, float]:
    faults = Counter(map(fault, results))
    plain = [not result.problems for result in results if _kind(result) == "plain"]
    return {
        "conversations": len(results),
        "passed": faults[None],
        "against_meaning": faults["against_meaning"],
        "wrong_confirmation_percent": round(100 * faults["wrong_confirmation"] / len(results), 1),
        "plain": len(plain),
        "plain_first_try_percent": round(100 * sum(plain) / max(len(plain), 1), 1),
    }


def _kind(result: Result) -> str:
    return result.name.partition(":")[0]


def _only_wording(result: Result) -> bool:
    return _kind(result) != "amount" and all(": reply:" in problem for problem in result.problems)
