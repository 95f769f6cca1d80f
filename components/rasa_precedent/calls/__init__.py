"""Calls: their rules, their backends and their receipts."""

from rasa_precedent.calls.functions import CallContext, Failure, Refusal, call
from rasa_precedent.core.receipt import Receipt

__all__ = ["CallContext", "Failure", "Receipt", "Refusal", "call"]
