import pytest

from rasa_precedent.conversation.consent import read_answer, read_answer_to_withdrawal, read_withdrawal
from rasa_precedent.core.decision import Call
from rasa_precedent.engine.built_in import BUILT_IN, FIELD
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.wording import Wording
from rasa_precedent.lang import get_language

ANSWERS = {
    "de": {
        "yes": "Ja, bitte|ja|Genau|Ja, gerne!|ja bitte stornieren|Ja, stornieren Sie die Bestellung 48213|Passt, danke",
        "no": "Nein|nein danke|lieber nicht|Bitte nicht stornieren",
        "withdraw": "doch nicht|Hat sich erledigt",
        None: "danke|Ja, aber erst morgen|ja wenn es nichts kostet|ja nicht|ist das sicher|ok danke|Ja, die andere",
    },
    "es": {
        "yes": "sí|Sí, por favor|si|vale|Sí, cancélalo|claro que sí, gracias",
        "no": "no|No, gracias|mejor no|claro que no",
        "withdraw": "olvídalo|he cambiado de idea",
        None: "gracias|sí, pero mañana|si es gratis|¿sí?|vale gracias|sí, el otro",
    },
    "fr": {
        "yes": "oui|Oui, s'il vous plaît|d'accord|Oui, annulez la commande|allez-y|Oui merci !",
        "no": "non|Non merci|surtout pas|pas maintenant",
        "withdraw": "laissez tomber|j'ai changé d'avis",
        None: "merci|oui mais demain|si c'est gratuit|oui ?|d'accord merci|oui, l'autre",
    },
    "pt": {
        "yes": "sim|Sim, por favor|pode sim|Sim, pode cancelar|isso mesmo",
        "no": "não|Não, obrigado|melhor não|agora não",
        "withdraw": "deixa pra lá|mudei de ideia",
        None: "obrigado|sim, mas amanhã|se for grátis|pode?|pode deixar|sim, o outro",
    },
}


def wording(code):
    return Wording(ConversationSettings(), "shop", code)


@pytest.mark.parametrize(
    ("code", "text", "answer"),
    [(code, text, answer) for code in ANSWERS for answer, texts in ANSWERS[code].items() for text in texts.split("|")],
)
def test_answers_to_a_confirmation(code, text, answer):
    shown = wording(code).describe(Call("cancel_order", {"order_id": "48213"}))
    assert read_answer(text, echoes=[shown]) == answer


@pytest.mark.parametrize("text", ["tak", "evet", "sì, ma domani", "ja maar morgen", "да"])
def test_a_language_with_no_folder_is_left_to_the_buttons(text):
    assert read_answer(text) is None


@pytest.mark.parametrize("code", ANSWERS)
def test_the_words_of_a_button_work_when_typed(code):
    say = wording(code).sentence
    assert (read_answer(say("yes")), read_answer(say("no"))) == ("yes", "no")
    assert (read_answer_to_withdrawal(say("withdraw")), read_answer_to_withdrawal(say("keep_waiting"))) == ("yes", "no")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Ich ziehe meine Anfrage zurück", "clear"),
        ("ok, ich warte", "patience"),
        ("quiero retirar mi solicitud", "clear"),
        ("je retire ma demande", "clear"),
        ("vou aguardar", "patience"),
    ],
)
def test_taking_a_waiting_request_back(text, meant):
    assert read_withdrawal(text) == meant


@pytest.mark.parametrize("code", ANSWERS)
def test_built_in_sentences_have_the_fields_of_the_english_ones(code):
    for name, text in get_language(code).get("wording.sentences").items():
        assert set(FIELD.findall(text)) == set(FIELD.findall(BUILT_IN["en"][name])), name
