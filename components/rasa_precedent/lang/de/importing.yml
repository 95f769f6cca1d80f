columns:
  conversation:
    gesprächsid konversationsid vorgangsid vorgangsnummer ticketnummer ticketnr chatnummer konversation gespräch
    unterhaltung vorgang
  text: nachricht nachrichtentext inhalt mitteilung kommentar
  role: rolle absendertyp absender sprecher von autor richtung
  name: absendername absender
  time: zeitstempel erstelltam gesendetam zeitpunkt uhrzeit zeit datum
  date: datum
  order: reihenfolge
  subject: betreff
  private: privat intern internenotiz
  public: öffentlich
  visibility: sichtbarkeit
  deleted: gelöscht
  seller: händler verkäufer marke
  product: produkt artikel artikelnummer
  topic: thema kategorie
  customer_name: kundenname kunde
  agent_name: mitarbeitername bearbeiter mitarbeiter
  transcript: chatverlauf verlauf protokoll
  question: frage fragen
  answer: antwort antworten
call_columns:
  call_name: aktion aufruf funktion
  call_args: argumente parameter
  call_result: ergebnis
  call_ok: erfolg erfolgreich
  call_order: bestellnummer bestellung auftragsnummer
hiding_column: ^intern|versteckt
showing_column: ffentlich|sichtbar
"yes": wahr ja j
"no": falsch nein
senders:
  customer: kunde kundin besucher besucherin käufer gast nutzer eingehend
  agent: mitarbeiter mitarbeiterin berater beraterin kundenservice kundendienst händler verkäufer ausgehend
  note: notiz internenotiz intern
  failed: fehlgeschlagen entwurf
  deleted: gelöscht
titles: kunde kundin besucher mitarbeiter mitarbeiterin
visible_to:
  agents: intern privat mitarbeiter
  customer: alle öffentlich kunde
notices:
  system: ['nachrichten und anrufe sind ende-zu-ende-verschlüsselt']
  deleted: ['(?:diese nachricht wurde|du hast diese nachricht) gelöscht\.?$']
attachment: ['(?:bild|video|audio|sticker|dokument) weggelassen', '[^\n]{1,200}\.\w{2,4} \(datei angehängt\)']
edited: <diese nachricht wurde bearbeitet\.?>
no_subject: ['\(?kein betreff\)?']
reply_prefix: aw
forward_prefix: wg
attribution: ['am .{1,200} schrieb .{0,200}:']
trail: ['-{2,} ?(?:ursprüngliche|weitergeleitete) nachricht ?-{2,}', 'diese e-?mail enthält vertrauliche']
device: ['von meinem (?:\w+ ){1,3}gesendet']
closing: ['(?:mit )?(?:freundlichen?|besten?|viele|liebe|herzlichen?) grü(?:ß|ss)en?']
casual_closing: (?:vielen )?danke?|gruß|grüße|lg|vg|mfg
case_detail: '(?:bestell|rechnung|sendung|auftrag)\w*.{0,15}\d{3}'
time_spellings: {'(?i) um ': ' ', '(?i) uhr$': ''}
failed_result: fehler|fehlgeschlagen|abgelehnt
failed_status: fehl|abgelehnt

kind_by_name:
  phone: telefon|handy
  id: nummer$|(?:^|_)(?:nr|bestellung|auftrag)$
  date: datum
  amount: betrag|preis|summe|gebühr
  number: anzahl|menge
fillers: der die das den dem ein eine einen soeben gerade jetzt nun und erfolgreich
hedges: wenn falls sobald bevor kann können könnte würde soll werde wird bereits schon
