"""Reading dialogues from files of any supported format."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rasa_precedent.transcripts.babi import read_babi
from rasa_precedent.transcripts.dialogue import Dialogue
from rasa_precedent.transcripts.jsonl import files_under, flaw, read_dialogues


def import_dialogues(sources: Iterable[Path | str]) -> Iterator[Dialogue]:
    """The dialogues in which both sides take part, from files and folders."""
    for source in sources:
        for path in files_under(Path(source)):
            dialogues = read_babi(path) if path.suffix == ".txt" else read_dialogues(path)
            yield from (dialogue for dialogue in dialogues if not flaw(dialogue))
