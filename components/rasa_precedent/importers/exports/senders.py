"""Whose side a sender is on."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import cast

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.export_words import folded, phrase, word_lists, word_set
from rasa_precedent.importers.exports.message import ImportOptions, Sender

_SENDERS = {word: cast(Sender, sender) for sender, words in word_lists("senders").items() for word in words}
_LABELLED = re.compile(r"(.+?) *[(\[](.+)[)\]]|(\w+)[ _:#-]+(.+)")
_OTHER_FLAGS = "(or --customer, or --ignore). Name every agent: the rest are then customers."
_SYSTEM_USER = "-1"  # Zendesk's
_NOTICES: dict[Sender, re.Pattern[str]] = {"system": phrase("notices.system"), "deleted": phrase("notices.deleted")}


@lru_cache(maxsize=4096)
def by_word(label: str) -> Sender | None:
    """The side that a label names: `Agent`, `end-user`, `Visitor 4411` or `Maya (agent)`."""
    label = label[:200]
    if sender := _SENDERS.get(folded(label.replace("(", " ").replace("[", " "))):
        return sender
    if label == _SYSTEM_USER:
        return "system"
    if phrase("bot_label").fullmatch(label):
        return "bot"
    if phrase("customer_label").fullmatch(label):
        return "customer"
    if parts := _LABELLED.fullmatch(label):
        sender = _SENDERS.get(folded(parts[2] or "")) or _SENDERS.get(folded(parts[1] or parts[3]))
        numbered = parts[1] or parts[4].isdigit() or parts[3].casefold() in word_set("titles")
        return sender if numbered else None
    return None


def by_flag(options: ImportOptions, *labels: object) -> Sender | None:
    """The side that `--agent`, `--customer` or `--ignore` gives any of a sender's labels."""
    if not (options.agents or options.customers or options.ignored):
        return None
    flags: dict[Sender, tuple[str, ...]] = {
        "system": options.ignored,
        "agent": options.agents,
        "customer": options.customers,
    }
    names = [str(label).casefold() for label in labels if label not in (None, "")]
    for sender, patterns in flags.items():
        if any(name == p.casefold() or fnmatchcase(name, p.casefold()) for p in patterns for name in names):
            return sender
    return None


def by_notice(text: str) -> Sender | None:
    """Helpdesks write some lines, such as a merge notice, in a person's name."""
    for sender, notice in _NOTICES.items():
        if notice.match(text):
            return sender
    return None


def unnamed_side(options: ImportOptions) -> Sender | None:
    """Where the flags name one side, the rest are the other."""
    if bool(options.agents) == bool(options.customers):
        return None
    return "customer" if options.agents else "agent"


class SenderRoles:
    """Tells the side of a sender whom the export gives no role, by what every ticket together shows."""

    def __init__(self, options: ImportOptions) -> None:
        self._rest = unnamed_side(options)
        self._staff: set[str] = set()
        self._answering: set[str] = set()

    def see(self, author: str | None, ticket: Mapping[str, str]) -> None:
        """`ticket` has the id of its `requester`, and those of its `staff` and of whoever is `copied` in."""
        self._staff.update(ticket.get("staff", "").split())
        requester = ticket.get("requester")
        if author and requester and requester not in self._staff and not _is_party(author, ticket):
            self._answering.add(author)

    def side(self, author: str, ticket: Mapping[str, str]) -> Sender:
        requester = ticket.get("requester")
        if author in self._staff:
            return "agent"
        if not requester:
            return self._rest or "unknown"
        if author == requester:
            return "customer"
        if requester in self._staff or _is_party(author, ticket):
            return "agent" if author in self._answering else "customer"
        return "agent"


def _is_party(author: str, ticket: Mapping[str, str]) -> bool:
    return author == ticket.get("requester") or author in ticket.get("copied", "").split()


def likely_agents(conversations: Iterable[Sequence[str]]) -> list[str]:
    """Those who answer several different people. Each conversation is its senders, in the order that they write."""
    answered: dict[str, set[str]] = {}
    opened: Counter[str] = Counter()
    for opener, *others in conversations:
        opened[opener] += 1
        for sender in set(others) - {opener}:
            answered.setdefault(sender, set()).add(opener)
    # A customer may answer two agents who each wrote first, but those agents then open more than one chat.
    spread = Counter({name: sum(opened[other] < len(rest) for other in rest) for name, rest in answered.items()})
    most = max(spread.values(), default=0)
    return [name for name, count in spread.most_common(8) if count > max(1, opened[name]) and count * 5 > most]


def unknown_sender(where: str, label: str, agents: Sequence[str] = ()) -> PrecedentError:
    """`agents` are those who are surely no customers. The hint names nobody else."""
    fault = f'{where}: the sender "{label[:60]}" is neither a customer nor an agent.'
    if not agents:
        return PrecedentError(f"{fault} Say which by giving that name to --customer, --agent or --ignore.")
    flags = " ".join(f"--agent {shlex.quote(name[:60])}" for name in agents)
    return PrecedentError(f"{fault} Say which with {flags} {_OTHER_FLAGS}")


def unknown_agents(where: str, example: str) -> PrecedentError:
    flag = f"--agent {'ID' if example.isdigit() else 'ADDRESS' if '@' in example else 'NAME'}"
    return PrecedentError(f"{where}: nothing says which senders are agents. Say which with {flag} {_OTHER_FLAGS}")
