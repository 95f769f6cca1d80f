"""The demo shop's backend."""

import rasa_precedent.plugin.actions  # noqa: F401
