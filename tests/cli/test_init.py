"""`precedent init`, from the checkout and from a wheel."""

import json
import os
import shutil
import zipfile

import pytest
from click.testing import CliRunner

from rasa_precedent.calls.inference import CallSurvey
from rasa_precedent.cli import main
from rasa_precedent.engine.project import read_settings
from rasa_precedent.evaluation.conversations.script import read_scripts
from rasa_precedent.importers.jsonl import read_transcripts
from rasa_precedent.plugin.scaffold import safe_mode
from tests.support import orders
from tests.support.bots import ROOT, run

CSV = "conversation_id,role,text\n1,customer,when do you open?\n1,agent,At nine.\n"
ODD_CALLS = {"pull-up account": {"customer name": "Ada", "class": "a"}, "call": {}, "2fa": {"context": "x"}, "查询": {}}


def init(*arguments):
    return CliRunner().invoke(main, ["init", *map(str, arguments)])


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def sources(tmp_path):
    calls = [{"role": "api", "name": name, "args": args} for name, args in {**ODD_CALLS, "find_order": {}}.items()]
    turns = [{"role": "customer", "text": "hi"}, *calls, {"role": "agent", "text": "Hello."}]
    (tmp_path / "a.jsonl").write_text(json.dumps({"id": "a", "seller": "007", "turns": turns}))
    (tmp_path / "b.csv").write_text(CSV)
    return tmp_path / "a.jsonl", tmp_path / "b.csv"


@pytest.mark.parametrize(
    ("policy", "generator", "always"), [("hybrid", True, False), ("retrieval", False, False), ("chg", True, True)]
)
@pytest.mark.parametrize("own", [False, True], ids=["demo", "own"])
def test_each_policy(tmp_path, sources, own, policy, generator, always):
    assert init(tmp_path / "bot", "--policy", policy, *(["--transcripts", *sources] if own else [])).exit_code == 0
    settings = read_settings(tmp_path / "bot")
    assert (bool(settings.generator), settings.always_generate) == (generator, always)
    assert settings.rule("find_order").mode == "auto"
    assert (tmp_path / "bot/models").is_dir()
    assert "rasa_precedent.ShopChannel:" in (tmp_path / "bot/credentials.yml").read_text()


def test_every_call_is_listed_and_gets_a_function(tmp_path, sources):
    assert init("--transcripts", *sources, tmp_path / "bot").exit_code == 0

    settings = read_settings(tmp_path / "bot")
    script = (
        "import actions.calls; from rasa_precedent.calls.functions import REGISTERED; print(*REGISTERED, sep='\\n')"
    )
    registered = run("python", "-c", script, cwd=tmp_path / "bot").stdout.splitlines()

    assert {name: rule.mode for name, rule in settings.calls.items()} == {
        **dict.fromkeys(ODD_CALLS, "confirm"),
        "find_order": "auto",
    }
    assert (registered, settings.default_seller) == (list(settings.calls), "007")
    assert len(read_transcripts(*settings.transcripts)) == 2


@pytest.mark.parametrize("policy", ["hybrid", "retrieval"])
def test_the_schema_is_written_as_it_was_inferred_and_a_deed_with_no_id_is_named(tmp_path, policy):
    def booking(draw):
        more = {"a: b": draw.choice(["no", "1", "x, y"])} if draw.random() < 0.6 else {}
        return [orders.api("reservar", sitio=draw.choice(["inside", "on the terrace"]), **more), "Hecho."]

    dialogues = orders.refunds() + orders.dialogues(booking)
    lines = [json.dumps({**dialogue.to_json(), "id": str(number)}) for number, dialogue in enumerate(dialogues)]
    (tmp_path / "chats.jsonl").write_text("\n".join(lines))
    result = init(tmp_path / "bot", "--policy", policy, "--transcripts", tmp_path / "chats.jsonl")

    written, parts = read_settings(tmp_path / "bot").calls, {"moves_money", "subject", "args"}
    for name, inferred in CallSurvey(dialogues).schema().items():
        # A look-up moves no money, whatever its values.
        expected = inferred.dict(include=parts) | ({} if written[name].deed else {"moves_money": False})
        assert written[name].dict(include=parts) == expected
    assert written["reservar"].args["a: b"].values == ["1", "no", "x, y"]
    assert "No argument is an id in: reservar. A repeat of these is caught only within one customer" in result.output
    assert "# `subject` lists" in (tmp_path / "bot/config.yml").read_text()


