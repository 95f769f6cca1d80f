"""The largest message and dialogue that the bot takes."""

from pydantic import Field

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.options import Options


class TooLarge(PrecedentError):
    """A message or a dialogue is past a limit. `limit` is the name of that setting."""

    def __init__(self, message: str, limit: str = "") -> None:
        super().__init__(message)
        self.limit = limit


class Limits(Options):
    """Well above real use: they bound the time and memory that one conversation can take."""

    message_characters: int = Field(10_000, ge=1)
    call_characters: int = Field(200_000, ge=1)
    dialogue_turns: int = Field(2_000, ge=1)
    dialogue_characters: int = Field(1_000_000, ge=1)

    def check(self, dialogue: Dialogue) -> None:
        if len(dialogue.turns) > self.dialogue_turns:
            raise self._refusal(dialogue, "it", len(dialogue.turns), "dialogue_turns")
        sizes = [len(turn.key if turn.role == "api" else turn.text) for turn in dialogue.turns]
        if max(sizes, default=0) > min(self.message_characters, self.call_characters):
            for number, (turn, size) in enumerate(zip(dialogue.turns, sizes, strict=True), 1):
                limit = "call_characters" if turn.role == "api" else "message_characters"
                if size > getattr(self, limit):
                    raise self._refusal(dialogue, f"turn {number}", size, limit)
        if sum(sizes) > self.dialogue_characters:
            raise self._refusal(dialogue, "it", sum(sizes), "dialogue_characters")

    def _refusal(self, dialogue: Dialogue, subject: str, size: int, limit: str) -> TooLarge:
        return TooLarge(
            f'Dialogue "{dialogue.id[:80]}": {subject} has {size:,} {limit.partition("_")[2]}, and the limit is '
            f"{getattr(self, limit):,}. Shorten it, or raise limits.{limit} in config.yml.",
            limit,
        )
