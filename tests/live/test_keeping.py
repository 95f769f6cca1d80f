"""What a real `precedent run` logs, keeps and erases."""

import io
import json
import signal
import subprocess
import tarfile
import time
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from rasa_precedent.calls import CallContext
from rasa_precedent.core.call_rule import DAY, CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.engine.model_files import newest
from rasa_precedent.plugin.servers import free_port
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History
from rasa_precedent.store.ledger import Ledger
from tests.support.bots import Customer, copy_bot, environment, run
from tests.support.desk import CANCEL, PERSON, Shop
from tests.support.loopback import json_server
from tests.support.postgres import dump, restore
from tests.support.shop import EMAIL, wait_until

SECRET = "planted"
TOKENS = {"PRECEDENT_BACKEND_TOKEN": f"{SECRET}-backend", "PRECEDENT_WEBHOOK_TOKEN": f"{SECRET}-webhook"}


def with_secrets(url):
    return url.replace("://", f"://shop:{SECRET}-password@") + f"{SECRET}-path?token={SECRET}-query"


def point_model_at(bot, backend, helpdesk):
    """As if config.yml had had those addresses at training."""
    old = newest(bot / "models")
    with tarfile.open(old) as source, tarfile.open(bot / "models/new.tar.gz", "w:gz", compresslevel=0) as target:
        for member in source:
            content = source.extractfile(member) if member.isfile() else None
            if member.name.endswith("/precedent.json"):
                manifest = json.load(content)
                manifest["settings"]["calls"]["cancel_order"]["url"] = with_secrets(backend)
                manifest["settings"]["handoff"] = {"webhook": with_secrets(helpdesk)}
                content = io.BytesIO(json.dumps(manifest).encode())
                member.size = len(content.getvalue())
            target.addfile(member, content)
    old.unlink()


@pytest.fixture(scope="module")
def running(demo_bot, postgres_url, tmp_path_factory):
    """On PostgreSQL, with a call in its ledger that is older than `keep_days`."""
    bot, port = copy_bot(demo_bot, tmp_path_factory.mktemp("keeping") / "bot"), free_port()
    restore(postgres_url)
    database, env = Database(postgres_url), {**TOKENS, "PRECEDENT_STORE": postgres_url}
    old = Call("find_order", {"email": "old@example.com"}), CallRule(mode="auto"), CallContext("fernwood", "old", "c")
    Ledger(database).issue(*old, now=time.time() - 91 * DAY)
    (bot / "endpoints.yml").write_text(
        "tracker_store:\n  type: rasa_precedent.SQLTrackerStore\n  url: ${PRECEDENT_STORE}\n  keep_days: 90\n"
    )
    with ExitStack() as stack:
        backend, called = stack.enter_context(json_server(200, b'{"refund": "59.00"}'))
        helpdesk, _ = stack.enter_context(json_server(500, EMAIL.encode()))
        point_model_at(bot, backend, helpdesk)
        with (bot / "credentials.yml").open("a") as credentials:
            credentials.write(f"\ncallback:\n  url: {with_secrets(helpdesk)}\n")
        command = ["precedent", "run", "--port", str(port)]
        process = subprocess.Popen(command, cwd=bot, env=environment(**env), stderr=subprocess.PIPE, text=True)
        stack.enter_context(process)
        stack.callback(process.send_signal, signal.SIGTERM)
        stack.callback(database.close)
        said = process.stderr.readline() + process.stderr.readline()
        assert "Ready" in said, said
        rasa = SimpleNamespace(url=f"http://127.0.0.1:{port}")
        yield SimpleNamespace(bot=bot, env=env, rasa=rasa, shop=Shop(rasa.url, database), called=called)


def logs(running):
    return "".join(file.read_text() for file in (running.bot / ".precedent").glob("*.log"))


def test_an_old_conversation_is_erased_with_no_message_to_set_it_off(running):
    wait_until(lambda: Ledger(running.shop.database).get("old").args == {"email": None})


def test_a_customer_leaves_nothing_in_the_logs_and_nothing_at_all_once_erased(running, postgres_url):
    page, rest, agent = running.shop.customer(), Customer(running), running.shop.agent()
    page.say(CANCEL)
    page.say("yes")
    page.say(f"my knee hurts, {PERSON}")
    path = agent.waiting()
    agent.do(path, "reply", text="Sorry about the knee. We wrap any lamp in recycled paper.")
    agent.do(path, "finish")
    for text in (f'/nlu_fallback{{"knee": {EMAIL}', f"/knee {EMAIL}"):
        rest.say(text)
    for channel, sender in (("callback", "by-callback"), ("rest", "x" * 300)):
        url = f"{running.rasa.url}/webhooks/{channel}/webhook?token={SECRET}-request"
        httpx.post(url, json={"sender": sender, "message": f"knee {EMAIL}"}, timeout=60)
        httpx.post(url, json=[f"knee {EMAIL}"], timeout=60)
    faults = ("could not be posted", "Failed to send output message", "Failed to parse", "INSERT INTO", "handling uri")
    wait_until(lambda: all(fault in logs(running) for fault in faults))

    assert running.called.qsize() == 1 and History(running.shop.database).entries()[0].dialogue
    password = postgres_url.split(":")[2].partition("@")[0]
    planted = (SECRET, password, page.key, page.token, agent.key, EMAIL, "knee", "48213", "recycled")
    assert [value for value in planted if value in logs(running)] == []

    run("precedent", "erase", EMAIL, "--yes", cwd=running.bot, **running.env)

    left = dump(postgres_url)
    assert [value for value in (EMAIL, "knee", '"48213', "recycled") if value in left] == []
    assert page.get("/chat").status_code == 404 and agent.queue() == []
    again = Customer(running)
    assert "shall I cancel" not in again.say(CANCEL)
    assert running.called.qsize() == 1
