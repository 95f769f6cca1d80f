"""Reading a story under `rasa test`, which by itself compares nothing but the names of actions.

After each reply or call, the story sets a slot to what it should have been. So the right answer arrives only
after the prediction, and where the two differ the policy fails the next step.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rasa.shared.core.events import ActionExecuted, UserUttered

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.jsonl import parse_dialogue
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.identity import Identity
from rasa_precedent.plugin.tracker_reading import TrackerReading
from rasa_precedent.text.tokens import words
from rasa_precedent.text.values import number

_FIGURE = re.compile(r"\W?(?!0\d)[\d.,]+")


@dataclass
class StoryReading(TrackerReading):
    difference: str | None = None
    """How the latest step differs from the story."""
    ended: bool = False
    """Whether the story leaves open what the bot does next."""

    def _message(self, event: UserUttered) -> None:
        super()._message(event)
        self.ended = False
        if event.text is None:
            self.unclaimed = ()  # A bare intent in one of the host's stories: there is nothing to answer.

    def _action(self, event: ActionExecuted) -> None:
        super()._action(event)
        self.difference = None
        if call := self.record.get("call"):
            self.difference = f"the bot calls {_show(call)}, and the story sets no {names.STORY_CALL} to check it by"

    def _slot(self, slot: str, value: Any) -> None:
        try:
            if slot == names.STORY_CONTEXT:
                self._context(value if isinstance(value, Mapping) else {})
            elif slot == names.STORY_REPLY:
                self._reply(value)
            elif slot == names.STORY_CALL:
                self._call(*_turns([{"role": "api", **value} if isinstance(value, Mapping) else value], slot))
        except PrecedentError as error:
            self.difference = str(error)

    def _context(self, context: Mapping[str, Any]) -> None:
        known = {name: str(context[name]) for name in ("seller", "customer", "product") if name in context}
        self.identity = Identity(**{**vars(self.identity), **known})
        self.ended = bool(context.get("end"))
        if "text" in context:
            self.unclaimed = (Turn("customer", str(context["text"])),)
        self.unclaimed = _turns(context.get("earlier", []), names.STORY_CONTEXT) + self.unclaimed

    def _reply(self, expected: Any) -> None:
        said = self.record.get("said")
        if isinstance(expected, Mapping):
            like = expected.get("like", [])
            texts = [str(text) for text in (like if isinstance(like, list) else [like])]
        else:
            texts = [str(expected)]
            if said is None or (words(said) or said) != (words(texts[0]) or texts[0]):
                self.difference = f"the story expects {_show(expected)}, and the bot says {_show(said)}"
        # The story's wording goes into the dialogue, so that one wrong reply does not fail all later steps.
        self.turns = self.turns[: -1 if said is not None else None] + tuple(Turn("agent", text) for text in texts)

    def _call(self, expected: Turn) -> None:
        call = self.record.get("call")
        if call and call["name"] == expected.name and _values(call["args"]) == _values(expected.args):
            self.difference, expected = None, replace(expected, args=call["args"])
        else:
            wanted = {"name": expected.name, "args": expected.args}
            self.difference = f"the story expects the call {_show(wanted)}, and the bot makes {_show(call)}"
        self.turns += (expected,)


def _turns(turns: Any, slot: str) -> tuple[Turn, ...]:
    return parse_dialogue({"id": slot, "turns": turns}, slot).turns if turns else ()


def _values(args: Mapping[str, Any]) -> dict[str, Any]:
    """Arguments as written, letter case aside. 59 is the amount 59.00, and an id keeps its leading zeros."""
    return {
        name: (_FIGURE.fullmatch(str(value)) and number(value)) or str(value).casefold()
        for name, value in args.items()
        if value is not None
    }


def _show(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
