function: >
  der die das den dem des ein eine einen einem einer eines dieser diese dieses diesen diesem ich mich mir mein meine
  meinen meinem meiner wir uns unser unsere unseren unserem unserer du dich dir dein deine deinen deinem deiner sie
  ihnen ihr ihre ihren ihrem ihrer euch euer eure er ihn ihm es sein seine man sich bin bist ist sind seid war waren
  wäre habe hab hast hat haben habt hatte hätte werde wird werden wurde wurden worden würde kann kannst können könnt
  könnte könnten darf dürfen muss müssen soll sollte will wollen möchte möchten möchtest gibt geht von vom zu zum zur
  in im ins an am auf aus bei beim mit nach für über unter um bis ab pro innerhalb und oder aber also wenn falls dann
  als dass ob weil da denn sobald was welche welcher welches wer wie warum wo wohin wann alle alles jede jeder jedes
  kein keine keinen nicht nichts nie nur auch sehr noch schon bereits jetzt nun gerade mal doch eigentlich bitte hier
  dort dazu dafür damit etwas viel viele lange mehr wieder einfach meist meistens normalerweise etwa ca so ja nein ok
  okay brauche brauchen machen sagen geben wissen
generic: >
  artikel produkt produkte ware bestellung bestellungen kauf shop laden kunde kunden kosten kostet preis gebühr zahlen
  bieten nutzen verfügbar frist standard normal neu neue neuen
courtesy: >
  hallo hi hey guten gute gut tag morgen abend heute wochenende schönen schönes schön liebe lieber geehrte geehrter
  herr frau gern gerne geschehen natürlich selbstverständlich klar sicher super prima perfekt toll danke dank vielen
  herzlichen willkommen leid tut leider entschuldigung entschuldigen verstehe freut freue freuen problem ursache helfen
  hilfe behilflich tun tschüss tschüs wiedersehen grüße gruß freundlichen wünsche wünschen geduld verständnis frage
  fragen sonst weiter weitere weiteres nachricht melden spaß freude ordnung
synonyms:
  courier: paketdienst\w*|versanddienstleister|zusteller
  ship: versand(?:kosten)?|liefer(?:ung|n|t|kosten)|porto|versenden|verschicken
  return: rück(?:gabe|sendung)\w*|retoure\w*|zurück(?:zu)?(?:schicken|senden|geben)
  refund: geld zurück|(?:rück)?erstatt\w+
  coupon: (?:rabatt|gutschein|aktions)codes?
  warranty: garantie|gewährleistung
  phone: telefon\w*|hotline
  open: öffnungszeiten|geöffnet
  exchange: umtausch\w*
time_question: wie (?:lange|schnell|viele tage)|wann|frist
price_question: wie ?viel|kostet|kosten|preis|gebühr|kostenlos|gratis
before_object: \b(?:nach|für|auf|in|aus) (?:die |der |das |den )?
