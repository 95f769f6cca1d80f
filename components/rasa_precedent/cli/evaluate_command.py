"""`precedent evaluate`."""

import json
import math
from difflib import get_close_matches
from pathlib import Path

import click

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.evaluation.gates import MEANINGS, breaches


def _bounds(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, float]:
    bounds = {}
    for name, _, figure in (pair.lower().partition("=") for pair in pairs):
        if name not in MEANINGS:
            close = get_close_matches(name, MEANINGS, n=1)
            mend = f'Did you mean "{close[0]}"?' if close else f"The figures are: {', '.join(MEANINGS)}."
            raise click.BadParameter(f'there is no figure "{name}". {mend}')
        try:
            bounds[name] = float(figure.removesuffix("%"))
        except ValueError:
            bounds[name] = math.nan
        if not math.isfinite(bounds[name]):
            raise click.BadParameter(f"give a percentage, such as {name}=50.")
    return bounds


@click.command("evaluate")
@click.argument("files", nargs=-1, metavar="[FILE]...", type=click.Path(exists=True, path_type=Path))
@model_option
@click.option("--compare", type=click.Path(path_type=Path), metavar="MODEL", help="Another model, to compare with.")
@click.option("--min", "least", multiple=True, metavar="NAME=N", callback=_bounds, help="Fail below this: resolved=50.")
@click.option("--max", "most", multiple=True, metavar="NAME=N", callback=_bounds, help="Fail above this: wrong_deed=3.")
@click.option("--first", type=click.IntRange(min=1), metavar="N", help="Use only the first N dialogues.")
@click.option(
    "--conversations",
    type=click.IntRange(min=0),
    default=200,
    show_default=True,
    metavar="N",
    help="Play at most N of them as whole conversations.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    show_default=True,
    help="The folder for evaluation.json and evaluation.html.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the JSON in place of the table.")
def command(
    files: tuple[Path, ...],
    model: Path | None,
    compare: Path | None,
    least: dict[str, float],
    most: dict[str, float],
    first: int | None,
    conversations: int,
    output: Path,
    as_json: bool,
) -> None:
    """Report how many conversations the bot finishes, and where it goes wrong.

    FILE holds finished dialogues that the bot was not trained on: transcripts, or anything that `precedent import`
    reads. Without it, the dialogues that training held back are used. No call reaches your backend.
    """
    from rasa_precedent.engine.model_files import newest
    from rasa_precedent.engine.project import read_settings
    from rasa_precedent.evaluation import report
    from rasa_precedent.evaluation.evaluation import Model, evaluate, held_back
    from rasa_precedent.importers.files import write_whole
    from rasa_precedent.importers.importing import import_dialogues
    from rasa_precedent.importers.jsonl import read_transcripts

    paths = [model or newest(), *([compare] if compare else [])]
    dialogues = list(import_dialogues(files)) if files else read_transcripts(*read_settings().transcripts)
    models = [Model(path.name, load_assistant(path)) for path in paths]
    source = ", ".join(file.name for file in files) or "the dialogues held back from training"
    if not files:
        dialogues = held_back(models, dialogues)
    configured = read_settings() if Path("config.yml").is_file() else None
    evaluation = evaluate(
        models[0], dialogues[:first], source, *models[1:], most_played=conversations, configured=configured
    )

    figures = json.dumps(evaluation.figures, indent=2, ensure_ascii=False)
    for name, content in (("evaluation.json", figures), ("evaluation.html", report.page(evaluation))):
        with write_whole(output / name) as file:
            file.write(content + "\n")
    click.echo(figures if as_json else report.table(evaluation.figures))
    for warning in evaluation.figures["warnings"]:
        click.echo(warning, err=True)
    click.echo(f"Wrote {output / 'evaluation.html'} and {output / 'evaluation.json'}.", err=True)
    if failed := breaches(evaluation.figures["metrics"], least, most):
        raise PrecedentError(f"The bot does not pass: {'; '.join(failed)}.")
