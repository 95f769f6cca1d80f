"""The policy's settings for the guards."""

from rasa_precedent.guards.limits import Limits
from rasa_precedent.options import Options


class GuardSettings(Options):
    limits: Limits = Limits.parse_obj({})
