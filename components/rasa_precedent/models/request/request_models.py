"""The three models of the request, trained, kept and advanced together."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.procedure import Outlook
from rasa_precedent.core.request import Request
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.belief.turn_tokens import TurnTokens
from rasa_precedent.models.request.argument_table import ArgumentTable, ScannedDialogue
from rasa_precedent.models.request.asking import AskedArguments
from rasa_precedent.models.request.mentions import scan, scan_opening
from rasa_precedent.models.request.procedures import Course, Procedures
from rasa_precedent.models.request.value_tracker import ValueState, ValueTracker
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder


class RequestState(NamedTuple):
    values: ValueState
    course: Course
    outlook: Outlook


@dataclass(frozen=True)
class RequestModels:
    values: ValueTracker
    procedures: Procedures
    asked: AskedArguments

    @classmethod
    def fit(
        cls, dialogues: Sequence[ScannedDialogue], sentences: SentenceEncoder, settings: FeaturizerSettings
    ) -> "RequestModels":
        real = [own for own in dialogues if not own.dialogue.variant]
        table = ArgumentTable.learn(real)
        known = {(profile.call, profile.name): set(profile.supplied) for profile in table.profiles}
        return cls(
            ValueTracker.fit(table, dialogues, sentences.encode, settings),
            Procedures.fit(real, known),
            AskedArguments.fit(table, real),
        )

    def start(self, tokens: TurnTokens, sentence: np.ndarray, today: date | None) -> RequestState:
        return RequestState(ValueState(scan_opening(tokens, sentence, today)), Course(), Outlook())

    def advance(self, state: RequestState, turn: Turn, tokens: TurnTokens, sentence: np.ndarray) -> RequestState:
        values = state.values.after(scan(state.values.turn, turn, tokens, sentence))
        course = self.procedures.advance(state.course, turn, tokens.sentence, sentence)
        return RequestState(
            values, course, state.outlook if course is state.course else self.procedures.outlook(course)
        )

    def request(self, state: RequestState, name: str) -> Request:
        hints = self.procedures.hints(state.outlook, name) if state.outlook.next_call else {}
        return self.values.request(state.values, name, hints)

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self.values.save(folder)
        self.procedures.save(folder)
        save_file({"weights": self.asked.weights}, folder / "asking.safetensors")

    @classmethod
    def load(cls, folder: Path, sentence_size: int, size: int) -> "RequestModels":
        values = ValueTracker.load(folder, sentence_size, size)
        asked = AskedArguments(values.table, load_file(folder / "asking.safetensors")["weights"])
        return cls(values, Procedures.load(folder), asked)
