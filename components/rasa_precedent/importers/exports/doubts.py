"""Signs that an export was misread, for the summary."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rasa_precedent.importers.exports.assembly import Thread
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions
from rasa_precedent.importers.jsonl import flaw

_LOOKED_AT = 5000  # dialogues
_ENOUGH = 20
_LONG_LINE = 30  # characters


def watched(threads: Iterable[Thread], options: ImportOptions, summary: ImportSummary) -> Iterator[Thread]:
    """Passes the threads on, and then tells the summary what looks wrong in the first of them."""
    customers: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    total = one_sided = agent_first = 0
    for thread in threads:
        turns = thread.dialogue.turns
        if total < _LOOKED_AT and turns and not thread.dialogue.written:
            total += 1
            one_sided += bool(flaw(thread.dialogue))
            agent_first += turns[0].role == "agent" and not flaw(thread.dialogue)
            customers.update([thread.customer[:60]] if thread.customer else [])
            last_lines = {turn.text.rpartition("\n")[2][:100] for turn in turns if turn.role == "agent"}
            endings.update(line for line in last_lines if len(line) >= _LONG_LINE)
        yield thread
    among = f"{'the first ' * (total == _LOOKED_AT)}{total:,} dialogues"
    for customer, count in customers.most_common(3):
        if count >= _ENOUGH and (count * 5 >= total or count >= 100):
            summary.doubts.append(
                f'"{customer}" is the customer in {count:,} of {among}. If that is an agent, name them with --agent; '
                "if it is a robot, with --ignore."
            )
    for line, count in endings.most_common(1):
        if count >= _ENOUGH and count * 5 >= total * 4:
            summary.doubts.append(
                f'an agent\'s message ends in "{line}" in {count:,} of {among}. If that is an automatic reply or a '
                "signature, the bot would send it too."
            )
    if one_sided * 2 > total >= _ENOUGH:
        summary.doubts.append(f"only one side speaks in {one_sided:,} of {among}. Check the senders and the ids.")
    if (options.agents or options.customers) and agent_first * 5 > total * 4:
        summary.doubts.append(
            f"an agent writes first in {agent_first:,} of {among}. Are the sides the right way round?"
        )
