"""Whole conversations: each test dialogue's customer against the live bot, and against the best simple peer."""

from collections.abc import Iterator

from benchmarks.harness.bench import Bench
from benchmarks.harness.contest import SYSTEMS, Contest, on_corpus
from benchmarks.harness.tables import Table
from benchmarks.peers import live
from benchmarks.peers.lexical import BestSimple
from benchmarks.peers.replay import Replay as PastSteps
from rasa_precedent import Assistant
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.evaluation.replay.ending_figures import shares
from rasa_precedent.evaluation.replay.playing import Replay

DEEDS = {
    "abcd": "offer-refund update-order update-account make-purchase promo-code make-password",
    "sgd": "TransferMoney BuyBusTicket BuyEventTickets BookHouse ReserveRestaurant GetRide BookAppointment",
    "star": "",
}
"""The calls that change something. Every other has the mode `auto`."""


def endings(contest: Contest, corpus: str) -> dict[str, dict[str, float]]:
    """For each system, the percentage of each ending."""

    def play() -> dict[str, dict[str, float]]:
        assistant, deeds = Assistant.load(contest.model()), DEEDS[corpus].split()
        own = {name: assistant.settings.rule(name).dict(exclude_unset=True) for name in assistant.signatures}
        calls = {name: CallRule(**own[name] | {"mode": "confirm" if name in deeds else "auto"}) for name in own}
        assistant.settings = assistant.settings.copy(update={"calls": calls})
        replay = Replay(assistant, [dialogue for dialogue in contest.test if any(t.name for t in dialogue.turns)])
        peer = BestSimple(PastSteps(contest.past, contest.test))
        played = {
            "best-simple": [live.play(peer, one, assistant.sentences, replay.samples_for(one)) for one in replay.goals],
            "precedent": replay.play(replay.goals),
        }
        return {name: {"played": len(own), **shares([one.ending for one in own])} for name, own in played.items()}

    found = contest.bench.kept(f"{contest.name}-{len(contest.test)}-conversations", play)
    return {name: {f"`{key}`": figure for key, figure in own.items()} for name, own in found.items()}


def run(bench: Bench) -> Iterator[Table]:
    rows = [
        {"Corpus": f"`{corpus}`", "System": SYSTEMS[name], **figures}
        for corpus in bench.corpora or DEEDS
        for name, figures in endings(on_corpus(bench, corpus), corpus).items()
    ]
    yield Table("conversations", rows)
