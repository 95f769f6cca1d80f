from dataclasses import replace
from datetime import datetime, timezone

from rasa_precedent.engine.updates import fingerprint, training_set
from rasa_precedent.privacy import Privacy
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History, HistoryEntry
from tests.support.guarding import api, chat

PERSONAL = chat(
    "I'm Dana Whitfield, please cancel 48213 under dana.w@example.com",
    api("cancel_order", {"refund": "59.00"}, order_id="48213", email="dana.w@example.com"),
    "Order 48213 is cancelled, Dana. Quokkas pack every parcel.",
)


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


def test_no_personal_value_is_stored_and_nothing_but_the_id_outlives_forgetting(tmp_path):
    history = History(Database(f"sqlite:///{tmp_path}/store.db"))
    history.add([PERSONAL], Privacy())
    assert b"Quokkas" in on_disk(tmp_path)
    assert not [value for value in (b"Dana", b"Whitfield", b"48213", b"dana.w") if value in on_disk(tmp_path)]
    history.forget([PERSONAL.id])
    assert history.entries() == [HistoryEntry(PERSONAL.id)]
    assert b"Quokkas" not in on_disk(tmp_path)


def test_an_id_is_replaced_and_only_a_changed_chat_gets_a_new_time(database):
    history, first = History(database), chat("postage?", "Postage is $5.")
    started = datetime.now(timezone.utc)
    history.add([first], Privacy())
    stamped = history.entries()[0].dialogue.started_at
    assert stamped >= started
    history.add([first], Privacy())
    assert history.entries()[0].dialogue.started_at == stamped
    history.add([replace(chat("postage?", "Postage is $7."), id=first.id)], Privacy())
    (entry,) = history.entries()
    assert (entry.dialogue.turns[1].text, entry.dialogue.started_at > stamped) == ("Postage is $7.", True)


def test_the_desk_marks_who_answered_and_cannot_undo_forgetting(database):
    history, dialogue = History(database), chat("hi", "Hello!", "postage?", "Postage is $5.")
    history.add([dialogue], Privacy(), origin="desk", unchecked={dialogue.id: [1]})
    assert [turn.by for turn in history.entries()[0].dialogue.turns] == [None, "bot", None, "desk"]
    history.forget([dialogue.id])
    assert history.add([dialogue], Privacy(), origin="desk") == 0
    assert history.add([dialogue], Privacy()) == 1


def test_training_sees_the_transcripts_as_the_store_amends_them(database):
    kept, forgotten, replaced, added = (chat("postage?", f"Postage is ${price}.") for price in range(4))
    prints = [fingerprint(database)]
    History(database).add([added, replace(chat("postage?", "Postage is $9."), id=replaced.id)], Privacy())
    prints.append(fingerprint(database))
    History(database).forget([forgotten.id])
    prints += [fingerprint(database), fingerprint(database)]
    replies = {dialogue.id: dialogue.turns[1].text for dialogue in training_set([kept, forgotten, replaced], database)}
    assert replies == {kept.id: "Postage is $0.", replaced.id: "Postage is $9.", added.id: "Postage is $3."}
    assert len(set(prints)) == 3


def test_any_text_comes_back_as_it_went_in(database):
    text = "100% {ok} 'quoted' \\ \0 🙂 好"
    History(database).add([replace(chat("hello", text), id="chat '%s' 好")], Privacy())
    (entry,) = History(database).entries()
    assert (entry.id, entry.dialogue.turns[1].text) == ("chat '%s' 好", text)


def first(seller, price):
    return replace(chat("postage?", f"Postage is ${price}."), id="1", seller=seller)


def postage(transcripts, database, default_seller=None):
    dialogues = training_set(transcripts, database, default_seller)
    return sorted((dialogue.seller or "", dialogue.turns[1].text[-2]) for dialogue in dialogues)


def test_an_id_belongs_to_its_seller(database):
    history, transcripts = History(database), [first("oak", 1)]
    history.add([first("elm", 2), first("ash", 3)], Privacy())
    history.add([first("elm", 4)], Privacy())
    assert postage(transcripts, database) == [("ash", "3"), ("elm", "4"), ("oak", "1")]
    history.forget(["1"], "ash")
    assert postage(transcripts, database) == [("elm", "4"), ("oak", "1")]
    assert history.add([first("ash", 5), first("elm", 5)], Privacy(), origin="desk") == 1


def test_an_id_forgotten_for_every_seller_comes_back_only_for_the_one_that_adds_it(database):
    history, transcripts = History(database), [first("oak", 1)]
    history.add([first("ash", 2)], Privacy())
    history.forget(["1"])
    history.add([first("elm", 3)], Privacy())
    assert postage(transcripts, database) == [("elm", "3")]


def test_a_dialogue_that_names_no_seller_is_the_default_sellers(database):
    history = History(database, "oak")
    history.add([first(None, 2), first("elm", 3)], Privacy())
    assert postage([first("oak", 1)], database, "oak") == [("", "2"), ("elm", "3")]
    history.forget(["1"], "oak")
    assert [(entry.seller, bool(entry.dialogue)) for entry in history.entries()] == [("elm", True), ("oak", False)]
    assert postage([first(None, 1)], database, "oak") == [("elm", "3")]
