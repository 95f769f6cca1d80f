import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import rasa_precedent

MADE_UP = {
    "language": "letter: '[a-z]'\neveryday_words: zu vek homo fet remborsa",
    "grammar": "abbreviations: dok\nnegations: nul",
    "values": """
numerals: {tez: 3, vinta: 20}
between_numerals: ' '
named_days: {morga: tomorrow}
parts: {vespa: evening}
forms:
  money: {currency_word: <number> florn}
  date: {named_day: <named_day>}
  time: {oclock: hora <hour> <part>}
""",
    "words": "function: zu vek\nsynonyms: {refund: remborsa}",
    "claims": "done: {refund: 'Zu fet remborsa.'}\nnone: Zu vek.",
    "stalls": "wants_person: vek homo",
}
PROGRAM = """
import json
from datetime import date

from rasa_precedent.guards.claim_reader import ClaimReader
from rasa_precedent.text.content_words import content_words
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.lang import detect_language
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.values import find_values

values = find_values("vinta tez florn, morga, hora tez vespa", date(2030, 1, 1))
print(json.dumps({
    "language": detect_language("zu vek homo").code,
    "values": [str(value.value) for value in values],
    "sentences": split_sentences("Dok. Lee. Zu."),
    "negated": is_negated("zu nul"),
    "words": content_words("zu vek remborsa"),
    "claims": ClaimReader(list).claims("Zu fet remborsa."),
    "person": asks_for_person("zu vek homo"),
}))
"""


def test_a_new_folder_is_all_that_a_language_needs(tmp_path):
    package = shutil.copytree(Path(rasa_precedent.__file__).parent, tmp_path / "rasa_precedent")
    (package / "lang" / "xx").mkdir()
    for topic, text in MADE_UP.items():
        (package / "lang" / "xx" / f"{topic}.yml").write_text(text, "utf-8")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, cwd=tmp_path)
    assert json.loads(output) == {
        "language": "xx",
        "values": ["23", "2030-01-02", "15:00:00"],
        "sentences": ["Dok. Lee.", "Zu."],
        "negated": True,
        "words": ["refund"],
        "claims": [["done", "refund", None]],
        "person": True,
    }
