import logging

import pytest
import structlog
from rasa.utils.log_utils import configure_structlog

from rasa_precedent.plugin.logs import keep_private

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
