"""One evaluation: choosing the dialogues, and putting one or two models through them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.evaluation.findings import Gap, Mistake, unanswered, worst_mistakes
from rasa_precedent.evaluation.step_predictions import replay
from rasa_precedent.evaluation.summary import difference, summarise

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

_FEW_DIALOGUES = 30


class Model(NamedTuple):
    name: str
    assistant: "Assistant"


@dataclass(frozen=True)
class Evaluation:
    figures: dict[str, Any]
    """What the JSON file holds."""
    mistakes: list[Mistake]
    gaps: list[Gap]


def held_back(models: Sequence[Model], transcripts: Sequence[Dialogue]) -> list[Dialogue]:
    """The dialogues that no model was trained on. Each model forgets them, or it would quote their own replies."""
    ids = set.intersection(*(set(model.assistant.held_back) for model in models))
    dialogues = [dialogue for dialogue in transcripts if dialogue.id in ids]
    if not dialogues:
        cause = "The transcripts no longer have the dialogues that were held back from training"
        if not ids:
            cause = "No dialogue was held back from training" + (" by both models" if len(models) > 1 else "")
        raise PrecedentError(f"{cause}. Give dialogues that the bot has not seen: `precedent evaluate FILE`.")
    for model in models:
        model.assistant.forget(ids)
    return dialogues


def evaluate(model: Model, dialogues: Sequence[Dialogue], source: str, rival: Model | None = None) -> Evaluation:
    """`source` says where the dialogues came from."""
    steps = replay(model.assistant, dialogues)
    figures = {
        "model": model.name,
        "source": source,
        "min_confidence": model.assistant.settings.min_confidence,
        "warnings": _warnings(model.assistant, dialogues),
        **summarise(steps),
    }
    if rival:
        others = replay(rival.assistant, dialogues)
        figures["compared"] = {"model": rival.name, **summarise(others), "lead": difference(steps, others)}
    return Evaluation(figures, worst_mistakes(model.assistant, steps), unanswered(model.assistant, steps))


def _warnings(assistant: "Assistant", dialogues: Sequence[Dialogue]) -> list[str]:
    known = set(assistant.guards.dialogues())
    warnings = []
    if seen := sum((one.seller, one.id) in known for one in map(assistant.with_seller, dialogues)):
        warnings.append(
            f"{seen:,} of the {len(dialogues):,} dialogues have an id that is in the bot's history. "
            "If they are the same dialogues, the bot quotes their own replies and the figures are too good."
        )
    if strangers := sorted({d.seller for d in dialogues if d.seller}.difference(assistant.sellers)):
        warnings.append(f"The bot has no history for these sellers: {', '.join(strangers[:10])}.")
    if len(dialogues) < _FEW_DIALOGUES:
        warnings.append(f"With only {len(dialogues)} dialogues, every figure is rough.")
    return warnings
