"""What the type hints of a bot's actions say about its calls.

The files are parsed and never imported, since training may run where the backend and its libraries are not.
"""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rasa_precedent.calls.functions import TRUSTED
from rasa_precedent.core.call_schema import CallSchema

_TYPES = {
    "Decimal": "money",
    "condecimal": "money",
    "float": "number",
    "bool": "boolean",
    "date": "date",
    "datetime": "date",
    "time": "time",
    "EmailStr": "email",
    "UUID": "id",
    "UUID4": "id",
}
"""`str` and `int` say nothing: an id, a sum and a count may each be either."""

Function = ast.FunctionDef | ast.AsyncFunctionDef


def read_hints(folder: Path = Path(), package: str = "actions") -> dict[str, CallSchema]:
    """For each function with `@call`, a schema in which only what its signature tells is set."""
    nodes = [node for tree in _trees(folder, package) for node in ast.walk(tree)]
    choices = dict(filter(None, map(_named_choices, nodes)))
    return {
        name: CallSchema.parse_obj({"args": dict(_arguments(node, choices))})
        for node in nodes
        if isinstance(node, Function) and (name := _call_name(node))
    }


def _trees(folder: Path, package: str) -> Iterator[ast.Module]:
    for path in [folder / f"{package}.py", *sorted((folder / package).rglob("*.py"))]:
        try:
            yield ast.parse(path.read_bytes())
        except (OSError, SyntaxError, ValueError):
            continue  # The action server reports a file that it cannot import.


def _call_name(function: Function) -> str | None:
    for decorator in function.decorator_list:
        if _name(decorator) == "call":
            named = [keyword.value for keyword in getattr(decorator, "keywords", ()) if keyword.arg == "name"]
            return getattr(named[0], "value", None) if named else function.name
    return None


def _arguments(function: Function, choices: Mapping[str, list[Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    spec = function.args
    defaults = [None] * (len(spec.posonlyargs + spec.args) - len(spec.defaults)) + spec.defaults + spec.kw_defaults
    for parameter, default in zip(spec.posonlyargs + spec.args + spec.kwonlyargs, defaults, strict=True):
        parts = list(_parts(parameter.annotation))
        names = [_name(part) for part in parts]
        if parameter.arg in TRUSTED or "CallContext" in names:
            continue
        entry: dict[str, Any] = {"required": default is None}
        if values := [value for part in parts for value in _literals(part) or choices.get(_name(part), [])]:
            entry["values"] = values
        elif "str" not in names and (types := [_TYPES[name] for name in names if name in _TYPES]):
            entry["type"] = types[0]
        yield parameter.arg, entry


def _parts(hint: ast.expr | None) -> Iterator[ast.expr]:
    """The members of a union, however it is written."""
    if isinstance(hint, ast.Constant) and isinstance(hint.value, str):
        try:
            yield from _parts(ast.parse(hint.value, mode="eval").body)
        except SyntaxError:
            return
    elif isinstance(hint, ast.BinOp):
        yield from (*_parts(hint.left), *_parts(hint.right))
    elif isinstance(hint, ast.Subscript) and _name(hint) in ("Optional", "Union", "Annotated"):
        members = getattr(hint.slice, "elts", [hint.slice])
        yield from (part for member in members[: 1 if _name(hint) == "Annotated" else None] for part in _parts(member))
    elif hint:
        yield hint


def _named_choices(node: ast.AST) -> tuple[str, list[Any]] | None:
    """An enum, or an alias of a `Literal`."""
    if isinstance(node, ast.ClassDef) and any(_name(base).endswith("Enum") for base in node.bases):
        members = [line.value for line in node.body if isinstance(line, ast.Assign)]
        return node.name, [str(member.value) for member in members if isinstance(member, ast.Constant)]
    if isinstance(node, ast.Assign) and (values := _literals(node.value)):
        return _name(node.targets[0]), values
    return None


def _literals(hint: ast.expr) -> list[str]:
    if not (isinstance(hint, ast.Subscript) and _name(hint) == "Literal"):
        return []
    members = getattr(hint.slice, "elts", [hint.slice])
    return [str(member.value) for member in members if isinstance(member, ast.Constant) and member.value is not None]


def _name(node: ast.expr) -> str:
    """The last name in `decimal.Decimal`, `Literal[...]` or `call(...)`."""
    if isinstance(node, ast.Subscript | ast.Call):
        return _name(node.value if isinstance(node, ast.Subscript) else node.func)
    return getattr(node, "attr", None) or getattr(node, "id", "")
