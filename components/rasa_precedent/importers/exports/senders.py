"""Whose side a sender is on."""

import re
import shlex
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.columns import folded
from rasa_precedent.importers.exports.message import ImportOptions, Sender

_WORDS: dict[Sender, str] = {
    "customer": "customer user enduser visitor client contact buyer lead guest requester consumer shopper caller cust "
    "inbound incoming in received 客户 顾客 买家 用户 访客 kunde kundin cliente",
    "agent": "agent admin operator support staff seller assistant rep representative advisor adviser teammate "
    "employee merchant supportagent humanagent liveagent customersupport customerservice supportteam csr outbound "
    "outgoing out sent 客服 卖家 商家 mitarbeiter berater agente conseiller",
    "bot": "bot chatbot agentbot autoreply autoresponder automation automated virtualagent virtualassistant "
    "answerbot aiagent template trigger 机器人",
    "system": "system activity event systemmessage systemevent notification 系统 sistema systeme",
    "note": "note internalnote privatenote private internal whisper 备注 notiz",
}
_SENDERS = {word: sender for sender, words in _WORDS.items() for word in words.split()}
_LABELLED = re.compile(r"(.+?) *[(\[](.+)[)\]]|(\w+)[ _:#-]+(.+)")


@lru_cache(maxsize=4096)
def by_word(label: str) -> Sender | None:
    """The side that a label names: `Agent`, `end-user`, `Visitor 4411` or `Maya (agent)`."""
    if sender := _SENDERS.get(folded(label.replace("(", " ").replace("[", " "))):
        return sender
    if label.casefold().endswith((" bot", "-bot", "_bot")):
        return "bot"
    if parts := _LABELLED.fullmatch(label[:200]):
        sender = _SENDERS.get(folded(parts[2] or "")) or _SENDERS.get(folded(parts[1] or parts[3]))
        numbered = parts[1] or parts[4].isdigit() or parts[3].casefold() in ("agent", "customer", "visitor")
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


def unknown_sender(where: str, label: str, likely_agents: Iterable[str] = ()) -> PrecedentError:
    """`likely_agents` take part in the most conversations."""
    flags = " ".join(f"--agent {shlex.quote(name[:60])}" for name in list(likely_agents) or [label])
    return PrecedentError(
        f'{where}: the sender "{label[:60]}" is neither a customer nor an agent. Say which with {flags} '
        "(or --customer, or --ignore). Where senders are people's names, name the agents: the rest are customers."
    )
