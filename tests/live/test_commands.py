"""`precedent run` and `precedent chat`."""

import signal
import socket
import subprocess
from pathlib import Path

import httpx
import pytest

from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.plugin.servers import Servers, free_port
from tests.support.bots import ROOT, copy_bot, environment, run
from tests.support.shop import EMAIL, Shop


@pytest.fixture
def bot(demo_bot, tmp_path):
    bot = copy_bot(demo_bot, tmp_path / "bot")
    (bot / "components").mkdir()
    (bot / "components/__init__.py").write_text('"""A package of the bot\'s own."""\n')
    return bot


def test_run_serves_on_loopback_and_stops_both_servers_together(bot):
    port = free_port()
    command = ["precedent", "run", "--port", str(port)]
    with subprocess.Popen(command, cwd=bot, env=environment(), stderr=subprocess.PIPE, text=True) as process:
        try:
            said = [process.stderr.readline(), process.stderr.readline()]
            assert said[1].startswith(f"Ready: POST to http://127.0.0.1:{port}/webhooks/rest/webhook")
            message = {"sender": "a", "message": f"where is my order 48213? my email is {EMAIL}"}
            answer = httpx.post(f"http://127.0.0.1:{port}/webhooks/rest/webhook", json=message, timeout=60)
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
            servers = children.read_text().split() if children.exists() else []
        finally:
            process.send_signal(signal.SIGTERM)
        assert (process.stderr.read(), process.wait()) == ("", 0)

    assert "48213" in answer.json()[0]["text"]
    assert not any(Path("/proc", server).exists() for server in servers)
    logs = (bot / ".precedent/rasa.log").read_text() + (bot / ".precedent/actions.log").read_text()
    assert logs.count("http://127.0.0.1:") >= 2 and "0.0.0.0" not in logs


def test_chat_talks_to_the_chosen_seller_prints_links_and_opens_no_channel_that_was_removed(bot):
    (bot / "credentials.yml").write_text("rasa_precedent.ShopChannel:\n")
    port, pipes = free_port(), dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = ["precedent", "chat", "--seller", "kestrel", "--links", "--port", str(port)]
    with subprocess.Popen(command, cwd=bot, env=environment(), text=True, **pipes) as process:
        printed = [process.stderr.readline() for _ in range(4)]
        url, message = f"http://127.0.0.1:{port}/webhooks", {"sender": "a", "message": "hello"}
        statuses = [httpx.post(f"{url}/{name}/webhook", json=message).status_code for name in ("rest", "terminal")]
        said, errors = process.communicate(f"\nwhere is my order 7730015? my email is {EMAIL}\n")

    assert (process.returncode, errors, statuses) == (0, "", [404, 401])
    assert said.startswith("bot> ") and "7730015" in said
    assert [(entry.seller, entry.status) for entry in Shop(bot).ledger.entries()] == [("kestrel", "ok")]
    assert "/webhooks/precedent/desk#key=" in "".join(printed)


@pytest.mark.parametrize(
    ("credentials", "served"), [("socketio:", {"socketio": None}), ("rest:", {"rest": None}), (None, {"rest": None})]
)
def test_rasa_is_given_the_channels_of_the_file_and_no_other(tmp_path, credentials, served):
    if credentials:
        (tmp_path / "credentials.yml").write_text(credentials)
    assert given(Servers(tmp_path, free_port()), "credentials") == served


def test_a_project_that_names_no_tracker_store_gets_that_of_a_new_project(tmp_path):
    default = read_yaml(ROOT / "endpoints.yml")["tracker_store"]
    # An older project has not asked for its conversations to be deleted.
    del default["keep_days"]
    assert given(Servers(tmp_path, free_port()), "endpoints")["tracker_store"] == default
    (tmp_path / "endpoints.yml").write_text("tracker_store: {type: redis}")
    assert given(Servers(tmp_path, free_port()), "endpoints")["tracker_store"] == {"type": "redis"}


def given(servers, option):
    arguments = servers.rasa.arguments
    return read_yaml(Path(arguments[arguments.index(f"--{option}") + 1]))


def test_what_stands_in_the_way_is_named_at_once(bot):
    def error(*arguments):
        done = run("precedent", *arguments, cwd=bot, check=False)
        assert done.returncode == 1 and "Traceback" not in done.stderr
        return done.stderr

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Choose another with --port" in error("run", "--port", str(taken.getsockname()[1]))
    assert "no model at" in error("run", "--model", "last.tar.gz")
    (bot / "credentials.yml").write_text("# rest:\n")
    assert "credentials.yml names no channel" in error("run")
    next(bot.glob("models/*.tar.gz")).unlink()
    assert "Run `rasa train`" in error("run")
