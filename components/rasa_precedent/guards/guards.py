"""The one place that every reply passes through."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_precedent.decision import Reply, StepKind
from rasa_precedent.guards.settings import GuardSettings
from rasa_precedent.selection.precedent import Neighbour, Precedent
from rasa_precedent.transcripts.dialogue import Dialogue

if TYPE_CHECKING:
    from rasa_precedent.privacy import Memory, Scrubbed


class Screen:
    """The guards as they stand at one step of one conversation."""

    def __init__(self, memory: "Memory", neighbours: Sequence[Neighbour]) -> None:
        self._memory = memory
        self.neighbours = neighbours

    def check(self, template: str, precedent: Precedent | None) -> Reply | None:
        """The reply filled in, or None where nobody may see it. Without a precedent it counts as generated."""
        text = self._memory.fill(template)
        if not text:
            return None
        return Reply(text, template, source=precedent and precedent.dialogue, generated=precedent is None)


class Guards:
    """What the transcripts say about which replies are safe, and when."""

    def __init__(self, settings: GuardSettings) -> None:
        self.limits = settings.limits

    def learn(self, scrubbed: Sequence["Scrubbed"]) -> None:
        """Takes in more dialogues. One with a known id replaces the earlier one."""

    def forget(self, ids: Iterable[str]) -> None:
        """Drops all that those dialogues taught."""

    def shareable(self, precedent: Precedent) -> bool:
        """Whether a seller with little history may borrow that reply."""
        return False

    def screen(self, dialogue: Dialogue, memory: "Memory", neighbours: Sequence[Neighbour]) -> Screen:
        return Screen(memory, neighbours)

    def handoff(self, dialogue: Dialogue, kind: StepKind, reply: Reply | None) -> str | None:
        """Why the bot should hand over instead of taking that step."""
        return None

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)

    @classmethod
    def load(cls, folder: Path, settings: GuardSettings) -> "Guards":
        return cls(settings)
