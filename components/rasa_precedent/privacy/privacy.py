"""The privacy of one model."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.lang import languages
from rasa_precedent.privacy.disclosures import Disclosures, opening
from rasa_precedent.privacy.judge import SentenceJudge, without_doubts
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.memory import Memory
from rasa_precedent.privacy.profile import Profile
from rasa_precedent.privacy.profiling import learn_profile
from rasa_precedent.privacy.pseudonyms import pseudonymise, without_unmasked
from rasa_precedent.privacy.scrubbing import Scrubbed, scrub
from rasa_precedent.privacy.turn_scan import read
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import SLOT

_FILE = "privacy.json"


def is_personal(value: str) -> bool:
    """Whether an argument's value may be somebody's own, with nothing else to go by."""
    scan = read(opening(Profile(), {}, Dialogue("", ())), Turn("api", args={"": value}))
    return bool(scan.personal) or any(map(lexicon().is_name, value.lower().split()))


class Privacy:
    """Turns dialogues into templates and fills them again. With no profile it goes by the form of values alone."""

    def __init__(self, profile: Profile | None = None, schema: Mapping[str, CallSchema] | None = None) -> None:
        self.profile = profile or Profile()
        self.schema = schema or {}
        self.judge: SentenceJudge | None = None
        """Fitted once the model has its sentence encoder. Until then no text counts as general."""
        self._loaded = lexicon(), [language.name_rules for language in languages()]
        """Loaded now, so that no customer waits for them."""

    @classmethod
    def fit(cls, dialogues: Iterable[Dialogue], schema: Mapping[str, CallSchema] | None = None) -> "Privacy":
        return cls(learn_profile(dialogues, schema or {}), schema)

    @property
    def schema_key(self) -> str:
        """All of the schema that templates depend on."""
        calls = [(name, call) for name, call in self.schema.items() if call.args]
        types = {name: [call.subject, {key: call.type_of(key) for key in call.args}] for name, call in calls}
        return json.dumps(types, sort_keys=True)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _FILE).write_text(json.dumps(self.profile.dict(), default=sorted, sort_keys=True))
        if self.judge:
            self.judge.save(folder)

    @classmethod
    def load(cls, folder: Path, encoder: SentenceEncoder | None = None) -> "Privacy":
        """`encoder` is the one that its judge was fitted on."""
        privacy = cls(Profile.parse_file(folder / _FILE))
        privacy.judge = SentenceJudge.load(folder, encoder) if encoder else None
        return privacy

    def general_parts(self, texts: Sequence[str]) -> list[str]:
        """De-identified texts, each without the sentences and clauses that may be about one customer."""
        if not self.judge:
            return [""] * len(texts)
        return list(map(without_doubts, texts, self.judge.doubts([(text, "") for text in texts])))

    def is_general_question(self, text: str, *, written: bool = False) -> bool:
        """Whether a de-identified question may be shown to another customer. A `written` one need not be surely so."""
        if not (self.judge and text.strip()) or SLOT.search(text):
            return False
        return all(written and doubt.level != "personal" for doubt in self.judge.doubts_alone(text))

    def memory(self, dialogue: Dialogue) -> Memory:
        """The memory before the dialogue's first turn."""
        return Memory(self._opening(dialogue))

    def scrub(self, dialogue: Dialogue) -> Scrubbed:
        """The templates of a finished dialogue, whether or not it was among those fitted."""
        return scrub(self._opening(dialogue), dialogue)

    def pseudonymise(self, dialogue: Dialogue) -> Dialogue:
        """The dialogue with a random stand-in for each personal value, the same throughout."""
        stored = pseudonymise(self._opening(dialogue), dialogue)
        return without_unmasked(dialogue, self.scrub(stored))

    def _opening(self, dialogue: Dialogue) -> Disclosures:
        return opening(self.profile, self.schema, dialogue, self.judge.wording if self.judge else None)
