"""The training loop."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy

import numpy as np
import torch

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.progress import progress
from rasa_precedent.models.belief.batches import bundles
from rasa_precedent.models.belief.corpus import EncodedDialogue
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.belief.network import SkipConnectionNetwork
from rasa_precedent.models.belief.objective import Objective
from rasa_precedent.models.descent import Optimiser

logger = logging.getLogger(__name__)

WARM_UP = 30
WEIGHT_DECAY = 0.05
AVERAGED_STEPS = 200
FEWEST_STEPS = 300
SMALLEST_GAIN = 0.003
WEIGHTS = {"step": 1.0, "reply": 1.0, "words": 0.3, "coming": 0.5, "topic": 0.3}


def device_for(settings: FeaturizerSettings) -> torch.device:
    if settings.device == "cuda" and not torch.cuda.is_available():
        raise PrecedentError('config.yml: the featurizer asks for "cuda", but torch finds no GPU. Use "auto".')
    return torch.device("cuda" if settings.device != "cpu" and torch.cuda.is_available() else "cpu")


def fit(
    network: SkipConnectionNetwork,
    objective: Objective,
    settings: FeaturizerSettings,
    scripts: Sequence[EncodedDialogue],
    held_back: Sequence[EncodedDialogue],
) -> None:
    """Trains until the held-back dialogues stop gaining, and leaves the best running average of the weights."""
    random = np.random.default_rng(settings.seed)
    per_epoch = len(bundles(scripts, settings.batch_turns))
    steps = min(max(settings.epochs * per_epoch, FEWEST_STEPS), settings.max_steps)
    interval = int(np.clip(per_epoch, 40, 200))
    optimiser = Optimiser(network, WEIGHT_DECAY)
    average = deepcopy(network).eval()
    best, lowest, waited = None, float("inf"), 0

    def endless() -> Iterator[list[EncodedDialogue]]:
        while True:
            yield from bundles(scripts, settings.batch_turns, random)

    network.train().random = torch.Generator(network.steps.weight.device).manual_seed(settings.seed)
    with progress(range(1, steps + 1), "Training the belief state") as bar:
        for step, batch in zip(bar, endless(), strict=False):
            losses = objective.losses(network, batch, random)
            total = torch.stack([WEIGHTS[name] * loss for name, loss in losses.items()]).sum()
            optimiser.descend(total, settings.learning_rate * min(step / WARM_UP, 1))
            with torch.no_grad():
                for mean, weight in zip(average.parameters(), network.parameters(), strict=True):
                    mean.lerp_(weight, max(1 / AVERAGED_STEPS, 6 / (step + 5)))
            if held_back and (step % interval == 0 or step == steps):
                loss = _held_back_loss(average, objective, held_back)
                bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
                waited = 0 if loss < lowest - SMALLEST_GAIN else waited + 1
                if loss < lowest:
                    best, lowest = deepcopy(average.state_dict()), loss
                if waited >= settings.patience:
                    break
    network.load_state_dict(best or average.state_dict())
    network.eval()


@torch.no_grad()
def _held_back_loss(network: SkipConnectionNetwork, objective: Objective, scripts: Sequence[EncodedDialogue]) -> float:
    """Only what the bot does counts: its steps, the calls that it heads for, and its replies."""
    random = np.random.default_rng(0)
    losses = defaultdict(list)
    for batch in bundles(scripts, 1024):
        for name, loss in objective.losses(network, batch, random).items():
            losses[name].append(loss.item())
    means = {name: float(np.mean(values)) for name, values in losses.items()}
    logger.debug("Held-back losses: %s", {name: round(mean, 3) for name, mean in means.items()})
    return means["step"] + 0.3 * means["coming"] + 0.3 * means.get("reply", 0)
