from copy import deepcopy

import pytest
import torch

from rasa_precedent.models.descent import LONGEST_GRADIENT, Optimiser, dropped


def test_the_optimiser_takes_the_steps_of_torchs_own():
    ours = torch.nn.Linear(3, 2)
    ours.unused = torch.nn.Parameter(torch.ones(2))
    theirs = deepcopy(ours)
    optimiser, stock = Optimiser(ours, 0.05), torch.optim.AdamW(theirs.parameters(), 0.1, (0.9, 0.98), 1e-8, 0.05)
    for rows in 9 * torch.rand(4, 5, 3):
        optimiser.descend(ours(rows).square().sum(), 0.1)
        theirs(rows).square().sum().backward()
        torch.nn.utils.clip_grad_norm_(theirs.parameters(), LONGEST_GRADIENT)
        stock.step()
        stock.zero_grad()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())


@pytest.mark.parametrize("rate", [0, 0.15, 0.3])
def test_dropout_drops_its_share_and_keeps_the_mean(rate):
    values = dropped(torch.ones(333, 301), rate, torch.Generator().manual_seed(0))
    assert ((values == 0).float().mean(), values.mean()) == pytest.approx((rate, 1), abs=0.01)
