"""An evaluation for people: a short table, and one HTML page that needs no other file."""

import io
import json
from collections.abc import Iterator, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from tabulate import tabulate

from rasa_precedent.engine.matching import Json
from rasa_precedent.evaluation.evaluation import Evaluation
from rasa_precedent.evaluation.gates import MEANINGS
from rasa_precedent.evaluation.replay.judging import ENDINGS
from rasa_precedent.evaluation.replay.thresholds import WORTH
from rasa_precedent.text.tokens import printable

_HANDOFFS = {
    "unsure": "Not confident enough of the reply",
    "unsure_deed": "Less confident of a deed than min_deed_confidence",
    "approval": "The call needs an agent's approval",
    "no_call": "The shop has no call for the request",
    "call_off": "The call is switched off",
    "missing_argument": "The bot did not get a value that it asked for",
    "failed_call": "A call failed",
    "repeating": "The bot would have repeated itself",
    "broken_promise": "The bot could not keep a promise",
    "off_topic": "The question is unlike any in the history",
    "no_reply": "No past reply fits",
    "blocked": "The best answer is blocked",
    "no_history": "The seller has too little history",
    "needs_agent": "The best reply is one that only an agent may send",
    "person": "The customer asked for a person",
    "too_large": "The dialogue is past the size limits",
}
_TOPICS_PRINTED = 10
_FEWEST_PLOTTED = 10
_INK, _RIVAL = "#1f5fa8", "#b4571d"


def table(figures: dict[str, Any]) -> str:
    """Whole conversations first, then single steps."""
    steps = f"{figures['dialogues']:,} dialogues, {figures['replies']:,} replies, {figures['api_calls']:,} calls"
    rows = _rows(figures, [name for name in figures["metrics"] if name not in ENDINGS])
    return "\n".join([*_conversation_lines(figures), *_answer_lines(figures), f"Single steps: {steps}", *rows])


def _answer_lines(figures: dict[str, Any]) -> Iterator[str]:
    if (answers := figures["answers"])["questions"]:
        yield (
            f"Answers: of {answers['questions']:,} questions, {answers['sent']:.1f}% were answered and "
            f"{answers['offered_choice']:.1f}% got a choice. {answers['wrong']:.1f}% of the answers were not the "
            f"agent's; wrong_answers aims at {100 * figures['wrong_answers']:g}%.\n"
        )


def _conversation_lines(figures: dict[str, Any]) -> Iterator[str]:
    conversations = figures["conversations"]
    if not conversations["played"]:
        return
    yield f"Whole conversations: {conversations['played']:,} played, of {conversations['playable']:,}"
    yield from _rows(figures, ENDINGS)
    topics = [[printable(name), *own.values()] for name, own in conversations["topics"].items()]
    yield ""
    yield tabulate(topics[:_TOPICS_PRINTED], ["topic", "played", *ENDINGS], floatfmt=".1f", disable_numparse=[0])
    if len(topics) > _TOPICS_PRINTED:
        yield f"The report has {len(topics) - _TOPICS_PRINTED:,} more."
    yield ""
    yield _advice(figures["thresholds"])
    yield ""


def _rows(figures: dict[str, Any], names: Sequence[str]) -> Iterator[str]:
    ours, theirs = figures["metrics"], figures.get("compared", {}).get("metrics")
    if theirs is not None:
        yield f"{'':<20}{'model':>7}{'other':>8}{'lead':>8}"
    for name in names:
        if theirs is None:
            yield f"{name:<20}{ours[name]:>7.2f}  {MEANINGS[name]}"
        else:
            other = f"{theirs[name]:>8.2f}{ours[name] - theirs[name]:>+8.2f}" if name in theirs else ""
            yield f"{name:<20}{ours[name]:>7.2f}{other}"


def _advice(thresholds: dict[str, Any]) -> str:
    values = " and ".join(f"{name}: {value:g}" for name, value in thresholds["recommended"].items())
    if thresholds["recommended"] == thresholds["present"]:
        return f"Keep the model's {values}. No other values did clearly better on these conversations."
    gives = ", ".join(
        f"{share:.1f}% {name.replace('_', ' ')}" for name, share in thresholds["recommended_gives"].items()
    )
    return f"Set {values} in config.yml, and run `rasa train`. Played with those, these conversations ended {gives}."


def page(evaluation: Evaluation) -> str:
    templates = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"figure": lambda value: "–" if value is None else f"{value:.1f}", "step": _described}
    figures = evaluation.figures
    return templates.get_template("report.html").render(
        {"compared": None, **figures},
        played=evaluation.conversations,
        advice=figures["thresholds"] and _advice(figures["thresholds"]),
        endings=ENDINGS,
        worth=WORTH,
        mistakes=evaluation.mistakes,
        gaps=evaluation.gaps,
        plot=_plot(figures),
        answers_plot=_answers_plot(figures),
        meanings=MEANINGS,
        reasons=_HANDOFFS,
    )


def _described(step: Json) -> str:
    if step["role"] != "api":
        return step.get("text", "")
    arguments = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in step["args"].items())
    return f"{step['name']}({', '.join(arguments)})"


def _plot(figures: dict[str, Any]) -> str:
    """Coverage against quality, as SVG. No text of the user's goes into it."""
    figure = Figure(figsize=(6.4, 4), constrained_layout=True)
    axes = figure.subplots()
    curves = [(figures, "right", _INK, "-", "Right"), (figures, "at_least_partly", _INK, ":", "At least partly right")]
    if "compared" in figures:
        curves.append((figures["compared"], "right", _RIVAL, "-", "Right, the other model"))
    for model, quality, colour, dashes, label in curves:
        points = [point for point in model["coverage"] if point["steps"] >= _FEWEST_PLOTTED] or model["coverage"]
        x, y = ([point[key] for point in points] for key in ("automated", quality))
        axes.plot(x, y, dashes, color=colour, label=label, linewidth=2, clip_on=False)
    if "wrong" in (metrics := figures["metrics"]):
        now = metrics["automated"], 100 - metrics["wrong"]
        axes.plot(*now, "o", color=_INK, markersize=9, label="This model", clip_on=False)
    floor = max(0, (axes.dataLim.ymin - 5) // 10 * 10) if figures["coverage"] else 0
    axes.set(
        xlim=(0, 100), ylim=(floor, 100), xlabel="Coverage: steps that the bot takes itself", ylabel="Quality of those"
    )
    return _svg(figure)


def _answers_plot(figures: dict[str, Any]) -> str:
    """Answers sent against wrong ones."""
    figure, answers = Figure(figsize=(6.4, 4), constrained_layout=True), figures["answers"]
    if not answers["questions"]:
        return ""
    axes = figure.subplots()
    points = [point for point in answers["curve"] if point["steps"] >= _FEWEST_PLOTTED] or answers["curve"]
    axes.plot(*([point[key] for point in points] for key in ("sent", "wrong")), color=_INK, linewidth=2)
    axes.axhline(100 * figures["wrong_answers"], color=_RIVAL, linestyle=":", label="wrong_answers")
    axes.plot(answers["sent"], answers["wrong"], "o", color=_INK, markersize=9, label="This model", clip_on=False)
    axes.set(xlim=(0, 100), ylim=(0, None), xlabel="Questions answered", ylabel="Wrong answers among those")
    return _svg(figure)


def _svg(figure: Figure) -> str:
    (axes,) = figure.axes
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(decimals=0))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5]))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e4e7eb")
    axes.legend(frameon=False, loc="best")
    svg = io.StringIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "precedent"}):
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return svg.getvalue()[svg.getvalue().index("<svg") :]
