from pathlib import Path

import numpy as np
import pytest

from benchmarks.peers import dense, diet, lexical, seq2seq
from benchmarks.peers.replay import Replay
from rasa_precedent import Dialogue
from tests.support.tiny import POSTAGE, agent, chat, customer, dialogues

TEST = [chat("how much is postage", agent("Never seen."), seller=seller) for seller in POSTAGE]


def model6(replay):
    return dense.closest(replay, dense.word_states(replay))


@pytest.mark.parametrize("peer", [lexical.bm25, lexical.best_simple, model6])
def test_a_peer_replays_the_sellers_own_past_and_not_the_test(peer):
    if peer is lexical.bm25:
        pytest.importorskip("bm25s")
    lines = peer(Replay(dialogues(), TEST))
    assert [line["next"]["text"] for line in lines] == list(POSTAGE.values())


def test_a_step_sees_only_the_turns_before_it():
    replay = Replay([chat("a", agent("b"), "c", agent("d"))], [chat("e", agent("f"))])
    expected = [[1, 0, 0, 0, 0, 0], [0.5, 1, 0, 0, 0, 0], [0.25, 0.5, 1, 0, 0, 0], [0, 0, 0, 0, 1, 0]]
    assert np.array_equal(replay.history(lambda ages: 0.5**ages).toarray(), expected)


def test_a_call_survives_being_spelt_as_words():
    call = {"role": "api", "name": "quote", "args": {"town": "high wycombe", "boxes": "2"}}
    assert seq2seq.parse(seq2seq.spell(call)) == call


@pytest.mark.parametrize(("model", "remembers"), [(1, False), (4, True)])
def test_only_a_skip_connection_carries_an_earlier_turn(model, remembers):
    chats = [Dialogue(town, (customer(town), agent(town), customer("where"), agent(town))) for town in ("york", "bath")]
    lines = seq2seq.predict(seq2seq.VARIANTS[model], chats, chats, 50, listening=False)
    assert ([line["next"]["text"] for line in lines[1::2]] == ["york", "bath"]) == remembers


def test_the_networks_states_find_the_sellers_own_reply():
    replay = Replay(dialogues(60), TEST)
    beliefs = dense.BeliefStates(replay, Path(__file__).parents[1] / "formats/model-1.tar.gz")
    for state, size in (("encoder", 32), ("decoder", 16)):
        states = beliefs.of(state)
        assert states.shape == (len(replay.points), size)
        assert [line["next"]["text"] for line in dense.closest(replay, states)] == list(POSTAGE.values())


def test_diet_gives_an_answer_of_the_history_with_its_confidence(tmp_path):
    diet.train(dialogues(30), tmp_path, epochs=10)
    (line,) = diet.predict(tmp_path, [chat("thanks")])
    assert line["next"] == {"role": "agent", "text": "Any time."} and 0 < line["confidence"] <= 1


def test_the_simple_peer_takes_the_same_step_live_as_from_a_record():
    past = dialogues(40)
    replay = Replay(past[:30], past[30:])
    peer = lexical.BestSimple(replay)
    asked = [point.so_far for point in replay.points[replay.past_points :]]
    assert [peer.step(one.turns, one.seller) for one in asked] == [line["next"] for line in peer.predict()]
