"""The policy's settings for the guards."""

from rasa_precedent.options import Options


class GuardSettings(Options):
    pass
