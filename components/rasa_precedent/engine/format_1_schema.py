"""A safe call schema for a model of format 1, which has neither one nor the values to infer one from."""

import re
from collections.abc import Mapping

from rasa_precedent.core.call_schema import ArgumentSchema, ArgumentType, CallSchema
from rasa_precedent.core.request import Signature
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.privacy.labels import field_words
from rasa_precedent.privacy.language_data import source

_TYPES: dict[str, ArgumentType] = {"id": "id", "email": "email", "phone": "phone", "amount": "money", "date": "date"}
_KINDS = {
    "email": ("email", ""),
    "username": ("id", "username"),
    **{label: ("name", label) for label in ("customer", "person")},
    "phone": ("phone", ""),
    "zip": ("id", "zip"),
    **{kind: (kind, "") for kind in ("address", "card")},
    "password": ("id", "password"),
    "birth": ("date", ""),
    **{label: ("id", label) for label in ("document", "tracking", "order", "booking", "account", "case", "flight")},
    **{kind: (kind, "") for kind in ("amount", "id")},
}
_NUMBERED = ("tracking", "order", "booking", "account", "case", "flight")


def argument_kinds(signatures: Mapping[str, Signature]) -> dict[str, tuple[str, str]]:
    """What each argument was taken to hold when the model's templates were made, by its slot."""
    kinds = {f"arg:{call}.{name}": _kind(name) for call, signature in signatures.items() for name in signature.args}
    return {field: kind for field, kind in kinds.items() if kind[0]}


def _kind(name: str) -> tuple[str, str]:
    phrase = " ".join(field_words(name))
    return next((kind for key, kind in _KINDS.items() if re.search(_names(key), phrase)), ("", ""))


def _names(key: str) -> str:
    if key in _NUMBERED:
        return rf"(\b|(?=[^ -~])){source(f'labels.{key}')} ?{source('labels.field_number')}?$"
    return source(f"labels.fields.{key}")


def derive_schema(signatures: Mapping[str, Signature], settings: ConversationSettings) -> dict[str, CallSchema]:
    """An argument's type is the kind that the model's templates were made with. In doubt, a deed moves money."""
    schemas = {name: _schema(signature) for name, signature in signatures.items()}
    for name, schema in schemas.items():
        rule = settings.rule(name)
        bound = {source.partition(".")[0] for source in rule.bind.values()}
        for earlier in filter(schemas.__contains__, rule.earlier_calls):
            ours, other = schema.subject or schema.required[:1], schemas[earlier]
            if shared := [argument for argument in ours if argument in other.args]:
                schema.match[earlier] = {argument: argument for argument in shared}
            elif ours and other.subject:
                schema.match[earlier] = {ours[0]: other.subject[0]}
            elif earlier not in bound:
                schema.match[earlier] = {}
    return schemas


def _schema(signature: Signature) -> CallSchema:
    kinds = {name: _kind(name) for name in signature.args}
    args = {
        name: ArgumentSchema(type=_TYPES.get(kind, "text"), required=name in signature.required)
        for name, (kind, _) in kinds.items()
    }
    ids = [name for name, (kind, label) in kinds.items() if kind == "id" and label not in ("zip", "password")]
    subject = [name for name in ids if name in signature.required] or ids
    sorts = {kind for kind, _ in kinds.values()}
    # With no id that is known as one, the ledger goes by the form of each call's values.
    return CallSchema(moves_money="amount" in sorts or "address" not in sorts, subject=subject or None, args=args)
