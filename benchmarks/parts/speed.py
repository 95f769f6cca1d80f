"""Training and serving beside stock end-to-end TEDPolicy, on bAbI Task 1."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import httpx
import numpy as np

from benchmarks.harness.bench import Bench
from benchmarks.harness.costs import Cost, cpu_seconds
from benchmarks.harness.probe import probe
from benchmarks.harness.tables import Table
from benchmarks.peers import ted
from rasa_precedent.plugin.servers import HOST, Server, free_port

CHATS, WARM_UP = 60, 5


def decisions(bot: Path, chats: Sequence[Sequence[str]]) -> dict[str, float]:
    measured = probe(bot / "models", chats)
    messages = [message for chat in measured["chats"][WARM_UP:] for message in chat]
    figures = {"Loading the model, CPU-s": measured["loading"]}
    for key, title in (("policy", "A decision, the policy alone"), ("graph", "A decision, with Rasa's graph")):
        median, high = np.percentile([fmean(message[key]) for message in messages], [50, 95]).tolist()
        figures |= {f"{title}, median CPU-ms": median, f"{title}, p95 CPU-ms": high}
    return figures | {"Decisions a message": fmean(len(message["graph"]) for message in messages)}


def rest(bot: Path, chats: Sequence[Sequence[str]]) -> dict[str, float]:
    """The server's CPU time, from the request to the response."""
    with TemporaryDirectory() as scratch, httpx.Client(trust_env=False, timeout=300) as client:
        arguments = ["-m", "rasa", "run", "--interface", HOST]
        server = Server(
            "Rasa", arguments, free_port(), Path(scratch, "log"), {"PRECEDENT_STORE": f"sqlite:///{scratch}/db"}
        )
        server.start(bot)
        try:
            server.wait()
            assert server.process
            clock = [cpu_seconds(server.process.pid)]
            for sender, chat in enumerate(chats):
                for text in chat:
                    message = {"sender": str(sender), "message": text}
                    client.post(f"{server.url}/webhooks/rest/webhook", json=message).raise_for_status()
                clock.append(cpu_seconds(server.process.pid))
        finally:
            server.stop()
    return {
        "`rasa run` until it answers, CPU-s": clock[0],
        "A REST message, mean CPU-ms": 1000 * (clock[-1] - clock[WARM_UP]) / sum(map(len, chats[WARM_UP:])),
    }


def run(bench: Bench) -> Iterator[Table]:
    epochs = bench.epochs or ted.EPOCHS
    ours, our_cost = bench.bot("babi1", bench.file("babi1", "train"), "retrieval")
    theirs = bench.work / f"ted-{epochs}"
    cost, ends = bench.kept(f"{theirs.name}-training", lambda: ted.train(bench.past("babi1"), theirs, epochs))
    their_cost = Cost(*cost)
    # The last message leads to the call, whose action server would be timed for one side only.
    chats = [[t.text for t in d.turns if t.role == "customer"][:-1] for d in bench.test("babi1")[:CHATS]]

    def column(bot: Path, training: Cost) -> dict[str, float]:
        figures = {"`rasa train`, CPU-s": training.seconds, "`rasa train`, peak MB": training.megabytes}
        for step in () if training.stopped else (decisions, rest):
            figures |= bench.kept(f"{bot.name}-{step.__name__}", partial(step, bot, chats))
        return figures

    peer, own = column(theirs, their_cost), column(ours, our_cost)
    rows = [
        {
            "What": what,
            "TED": peer.get(what),
            "Precedent": figure,
            "Ratio": peer[what] / figure if what in peer else None,
        }
        for what, figure in own.items()
    ]
    yield Table("speed", rows, _about_ted(their_cost, ends, epochs))


def _about_ted(cost: Cost, ends: Sequence[float], epochs: int) -> str:
    if cost.stopped:
        return (
            f"TED was stopped at its cap, {ted.CAP.seconds} CPU-s or {ted.CAP.megabytes} MB, in epoch {len(ends) + 1}."
        )
    if epochs >= ted.EPOCHS:
        return f"TED trained for {epochs} epochs."
    note = f"TED trained for only {epochs} of its {ted.EPOCHS} epochs."
    if len(ends) > 1:
        last = ends[-1] - ends[-2]
        whole = cost.seconds + last * (ted.EPOCHS - epochs)
        note += f" The last took {last:.0f} CPU-s, so all would take about {whole:,.0f}: an extrapolation, not a run."
    return note
