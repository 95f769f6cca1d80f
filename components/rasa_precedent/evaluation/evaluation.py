"""One evaluation: choosing the dialogues, and putting one or two models through them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.evaluation.conflicts import conflicts
from rasa_precedent.evaluation.findings import Gap, Mistake, unanswered, worst_mistakes
from rasa_precedent.evaluation.replay.ending_figures import ending_difference, shares, summarise_endings
from rasa_precedent.evaluation.replay.goal import Goal
from rasa_precedent.evaluation.replay.judging import Conversation
from rasa_precedent.evaluation.replay.playing import Replay
from rasa_precedent.evaluation.replay.thresholds import recommend
from rasa_precedent.evaluation.step_predictions import PredictedStep, predict_steps
from rasa_precedent.evaluation.summary import difference, summarise

_FEW_DIALOGUES = 30
_THRESHOLDS = ("min_confidence", "wrong_answers", "min_deed_confidence", "min_familiarity", "call_threshold")


class Model(NamedTuple):
    name: str
    assistant: Assistant


@dataclass(frozen=True)
class Evaluation:
    figures: dict[str, Any]
    """What the JSON file holds."""
    conversations: list[Conversation]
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


def evaluate(
    model: Model,
    dialogues: Sequence[Dialogue],
    source: str,
    rival: Model | None = None,
    *,
    most_played: int | None = None,
    configured: PolicySettings | None = None,
) -> Evaluation:
    """`source` says where the dialogues came from, and `configured` is what config.yml says now."""
    assistant = model.assistant
    replay = Replay(assistant, dialogues)
    goals = _spread(replay.goals, most_played)
    played, steps = replay.play(goals), predict_steps(assistant, dialogues)
    figures = {
        "model": model.name,
        "source": source,
        "min_confidence": assistant.settings.min_confidence,
        "wrong_answers": assistant.settings.wrong_answers,
        "warnings": _warnings(assistant, dialogues) + _untrained(assistant, configured or assistant.settings),
        **_figures(played, steps),
        "thresholds": recommend(replay, played) if played else None,
        "procedures": [asdict(procedure) for procedure in assistant.featurizer.procedures],
        "conflicts": conflicts(assistant.guards, assistant.sellers),
    }
    figures["conversations"]["playable"] = len(replay.goals)
    if rival:
        # The first model's goals serve both, so that both are held to the same deeds and answers.
        rematch, others = Replay(rival.assistant, dialogues).play(goals), predict_steps(rival.assistant, dialogues)
        lead = ending_difference(played, rematch) | difference(steps, others)
        figures["compared"] = {"model": rival.name, **_figures(rematch, others), "lead": lead}
    return Evaluation(figures, played, worst_mistakes(assistant, steps), unanswered(assistant, steps))


def _spread(goals: list[Goal], most: int | None) -> list[Goal]:
    """Evenly through the file, which may be in order of seller or of time."""
    count = len(goals) if most is None else min(most, len(goals))
    return [goals[number * len(goals) // count] for number in range(count)]


def _figures(played: Sequence[Conversation], steps: Sequence[PredictedStep]) -> dict[str, Any]:
    by_step = summarise(steps)
    metrics = shares([own.ending for own in played]) | by_step["metrics"]
    return {"conversations": summarise_endings(played), **by_step, "metrics": metrics}


def _untrained(assistant: Assistant, configured: PolicySettings) -> list[str]:
    """A model keeps the settings that it was trained with, whatever config.yml says since."""
    trained = assistant.settings
    changes = [
        f"{name} is {getattr(configured, name):g} there and {getattr(trained, name):g} in the model"
        for name in _THRESHOLDS
        if getattr(configured, name) != getattr(trained, name)
    ]
    rules = configured.completed(assistant.inferred_schema)
    if calls := [name for name in assistant.signatures if rules.rule(name) != assistant.completed.rule(name)]:
        changes.append(f"the rules differ for {', '.join(calls)}")
    if not changes:
        return []
    return [
        f"config.yml is not what this model was trained with: {'; '.join(changes)}. "
        "The figures are the model's. Run `rasa train` for config.yml to take effect."
    ]


def _warnings(assistant: Assistant, dialogues: Sequence[Dialogue]) -> list[str]:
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
