"""`rasa train` on a project that `precedent init` wrote."""

import json
import shutil
from pathlib import Path

import pytest
import rasa
from rasa.shared.exceptions import InvalidConfigException

from rasa_precedent import Assistant
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.engine.model_files import newest
from rasa_precedent.engine.project import policy_block
from rasa_precedent.plugin.policies import HybridPolicy
from rasa_precedent.plugin.scaffold import write_project
from tests.support.bots import run

TRANSCRIPTS = Path("data/transcripts/chats.jsonl")
QUICK = "\n    max_steps: 12"


def chat(number, question="when do you open?", answer="We open at nine."):
    return json.dumps(Dialogue(f"c-{number}", (Turn("customer", question), Turn("agent", answer))).to_json()) + "\n"


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def train(**options):
    return rasa.train("domain.yml", "config.yml", "data", **options)


def retrains(caplog, **options):
    """Whether Rasa ran the policy's node, and whether that trained the network."""
    caplog.clear()
    with caplog.at_level("INFO"), caplog.at_level("INFO", "rasa"), caplog.at_level("INFO", "rasa_precedent"):
        assert train(**options).code == 0
    node = "Starting to train component 'CHGPolicy'" in caplog.text
    return node, node and "not trained again" not in caplog.text


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    (folder / "chats.jsonl").write_text("".join(map(chat, range(6))))
    write_project(folder / "bot", [str(folder / "chats.jsonl")], "chg")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder / "bot")
        edit("config.yml", "SkipConnectionFeaturizer", f"SkipConnectionFeaturizer{QUICK}\n    pretrained: null")
        edit("config.yml", "CHGGenerator", f"CHGGenerator{QUICK}")
        train()
    return folder / "bot"


@pytest.fixture
def bot(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "bot"))
    return tmp_path / "bot"


def test_chg_policy_always_generates(bot):
    assistant = Assistant.load(newest())
    assert assistant.settings.always_generate and assistant.generator


def test_only_what_concerns_the_networks_retrains_them(bot, caplog):
    assert retrains(caplog) == (False, False)

    edit("domain.yml", "session_config:", "intents: [greet]\nsession_config:")
    edit("config.yml", "NearestNeighbourSelector", "NearestNeighbourSelector\n    neighbours: 7")
    assert retrains(caplog) == (True, False)

    edit(TRANSCRIPTS, "nine", "eight")
    assert retrains(caplog) == (True, True)
    assert {precedent.template for precedent in Assistant.load(newest()).selector.precedents("default")} == {
        "We open at eight."
    }


def test_the_fingerprint_covers_the_code_and_the_stores_history(bot, monkeypatch):
    def fingerprint():
        return HybridPolicy.fingerprint_addon(policy_block(read_yaml(Path("config.yml"))))

    seen = [fingerprint()]
    assert fingerprint() == seen[0]
    Path("new.jsonl").write_text(chat(7))
    run("precedent", "history", "add", "new.jsonl", cwd=bot)
    seen.append(fingerprint())
    monkeypatch.setattr("rasa_precedent.plugin.shared_model.code_fingerprint", lambda: "the next release")
    assert len({*seen, fingerprint()}) == 3


def test_finetuning_takes_in_new_transcripts(bot):
    with TRANSCRIPTS.open("a") as transcripts:
        transcripts.write(chat(7, "do you gift wrap?", "We wrap for free."))
    model = train(model_to_finetune="models").model
    templates = {precedent.template for precedent in Assistant.load(Path(model)).selector.precedents("default")}
    assert templates == {"We open at nine.", "We wrap for free."}


def test_a_broken_line_is_one_message_and_leaves_the_last_model(bot):
    models = {path: path.read_bytes() for path in bot.glob("models/*")}
    with TRANSCRIPTS.open("a") as transcripts:
        transcripts.write('{"id": "c-7", "turns": [\n')

    done = run("rasa", "train", "--force", cwd=bot, check=False)

    output = done.stdout + done.stderr
    assert done.returncode == 1 and "Traceback" not in output
    assert output.count("data/transcripts/chats.jsonl, line 7") == 1
    assert {path: path.read_bytes() for path in bot.glob("models/*")} == models


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  transcripts:", "  transcript:", 'CHGPolicy has no setting "transcript". Did you mean "transcripts"'),
        (
            "NeighbourSelector",
            "NeighbourSelector\n    neighbors: 5",
            'no setting "neighbors". Did you mean "neighbours"',
        ),
        ("data/transcripts", "data/chats", "data/chats"),
        ("rasa_precedent.Importer", "rasa_precedent.Improter", "the importer is missing"),
        ("rasa_precedent.CHGPolicy", "rasa_precedent.CHGPolcy", 'Did you mean "rasa_precedent.CHGPolicy"'),
        ("  transcripts:", "  intents: refund\n  transcripts:", 'the domain has no intent "refund"'),
    ],
)
def test_a_wrong_setting_is_the_kind_of_error_that_rasa_shows_plainly(bot, old, new, message):
    edit("config.yml", old, new)
    Path("data/rules.yml").write_text("rules:\n- rule: own\n  steps: [{intent: back}, {action: action_back}]\n")
    with pytest.raises(InvalidConfigException, match=message):
        train()


def test_the_project_validates_without_a_warning(bot):
    from rasa.cli.utils import validate_files
    from rasa.shared.importers.importer import TrainingDataImporter

    validate_files(True, None, TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"]))
