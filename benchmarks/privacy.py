"""What templates keep and cost. Run `python -m benchmarks.privacy TRAIN DEV`."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from rasa_precedent.importers.jsonl import read_transcripts
from rasa_precedent.privacy import Privacy, Scrubbed
from rasa_precedent.text.tokens import words


def replies(scrubbed: list[Scrubbed]) -> list[tuple[str, str, bool]]:
    """Each reply as it was sent, its template, and whether that is usable."""
    return [
        (turn.text, template, usable)
        for one in scrubbed
        for turn, template, usable in zip(one.dialogue.turns, one.texts, one.usable, strict=True)
        if turn.role == "agent"
    ]


def measure(train: Path, dev: Path) -> dict[str, float]:
    past, unseen = read_transcripts(train), read_transcripts(dev)
    Privacy()  # Loads the word lists, which is not part of the time.
    started = time.process_time()
    privacy = Privacy.fit(past)
    stored = replies([privacy.scrub(dialogue) for dialogue in past])
    seconds = time.process_time() - started
    texts, templates = {text for text, _, _ in stored}, {template for _, template, usable in stored if usable}

    counts: Counter[str] = Counter()
    reading = 0.0
    for scrubbed in map(privacy.scrub, unseen):
        memory = privacy.memory(scrubbed.dialogue.before(0))
        for turn, template, usable in zip(scrubbed.dialogue.turns, scrubbed.texts, scrubbed.usable, strict=True):
            if turn.role == "agent":
                counts["replies"] += 1
                counts["not_usable"] += not usable
                counts["given_back"] += usable and words(memory.fill(template) or "") == words(turn.text)
                counts["text_seen"] += turn.text in texts
                counts["template_seen"] += template in templates
            started = time.process_time()
            memory = memory.read(turn)
            reading += time.process_time() - started
    total = counts.pop("replies")
    return {
        **{name: round(100 * count / total, 1) for name, count in counts.items()},
        "distinct_texts": len(texts),
        "distinct_templates": len(templates),
        "fit_and_scrub_s": round(seconds, 1),
        "read_ms": round(1000 * reading / sum(len(dialogue.turns) for dialogue in unseen), 2),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    parser.add_argument("dev", type=Path)
    print(json.dumps(measure(**vars(parser.parse_args()))))
