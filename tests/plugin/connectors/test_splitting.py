import html

from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.plugin.connectors.splitting import split, units


@settings(derandomize=True, deadline=None)
@given(st.text("ab &.\n。好🧶\u200d\u0301", max_size=300), st.integers(5, 60), st.booleans())
def test_nothing_is_lost_and_every_part_fits(text, limit, escaped):
    def size(part):
        return units(html.escape(part) if escaped else part)

    parts = split(text, limit, size)
    assert all(part.strip() == part != "" and size(part) <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_it_cuts_at_a_sentence_before_a_word_and_keeps_a_link_whole():
    assert split("It ships today. It arrives on Friday.", 25) == ["It ships today.", "It arrives on Friday."]
    assert split("See https://shop.example/a?b=1.5", 30) == ["See", "https://shop.example/a?b=1.5"]
    assert split("今天发货。周五可以送到。", 8) == ["今天发货。", "周五可以送到。"]


def test_an_emoji_and_an_accent_stay_whole():
    assert split("abc👩\u200d🔧", 6) == ["abc", "👩\u200d🔧"]
    assert split("cafe\u0301s", 4) == ["caf", "e\u0301s"]
