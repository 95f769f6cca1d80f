"""A whole chat that a helpdesk stores as one comment or one cell."""

import re
from collections.abc import Mapping

from rasa_precedent.importers.exports.export_words import phrase
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions, Sender
from rasa_precedent.importers.exports.senders import by_flag, by_word

_TIME = r"(?:[\d/.-]{6,10}[, T]+)?\d\d?:\d\d(?::\d\d)?(?: ?[A-Za-z]{1,4}){0,2}"
_STAMP = re.compile(rf"[(\[]{_TIME}[)\]] *(.*)")
_SPEAKER = re.compile(rf"([^:：*\n]{{1,60}}?)(?: [(\[]{_TIME}[)\]])?(?::(?: +|$)|：)(.*)")
_HEADING, _EVENT = phrase("chat_heading"), phrase("chat_event")


def is_chat_transcript(text: str) -> bool:
    """A customer who pastes an earlier chat writes something above it, and stays one message."""
    if "\n" not in text or not (_STAMP.match(text) or _HEADING.match(text)):
        return False
    stamped = filter(None, map(_STAMP.match, text.split("\n", 50)))
    return len({said[1] for line in stamped if (said := _SPEAKER.match(line[1]))}) > 1


def chat_turns(
    text: str, ticket: Mapping[str, str], options: ImportOptions, summary: ImportSummary, where: str
) -> list[tuple[Sender, str | None, str]]:
    """The side, the name and the text of each turn."""
    named: dict[str | None, Sender] = {ticket.get("agent_name"): "agent", ticket.get("customer_name"): "customer"}

    def known(name: str) -> Sender | None:
        return by_flag(options, name) or named.get(name) or by_word(name)

    lines = text.split("\n")
    stamped = any(map(_STAMP.match, lines))
    said: list[tuple[str | None, list[str]]] = []
    for line in lines:
        stamp = _STAMP.match(line)
        speaker = _SPEAKER.match(stamp[1] if stamp else line)
        # With no time before it, "Size: M" is a line of a message unless "Size" is a known sender.
        if speaker and (stamp or speaker.start(2) - speaker.end(1) > 5 or (not stamped and known(speaker[1]))):
            said.append((None if _EVENT.search(speaker[1]) else speaker[1], [speaker[2]]))
        elif stamp:
            said.append((None, [stamp[1]]))
        elif said:
            said[-1][1].append(line)
    sides = {name: known(name) for name, _ in said if name}
    unknown = [name for name, side in sides.items() if side is None]
    if not sides:
        summary.drop("chat transcripts with no known sender; give --agent and --customer", where)
    elif unknown and "customer" not in sides.values():
        if len(unknown) > 1 or "agent" not in sides.values():
            summary.drop("chat transcripts that do not say who the customer is; give --agent", where)
            return []
        sides[unknown[0]] = "customer"
    elif unknown and not options.customers:
        summary.count("Taken for an agent's", "names in chat transcripts other than the customer's", where)
    return [
        ((sides[name] or "agent") if name else "system", None if not name or by_word(name) else name, "\n".join(rest))
        for name, rest in said
    ]
