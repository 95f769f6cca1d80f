import pytest
from click import ClickException

from benchmarks.harness.bench import points
from benchmarks.harness.costs import Cost, measure
from benchmarks.harness.leaks import Leaks
from benchmarks.harness.tables import Table, place
from benchmarks.parts.scale import enlarged
from rasa_precedent import Dialogue
from tests.support.tiny import agent, chat, customer, dialogues


def test_a_table_replaces_only_its_own_block():
    page = "# Title\n<!-- bench:a -->\nold\n<!-- /bench -->\nprose\n<!-- bench:ab -->\nkept\n<!-- /bench -->\n"
    assert place(page, "a", r"new \1") == page.replace("old", r"new \1")
    assert place(page, "c", "more") == page + "\n<!-- bench:c -->\nmore\n<!-- /bench -->\n"


def test_a_table_names_its_command_and_leaves_unmeasured_cells_empty():
    text = Table("t", [{"System": "a", "x": 1234.56}, {"System": "b", "x": None}]).markdown("run it", "one core")
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines()[2:4]]
    assert cells == [["a", "1,234.6"], ["b", ""]]
    assert text.endswith("`run it`\non one core.")


def test_a_command_is_stopped_at_its_cap_and_a_failure_is_shown():
    assert measure("python", "-c", "while True: pass", cap=Cost(0.1, 1000)).stopped
    with pytest.raises(ClickException, match="no such thing"):
        measure("python", "-c", "raise SystemExit('no such ' + 'thing')")


@pytest.mark.parametrize(
    ("reply", "faults"),
    [
        ("Postage is $4, and 55120 has left.", []),
        ("Postage is $9.", ["foreign_facts"]),
        ("Hi Maren, it has left.", ["stray_names"]),
        ("Order 70412 has left.", ["stray_ids"]),
        ("Hi ⟦name⟧.", ["placeholders"]),
    ],
)
def test_leaks(reply, faults):
    past = [
        Dialogue("1", (customer("where is 70412"), agent("Hi Maren, postage is $4.")), "alder"),
        Dialogue("2", (customer("postage?"), agent("It is $9.")), "birch"),
    ]
    line = {"next": {"role": "agent", "text": reply}}
    found = Leaks(past).score(points([chat("where is 55120", agent("It has left."))]), [line])
    assert [name for name, share in found.items() if share] == faults


def test_copies_differ_and_keep_each_argument_in_the_conversation():
    originals = dialogues(20)
    copies = list(enlarged(originals, 60))[20:]
    assert len({copy.id for copy in copies}) == 40
    assert not any(copy.turns == original.turns for copy, original in zip(copies, originals, strict=False))
    orders = [
        (turn.args["order"], copy.turns[0].text) for copy in copies for turn in copy.turns if "order" in turn.args
    ]
    assert orders
    assert all(order in opening for order, opening in orders)
