"""What each call is, as far as the guards need to know."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.guards.acts import ANY, CHECK, act_by_pattern, act_of, with_object
from rasa_precedent.lang import joined_pattern, joined_words
from rasa_precedent.text.values import name_words


class KnownCalls:
    """The call schema, where it can tell.

    It takes a call that the settings do not list for a deed. That is safe for running it, but would let a look-up
    back "all done", so here only a `listed` call's `deed` counts, and the name of any other is a hint.
    """

    def __init__(self, schema: Mapping[str, CallSchema] | None = None, listed: Collection[str] = ()) -> None:
        schema = schema or {}
        self._deeds = {name: call.deed for name, call in schema.items() if name in listed}
        self._subjects = {name: tuple(call.subject or ()) for name, call in schema.items()}

    def is_lookup(self, name: str) -> bool:
        return not self._deeds[name] if name in self._deeds else _sounds_like_lookup(name)

    def subject(self, name: str) -> tuple[str, ...]:
        """The arguments that name what it acts on, if they are known."""
        return self._subjects.get(name, ())

    def acts(self, name: str) -> frozenset[str]:
        """The acts that its name announces. The history teaches the rest."""
        return frozenset({CHECK}) if _sounds_like_lookup(name) and self.is_lookup(name) else _acts_in(name)


@lru_cache(maxsize=4096)
def _sounds_like_lookup(name: str) -> bool:
    """True for `find_order` and `refund_status`, but not for `update_status`."""
    parts, lookups = name_words(name), joined_words("acts.lookup_words")
    if not parts:
        return False
    if parts[0] in lookups or act_by_pattern(name) == CHECK or joined_pattern("acts.lookup_pattern").search(name):
        return True
    changes = act_of(parts[0]) in ("change", "add", "remove", "send") or parts[0] in joined_words("acts.setting_words")
    return not changes and not lookups.isdisjoint(parts)


@lru_cache(maxsize=4096)
def _acts_in(name: str) -> frozenset[str]:
    parts = name_words(name)
    named = {act_of(part) for part in parts if part not in joined_words("acts.noun_words")} or {"book"}
    if named <= {None, ANY, "send", "add"}:
        named.add(with_object(ANY, " ".join(parts)))
    return frozenset(act for act in (*named, act_by_pattern(name)) if act and act != CHECK)
