"""What the belief network and the value network share in training."""

import torch
from torch import Tensor, nn
from torch.optim.adamw import adamw

LONGEST_GRADIENT = 2.0


class Optimiser:
    """AdamW with clipped gradients. Torch's own class imports its compiler, which takes seconds."""

    def __init__(self, network: nn.Module, weight_decay: float) -> None:
        self._states = [(p, torch.zeros_like(p), torch.zeros_like(p), p.new_zeros(())) for p in network.parameters()]
        self._weight_decay = weight_decay

    def descend(self, loss: Tensor, rate: float) -> None:
        loss.backward()
        used = (state for state in self._states if state[0].grad is not None)
        weights, means, squares, steps = map(list, zip(*used, strict=True))
        nn.utils.clip_grad_norm_(weights, LONGEST_GRADIENT, foreach=True)
        with torch.no_grad():
            adamw(
                *(weights, [weight.grad for weight in weights], means, squares, [], steps),
                fused=True,
                amsgrad=False,
                beta1=0.9,
                beta2=0.98,
                lr=rate,
                weight_decay=self._weight_decay,
                eps=1e-8,
                maximize=False,
            )
        for weight in weights:
            weight.grad = None


def dropped(values: Tensor, rate: float, random: torch.Generator | None = None) -> Tensor:
    """Dropout from one random byte a value, several times quicker on a processor than torch's own."""
    least, count = min(round(256 * rate), 255), values.numel()
    draws = values.new_empty(count // 8 + 1, dtype=torch.int64).random_(-(2**63), None, generator=random)
    kept = (draws.view(torch.uint8)[:count] >= least).view(torch.uint8)
    return values * kept.float().mul_(256 / (256 - least)).view(values.shape)
