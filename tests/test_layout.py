import ast
from pathlib import Path

import rasa_precedent

PACKAGE = Path(rasa_precedent.__file__).parent


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def test_only_the_plugin_imports_rasa():
    users = [path for path in PACKAGE.rglob("*.py") if {"rasa", "rasa_sdk", "tensorflow"} & set(imported(path))]
    assert {path.relative_to(PACKAGE).parts[0] for path in users} == {"plugin"}


def test_nothing_imports_pickle():
    assert [path for path in PACKAGE.rglob("*.py") if "pickle" in imported(path)] == []
