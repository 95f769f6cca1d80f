# Model-written. The English file explains the keys.
requests:
  cancel: |
    bitte {id} stornieren
    ich möchte {id} stornieren
    können Sie {id} stornieren
    Storno für {id}
    {id} soll storniert werden
    ich will die Bestellung nicht mehr
    bitte die Bestellung abbestellen
    ich trete vom Kauf zurück
    stornieren Sie {id}
    ich möchte eine Bestellung stornieren
    ich bitte um Stornierung von {id}
    {id} bitte nicht mehr verschicken
    ich brauche {id} doch nicht
    kann ich {id} noch stornieren
    bitte {id} rückgängig machen
    ich widerrufe {id}
    {id} streichen
    bitte den Auftrag annullieren
  refund: |
    bitte {id} erstatten
    ich will mein Geld zurück
    ich möchte eine Erstattung für {id}
    zahlen Sie mir {sum} zurück
    können Sie mir den Betrag erstatten
    erstatten Sie {id}
    ich bitte um Rückerstattung
    ich möchte {id} zurückgeben
    bitte überweisen Sie mir den Kaufpreis zurück
    Geld zurück für {id}
    ich hätte gern den Betrag zurück
  address: |
    bitte die Lieferadresse für {id} ändern
    schicken Sie {id} an {address}
    ich bin umgezogen, neue Adresse ist {address}
    die Adresse bei {id} ist falsch
    {id} soll an eine andere Anschrift
    kann ich die Lieferadresse noch ändern
    bitte {id} umleiten
  track: |
    wo ist {id}
    wann kommt meine Bestellung
    wurde {id} schon verschickt
    wie ist der Stand bei {id}
unserved: |
  ich hätte {id} gern in einer anderen Farbe
  bitte {id} eine Nummer größer
  ich möchte {id} umtauschen
  schicken Sie mir Ersatz
  legen Sie noch etwas zu {id} dazu
  ändern Sie die Menge bei {id}
  ich brauche die Rechnung für {id}
  bitte {id} als Geschenk verpacken
  stellen Sie {id} auf Express um
  löschen Sie mein Konto
  melden Sie mich vom Newsletter ab
  rufen Sie mich zurück
  ich möchte einen Gutschein
asks: |
  wurde {id} storniert
  ist meine Bestellung schon storniert
  haben Sie {id} erstattet
  was passiert, wenn ich storniere
  kostet eine Stornierung etwas
  wie lange dauert eine Erstattung
  warum wurde {id} storniert
  vielleicht storniere ich später
  bis wann kann man stornieren
keeps: |
  {id} bitte nicht stornieren
  {id} soll bleiben
  lassen Sie {id} wie sie ist
  ich behalte {id}
  ich will keine Erstattung
  auf keinen Fall stornieren
  {id} soll ganz normal kommen
remarks: |
  danke
  guten Tag
  es geht um {id}
  die Nummer ist {id}
  das war ein Versehen
  ich habe gestern bestellt
frames:
  wishes: ["{do}", "bitte {do}", "ich möchte {do}", "können Sie {do}"]
  asks: ["muss ich {do}", "wie lange dauert es, {do}", "vielleicht werde ich {do}"]
  keeps: ["bitte nicht {do}", "ich will nicht {do}"]

joints: und dann|und|aber|dann|außerdem|weil|obwohl|sondern
in_list: und|auch|sowie|ebenfalls|beide|bestellung(?:en)?|nummer|nr|bitte|danke
disowns: (?:an)?statt|anstelle von
denies: '(?:(?:und|aber) )?nicht(?: (?:an|nach|für|die|bestellung|nummer))*'
corrects: ich meinte?|entschuldigung|vertippt|korrektur
refers_back: sie|es|das|die bestellung|stattdessen
other_labels: (?:plz|postleitzahl|telefon|handy|karte|rechnung|sendung|kunden|gutschein|artikel)s?(?:nummer|code)?(?:\W+(?:nr|ist|lautet))*
