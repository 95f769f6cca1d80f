"""Logistic regression over frozen sentence vectors, with a class for each answer."""

from collections.abc import Sequence

from sklearn.linear_model import LogisticRegression

from benchmarks.harness.bench import Point
from rasa_precedent.core.vectors import unit
from rasa_precedent.engine.matching import Json
from rasa_precedent.text.sentence_vectors.compiling import compile_encoder
from rasa_precedent.text.sentence_vectors.pretrained import PretrainedEncoder
from rasa_precedent.text.sentence_vectors.scripts import LATIN


def predict(encoder_name: str, past: Sequence[Point], asked: Sequence[Point]) -> list[Json]:
    """Each answer's own text is one more example. Its confidence mixes its chance with its three nearest examples."""
    encoder = PretrainedEncoder(*compile_encoder(encoder_name, [LATIN]))
    answers = [point.gold["text"] for point in past]
    labels = [*answers, *dict.fromkeys(answers)]
    examples = unit(encoder.encode([*(point.so_far.turns[-1].text for point in past), *dict.fromkeys(answers)]))
    model = LogisticRegression(C=20, max_iter=1000).fit(examples, labels)
    vectors = unit(encoder.encode([point.so_far.turns[-1].text for point in asked]))
    lines = []
    for vector, chances in zip(vectors, model.predict_proba(vectors), strict=True):
        best = model.classes_[chances.argmax()]
        nearest = sorted(examples[[label == best for label in labels]] @ vector)[-3:]
        confidence = (chances.max() + sum(nearest) / len(nearest)) / 2
        lines.append({"next": {"role": "agent", "text": str(best)}, "confidence": float(confidence), "handoff": False})
    return lines
