"""Finding personal values, turning replies into templates, and filling those from a live conversation."""

from rasa_precedent.privacy.privacy import Memory, Privacy, Scrubbed, Span

__all__ = ["Memory", "Privacy", "Scrubbed", "Span"]
