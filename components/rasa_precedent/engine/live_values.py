"""What the generator may take from the live conversation: the request's arguments and the fields of a result."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.prompt import REQUEST_SLOT, Prompt
from rasa_precedent.core.request import ArgumentValue, Request
from rasa_precedent.models.chg.copy_vocabulary import call_word
from rasa_precedent.models.chg.pairs import slots_of
from rasa_precedent.models.request.value_forms import as_text, key_of, typed_key
from rasa_precedent.privacy import Memory
from rasa_precedent.privacy.call_tables import Cell, as_number, forms
from rasa_precedent.privacy.quotes import occurrences
from rasa_precedent.privacy.spans import Edit, with_slots
from rasa_precedent.text.tokens import folded
from rasa_precedent.text.values import readings

_MOST_FIELDS = 24
_ALIKE = 75
_NAME = "⟦name⟧"


def with_conversation(prompt: Prompt, dialogue: Dialogue, memory: Memory, request: Request | None) -> Prompt:
    fields = [slot for name in memory.result_fields()[:_MOST_FIELDS] if memory.value(slot := f"⟦{name}⟧")]
    used = {slot for near in prompt.neighbours for slot in slots_of(near.precedent.template)}
    # A reply can do without the customer's name.
    values = {_NAME: ""} | {slot: value for slot in (*fields, *sorted(used)) if (value := memory.value(slot))}
    parts = []
    if request:
        parts = [call_word(request.name), *(f"⟦missing:{name}⟧" for name in (*request.missing, *request.expected))]
        for name, known in request.arguments.items():
            parts += ["⟦new⟧"] * (known.source == len(dialogue.turns) - 1)
            if (text := as_text(known.value).lower()) in ("true", "false"):
                parts.append(f"⟦{text}:{name}⟧")
            elif not memory.is_secret(text) and isinstance(known.value, str | int | float):
                parts.append(_slot(name))
                values |= {_slot(name, form): own for form, own in _forms(known, dialogue).items()}
    return replace(prompt, request=" ".join(parts), fields=" ".join(fields), values=values)


def restated(text: str, request: Request, values: Mapping[str, str], dialogue: Dialogue) -> str:
    """An agent's confirmation as a template: each of the request's values is the slot that is written most like it."""
    found = []
    for name, known in request.arguments.items():
        ways = {slot: value for slot, value in values.items() if slot[:-1].partition("|")[0] == REQUEST_SLOT + name}
        for start, end in _places(as_text(known.value), text, dialogue) if ways else ():
            nearest = extractOne(text[start:end], ways, scorer=ratio, score_cutoff=_ALIKE)
            found.append(Edit(start, end, (nearest[2] if nearest else next(iter(ways)))[1:-1]))
    edits: list[Edit] = []
    taken: set[int] = set()
    # Each argument takes its longest place, so two that are equal take one each.
    for edit in sorted(found, key=lambda edit: edit.start - edit.end):
        again = any(own.slot.partition("|")[0] == edit.slot.partition("|")[0] for own in edits)
        if not again and taken.isdisjoint(place := range(edit.start, edit.end)):
            taken.update(place)
            edits.append(edit)
    return with_slots(text, edits)


def _slot(argument: str, form: str = "") -> str:
    return f"{REQUEST_SLOT}{argument}{form and '|'}{form}⟧"


def _forms(known: ArgumentValue, dialogue: Dialogue) -> dict[str, str]:
    """A date or a time is not shown as the backend writes it, and may be said in the customer's own words."""
    text = as_text(known.value)
    written = forms(Cell("", None, text, as_number(text), ""))
    if "date" not in written and "24h" not in written:
        return {"": written[""]} if written[""] else {}
    source = "" if known.source is None else "".join(turn.text for turn in dialogue.turns[known.source :][:1])
    said = max((source[start:end] for start, end in _places(text, source, dialogue)), key=len, default="")
    return {form: own for form, own in ({"said": said} | written).items() if own and form not in ("", "date")}


def _places(value: str, text: str, dialogue: Dialogue) -> Iterator[tuple[int, int]]:
    """Where a text has a value, in any spelling: "tomorrow" for a date, or "two" for 2."""
    yield from occurrences(folded(value), folded(text)) if value else ()
    for reading in readings(text, dialogue.started_at and dialogue.started_at.date()):
        # The currency of a sum stays in the text.
        if reading.kind != "money" and typed_key(reading.value) == key_of(value):
            yield reading.start, reading.end
