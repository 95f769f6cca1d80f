"""The CHG network. Equation numbers are those of the paper."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_precedent.models.chg.copy_vocabulary import END, LONGEST, SPECIAL
from rasa_precedent.models.chg.generator_settings import MOST_TURNS, CHGSettings
from rasa_precedent.models.chg.layers import (
    NEVER,
    AdditiveAttention,
    AttentionKeys,
    Dropout,
    Transformer,
    UtteranceLayer,
    rows,
)
from rasa_precedent.models.chg.prompt_batches import LIVE, ROLES, Batch, ReplyBatch

_NO_VOTE = 1e-3
TINY = 1e-12


class Selection(NamedTuple):
    """The historical encoder's view of the pairs."""

    by_question: Tensor  # (batch, pairs) log αC
    by_answer: Tensor  # (batch, pairs, answers) log αS
    summary: Tensor  # (batch, 2, hidden) oC and oS


class Encoded(NamedTuple):
    """Everything about a prompt that the decoder reads. It is computed once for a reply."""

    context: list[AttentionKeys]
    visible: Tensor  # (batch, 1, 1, turns + 2 + live words)
    selection: Selection
    word_states: Tensor  # (batch, words, hidden)
    word_priors: Tensor  # (batch, words) log α of each word's answer
    marks_before: Tensor  # (batch, words)


class Progress(NamedTuple):
    """What the decoder keeps of the words written so far."""

    keys: list[AttentionKeys]
    runs: Tensor  # (batch, words) how many of the latest words stand just before each word of the history


class DecoderStep(NamedTuple):
    """The decoder's output for each position of the reply."""

    state: Tensor  # (batch, steps, hidden) OG
    copying: Tensor  # (batch, steps, words)
    gate: Tensor  # (batch, steps) g, the weight of generating


