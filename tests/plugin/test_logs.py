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

from rasa_precedent.plugin.logs import keep_private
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
