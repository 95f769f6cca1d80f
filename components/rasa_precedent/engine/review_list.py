"""A seller's answers for review, as the guards will treat them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.precedent import WITHHELD, Precedent
from rasa_precedent.core.reply_review import Review, Verdict
from rasa_precedent.core.vectors import top
from rasa_precedent.engine.built_in import BUILT_IN
from rasa_precedent.engine.filing import matter_of
from rasa_precedent.engine.same_question import cutoffs
from rasa_precedent.engine.wording import Wording
from rasa_precedent.guards.holds import HOLDS
from rasa_precedent.guards.seller import slots_of
from rasa_precedent.lang import detect_language
from rasa_precedent.store.reviews import Reviews, reply_id
from rasa_precedent.text.content_words import content_words, plain

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant
    from rasa_precedent.engine.conversation_settings import ConversationSettings

State = Literal["unreviewed", "pending", "written", "approved", "reworded", "blocked", "built_in"]

MOST_BY_MEANING = 30
_QUESTIONS_READ, _QUESTIONS_JUDGED = 20, 3
_NEEDS_CALL = "This reads as a report of an action or a status, so it is sent only after a call that bears it out."
_NEEDS_NAME = "The bot sends this only to customers whose name it knows."


@dataclass(eq=False)
class Listed:
    """The wordings of one answer that share a fate. A blocked phrase is listed too, with no uses."""

    ruling: Review | None = None
    pending: bool = False
    """Whether it came from the desk or may be about one customer, and waits for approval."""
    uses: Counter[str] = field(default_factory=Counter)
    precedents: list[int] = field(default_factory=list)
    """Its rows in the seller's index."""
    written: bool = False
    built_in: str | None = None
    """The name of the built-in sentence, which no verdict changes."""

    @cached_property
    def templates(self) -> list[str]:
        """The one that was reviewed or written comes first, and then the most used that needs no filling in."""
        first = self.ruling and self.ruling.template
        return sorted(
            self.uses, key=lambda template: (template != first, bool(slots_of(template)), -self.uses[template])
        )

    @property
    def id(self) -> str:
        return reply_id(self.templates[0])

    @property
    def verdict(self) -> Verdict | None:
        return self.ruling.verdict if self.ruling else None

    @property
    def rewording(self) -> str | None:
        return self.ruling.wording if self.ruling and self.verdict == "reworded" else None

    @property
    def text(self) -> str:
        return self.rewording or self.templates[0]

    def is_in(self, state: State | None) -> bool:
        if self.built_in:
            return state in (None, "built_in")
        return state in (None, self.verdict or "unreviewed", self.pending and "pending", self.written and "written")


