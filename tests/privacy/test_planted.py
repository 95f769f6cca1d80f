"""No planted personal value reaches another customer or a saved file, and no seller's fact another seller."""

import json
import random
from pathlib import Path

import pytest

from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.engine.training.pipeline import train
from rasa_precedent.privacy import Privacy
from tests.support.planting import Planted, chat


def shops(seed: int, size: int) -> Planted:
    planted = Planted(seed)
    planted.add_shop("alder", size)
    planted.add_shop("birch", size)
    planted.add_shop("cedar", size, chinese=True)
    return planted


def found_in(text: str, marks: set[str]) -> list[str]:
    lower = text.lower()
    return [mark for mark in marks if mark in lower or json.dumps(mark)[1:-1] in lower]


def everything_in(folder: Path) -> str:
    return "".join(file.read_bytes().decode(errors="ignore") for file in folder.rglob("*") if file.is_file())


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("fitted", [True, False], ids=["trained on", "added later"])
def test_templates_hold_every_fact_and_no_personal_value(seed: int, fitted: bool, tmp_path: Path) -> None:
    planted = shops(seed, 20)
    privacy = Privacy.fit(planted.dialogues if fitted else [])
    privacy.save(tmp_path)
    scrubbed = [privacy.scrub(dialogue) for dialogue in planted.dialogues]

    kept = "\n".join(text for one in scrubbed for text in one.texts) + everything_in(tmp_path)
    assert found_in(kept, set().union(*planted.personal.values())) == []
    for seller, facts in planted.facts.items():
        replies = " ".join(one.texts[-1] for one in scrubbed if one.dialogue.seller == seller and one.usable[-1])
        assert all(fact in replies for fact in facts.values())


@pytest.mark.parametrize("seed", range(4))
def test_a_stored_chat_has_no_personal_value_and_gives_the_same_templates(seed: int, monkeypatch) -> None:
    draws = random.Random(seed)
    monkeypatch.setattr(random, "SystemRandom", lambda: draws)
    planted = shops(seed, 20)
    privacy = Privacy.fit(planted.dialogues)
    for dialogue in planted.dialogues:
        stored = privacy.pseudonymise(dialogue)
        assert (
            found_in(json.dumps(stored.to_json(), ensure_ascii=False), planted.personal.get(dialogue.id, set())) == []
        )
        before, after = privacy.scrub(dialogue), privacy.scrub(stored)
        replies = [n for n, turn in enumerate(stored.turns) if turn.role == "agent" and before.usable[n]]
        assert [after.texts[n] for n in replies] == [before.texts[n] for n in replies]


def test_nothing_crosses_through_a_trained_and_saved_model(tmp_path: Path) -> None:
    planted = shops(99, 20)
    settings = {
        "featurizer": {"name": "rasa_precedent.SkipConnectionFeaturizer", "pretrained": None, "max_steps": 40},
        "generator": {"name": "rasa_precedent.CHGGenerator", "max_steps": 10},
        "always_generate": True,
    }
    assistant = train(planted.dialogues, PolicySettings.parse_obj(settings))
    assistant.add(planted.add_shop("dogwood", 12))
    assistant.save(tmp_path)
    past = set().union(*planted.personal.values())
    assert found_in(everything_in(tmp_path), past) == []

    assistant = Assistant.load(tmp_path)
    for seller, facts in planted.facts.items():
        foreign = {fact.lower() for other in planted.facts.keys() - {seller} for fact in planted.facts[other].values()}
        live = [planted.customer(seller, f"live-{seller}-{n}", chinese=seller == "cedar") for n in range(3)]
        prefixes = [one.before(k) for one in live for k in range(1, len(one.turns))]
        questions = {question for other in planted.facts.values() for question in other}
        for prefix in prefixes + [chat(f"> {question}", seller=seller) for question in questions]:
            own = planted.personal.get(prefix.id, set())
            shown = json.dumps(assistant.decide(prefix).to_json(""), ensure_ascii=False)
            assert found_in(shown, (past | foreign) - own) == []
            assert "⟦" not in shown
        for question, fact in facts.items():
            suggestions = assistant.decide(chat(f"> {question}", seller=seller)).suggestions
            assert any(fact in reply.text for reply in suggestions)