class CHGNetwork(nn.Module):
    """The current dialogue, historical dialogue and response encoders, and the gated copy decoder."""

    def __init__(self, settings: CHGSettings, vocabulary_size: int) -> None:
        super().__init__()
        size = settings.hidden_size
        transformer = partial(Transformer, settings.layers, size, settings.heads, settings.dropout)

        self.embeddings = nn.Parameter(torch.randn(vocabulary_size, settings.embedding_size) * 0.3)
        self.dropout = Dropout(settings.dropout)
        self.utterance_layer = UtteranceLayer(settings.embedding_size, size)
        self.utterance_norm = nn.LayerNorm(size)
        self.turn_positions = nn.Parameter(torch.randn(MOST_TURNS, size) * 0.3)
        self.roles = nn.Parameter(torch.randn(len(ROLES), size) * 0.3)
        self.dialogue_layer = transformer()

        self.customer_attention = AdditiveAttention(2 * size, size)
        self.answer_attention = AdditiveAttention(size, size)
        self.retrieval = nn.Linear(2, size)

        self.response_input = nn.Linear(settings.embedding_size, size)
        self.response_positions = nn.Parameter(torch.randn(LONGEST + 1, size) * 0.1)
        self.response_encoder = transformer()

        self.decoder = transformer()
        self.decoder_norm = nn.LayerNorm(size)
        self.output = nn.Linear(size, settings.embedding_size)
        self.output_bias = nn.Parameter(torch.zeros(vocabulary_size))
        self.copy_query = nn.Linear(size, size)
        self.run_weights = nn.Linear(size, 2)
        nn.init.constant_(self.run_weights.bias, 2.0)
        self.gate_layer = nn.Linear(5 * size + 2, 1)

        self.live_kinds = nn.Parameter(torch.randn(len(LIVE), size) * 0.3)
        self.live_priors = nn.Parameter(torch.full((len(LIVE),), -2.0))
        self.reads_live: Tensor
        self.register_buffer("reads_live", torch.tensor(True))

    def restore(self, weights: Mapping[str, Tensor]) -> None:
        """The network of a model of format 1 has not learned to read the live conversation, so that is hidden."""
        self.load_state_dict({**self.state_dict(), "reads_live": torch.tensor(False), **weights})

    def read(self, batch: Batch) -> Tensor:
        """The state of every token (equation 1): (tokens, hidden)."""
        return self.utterance_layer(self.embeddings, batch.ids, batch.lengths.tolist())

    def utterances(self, batch: Batch, states: Tensor) -> Tensor:
        """Each utterance as the normalised mean of its states: (utterances, hidden)."""
        sums = states.new_zeros(batch.lengths.shape[0], states.shape[1])
        sums = sums.scatter_add(0, batch.owners.unsqueeze(1).expand_as(states), states)
        return self.dropout(self.utterance_norm(sums / batch.lengths.unsqueeze(1).float()))

    def dialogue(self, turns: Tensor, roles: Tensor) -> Tensor:
        """OD (equation 2), from (batch, turns, hidden). Positions count back from the latest turn."""
        context = turns + self.turn_positions[: turns.shape[1]] + rows(self.roles, roles)
        for block in self.dialogue_layer:
            context = block(context, block.keys(context), (roles >= 0)[:, None, None])
        return context

    def select(self, query: Tensor, batch: Batch, utterances: Tensor) -> Selection:
        """How much each past question and answer matters to the latest question (equations 3-5)."""
        question_clues = torch.stack([(batch.votes.sum(dim=-1) + _NO_VOTE).log(), batch.likeness], dim=-1)
        answer_clues = torch.stack([(batch.votes + _NO_VOTE).log(), batch.said], dim=-1)
        questions = rows(utterances, batch.questions)  # (batch, pairs, hidden)
        questions = questions + self.retrieval(torch.stack([batch.votes.sum(dim=-1), batch.likeness], dim=-1))
        answers = rows(utterances, batch.answers)  # (batch, pairs, answers, hidden)
        by_question = self.customer_attention(query, questions, question_clues, batch.questions >= 0)
        by_answer = self.answer_attention(questions, answers, answer_clues, batch.answers >= 0)
        compound = (by_question.unsqueeze(-1) + by_answer).exp()
        summary = [
            torch.einsum("bp,bph->bh", by_question.exp(), questions),
            torch.einsum("bpa,bpah->bh", compound, answers),
        ]
        return Selection(by_question, by_answer, torch.stack(summary, dim=1))

    def encode(self, batch: Batch, states: Tensor) -> Encoded:
        """Reads the dialogue and the history, given the states from `read`."""
        utterances = self.utterances(batch, states)
        context = self.dialogue(rows(utterances, batch.turns), batch.roles)
        asked = (batch.roles == ROLES.index("customer")).int().argmax(dim=1, keepdim=True)
        question = rows(utterances, batch.turns.gather(1, asked).squeeze(1))
        selection = self.select(torch.cat([question, context[:, 0]], dim=-1), batch, utterances)
        compound = (selection.by_question.unsqueeze(-1) + selection.by_answer).flatten(1)
        live_priors = (self.live_priors + ~self.reads_live * NEVER).expand(compound.shape[0], -1)
        priors = torch.cat([compound, live_priors], dim=1).gather(1, batch.word_answers)
        live = rows(states, batch.live) + rows(self.live_kinds, batch.live_kinds)
        memory = torch.cat([context, selection.summary, live], dim=1)
        turns = functional.pad(batch.turns, (0, 2))
        return Encoded(
            context=[block.keys(memory) for block in self.decoder],
            visible=torch.cat([turns >= 0, (batch.live >= 0) & self.reads_live], dim=1)[:, None, None],
            selection=selection,
            word_states=rows(states, batch.words),
            word_priors=priors.masked_fill(batch.words < 0, NEVER),
            marks_before=batch.marks_before,
        )

    def respond(self, ids: Tensor, past: list[AttentionKeys]) -> tuple[Tensor, list[AttentionKeys]]:
        """OR (section 3.3) for a whole reply under a causal mask, or for one word after those in `past`."""
        start, steps = past[0].keys.shape[2] if past else 0, ids.shape[1]
        response = self.response_input(rows(self.embeddings, ids)) + self.response_positions[start : start + steps]
        response = self.dropout(response)
        causal = None if past else torch.ones(steps, steps, dtype=torch.bool, device=ids.device).tril()
        kept = []
        for layer, block in enumerate(self.response_encoder):
            keys = block.keys(response)
            if past:
                keys = AttentionKeys(*(torch.cat(parts, dim=2) for parts in zip(past[layer], keys, strict=True)))
            response = block(response, keys, causal)
            kept.append(keys)
        return response, kept

    def attend(self, response: Tensor, context: list[AttentionKeys], visible: Tensor) -> Tensor:
        """OG: the response's queries over the dialogue's keys and values."""
        for block, keys in zip(self.decoder, context, strict=True):
            response = block(response, keys, visible)
        return self.decoder_norm(response)

    def decode(
        self, encoded: Encoded, seen: ReplyBatch, progress: Progress | None = None
    ) -> tuple[DecoderStep, Progress]:
        """The copy attention (equation 7) and the gate after each of the words `seen`."""
        response, keys = self.respond(seen.ids, progress.keys if progress else [])
        state = self.attend(response, encoded.context, encoded.visible)

        runs = _runs(encoded.marks_before, seen.marks, progress.runs if progress else None)  # (batch, steps, words)
        continues, length = runs.clamp(max=1), runs.log1p()
        for_continuing, for_length = self.run_weights(state).chunk(2, dim=-1)
        scores = self.copy_query(state) @ encoded.word_states.transpose(1, 2) * self.copy_query.in_features**-0.5
        scores = scores + encoded.word_priors.unsqueeze(1) + for_continuing * continues + for_length * length
        copying = scores.softmax(dim=-1)

        history = encoded.selection.summary.flatten(1).unsqueeze(1).expand(*state.shape[:2], -1)
        in_run = [(copying * clue).sum(dim=-1, keepdim=True) for clue in (continues, length)]
        gate = self.gate(torch.cat([response, state, history, copying @ encoded.word_states, *in_run], dim=-1))
        return DecoderStep(state, copying, gate), Progress(keys, runs[:, -1])

    def gate(self, evidence: Tensor) -> Tensor:
        """g (equation 9), from OR, OG, oC, oS and what would be copied."""
        return self.gate_layer(evidence).squeeze(-1).sigmoid()

    def generate(self, state: Tensor) -> Tensor:
        """log pG over the vocabulary (equation 6). The output weights are the embeddings."""
        scale = self.output.out_features**-0.25
        return functional.linear(self.output(state) * scale, self.embeddings, self.output_bias).log_softmax(dim=-1)

    def mixed(self, step: DecoderStep) -> tuple[Tensor, Tensor]:
        """The two terms of equation 8 after one word: (batch, vocabulary) and (batch, words)."""
        return step.gate * self.generate(step.state[:, 0]).exp(), (1 - step.gate) * step.copying[:, 0]

    def chances(self, step: DecoderStep, batch: Batch, replies: ReplyBatch) -> tuple[Tensor, Tensor]:
        """The two terms of equation 8 for each word of the replies.

        Generating is (batch, steps), and copying (batch, steps, words), by the place that it is copied from.
        """
        real = replies.ids >= 0
        found = (replies.marks.unsqueeze(-1) == batch.word_marks.unsqueeze(1)) & (batch.words >= 0).unsqueeze(1)
        generated = self.generate(step.state[real]).gather(1, replies.ids[real].unsqueeze(1)).squeeze(1).exp()
        # Writing <word> is right only for an unknown word that could not have been copied.
        must_copy = (replies.ids > END) & (replies.ids < len(SPECIAL)) & found.any(dim=-1)
        generating = step.gate * torch.zeros_like(step.gate).masked_scatter(real, generated) * ~must_copy
        return generating, (1 - step.gate).unsqueeze(-1) * (step.copying * found)

    def forward(self, batch: Batch, replies: ReplyBatch) -> Tensor:
        """The log-likelihood of each word of the replies (equation 10), padding left out."""
        step, _ = self.decode(self.encode(batch, self.read(batch)), replies.shifted())
        generating, copying = self.chances(step, batch, replies)
        return (generating + copying.sum(dim=-1) + TINY).log()[replies.ids >= 0]


def _runs(marks_before: Tensor, seen: Tensor, runs: Tensor | None) -> Tensor:
    """After each word seen, how many of the latest words stand just before each word of the history."""
    follows = (seen.unsqueeze(-1) == marks_before.unsqueeze(1)).float()
    steps = []
    for step in follows.unbind(dim=1):
        runs = step if runs is None else step * (1 + runs.roll(1, dims=-1))
        steps.append(runs)
    return torch.stack(steps, dim=1)
