"""Every sentence that the bot says without having learned it."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from rasa_precedent.lang import get_language, languages

FIELD = re.compile(r"\{([\w-]+)\}")

_ENGLISH = get_language("en").get("wording.sentences")
BUILT_IN = {language.code: {**_ENGLISH, **language.get("wording.sentences", {})} for language in languages()}

LABEL_PREFIX = "label."


def check_wording(wording: Mapping[str, str]) -> dict[str, str]:
    """Checks a developer's sentences: each must exist, and may use only the fields that the built-in one has."""
    for name, text in wording.items():
        if not text.strip():
            raise ValueError(f'the sentence "{name}" is empty. Give it words, or remove it')
        if name.startswith(LABEL_PREFIX):
            continue
        if name not in _ENGLISH:
            close = get_close_matches(name, _ENGLISH, n=1)
            mend = f'Did you mean "{close[0]}"?' if close else f"The sentences are: {', '.join(_ENGLISH)}."
            raise ValueError(f'has no sentence "{name}". {mend}')
        known, used = set(FIELD.findall(_ENGLISH[name])), set(FIELD.findall(text))
        if used - known:
            mend = f"It has: {', '.join(sorted(known))}" if known else "It has no fields"
            raise ValueError(f'the sentence "{name}" has no field {{{min(used - known)}}}. {mend}')
        if name in ("confirm", "confirm_again") and "action" not in used:
            raise ValueError(f'the sentence "{name}" must show what is being confirmed. Add {{action}}')
    return dict(wording)
