import pytest
import torch
from torch.nn.utils.rnn import pack_sequence, unpack_sequence

from rasa_precedent.models.chg.chg_network import CHGNetwork
from rasa_precedent.models.chg.copy_vocabulary import SPECIAL, CopyVocabulary
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.models.chg.layers import UtteranceLayer
from rasa_precedent.models.chg.pairs import Pair
from rasa_precedent.models.chg.prompt_batches import Batch, Reader, ReplyBatch

VOCABULARY = CopyVocabulary([*SPECIAL, "we", "pay", "the", "post", "."])
READER = Reader(VOCABULARY, memory=None)
SHORT = READER.example([("customer", "post?")], [Pair("a", "post", ("We pay.",), (1.0,))], ["post?", "", ""], "We pay.")
LONG = READER.example(
    [("agent", "Hello"), ("customer", "who pays the post?"), ("api", "find_order")],
    [Pair("a", "", ("Hello",), (0.3,)), Pair("b", "the post?", ("We pay 6 yuan.", "The post is slow."), (0.7, 0.0))],
    ["who pays?", "⟦call:refund⟧ ⟦request:sum⟧", "⟦result:find_order.status⟧"],
    "We pay 6 yuan for the post ⟦request:sum⟧",
)


@pytest.fixture
def network():
    torch.manual_seed(0)
    with torch.no_grad():
        yield CHGNetwork(CHGSettings(layers=2), len(VOCABULARY)).eval()


def encode(network, *examples):
    batch = Batch.of(examples).to()
    return batch, network.encode(batch, network.read(batch))


def test_the_unrolled_gru_equals_torchs():
    torch.manual_seed(0)
    layer, embeddings, lengths = UtteranceLayer(6, 8), torch.randn(5, 6), [3, 1, 7, 3]
    ids = torch.randint(5, (sum(lengths),))
    packed = pack_sequence(embeddings[ids].split(lengths), enforce_sorted=False)
    torch.testing.assert_close(layer(embeddings, ids, lengths), torch.cat(unpack_sequence(layer.gru(packed)[0])))


def test_padding_changes_no_likelihood(network):
    together = network(Batch.of([SHORT, LONG]).to(), ReplyBatch.of([SHORT.reply, LONG.reply]).to())
    apart = [network(Batch.of([example]).to(), ReplyBatch.of([example.reply]).to()) for example in (SHORT, LONG)]
    torch.testing.assert_close(together, torch.cat(apart), atol=1e-4, rtol=1e-4)


def test_the_product_of_the_two_attentions_is_a_distribution_over_real_answers(network):
    batch, encoded = encode(network, SHORT, LONG)
    weights = (encoded.selection.by_question.unsqueeze(-1) + encoded.selection.by_answer).exp()
    assert weights.sum(dim=(1, 2)).tolist() == pytest.approx([1, 1])
    assert not weights[batch.answers < 0].any()


def test_decoding_word_by_word_from_cached_keys_equals_the_masked_pass(network):
    _, encoded = encode(network, LONG)
    seen = ReplyBatch.of([LONG.reply]).to().shifted()
    whole, progress = network.decode(encoded, seen)[0], None
    for position in range(seen.ids.shape[1]):
        word = slice(position, position + 1)
        step, progress = network.decode(encoded, ReplyBatch(seen.ids[:, word], seen.marks[:, word]), progress)
        for part, expected in zip(step, whole, strict=True):
            torch.testing.assert_close(part, expected[:, word], atol=1e-4, rtol=1e-4)


def test_a_word_outside_the_vocabulary_is_copied_and_one_outside_the_history_is_generated(network):
    batch, encoded = encode(network, LONG)
    replies = ReplyBatch.of([LONG.reply]).to()
    generating, copying = network.chances(network.decode(encoded, replies.shifted())[0], batch, replies)
    six, preposition, argument = 2, 4, 7
    assert generating[0, argument] == 0 < copying[0, argument].sum()
    assert generating[0, six] == 0 < copying[0, six].sum()
    assert copying[0, preposition].sum() == 0 < generating[0, preposition]


def test_a_network_of_format_1_neither_reads_nor_copies_the_live_conversation(network):
    network.restore({name: weight for name, weight in network.state_dict().items() if "live" not in name})
    replies = ReplyBatch.of([SHORT.reply]).to()
    told, untold = (network(Batch.of([SHORT._replace(live=live)]).to(), replies) for live in (LONG.live, SHORT.live))
    torch.testing.assert_close(told, untold)
