import multiprocessing
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import inspect, select

from rasa_precedent.store import migrations
from rasa_precedent.store.changes import latest_revision, next_revision
from rasa_precedent.store.database import Database, StoreError, metadata, schema
from rasa_precedent.store.reviews import Reviews
from tests.support.postgres import PASSWORD

CURRENT = migrations.current_version()


def count_up(database, times=10):
    for _ in range(times):
        with database.write() as connection:
            next_revision(connection)


def in_processes(database):
    workers = [multiprocessing.get_context("fork").Process(target=count_up, args=(database,)) for _ in range(4)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0] * 4


def version(database):
    with database.read() as connection:
        return connection.scalars(select(schema.c.version)).all()


def test_processes_that_start_together_create_one_store_and_lose_no_write(database):
    in_processes(database)
    assert latest_revision(database) == 40
    assert version(database) == [CURRENT]
    assert set(inspect(database.engine).get_table_names()) - {"sqlite_sequence"} == set(metadata.tables)


def test_an_open_store_can_be_forked(database):
    count_up(database)
    in_processes(database)
    count_up(database)
    assert latest_revision(database) == 60


def test_threads_lose_no_write(database):
    for store in (database, Database("sqlite://")):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(count_up, [store] * 4))
        assert latest_revision(store) == 40


def test_a_reader_neither_waits_for_a_writer_nor_sees_a_write_that_fails(database):
    count_up(database, 1)
    with pytest.raises(KeyError), database.write() as connection:
        next_revision(connection)
        assert latest_revision(database) == 1
        raise KeyError
    assert latest_revision(database) == 1


def test_an_older_store_is_migrated_once_and_keeps_its_rows(url, database, monkeypatch):
    Reviews(database).block("shop", "go away")

    def add_note(connection):
        connection.exec_driver_sql("ALTER TABLE precedent_reviews ADD COLUMN note TEXT")

    def fill_note(connection):
        connection.exec_driver_sql("UPDATE precedent_reviews SET note = 'kept'")

    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, add_note, fill_note])
    assert version(Database(url)) == version(Database(url)) == [CURRENT + 2]
    with Database(url).read() as connection:
        assert connection.exec_driver_sql("SELECT template, note FROM precedent_reviews").all() == [("go away", "kept")]

    monkeypatch.undo()
    with pytest.raises(StoreError, match=rf"has format {CURRENT + 2}, .* reads up to {CURRENT}\. Upgrade"):
        version(Database(url))


def test_a_migration_that_fails_changes_nothing(url, database, monkeypatch):
    count_up(database, 1)
    steps = ["ALTER TABLE precedent_reviews ADD COLUMN note TEXT", "DROP TABLE missing"]
    more = [lambda to, step=step: to.exec_driver_sql(step) for step in steps]
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, *more])
    with pytest.raises(StoreError):
        version(Database(url))
    assert version(database) == [CURRENT]
    assert "note" not in [column["name"] for column in inspect(database.engine).get_columns("precedent_reviews")]


def test_reading_creates_no_file_and_writing_creates_a_private_one(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/bot/store.db")
    assert (latest_revision(database), Reviews(database).all(), list(tmp_path.iterdir())) == (0, [], [])
    count_up(database, 1)
    assert stat.S_IMODE((tmp_path / "bot/store.db").stat().st_mode) == 0o600


def test_a_file_that_is_no_store_is_explained(tmp_path):
    (tmp_path / "store.db").write_text("these are my notes\n" * 100)
    with pytest.raises(StoreError, match=r"store\.db: .*not a database.*config\.yml"):
        latest_revision(Database(f"sqlite:///{tmp_path}/store.db"))


@pytest.mark.parametrize("address", ["nodriver://me:s3cret@/name", "me:s3cret", "nodriver:///name?password=s3cret"])
def test_a_bad_address_is_refused_without_its_password(address):
    with pytest.raises(StoreError, match="PRECEDENT_STORE") as refusal:
        latest_revision(Database(address))
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize("kind", ["mysql", "mysql+pymysql", "mssql+pyodbc", "oracle"])
def test_a_database_that_is_not_supported_is_refused_by_name(kind):
    with pytest.raises(StoreError, match=f"SQLite or PostgreSQL, and not {kind.partition('+')[0]}"):
        Database(f"{kind}://me:s3cret@127.0.0.1/shop")


def test_a_wrong_password_is_not_repeated(postgres_url):
    with pytest.raises(StoreError, match="authentication failed") as refusal:
        latest_revision(Database(postgres_url.replace(PASSWORD, "s3cret")))
    assert "s3cret" not in str(refusal.value)
