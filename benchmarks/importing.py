"""CPU time and peak memory of `precedent import` on made-up exports of 100,000 and 1,000,000 messages.

python benchmarks/importing.py [csv|zendesk]
"""

import csv
import json
import os
import random
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

TURNS = 10


def text(draw: random.Random) -> str:
    return f"Hello, I am writing about order {draw.randrange(10**7)}, which has not arrived yet."


def write_csv(path: Path, messages: int, draw: random.Random) -> None:
    """Every conversation is open from the first row to the last."""
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["conversation_id", "role", "text", "timestamp"])
        chats = draw.sample(range(10**7), messages // TURNS)
        for number in range(messages):
            turn, chat = divmod(number, len(chats))
            time = datetime(2024, 1, 1) + timedelta(seconds=number)
            rows.writerow([f"{chats[chat]:08}", ("customer", "agent")[turn % 2], text(draw), time.isoformat()])


def write_zendesk(path: Path, messages: int, draw: random.Random) -> None:
    """One JSON document on one line."""
    with path.open("w") as file:
        file.write('{"tickets": [')
        for number in range(messages // TURNS):
            comments = [
                {"author_id": turn % 2 + 1, "html_body": f"<p>{text(draw)}</p>", "created_at": 1.7e9 + number + turn}
                for turn in range(TURNS)
            ]
            file.write("," * bool(number) + json.dumps({"id": number + 1, "requester_id": 1, "comments": comments}))
        file.write("]}")


def main(form: str = "csv") -> None:
    for messages in (100_000, 1_000_000):
        with TemporaryDirectory() as folder:
            export = Path(folder, "export")
            {"csv": write_csv, "zendesk": write_zendesk}[form](export, messages, random.Random(0))
            command = [Path(sys.executable).with_name("precedent"), "import", export, "-o", f"{folder}/out.jsonl"]
            _, status, used = os.wait4(subprocess.Popen(command, stderr=subprocess.DEVNULL).pid, 0)
            assert status == 0
            print(f"{messages:>9,} messages: {used.ru_utime + used.ru_stime:.1f} CPU-s, {used.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
