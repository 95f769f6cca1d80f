"""The skip-connection network.

An encoder LSTM reads the customer's turns and calls, and a decoder LSTM runs over the agent's. Their final states
are fed forward from turn to turn by a third LSTM, the skip connection, whose state is the belief state. Because that
is the only link between turns, every turn of a batch goes through the word-level LSTMs at once.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.belief.turn_tokens import ROLES, SHAPES
from rasa_precedent.models.belief.vocabulary import GRAM_BUCKETS, PADDING

LISTEN, REPLY, FIRST_CALL = 0, 1, 2
NEVER = -1e4
WINDOW = 5
BY_MEANING_ALONE = 0.2


class Group(NamedTuple):
    """Turns of about one length, all the agent's or none."""

    by_agent: bool
    forms: Tensor  # (turns, tokens): rows of Turns.words, 0 for padding
    lengths: Tensor  # (turns,)


class Turns(NamedTuple):
    """Distinct turns, in the order of their groups."""

    words: Tensor  # (forms,)
    shapes: Tensor  # (forms,)
    grams: Tensor  # (forms, GRAMS)
    groups: list[Group]
    roles: Tensor  # (turns,)
    sentences: Tensor  # (turns, sentence size)


class Carry(NamedTuple):
    """All that passes from one turn to the next. Its size is fixed."""

    hidden: Tensor
    cell: Tensor
    seen: Tensor
    """The running maximum of the turns' vectors, which keeps early facts that the LSTM may let fade."""


@dataclass(frozen=True)
class Sizes:
    words: int
    sentence: int
    topics: int


class SkipConnectionNetwork(nn.Module):
    def __init__(self, settings: FeaturizerSettings, sizes: Sizes, calls: int) -> None:
        super().__init__()
        embedding, word, turn = settings.embedding_size, settings.word_size, settings.turn_size
        self.words = nn.Embedding(sizes.words, embedding, padding_idx=PADDING)
        self.shapes = nn.Embedding(SHAPES, embedding, padding_idx=PADDING)
        self.grams = nn.EmbeddingBag(GRAM_BUCKETS, embedding, mode="sum", padding_idx=PADDING)
        for table, scale in ((self.words, 0.2), (self.shapes, 0.2), (self.grams, 0.07)):
            table.weight.data *= scale
        self.encoder = nn.LSTM(embedding, word, batch_first=True)
        self.decoder = nn.LSTM(embedding, word, batch_first=True)
        self.window = nn.Conv1d(embedding, word, WINDOW, padding=WINDOW // 2)
        self.from_words = nn.Linear(2 * word, turn)
        self.from_sentence = nn.Linear(sizes.sentence, turn, bias=False)
        self.roles = nn.Embedding(len(ROLES), 2 * turn)
        self.roles.weight.data *= 0.1
        self.skip = nn.LSTM(turn, turn, batch_first=True)
        self.to_seen = nn.Linear(turn, turn)
        self.to_state = nn.Linear(3 * turn, turn)
        self.steps = nn.Linear(turn, FIRST_CALL + calls)
        self.to_context = nn.Linear(turn, settings.belief_size)
        self.to_reply = nn.Linear(turn, settings.belief_size)
        self.writer = nn.Linear(word + settings.belief_size, embedding)
        self.coming = nn.Linear(turn, 1 + calls)
        self.topics = nn.Linear(turn, 1 + sizes.topics)
        self.dropout = settings.dropout
        self.sentence_scale = sizes.sentence**0.5 / 2

    def drop(self, values: Tensor, share: float = 1.0) -> Tensor:
        if not self.training:
            return values
        # Several times quicker on a processor than the Bernoulli draws of `F.dropout`.
        rate = self.dropout * share
        return values * ((torch.rand_like(values) >= rate) / (1 - rate))

    def read(self, turns: Turns) -> tuple[Tensor, Tensor]:
        """Each turn by itself: its vector (turns, turn size), and its padded tokens' (tokens, 2 * word size)."""
        forms = self.drop(self.words(turns.words) + self.shapes(turns.shapes) + self.grams(turns.grams), 0.5)
        finals, tokens = [], []
        for group in turns.groups:
            embedded = F.embedding(group.forms, forms)  # (turns, tokens, embedding size)
            states = (self.decoder if group.by_agent else self.encoder)(embedded)[0]
            nearby = self.window(embedded.transpose(1, 2)).transpose(1, 2).relu() * (group.forms > 0).unsqueeze(-1)
            final = states[torch.arange(len(states), device=states.device), group.lengths - 1]
            finals.append(torch.cat([final, nearby.max(1).values], -1))
            tokens.append(torch.cat([states, nearby], -1).flatten(0, 1))
        wording = self.from_words(self.drop(torch.cat(finals)))
        meaning = self.from_sentence(self.drop(turns.sentences * self.sentence_scale))
        if self.training:
            # Some messages are read by their words alone and some by their meaning alone, so that neither view leans
            # on the other. The meaning is what carries over to wording that the transcripts lack.
            draws = torch.rand_like(meaning[:, :1]).masked_fill(~turns.sentences.any(1, keepdim=True), 0.5)
            wording, meaning = wording * (draws > BY_MEANING_ALONE), meaning * (draws < 1 - BY_MEANING_ALONE / 2)
        gain, shift = self.roles(turns.roles).chunk(2, -1)
        vectors = (wording + meaning) * (1 + gain) + shift
        return F.gelu(vectors), torch.cat(tokens)

    def track(self, vectors: Tensor, carry: Carry | None = None) -> tuple[Tensor, Carry]:
        """The encoder's belief state after each turn (dialogues, turns, turn size), or after one more."""
        vectors = self.drop(vectors)
        seen = self.to_seen(vectors).relu()
        if carry is None:
            carried, ((hidden,), (cell,)) = self.skip(vectors)
            seen = seen.cummax(1).values
        else:
            # For one turn the bare cell is several times quicker than the layer.
            hidden, cell = torch.lstm_cell(vectors[:, 0], [carry.hidden, carry.cell], *self.skip.all_weights[0])
            carried, seen = hidden[:, None], torch.maximum(seen, carry.seen)
        states = F.gelu(self.to_state(torch.cat([self.drop(torch.cat([carried, seen], -1)), vectors], -1)))
        return states, Carry(hidden, cell, seen[:, -1:])

    def context(self, states: Tensor) -> Tensor:
        """The decoder's belief state: the unit vector that it writes the next reply from."""
        return F.normalize(self.to_context(states), dim=-1)

    def reply(self, vectors: Tensor) -> Tensor:
        """An agent's turn in the space of `context`."""
        return F.normalize(self.to_reply(vectors), dim=-1)

    def next_words(self, decoded: Tensor, context: Tensor, candidates: Tensor) -> Tensor:
        """The decoder's scores for the next word of a reply, among `candidates`."""
        scaled = context * context.shape[-1] ** 0.5
        return self.writer(torch.cat([decoded, scaled], -1)).tanh() @ self.words(candidates).T
