"""The questions that a seller has no answer to, and the written answers that close those gaps."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine import cues
from rasa_precedent.engine.filing import back_to_question, matter_of
from rasa_precedent.engine.same_question import group_questions
from rasa_precedent.importers.exports.message import written_id
from rasa_precedent.privacy import Privacy
from rasa_precedent.store.database import Database
from rasa_precedent.store.handed_questions import HandedQuestions
from rasa_precedent.store.history import History
from rasa_precedent.store.reviews import checked
from rasa_precedent.text.tokens import SLOT

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

NO_GAP = frozenset(
    {"blocked", "not_approved", "failed_call", "call_off", "missing_argument", "unsure_deed", "undo", "broken_promise"}
)
"""The reasons for a handoff that no written answer would remove."""
MOST_TAUGHT = 20
"""How many wordings of a question are kept with its answer."""
_LONGEST_QUESTION, _TURNS_READ = 500, 40


def handed_question(dialogue: Dialogue, privacy: Privacy) -> str | None:
    """The question that a handoff leaves open, de-identified. None for a matter of this customer's own order."""
    turns = back_to_question(dialogue.turns)[-_TURNS_READ:]
    if not turns or turns[-1].role != "customer" or not matter_of(turns[-1].text) or cues.identifiers(turns[-1].text):
        return None
    question = " ".join(privacy.scrub(replace(dialogue, turns=tuple(turns))).texts[-1].split())
    cut = question[:_LONGEST_QUESTION]
    return cut.rpartition("⟦")[0] if cut.count("⟦") > cut.count("⟧") else cut


@dataclass(frozen=True)
class QuestionGroup:
    id: int
    """That of its oldest question."""
    times: int
    """In how many conversations it was asked."""
    questions: dict[str, list[int]]
    """Each wording, the most typical first, with its ids."""

    @property
    def ids(self) -> list[int]:
        return [key for keys in self.questions.values() for key in keys]


class Gaps:
    def __init__(self, assistant: "Assistant", database: Database, seller: str) -> None:
        self._assistant, self._database, self._seller = assistant, database, seller
        self._handed = HandedQuestions(database)

    def groups(self) -> list[QuestionGroup]:
        """The largest first."""
        handed, groups = self._handed.of(self._seller), []
        for positions in group_questions(self._assistant.sentences, [one.question for one in handed]):
            own = [handed[position] for position in positions]
            questions: dict[str, list[int]] = {}
            for one in own:
                questions.setdefault(one.question, []).append(one.id)
            groups.append(QuestionGroup(min(own).id, len({one.conversation_id for one in own}), questions))
        return sorted(groups, key=lambda group: (-group.times, group.id))

    def bot_says(self, question: str) -> str | None:
        """What the bot would now answer by itself."""
        asked = Dialogue("gap", (Turn("customer", _without_slots(question)),), self._seller)
        decision = self._assistant.decide(asked, suggest=False, must_act=True)
        return decision.reply.text if decision.reply and not decision.handoff else None

    def agent_said(self, group: QuestionGroup) -> str | None:
        """The latest answer to one of its questions from the desk, if it has no value of that conversation's."""
        stranger = self._assistant.privacy.memory(Dialogue("gap", (), self._seller))
        for precedent in reversed(self._assistant.selector.precedents(self._seller)):
            if precedent.question in group.questions and precedent.dialogue.startswith("desk-"):
                answers = (stranger.fill(one) for one in precedent.answers if cues.has_substance(one))
                if text := " ".join(filter(None, answers)):
                    return text
        return None

    def answer(self, text: str, ids: Collection[int] = (), questions: Sequence[str] = ()) -> bool:
        """Makes `text` the written answer to those handed-over questions and to `questions`.

        Says whether the bot now gives it to the first of them.
        """
        text = checked(text, "answer").strip()
        handed = {one.id: one.question for one in self._handed.of(self._seller)}
        asked = [*questions, *(handed[key] for key in ids if key in handed)]
        wordings = list(dict.fromkeys(filter(None, map(_without_slots, asked))))[:MOST_TAUGHT]
        if not wordings:
            raise PrecedentError("There is no question for this answer. It may have been answered or dismissed since.")
        written = [
            Dialogue(
                written_id(self._seller, one), (Turn("customer", one), Turn("agent", text)), self._seller, written=True
            )
            for one in wordings
        ]
        for dialogue in written:
            self._assistant.guards.limits.check(dialogue)
        History(self._database, self._assistant.default_seller).add(written, self._assistant.privacy)
        self.dismiss(ids)
        return self.bot_says(wordings[0]) == text

    def dismiss(self, ids: Collection[int]) -> None:
        self._handed.close(self._seller, ids)


def _without_slots(question: str) -> str:
    return " ".join(SLOT.sub("", question).split())
