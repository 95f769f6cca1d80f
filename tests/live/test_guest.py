"""Precedent inside bots that have rules, forms and a trained TED of their own."""

import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pytest

from rasa_precedent.plugin.servers import Servers, free_port
from tests.support.bots import ROOT, Customer, run, story_counts
from tests.support.shop import EMAIL, Shop, ask_for_refund

OUR_LINES = """\
- name: rasa_precedent.HybridPolicy
  default_seller: fernwood
  {more}
  calls:
    find_order: auto
    refund_order:
      bind: {{amount: find_order.refundable}}
      describe: refund {{amount}} for order {{order_id}} ({{email}})

importers:
- name: rasa_precedent.Importer
"""


def add_precedent(host: Path, more: str) -> str:
    """Trains the host with our lines at the end of its config.yml, and returns what Rasa printed."""
    with (host / "config.yml").open("a") as config:
        config.write(OUR_LINES.format(more=more))
    return run("rasa", "train", cwd=host).stderr


@pytest.fixture(scope="module")
def host(demo_bot: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Servers]:
    bot = shutil.copytree(ROOT / "tests/support/form_bot", tmp_path_factory.mktemp("host") / "bot")
    for folder in ("data/transcripts", "actions", ".rasa/cache/precedent"):
        shutil.copytree(demo_bot / folder, bot / folder)
    printed = add_precedent(bot, "intents: [money_back]\n  trust_metadata: true")
    assert "its network is not trained again" in printed, "Another domain and other settings must not retrain it."
    with Servers(bot, free_port()) as servers:
        yield servers


def test_a_whole_refund_with_a_typed_yes_and_then_the_hosts_rule(host):
    customer, shop = Customer(host), Shop(host.folder)
    order = shop.new_order()
    assert customer.say("hello") == "Hello from the host! Would you like a tip?"
    assert customer.say("no thanks") == "Another time then."

    ask_for_refund(customer, order)
    assert "59.00" in customer.say("yes")

    assert shop.order(order).refunded == 5900
    assert customer.say("opening hours") == "We open at nine."


def test_a_routed_intent_keeps_the_conversation_until_it_is_settled(host):
    customer, shop = Customer(host), Shop(host.folder)
    order = shop.new_order()

    assert "order number" in customer.say("I want my money back")
    assert "Please confirm" in customer.say(f"yes it's {order} and {EMAIL}")
    assert "Nothing has been changed" in customer.say("no")

    assert shop.statuses(order) == []
    assert customer.say("hello") == "Hello from the host! Would you like a tip?"


def test_the_hosts_story_goes_on_across_our_turn(host):
    customer = Customer(host)
    customer.say("hello")
    assert "Please rephrase" not in customer.say("how much is postage?")
    assert customer.say("yes please") == "Water plants in the morning."


def test_the_hosts_form_keeps_what_would_go_to_the_fallback(host):
    customer = Customer(host)
    assert customer.say("join newsletter") == "What name shall I put on the list?"
    assert customer.say("Quillon") == "You are on the list, Quillon."


def test_the_hosts_form_goes_on_after_our_interruption(host):
    customer, shop = Customer(host), Shop(host.folder)
    order = shop.new_order()
    customer.say("join newsletter")

    assert "order number" in customer.say("I want my money back")
    assert "Please confirm" in customer.say(f"{order}, {EMAIL}")
    assert customer.say("yes").endswith("\nWhat name shall I put on the list?")

    assert customer.say("Quillon") == "You are on the list, Quillon."
    assert shop.statuses(order) == ["ok"]


def test_a_detail_that_the_hosts_form_has_is_not_asked_for_again(host):
    customer, shop = Customer(host), Shop(host.folder)
    order = shop.new_order()
    customer.say("join newsletter")
    assert "You are on the list" in customer.say(EMAIL)

    shown = customer.say(f"I want my money back for order {order}")

    assert "Please confirm" in shown and EMAIL in shown
    assert shop.statuses(order) == []


def test_a_question_that_the_host_mistakes_for_its_own_is_answered(host):
    assert "$4.95" in Customer(host).say("hello there, how much is postage?")
    assert Customer(host).say("hello there, good morning") == "Hello from the host! Would you like a tip?"
    assert Customer(host).say("what are your opening hours?") == "We open at nine."


def test_a_trusted_gateway_sets_the_seller_and_the_customer(host):
    customer = Customer(host)
    customer.say("hello", metadata={"seller": "kestrel", "customer": 17})
    customer.say("no thanks")
    customer.say(f"where is my order 7730015? my email is {EMAIL}")

    (entry,) = Shop(host.folder).ledger.entries(conversation_id=customer.id)
    assert (entry.seller, entry.customer, entry.status) == ("kestrel", "17", "ok")


def test_the_hosts_test_stories_still_pass(host):
    (host.folder / "tests/host_stories.yml").rename(host.folder / "tests/test_host.yml")
    run("rasa", "test", "core", "--stories", "tests", "--no-plot", "--fail-on-prediction-errors", cwd=host.folder)
    assert story_counts(host.folder) == (3, 3)


def test_an_untouched_rasa_init_project_keeps_its_stories(demo_bot, tmp_path):
    from rasa.cli.scaffold import create_initial_project

    create_initial_project(str(tmp_path))
    with (demo_bot / "data/transcripts/fernwood.jsonl").open() as transcripts:
        (tmp_path / "few.jsonl").write_text("".join(islice(transcripts, 10)))
    quick = "featurizer: {name: rasa_precedent.SkipConnectionFeaturizer, pretrained: null, max_steps: 10}"
    add_precedent(tmp_path, f"transcripts: few.jsonl\n  {quick}")

    run("rasa", "test", "core", "--e2e", "--stories", "tests", "--no-plot", cwd=tmp_path)

    assert story_counts(tmp_path) == (7, 7)
