"""Writes a tiny model and store in today's formats, which later releases must open: python -m tests.formats.make

Run it when a format's version goes up, and keep the older files. The dialogues are model-written.
"""

import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_precedent import Assistant, Dialogue, train
from rasa_precedent.calls.functions import CallContext
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.engine.archive import FORMAT
from rasa_precedent.store.database import Database
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.history import History
from rasa_precedent.store.keys import Keys
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.store.migrations import current_version
from rasa_precedent.store.reviews import Reviews
from tests.support import tiny
from tests.support.postgres import dump, postgres

FEATURIZER = {**tiny.FEATURIZER, "embedding_size": 16, "word_size": 16, "turn_size": 32, "belief_size": 16}
GENERATOR = {"name": "CHGGenerator", "embedding_size": 16, "hidden_size": 16, "heads": 2, "epochs": 40}


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = member.mtime = 0
    member.uname = member.gname = ""
    return member


def write_model(assistant: Assistant, path: Path) -> None:
    with TemporaryDirectory() as scratch, tarfile.open(path, "w:gz") as archive:
        assistant.save(scratch)
        archive.add(scratch, "model", filter=_anonymous)


def write_store(assistant: Assistant, url: str) -> None:
    database = Database(url)
    turns = tiny.customer("how much is postage"), tiny.agent("Postage is $6 on every parcel.")
    History(database).add([Dialogue("added", turns, "cedar")], assistant.privacy)
    History(database).forget(["d0"])
    Reviews(database).reword("alder", "Any time.", "You are welcome.")
    Keys(database).add("alder", "agent", "desk")
    Handoffs(database).open("c-2", "alder", "person")
    ledger = Ledger(database)
    ledger.issue(Call("cancel", {"order": "48213"}), CallRule(), CallContext("alder", "ticket-1", "c-1"))
    ledger.claim("ticket-1")
    ledger.finish("ticket-1", "ok", result={"state": "void"})
    database.purge()
    database.close()


def main() -> None:
    folder = Path(__file__).parent
    model, store = folder / f"model-{FORMAT}.tar.gz", folder / f"store-{current_version()}.db"
    assistant = train(
        tiny.dialogues(60), tiny.settings(featurizer=FEATURIZER, generator=GENERATOR, always_generate=True)
    )
    if not model.exists():
        write_model(assistant, model)
    if not store.exists():
        write_store(assistant, f"sqlite:///{store}")
    if not (script := store.with_suffix(".sql")).exists():
        with postgres() as url:
            write_store(assistant, url)
            script.write_text(dump(url))


if __name__ == "__main__":
    main()
