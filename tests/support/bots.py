"""Running the real commands and servers of a bot."""

import json
import os
import shutil
import subprocess
import sys
import uuid
from pathlib import Path
from typing import Any

import httpx

from rasa_precedent.plugin.servers import QUIET, Servers

ROOT = Path(__file__).parents[2]


def environment(**more: str) -> dict[str, str]:
    """As with this Python's virtual environment activated."""
    return {**os.environ, **QUIET, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", **more}


def run(*command: str | Path, cwd: Path, check: bool = True, **env: str) -> subprocess.CompletedProcess[str]:
    """Runs `rasa ...` or `precedent ...` from this environment."""
    done = subprocess.run(command, cwd=cwd, env=environment(**env), capture_output=True, text=True)
    assert not check or done.returncode == 0, f"{command} failed:\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done


def copy_bot(bot: Path, target: Path) -> Path:
    """A trained bot with an empty store and a fresh backend."""
    shutil.copytree(bot, target, ignore=shutil.ignore_patterns(".precedent", "__pycache__", "results"))
    return target


class Customer:
    """One conversation over Rasa's stock REST channel."""

    def __init__(self, servers: Servers) -> None:
        self.url = f"{servers.rasa.url}/webhooks/rest/webhook"
        self.id = uuid.uuid4().hex

    def send(self, text: str | None, **body: Any) -> list[dict[str, Any]]:
        """The bot's messages, with their buttons."""
        answer = httpx.post(self.url, json={"sender": self.id, "message": text, **body}, timeout=120, trust_env=False)
        return answer.raise_for_status().json()

    def say(self, text: str | None, **body: Any) -> str:
        """All that the bot answers, a message a line."""
        return "\n".join(message.get("text", "") for message in self.send(text, **body))


def story_counts(bot: Path) -> tuple[int, int]:
    """How many stories passed in the latest `rasa test`, and how many ran."""
    counts = json.loads((bot / "results/story_report.json").read_text())["conversation_accuracy"]
    return counts["correct"], counts["total"]
