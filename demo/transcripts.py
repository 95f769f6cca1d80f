"""Writes data/transcripts. Run `python -m demo.transcripts` in the repository's root."""

from pathlib import Path

from actions.shops import SHOPS
from demo import restaurant
from demo.shop import shop_dialogues
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.importers.files import write_whole
from rasa_precedent.importers.jsonl import write_dialogues

FOLDER = Path(__file__).parents[1] / "data" / "transcripts"


def histories(seed: int = 0) -> dict[str, list[Dialogue]]:
    """Each seller's dialogues."""
    simulator = restaurant.Simulator(f"{restaurant.SELLER}{seed or ''}")
    return {
        **{seller: list(shop_dialogues(seller, seed)) for seller in SHOPS},
        restaurant.SELLER: [*simulator.dialogues(task=1, count=260), *simulator.dialogues(task=2, count=50)],
    }


def main() -> None:
    for seller, dialogues in histories().items():
        with write_whole(FOLDER / f"{seller}.jsonl") as out:
            write_dialogues(dialogues, out)


if __name__ == "__main__":
    main()
