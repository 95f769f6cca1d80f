"""Times a model inside stock Rasa, in a process of its own."""

import asyncio
import json
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.harness.costs import ROOT, measure

POLICIES = ("TEDPolicy", "HybridPolicy", "CHGPolicy")


def probe(models: Path, chats: Sequence[Sequence[str]]) -> dict[str, Any]:
    """`loading` is in CPU-s. `chats` has, for each message, the `replies` and the CPU-ms of each decision.

    `policy` is the policy's own time, and `graph` that of Rasa's whole prediction.
    """
    with TemporaryDirectory() as scratch:
        asked, answered = Path(scratch, "chats.json"), Path(scratch, "times.json")
        asked.write_text(json.dumps(chats))
        start = f"import sys; sys.path.insert(0, {str(ROOT)!r}); from {__name__} import main; main()"
        measure("python", "-c", start, models.resolve(), asked, answered, cwd=Path(scratch))
        return json.loads(answered.read_text())


def _timed(function: Callable[..., Any], times: list[float]) -> Callable[..., Any]:
    def timed(*args: Any, **kwargs: Any) -> Any:
        began = time.process_time()
        result = function(*args, **kwargs)
        times.append(1000 * (time.process_time() - began))
        return result

    return timed


def main() -> None:
    from rasa.core.agent import Agent

    models, asked, answered = map(Path, sys.argv[1:])
    began = time.process_time()
    agent = Agent.load(models)
    loading = time.process_time() - began

    policy: list[float] = []
    graph: list[float] = []
    processor = agent.processor
    processor._predict_next_with_tracker = _timed(processor._predict_next_with_tracker, graph)
    for node in processor.graph_runner._instantiated_nodes.values():
        if type(node._component).__name__ in POLICIES:
            node._fn = _timed(node._fn, policy)

    async def say(text: str, sender: int) -> dict[str, Any]:
        policy.clear()
        graph.clear()
        replies = await agent.handle_text(text, sender_id=str(sender))
        return {"policy": list(policy), "graph": list(graph), "replies": [reply.get("text") for reply in replies]}

    async def talk(chat: list[str], sender: int) -> list[dict[str, Any]]:
        return [await say(text, sender) for text in chat]

    chats = [asyncio.run(talk(chat, sender)) for sender, chat in enumerate(json.loads(asked.read_text()))]
    answered.write_text(json.dumps({"loading": loading, "chats": chats}))
