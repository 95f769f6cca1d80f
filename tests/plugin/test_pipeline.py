"""The featurizer and the selector under `pipeline:`, as docs/components.md has them, and Rasa's step-by-step API."""

import asyncio
import re
import shutil
import tarfile
from pathlib import Path

import httpx
import numpy as np
import pytest
import rasa
from click.testing import CliRunner
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from ruamel.yaml import YAML

from rasa_precedent import Assistant
from rasa_precedent.cli import main
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.engine.project import policy_block, policy_settings
from rasa_precedent.importers.jsonl import write_dialogues
from rasa_precedent.plugin.identity import Identity
from rasa_precedent.plugin.servers import Servers, free_port
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.store.modes import Modes
from tests.support import tiny
from tests.support.bots import ROOT

FEATURIZER, SELECTOR = "rasa_precedent.SkipConnectionFeaturizer", "rasa_precedent.NearestNeighbourSelector"
QUICK = {**tiny.FEATURIZER, "name": FEATURIZER, "max_steps": 300, "default_seller": "alder"}
POSTAGE, ANSWER = "how much is postage?", tiny.POSTAGE["alder"]
BACKEND = """
import rasa_precedent.plugin.actions
from rasa_precedent.calls import call

@call
def cancel(order: str, email: str) -> dict:
    return {"state": "void"}
"""


def add(file, more):
    """Lists are extended, and other values replaced."""
    content = read_yaml(Path(file)) if Path(file).exists() else {}
    for key, value in more.items():
        old = content.get(key)
        content[key] = old + value if isinstance(old, list) else old | value if isinstance(old, dict) else value
    YAML().dump(content, Path(file))


def change_pipeline(component, **settings):
    config = read_yaml(Path("config.yml"))
    next(entry for entry in config["pipeline"] if entry["name"] == component).update(settings)
    YAML().dump(config, Path("config.yml"))


def train(**options):
    return rasa.train("domain.yml", "config.yml", "data", **options).model


