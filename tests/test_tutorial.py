import json
import re
import shlex
import shutil

from tests.support.bots import ROOT, run

BLOCK = re.compile(r"^```(sh|yaml|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_tutorial_leads_from_a_csv_to_a_report_and_a_passing_test(tmp_path):
    shutil.copy(ROOT / "docs/tutorial/chats.csv", tmp_path)
    folder, printed = tmp_path, {}
    for language, block in BLOCK.findall((ROOT / "docs/getting-started.md").read_text()):
        if language != "sh":
            file = folder / block.partition("\n")[0].removeprefix("# ")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block)
            continue
        for command in map(shlex.split, block.splitlines()):
            if command[0] == "cd":
                folder /= command[1]
            else:
                done = run(*command, cwd=folder)
                printed[command[1]] = done.stdout + done.stderr

    assert "120  dialogues" in printed["import"]
    assert "38  calls" in printed["import"]
    assert json.loads((folder / "results/evaluation.json").read_text())["metrics"]["automated"] > 50
    assert "<svg" in (folder / "results/evaluation.html").read_text()
    assert "10 passed, 0 failed" in printed["test"]