class ReviewList:
    """Making one is quick, and takes the seller as it stands. The rest can be done on another thread."""

    def __init__(self, assistant: "Assistant", reviews: Reviews, seller: str, settings: "ConversationSettings") -> None:
        assistant.refresh()
        self._assistant, self._reviews, self._settings = assistant, reviews, settings
        self._seller, self._groups = assistant.guards.of(seller), assistant.selector.answers(seller)
        self._index, self._precedents = assistant.selector.indexes.get(seller), assistant.selector.precedents(seller)
        self._stored = reviews.of(seller)

    @cached_property
    def answers(self) -> list[Listed]:
        """The most used first."""
        pending, verdicts = self._assistant.guards.pending(self._seller.name), self._seller.verdicts
        uses = Counter(precedent.template for precedent in self._precedents)
        del uses[WITHHELD]
        uses.update({review.template: 0 for review in self._stored.values()} | dict.fromkeys(pending - set(uses), 1))
        rows: dict[tuple[object, ...], Listed] = {}
        row_of, leaders = {}, dict[str, str]()
        # An echo of a rewording joins the answer that was reworded, so it comes last.
        for template, count in sorted(uses.most_common(), key=lambda use: bool(verdicts.echoed(use[0]))):
            source = verdicts.echoed(template) or template
            ruling, waits = verdicts.ruling(source), source in pending
            leader = leaders.setdefault(plain(source) or source, self._seller.wordings(source)[0])
            fate = ruling and (ruling.verdict, ruling.verdict == "reworded" and ruling.wording)
            row = row_of[template] = rows.setdefault((leader, fate, waits), Listed(ruling, waits))
            row.uses[source] += count
            row.written |= verdicts.is_written(source)
        for number, precedent in enumerate(self._precedents):
            if precedent.template != WITHHELD:
                row_of[precedent.template].precedents.append(number)
        return [*sorted(rows.values(), key=lambda row: -row.uses.total()), *self._built_in()]

    def find(self, reply: str) -> Listed | None:
        """The answer that has a wording with that id or that text."""
        return self._by_id.get(reply) or self._by_id.get(reply_id(reply))

    def search(self, words: str = "", state: State | None = None, without: Collection[str] = ()) -> list[Listed]:
        """Those that have all the words come first, and then those that are near in meaning."""
        found = self._matching(words) if words.strip() else self.answers
        left_out = set(map(self._by_id.get, without))
        return [row for row in found if row.is_in(state) and row not in left_out]

    def judge(self, reply: str, verdict: Verdict | None, wording: str = "") -> bool:
        """Gives all of an answer's wordings the verdict, or with None undoes their latest. Says if anything changed.

        A text that is no reply of the seller's stands for itself.
        """
        row, name = self.find(reply), self._seller.name
        if row and (row.built_in or (verdict == "approved" and row.verdict)):
            return False
        template, *also = row.templates if row else [reply]
        if verdict is None:
            return self._reviews.undo(name, template, also=also)
        if verdict == "reworded":
            self._reviews.reword(name, template, wording, also=also)
        else:
            (self._reviews.approve if verdict == "approved" else self._reviews.block)(name, template, also=also)
        return True

    def describe(self, row: Listed) -> dict[str, Any]:
        """The answer as the page and the command show it."""
        seller, template = self._seller, row.templates[0]
        block = row.ruling if row.verdict == "blocked" else None
        newer = None if row.built_in else seller.successor(template)
        return {
            "id": row.id,
            "template": template,
            "uses": row.uses.total(),
            "verdict": row.verdict,
            "rewording": row.rewording,
            "pending": row.pending,
            "written": row.written,
            "built_in": row.built_in,
            "question": self._question(row),
            "undoable": not row.built_in and any(reply_id(one) in self._stored for one in row.templates),
            "blocked_by": block.template if block and self.find(block.template) is not row else None,
            "replaced_by": newer and seller.verdicts.worded(newer.template),
            "note": None if block or newer or not row.precedents else self._note(row),
        }

    def _question(self, row: Listed) -> str | None:
        """Of those that it answered, the nearest to it in meaning. They are shown without what is one customer's."""
        if not (self._index and row.precedents):
            return None
        said = self._precedents[row.precedents[0]].template
        vector = self._groups.vectors[self._groups.rows[said]].astype(np.float32)
        likeness = self._index.likeness(vector, np.array(row.precedents))
        nearest = [self._precedents[row.precedents[place]].question for place in top(likeness, _QUESTIONS_READ)]
        in_order = sorted(filter(matter_of, nearest), key=lambda question: "⟦" in question)[:_QUESTIONS_JUDGED]
        return next(filter(matter_of, (self._assistant.privacy.general_parts([one])[0] for one in in_order)), None)

    def _note(self, row: Listed) -> str | None:
        """Why the guards would not let the bot send it to a customer who has only just asked."""
        template, asked = row.templates[0], Dialogue("", (), self._seller.name)
        if slots_of(template) and slots_of(row.text):
            return None
        stranger = self._assistant.privacy.memory(asked)
        if stranger.fill(row.text) is None:
            return _NEEDS_NAME
        screen = self._assistant.guards.screen(asked, stranger, ())
        reply = screen.check(template, Precedent("", 0, self._seller.name, "", (template,), 0))
        if reply is None:
            return _NEEDS_CALL
        return reply.hold and f"Only an agent may send this. {HOLDS[reply.hold]}"

    @cached_property
    def _by_id(self) -> dict[str, Listed]:
        rows = sorted(self.answers, key=lambda row: not row.built_in)
        said = {reply_id(row.text): row for row in rows}
        return said | {reply_id(template): row for row in rows for template in row.uses}

    def _built_in(self) -> Iterator[Listed]:
        name = self._seller.name
        sample = " ".join(precedent.template for precedent in self._precedents[:50])
        wording = Wording(self._settings, name, self._settings.seller(name).language or detect_language(sample).code)
        return (Listed(uses=Counter({wording.sentence(key): 0}), built_in=key) for key in BUILT_IN["en"])

    def _matching(self, words: str) -> list[Listed]:
        wanted, topics = words.casefold().split(), set(content_words(words))
        found = [row for row in self.answers if _has(row, wanted)]
        return list(dict.fromkeys([*found, *self._near(words, topics)]))

    def _near(self, words: str, topics: set[str]) -> list[Listed]:
        """By the meaning of an answer, or of the questions that it was the first reply to."""
        sentences, index = self._assistant.sentences, self._index
        if index is None:
            return []
        vector = sentences.vector(words)
        asked: dict[str, list[float]] = defaultdict(list)
        for precedent, likeness in zip(index.precedents, index.likeness(vector).tolist(), strict=True):
            if precedent.answer == 0:
                asked[precedent.template].append(likeness)
        said = dict(zip(self._groups.templates, (self._groups.vectors @ vector).tolist(), strict=True))

        def score(row: Listed) -> float:
            questions = [likeness for template in row.uses for likeness in asked.get(template, ())]
            own = [float(sentences.vector(row.text) @ vector)] if row.rewording else []
            return max([sum(questions) / max(len(questions), 1), *own, *(said.get(one, 0.0) for one in row.uses)])

        least = cutoffs(sentences, detect_language(words).code).related
        scores = {row: score(row) for row in self.answers}
        nearest = sorted(scores, key=lambda row: -scores[row])[:MOST_BY_MEANING]
        return [row for row in nearest if scores[row] >= least or (topics and topics <= set(content_words(row.text)))]


def _has(row: Listed, wanted: list[str]) -> bool:
    texts = (text.casefold() for text in (*row.uses, row.rewording or "", row.id))
    return any(all(word in text for word in wanted) for text in texts)
