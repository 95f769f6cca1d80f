"""A backend that answers from the transcripts, so that a replay reaches no real one."""

from collections.abc import Mapping, Sequence
from typing import Any

from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.functions import Failure, Refusal
from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.text.values import canonical, same

_TELLING = 3
"""From this many characters, a value in a result that equals an argument is taken to repeat it."""


class RecordedBackend(Backends):
    """Answers as the most similar of the record's `calls` was answered. It ignores a rule's `url`.

    A call that the record lacks is answered like the one in `samples`, from another record, or else with no result.
    """

    def __init__(self, calls: Sequence[Turn], samples: Mapping[str, Turn]) -> None:
        super().__init__({})
        self._calls, self._samples = calls, samples

    async def run(self, name: str, args: Mapping[str, Any], context: CallContext, *, url: str | None = None) -> Any:
        def closeness(call: Turn) -> tuple[int, bool]:
            return sum(key in args and same(value, args[key]) for key, value in call.args.items()), call.ok

        own = (call for call in self._calls if call.name == name)
        recorded = max(own, key=closeness, default=self._samples.get(name, Turn("api", name=name)))
        receipt = Receipt.from_turn(recorded)
        if receipt.status != "ok":
            raise (Refusal if receipt.status == "refused" else Failure)(receipt.reason)
        changed = {
            canonical(old): args[key]
            for key, old in recorded.args.items()
            if key in args and len(str(old)) >= _TELLING and not same(old, args[key])
        }
        return _echoing(recorded.result, changed)


def _echoing(result: Any, changed: Mapping[str, Any]) -> Any:
    """Where a result repeated an argument, it repeats the one that was given this time."""
    if isinstance(result, list):
        return [_echoing(row, changed) for row in result]
    if isinstance(result, Mapping):
        return {key: _echoing(value, changed) for key, value in result.items()}
    return changed.get(canonical(result), result) if changed and not isinstance(result, bool) else result
