"""What the `names.py` of a language must offer, where its script has neither spaces nor capitals to mark a name."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(slots=True)
class NameContext:
    """What is known around a text: who speaks, which names came up, and which capitalised phrases are not names."""

    by_agent: bool
    known: Mapping[str, str]
    public: Container[str]
    name_asked: bool = False


class NameRules(Protocol):
    def find_names(self, text: str, context: NameContext) -> list[tuple[int, str, str]]:
        """Where each name starts, the name, and its role, as `privacy.names` has them."""

    def short_forms(self, name: str) -> list[str]:
        """The other ways in which a name may come up again."""

    def stand_in(self, name: str, draw: Callable[[str, Sequence[str]], str]) -> str:
        """Another name of that build. `draw` gives the stand-in for a part, out of some choices."""

    def name_characters(self) -> Sequence[str]:
        """Characters that can stand in for those of a name or a place."""
