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

KEPT = 4


def digest(parts: Iterable[str]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(part.encode(errors="surrogatepass") + b"\0")
    return total.hexdigest()


@cache
def code_fingerprint() -> str:
    """Changes with the package's version, and with any edit to its source."""
    sources = (path.read_text("utf-8") for path in sorted(Path(__file__).parent.rglob("*.py")))
    return digest([version("rasa-precedent"), *sources])


def source_of(part: object) -> str:
    """The module that defines a component, which may be the developer's own."""
    path = inspect.getsourcefile(type(part))
    return Path(path).read_text("utf-8") if path else ""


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
