"""Keeps trained networks between runs, so that an edit that does not concern them does not retrain them."""

import hashlib
import inspect
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path

import rasa_precedent

KEPT = 4
PACKAGE = Path(rasa_precedent.__file__).parent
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


class NetworkCache:
    """A folder for each of the latest few networks. Without a root it keeps nothing."""

    def __init__(self, root: Path | None) -> None:
        self._root = root

    def find(self, key: str) -> Path | None:
        if self._root is None or not (self._root / key).is_dir():
            return None
        (self._root / key).touch()
        return self._root / key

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
