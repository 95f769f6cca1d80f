"""Keeping the index free of what is one customer's, and giving a model from before the judge that protection."""

import json
import logging
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from rasa_precedent.core.precedent import WITHHELD
from rasa_precedent.engine.format_1_schema import argument_kinds
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.training.caching import code_fingerprint
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.privacy.judge import SentenceJudge

logger = logging.getLogger(__name__)

_DOUBTS = "doubts.json"


def protect(model: Parts) -> None:
    """Brings each seller's index up to the evidence that the guards have now."""
    for seller in model.selector.sellers:
        known = model.guards.of(seller)
        if model.protected.get(seller) is not known:
            rows, old = known.reuse.applied(model.selector.precedents(seller)), model.selector.precedents(seller)
            if rows != list(old):
                model.selector.revise(seller, rows)
            model.protected[seller] = known


def reusable(model: Parts, dialogues: Sequence[Scrubbed]) -> list[Scrubbed]:
    """Dialogues that the guards have learnt, with only those sentences of their replies that may be reused."""
    shortened = []
    for own in dialogues:
        reuse = model.guards.of(own.dialogue.seller or "").reuse
        kept = [reuse.kept(own.dialogue.id, position, text) for position, text in enumerate(own.texts)]
        texts = tuple("" if text == WITHHELD else text for text in kept)
        usable = tuple(
            was and (bool(text) or not old) for was, text, old in zip(own.usable, texts, own.texts, strict=True)
        )
        shortened.append(replace(own, texts=texts, usable=usable))
    return shortened


def protect_older(model: Parts, folder: Path) -> None:
    """Fits a judge for the model in `folder`, and judges its history. That is slow, so the result is cached."""
    key = sha256((folder / "guards" / "guards.json").read_bytes() + model.sentences.vector("probe").tobytes())
    key.update(code_fingerprint("privacy", "guards", "lang", "text").encode())
    home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "rasa-precedent"
    cached = home / f"judge-{key.hexdigest()[:32]}"
    if judge := SentenceJudge.load(cached, model.sentences):
        model.guards.take_doubts(json.loads((cached / _DOUBTS).read_text("utf-8")))
    else:
        logger.info("This model is from an earlier release. Judging which of its sentences may be reused.")
        judge = SentenceJudge.fit(model.sentences, model.guards.told())
        model.guards.judge_all(judge)
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True, mode=0o700)
            scratch = Path(tempfile.mkdtemp(dir=home))
            try:
                judge.save(scratch)
                (scratch / _DOUBTS).write_text(json.dumps(model.guards.doubts()), "utf-8")
                scratch.rename(cached)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    model.privacy.profile.fields = argument_kinds(model.featurizer.signatures)
    model.privacy.judge = model.guards.judge = judge
    protect(model)
