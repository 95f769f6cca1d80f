"""Built-in sentences for one seller in one language, and calls in plain words."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_precedent.conversation.details import is_identifier
from rasa_precedent.core.decision import Call
from rasa_precedent.engine.built_in import BUILT_IN, FIELD, LABEL_PREFIX, LABELS
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.text.values import name_words

_HAN = re.compile("[\u3400-\u9fff]")
_KANA = re.compile("[\u3040-\u30ff]")
_LATIN_WORD = re.compile(r"(?<!\S)[A-Za-z']{2,}[,.!?]?(?!\S)")


def language_of(text: str) -> str | None:
    """The built-in language that suits a text, or None where it is too short to tell, as an id or "ok" is."""
    han, latin = len(_HAN.findall(text)), len(_LATIN_WORD.findall(text))
    if han > latin and not _KANA.search(text):
        return "zh"
    return "en" if latin >= 3 else None


class Wording:
    """A seller's own sentence comes first, then the developer's for the language, then the built-in one."""

    def __init__(self, settings: ConversationSettings, seller: str, language: str) -> None:
        self._settings = settings
        self.language = language
        base = re.split("[-_]", language)[0].lower()
        self._built_in = base if base in BUILT_IN else "en"
        self._chinese = self._built_in == "zh"
        self._sentences = {
            **BUILT_IN[self._built_in],
            **settings.wording.get(self._built_in, {}),
            **settings.wording.get(base, {}),
            **settings.wording.get(language, {}),
            **settings.seller(seller).wording,
        }

    def sentence(self, name: str, **fields: Any) -> str:
        return _fill(self._sentences[name], fields).strip()

    def join(self, *sentences: str) -> str:
        return ("" if self._chinese else " ").join(filter(None, sentences))

    def label(self, name: str) -> str:
        """A call, an argument or a result's field as a customer would name it."""
        known = self._sentences.get(LABEL_PREFIX + name) or LABELS[self._built_in].get(name)
        return known or " ".join(name_words(name))

    def describe(self, call: Call, *, in_full: bool = True) -> str:
        """The call as it would follow "shall I". In full, every argument is shown, whatever the developer's text."""
        args = {name: value for name, value in call.args.items() if value is not None}
        texts = self._settings.rule(call.name).describe
        text = texts.get(self.language) or texts.get(self._built_in) or texts.get("*", "")
        shown = FIELD.findall(text)
        if text and set(shown) <= set(args):
            action = _fill(text, args)
        else:
            action, shown = self.label(call.name), []
            for name in filter(is_identifier, args):
                noun = self.label(name).removesuffix("号").split()[0]
                if not shown and action.endswith(noun):
                    action, shown = f"{action.replace(f' the {noun}', f' {noun}')} {args[name]}", [name]
        rest = {name: value for name, value in args.items() if name not in shown and (in_full or is_identifier(name))}
        if not rest:
            return action
        return f"{action}（{self.listing(rest)}）" if self._chinese else f"{action} ({self.listing(rest)})"

    def listing(self, fields: Mapping[str, Any]) -> str:
        colon, comma = ("：", "，") if self._chinese else (": ", ", ")
        return comma.join(f"{self.label(name)}{colon}{_text(value)}" for name, value in fields.items())

    def reason(self, reason: str) -> str:
        """A backend's or an agent's words as a sentence."""
        reason = reason.strip()
        if not reason or reason[-1] in ".!?。！？":
            return reason
        first = reason.split()[0]
        return (reason[0].upper() + reason[1:] if first.isalpha() else reason) + ("。" if _HAN.search(reason) else ".")


def _fill(template: str, fields: Mapping[str, Any]) -> str:
    """Unlike `str.format`, this leaves other braces alone, and never reads into a value."""
    return FIELD.sub(lambda match: _text(fields[match[1]]) if match[1] in fields else match[0], template)


def _text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
