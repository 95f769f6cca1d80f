from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.models.chg.copy_vocabulary import (
    CODE,
    NUMBER,
    SPECIAL,
    UNKNOWN_CHARACTER,
    UNKNOWN_WORD,
    CopyVocabulary,
    tokenize,
)
from rasa_precedent.models.chg.spelling import Speller


def words_of(text):
    return [token.word for token in tokenize(text)]


def test_links_codes_prices_and_slots_are_single_words():
    text = "Hi ⟦name⟧, SAVE-NOW takes $5.50 off at Shop.example/Sale?x=1."
    assert words_of(text) == [
        "hi",
        "⟦name⟧",
        ",",
        "SAVE-NOW",
        "takes",
        "$",
        "5.50",
        "off",
        "at",
        "Shop.example/Sale?x=1",
        ".",
    ]


def test_the_vocabulary_leaves_out_what_may_only_be_copied():
    common = "Use SAVE10 or FREESHIP within 30 days at shop.example/a or help@shop.example 六元"
    vocabulary = CopyVocabulary.fit(
        [[common], [common], [common, "Marguerite Marguerite Marguerite"]], ["⟦call:refund⟧"], size=50
    )
    assert set(vocabulary.words) - set(SPECIAL) == {"use", "or", "within", "days", "at", "元", "⟦call:refund⟧"}
    assert [vocabulary.id(word) for word in ("SAVE10", "30", "marguerite", "险")] == [
        CODE,
        NUMBER,
        UNKNOWN_WORD,
        UNKNOWN_CHARACTER,
    ]


def test_unknown_words_keep_their_identity():
    utterance = CopyVocabulary().encode(["quince", "medlar", "quince"])
    assert len(set(utterance.ids[:3])) == 1
    assert utterance.marks[0] == utterance.marks[2] != utterance.marks[1]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(alphabet="aAbZ09 \n.,$/:@-'运费，⟦⟧İß", max_size=40))
def test_a_copied_reply_is_spelt_as_it_was(text):
    assert Speller([text, "A b. Z"]).write(words_of(text)) == text.strip()


def test_pieces_of_several_replies_are_joined_with_the_right_spaces():
    speller = Speller(["Use code Ab-12 now!", "Sure. It costs $4.50 (today).", "我们退6元，好的", "运费不退"])
    assert speller.write(["sure", ".", "use", "code", "Ab-12"]) == "Sure. Use code Ab-12"
    assert speller.write(["code", "costs", "$", "4.50", "!"]) == "Code costs $4.50!"
    assert speller.write(list("我们退6元运费")) == "我们退6元运费"
