"""`precedent test`."""

from pathlib import Path
from textwrap import indent

import click

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.errors import PrecedentError

_DEFAULT = Path("tests/conversations")


@click.command("test")
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(exists=True, path_type=Path))
@model_option
@click.option("-k", "only", metavar="TEXT", default="", help="Run only the tests with this in their name.")
@click.option(
    "--junit",
    "junit_path",
    type=click.Path(dir_okay=False, path_type=Path),
    default="results/conversations.xml",
    show_default=True,
    help="Where to write JUnit XML.",
)
@click.option("--allow-urls", is_flag=True, help="Let calls that have a url reach it.")
@click.option("--verbose", "-v", is_flag=True, help="Show the conversations that pass too.")
def command(
    paths: tuple[Path, ...], model: Path | None, only: str, junit_path: Path, allow_urls: bool, verbose: bool
) -> None:
    """Run conversation tests against the trained policy and the real actions.

    PATH is a YAML file or a folder of them, by default tests/conversations. Each test has a fresh ledger, and a fresh
    import of the actions.
    """
    from rasa_precedent.evaluation.conversations.junit import junit
    from rasa_precedent.evaluation.conversations.running import run_script
    from rasa_precedent.evaluation.conversations.script import read_scripts
    from rasa_precedent.importers.files import write_whole

    paths = paths or (_DEFAULT,)
    scripts = [(file, script) for file, script in read_scripts(paths) if only.casefold() in script.name.casefold()]
    if not scripts:
        raise PrecedentError(
            f"""There is no test{f' with "{only}" in its name' if only else ""} in {", ".join(map(str, paths))}. """
            'Tests are YAML files with a list under "conversations".'
        )
    assistant = load_assistant(model)
    results = []
    for file, script in scripts:
        result = run_script(script, file, assistant, Path(), allow_urls=allow_urls)
        results.append(result)
        verdict = click.style("FAILED", fg="red") if result.problems else click.style("passed", fg="green")
        click.echo(f"{verdict}  {script.name}" + (f" ({file})" if result.problems else ""))
        if result.problems or verbose:
            click.echo(indent(result.details.rstrip(), " " * 4) + "\n")
    with write_whole(junit_path) as report:
        report.write(junit(results) + "\n")
    failed = sum(bool(result.problems) for result in results)
    click.echo(f"{len(results) - failed} passed, {failed} failed")
    if failed:
        raise SystemExit(1)
