"""What the guards cost. Run `python -m benchmarks.guards MODEL DIALOGUES`, on dialogues that the model has not seen."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.evaluation.metrics import score, steps
from rasa_precedent.guards.screen import Screen
from rasa_precedent.importers.jsonl import read_transcripts
from rasa_precedent.privacy import Memory


class FillOnly:
    """In place of the screen: templates are filled in, and nothing else is asked of them."""

    def __init__(self, dialogue: Dialogue, memory: Memory, neighbours: Sequence[Neighbour]) -> None:
        self.neighbours, self._memory = neighbours, memory

    def check(self, template: str, precedent: Precedent | None) -> Reply | None:
        text = self._memory.fill(template)
        return Reply(text, template) if text else None


def true_replies(assistant: Assistant, dialogues: Sequence[Dialogue]) -> dict[str, float]:
    """What becomes of the replies that agents really sent, each in its own context, in percent."""
    fates: Counter[str] = Counter()
    for dialogue in map(assistant.with_seller, dialogues):
        scrubbed, memory = assistant.privacy.scrub(dialogue), assistant.privacy.memory(dialogue)
        for position, (turn, template) in enumerate(zip(dialogue.turns, scrubbed.texts, strict=True)):
            if turn.role == "agent" and scrubbed.usable[position] and memory.fill(template):
                screen: Screen = assistant.guards.screen(dialogue.before(position), memory, [])
                reply = screen.check(template, Precedent("", 0, dialogue.seller or "", "", (template,), 0))
                fates["refused" if reply is None else "held" if reply.hold else "sendable"] += 1
            memory = memory.read(turn)
    return {fate: round(100 * count / fates.total(), 1) for fate, count in sorted(fates.items())}


def quality(assistant: Assistant, dialogues: Sequence[Dialogue]) -> dict[str, float]:
    points = [(dialogue.before(position), gold) for dialogue in dialogues for position, gold in steps(dialogue)]
    started = time.process_time()
    pairs = [(gold, assistant.decide(prefix).to_json(prefix.id)) for prefix, gold in points]
    spent = 1000 * (time.process_time() - started) / len(points)
    scores = score(pairs)
    return {**{name: scores[name] for name in ("bleu", "rouge_l", "usable_at_5")}, "cpu_ms": round(spent, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--first", type=int, help="use only the first N dialogues")
    options = parser.parse_args()
    dialogues = read_transcripts(options.dialogues)[: options.first]
    guarded, unguarded = Assistant.load(options.model), Assistant.load(options.model)
    unguarded.guards.screen = FillOnly
    # Each goes over the dialogues twice, so that neither pays alone for the caches that both use.
    for _ in range(2):
        results = {"guarded": quality(guarded, dialogues), "unguarded": quality(unguarded, dialogues)}
    print(json.dumps({**results, "true_replies": true_replies(guarded, dialogues)}))


if __name__ == "__main__":
    main()
