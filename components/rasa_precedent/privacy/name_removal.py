"""Taking names out of a template so that what is left reads well."""

import re
from functools import lru_cache

from rasa_precedent.lang import detect_language, languages
from rasa_precedent.privacy.language_data import cue, source

_NAME, _AGENT = "⟦name⟧", "⟦agent⟧"
_COMMAS, _STOPS, _COLONS = (
    "".join(language.get(f"names.{key}", "") for language in languages()) for key in ("commas", "stops", "colons")
)
_NEEDS_NAME, _DEAR = cue("names.needs_name", at_end=True), cue("names.dear", at_end=True)
_GREETING = cue("names.greeting", at_end=True)
_SIGN_OFF = re.compile(
    rf"(?:{source('names.sign_off')}|(?<=[{_STOPS}~～\s]))"
    rf"(?:[-–—~^/*]{{1,2}} ?)?{source('names.staff')}?{_AGENT}\.?\s*\Z",
    re.IGNORECASE,
)
_INTRODUCTIONS = [
    (language.pattern(f"names.introductions.{key}.pattern", whole=False, flags=re.IGNORECASE), entry["becomes"])
    for language in languages()
    for key, entry in language.get("names.introductions", {}).items()
]


@lru_cache(1 << 16)
def without_address(template: str) -> str | None:
    """The template with no `⟦name⟧`, or None where the name is more than a form of address."""
    before, *rest = template.split(_NAME)
    for after in rest:
        dear = _DEAR.search(before[-16:])
        if not dear and cue("names.possessive").match(after):
            before += _word("you", after) + after
        elif (_NEEDS_NAME.search(before[-24:]) and not dear) or cue("names.needs_subject", 0).match(after):
            return None
        else:
            before = _join(before, after)
    return before if before.strip(" \n" + _STOPS + _COMMAS) else None


def _word(key: str, text: str) -> str:
    """An entry of the language that the text is in."""
    return detect_language(text).get(f"names.{key}", "")


def _join(before: str, after: str) -> str:
    """The two sides of a name that was taken out."""
    if dear := _DEAR.search(before, max(0, len(before) - 16)):
        before = before[: dear.start()] + _word("dear_alone", dear[0])
    left, right = before.rstrip(" "), after.lstrip(" ")
    if not left or left[-1] in _STOPS + "\n":
        right = right.lstrip(_COMMAS + _STOPS + _COLONS + " -–—" + ("" if left else "\n"))
        return (before + right[:1].upper() + right[1:]) if right else left
    had_comma = left[-1] in _COMMAS + "-–—"
    bare = left.rstrip(_COMMAS + " -–—")
    if re.match(r"[:;]-?[()DP]", right):
        return f"{bare} {right}"
    if _GREETING.search(bare[-12:]) and re.match(r",? ?[A-Z][a-z]", right):
        return f"{bare}. {right.lstrip(', ')}"
    if not right or right[0] in _COMMAS + _STOPS + _COLONS + ")\n":
        return bare + right
    if not (left[-1].isascii() or left[-1] in "–—⟧"):
        return left + right
    if had_comma and not cue("names.goes_on", 0).match(right) and right[0].isalnum():
        return f"{left} {right}"
    return f"{bare}, {right}" if _GREETING.search(bare[-12:]) and right[0].isalpha() else f"{bare} {right}"


def without_agent(template: str) -> str:
    """The template without the agent's sign-off and self-introduction. `⟦agent⟧` stays where it is neither."""
    template = re.sub(r" ?⟦signature⟧", "", template).strip()
    sign_off = _SIGN_OFF.search(template, max(0, len(template) - 60))
    if sign_off and not cue("names.introduction", at_end=True).search(template[: sign_off.start()][-40:]):
        kept = template[: sign_off.start()].rstrip()
        template = kept[:-1] + "." if kept.endswith(",") else kept
    customers = template.replace(_NAME, "⟦\0⟧")
    for pattern, replacement in _INTRODUCTIONS:
        customers = pattern.sub(replacement.replace("^", "\0"), customers)
    customers = re.sub(r"(^|[.!?]\s+)\0(\w)", lambda match: match[1] + match[2].upper(), customers)
    before, *rest = customers.split(_NAME)
    for after in rest:
        before = _join(before, after)
    return before.replace("⟦\0⟧", _NAME).replace("\0", "")
