import re
from datetime import date

import pytest

from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.lang import get_language, languages
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.stated_values import split_values
from rasa_precedent.text.values import find_values

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("das sind 1.200,50 Euro", ["1200.50"]),
        ("1.200 €", ["1200"]),
        ("bitte zweihundertfünfundzwanzig Euro", ["225"]),
        ("Guten Morgen, ich habe eine Frage", []),
        ("übermorgen um halb acht abends", ["2027-01-06", "19:30:00"]),
        ("am 3. März um 19 Uhr 30", ["2027-03-03", "19:30:00"]),
        ("bitte am 03.04.2027", ["2027-04-03"]),
        ("nächsten Freitag für zwei Personen", ["2027-01-08", "2"]),
        ("son doscientos treinta y cinco euros", ["235"]),
        ("mañana a las siete y media de la tarde", ["2027-01-05", "19:30:00"]),
        ("tengo una pregunta por la mañana", []),
        ("el 3 de marzo de 2027 a las 9", ["2027-03-03", "09:00:00"]),
        ("c'est 1 200,50 euros", ["1200.50"]),
        ("quatre-vingt-dix-sept euros et vingt et un euros", ["97", "21"]),
        ("vendredi prochain à 19h30", ["2027-01-08", "19:30:00"]),
        ("le 1er mars", ["2027-03-01"]),
        ("são R$ 1.200,00", ["1200.00"]),
        ("cento e vinte e cinco reais", ["125"]),
        ("depois de amanhã às 19h30", ["2027-01-06", "19:30:00"]),
        ("um dos meus pedidos", []),
        ("once it arrives, the elf costs $1.200", ["1.200"]),
    ],
)
def test_numbers_amounts_dates_and_times(text, values):
    assert [str(value.value) for value in find_values(text, MONDAY)] == values


@pytest.mark.parametrize(
    "text", ["Das dauert zwei bis vier Werktage", "Tarda de 2 a 4 días", "Il faut 2 à 4 jours", "Leva de 2 a 4 dias"]
)
def test_a_period_is_the_same_in_every_language(text):
    assert split_values(text)[0] == (("period", "2-4 day"),)


def test_abbreviations_and_ordinals_end_no_sentence():
    text = "Das kostet ca. 5 Euro, z. B. ab dem 3. März. Danke!"
    assert split_sentences(text) == [text.removesuffix(" Danke!"), "Danke!"]
    assert len(split_sentences("We are in San Jose, CA. It is open.")) == 2


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Ich möchte mit einem Menschen sprechen", True),
        ("Mitarbeiter bitte", True),
        ("Verbinden Sie mich mit dem Kundenservice", True),
        ("Ich brauche keinen Mitarbeiter", False),
        ("Ein Tisch für eine Person", False),
        ("Quiero hablar con una persona", True),
        ("pásame con un agente", True),
        ("No quiero hablar con un agente", False),
        ("Je veux parler à un conseiller", True),
        ("un humain svp", True),
        ("Pas besoin de parler à quelqu'un", False),
        ("Quero falar com um atendente", True),
        ("atendente", True),
        ("Uma mesa para uma pessoa", False),
    ],
)
def test_requests_for_a_person(text, wanted):
    assert asks_for_person(text) == wanted


@pytest.mark.parametrize("language", languages()[1:], ids=repr)
def test_the_page_has_all_its_words(language):
    assert language.data("page").keys() == get_language("en").data("page").keys()


@pytest.mark.parametrize("language", languages(), ids=repr)
@pytest.mark.parametrize("topic", ["clauses", "stalls", "cues", "grammar", "calls"])
def test_every_pattern_compiles(language, topic):
    for key in language.data(topic):
        assert isinstance(language.pattern(f"{topic}.{key}"), re.Pattern)
