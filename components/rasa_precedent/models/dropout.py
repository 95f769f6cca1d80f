"""Dropout from one random byte a value, several times quicker on a processor than torch's own."""

import torch
from torch import Tensor


def dropped(values: Tensor, rate: float) -> Tensor:
    least, count = min(round(256 * rate), 255), values.numel()
    draws = torch.empty(count // 8 + 1, dtype=torch.int64, device=values.device).random_(-(2**63), None)
    kept = (draws.view(torch.uint8)[:count] >= least).view(torch.uint8)
    return values * kept.float().mul_(256 / (256 - least)).view(values.shape)
