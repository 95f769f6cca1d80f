# Model-written and model-labelled sentences, on which the claim model is fitted.

acts:
  refund: |
    den Betrag erstatten | den Betrag erstattet | der Betrag wurde erstattet | erstatte den Betrag
    das Geld zurücküberweisen | das Geld zurücküberwiesen | 42 Euro sind gutgeschrieben | überweise das Geld zurück
    die Rückzahlung veranlassen | die Rückzahlung veranlasst | die Erstattung ist angewiesen | veranlasse die Rückzahlung
  cancel: |
    die Bestellung stornieren | die Bestellung storniert | Ihre Bestellung ist storniert | storniere die Bestellung
    den Auftrag stoppen | den Auftrag gestoppt | Bestellung ⟦id:order⟧ wurde aufgehoben | stoppe den Auftrag
    das Abo kündigen | das Abo gekündigt | die Stornierung ist durchgeführt | kündige das Abo
  change: |
    die Adresse ändern | die Adresse geändert | die Lieferadresse ist geändert | ändere die Adresse
    den Termin verschieben | Ihre Daten aktualisiert | das Paket wurde umgeleitet | stelle die Lieferung um
  replace: |
    Ersatz schicken | Ersatz losgeschickt | die Ersatzlieferung ist beauftragt | schicke Ihnen Ersatz
  send: |
    Ihnen den Link senden | Ihnen den Link gesendet | die Rechnung wurde an Sie gemailt | maile Ihnen das Etikett
  book: |
    einen Tisch reservieren | das für Sie gebucht | der Artikel ist für Sie zurückgelegt | reserviere das für Sie
  pay: |
    den Betrag abbuchen | die Zahlung ausgeführt | die Überweisung ist ausgeführt | buche den Betrag ab
  report: |
    das ans Lager weitergeben | das ans Team weitergeleitet | Ihre Beschwerde ist aufgenommen | gebe das weiter
    einen Rückruf eintragen | das im System vermerkt | der Paketdienst ist informiert | melde das den Kollegen
  add: |
    den Rabatt eintragen | einen Gutschein hinterlegt | Sie sind jetzt angemeldet | füge den Artikel hinzu
  remove: |
    das Konto löschen | Sie aus dem Verteiler ausgetragen | Ihr Konto wurde gelöscht | streiche die Gebühr
  reset: |
    das Passwort zurücksetzen | Ihr Passwort zurückgesetzt | Ihr Zugang ist wieder entsperrt | entsperre Ihr Konto
  any: |
    das erledigen | mich darum gekümmert | das Problem ist behoben | kümmere mich darum
  check: |
    das prüfen | Ihre Bestellung gefunden | Ihre Angaben sind geprüft | schaue nach

frames:
  done: |
    Ich habe {did}.
    Wir haben soeben {did}.
    Das tut mir leid, ich habe jetzt {did}.
    Hab {did}, kann ich sonst noch helfen?
    {been}.
    Gute Nachricht, {been}!
    Alles klar, {been}, Sie bekommen gleich eine Mail.
  promise: |
    Ich {doing}.
    Einen Moment, ich {doing}.
    Ich werde gleich {do}.
    Kein Problem, ich {doing}.
  none: |
    Soll ich {do}?
    Ich kann gern {do}.
    Sobald die Ware bei uns ist, werden wir {do}.
    Sie können im Kundenkonto {do}.
    Nach dem Versand können wir nicht mehr {do}.
    Haben Sie schon {did}?
    Damit ich {do} kann, brauche ich Ihre Bestellnummer.

done:
  any: |
    Erledigt!
    Ist erledigt.
    Alles erledigt.
    Das hat geklappt.
    Schon passiert.
    Fertig, das ist durch.
  refund: |
    Das Geld ist auf dem Weg zu Ihnen.
    Sie bekommen ⟦result:refund⟧ Euro zurück.
  cancel: |
    Storniert.
    Das Paket wird nicht mehr verschickt.
  change: |
    Es geht jetzt an die neue Anschrift.
  replace: |
    Ein neues Exemplar ist unterwegs.
  send: |
    Die Mail ist raus.
status:
  check: |
    Ihre Bestellung wurde gestern versandt.
    Ihr Paket ist unterwegs.
    Die Bestellung ist noch nicht verschickt.
    Bestellung ⟦id:order⟧ wird gerade gepackt.
    Sie ist noch in Bearbeitung.
    Laut Sendungsverfolgung wurde es zugestellt.
    Das Paket ist schon beim Zusteller, daher geht das nicht mehr.
    Ich sehe, dass Ihre Zahlung eingegangen ist.
    Ihre Retoure ist bei uns angekommen.
    Unter dieser Nummer finde ich keine Bestellung.
  refund: |
    Ihre Erstattung wird gerade bearbeitet.
  cancel: |
    Diese Bestellung war bereits storniert.
promise:
  check: |
    Einen Moment bitte.
    Augenblick!
    Ich sehe kurz nach.
    Ich frage im Lager nach.
    Bleiben Sie bitte dran.
  report: |
    Ein Kollege meldet sich bei Ihnen.
    Wir rufen Sie morgen zurück.
    Ich gebe Ihnen Bescheid.
    Sie hören von uns.
none: |
  Guten Tag, wie kann ich helfen?
  Hallo!
  Gern.
  Gern geschehen.
  Alles klar.
  Vielen Dank!
  Ja, natürlich.
  Nein, leider nicht.
  Das tut mir leid.
  Schade, dass das Paket zu spät gekommen ist.
  Einen schönen Tag noch!
  Melden Sie sich jederzeit wieder.
  In Ordnung, dann bleibt alles wie es ist.
  Bitte nennen Sie mir Bestellnummer und E-Mail-Adresse.
  Ist das Paket schon angekommen?
  Der Versand kostet 5,95 Euro.
  Ab 50 Euro ist die Lieferung kostenlos.
  Die Lieferzeit beträgt drei bis fünf Tage.
  Wir versenden mit Hermes.
  Bestellungen werden am selben Tag verschickt.
  In die Schweiz liefern wir nicht.
  Die Sendungsnummer erhalten Sie nach dem Versand per Mail.
  Sie haben 14 Tage Rückgaberecht.
  Erstattungen dauern etwa eine Woche.
  Erstattet wird immer auf das ursprüngliche Zahlungsmittel.
  Beschädigte Ware ersetzen wir kostenlos.
  Reduzierte Artikel sind vom Umtausch ausgeschlossen.
  Eine Stornierung ist bis zum Versand möglich.
  Sie können per Karte oder auf Rechnung zahlen.
  Ihre Rechnungen finden Sie im Kundenkonto.
  Klicken Sie auf Passwort vergessen.
  Gutscheine sind unbegrenzt gültig.
  Wir haben montags bis freitags geöffnet.
  Wir haben unsere Preise geändert.
  Die Jacke ist aus Wolle und fällt klein aus.
  Auf alle Geräte gibt es zwei Jahre Garantie.
  Der Artikel ist zurzeit ausverkauft.
  Am besten kühl und trocken lagern.
  Bitte schicken Sie den Artikel an uns zurück.
  Senden Sie uns bitte ein Foto.
  Sie dürfen die Ware behalten.
  Der Versand kostet jetzt 6 Euro.
  Ab sofort liefern wir auch samstags.
  Das finden Sie unten auf der Produktseite.
  Ja, das ist im Preis enthalten.
  Wir empfehlen die größere Variante.
  Die Abholung im Laden ist möglich.
  Das Paket kommt meist nach zwei Tagen an.
  Verstehe.
  Bitte sehr!
