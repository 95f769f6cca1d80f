import json
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from rasa_precedent.cli import main
from rasa_precedent.engine.project import read_settings
from rasa_precedent.store.database import Database
from rasa_precedent.store.keys import Keys


@pytest.fixture(autouse=True)
def bot(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "config.yml").write_text("policies:\n- name: rasa_precedent.HybridPolicy\n")
    monkeypatch.chdir(tmp_path)


def keys(*arguments: str) -> Result:
    return CliRunner().invoke(main, ["keys", *arguments])


def test_a_key_is_printed_once_and_works_until_it_is_revoked() -> None:
    first, second = (keys("add", "--seller", "oak", "--role", role).stdout.strip() for role in ("agent", "customer"))
    store = Keys(Database(read_settings().store_url))
    assert (store.find(first).seller, store.find(first).role, store.find(second).role) == ("oak", "agent", "customer")
    assert "oak" in keys("list").stdout and first not in keys("list").output

    assert keys("revoke", "1").exit_code == 0
    assert store.find(first) is None and store.find(second)
    keys("revoke", second)
    assert [bool(json.loads(line)["revoked_at"]) for line in keys("list", "--json").stdout.splitlines()] == [True, True]


@pytest.mark.parametrize(
    ("arguments", "mend"),
    [
        (["add", "--role", "agent"], "--seller"),
        (["add", "--role", "agent", "--seller", " "], "--seller"),
        (["add", "--role", "monitor", "--seller", "oak"], "Leave out --seller"),
        (["revoke", "7"], "precedent keys list"),
    ],
)
def test_mistakes_name_their_mend(arguments: list[str], mend: str) -> None:
    result = keys(*arguments)
    assert (result.exit_code, result.stdout) == (1, "") and mend in result.stderr


def test_a_name_cannot_steer_the_terminal() -> None:
    keys("add", "--seller", "oak", "--role", "agent", "--name", "Maya\x07\x08")
    assert "Maya" in (table := keys("list").stdout) and "\x08" not in table
