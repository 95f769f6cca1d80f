import logging

import pytest

from tests.support.scripted import Shop


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path)


@pytest.fixture
def chat(shop):
    return shop.chat()


@pytest.fixture(autouse=True)
def no_step_fails(request, caplog):
    """The conductor never raises, so a bug would otherwise pass for an apology."""
    yield
    if "caplog" not in request.function.__code__.co_varnames:
        errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
        assert not [error for error in errors if error.startswith("A step failed")]
