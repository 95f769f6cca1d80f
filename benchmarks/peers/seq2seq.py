"""The hybrid paper's Models 1-4, which write replies and calls alike word by word."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from benchmarks.harness.bench import Point, points
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.progress import progress
from rasa_precedent.engine.matching import Json
from rasa_precedent.models.threads import one_thread
from rasa_precedent.text.tokens import TOKEN

SPECIAL = ("<pad>", "<unknown>", "<start>", "<end>")
PAD, UNKNOWN, START, END = range(len(SPECIAL))
SILENCE, CALL, ARGUMENT = "<silence>", "<call>", "<argument>"
EMBEDDING, HIDDEN, MOST_WORDS, LONGEST = 32, 64, 3000, 30
BATCH, LEARNING_RATE, STEPS = 16, 0.01, 5000
OPEN_GATES, ENCODER_RATE, STATE_PENALTY = 4.0, 0.2, 0.2


class Variant(NamedTuple):
    description: str
    decoder_skip: bool = False
    encoder_skip: bool = False
    attention: bool = False
    lasting: bool = False
    """Whether the carried state is kept from fading and from saturating, which the paper says nothing of.

    It also starts the encoder, whose gates begin by passing it on. The encoder learns slowly, and a large state costs.
    """


VARIANTS = {
    1: Variant("Each turn alone"),
    2: Variant("With the last turn's decoder state", decoder_skip=True, lasting=True),
    3: Variant("Model 1 with attention over earlier turns", attention=True),
    4: Variant("With the last turn's decoder and encoder states", decoder_skip=True, encoder_skip=True, lasting=True),
}
PLAIN_4 = VARIANTS[4]._replace(description="Model 4, with nothing to make its state last", lasting=False)


class Exchange(NamedTuple):
    """The paper's turn: what arrived since the last step, and the next step."""

    point: Point
    heard: list[str]
    said: list[str]


def spell(step: Json) -> list[str]:
    if step["role"] != "api":
        return TOKEN.findall(step.get("text", "").lower()) or [SILENCE]
    arguments = ([ARGUMENT + name, *str(value).lower().split()] for name, value in step["args"].items())
    return [CALL + step["name"], *(token for argument in arguments for token in argument)]


def parse(tokens: Sequence[str]) -> Json:
    if not tokens or tokens[0] == SILENCE:
        return {"role": "listen"}
    if not tokens[0].startswith(CALL):
        return {"role": "agent", "text": " ".join(tokens)}
    arguments: dict[str, list[str]] = {}
    value: list[str] = []
    for token in tokens[1:]:
        if token.startswith(ARGUMENT):
            value = arguments[token.removeprefix(ARGUMENT)] = []
        else:
            value.append(token)
    return {"role": "api", "name": tokens[0].removeprefix(CALL), "args": {k: " ".join(v) for k, v in arguments.items()}}


def exchanges(dialogue: Dialogue, listening: bool) -> list[Exchange]:
    found, start = [], 0
    for point in points([dialogue]):
        if listening or point.gold["role"] != "listen":
            arrived = (
                turn.text or str(turn.result or "") for turn in point.so_far.turns[start:] if turn.role != "agent"
            )
            heard = TOKEN.findall(" ".join(arrived).lower())[-LONGEST:]
            found.append(Exchange(point, heard or [SILENCE], spell(point.gold)[:LONGEST]))
            start = len(point.so_far.turns)
    return found


