"""What five suggestions cost against the bot's own reply, in CPU time.

python -m benchmarks.desk MODEL TRANSCRIPTS
"""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import click
import numpy as np
import torch

from rasa_precedent import Assistant, Dialogue, read_transcripts


def milliseconds(step: Callable[[Dialogue], object], dialogue: Dialogue) -> float:
    began = time.process_time()
    step(dialogue)
    return 1000 * (time.process_time() - began)


@click.command()
@click.argument("model", type=click.Path(exists=True, path_type=Path))
@click.argument("transcripts", type=click.Path(exists=True, path_type=Path))
@click.option("--dialogues", default=150, show_default=True)
def main(model: Path, transcripts: Path, dialogues: int) -> None:
    torch.set_num_threads(1)
    # A model each, so that neither warms the other's caches.
    bot, desk = Assistant.load(model), Assistant.load(model)
    steps = {"A bot reply": lambda so_far: bot.decide(so_far, suggest=False), "Five suggestions": desk.decide}
    chats = list(read_transcripts(transcripts))
    points = [
        chat.before(position)
        for chat in Random(0).sample(chats, min(dialogues, len(chats)))
        for position, turn in enumerate(chat.turns)
        if position and turn.role == "agent"
    ]
    times = np.array([[milliseconds(step, point) for step in steps.values()] for point in points])
    click.echo(f"{len(points)} replies. CPU ms: mean, median, p95")
    for name, column in zip(steps, times.T, strict=True):
        click.echo(f"{name:<18}{column.mean():7.2f}{np.median(column):7.2f}{np.percentile(column, 95):7.2f}")
    click.echo(f"Ratio of the means: {times[:, 1].mean() / times[:, 0].mean():.2f}")


if __name__ == "__main__":
    main()
