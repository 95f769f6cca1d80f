"""A model on disk: JSON, safetensors and ONNX, and no pickle."""

import gzip
import json
import tarfile
import tempfile
import zlib
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from typing import Any, TypeVar

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.calibration import Calibration
from rasa_precedent.engine.format_1_schema import derive_schema
from rasa_precedent.engine.model_files import newest
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.protection import protect_older
from rasa_precedent.engine.settings import Component, PolicySettings
from rasa_precedent.guards.guards import Guards
from rasa_precedent.models.request.clause_intents import IntentModel
from rasa_precedent.privacy import Privacy

FORMAT = 2
MANIFEST = "precedent.json"

PartsT = TypeVar("PartsT", bound=Parts)


def save_part(part: Any, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    part.save(folder)


def load_part(component: Component, folder: Path, **given: Any) -> Any:
    part = component.build()
    vars(part).update(given)
    part.load(folder)
    return part


def save_model(assistant: Parts, folder: Path) -> None:
    for name in ("privacy", "featurizer", "selector", "guards", "generator", "intents"):
        if part := getattr(assistant, name):
            save_part(part, folder / name)
    manifest = {
        "format": FORMAT,
        "settings": json.loads(assistant.settings.json(by_alias=True, exclude_unset=True)),
        "default_seller": assistant.default_seller,
        "calibration": asdict(assistant.calibration),
        "held_back": list(assistant.held_back),
        "seller_calls": assistant.seller_calls,
        "schema": {name: call.dict(exclude_defaults=True) for name, call in assistant.inferred_schema.items()},
    }
    (folder / MANIFEST).write_text(json.dumps(manifest, ensure_ascii=False), "utf-8")


def open_model(path: Path, kind: type[PartsT]) -> PartsT:
    """From a saved folder, a Rasa archive, or a folder of archives, whose newest is taken."""
    if (path / MANIFEST).is_file():
        return _load(path, kind)
    if not path.exists():
        raise PrecedentError(f"There is no model at {path}. Run `rasa train` first.")
    archive = newest(path) if path.is_dir() else path
    with tempfile.TemporaryDirectory() as scratch:
        _unpack(archive, Path(scratch))
        manifest = next(Path(scratch).rglob(MANIFEST), None)
        if manifest is None:
            raise PrecedentError(f"{archive} has no Precedent policy. Add rasa_precedent.HybridPolicy and train again.")
        return _load(manifest.parent, kind)


def _unpack(archive: Path, folder: Path) -> None:
    """Writes only plain files, and only inside `folder`."""
    try:
        with gzip.open(archive) as stream, tarfile.open(fileobj=stream, mode="r|", bufsize=1 << 16) as members:
            for member in members:
                name = PurePosixPath(member.name)
                source = members.extractfile(member) if member.isfile() else None
                if source and not name.is_absolute() and ".." not in name.parts:
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    with (folder / name).open("wb") as target:
                        copyfileobj(source, target, 1 << 16)
    except (tarfile.TarError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise PrecedentError(f"{archive} is not a whole model archive ({error}). Run `rasa train` again.") from None


def _load(folder: Path, kind: type[PartsT]) -> PartsT:
    manifest = json.loads((folder / MANIFEST).read_text("utf-8"))
    if manifest["format"] > FORMAT:
        raise PrecedentError(
            f"This model has format {manifest['format']}, and this release of rasa-precedent reads up to {FORMAT}. "
            "Upgrade the package, or train again."
        )
    settings = PolicySettings.checked(manifest["settings"], "the model's policy")
    featurizer = load_part(settings.featurizer, folder / "featurizer")
    if "schema" in manifest:
        schema = {name: CallSchema.parse_obj(call) for name, call in manifest["schema"].items()}
    else:
        schema = derive_schema(featurizer.signatures, settings)
    generator = folder / "generator"
    model = kind(
        settings,
        manifest["default_seller"],
        Privacy.load(folder / "privacy", featurizer.sentences),
        featurizer,
        load_part(settings.selector, folder / "selector", sentences=featurizer.sentences),
        Guards.load(folder / "guards", settings),
        load_part(settings.generator, generator) if settings.generator and generator.is_dir() else None,
        Calibration.from_json(manifest["calibration"]),
        manifest["held_back"],
        manifest["seller_calls"],
        schema,
        intents=IntentModel.load(folder / "intents", featurizer.sentences) if (folder / "intents").is_dir() else None,
    )
    if not model.privacy.judge:
        protect_older(model, folder)
    return model