class Seq2Seq(nn.Module):
    def __init__(self, variant: Variant, words: int) -> None:
        super().__init__()
        self.variant = variant
        self.embedding = nn.Embedding(words, EMBEDDING, PAD)
        skips = variant.decoder_skip + variant.encoder_skip
        self.encoder = nn.LSTM(EMBEDDING + skips * HIDDEN, HIDDEN, batch_first=True)
        self.decoder = nn.LSTM(EMBEDDING + (1 + variant.attention) * HIDDEN, HIDDEN, batch_first=True)
        self.query = nn.Linear(HIDDEN, HIDDEN)
        self.output = nn.Linear(HIDDEN, words)
        if variant.lasting:
            with torch.no_grad():
                # The input, forget, cell and output gates.
                self.encoder.bias_ih_l0.view(4, -1).add_(OPEN_GATES * torch.tensor([[-0.5], [1], [0], [1]]))
                self.encoder.weight_ih_l0[:, EMBEDDING:] = 0

    def _run(self, lstm: nn.LSTM, tokens: Tensor, extras: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Every state, and the last. `extras` are appended to each word."""
        beside = [extra[:, None].expand(-1, tokens.shape[1], -1) for extra in extras]
        first = (extras[-1][None],) * 2 if self.variant.lasting and lstm is self.encoder else None
        states = lstm(torch.cat([self.embedding(tokens), *beside], -1), first)[0]  # (batch, words, hidden)
        return states, states[torch.arange(len(tokens)), (tokens != PAD).sum(1) - 1]

    def forward(self, turns: Sequence[tuple[Tensor, Tensor]]) -> tuple[list[Tensor], Tensor]:
        """Each turn's context, and the loss. Dialogues are longest first, so a later turn has the first rows."""
        encoded = decoded = torch.zeros(len(turns[0][0]), HIDDEN)
        memory = torch.zeros(len(encoded), 0, HIDDEN)
        contexts, outputs, targets = [], [], []
        for heard, said in turns:
            rows = len(heard)
            skips = [decoded[:rows]] * self.variant.decoder_skip + [encoded[:rows]] * self.variant.encoder_skip
            context = encoded = self._run(self.encoder, heard, skips)[1]
            if self.variant.attention:
                memory = torch.cat([memory[:rows], encoded[:, None]], 1)  # (batch, turns so far, hidden)
                attended = F.scaled_dot_product_attention(self.query(encoded)[:, None], memory, memory)
                context = torch.cat([encoded, attended[:, 0]], -1)
            given, wanted = said[:, :-1].masked_fill(said[:, :-1] == END, PAD), said[:, 1:]
            states, decoded = self._run(self.decoder, given, [context])
            contexts.append(context)
            outputs.append(states[wanted != PAD])
            targets.append(wanted[wanted != PAD])
        loss = F.cross_entropy(self.output(torch.cat(outputs)), torch.cat(targets))
        return contexts, loss + self.variant.lasting * STATE_PENALTY * torch.cat(contexts).square().mean()

    def write(self, contexts: Tensor) -> list[list[int]]:
        """Greedily."""
        word, carry, written = torch.full((len(contexts), 1), START), None, []
        for _ in range(LONGEST):
            state, carry = self.decoder(torch.cat([self.embedding(word), contexts[:, None]], -1), carry)
            scores = self.output(state)
            scores[..., :END] = -torch.inf
            written.append(word := scores.argmax(-1))
        return [row[: [*row, END].index(END)] for row in torch.cat(written, 1).tolist()]


@one_thread()
def predict(
    variant: Variant, past: Sequence[Dialogue], test: Sequence[Dialogue], steps: int, *, listening: bool = True
) -> list[Json]:
    """Trains for `steps` batches, and writes each test step after the true turns before it."""
    taught, asked = ([own for d in split if (own := exchanges(d, listening))] for split in (past, test))
    counts = Counter(token for own in taught for turn in own for token in (*turn.heard, *turn.said))
    vocabulary = [*SPECIAL, *(token for token, _ in counts.most_common(MOST_WORDS))]
    numbers = {token: number for number, token in enumerate(vocabulary)}

    def encode(own: list[Exchange]) -> list[list[Tensor]]:
        sides = ((turn.heard, [SPECIAL[START], *turn.said, SPECIAL[END]]) for turn in own)
        return [[torch.tensor([numbers.get(token, UNKNOWN) for token in side]) for side in turn] for turn in sides]

    torch.manual_seed(0)
    network, draw, encoded = Seq2Seq(variant, len(vocabulary)), random.Random(0), list(map(encode, taught))
    rest = [weight for name, weight in network.named_parameters() if not name.startswith("encoder")]
    slowly = {"params": network.encoder.parameters(), "lr": LEARNING_RATE * (ENCODER_RATE if variant.lasting else 1)}
    optimiser = torch.optim.Adam([{"params": rest}, slowly], LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(1, 4 * (1 - step / steps)))
    for _ in progress(range(steps), "Training a sequence-to-sequence model"):
        network(_by_turn(draw.choices(encoded, k=BATCH)))[1].backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()

    written, ordered = {}, sorted(asked, key=len, reverse=True)
    with torch.inference_mode():
        for start in range(0, len(ordered), 4 * BATCH):
            batch = ordered[start : start + 4 * BATCH]
            ids = [own[turn].point.so_far.id for turn in range(len(batch[0])) for own in batch if turn < len(own)]
            contexts = torch.cat(network(_by_turn(list(map(encode, batch))))[0])
            written.update(zip(ids, network.write(contexts), strict=True))
    ids = [turn.point.so_far.id for own in asked for turn in own]
    return [{"id": key, "next": parse([vocabulary[number] for number in written[key]])} for key in ids]


def _by_turn(dialogues: list[list[list[Tensor]]]) -> list[tuple[Tensor, Tensor]]:
    dialogues = sorted(dialogues, key=len, reverse=True)
    turns = ([own[turn] for own in dialogues if turn < len(own)] for turn in range(len(dialogues[0])))
    return [(pad_sequence([h for h, _ in rows], True), pad_sequence([s for _, s in rows], True)) for rows in turns]
