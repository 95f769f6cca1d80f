"""The policy's settings for the guards."""

from pydantic import Field

from rasa_precedent.guards.limits import Limits
from rasa_precedent.options import Options


class GuardSettings(Options):
    limits: Limits = Field(default_factory=Limits)
