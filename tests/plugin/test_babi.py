"""The official Dialog bAbI files, from `precedent init` to stock `rasa test`."""

import hashlib
import io
import tarfile

import click
import pytest

from benchmarks import babi_stories


@pytest.mark.timeout(1800)
def test_fifty_stories_of_each_test_and_oov_file_pass(corpora, tmp_path):
    counts = babi_stories.run_stories(corpora / "babi", tmp_path / "bot", babi_stories.TASKS, limit=50)
    assert (counts["correct"], counts["total"]) == (200, 200)


def test_a_download_is_checked_and_only_its_task_files_are_unpacked(tmp_path):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name in (f"dialog-bAbI-tasks/{babi_stories.FILES[0]}", "../README"):
            member = tarfile.TarInfo(name)
            member.size = 2
            archive.addfile(member, io.BytesIO(b"1 "))

    with pytest.raises(click.ClickException, match="SHA-256"):
        babi_stories.unpack(packed.getvalue(), tmp_path)
    babi_stories.unpack(packed.getvalue(), tmp_path, hashlib.sha256(packed.getvalue()).hexdigest())

    assert [path.name for path in tmp_path.iterdir()] == [babi_stories.FILES[0]]
