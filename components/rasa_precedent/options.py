"""The base class for the settings of a component of your own."""

from rasa_precedent.core.options import Options

__all__ = ["Options"]
