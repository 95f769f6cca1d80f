"""A throw-away PostgreSQL server."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg2
import pytest

from rasa_precedent.plugin.servers import free_port

PASSWORD = "only-for-this-test"


def _program(name: str) -> Path:
    initdb = shutil.which("initdb") or max(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None)
    if not initdb:
        pytest.skip("PostgreSQL is not installed")
    return Path(initdb).resolve().with_name(name)


def dump(url: str) -> str:
    """The database as SQL statements alone, without psql's commands or the settings of one version."""
    script = subprocess.check_output([_program("pg_dump"), "--inserts", "--no-owner", url], text=True)
    return "".join(f"{line}\n" for line in script.splitlines() if line and not line.startswith(("--", "\\", "SET ")))


def restore(url: str, script: str = "") -> None:
    """Empties the database, and runs the statements of a dump."""
    with closing(psycopg2.connect(url)) as connection, connection, connection.cursor() as cursor:
        cursor.execute(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {script}")


@contextmanager
def postgres() -> Iterator[str]:
    """The URL of an empty database on 127.0.0.1. Skips the test where PostgreSQL is not installed."""
    _program("initdb")
    # The server refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [_program(program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(PASSWORD)
        port = free_port()
        run("initdb", "-U", "precedent", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F", "start")
        try:
            yield f"postgresql://precedent:{PASSWORD}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "-m", "immediate", "stop")
