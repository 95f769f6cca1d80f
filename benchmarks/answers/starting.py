"""Fits the first column of `starting_weights.yml`, on model-written shops with up to three chats for an answer."""

import random
from collections import Counter
from collections.abc import Iterator

import numpy as np

from benchmarks.answers.sets import read_set
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.models.selector.agreement import Ranking
from rasa_precedent.models.selector.answer_groups import AnswerGroups
from rasa_precedent.models.selector.queries import CustomerQuestion, Query, ReplyStage
from rasa_precedent.models.selector.ranker import CUES, starting_weights
from rasa_precedent.models.selector.ranker_fitting import Attempt, fit_stage
from rasa_precedent.models.selector.seller_index import IndexBuilder
from rasa_precedent.models.selector.shortlist import SIGNS, AnswerIndex, Shortlist
from rasa_precedent.text.sentence_vectors.compiling import compile_encoder
from rasa_precedent.text.sentence_vectors.encoder import ENGLISH, SentenceEncoder
from rasa_precedent.text.sentence_vectors.pretrained import PretrainedEncoder
from rasa_precedent.text.sentence_vectors.scripts import LATIN

Pairs = list[tuple[str, str]]
WEIGHT = 3.0
"""What each question counts for, against the penalty on large weights."""
FITTED = {"question", "regression", "questions", "reply", "words", "always", "vote", "agreement", "rival", "bias"}


def fit() -> dict[str, dict[str, float]]:
    chance = random.Random(0)
    shops = list(_shops(chance))
    for english, _, asked in shops:
        # Some customers have come to the wrong shop.
        others = (chance.choice([own for own in shops if own[0] == english])[1] for _ in range(len(asked) // 8))
        asked += [chance.choice(chats) for chats in others]
    texts = {
        english: [text for own, *pairs in shops if own == english for some in pairs for pair in some for text in pair]
        for english in (True, False)
    }
    encoders = {english: [SentenceEncoder.named("auto", own)] for english, own in texts.items()}
    encoders[True].append(SentenceEncoder({LATIN: PretrainedEncoder(*compile_encoder(ENGLISH, [LATIN]))}))
    attempts = [one for english, *pairs in shops for own in encoders[english] for one in _attempts(own, *pairs)]
    ranking, confidence = (weights[ReplyStage.QUESTION] for weights in starting_weights())
    for weights, names in ((ranking, SIGNS), (confidence, CUES)):
        weights[np.isin(names, list(FITTED))] = 0
    moves = fit_stage(attempts, ReplyStage.QUESTION, Ranking)
    ranking, confidence = ranking + moves[0], confidence + moves[1]
    return {
        "ranking": dict(zip(SIGNS, ranking.round(1).tolist(), strict=True)),
        "confidence": dict(zip(CUES, confidence.round(2).tolist(), strict=True)),
    }


def _shops(chance: random.Random) -> Iterator[tuple[bool, Pairs, Pairs]]:
    """Whether it is English, its chats, and further questions with their answers. A third of those are in no chat."""
    for shop in read_set("history"):
        for chats_each in (1, 1, 2, 3):
            known = [own["answer"] for own in chance.sample(shop["answers"], 6)]
            chats, asked = [], []
            for own in shop["answers"]:
                pairs = [(question, own["answer"]) for question in chance.sample(own["questions"], 4)]
                chats += pairs[:chats_each] if own["answer"] in known else []
                asked += pairs[chats_each:] if own["answer"] in known else pairs[chats_each - 1 :]
            yield shop["language"] == "en", chats, asked
    for shop in read_set("small-tune") * 3:
        answers = {
            one["text"]: [a for _, a in shop["chats"] if (one["contains"] or "\0") in a] for one in shop["questions"]
        }
        yield shop["language"] == "en", shop["chats"], [(text, "".join(own)) for text, own in answers.items()]


def _attempts(sentences: SentenceEncoder, chats: Pairs, asked: Pairs) -> Iterator[Attempt]:
    builder, state = IndexBuilder(), np.zeros(1)
    for number, (question, answer) in enumerate(chats):
        builder.add(Precedent(str(number), 1, "shop", question, (answer,), 0), state, sentences.vector(question))
    groups = AnswerGroups.empty(sentences.size).updated(Counter(answer for _, answer in chats), sentences.encode)
    source = AnswerIndex(builder.index(), groups)
    for question, answer in asked:
        query = Query("shop", state, CustomerQuestion.alone(question, sentences.vector(question)))
        shortlist = Shortlist(
            query,
            [source.nearest(query, starting_weights()[0][ReplyStage.QUESTION], len(chats))],
            sentences.bias(question),
        )
        right = np.array([precedent.template == answer for precedent in shortlist.precedents])
        yield Attempt(shortlist, right, right.astype(float), WEIGHT, 1.0)
