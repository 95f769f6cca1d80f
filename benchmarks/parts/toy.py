"""The whole demo shop beside the seven-intent bot that `rasa init` writes."""

import asyncio
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from shutil import rmtree
from tempfile import TemporaryDirectory

import aiohttp
import numpy as np

from benchmarks.harness.bench import Bench
from benchmarks.harness.costs import ROOT, Cost, cpu_seconds, measure, megabytes
from benchmarks.harness.tables import Table
from rasa_precedent import read_transcripts
from rasa_precedent.engine.project import read_settings
from rasa_precedent.plugin.servers import HOST, Server, Servers, free_port

AT_ONCE = {1: 60, 20: 60, 100: 100}
"""For so many customers at once, how many conversations are played."""
ADDED = 10
TRAINING = "`rasa train`, CPU-s"


def _train_toy(folder: Path) -> Cost:
    rmtree(folder, ignore_errors=True)
    measure("python", "-c", f"from rasa.cli.scaffold import create_initial_project as new; new({str(folder)!r})")
    return measure("rasa", "train", "--quiet", cwd=folder)


@contextmanager
def _serving(bot: Path, ours: bool) -> Iterator[Sequence[Server]]:
    """The toy has no actions, and keeps its conversations in memory."""
    with TemporaryDirectory() as scratch:
        if ours:
            rmtree(bot / ".precedent", ignore_errors=True)
            with Servers(bot, free_port()) as servers:
                yield servers.rasa, servers.actions
            return
        server = Server("Rasa", ["-m", "rasa", "run", "--interface", HOST], free_port(), Path(scratch, "log"), {})
        server.start(bot)
        try:
            server.wait()
            yield [server]
        finally:
            server.stop()


async def _play(url: str, chats: Sequence[Sequence[str]], at_once: int) -> list[float]:
    """The seconds that each message took. A customer writes again as soon as they are answered."""
    waiting, times = list(chats), []

    async def customer() -> None:
        async with aiohttp.ClientSession(url, raise_for_status=True) as client:
            while waiting:
                sender = uuid.uuid4().hex
                for text in waiting.pop():
                    began = time.perf_counter()
                    async with client.post("/webhooks/rest/webhook", json={"sender": sender, "message": text}) as sent:
                        await sent.read()
                    times.append(time.perf_counter() - began)

    await asyncio.gather(*(customer() for _ in range(at_once)))
    return times


def serve(bot: Path, ours: bool) -> dict[str, float]:
    """Both bots get the same messages: those of the demo's past customers, and no conversation twice."""
    seller = read_settings(ROOT).default_seller
    past = [one for one in read_transcripts(ROOT / "data/transcripts") if one.seller == seller]
    chats = [[turn.text for turn in one.turns if turn.role == "customer"] for one in Random(0).sample(past, len(past))]
    with _serving(bot, ours) as servers:
        url, pids = servers[0].url, [server.process.pid for server in servers if server.process]
        asyncio.run(_play(url, [chats.pop()[:1]], 1))
        figures = {"Until the first answer, CPU-s": sum(map(cpu_seconds, pids))}
        for at_once, count in AT_ONCE.items():
            began = sum(map(cpu_seconds, pids))
            times = asyncio.run(_play(url, [chats.pop() for _ in range(count)], at_once))
            if at_once == 1:
                figures["Memory when serving, MB"] = sum(map(megabytes, pids))
                figures["A REST message, CPU-ms"] = 1000 * (sum(map(cpu_seconds, pids)) - began) / len(times)
            for share in (50, 99):
                figures[f"{at_once} at once, p{share} ms"] = 1000 * float(np.percentile(times, share))
    return figures


def train_again(bot: Path) -> dict[str, float]:
    """After one edit, and then after another. The bot is left as it was, but for its newer models."""
    config, more = bot / "config.yml", bot / "data/transcripts/more.jsonl"
    before = config.read_text("utf-8")
    try:
        config.write_text(f"{before}  min_confidence: 0.25\n", "utf-8")
        figures = {"Again after an edited setting, CPU-s": measure("rasa", "train", "--quiet", cwd=bot).seconds}
        lines = (bot / "data/transcripts/fernwood.jsonl").read_text("utf-8").splitlines(keepends=True)[:ADDED]
        more.write_text("".join(line.replace('"id": "', '"id": "more-', 1) for line in lines), "utf-8")
        figures[f"Again after {ADDED} more chats, CPU-s"] = measure("rasa", "train", "--quiet", cwd=bot).seconds
        return figures
    finally:
        config.write_text(before, "utf-8")
        more.unlink(missing_ok=True)


def run(bench: Bench) -> Iterator[Table]:
    toy, (demo, cost) = bench.work / "toy", bench.bot("demo", None)
    theirs = {TRAINING: bench.kept("toy-training", partial(_train_toy, toy))[0]}
    theirs |= bench.kept("toy-serving", partial(serve, toy, False))
    ours = {TRAINING: cost.seconds} | bench.kept("demo-serving", partial(serve, demo, True))
    ours |= bench.kept("demo-training-again", partial(train_again, demo))
    ratios = {what: f"{ours[what] / figure:.2f}" for what, figure in theirs.items()}
    rows = [{"What": what, "Toy": theirs.get(what), "Demo": ours[what], "Ratio": ratios.get(what)} for what in ours]
    yield Table("toy", rows, "CPU and memory count every process that serves. p50 and p99 are a message's wall time.")
