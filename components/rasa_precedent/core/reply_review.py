"""What a seller has said about one of its replies."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["approved", "reworded", "blocked"]


@dataclass(frozen=True)
class Review:
    seller: str
    template: str
    verdict: Verdict
    wording: str | None = None
    """What is said in its place, where it was reworded. That counts as approved."""
    time: float = 0.0
    ended: float | None = None
    """When it was undone or replaced. Agents may have sent its wording until then."""
