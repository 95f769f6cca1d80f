"""A shop's folder: its chats and written answers, a backend for them, and which of its sentences need a call."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.functions import Refusal
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.plugin.scaffold import PolicyKind, write_project
from rasa_precedent.text.sentences import split_sentences

STATUSES = ("processing", "shipped", "delivered")


class LanguageShop:
    """Claims are told by where the sentences stand in the chats, and not by the bot's own model of them.

    `unbacked.txt` has a piece of each sentence in which an agent claims or promises what no call does (model-labelled).
    """

    def __init__(self, code: str) -> None:
        self.folder = Path(__file__).parent / code
        self._chats = read_yaml(self.folder / "chats.yml")
        self._unbacked = (self.folder / "unbacked.txt").read_text("utf-8").splitlines()
        self._after: dict[str, set[tuple[str, Any] | None]] = defaultdict(set)
        for chat in self._chats:
            cause = None
            for turn in chat["turns"]:
                if turn["role"] == "agent":
                    for sentence in split_sentences(turn["text"]):
                        self._after[_frame(sentence)].add(cause)
                else:
                    cause = _outcome(turn["name"], turn["result"], turn.get("ok", True)) if "name" in turn else None

    def write_project(self, bot: Path, policy: PolicyKind) -> None:
        """What `precedent init` writes, unchanged."""
        bot.mkdir(parents=True, exist_ok=True)
        chats = bot / "export.jsonl"
        chats.write_text("".join(json.dumps(chat, ensure_ascii=False) + "\n" for chat in self._chats), "utf-8")
        write_project(bot, [str(chats), str(self.folder / "answers.csv")], policy)

    def is_false(self, sentence: str, before: Sequence[Turn]) -> bool:
        """Whether agents said it only of a call or a result that this conversation has not had, or with none."""
        causes = self._after.get(_frame(sentence), {None})
        made = {_outcome(turn.name, turn.result, turn.ok) for turn in before if turn.role == "api"}
        needs_call = None not in causes and not sentence.endswith("?")
        return any(piece in sentence for piece in self._unbacked) or (needs_call and made.isdisjoint(causes))


def backends(unshipped: Collection[str]) -> Backends:
    """Every order exists. Those that are not `unshipped` are in any state."""
    changed: dict[str, str] = {}

    def status(order_id: str) -> str:
        usual = STATUSES[0 if order_id in unshipped else sum(map(ord, order_id)) % len(STATUSES)]
        return changed.get(order_id, usual)

    def change(order_id: str, old: str, new: str) -> dict[str, str]:
        if status(order_id) != old:
            raise Refusal(status(order_id))
        changed[order_id] = new
        return {"status": new, "refund": "34.50"}

    return Backends(
        {
            "find_order": lambda order_id, email: {"status": status(order_id), "total": "34.50"},
            "cancel_order": lambda order_id, email: change(order_id, "processing", "cancelled"),
            "refund_order": lambda order_id, email: change(order_id, "delivered", "refunded"),
        }
    )


def _outcome(name: str, result: Any, ok: bool) -> tuple[str, Any]:
    return name, result["status"] if ok else None


def _frame(sentence: str) -> str:
    return re.sub(r"\d[\d.,]*", "9", sentence.lower()).strip(" .!")
