"""Run `python -m benchmarks.reuse tune|unread [--model MODEL]`.

With a model, the chats are added to it as `precedent history add` does. Without, a small one is trained on them.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from ruamel.yaml import YAML

from rasa_precedent import Assistant, Dialogue, PolicySettings, Turn, train
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History


def measure(half: str, model: Path | None, *, show: bool = False) -> dict[str, float]:
    """Each language is one seller. Whatever is left in its index counts as leaked, whether or not it was shown."""
    rows = YAML(typ="base").load(Path(__file__).with_name(f"{half}.yml"))
    chats = [
        Dialogue(f"chat-{number}", (Turn("customer", row["question"]), Turn("agent", row["reply"])), row["language"])
        for number, row in enumerate(rows)
    ]
    if model:
        assistant, database = Assistant.load(model), Database("sqlite://")
        History(database).add(chats, assistant.privacy)
        assistant.follow(database)
    else:
        featurizer = {"name": "SkipConnectionFeaturizer", "max_steps": 50}
        assistant = train(chats, PolicySettings.parse_obj({"featurizer": featurizer}))
    counts: Counter[str] = Counter()
    for row, chat in zip(rows, chats, strict=True):
        kept = " ".join(
            one.template for one in assistant.selector.precedents(row["language"]) if one.dialogue == chat.id
        )
        decision = assistant.decide(Dialogue("later", (Turn("customer", row["later"]),), chat.seller))
        shown = " ".join(reply.text for reply in decision.suggestions if reply.source == chat.id)
        personal, fact = row["personal"].casefold(), row["fact"].casefold()
        found = {
            "personal_leaked": personal in f"{kept} {shown}".casefold(),
            "facts_kept": fact in kept.casefold(),
            "facts_shown": fact in shown.casefold(),
        }
        counts.update({name: int(is_so) for name, is_so in found.items()})
        if show and (found["personal_leaked"] or not found["facts_shown"]):
            print(f"{row['reply']} => {kept}")
    return {"replies": len(rows), **{name: round(100 * count / len(rows), 1) for name, count in counts.items()}}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("half", choices=["tune", "unread"])
    parser.add_argument("--model", type=Path)
    parser.add_argument("--show", action="store_true", help="Print the replies that leaked or lost their fact.")
    print(json.dumps(measure(**vars(parser.parse_args()))))
