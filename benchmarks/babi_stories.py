"""Dialog bAbI Tasks 1 and 2 as regression stories for stock `rasa test`. Run `make babi`."""

import hashlib
import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import click
import httpx

from rasa_precedent.plugin.servers import QUIET

URL = "http://parl.ai/downloads/dialog_babi/dialog_babi.tar.gz"
SHA256 = "bb36155ccd41eac91f806446c5728ee90374e5596156a9f7c1b86f8342cfc383"
DOWNLOADS = Path(__file__).parents[1] / ".tools" / "babi"

TASKS = ("dialog-babi-task1-API-calls", "dialog-babi-task2-API-refine")
TESTS = ("tst", "tst-OOV")
FILES = [f"{task}-{part}.txt" for task in TASKS for part in ("trn", *TESTS)]
DIALOGUES_PER_FILE = 1000


def official_files() -> Path:
    """The folder that has them: in `PRECEDENT_DATA`, or else downloaded once."""
    data = os.environ.get("PRECEDENT_DATA")
    for folder in (*((Path(data, "babi"), Path(data)) if data else ()), DOWNLOADS):
        if all((folder / name).is_file() for name in FILES):
            return folder.resolve()
    click.echo(f"Downloading {URL}", err=True)
    try:
        unpack(httpx.get(URL, follow_redirects=True, timeout=120).raise_for_status().content, DOWNLOADS)
    except httpx.HTTPError as error:
        raise click.ClickException(
            f"{URL} cannot be downloaded ({error}). Set PRECEDENT_DATA to a folder whose babi/ has its files."
        ) from None
    return DOWNLOADS


def unpack(archive: bytes, folder: Path, sha256: str = SHA256) -> None:
    if hashlib.sha256(archive).hexdigest() != sha256:
        raise click.ClickException(f"{URL} is not the published file: its SHA-256 differs.")
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as members:
        for member in members:
            if (name := PurePosixPath(member.name).name) in FILES and (content := members.extractfile(member)):
                (folder / name).write_bytes(content.read())


def run_stories(files: Path, bot: Path, tasks: tuple[str, ...], limit: int) -> dict[str, int]:
    """Trains one bot on the tasks, runs the first stories of each of their test files, and returns Rasa's counts."""

    def run(program: str, *arguments: str | Path, cwd: Path = bot) -> None:
        command = [Path(sys.executable).with_name(program), *arguments]
        subprocess.run(command, cwd=cwd, env={**os.environ, **QUIET}, check=True)

    training = [files / f"{task}-trn.txt" for task in tasks]
    run("precedent", "init", bot, "--policy", "retrieval", "--transcripts", *training, cwd=bot.parent)
    run("rasa", "train", "--quiet")
    tests = [files / f"{task}-{part}.txt" for task in tasks for part in TESTS]
    run("precedent", "stories", *tests, "--limit", str(limit), "-o", "tests")
    run("rasa", "test", "core", "--stories", "tests", "--no-plot", "--quiet")
    return json.loads((bot / "results/story_report.json").read_text())["conversation_accuracy"]


@click.command()
@click.option("--limit", type=click.IntRange(1, DIALOGUES_PER_FILE), default=DIALOGUES_PER_FILE)
def main(limit: int) -> None:
    """Fails unless every story has run and passed."""
    files, failed = official_files(), False
    for task in TASKS:
        with TemporaryDirectory() as scratch:
            counts = run_stories(files, Path(scratch, "bot"), (task,), limit)
        click.echo(f"{task}: {counts['correct']} of {limit * len(TESTS)} test and OOV stories pass.")
        failed |= counts["correct"] != limit * len(TESTS)
    sys.exit(failed)


if __name__ == "__main__":
    main()
