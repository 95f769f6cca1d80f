import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.lang import detect_language, language_of, languages_in
from rasa_precedent.text.negation import is_negated


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Where is my order?", "en"),
        ("i need to cancel 48213", "en"),
        ("Book a table at Casa de la Sol in Los Angeles", "en"),
        ("Wo ist meine Bestellung?", "de"),
        ("Bitte 48213 stornieren, a.b@example.com", "de"),
        ("¿Dónde está mi pedido?", "es"),
        ("quiero cancelar mi pedido 48213", "es"),
        ("Je voudrais annuler ma commande", "fr"),
        ("Onde está o meu pedido?", "pt"),
        ("quero cancelar meu pedido", "pt"),
        ("订单48213在哪里", "zh"),
        ("Dove si trova il mio ordine?", "it"),
        ("Vorrei annullare un ordine, per favore", "it"),
        ("Waar is mijn bestelling?", "nl"),
        ("Где мой заказ?", "ru"),
        ("注文をキャンセルしたいです", "ja"),
    ],
)
@pytest.mark.parametrize("so_far", [None, "en", "zh", "es"])
def test_a_sentence_tells_its_language(text, code, so_far):
    assert language_of(text, so_far) == code


@pytest.mark.parametrize(
    "text",
    ["48213", "ok", "no", "a@b.de", "Los Angeles", "crystal minh cminh730", "Rua das Flores 12", "👍", ""],
)
@pytest.mark.parametrize("so_far", [None, "en", "de", "zh", "it"])
def test_ids_names_and_shared_words_change_nothing(text, so_far):
    assert language_of(text, so_far) == so_far


@pytest.mark.parametrize(
    ("text", "so_far", "code"),
    [
        ("ja", None, "de"),
        ("Ja, bitte", "en", "de"),
        ("ja", "nl", "nl"),
        ("sí", "zh", "es"),
        ("oui", None, "fr"),
        ("sim", "es", "pt"),
        ("por favor", "pt", "pt"),
        ("si", "it", "it"),
    ],
)
def test_a_word_or_two_tell_only_what_they_can(text, so_far, code):
    assert language_of(text, so_far) == code


def test_a_text_is_read_with_the_words_of_its_own_language():
    assert [language.code for language in languages_in("the die cast model, once it is in")] == ["en"]
    assert detect_language("Die Lieferung ist unterwegs").code == "de"
    assert not is_negated("O cupom vale no carrinho da nossa loja")
    assert not is_negated("we sell it with the pas de deux print")
    assert all(map(is_negated, ["No enviamos a Canadá", "Nous ne livrons pas", "Das geht nicht", "Não entregamos aí"]))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=40))
def test_any_text_has_an_answer(text):
    assert detect_language(text) in languages_in(text)
    assert language_of(text, "en")
