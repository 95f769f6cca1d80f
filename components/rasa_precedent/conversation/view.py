"""The dialogue as the assistant reads it: what was said, in its order, with the bot's own protocol labelled.

- `protocol` turns are built-in questions and confirmations, and bare answers to them. Models are trained on their
  acts, so their wording and language do not matter. A picked answer is the question on its button.
- `notices` say nothing about the request: "take your time", or a message that was too long to read.
- `passed_on` messages were left to an agent. The bot does not answer them later, and an agent's suggestions do.
- `receipts` are calls that the ledger has and the dialogue lacks. One that only the dialogue has is a notice.
- `recalled` details were told to a host bot. Each reads as the question that it has spared, and the answer to that.
"""

from dataclasses import replace
from functools import lru_cache

from rasa_precedent.conversation.state import Labels
from rasa_precedent.core.dialogue import Dialogue, Turn


def labelled(dialogue: Dialogue, labels: Labels, *, for_agent: bool = False) -> Dialogue:
    left_out = {*labels.notices, *(() if for_agent else labels.passed_on)}
    latest = max((at for at, turn in enumerate(dialogue.turns) if turn.role == "customer"), default=0)
    turns = {
        at: _own(turn.text) if turn.role == "agent" and not turn.by else turn for at, turn in enumerate(dialogue.turns)
    }
    for at, turn in labels.protocol:
        turns[at] = Turn(**turn)
        if turn.get("act") == "dropped" and at > latest:
            # The rest of the message that called the request off has yet to be answered.
            left_out.add(at)
    placed = [(at, Turn(**turn)) for at, turn in labels.receipts]
    for at, call, argument, value in labels.recalled:
        placed += [(at, Turn("agent", name=call, args={argument: None}, act="ask", by="bot"))]
        placed += [(at, Turn("customer", value))]
    placed += [(at, turn) for at, turn in turns.items() if at not in left_out]
    placed.sort(key=lambda pair: pair[0])
    return replace(dialogue, turns=tuple(turn for at, turn in placed if at >= labels.start))


@lru_cache(maxsize=4096)
def _own(text: str) -> Turn:
    return Turn("agent", text, by="bot")
