"""Built-in sentences for one seller in one language, and calls in plain words."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_precedent.core.decision import Call
from rasa_precedent.engine import cues
from rasa_precedent.engine.built_in import BUILT_IN, FIELD, LABEL_PREFIX
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.lang import detect_language, get_language
from rasa_precedent.text.values import name_words


class Wording:
    """A seller's own sentence comes first, then the developer's for the language, then the built-in one."""

    def __init__(self, settings: ConversationSettings, seller: str, language: str) -> None:
        self._settings = settings
        self.language = language
        base = re.split("[-_]", language)[0].lower()
        own = get_language(language)
        self._built_in, self._labels = own.code, own.get("wording.labels", {})
        self._marks = {**get_language("en").get("wording.marks"), **own.get("wording.marks", {})}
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
        return self._marks["between"].join(filter(None, sentences))

    def label(self, name: str) -> str:
        """A call, an argument or a result's field as a customer would name it."""
        known = self._sentences.get(LABEL_PREFIX + name) or self._labels.get(name)
        return known or " ".join(name_words(name))

    def is_named(self, name: str, text: str, *, unlike: str = "") -> bool:
        """Whether a message has a word of that call's name, as "refund it" has, that `unlike` has not."""
        own, other = (cues.terms(f"{one} {self.label(one)}".replace("_", " ")) for one in (name, unlike))
        return not cues.terms(text).isdisjoint(own - other)

    def describe(self, call: Call, *, in_full: bool = True) -> str:
        """The call as it would follow "shall I". In full, every argument is shown, whatever the developer's text."""
        args = {name: value for name, value in call.args.items() if value is not None}
        rule, marks = self._settings.rule(call.name), self._marks
        ids = [name for name in args if rule.type_of(name) == "id"]
        text = rule.describe.get(self.language) or rule.describe.get(self._built_in) or rule.describe.get("*", "")
        shown = FIELD.findall(text)
        if text and set(shown) <= set(args):
            action = _fill(text, args)
        else:
            action, shown = self.label(call.name), []
            for name in ids:
                noun = self.label(name).removesuffix(marks["number"]).partition(" ")[0]
                if noun and not shown and action.endswith(noun):
                    bare = action.replace(marks["article"] + noun, f" {noun}") if marks["article"] else action
                    action, shown = f"{bare} {args[name]}", [name]
        rest = {name: value for name, value in args.items() if name not in shown and (in_full or name in ids)}
        return _fill(marks["details"], {"action": action, "details": self.listing(rest)}) if rest else action

    def listing(self, fields: Mapping[str, Any]) -> str:
        shown = (_fill(self._marks["field"], {"name": self.label(name), "value": fields[name]}) for name in fields)
        return self._marks["comma"].join(shown)

    def reason(self, reason: str) -> str:
        """A backend's or an agent's words as a sentence."""
        reason = reason.strip()
        if not reason or reason[-1] in ".!?。！？":
            return reason
        first, stop = reason.split()[0], detect_language(reason).get("wording.marks.stop", ".")
        return (reason[0].upper() + reason[1:] if first.isalpha() else reason) + stop


def _fill(template: str, fields: Mapping[str, Any]) -> str:
    """Unlike `str.format`, this leaves other braces alone, and never reads into a value."""
    return FIELD.sub(lambda match: _text(fields[match[1]]) if match[1] in fields else match[0], template)


def _text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
