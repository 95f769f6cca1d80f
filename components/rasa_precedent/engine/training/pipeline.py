"""From transcripts to an `Assistant`."""

import json
import logging
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache as once
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any
from zlib import crc32

from rasa_precedent.calls.inference import CallSurvey
from rasa_precedent.core.belief import Traces
from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.dialogue import UNNAMED_SELLER, Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.progress import progress
from rasa_precedent.engine.archive import save_part
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.protection import reusable
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.engine.training.caching import NetworkCache, TrainedOn, code_fingerprint, digest, source_of
from rasa_precedent.engine.training.calibrating import calibrate
from rasa_precedent.engine.training.confirmations import with_confirmations
from rasa_precedent.engine.training.examples import TrainingExamples
from rasa_precedent.engine.training.generating import fit_choice, leave_out_if_needless
from rasa_precedent.engine.training.indexing import extend_index, fit_index, save_index
from rasa_precedent.engine.training.intent_examples import fit_intents
from rasa_precedent.engine.training.name_check import check_names
from rasa_precedent.engine.training.schema_check import check_schema
from rasa_precedent.engine.training.variants import with_variants
from rasa_precedent.guards.guards import Guards
from rasa_precedent.models.protocols import Trainable
from rasa_precedent.models.request.clause_intents import IntentModel
from rasa_precedent.privacy import Privacy
from rasa_precedent.privacy.judge import SentenceJudge
from rasa_precedent.text.sentence_vectors.remembering import remembering
from rasa_precedent.text.sentence_vectors.scripts import main_script

logger = logging.getLogger(__name__)

HELD_BACK_SHARE = 0.08
MOST_HELD_BACK_TURNS = 4000
FEWEST_TO_HOLD_BACK = 30
BELOW_FEATURIZER = ("core", "lang", "text", "privacy", "models/belief", "models/request", "guards", "engine/training")
BELOW_GENERATOR = ("models", "engine")
"""The folders whose code decides what each network learns. The generator's key also holds the featurizer's."""


def train(
    dialogues: Sequence[Dialogue],
    settings: PolicySettings | None = None,
    *,
    cache: Path | None = None,
    previous: Assistant | None = None,
    hints: Mapping[str, CallSchema] | None = None,
) -> Assistant:
    """Trains every component. `cache` is a folder that keeps the networks; `previous` is a model to continue from.

    `hints` is what the backend's functions say about their calls, as `read_hints` gives it.
    """
    networks = NetworkCache(None if previous else cache)
    with remembering(networks.sentences):
        return _train(dialogues, settings or PolicySettings.parse_obj({}), networks, previous, hints)


def _train(
    dialogues: Sequence[Dialogue],
    settings: PolicySettings,
    networks: NetworkCache,
    previous: Assistant | None,
    hints: Mapping[str, CallSchema] | None,
) -> Assistant:
    featurizer, selector = settings.featurizer.build(), settings.selector.build()
    generator = settings.generator.build() if settings.generator else None
    if not any(turn.role == "agent" for dialogue in dialogues for turn in dialogue.turns):
        raise PrecedentError(
            "The transcripts have no dialogue with a reply from an agent, so there is nothing to learn."
        )
    seller = _default_seller(dialogues, settings)
    dialogues = [dialogue if dialogue.seller else replace(dialogue, seller=seller) for dialogue in dialogues]
    check_names(settings, dialogues)
    inferred = CallSurvey(dialogues).schema(settings.calls, hints)
    check_schema(settings, inferred)
    schema = settings.completed(inferred).calls
    data = [digest([json.dumps([d.to_json(), [t.by for t in d.turns]], default=str)])[:16] for d in dialogues]
    setting = _key(BELOW_FEATURIZER, [featurizer], Privacy(schema=schema).schema_key, *_range_of(dialogues))
    origin = TrainedOn(setting, data, sorted(_hold_back(dialogues)))
    key = _key(BELOW_FEATURIZER, [], json.dumps(origin))
    kept, origin = _kept_featurizer(networks, key, origin)
    key, held_back = kept.name if kept else key, set(origin.held_back)
    rules = (f"{name} {name in settings.calls} {rule.json()}" for name, rule in schema.items())
    index_key = _key((), [selector], *rules)
    index = networks.within(key).find(index_key)

    privacy = Privacy.load(index / "privacy") if index else Privacy.fit(dialogues, schema)
    privacy.schema = schema
    scrubbed = [privacy.scrub(dialogue) for dialogue in progress(dialogues, "Removing personal values")]
    marked = with_confirmations(scrubbed)
    traces: Callable[[], Traces]
    if kept:
        featurizer.load(kept)
        same = origin.dialogues == data
        traces = once(partial(Traces.load, kept / "traces") if same else partial(featurizer.trace, marked, privacy))
    else:
        trained = featurizer.train(
            with_variants(marked), privacy, held_back=held_back, previous=previous and previous.featurizer
        )
        traces = once(lambda: trained)
        with networks.entry(key) as folder:
            save_part(featurizer, folder)
            trained.save(folder / "traces")
            origin.save(folder)

    sentences = featurizer.sentences
    assemble = partial(Assistant, settings, seller, privacy, featurizer, selector)
    rest: dict[str, Any] = {"generator": generator, "held_back": sorted(held_back), "inferred_schema": inferred}
    if index:
        privacy.judge, selector.sentences = SentenceJudge.load(index / "privacy", sentences), sentences
        selector.load(index / "selector")
        intents = IntentModel.load(index / "intents", sentences) if (index / "intents").is_dir() else None
        assistant = assemble(Guards.load(index / "guards", settings), intents=intents, **rest)
        assistant.note_calls(dialogues)
        known = set(origin.dialogues)
        new = [one not in known for one in data]
        extend_index(assistant, list(compress(scrubbed, new)), list(compress(marked, new)))
    else:
        intents = fit_intents([own for own in scrubbed if own.dialogue.id not in held_back], schema, sentences)
        assistant = assemble(Guards(settings), intents=intents, **rest)
        fit_index(assistant, scrubbed, marked, traces())
        if networks.keeps and len(origin.dialogues) == len(data):
            with networks.within(key).entry(index_key) as folder:
                save_index(assistant, folder)

    scrubbed = reusable(assistant, scrubbed)
    leave_out_if_needless(assistant, scrubbed, held_back)
    if generator := assistant.generator:
        key = _key(BELOW_GENERATOR, [selector, generator], key)
        if kept := networks.find(key):
            generator.load(kept)
        else:
            shown = reusable(assistant, marked)
            taught, checked = (
                TrainingExamples(
                    assistant, shown, traces(), [n for n, d in enumerate(dialogues) if (d.id in held_back) == held]
                )
                for held in (False, True)
            )
            generator.train(taught, checked, previous=previous and previous.generator)
            with networks.entry(key) as folder:
                save_part(generator, folder)
    unseen = [own for own in scrubbed if own.dialogue.id in held_back]
    assistant.calibration = calibrate(assistant, unseen)
    fit_choice(assistant, unseen)
    return assistant


