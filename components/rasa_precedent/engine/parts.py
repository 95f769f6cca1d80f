"""What a trained model consists of."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rasa_precedent.engine.calibration import Calibration
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.engine.small_sellers import SmallSellers
from rasa_precedent.guards.guards import Guards
from rasa_precedent.models.protocols import Featurizer, Generator, Selector
from rasa_precedent.privacy import Privacy


@dataclass(eq=False)
class Parts:
    """All that an archive holds, and all that a decision is made from."""

    settings: PolicySettings
    default_seller: str
    privacy: Privacy
    featurizer: Featurizer
    selector: Selector
    guards: Guards
    generator: Generator | None = None
    calibration: Calibration = field(default_factory=Calibration)
    held_back: Sequence[str] = ()
    """The ids of the dialogues that the networks were not trained on."""
    seller_calls: dict[str, list[str]] = field(default_factory=dict)
    """The calls that each seller's history shows."""

    def __post_init__(self) -> None:
        self.sentences = self.featurizer.sentences
        self.selector.shareable = self.guards.shareable
        self.small_sellers = SmallSellers(self.sentences)
