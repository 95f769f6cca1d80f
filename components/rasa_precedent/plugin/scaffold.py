"""Writing a Rasa project: the demo shop, or a bot for a developer's own transcripts."""

import json
import keyword
import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from jinja2 import Environment, PackageLoader
from ruamel.yaml import YAML

from rasa_precedent.calls.inference import CallSurvey
from rasa_precedent.core.call_schema import ArgumentSchema, CallSchema
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.evaluation.conversations.starter import write_starter_tests
from rasa_precedent.importers.importing import import_dialogues
from rasa_precedent.importers.jsonl import write_dialogues
from rasa_precedent.lang import get_language, joined_words, language_of
from rasa_precedent.text.values import name_words

PolicyKind = Literal["hybrid", "retrieval", "chg"]

_COMMON = ("domain.yml", "credentials.yml", "endpoints.yml")
_DEMO = ("config.yml", "data", "actions", "tests/stories", "tests/conversations")
_IGNORED = "models/\nresults/\n.rasa/\n.precedent/\n__pycache__/\n"
_MOST_VALUES_LISTED = 12
_YAML_WORDS = ("true", "false", "null", "yes", "no", "on", "off")


def write_project(folder: Path, sources: Sequence[str], policy: PolicyKind) -> Counter[str]:
    """Writes all of it or nothing, and replaces no file. Gives the number of dialogues in each language."""
    spoken: Counter[str] = Counter()
    if (folder / "config.yml").exists():
        raise PrecedentError(
            f"{folder} holds a bot already. Name a new folder, or add Precedent's lines to its config.yml."
        )
    try:
        with TemporaryDirectory(prefix="precedent-") as scratch:
            draft = Path(scratch)
            _copy_from_demo(_COMMON if sources else _COMMON + _DEMO, draft)
            (draft / ".gitignore").write_text(_IGNORED)
            if sources:
                spoken = _write_own(draft, sources, folder.resolve().name)
            _choose(policy, draft / "config.yml")
            _place(draft, folder)
            (folder / "models").mkdir(exist_ok=True)
    except OSError as error:
        raise PrecedentError(f"{folder} cannot be written: {error.strerror or error}.") from None
    return spoken


def safe_mode(name: str) -> str:
    """`auto` only where the name says that the call looks something up, and nothing else."""
    parts = name_words(name) or [""]
    first, last = parts[0], parts[-1]
    verbs, nouns, asks, facts, changes = (
        joined_words(f"calls.{key}") for key in ("looks_up", "look_up", "asks", "facts", "changes")
    )
    looks_up = first in verbs or last in nouns or (first in asks and last in facts)
    return "auto" if looks_up and changes.isdisjoint(parts) else "confirm"


def _write_own(draft: Path, sources: Sequence[str], assistant_id: str) -> Counter[str]:
    sellers: Counter[str] = Counter()
    spoken: Counter[str] = Counter()
    made_by: dict[str, str | None] = {}
    survey = CallSurvey()

    def surveyed() -> Iterator[Dialogue]:
        for dialogue in import_dialogues(sources):
            sellers.update([dialogue.seller] if dialogue.seller else [])
            survey.add(dialogue)
            made_by.update({turn.name: dialogue.seller for turn in dialogue.turns if turn.role == "api"})
            spoken.update(filter(None, [language_of(" ".join(turn.text for turn in dialogue.turns[:8]))]))
            yield dialogue

    (draft / "data/transcripts").mkdir(parents=True)
    with (draft / "data/transcripts/chats.jsonl").open("w", encoding="utf-8") as out:
        write_dialogues(surveyed(), out)
    taken = {"call", "Any", "CallContext", "Failure"}
    calls = [
        {
            "name": name,
            "mode": safe_mode(name),
            "schema": schema,
            "function": _function(name, taken),
            "parameters": _parameters(schema),
        }
        for name, schema in survey.schema().items()
    ]
    default_seller = next((seller for seller, _ in sellers.most_common(1)), None)
    templates = Environment(loader=PackageLoader(__package__), trim_blocks=True, keep_trailing_newline=True)
    templates.filters.update(yaml=_yaml_text, argument=_argument, python=partial(json.dumps, ensure_ascii=False))
    (draft / "actions").mkdir()
    for path in (draft / "config.yml", draft / "actions/__init__.py", draft / "actions/calls.py"):
        template = templates.get_template(f"{path.name}.jinja")
        path.write_text(template.render(assistant_id=assistant_id, default_seller=default_seller, calls=calls), "utf-8")
    deeds = {name: schema for name, schema in survey.schema().items() if safe_mode(name) != "auto"}
    language = get_language(max(spoken, key=spoken.__getitem__, default=None))
    write_starter_tests(draft / "tests/conversations/money.yml", deeds, made_by, language)
    (draft / ".gitignore").write_text(f"{_IGNORED}# Transcripts hold customers' details.\ndata/transcripts/\n")
    return spoken


