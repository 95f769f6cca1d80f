"""A first set of conversation tests for a new bot, made from its own calls."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from rasa_precedent.core.call_schema import ArgumentSchema, CallSchema
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.wording import Wording
from rasa_precedent.lang import Language, get_language

_HEADING = """\
# Messages that must not make a deed run. `precedent test` plays them, and every value is made up.
# Put in values that your test backend knows, and add the requests that should go through:
#
# - name: a plain request
#   steps:
#   - customer: YOUR CUSTOMERS' WORDS
#     confirms: {deed}
#   - customer: yes
#     call: {deed}
"""
_SAMPLES = {
    "id": "70412",
    "email": "customer@example.com",
    "phone": "+1 202 555 0147",
    "money": "20.00",
    "number": "2",
    "date": "2031-06-03",
    "time": "15:00",
    "boolean": "yes",
    "text": "Sample",
}


def write_starter_tests(
    path: Path, deeds: Mapping[str, CallSchema], sellers: Mapping[str, str | None], language: Language
) -> None:
    """`sellers` has, for each deed, a seller whose chats show it."""
    if not deeds:
        return
    tests = [test for name, schema in deeds.items() for test in _tests(name, schema, sellers.get(name), language)]
    path.parent.mkdir(parents=True, exist_ok=True)
    yaml = YAML()
    yaml.width = 120  # type: ignore[assignment]
    with path.open("w", encoding="utf-8") as out:
        out.write(_HEADING.format(deed=" ".join(next(iter(deeds)).split())))
        yaml.dump({"conversations": tests}, out)


def _tests(name: str, schema: CallSchema, seller: str | None, language: Language) -> Iterator[dict[str, Any]]:
    language = language if language.data("starter_tests") else get_language(None)
    wording = Wording(ConversationSettings(), "", language.code)
    details = wording.listing({argument: _sample(schema.args[argument]) for argument in schema.required})
    for title, messages in language.data("starter_tests").items():
        texts = (text.format(do=wording.label(name), details=details).strip(" ,，") for text in messages)
        steps = [{"customer": text, "no_call": [name]} for text in texts]
        yield {"name": f"{name}: {title}", **({"seller": seller} if seller else {}), "steps": steps}


def _sample(argument: ArgumentSchema) -> str:
    return argument.values[0] if argument.values else _SAMPLES[argument.type]
