"""What a trained model consists of."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.precedent import WITHHELD, Precedent
from rasa_precedent.engine.calibration import Calibration
from rasa_precedent.engine.cues import states_for_all
from rasa_precedent.engine.message_reader import MessageReader
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.guards.guards import Guards
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.models.protocols import Featurizer, Generator, Selector
from rasa_precedent.models.request.clause_intents import IntentModel
from rasa_precedent.models.selector.answer_groups import facts_of
from rasa_precedent.privacy import Privacy
from rasa_precedent.text.clauses import read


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
    inferred_schema: dict[str, CallSchema] = field(default_factory=dict)
    """What training found out about each call, whatever its mode. `settings.completed` takes it."""
    intents: IntentModel | None = None
    """None for a shop with no deeds, and in a model of format 1."""

    def __post_init__(self) -> None:
        self.completed = self.settings.completed(self.inferred_schema)
        self.schema: dict[str, CallRule] = self.completed.calls
        """Each call's schema and rule: what the settings say, and else what was inferred."""
        self.privacy.schema = self.schema
        self.reader = MessageReader(self.intents, self.completed, self.privacy)
        self.sentences = self.featurizer.sentences
        self.guards.judge = self.privacy.judge
        self.protected: dict[str, object] = {}
        """For each seller, the state of the guards that its index was last brought up to."""
        self.guards.reader.sentences = self.sentences
        self.guards.follow_schema(self.schema, listed=self.settings.calls)
        self.selector.shareable, self.selector.sentences = self.guards.shareable, self.sentences
        self.selector.puts_off = self._puts_off
        self.guards.wordings = lambda seller, template: self.selector.answers(seller).wordings(template)

    def is_established(self, seller: str) -> bool:
        return self.selector.dialogues(seller) >= self.selector.settings.borrow_below

    def calls_of(self, seller: str) -> Collection[str]:
        """A seller with a history makes only the calls that it shows."""
        return self.seller_calls.get(seller, ()) if self.is_established(seller) else self.featurizer.signatures

    def is_general(self, seller: str, template: str) -> bool:
        """Whether a reply tells any customer something about the shop."""
        return states_for_all(template) and not self.guards.of(seller).claims_in(template)

    def _puts_off(self, past: Precedent) -> bool:
        template = past.template
        if self.seller_calls.get(past.seller) or template == WITHHELD:
            return False
        if not self.is_general(past.seller, template):
            return True
        says_little = sum(len(clause.words) for clause in read(template).statements) <= 2
        return says_little and asks_for_details(template) and not facts_of(template).values

    def least_for_answers(self, seller: str) -> float:
        """The confidence from which a general answer is sent."""
        return max(self.selector.least_confidence(seller, self.settings.wrong_answers), self.settings.min_confidence)