def manifests(model):
    with tarfile.open(model) as archive:
        return [name for name in archive.getnames() if name.endswith("precedent.json")]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The project that `rasa init` writes, with the lines of the manual."""
    folder = tmp_path_factory.mktemp("pipeline") / "bot"
    shutil.copytree(Path(rasa.__file__).parent / "cli/initial_project", folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for file, block in re.findall(
            r"```yaml\n# (\S+\.yml)\n(.*?)```", (ROOT / "docs/components.md").read_text(), re.S
        ):
            add(file, YAML(typ="safe").load(block))
        change_pipeline(FEATURIZER, **QUICK)
        add("config.yml", {"policies": [{"name": "RulePolicy"}, {"name": "MemoizationPolicy"}]})
        Path("data/transcripts").mkdir()
        with Path("data/transcripts/chats.jsonl").open("w") as out:
            write_dialogues(tiny.dialogues(), out)
        model = train()
        patch.setenv("PRECEDENT_STORE", f"sqlite:///{folder}/store.db")
        return folder, Agent.load(model)


@pytest.fixture
def agent(trained):
    return trained[1]


@pytest.fixture
def bot(trained, tmp_path, monkeypatch):
    """A copy to train again, with its cache."""
    monkeypatch.chdir(shutil.copytree(trained[0], tmp_path / "bot"))


def say(agent, sender, text, **options):
    return [reply["text"] for reply in asyncio.run(agent.handle_message(UserMessage(text, None, sender, **options)))]


def selected(agent, text):
    return asyncio.run(agent.parse_message(text))["response_selector"]["default"]


def test_a_stock_bot_answers_a_shop_question_by_a_rule_and_keeps_its_own_answers(agent):
    assert say(agent, "a", "hello") == ["Hey! How are you?"]
    assert say(agent, "a", POSTAGE) == say(agent, "a", POSTAGE) == [ANSWER]
    assert say(agent, "b", POSTAGE, metadata=Identity("birch").metadata()) == [tiny.POSTAGE["birch"]]
    assert say(agent, "c", POSTAGE, metadata={"seller": "birch"}) == [ANSWER]


def test_the_reply_has_the_shape_of_rasas_own_selector(agent):
    selection = selected(agent, POSTAGE)
    response, best = selection["response"], selection["ranking"][0]
    assert (response["responses"], response["utter_action"]) == ([{"text": ANSWER}], "utter_precedent_answer")
    assert response["intent_response_key"] == best["intent_response_key"] and 0.2 < response["confidence"] <= 1


@pytest.mark.parametrize(
    "text", ["please cancel 70412, my mail is new@example.com", "", "x" * 10_001], ids=["deed", "empty", "long"]
)
def test_it_claims_no_deed_and_takes_any_text(agent, text):
    selection = selected(agent, text)
    assert "cancelled" not in str(selection) and "buyer" not in str(selection)


def test_it_follows_the_store(trained, agent, monkeypatch):
    folder, _ = trained
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PRECEDENT_STORE", url := f"sqlite:///{folder}/store.db")
    modes = Modes(Database(url), lambda _: "auto")
    modes.set("alder", "suggest")
    assert (selected(agent, POSTAGE)["response"]["responses"], selected(agent, POSTAGE)["handoff"]) == (
        [],
        "suggestions_only",
    )
    assert say(agent, "a", POSTAGE) == ["Sorry, I can't answer that."]
    modes.set("alder", "auto")

    with Path("new.jsonl").open("w") as out:
        write_dialogues([tiny.chat("do you wrap lamps?", tiny.agent("We wrap any lamp."), seller="cedar")], out)
    assert CliRunner().invoke(main, ["history", "add", "new.jsonl"]).exit_code == 0
    say(agent, "d", "do you wrap lamps?", metadata=Identity("cedar").metadata())
    assert asyncio.run(agent.tracker_store.retrieve("d")).get_slot("precedent_answer") == "We wrap any lamp."


def test_features_carry_the_conversation_as_they_do_an_examples_context(agent):
    nodes = agent.processor.graph_runner._instantiated_nodes
    tokenizer, featurizer = (node._component for name, node in nodes.items() if re.search("Tokenizer|Skip", name))

    def features(tracker=None, context=None):
        example = Message.build("48213", example_metadata={"context": context})
        tokenizer.process([example])
        if tracker:
            featurizer.process([example], tracker)
        else:
            featurizer.process_training_data(TrainingData([example]))
        return example.get_dense_features("text")[1].features

    say(agent, "e", POSTAGE)
    live = features(asyncio.run(agent.tracker_store.retrieve("e")))
    context = [{"role": "customer", "text": POSTAGE}, {"role": "agent", "text": ANSWER}]
    assert np.allclose(live, features(context=context), atol=1e-4) and not np.allclose(live, features(), atol=0.1)
    with pytest.raises(InvalidConfigException, match='context of the example "48213"'):
        features(context=["hello"])


def test_the_selectors_settings_reach_the_model_that_the_featurizer_holds(bot, caplog):
    caplog.set_level("INFO")
    train()
    assert "Starting to train" not in caplog.text

    change_pipeline(SELECTOR, neighbours=7)
    change_pipeline("DIETClassifier", epochs=1)
    model = train()

    assert Assistant.load(model).selector.settings.neighbours == 7
    assert "its network is not trained again" in caplog.text and len(manifests(model)) == 1


def test_rasas_response_selector_and_end_to_end_ted_learn_from_the_features(bot):
    *first, diet, ours = read_yaml(Path("config.yml"))["pipeline"]
    pipeline = [*first, {**diet, "epochs": 1}, {"name": "ResponseSelector", "epochs": 20}, ours]
    config = {**read_yaml(Path("config.yml")), "pipeline": pipeline, "policies": [{"name": "TEDPolicy", "epochs": 1}]}
    YAML().dump(config, Path("config.yml"))
    asked = {"faq/hours": "- when do you open\n- opening hours\n", "faq/place": "- where is the shop\n- your address\n"}
    add("data/shop.yml", {"nlu": [{"intent": intent, "examples": examples} for intent, examples in asked.items()]})
    add("data/stories.yml", {"stories": [{"story": "by text", "steps": [{"user": "ta"}, {"action": "utter_happy"}]}]})
    responses = {"utter_faq/hours": [{"text": "From nine."}], "utter_faq/place": [{"text": "In York."}]}
    add("domain.yml", {"intents": ["faq"], "responses": responses})

    agent = Agent.load(train())

    assert selected(agent, "when do you open")["response"]["responses"] == [{"text": "From nine."}]
    # After one epoch TED may predict anything, an image or a restart included.
    asyncio.run(agent.handle_message(UserMessage(POSTAGE, sender_id="a")))
    events = asyncio.run(agent.tracker_store.retrieve_full_tracker("a")).events
    parsed = next(event.parse_data for event in events if event.type_name == "user" and event.text == POSTAGE)
    assert parsed["response_selector"]["precedent"]["response"]["responses"] == [{"text": ANSWER}]


def test_settings_are_joined_and_checked():
    policy = {"name": "rasa_precedent.CHGPolicy", "selector": {"name": "mine.Selector", "suggestions": 2}}
    pipeline = [{"name": SELECTOR, "neighbours": 9, "transcripts": "chats"}, {"name": FEATURIZER, "alias": "ours"}]
    block = policy_block({"pipeline": pipeline, "policies": [policy]})
    settings = policy_settings(block, block["name"])
    assert (settings.selector.name, settings.selector.settings) == (
        "mine.Selector",
        {"suggestions": 2, "neighbours": 9},
    )
    assert (settings.transcripts, settings.always_generate) == ([Path("chats")], True)

    with pytest.raises(PrecedentError, match="`transcripts` two values"):
        policy_block({"pipeline": pipeline, "policies": [{**policy, "transcripts": "others"}]})


def test_with_the_policy_there_is_one_model_and_predict_and_execute_make_a_whole_turn(bot, monkeypatch):
    policy = {"name": "rasa_precedent.HybridPolicy", "intents": ["shop_question"], "min_deed_confidence": 0.5}
    add("config.yml", {"importers": [{"name": "rasa_precedent.Importer"}], "policies": [policy]})
    # A threshold that no intent reaches sends every message to the policy.
    add("config.yml", {"pipeline": [{"name": "FallbackClassifier", "threshold": 1.1}]})
    change_pipeline("DIETClassifier", epochs=1)
    Path("actions/calls.py").write_text(BACKEND)
    model, loads, load = train(), [], Assistant.load
    monkeypatch.setattr(Assistant, "load", lambda folder: loads.append(folder) or load(folder))
    Agent.load(model)
    assert len(manifests(model)) == len(loads) == 1

    servers = Servers(Path(), free_port())
    servers.rasa.arguments = [*servers.rasa.arguments, "--enable-api"]
    with servers, httpx.Client(base_url=f"{servers.rasa.url}/conversations/c", timeout=60) as http:

        def turn(text):
            http.post("/messages", json={"sender": "user", "text": text}).raise_for_status()
            said, action = [], None
            while action != "action_listen":
                first, again = (http.post("/predict").raise_for_status().json()["scores"][0] for _ in range(2))
                assert first == again
                action = first["action"]
                said += http.post("/execute", json={"name": action}).raise_for_status().json()["messages"]
            return said

        assert [message["text"] for message in turn(POSTAGE)] == [ANSWER]
        (question,) = turn("please cancel 70412, my mail is new@example.com")
        ledger = Ledger(Database("sqlite:///.precedent/store.db"))
        assert "70412" in question["text"] and ledger.entries() == []
        assert "70412" in turn(question["buttons"][0]["payload"])[0]["text"]
        refused = http.post("/execute", json={"name": "action_precedent_call"})

    assert [(entry.name, entry.status) for entry in ledger.entries()] == [("cancel", "ok")]
    assert "Post to /predict first" in refused.json()["message"]