@pytest.mark.parametrize("as_folders", [False, True])
def test_transcripts_before_the_folder_are_read_in_their_order(tmp_path, as_folders):
    paths = [tmp_path / name / f"{name}.csv" for name in "abc"]
    for path in paths:
        path.parent.mkdir()
        path.write_text(CSV.replace("\n1,", f"\n{path.stem},"))
    paths = [path.parent for path in paths] if as_folders else paths
    assert init("--transcripts", *paths, tmp_path / "bot").exit_code == 0
    assert [one.id for one in read_transcripts(*read_settings(tmp_path / "bot").transcripts)] == list("abc")


@pytest.mark.parametrize("name", ["find_order", "search-faq", "getOrderStatus", "hotel_search", "track_parcel"])
def test_a_look_up_runs_at_once(name):
    assert safe_mode(name) == "auto"


@pytest.mark.parametrize(
    "name", ["refund_order", "find_and_cancel", "get_refund", "check_out", "search_book", "x", "-"]
)
def test_anything_else_is_confirmed(name):
    assert safe_mode(name) == "confirm"


def test_it_writes_beside_the_transcripts_and_replaces_nothing(tmp_path, sources):
    (tmp_path / "domain.yml").write_text("mine")
    before = files(tmp_path)
    result = init(tmp_path, "--transcripts", sources[1])
    assert (result.exit_code, files(tmp_path)) == (1, before) and "domain.yml exists already" in result.output

    (tmp_path / "domain.yml").unlink()
    assert init(tmp_path, "--transcripts", sources[1]).exit_code == 0
    assert "holds a bot already" in init(tmp_path).output


def test_a_broken_transcript_leaves_no_project(tmp_path, sources):
    sources[0].write_text(sources[0].read_text() + "\n{broken\n")
    result = init(tmp_path / "bot", "--transcripts", *sources)
    assert result.exit_code == 1 and "a.jsonl, line 2" in result.output
    assert not (tmp_path / "bot").exists()


def test_a_wheel_carries_the_same_demo_and_no_package_that_a_bot_has(tmp_path):
    uv = shutil.which("uv", path=f"{os.environ['PATH']}{os.pathsep}{ROOT / '.tools/bin'}") or pytest.skip("needs uv")
    run(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    assert [path.name for path in (tmp_path / "site").iterdir() if "dist-info" not in path.name] == ["rasa_precedent"]

    script = "import rasa_precedent.cli as cli; print(cli.__file__); cli.main(['init', 'installed'])"
    done = run("python", "-c", script, cwd=tmp_path, PYTHONPATH=str(tmp_path / "site"))
    init(tmp_path / "checkout")

    assert done.stdout.startswith(str(tmp_path / "site"))
    assert files(tmp_path / "installed") == files(tmp_path / "checkout")


def test_on_a_newer_python_the_first_error_names_the_mend(tmp_path):
    # Libraries that read the version as they load would be misled by a false one.
    loaded = "import sys, rasa_precedent.engine.project, rasa_precedent.cli as cli"
    script = f"{loaded}; sys.version_info = (3, 12, 0); cli.main(['init', 'bot'])"
    done = run("python", "-c", script, cwd=tmp_path, check=False)
    assert done.stderr.startswith("Error: Rasa 3.6 needs Python 3.10, and this is 3.12. Make an environment with")


def test_each_deed_gets_starter_tests_with_made_up_values(tmp_path, sources):
    assert init("--transcripts", *sources, tmp_path / "bot").exit_code == 0
    scripts = [script for _, script in read_scripts([tmp_path / "bot/tests/conversations"])]
    assert {name for script in scripts for step in script.steps for name in step.no_call} == set(ODD_CALLS)
    assert {script.seller for script in scripts} == {"007"}
    assert "Ada" not in (tmp_path / "bot/tests/conversations/money.yml").read_text()
