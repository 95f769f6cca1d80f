import pytest

from rasa_precedent.plugin.servers import Servers
from tests.support.bots import Customer
from tests.support.shop import Shop


@pytest.fixture
def shop(live_bot: Servers) -> Shop:
    return Shop(live_bot.folder)


@pytest.fixture
def customer(live_bot: Servers) -> Customer:
    return Customer(live_bot)
