"""Finding misspelt names in the settings. A rule under a misspelt name would silently protect nothing."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.built_in import FIELD
from rasa_precedent.engine.conversation_settings import ConversationSettings

_CLOSE = 0.8


def check_names(settings: ConversationSettings, dialogues: Iterable[Dialogue]) -> None:
    """Raises for a name that is not in the transcripts while one very like it is. Other new names are allowed."""
    sellers: set[str] = set()
    arguments: dict[str, set[str]] = defaultdict(set)
    fields: dict[str, set[str]] = defaultdict(set)
    for dialogue in dialogues:
        sellers.add(dialogue.seller or "")
        for turn in (turn for turn in dialogue.turns if turn.role == "api"):
            arguments[turn.name].update(turn.args)
            fields[turn.name].update(turn.result if isinstance(turn.result, Mapping) else ())
    _check("sellers", "seller", settings.sellers, sellers)
    _check("calls", "call", settings.calls, arguments.keys())
    for name, rule in settings.calls.items():
        place, known = f"calls.{name}", arguments.get(name, set())
        described = [field for text in rule.describe.values() for field in FIELD.findall(text)]
        _check(place, "call", [*rule.earlier_calls, *rule.match], arguments.keys())
        for declared in (rule.bind, rule.args):
            _check(place, "argument", declared, known)
        for call, pairs in rule.match.items():
            _check(place, "argument", pairs.values(), arguments.get(call, set()) | fields.get(call, set()))
        for names in (rule.limit, rule.once_per or [], rule.subject or [], described):
            _check(place, "argument", names, known | rule.bind.keys())
        for call, *path in (source.split(".") for source in rule.bind.values()):
            _check(place, "result field", path[:1], fields.get(call, set()))


def _check(place: str, kind: str, names: Collection[str], known: Collection[str]) -> None:
    """A known name that the settings give too is not what was meant: `shop_1` may stand beside a new `shop_2`."""
    unused = {name.lower(): name for name in known if name not in names}
    for name in names:
        if name not in known and (close := get_close_matches(name.lower(), unused, n=1, cutoff=_CLOSE)):
            meant = unused[close[0]]
            raise PrecedentError(
                f'config.yml: {place}: the transcripts have no {kind} "{name}". Did you mean "{meant}"?'
                + (f' If not, list "{meant}" as well.' if place in ("sellers", "calls") else "")
            )
