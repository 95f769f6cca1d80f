"""What the transcripts taught about values that are nobody's own."""

from collections.abc import Callable, Container, Mapping
from typing import NamedTuple

from pydantic import BaseModel

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.privacy.scorers import WordingScorer


class Profile(BaseModel):
    """Holds only what several customers were told or what a seller volunteered, so nothing in it is personal."""

    facts: dict[str, set[str]] = {}
    """For each seller, the keys of its own values: phone lines, prices, codes."""
    public: set[str] = set()
    """Phrases that look like names and are not people: brands and places."""
    shared: set[str] = set()
    """Unusual values that were in the calls of several customers, such as a hotel's name."""
    labels: dict[str, str] = {}
    """What an id of each shape usually is. The empty shape stands for all others."""
    fields: dict[str, tuple[str, str]] = {}
    """The kind and label of the personal value that a field of a call holds, by its slot."""
    statuses: dict[str, bool] = {}
    """Whether a field holds one of a few states, for each that past calls had often enough to tell."""
    cues: dict[str, float] = {}
    """How surely a number or word beside a given word is a quote of a given field."""
    open_fields: set[str] = set()
    """Fields whose different values were quoted in the same words."""
    open_replies: set[str] = set()
    """Digests of replies that stayed the same whichever value of a status they quoted."""


class Scope(NamedTuple):
    """What holds for a whole conversation."""

    profile: Profile
    schema: Mapping[str, CallSchema]
    facts: Container[str]
    public: Container[str]
    wording: Callable[[], WordingScorer]
