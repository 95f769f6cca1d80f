import json
import sys

from tests.support import tiny
from tests.support.bots import run

SCRIPT = """
import sys
from rasa_precedent.cli import main
main(["predict", sys.argv[1]], standalone_mode=False)
assert not {"rasa", "tensorflow"} & set(sys.modules)
"""


def test_predict_answers_each_line_in_order_without_rasa_or_tensorflow(demo_bot, tmp_path):
    asked = {"a": "please cancel 48213, it's under ada@example.com", "b": "how much is postage?"}
    lines = [json.dumps({"id": id, "turns": [{"role": "customer", "text": text}]}) for id, text in asked.items()]
    (tmp_path / "in.jsonl").write_text("\n".join(lines))

    call, reply = map(
        json.loads, run(sys.executable, "-c", SCRIPT, tmp_path / "in.jsonl", cwd=demo_bot).stdout.splitlines()
    )

    args = {"order_id": "48213", "email": "ada@example.com"}
    assert (call["id"], call["next"]) == ("a", {"role": "api", "name": "cancel_order", "args": args})
    assert (reply["id"], reply["handoff"], len(reply["suggestions"])) == ("b", False, 5)
    assert "$4.95" in reply["next"]["text"]


def test_predict_without_a_model_says_how_to_make_one(tmp_path):
    (tmp_path / "in.jsonl").write_text("")
    done = run("precedent", "predict", "in.jsonl", cwd=tmp_path, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Run `rasa train`" in done.stderr


def test_predict_loads_a_component_from_the_bots_own_folder(tmp_path):
    tiny.assistant().save(tmp_path / "model")
    manifest = json.loads((tmp_path / "model/precedent.json").read_text())
    manifest["settings"]["selector"] = {"name": "components.calm.CalmSelector"}
    (tmp_path / "model/precedent.json").write_text(json.dumps(manifest))
    (tmp_path / "components").mkdir()
    (tmp_path / "components/calm.py").write_text(
        "from rasa_precedent import NearestNeighbourSelector\nclass CalmSelector(NearestNeighbourSelector): pass\n"
    )
    (tmp_path / "in.jsonl").write_text(json.dumps(tiny.chat("how much is postage").to_json()))
    done = run("precedent", "predict", "--model", "model", "in.jsonl", cwd=tmp_path)
    assert json.loads(done.stdout)["next"]["text"] == tiny.POSTAGE["alder"]
