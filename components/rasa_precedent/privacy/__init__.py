"""Finding personal values, turning replies into templates, and filling those from a live conversation."""

from rasa_precedent.privacy.memory import Memory
from rasa_precedent.privacy.privacy import Privacy, is_personal
from rasa_precedent.privacy.scrubbing import Scrubbed
from rasa_precedent.privacy.spans import Span

__all__ = ["Memory", "Privacy", "Scrubbed", "Span", "is_personal"]
