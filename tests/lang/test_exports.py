import pytest
from click.testing import CliRunner

from rasa_precedent.cli import main
from tests.support.exports import imported, saved, script

HEADINGS = {
    "de": ("Ticketnummer;Absender;Nachricht", "Kundin", "Kundenservice"),
    "es": ("ID de conversación;Remitente;Mensaje", "Cliente", "Asesora"),
    "fr": ("Numéro de ticket;Expéditeur;Contenu", "Visiteur", "Conseillère"),
    "pt": ("Protocolo;Remetente;Mensagem", "Cliente", "Atendente"),
}
DECLARED = """
calls:
  erstatten:
    args: [bestellnummer]
    result: [betrag]
    after: Ich habe Ihnen {betrag} Euro erstattet.
"""


@pytest.mark.parametrize("code", HEADINGS)
def test_columns_and_senders_are_known_by_their_own_names(tmp_path, code):
    header, customer, agent = HEADINGS[code]
    path = saved(tmp_path, "chats.csv", f"{header}\n1;{customer};a\n1;{agent};b")
    assert script(imported(path)) == {"1": ["C: a", "A: b"]}


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        ("Ich habe Ihnen soeben 1.200 Euro erstattet.", [({"bestellnummer": "48213"}, {"betrag": "1200"})]),
        ("Ich habe Ihnen nicht 12 Euro erstattet.", []),
        ("Falls ich Ihnen 12 Euro erstattet habe, sehen Sie das bald.", []),
    ],
)
def test_a_declared_call_is_found_in_german(tmp_path, reply, calls):
    turns = [{"role": "customer", "text": "Bitte 48213 erstatten"}, {"role": "agent", "text": reply}]
    chats = saved(tmp_path, "chats.jsonl", [{"id": "1", "turns": turns}])
    (dialogue,) = imported(chats, "--declare", saved(tmp_path, "calls.yml", DECLARED))
    assert [(turn["args"], turn["result"]) for turn in dialogue["turns"] if turn["role"] == "api"] == calls


@pytest.mark.parametrize(
    ("question", "answer", "lacking"),
    [
        ("Quanto costa la spedizione?", "La spedizione costa sei euro in tutta Italia.", True),
        ("Was kostet der Versand?", "Der Versand kostet sechs Euro.", False),
    ],
)
def test_init_says_what_a_language_with_no_folder_lacks(tmp_path, question, answer, lacking):
    chats = saved(tmp_path, "chats.csv", f"conversation_id;role;text\n1;customer;{question}\n1;agent;{answer}")
    result = CliRunner().invoke(main, ["init", str(tmp_path / "bot"), "--transcripts", str(chats)])
    assert result.exit_code == 0
    assert ("no words for (it)" in result.output and "confirm with the button" in result.output) == lacking
