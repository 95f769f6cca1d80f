import pytest

from rasa_precedent.privacy import Privacy
from tests.support.planting import chat, memory_of, template

PRIVACY = Privacy()


@pytest.mark.parametrize(
    ("message", "masked"),
    [
        ("Bitte an Berliner Straße 12a, 34117 Kassel schicken", "Bitte an ⟦address⟧ schicken"),
        ("Es geht an den Amselweg 4", "Es geht an den ⟦address⟧"),
        ("Mándelo a calle de la Luna 7, 28004 Madrid por favor", "Mándelo a ⟦address⟧ por favor"),
        ("Livrez au 12 bis rue des Lilas, 44000 Nantes merci", "Livrez au ⟦address⟧ merci"),
        ("Entregue na Rua das Flores, 120, apto 31 por favor", "Entregue na ⟦address⟧ por favor"),
        ("Ich wohne Am Anger 3", "Ich wohne ⟦address⟧"),
        ("Ist Sitzplatz 12 noch frei?", "Ist Sitzplatz 12 noch frei?"),
        ("Mein Name ist Wiebke Quandt.", "Mein Name ist ⟦name⟧."),
        ("Olá, meu nome é Iracema Tavares.", "Olá, meu nome é ⟦name⟧."),
        ("Es para mi hija Carmen.", "Es para mi hija ⟦name⟧."),
    ],
)
def test_names_and_addresses_are_masked(message, masked):
    assert PRIVACY.scrub(chat(f"> {message}")).texts == (masked,)


@pytest.mark.parametrize(
    ("reply", "for_a_stranger"),
    [
        ("Sehr geehrte Frau Quandt, das Paket ist da.", "Hallo, das Paket ist da."),
        ("Hallo, ich bin Petra. Wie kann ich helfen?", "Hallo. Wie kann ich helfen?"),
        ("Hola, soy Carmen. ¿En qué puedo ayudarle?", "Hola. ¿En qué puedo ayudarle?"),
        ("Le colis est parti.\nCordialement,\nJulien", "Le colis est parti."),
        ("Prezado senhor Tavares, o pedido já saiu.", "Olá, o pedido já saiu."),
        ("Hallo Zusammen, wir sind da.", "Hallo Zusammen, wir sind da."),
    ],
)
def test_forms_of_address_and_the_agents_name_go(reply, for_a_stranger):
    assert memory_of(PRIVACY).fill(template(PRIVACY, "> hi", reply)) == for_a_stranger
