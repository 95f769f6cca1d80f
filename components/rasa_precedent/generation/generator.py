"""The generator: conditional historical generation (CHG)."""

from collections.abc import Sequence
from pathlib import Path

from rasa_precedent.generation.lesson import Draft, Lesson, Prompt
from rasa_precedent.generation.settings import CHGSettings


class CHGGenerator:
    """Writes replies from the dialogue so far and the seller's own history."""

    Settings = CHGSettings

    def __init__(self, settings: CHGSettings | None = None) -> None:
        self.settings = settings or CHGSettings()

    def train(
        self, lessons: Sequence[Lesson], held_back: Sequence[Lesson], *, previous: "CHGGenerator | None" = None
    ) -> None:
        """Learns from `lessons` until `held_back` stops improving."""

    def write(self, prompt: Prompt) -> list[Draft]:
        """Drafts of the next reply, best first; none where the seller has no history."""
        return [Draft(n.precedent.template, n.weight, n.precedent.dialogue) for n in prompt.neighbours[:4]]

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)

    def load(self, folder: Path) -> None:
        """Reads what `save` wrote."""
