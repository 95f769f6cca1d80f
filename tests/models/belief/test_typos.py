from rasa_precedent.models.belief.typos import Typos


def test_typos_are_mended_and_words_and_ids_are_left():
    typos = Typos(["refund", "order", "show"])
    text = "Refnud my ordr, snow or not: refnud@example.com ordr-7"
    assert typos.text(text) == "refund my order, snow or not: refnud@example.com ordr-7"
