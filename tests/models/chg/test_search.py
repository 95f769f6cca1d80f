import torch

from rasa_precedent.models.chg.search import beam_search


def search(chances, width, longest=20):
    """Searches a bigram model whose first row is for the first word. Word 0 is the end."""
    table = (torch.tensor(chances) + 1e-9).log()
    return beam_search(table[:1], lambda _, words: table[words], end=0, width=width, longest=longest)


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
