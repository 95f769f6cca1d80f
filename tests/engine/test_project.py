"""config.yml as people really save it."""

from pathlib import Path

import pytest

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings

CONFIG = """\
policies:
- name: RulePolicy
- name: rasa_precedent.HybridPolicy
  default_seller: café
  calls:
    refund_order: off
"""


def read(folder: Path, content: str | bytes):
    (folder / "config.yml").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_settings(folder)


@pytest.mark.parametrize(
    "content",
    [CONFIG, CONFIG.encode("utf-8-sig"), CONFIG.replace("\n", "\r\n"), f"---\n{CONFIG}  generator:\n  transcripts:\n"],
    ids=["plain", "byte order mark", "Windows line ends", "empty keys"],
)
def test_the_same_settings_however_saved(tmp_path, content):
    settings = read(tmp_path, content)
    assert (settings.default_seller, settings.rule("refund_order").mode, settings.generator) == ("café", "off", None)
    assert settings.transcripts == [tmp_path / "data/transcripts"]
    assert settings.store == f"sqlite:///{tmp_path}/.precedent/store.db"


def test_chg_policy_brings_its_generator(tmp_path):
    settings = read(tmp_path, CONFIG.replace("Hybrid", "CHG"))
    assert (settings.always_generate, settings.generator.name) == (True, "rasa_precedent.CHGGenerator")


def test_a_subclass_is_known_by_its_transcripts(tmp_path):
    content = CONFIG.replace("rasa_precedent.HybridPolicy", "components.mine.ShopPolicy\n  transcripts: chats")
    assert read(tmp_path, content).transcripts == [tmp_path / "chats"]


def test_environment_variables_are_filled_in(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_DB", "postgresql://db/shop")
    assert read(tmp_path, CONFIG + "  store: ${SHOP_DB}\n").store == "postgresql://db/shop"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CONFIG.encode("utf-16"), "not saved as UTF-8"),
        (CONFIG.encode("latin-1"), "not saved as UTF-8"),
        (CONFIG.replace("    refund", "\trefund"), "line 6: YAML does not allow tabs"),
        (CONFIG + "policies: []\n", 'line 7: found duplicate key "policies"'),
        (CONFIG + "  store: a: b\n", "line 7: .* put quotes"),
        (CONFIG + "  store: ${NOT_SET_ANYWHERE}\n", "NOT_SET_ANYWHERE"),
        (CONFIG.replace("HybridPolicy", "HybirdPolicy"), 'Did you mean "rasa_precedent.HybridPolicy"'),
        (CONFIG.replace("rasa_precedent.", ""), 'Did you mean "rasa_precedent.HybridPolicy"'),
        (CONFIG + "- name: rasa_precedent.CHGPolicy\n", "Keep one"),
        (CONFIG.replace("default_seller", "Default-Seller"), 'Did you mean "default_seller"'),
        (CONFIG + "  priority: 2\n", "priority"),
        ("", "policy is missing"),
        ("- a list\n", "policy is missing"),
        ("policies:\n- name: RulePolicy\n", "policy is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_fault_names_its_place_and_its_mend(tmp_path, content, message):
    with pytest.raises(PrecedentError, match=message):
        read(tmp_path, content)


def test_outside_a_bots_folder(tmp_path):
    with pytest.raises(PrecedentError, match="precedent init"):
        read_settings(tmp_path)
