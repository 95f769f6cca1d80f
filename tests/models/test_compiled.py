"""The graphs that serve give what the networks that were trained give."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from rasa_precedent import train
from rasa_precedent.models.belief.batches import Batcher, Group, Turns
from rasa_precedent.models.belief.corpus import Corpus
from rasa_precedent.models.belief.network import SkipConnectionNetwork
from rasa_precedent.models.request.value_network import ValueNetwork
from rasa_precedent.models.request.value_pairs import Pairs
from tests.support import salon, tiny
from tests.support.bots import ROOT


def test_the_belief_graphs_give_the_networks_states_and_steps():
    assistant = tiny.assistant()
    featurizer, privacy = assistant.featurizer, assistant.privacy
    network = SkipConnectionNetwork(featurizer.settings, featurizer._sizes, len(featurizer.signatures)).eval()
    network.take_over(featurizer._weights).requires_grad_(False)
    corpus = Corpus.read(list(map(privacy.scrub, tiny.dialogues(12))), privacy, featurizer.sentences)
    turns, places, *_ = Batcher(corpus, featurizer._vocabulary).lay_out(corpus.scripts)
    groups = [Group(group.by_agent, *map(torch.tensor, group[1:])) for group in turns.groups]
    vectors = network.read(Turns(torch.tensor(turns.spelling), groups, *map(torch.tensor, turns[2:])))[0]

    read, tracked = featurizer._network.read(turns), None
    np.testing.assert_allclose(read.replies, network.reply(vectors), atol=1e-4)
    for column, states in zip(places.T, network.track(vectors[places]).unbind(1), strict=True):
        tracked = featurizer._network.track(read.vectors[column], tracked)
        np.testing.assert_allclose(tracked.contexts, network.context(states), atol=1e-4)
        np.testing.assert_allclose(tracked.steps, network.steps(states), atol=1e-3)
        np.testing.assert_allclose(tracked.coming, network.coming(states), atol=1e-3)


@pytest.mark.parametrize("shop", [tiny, salon])
def test_the_value_graph_gives_the_networks_chances(shop, monkeypatch):
    networks, compiled = [], ValueNetwork.compiled
    monkeypatch.setattr(ValueNetwork, "compiled", lambda network: networks.append(network) or compiled(network))
    assistant = train(shop.dialogues()[:28], tiny.settings(20))
    tracker, sizes = assistant.featurizer._request.values, set()
    graph = tracker._network

    def both(**fields):
        found = graph(**fields)
        with torch.no_grad():
            for own, wanted in zip(found, networks[0](Pairs(*map(torch.tensor, fields.values()))), strict=True):
                np.testing.assert_allclose(own, wanted, atol=1e-4)
        sizes.add((len(fields["starts"]) > 0, len(fields["mentions"]) > 0))
        return found

    tracker._network = both
    for dialogue in shop.dialogues()[28:40]:
        for position in range(len(dialogue.turns) + 1):
            for name in assistant.signatures:
                assistant.arguments(dialogue.before(position), name)
    assert sizes >= {(True, True), (False, False)}


def test_a_saved_model_decides_and_takes_in_chats_without_torch(tmp_path):
    tiny.assistant().save(tmp_path)
    script = f"""
import sys
from rasa_precedent import Assistant, Dialogue, Turn
assistant = Assistant.load({str(tmp_path)!r})
assistant.add([Dialogue("new", (Turn("customer", "do you wrap gifts"), Turn("agent", "We wrap gifts.")))])
print(assistant.decide(Dialogue("live", (Turn("customer", "quote 3 boxes to york please"),))).call.name)
print(sorted({{"torch", "tensorflow", "sklearn"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split() == ["quote", "[]"]
