"""Built-in sentences for one seller in one language, and calls in plain words."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_precedent.core.decision import Call
from rasa_precedent.engine import cues
from rasa_precedent.engine.built_in import BUILT_IN, FIELD, LABEL_PREFIX
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.lang import detect_language, get_language
from rasa_precedent.text.values import find_values, name_words, number

PLAIN_SUM = "{amount}"
_ASIDE = re.compile(r" ?[(（]\{([\w-]+)\}[)）]")


class Wording:
    """A seller's own sentence comes first, then the developer's for the language, then the built-in one."""

    def __init__(self, settings: ConversationSettings, seller: str, language: str, money: str = PLAIN_SUM) -> None:
        """`money` is how the seller's agents write a sum."""
        self._settings = settings
        self._money = settings.seller(seller).currency or money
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

    def money(self, amount: Any) -> str:
        """A plain figure with the seller's currency."""
        figure = str(amount)
        is_plain = number(figure) is not None and figure[0].isdigit() and figure[-1].isdigit()
        return self._money.replace(PLAIN_SUM, get_language(self.language).figure(figure)) if is_plain else figure

    def value(self, call: str, argument: str, value: Any) -> Any:
        return self.money(value) if self._settings.rule(call).type_of(argument) == "money" else value

    def describe(self, call: Call, *, in_full: bool = True, with_sums: bool = False) -> str:
        """The call as it would follow "shall I". In full, every argument is shown, whatever the developer's text."""
        args = {name: self.value(call.name, name, value) for name, value in call.args.items() if value is not None}
        rule, marks = self._settings.rule(call.name), self._marks
        ids = [name for name in args if rule.type_of(name) == "id"]
        text = rule.describe.get(self.language) or rule.describe.get(self._built_in) or rule.describe.get("*", "")
        if not in_full:
            text = _ASIDE.sub(lambda aside: "" if rule.type_of(aside[1]) in ("email", "phone") else aside[0], text)
        shown = FIELD.findall(text)
        if text and set(shown) <= set(args):
            action = _fill(text, args | {name: call.args[name] for name in shown if _has_currency(text, name)})
        else:
            action, shown = self.label(call.name), []
            for name in ids:
                noun = self.label(name).removesuffix(marks["number"]).partition(" ")[0]
                if noun and not shown and action.endswith(noun):
                    bare = action.replace(marks["article"] + noun, f" {noun}") if marks["article"] else action
                    action, shown = f"{bare} {args[name]}", [name]
        wanted = list(args) if in_full else [*ids, *(rule.of_type("money") if with_sums else ())]
        rest = {name: value for name, value in args.items() if name not in shown and name in wanted}
        return _fill(marks["details"], {"action": action, "details": self.listing(rest)}) if rest else action

    def listing(self, fields: Mapping[str, Any]) -> str:
        shown = (_fill(self._marks["field"], {"name": self.label(name), "value": fields[name]}) for name in fields)
        return self._marks["comma"].join(shown)

    def facts(self, fields: Mapping[str, Any]) -> str:
        """A result's fields as a clause: "the status is paid and the refund is $59.00"."""
        *first, last = (
            _fill(self._marks["fact"], {"name": self.label(name), "value": fields[name]}) for name in fields
        )
        return self._marks["and"].join(filter(None, [self._marks["comma"].join(first), last]))

    def reason(self, reason: str) -> str:
        """A backend's or an agent's words as a sentence."""
        reason = reason.strip()
        if not reason or reason[-1] in ".!?。！？":
            return reason
        first, stop = reason.split()[0], detect_language(reason).get("wording.marks.stop", ".")
        return (reason[0].upper() + reason[1:] if first.isalpha() else reason) + stop


def _has_currency(template: str, name: str) -> bool:
    """Whether a developer's text writes the currency beside that field itself."""
    text = template.replace(f"{{{name}}}", "97.25")
    return any(one.kind == "money" and "97.25" in text[one.start : one.end] for one in find_values(text))


def _fill(template: str, fields: Mapping[str, Any]) -> str:
    """Unlike `str.format`, this leaves other braces alone, and never reads into a value."""
    return FIELD.sub(lambda match: _text(fields[match[1]]) if match[1] in fields else match[0], template)


def _text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
