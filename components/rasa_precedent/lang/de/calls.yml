bad_argument: Die Angabe „{argument}“ fehlt oder ist ungültig.
failure: ^(?:\w+ )?(?:fehler|fehlgeschlagen|abgelehnt|verweigert|nicht gefunden)
before_order_id: (?:bestellung|bestellnummer|auftrag|buchung|reservierung)[^\d,.!?]{0,12}$

looks_up: finde suche zeige
look_up: finden suchen suche abfragen anzeigen nachschlagen
changes: und oder ändern anlegen buchen erstatten kaufen löschen senden stornieren zahlen
