import asyncio
import logging

import pytest
import structlog
from rasa.core.actions.action import RemoteAction
from rasa.core.channels import CollectingOutputChannel
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import EndpointConfig
from rasa.utils.log_utils import configure_structlog

from rasa_precedent.plugin.logs import keep_private, without_secrets
from tests.support.loopback import json_server

EMAIL = "ada@example.com"


@pytest.mark.parametrize(
    ("name", "level", "quoted"),
    [("rasa.core", logging.INFO, False), ("rasa.core", logging.DEBUG, True), ("host_bot", logging.INFO, True)],
)
def test_rasa_quotes_a_failed_message_only_when_debugging(caplog, request, name, level, quoted):
    before = structlog.get_config()
    request.addfinalizer(lambda: structlog.configure(**before))
    configure_structlog(level)
    logger = structlog.get_logger(name).bind()
    caplog.set_level(level, name)

    keep_private()
    try:
        raise KeyError(EMAIL)
    except KeyError:
        logger.exception("rest.message.received.failure", text=EMAIL)

    assert "KeyError" in caplog.text and __file__ in caplog.text
    assert (EMAIL in caplog.text) == quoted


def test_what_a_failed_action_sends_back_is_not_logged(caplog):
    caplog.set_level(logging.INFO, "rasa.core.processor")
    keep_private()
    with json_server(500, f'{{"request_body": "{EMAIL}"}}'.encode()) as (url, _):
        action = RemoteAction("action_of_the_host", EndpointConfig(url))
        try:
            asyncio.run(action.run(CollectingOutputChannel(), None, DialogueStateTracker("c", []), Domain.empty()))
        except RasaException:
            logging.getLogger("rasa.core.processor").exception("Encountered an exception while running an action.")

    assert "500, Internal Server Error" in caplog.text and EMAIL not in caplog.text


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        (
            "to 'postgresql+psycopg2://shop:p@s/s@db:5432/x?sslpassword=s'.",
            "to 'postgresql+psycopg2://***@db:5432/***'.",
        ),
        ("redis://:hunter2@127.0.0.1", "redis://***@127.0.0.1"),
        ("POST https://hooks.example/services/T0/abc failed", "POST https://hooks.example/*** failed"),
        ("http://[::1]:5055?token=abc", "http://[::1]:5055/***"),
        (f"Authorization: Bearer abc.def-123, or agent_{'x' * 43}", "Authorization: Bearer ***, or ***"),
        ("the token from-the-environment", "the token ***"),
        ("up on http://127.0.0.1:5005. See https://rasa.com/docs/rasa", None),
    ],
)
def test_no_logger_gives_a_secret_even_when_debugging(caplog, monkeypatch, text, logged):
    monkeypatch.setenv("PRECEDENT_BACKEND_TOKEN", "from-the-environment")
    caplog.set_level(logging.DEBUG)
    keep_private()
    logging.getLogger("any.library").debug("%s", text, exc_info=ValueError(text))
    assert caplog.text.count(logged or text) == 2
    assert without_secrets(logged or text) == (logged or text)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("rasa.core.channels.twilio", "Exception when trying to handle message.%s"),
        ("rasa.core.channels.slack", "%s"),
        ("rasa.core.tracker_store", "[SQL: INSERT INTO events]\n[parameters: (%s)]"),
        ("sanic.error", "Exception occurred while handling uri: http://shop.example/webhook?sender=%s"),
    ],
)
def test_stock_connectors_and_stores_quote_no_message(caplog, name, message):
    caplog.set_level(logging.INFO)
    keep_private()
    error = ValueError(EMAIL)
    logging.getLogger(name).error(message, error, exc_info=None if "SQL" in message else error)
    assert name in caplog.text and EMAIL not in caplog.text
