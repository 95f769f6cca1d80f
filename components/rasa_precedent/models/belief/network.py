"""The skip-connection network.

An encoder LSTM reads the customer's turns and calls, and a decoder LSTM runs over the agent's. Their final states
are fed forward from turn to turn by a third LSTM, the skip connection, whose state is the belief state. Because that
is the only link between turns, every turn of a batch goes through the word-level LSTMs at once.
"""

from collections.abc import Mapping
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_precedent.models.belief.batches import AGENT, Group, Turns
from rasa_precedent.models.belief.compiled_network import FIRST_CALL, CompiledNetwork, Sizes
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.belief.turn_tokens import ROLES, SHAPES
from rasa_precedent.models.belief.vocabulary import GRAM_BUCKETS, GRAMS, PADDING
from rasa_precedent.models.descent import dropped
from rasa_precedent.models.onnx_graph import OnnxGraph

WINDOW = 5
BY_MEANING_ALONE = 0.2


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
        self.random: torch.Generator | None = None
        """Its own in training, since the value network draws from torch's at the same time."""
        self.sentence_scale = sizes.sentence**0.5 / 2

    def drop(self, values: Tensor, share: float = 1.0) -> Tensor:
        return dropped(values, self.dropout * share, self.random) if self.training else values

    def read(self, turns: Turns) -> tuple[Tensor, Tensor]:
        """Each turn by itself: its vector (turns, turn size), and its padded tokens', a row each."""
        words, shapes, grams = turns.spelling[:, 0], turns.spelling[:, 1], turns.spelling[:, 2:]
        # A bag is quicker to train, and has no ONNX operator.
        spelt = self.grams(grams) if self.training else F.embedding(grams, self.grams.weight).sum(1)
        forms = self.drop(self.words(words) + self.shapes(shapes) + spelt, 0.5)
        # The convolution's products are taken once a form, and then summed over each token's window.
        products = F.linear(forms, self.window.weight.permute(2, 0, 1).flatten(0, 1)).view(-1, self.window.out_channels)
        finals, tokens = [], []
        for group in turns.groups:
            states = (self.decoder if group.by_agent else self.encoder)(F.embedding(group.forms, forms))[0]
            padded = F.pad(group.forms, (WINDOW // 2, WINDOW // 2)) * WINDOW
            windows = torch.stack([padded[:, at : at + 1 - WINDOW or None] + at for at in range(WINDOW)], -1)
            nearby = F.embedding(windows, products).sum(2) + cast(Tensor, self.window.bias)
            nearby = nearby * (group.forms > 0).unsqueeze(-1)
            final = states[torch.arange(states.shape[0], device=states.device), group.lengths - 1]
            finals.append(torch.cat([final, nearby.max(1).values.relu()], -1))
            # Only the pointer of format 1 reads the windows.
            tokens.append((states if self.training else torch.cat([states, nearby.relu()], -1)).flatten(0, 1))
        wording = self.from_words(self.drop(torch.cat(finals)))
        meaning = self.from_sentence(self.drop(turns.sentences * self.sentence_scale))
        if self.training:
            # Some messages are read by their words alone and some by their meaning alone, so that neither view leans
            # on the other. The meaning is what carries over to wording that the transcripts lack.
            draws = torch.rand(len(meaning), 1, generator=self.random, device=meaning.device)
            draws = draws.masked_fill(~turns.sentences.any(1, keepdim=True), 0.5)
            wording, meaning = wording * (draws > BY_MEANING_ALONE), meaning * (draws < 1 - BY_MEANING_ALONE / 2)
        gain, shift = self.roles(turns.roles).chunk(2, -1)
        vectors = (wording + meaning) * (1 + gain) + shift
        return F.gelu(vectors), torch.cat(tokens)

    def track(self, vectors: Tensor) -> Tensor:
        """The encoder's belief state after each turn (dialogues, turns, turn size)."""
        vectors = self.drop(vectors)
        # The running maximum keeps early facts that the LSTM may let fade.
        return self._state(self.skip(vectors)[0], self.to_seen(vectors).relu().cummax(1).values, vectors)

    def _state(self, carried: Tensor, seen: Tensor, vectors: Tensor) -> Tensor:
        return F.gelu(self.to_state(torch.cat([self.drop(torch.cat([carried, seen], -1)), vectors], -1)))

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

    @torch.no_grad()
    def take_over(self, weights: Mapping[str, np.ndarray]) -> "SkipConnectionNetwork":
        """Starts from trained weights. New words and calls come after the old ones, so each table just grows."""
        for name, weight in self.named_parameters():
            shared = tuple(slice(min(sizes)) for sizes in zip(weight.shape, weights[name].shape, strict=True))
            weight[shared] = torch.tensor(weights[name][shared])
        return self

    def compiled(self) -> CompiledNetwork:
        turns = {
            "spelling": torch.ones(4, 2 + GRAMS).long(),
            "forms": torch.ones(2, 3).long(),
            "lengths": torch.tensor([3, 2]),
            "roles": torch.ones(2).long(),
            "sentences": torch.ones(2, self.from_sentence.in_features),
        }
        reader = OnnxGraph.export(self, turns, dict.fromkeys(turns, (0,)) | {"forms": (0, 1)}, self._read_group)
        step = {"vectors": torch.ones(2, self.skip.hidden_size), "carry": torch.ones(3, 2, self.skip.hidden_size)}
        return CompiledNetwork(reader, OnnxGraph.export(self, step, {"vectors": [0], "carry": [1]}, self._advance))

    def _read_group(
        self, spelling: Tensor, forms: Tensor, lengths: Tensor, roles: Tensor, sentences: Tensor
    ) -> tuple[Tensor, ...]:
        """One graph serves both sides, so that it holds the tables once. It gives `TurnVectors`."""
        sides = (self.read(Turns(spelling, [Group(own, forms, lengths)], roles, sentences)) for own in (True, False))
        vectors, tokens = (torch.where(roles[0] == AGENT, one, other) for one, other in zip(*sides, strict=True))
        return vectors, self.reply(vectors), tokens

    def _advance(self, vectors: Tensor, carry: Tensor) -> tuple[Tensor, ...]:
        """One turn of `track`. It gives `Tracked`."""
        hidden, cell = self.skip(vectors[:, None], (carry[:1], carry[1:2]))[1]
        seen = torch.maximum(self.to_seen(vectors).relu(), carry[2])
        states = self._state(hidden[0], seen, vectors)
        carry = torch.cat([hidden, cell, seen[None]])
        return states, self.context(states), self.steps(states), self.coming(states), carry
