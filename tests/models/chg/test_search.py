import numpy as np
import pytest

from rasa_precedent.models.chg.search import beam_search, sample, together


def search(chances, width, longest=20, least=0):
    """Searches a bigram model whose first row is for the first word. Word 0 is the end."""
    table = np.array(chances) + 1e-9
    searching = beam_search(table[:1], end=0, width=width, longest=longest, least=least)
    return together([searching], lambda _, words: table[words])[0]


GARDEN_PATH = [[0, 0.6, 0.4, 0], [0.4, 0, 0.3, 0.3], [0, 0, 0, 1], [1, 0, 0, 0]]


def test_one_beam_is_greedy():
    assert search(GARDEN_PATH, width=1) == [(1,)]


def test_more_beams_find_the_likelier_reply():
    assert search(GARDEN_PATH, width=3)[0] == (2, 3)


def test_a_model_that_loops_is_stopped():
    assert search([[0, 1, 0], [0.01, 0, 0.99], [0.01, 0.99, 0]], width=1) == [(1, 2, 1, 2)]


def test_a_reply_is_never_empty():
    assert search([[0.9, 0.1], [1, 0]], width=1) == [(1,)]


def test_a_reply_that_does_not_end_in_time_is_dropped():
    assert search([[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [1, 0, 0, 0]], width=1, longest=2) == []


def test_a_reply_does_not_go_on_with_an_unlikely_word():
    chances = [[0, 1, 0], [0.99, 0, 0.01], [1, 0, 0]]
    assert (1, 2) in search(chances, width=2)
    assert search(chances, width=2, least=0.02) == [(1,)]


def test_samples_are_drawn_as_often_as_they_are_likely():
    table = np.array(GARDEN_PATH)
    [drawn] = together([sample(table[:1], end=0, count=200, longest=9)], lambda _, words: table[words])
    assert sum(drawn.values()) == 200
    assert [drawn[reply] / 200 for reply in [(1,), (2, 3), (1, 3)]] == pytest.approx([0.24, 0.4, 0.18], abs=0.01)


def test_searches_side_by_side_each_continue_their_own_rows_in_one_call_a_word():
    table, written, calls = np.array(GARDEN_PATH) + 1e-9, [()], []

    def advance(parents, words):
        written[:] = [(*written[parent], word) for parent, word in zip(parents, words, strict=True)]
        calls.append(list(written))
        return table[words]

    searches = [beam_search(table[:1], end=0, width=2, longest=9), sample(table[:1], end=0, count=50, longest=9)]
    likeliest, drawn = together(searches, advance)
    assert all(reply in calls[len(reply) - 1] for reply in [*likeliest, *drawn])
    assert len(calls) == max(map(len, [*likeliest, *drawn]))
