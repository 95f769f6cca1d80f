import shutil
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from rasa_precedent.cli import main
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.evaluation.conversations.running import run_script
from rasa_precedent.evaluation.conversations.script import read_scripts
from tests.support.exports import saved

CANCEL = """
  - customer: please cancel 48213, it's under ada@example.com
  - customer: yes
"""


def scripts(folder, steps, **header):
    keys = "".join(f"  {key}: {value}\n" for key, value in header.items())
    return list(read_scripts([saved(folder, "t.yml", f"conversations:\n- name: t\n{keys}  steps:{steps}")]))


@pytest.fixture
def problems(demo_bot, demo_assistant, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(demo_bot), *sys.path])

    def run(steps, **header):
        ((file, script),) = scripts(tmp_path, steps, **header)
        return run_script(script, file, demo_assistant, demo_bot).problems

    return run


def test_each_run_has_a_fresh_backend_and_each_check_can_fail(problems):
    right = "    call: {name: cancel_order, args: {order_id: 48213}, result: {refund: 59}}\n    reply: [CANCEL, 59.00]"
    assert problems(CANCEL + right) == problems(CANCEL + right) == []
    for check, problem in {
        "no_call: true": "no_call: expected none, got cancel_order",
        "no_call: [cancel_order]": "no_call: cancel_order was called",
        "calls: []": "calls: expected none, got cancel_order",
        "call: refund_order": "call: expected refund_order, got cancel_order",
        "call: {name: cancel_order, args: {order_id: 048213}}": 'args.order_id: expected "048213", got "48213"',
        "call: {name: cancel_order, status: refused}": "expected the status refused, got ok",
        "confirms: true": "confirms: expected a call, got none",
        "confirms: refund_order": "confirms: expected refund_order, got none",
        "handoff: true": "handoff: there was none",
        "reply: refunded": 'reply: "refunded" is missing',
        "reply: {not_contains: 48213}": 'reply: it has "48213"',
        "reply: {matches: ^Sorry}": "reply: it does not match /^Sorry/",
        "reply: {equals: Done.}": "- Done.\n  + ",
    }.items():
        (found,) = problems(f"{CANCEL}    {check}")
        assert found.startswith("step 2: ")
        assert problem in found


def test_an_agent_approves_a_large_refund(problems):
    steps = """
  - customer: please refund order 46880, my email is ada@example.com
  - customer: yes
    call: {name: refund_order, status: pending}
  - agent: approve
    calls: [{name: refund_order, result: {refund: 349}}]
"""
    assert problems(steps, agents="true") == []


def test_a_mistyped_name_cannot_pass(problems):
    assert 'no call "cancel"' in problems(f"{CANCEL}    no_call: cancel")[0]
    assert 'no seller "fernwod"' in problems(f"{CANCEL}    no_call: true", seller="fernwod")[0]


def test_a_call_with_a_url_is_not_sent(problems, demo_assistant):
    calls = ConversationSettings(calls={"cancel_order": {"url": "http://127.0.0.1:9/"}}).calls
    demo_assistant.settings = demo_assistant.settings.copy(update={"calls": calls})
    assert "--allow-urls" in problems(f"{CANCEL}    no_call: false")[0]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (CANCEL, "no step checks anything"),
        (f"{CANCEL}    replay: ok", 'Did you mean "reply"?'),
        (f"{CANCEL}  - reply: ok", 'a step starts with "customer"'),
        (f"{CANCEL}    reply:", "is empty"),
        (f"{CANCEL}    reply: {{matches: (}}", "regular expression"),
    ],
    ids=range(5),
)
def test_a_wrong_script_is_named(tmp_path, steps, message):
    with pytest.raises(PrecedentError, match=r't\.yml: "t"') as error:
        scripts(tmp_path, steps)
    assert message in str(error.value)


def test_zero_tests_is_a_failure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, "test_stories.yml", "stories: []")
    for arguments in (["test"], ["test", "."]):
        result = CliRunner().invoke(main, arguments)
        assert result.exit_code == 1
        assert "There is no test" in result.stderr


def test_the_demos_own_conversations_pass(demo_bot, demo_assistant, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(demo_bot), *sys.path])
    found = read_scripts([demo_bot / "tests/conversations"])
    results = [run_script(script, file, demo_assistant, demo_bot) for file, script in found]
    assert results and [result.details for result in results if result.problems] == []


def test_breaking_the_refund_stub_fails_the_demos_tests(demo_bot, tmp_path, monkeypatch):
    shutil.copytree(demo_bot / "actions", tmp_path / "actions", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    arguments = ["test", str(demo_bot / "tests"), "-k", "refund", "--model", str(next(demo_bot.glob("models/*.gz")))]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output

    stub = tmp_path / "actions/calls.py"
    stub.write_text(stub.read_text() + '\n@call\ndef refund_order(**args):\n    return {"refund": "0.00"}\n')
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 1
    assert 'refund_order, result.refund: expected "96.00", got "0.00"' in result.stdout
    report = ElementTree.parse(tmp_path / "results/conversations.xml").getroot()
    assert 0 < len(report.findall(".//failure")) == int(report.get("failures")) < int(report.get("tests"))
