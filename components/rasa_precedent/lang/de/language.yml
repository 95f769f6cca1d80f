name: Deutsch
letter: '[a-zäöüß]'
stemmer: german
everyday_words: >
  adresse ändern angekommen anschrift bestellt bestellnummer erledigt erstatten erstattet erstattung falsch geändert
  geld größe gutschein kaputt kommt konto lieferung lieferadresse lautet mensch menschen mitarbeiter mitarbeiterin
  nummer paket rechnung rückgabe rücksendung sprechen stornieren storniert stornierung tage uhr unterwegs versand
  versandt verschickt werktage zurück jawohl jo nö nee moin servus genau stimmt passt richtig einverstanden lieber
  abbrechen weiß dauert bleibt liefern personen viertel halb
# A capital letter is no sign of a name.
capitalises_nouns: true
