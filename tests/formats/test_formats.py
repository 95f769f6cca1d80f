"""Files of every format so far still open. Mend the reader when one does not; never write such a file again."""

import shutil
from pathlib import Path

import pytest
from sqlalchemy import inspect

from rasa_precedent import Assistant
from rasa_precedent.calls import CallContext
from rasa_precedent.core.decision import Call
from rasa_precedent.engine.archive import FORMAT
from rasa_precedent.store.database import Database, metadata
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.history import History
from rasa_precedent.store.keys import Keys
from rasa_precedent.store.ledger import Duplicate, Ledger
from rasa_precedent.store.migrations import current_version
from rasa_precedent.store.reviews import Reviews
from tests.support.postgres import restore
from tests.support.tiny import POSTAGE, chat

FOLDER = Path(__file__).parent


@pytest.fixture(params=range(1, FORMAT + 1))
def assistant(request):
    return Assistant.load(FOLDER / f"model-{request.param}.tar.gz")


@pytest.fixture(params=[f"store-{n}.{kind}" for n in range(1, current_version() + 1) for kind in ("db", "sql")])
def database(request, tmp_path):
    """A file of SQLite's, or a dump of PostgreSQL's."""
    saved = FOLDER / request.param
    if saved.suffix == ".sql":
        url = request.getfixturevalue("postgres_url")
        restore(url, saved.read_text())
    else:
        url = f"sqlite:///{shutil.copy(saved, tmp_path)}"
    database = Database(url)
    yield database
    database.close()


def layout(database):
    inspector = inspect(database.engine)
    return {
        table: (
            {column["name"]: (str(column["type"]), column["nullable"]) for column in inspector.get_columns(table)},
            {index["name"]: (index["column_names"], index["unique"]) for index in inspector.get_indexes(table)},
            inspector.get_pk_constraint(table)["constrained_columns"],
        )
        for table in inspector.get_table_names()
    }


def test_a_saved_model_still_decides(assistant):
    for seller, reply in POSTAGE.items():
        assert assistant.decide(chat("how much is postage", seller=seller)).reply.text == reply
    call = assistant.decide(chat("please cancel 70412, my mail is new@example.com")).call
    assert call == Call("cancel", {"order": "70412", "email": "new@example.com"})


def test_its_generator_still_writes(assistant):
    drafts = assistant.generator.write(assistant.prompt(chat("how much is postage")))
    assert drafts[0].template == POSTAGE["alder"]


def test_a_saved_store_keeps_its_rows(database):
    added, forgotten = History(database).entries()
    assert (added.seller, added.id) == ("cedar", "added")
    assert added.dialogue.turns[1].text == "Postage is $6 on every parcel."
    assert (forgotten.seller, forgotten.id, forgotten.dialogue) == (None, "d0", None)
    assert [(r.seller, r.template, r.wording) for r in Reviews(database).all()] == [
        ("alder", "Any time.", "You are welcome.")
    ]
    assert [(key.seller, key.role, key.name) for key in Keys(database).all()] == [("alder", "agent", "desk")]
    assert [(h.conversation_id, h.reason) for h in Handoffs(database).all()] == [("c-2", "person")]
    entry = Ledger(database).get("ticket-1")
    assert (entry.call, entry.status, entry.result) == (Call("cancel", {"order": "48213"}), "ok", {"state": "void"})


def test_a_saved_store_ends_up_with_the_tables_of_a_new_one(database):
    migrated = layout(database)
    metadata.drop_all(database.engine)
    metadata.create_all(database.engine)
    assert migrated == layout(database)


def test_a_saved_ledger_line_still_blocks_its_duplicate(assistant, database):
    ledger, rule = Ledger(database), assistant.schema["cancel"]
    now, context = ledger.get("ticket-1").created_at + 60, CallContext("alder", "ticket-2", "another chat")
    with pytest.raises(Duplicate):
        ledger.issue(Call("cancel", {"order": "#48213", "email": "new@example.com"}), rule, context, now=now)
    assert ledger.issue(Call("cancel", {"order": "48214"}), rule, context, now=now).status == "pending"


def test_a_saved_model_has_a_schema(assistant):
    cancel, quote = assistant.schema["cancel"], assistant.schema["quote"]
    assert (cancel.subject, cancel.moves_money, cancel.type_of("email")) == (["order"], True, "email")
    assert (quote.deed, quote.required) == (True, ["town", "boxes"])


def test_a_saved_model_quotes_a_saved_store(assistant, database):
    assistant.follow(database)
    assert assistant.decide(chat("how much is postage", seller="cedar")).reply.text == "Postage is $6 on every parcel."
