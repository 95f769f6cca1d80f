"""The things that a seller does for a customer, as replies and results word them."""

from rasa_precedent.lang import joined_pattern, joined_patterns, languages, languages_in
from rasa_precedent.text.tokens import stem
from rasa_precedent.text.values import name_words

CHECK = "check"
"""Looking something up, which changes nothing."""
ANY = ""
"""Done, without saying what: "all sorted"."""

_IRREGULAR = {form: verb for language in languages() for form, verb in language.get("acts.irregular", {}).items()}
_ACT_OF = {
    stem(verb): ANY if act == "any" else act
    for language in reversed(languages())
    for act in language.get("acts.verbs", ())
    for verb in language.words(f"acts.verbs.{act}")
}
_PATTERNS = {act: verbs for act, verbs in joined_patterns("acts.patterns").items() if act != "any"}
_NOUNS = joined_patterns("acts.nouns")
_ADJECTIVE = joined_pattern("acts.adjective")


def act_of(verb: str) -> str | None:
    """The act that a verb names, in any tense."""
    return _ACT_OF.get(stem(_IRREGULAR.get(verb, verb)))


def act_by_pattern(text: str) -> str:
    """For languages whose verbs do not stand apart as words."""
    return next((act for act, verbs in _PATTERNS.items() if verbs.search(text)), ANY)


def with_object(act: str, clause: str) -> str:
    """ "I've issued your refund" is a refund: after a verb that says little, the noun decides."""
    if act in (ANY, "send", "add", "book", "report"):
        return next((named for named, noun in _NOUNS.items() if noun.search(clause)), act)
    return act


def acts_mentioned(text: str) -> frozenset[str]:
    """The acts that a result speaks of, as in `{"status": "refunded"}`."""
    named = {act_of(word) for word in set(name_words(text)) if not _ADJECTIVE.fullmatch(word)}
    if any(language.get("acts.patterns") for language in languages_in(text)):
        named |= {act for act, verbs in _PATTERNS.items() if verbs.search(text)}
    return frozenset(act for act in named if act)
