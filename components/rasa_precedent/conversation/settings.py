"""The policy's settings for live conversations."""

from typing import Any

from rasa_precedent.options import Options


class ConversationSettings(Options):
    calls: dict[str, Any] = {}
