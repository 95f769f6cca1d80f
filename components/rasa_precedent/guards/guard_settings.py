"""The policy's settings for the guards."""

from rasa_precedent.core.options import Options
from rasa_precedent.guards.limits import Limits


class GuardSettings(Options):
    limits: Limits = Limits.parse_obj({})