def _kept_featurizer(networks: NetworkCache, key: str, now: TrainedOn) -> tuple[Path | None, TrainedOn]:
    """The folder of one that need not be trained again, and what it was trained on or else will be."""
    if kept := networks.find(key):
        logger.info("The transcripts and the featurizer are unchanged, so its network is not trained again.")
        return kept, now
    if nearly := networks.find_nearly(now):
        logger.info(
            "Only %d dialogues are new, so the bot can quote them but its network is not trained again. "
            "To train it all the same, delete %s.",
            len(now.dialogues) - len(nearly[1].dialogues),
            nearly[0].parent,
        )
    return nearly or (None, now)


def _key(folders: Sequence[str], components: Sequence[Trainable], *inputs: str) -> str:
    described = [text for part in components for text in (type(part).__name__, source_of(part), part.settings.json())]
    return digest([code_fingerprint(*folders), *described, *inputs])[:32]


def _range_of(dialogues: Sequence[Dialogue]) -> list[str]:
    """The sellers, scripts, calls and arguments. A new one is worth a training, however few show it."""
    found = {f"{d.seller} {main_script(' '.join(turn.text for turn in d.turns[:2]))}" for d in dialogues}
    calls = (turn for dialogue in dialogues for turn in dialogue.turns if turn.role == "api")
    return sorted(found.union(f"{call.name}({name})" for call in calls for name in ("", *call.args)))


def _default_seller(dialogues: Sequence[Dialogue], settings: PolicySettings) -> str:
    """The configured one; or else the seller of the dialogues that name none; or else the largest."""
    counts = Counter(dialogue.seller or "" for dialogue in dialogues)
    wanted = settings.default_seller
    if wanted is None:
        return UNNAMED_SELLER if "" in counts else counts.most_common(1)[0][0]
    if wanted not in counts and "" not in counts:
        close = get_close_matches(wanted, counts, n=1)
        hint = f' Did you mean "{close[0]}"?' if close else ""
        logger.warning('config.yml: the default_seller "%s" has no transcripts, so it will hand over.%s', wanted, hint)
    return wanted


def _hold_back(dialogues: Sequence[Dialogue]) -> Collection[str]:
    """Chosen by id, so that more transcripts leave the choice much as it was."""
    if len(dialogues) < FEWEST_TO_HOLD_BACK:
        return set()
    chosen, turns = set(), 0
    for dialogue in sorted(dialogues, key=lambda d: crc32(d.id.encode()))[
        : max(5, int(HELD_BACK_SHARE * len(dialogues)))
    ]:
        if turns >= MOST_HELD_BACK_TURNS:
            break
        chosen.add(dialogue.id)
        turns += len(dialogue.turns)
    return chosen
