"""The policy's settings for living inside a Rasa bot."""

from rasa_precedent.options import Options


class HostSettings(Options):
    priority: int = 5
