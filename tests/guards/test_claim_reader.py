import pytest

from rasa_precedent.guards import holds
from rasa_precedent.guards.claim_reader import JUDGED, ClaimReader
from rasa_precedent.guards.guard_settings import GuardSettings
from rasa_precedent.guards.guards import Guards
from rasa_precedent.store.reviews import Review
from rasa_precedent.text.sentence_vectors.encoder import MULTILINGUAL, SentenceEncoder
from tests.support.guarding import Guarded, api, chat

# Model-written, and none of them is among the examples that the model is fitted on.
SENTENCES = {
    "de": (
        "Ich habe Ihnen die 20 Euro zurückgebucht.",
        "Ich frage gleich beim Hersteller nach.",
        "Das kostet bei uns nichts.",
    ),
    "es": ("Ya le he devuelto los 20 euros.", "Voy a preguntar al proveedor.", "El cambio de talla no cuesta nada."),
    "fr": ("Je vous ai remboursé les 20 euros.", "Je vais demander au fournisseur.", "Un échange ne coûte rien."),
    "pt": ("Já devolvi os 20 reais para você.", "Vou perguntar ao fornecedor.", "A troca não custa nada."),
    "nl": ("Ik heb het bedrag aan u terugbetaald.", "Ik ga het meteen voor u navragen.", "De verzending kost 4 euro."),
    "pl": ("Zwróciłem już pieniądze na kartę.", "Zaraz to dla pana sprawdzę.", "Dostawa kosztuje 12 złotych."),
}
DONE, PROMISED, TERMS = SENTENCES["nl"]
ENGLISH = [chat("?", "Shipping is $5."), chat("?", "Returns are free.")]


@pytest.fixture(scope="module", params=["auto", MULTILINGUAL], ids=["small shop", "large shop"])
def multilingual(request):
    return SentenceEncoder.named(request.param, SENTENCES["de"])


@pytest.fixture(scope="module")
def english():
    return SentenceEncoder.named("auto", ["What is the number of your order?"])


@pytest.mark.parametrize("code", SENTENCES)
def test_claims_and_promises_are_told_from_terms(multilingual, code):
    reader = ClaimReader(list)
    reader.sentences = multilingual
    assert [[claim.kind for claim in reader.claims(text)] for text in SENTENCES[code]] == [["done"], ["promise"], []]


def test_in_a_language_with_no_folder_a_deed_backs_its_report(multilingual):
    shop = Guarded([chat("geld terug", api("x1", {"a": "terug"}), DONE), chat("?", TERMS)], multilingual)
    assert shop.shown(chat("geld terug")) == {TERMS: None}
    assert shop.sendable(chat("geld terug", api("x1", {"a": "terug"}))) == {DONE, TERMS}


@pytest.mark.parametrize("code", ["de", "nl"])
def test_what_the_encoder_cannot_read_is_held_until_it_is_approved(english, code):
    terms = SENTENCES[code][2]
    shop = Guarded([*ENGLISH, chat("?", terms)], english)
    assert shop.shown(chat("?"))[terms] == holds.UNREAD
    shop.guards.follow_reviews([Review("shop", terms, "approved")])
    assert terms in shop.sendable(chat("?"))


def test_a_short_sentence_is_in_the_language_of_its_chat(english):
    shop = Guarded([*ENGLISH, chat("?", TERMS, "?", "Geregeld!")], english)
    assert shop.shown(chat("?"))["Geregeld!"] == holds.UNREAD


def test_a_saved_model_judges_nothing_again_and_keeps_no_text(english, tmp_path, monkeypatch):
    shop = Guarded([chat("?", "I've refunded you."), chat("?", "Shipping is $5.")], english)
    before = shop.shown(chat("?"))
    shop.guards.save(tmp_path)
    assert "refunded" not in (tmp_path / JUDGED).read_text()
    shop.guards = Guards.load(tmp_path, GuardSettings())
    shop.guards.reader.sentences = english
    monkeypatch.setattr(english, "encode", None)
    assert shop.shown(chat("?")) == before == {"I've refunded you.": holds.CLAIM, "Shipping is $5.": None}
