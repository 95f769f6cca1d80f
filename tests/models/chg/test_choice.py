import random

from rasa_precedent.models.chg.choice import Choice, Trial

RIGHT, WRONG = "your parcel leaves the warehouse on monday", "we are closed for the holidays right now"


def trial(retrieved, confidence, drafted, score=0.5):
    return Trial(RIGHT, retrieved, confidence, drafted, score)


def test_drafts_are_taken_only_where_they_were_better():
    choice = Choice.fit(
        [
            trial(WRONG, 0.1, RIGHT, 0.6),
            trial(WRONG, 0.2, RIGHT, 0.6),
            trial(RIGHT, 0.1, WRONG, 0.1),
            trial(RIGHT, 0.6, WRONG, 0.6),
        ]
        * 50
    )
    assert choice.prefers_draft(0.15, 0.7)
    assert not choice.prefers_draft(0.15, 0.1)
    assert not choice.wants_draft(0.6)


def test_nothing_is_generated_when_retrieval_is_sure():
    assert not Choice.fit([trial(WRONG, 0.95, RIGHT), trial(WRONG, 0.3, RIGHT)] * 100).wants_draft(0.9)


def test_a_few_wins_are_not_evidence():
    assert Choice.fit([trial(WRONG, 0.1, RIGHT)] * 10 + [trial(RIGHT, 0.1, RIGHT)] * 200) == Choice()
    assert not Choice.fit([]).wants_draft(0.0)


def test_luck_is_not_evidence():
    chance = random.Random(0)
    for _ in range(5):
        toss = [chance.sample([RIGHT, WRONG], 2) for _ in range(200)]
        assert (
            Choice.fit([trial(first, chance.random(), second, chance.random()) for first, second in toss]) == Choice()
        )


def test_a_gain_in_rouge_that_costs_bleu_is_refused():
    shuffled, gappy = (
        "the warehouse on monday your parcel leaves",
        "your own parcel leaves from the big warehouse this monday",
    )
    assert Choice.fit([trial(shuffled, 0.1, gappy)] * 100) == Choice()
