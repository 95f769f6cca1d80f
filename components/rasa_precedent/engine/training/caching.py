"""Keeps trained networks between runs, so that an edit that does not concern them does not retrain them."""

import hashlib
import inspect
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import rasa_precedent

KEPT = 4
FEW = 0.02
"""The share of dialogues that may be added before the networks are trained again. The index has them at once."""
PACKAGE = Path(rasa_precedent.__file__).parent
_ORIGIN, _FITTED = "origin.json", "fitted"
_SOURCES = (".py", ".yml", ".txt")


def digest(parts: Iterable[str]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(part.encode(errors="surrogatepass") + b"\0")
    return total.hexdigest()


@cache
def code_fingerprint(*parts: str) -> str:
    """Changes with the package's version, and with any edit to the code or data in those of its folders, or in all."""
    files = sorted(path for part in parts or ("",) for path in (PACKAGE / part).rglob("*") if path.suffix in _SOURCES)
    texts = (f"{path.relative_to(PACKAGE).as_posix()}\0{path.read_text('utf-8')}" for path in files)
    return digest([version("rasa-precedent"), *texts])


def source_of(part: object) -> str:
    """The modules that define a component and its base classes, which may be the developer's own."""
    paths = (inspect.getsourcefile(kind) for kind in type(part).__mro__ if kind is not object)
    return "".join(Path(path).read_text("utf-8") for path in paths if path)


class TrainedOn(NamedTuple):
    """What a featurizer was trained on."""

    setting: str
    """The digest of all that counts besides the dialogues."""
    dialogues: list[str]
    """The digest of each."""
    held_back: list[str]

    def save(self, folder: Path) -> None:
        (folder / _ORIGIN).write_text(json.dumps(self), "utf-8")


class NetworkCache:
    """A folder for each of the latest few networks. Without a root it keeps nothing."""

    def __init__(self, root: Path | None) -> None:
        self._root = root
        self.keeps = root is not None
        self.sentences = root and root / ".sentences"

    def within(self, key: str) -> "NetworkCache":
        """For what was fitted on top of an entry, and goes with it."""
        return NetworkCache(self._root and self._root / key / _FITTED)

    def find(self, key: str) -> Path | None:
        if self._root is None or not (self._root / key).is_dir():
            return None
        (self._root / key).touch()
        return self._root / key

    def find_nearly(self, now: TrainedOn) -> tuple[Path, TrainedOn] | None:
        """A featurizer that lacks only a few of the dialogues. None is taken that has learnt one which is gone."""
        for file in sorted(self._root.glob(f"[!.]*/{_ORIGIN}")) if self._root else ():
            then = TrainedOn(*json.loads(file.read_text("utf-8")))
            few = len(now.dialogues) <= (1 + FEW) * len(then.dialogues)
            if then.setting == now.setting and few and set(now.dialogues).issuperset(then.dialogues):
                file.parent.touch()
                return file.parent, then
        return None

    @contextmanager
    def entry(self, key: str) -> Iterator[Path]:
        """A folder to fill, which appears under `key` only once it is whole."""
        if self._root:
            self._root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._root, prefix=".") as scratch:
            folder = Path(scratch) / key
            folder.mkdir()
            yield folder
            if self._root and not self.find(key):
                folder.rename(self._root / key)
                for old in sorted(self._root.glob("[!.]*"), key=lambda path: -path.stat().st_mtime)[KEPT:]:
                    shutil.rmtree(old, ignore_errors=True)
