import ast
import re
import subprocess
import sys
from collections import Counter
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


def test_the_action_server_loads_no_network_library():
    script = "import sys, rasa_precedent.plugin.actions, rasa_sdk.__main__; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"torch", "tensorflow", "onnxruntime"}.isdisjoint(loaded) and "rasa_sdk" in loaded


def test_no_two_public_classes_or_files_share_a_name():
    paths = [path for path in PACKAGE.rglob("*.py") if path.name != "__init__.py"]
    nodes = [node for path in paths for node in ast.parse(path.read_text("utf-8")).body]
    classes = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef) and not node.name.startswith("_"))
    # A language folder has the same files as every other, and `options.py` only keeps an import path.
    files = Counter(path.name for path in paths if path.parent != PACKAGE and path.parent.parent.name != "lang")
    assert [name for name, count in (classes + files).items() if count > 1] == []


def test_chinese_stands_only_in_its_language_folder():
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".yml", ".js", ".html", ".jinja")]
    having = {path.relative_to(PACKAGE) for path in files if re.search("[\u4e00-\u9fff]", path.read_text("utf-8"))}
    assert [path for path in having if path.parts[:2] != ("lang", "zh")] == []


def test_nothing_imports_pickle():
    assert [path for path in PACKAGE.rglob("*.py") if "pickle" in imported(path)] == []