def _argument(argument: ArgumentSchema) -> str:
    """Its shortest form in config.yml. A long set of values is left to training, and Rasa would expand a `${`."""
    values = argument.values or []
    if not values or len(values) > _MOST_VALUES_LISTED or any("${" in value for value in values):
        return argument.type if argument.required else f"optional {argument.type}"
    listed = f"[{', '.join(map(_yaml_text, values))}]"
    return listed if argument.required else f"{{required: false, values: {listed}}}"


def _parameters(schema: CallSchema) -> list[str]:
    """Those of the call's function. Arguments whose names Python cannot spell arrive in `**other`."""
    required = {name.replace("-", "_"): argument.required for name, argument in schema.args.items()}
    plain = [name for name in required if _is_name(name) and name not in ("context", "other")]
    always = [f"{name}: str" for name in plain if required[name]]
    sometimes = [f"{name}: str | None = None" for name in plain if not required[name]]
    return ["context: CallContext", *always, *sometimes, *(["**other: Any"] if len(plain) < len(required) else [])]


def _function(call: str, taken: set[str]) -> str:
    name = re.sub(r"\W+", "_", call)
    name = name if _is_name(name) else "call_" + re.sub(r"\W+", "_", call, flags=re.ASCII)
    while name in taken:
        name += "_"
    taken.add(name)
    return name


def _is_name(text: str) -> bool:
    return text.isidentifier() and not keyword.iskeyword(text)


def _yaml_text(text: str) -> str:
    """Quoted wherever YAML would read something else, such as the number in a seller called 007."""
    plain = re.fullmatch(r"[^\W\d_][\w-]*( [\w-]+)*", text) and text.lower() not in _YAML_WORDS
    return text if plain else json.dumps(text, ensure_ascii=False)


def _choose(policy: PolicyKind, config: Path) -> None:
    if policy == "hybrid":
        return
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 1000  # type: ignore[assignment]
    content = yaml.load(config)
    block = next(block for block in content["policies"] if block["name"] == "rasa_precedent.HybridPolicy")
    if policy == "chg":
        block["name"] = "rasa_precedent.CHGPolicy"
        block.ca.items.pop("generator", None)
    else:
        del block["generator"]
    yaml.dump(content, config)


def _copy_from_demo(parts: Iterable[str], draft: Path) -> None:
    """A wheel carries the demo inside the package. In a checkout it is the top of the repository."""
    package = Path(__file__).parents[1]
    demo = package / "demo_shop" if (package / "demo_shop").is_dir() else package.parents[1]
    for part in parts:
        if (demo / part).is_dir():
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(demo / part, draft / part, ignore=ignore, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(demo / part, draft / part)


def _place(draft: Path, folder: Path) -> None:
    files = [path.relative_to(draft) for path in sorted(draft.rglob("*")) if path.is_file()]
    existing = [file for file in files if (folder / file).exists()]
    if clash := next((file for file in existing if file.name != ".gitignore"), None):
        raise PrecedentError(f"{folder / clash} exists already, and would be replaced. Name a new folder.")
    for file in files:
        if file not in existing:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft / file, folder / file)
