# Model-written sentences, one a line, from which the judge of reuse is fitted. en/reuse.yml explains the keys.

condition: 'wenn|falls|weil|sofern|nur|außer|\A(?:da|als|denn|aber|für)'
follows: 'also|daher|deshalb|deswegen|darum|somit|dann|sodass|dass|damit|sonst'
link: 'und|aber|doch'

shop: |
  Der Standardversand kostet 4,90 € und dauert zwei bis drei Werktage.
  Ab 50 Euro liefern wir versandkostenfrei.
  Expressversand kostet 9 Euro.
  Bestellungen bis 14 Uhr gehen noch am selben Tag raus.
  Wir liefern auch nach Österreich und in die Schweiz.
  An Packstationen können wir leider nicht liefern.
  Wir versenden mit DHL aus unserem Lager in Kassel.
  Pakete liegen sieben Tage in der Filiale bereit.
  Sie erhalten den Link zur Sendungsverfolgung per E-Mail.
  Die Lieferzeit beträgt in der Regel eine Woche.
  Möbel werden bis in die Wohnung getragen, der Aufbau kostet 59 €.
  Die Abholung im Laden ist kostenlos.
  Sie haben 30 Tage Zeit für die Rückgabe.
  Rücksendungen sind kostenlos, das Etikett liegt im Paket.
  Du kannst ungetragene Artikel innerhalb von 14 Tagen zurückschicken.
  Reduzierte Ware ist vom Umtausch ausgeschlossen.
  Retouren holen wir für 6 Euro zu Hause ab.
  Erstattungen dauern fünf bis sieben Werktage.
  Das Geld geht immer auf das ursprüngliche Zahlungsmittel zurück.
  Beschädigte Artikel ersetzen wir gegen ein Foto.
  Auf alle Geräte gibt es zwei Jahre Garantie.
  Eine Reparatur dauert etwa zehn Tage und kostet ab 39 €.
  Ersatzteile gibt es einzeln im Shop.
  Wir akzeptieren PayPal, Kreditkarte und Kauf auf Rechnung.
  Ratenzahlung ist ab 200 Euro möglich.
  Ihre Karte wird erst beim Versand belastet.
  Rechnungen finden Sie in Ihrem Kundenkonto unter Bestellungen.
  Die Mahngebühr beträgt 2,50 €.
  Alle Preise enthalten die Mehrwertsteuer.
  Der Mindestbestellwert liegt bei 15 Euro.
  Gutscheine sind drei Jahre gültig.
  Guthaben verfällt nicht und lässt sich auch im Laden einlösen.
  Pro Bestellung gilt nur ein Rabattcode.
  Mit dem Code HALLO10 gibt es 10 % auf die erste Bestellung.
  Studierende bekommen 15 Prozent Rabatt.
  Für jeden Euro gibt es einen Treuepunkt.
  Geschenkverpackung kostet 3 Euro pro Artikel.
  Der Schlussverkauf endet am 31. August.
  Das Abo kostet 12,99 € im Monat und ist monatlich kündbar.
  Du kannst dein Abo bis zu drei Monate pausieren.
  Die Kündigungsfrist beträgt vier Wochen.
  Wir haben montags bis freitags von 9 bis 18 Uhr geöffnet.
  Samstags schließt der Laden um 14 Uhr.
  An Feiertagen bleibt die Werkstatt geschlossen.
  Unsere Hotline erreichen Sie unter 030 23125 100.
  Schreiben Sie uns an hilfe@laden.example.
  Unser Geschäft ist in der Marktstraße 8, Parkplätze gibt es im Hof.
  Termine lassen sich bis 24 Stunden vorher kostenlos verschieben.
  Der Check-in ist ab 15 Uhr möglich.
  Kinder unter sechs Jahren zahlen nichts.
  Hunde sind bei uns willkommen.
  Den Namen können Sie im Profil unter Persönliche Daten ändern.
  Deine Adresse änderst du in den Einstellungen.
  Ein neues Passwort bekommen Sie über „Passwort vergessen“.
  Eine Stornierung ist möglich, solange die Bestellung nicht verpackt ist.
  Bitte leeren Sie den Cache und laden Sie die Seite neu.
  Die Größentabelle steht auf jeder Produktseite.
  Der Tisch Linde ist 160 cm lang und kostet 449 €.
  Die Jacke Nordwind gibt es in Blau und Grün.
  Das Modell fällt eher klein aus.
  Der Akku hält etwa zehn Stunden.
  Der Bezug ist bei 40 Grad waschbar.
  Unsere Cremes sind parfümfrei und für Allergiker geeignet.
  Das Kinderbett eignet sich ab der Geburt.
  Hochzeitstorten brauchen drei Wochen Vorlauf.
  Eine Gravur ist gratis.
  Neue Ware kommt jeden Dienstag.
  Ja, das geht.
  Nein, das bieten wir leider nicht an.
  Was kostet der Versand?
  Wo ist meine Bestellung?
  Ich möchte etwas zurückgeben.
  Wie kann ich mein Passwort ändern?
  Die Lieferung in obere Stockwerke kostet 15 Euro extra.
  Auf die Inseln dauert es zwei Tage länger.
  Der Fahrer ruft eine halbe Stunde vorher an.
  Abholen darf jeder mit Abholschein und Ausweis.
  Nicht abgeholte Sendungen gehen nach einer Woche an uns zurück.
  Sie können das Paket in der Sendungsverfolgung umleiten.
  Alle Pakete sind neutral verpackt.
  Ins Ausland berechnen wir 14 Euro Porto.
  Altgeräte nehmen wir kostenlos mit.
  Sie dürfen die Matratze 100 Nächte testen.
  Sie können den Tarif jederzeit im Kundenbereich wechseln.
  Sie erreichen uns werktags bis 20 Uhr.
  Du findest das unter Konto und dann Zahlungsarten.
  Die Zahlungsart lässt sich in der App ändern.
  Das Formular steht auf der Hilfeseite.
  Für eine Namensänderung genügt eine Kopie der Urkunde.
  Zum Schließen eines Kontos reicht eine kurze E-Mail.
  Jeder Betrag ab 100 Euro lässt sich in drei Raten zahlen.
  Eine Rücklastschrift kostet 4 Euro.
  Das Zahlungsziel beträgt 14 Tage.
  Gutscheine werden nicht ausgezahlt.
  Punkte verfallen nach 24 Monaten.
  Ab 300 Punkten gibt es eine Prämie.
  Aktionscodes gelten nur für reguläre Ware.
  Jeder Code ist nur einmal einlösbar.
  Senioren zahlen mittwochs die Hälfte.
  Begleitpersonen haben freien Eintritt.
  Sinkt der Preis binnen zwei Wochen, erstatten wir die Differenz.
  Ein Leihrad kostet 18 Euro am Tag.
  Die Inspektion kostet pauschal 69 Euro.
  Kürzen kostet zwölf Euro pro Hose.
  Die Anfahrt berechnen wir mit 35 Euro.
  Die Montage ist im Preis enthalten.
  Die Kaution beträgt 50 Euro.
  Absagen sind bis zum Vortag möglich.
  Das Studio öffnet um 6:30 Uhr.
  Sonntags ist bis 13 Uhr offen.
  Letzter Einlass ist um 17 Uhr.
  Die Küche ist bis 22 Uhr geöffnet.
  Geliefert wird dienstags und freitags.
  Der Seiteneingang hat eine Rampe und einen Aufzug.
  Für Rückenschläfer empfehlen wir das Kissen Wolke Plus.
  Der Falke Mini ist unser leichtester Kinderwagen.
  Die Sorte Abendruhe enthält kein Koffein.
  Unser Futter für empfindliche Mägen heißt Sanfte Pfote.
  Die Serie Komfort gibt es auch in Weite H.
  Den Filter wechselt man alle drei Monate.
  Halten Sie die Taste fünf Sekunden gedrückt.
  Im Kühlschrank hält es sich vier Tage.
  Das Brot ist vegan und ohne Nüsse gebacken.
  Der Stuhl trägt bis zu 150 Kilo.
  Die Gewährleistung deckt keine Sturzschäden ab.
  Ein Umtausch ist in jeder Filiale möglich.
  Geöffnete Kosmetik nehmen wir nicht zurück.
  Das Widerrufsrecht gilt 14 Tage.
  Der Jahresbeitrag liegt bei 49 Euro.
  Der erste Monat ist gratis.
  Muster verschicken wir kostenlos.
  Maßanfertigungen dauern sechs Wochen.
  Nachnahme bieten wir nicht an.
  Haben Sie das Gerät schon entkalkt?
  Meinen Sie die Leder- oder die Stoffvariante?
  Verkaufen Sie auch Ersatzdeckel?
  Liegestühle kommen im April wieder.
  Das blaue Modell ist bis zum Frühjahr ausverkauft.
  Unsere Kartons bestehen aus Altpapier.
  Der Teppich ist aus reiner Wolle.
  Der Rucksack Gipfel 28 passt ins Handgepäck.
  Unser Sekt Frizzo ist alkoholarm.
  Rosen brauchen einen sonnigen Platz.
  Gießen Sie im Sommer einmal pro Woche.
  Ziehen Sie den Stecker und warten Sie eine Minute.
  Drehen Sie den Regler nach links, bis er einrastet.
  Die Anleitung liegt im Bereich Downloads.
  Setzen Sie im Warenkorb das Häkchen bei Geschenk.
  Pausieren können Sie unter Meine Lieferungen.
  Einen Ablageort können Sie beim Bestellen angeben.
  Zeigen Sie an der Kasse einfach die Bestätigung vor.
  Bitte kommen Sie zehn Minuten früher.
  Ein Termin ist nicht nötig.
  Die Zeitfenster sind zwei Stunden lang.
  Vor jeder Verlängerung schicken wir eine Erinnerung.
  Restguthaben bleibt erhalten und wird nicht erstattet.
  Überweisung und Lastschrift sind ebenfalls möglich.
  Verträge enden zum Quartalsende.
  Der aktuelle Gutscheincode ist HERBST5.
  Nach Norwegen kostet der Versand 19 Euro.
  Die Filiale in Mainz öffnet montags um 10.
  Ab 250 Punkten bekommen Sie einen Gutschein.
  Umtauschen dürfen Sie sechs Wochen.
  Familien sparen zehn Prozent.

routine: |
  Guten Tag, wie kann ich Ihnen helfen?
  Hallo ⟦name⟧!
  Vielen Dank für Ihre Nachricht.
  Danke für deine Geduld.
  Sehr gern.
  Gern geschehen!
  Alles klar, kein Problem.
  Das tut mir leid.
  Entschuldigen Sie bitte die Unannehmlichkeiten.
  Tut mir leid, dass Sie warten mussten.
  Das freut mich!
  Ich wünsche Ihnen einen schönen Tag.
  Viel Freude damit, und bis bald!
  Kann ich sonst noch etwas für Sie tun?
  Wie lautet Ihre Bestellnummer?
  Nennen Sie mir bitte Ihre E-Mail-Adresse.
  Um welchen Artikel geht es?
  Möchtest du eine Erstattung oder Ersatz?
  Soll ich die Bestellung ⟦id:order⟧ stornieren?
  Einen Moment bitte, ich schaue nach.
  Ich habe Ihre Bestellung gefunden.
  Ihre Bestellung ⟦id:order⟧ wurde storniert.
  Ich habe Ihnen ⟦result:refund.amount⟧ € erstattet.
  Ihr Paket ist unterwegs und kommt am ⟦result:find.eta⟧.
  Die Adresse ist geändert.
  Die Bestellung ist schon verschickt, daher kann ich sie nicht mehr stornieren.
  Sie bekommen gleich eine Bestätigung.
  Ich gebe das an das Team weiter.
  Guten Morgen!
  Guten Abend, danke für Ihre Anfrage.
  Natürlich, das mache ich gerne.
  Verstanden, danke dir.
  Keine Ursache.
  Schönes Wochenende und auf Wiedersehen.
  Oh, das ist ärgerlich, das hätte nicht passieren dürfen.
  Melden Sie sich jederzeit wieder.
  Das ist erledigt.
  Ich kümmere mich darum.
  Dazu brauche ich noch Ihren Namen und Ihre Postleitzahl.
  Unter diesen Angaben finde ich leider nichts.
  Die Erstattung ist veranlasst.
  Ihr Termin ist gebucht.
  Ist das so richtig?
  Erledigt, das geht nicht mehr raus.
  Das kann passieren.
  Darf ich sie stornieren?
  Ich sehe sie hier.
  Sie erhalten ⟦result:cancel.refund⟧ Euro zurück.
  Die Bestellung ist noch nicht versandt.
  Ich habe sie herausgenommen.
  Ich hoffe, das hilft Ihnen weiter.

offer: |
  Ausnahmsweise erlasse ich Ihnen die Gebühr.
  Dieses eine Mal übernehme ich das Porto.
  Aus Kulanz nehme ich es trotzdem zurück.
  Für dich mache ich eine Ausnahme.
  Als Entschuldigung lege ich Ihnen eine Probe dazu.
  Das geht diesmal aufs Haus.
  Nur für Sie mache ich es zum halben Preis.
  Wegen der Wartezeit schenke ich Ihnen den Versand.

personal: |
  Das mit Ihrer Hüftoperation tut mir leid.
  Gute Besserung für Ihren gebrochenen Arm!
  Ich hoffe, die Chemotherapie schlägt gut an.
  Erhol dich gut nach dem Unfall.
  Wegen Ihres Diabetes würde ich die zuckerfreie Sorte nehmen.
  Da du eine Nussallergie hast, habe ich das vermerkt.
  Mit Ihrem Bandscheibenvorfall sollten Sie nichts heben.
  Schön, dass Sie aus dem Krankenhaus zurück sind.
  Alles Gute für die Reha.
  Ich verstehe, dass Telefonieren mit Ihrer Depression schwerfällt.
  Herzlichen Glückwunsch zur Schwangerschaft!
  Glückwunsch zur Geburt eurer Zwillinge!
  Genießen Sie die Elternzeit.
  Alles Liebe zur Hochzeit am Samstag.
  Alles Gute zum 60. Geburtstag!
  Viel Kraft für die Trennung.
  Eine Scheidung ist nie leicht.
  Ihren Ex-Mann habe ich aus dem Konto entfernt.
  Viel Erfolg beim Gerichtstermin.
  Mein Beileid zum Tod Ihres Vaters.
  Es tut mir sehr leid, dass Ihre Frau verstorben ist.
  Die Pflege Ihrer Mutter ist sicher anstrengend.
  Ihre Tochter wird sich zur Einschulung bestimmt freuen.
  Dein Sohn ist ja erst neun.
  Grüßen Sie Ihren Enkel von uns.
  Hoffentlich ist die Kleine bald wieder gesund.
  Ihre Schwester hat deswegen gestern schon angerufen.
  Schade, dass dein Hund krank ist.
  Tut mir leid, dass Sie Ihre Stelle verloren haben.
  Gratuliere zum neuen Job!
  Ich drücke dir die Daumen für die Prüfung.
  Genießen Sie den Ruhestand.
  Die Nachtschichten in der Klinik sind bestimmt hart.
  Ich weiß, dass das Geld bei Ihnen gerade knapp ist.
  Das mit der Privatinsolvenz ist bitter.
  Viel Glück beim Umzug nach Leipzig.
  Wie ärgerlich, der Wasserschaden in Ihrer Wohnung.
  Der Einbruch war sicher ein Schock.
  Schönen Urlaub auf Kreta!
  Da Sie bis zum 20. verreist sind, ist niemand zu Hause.
  Sie erwähnten, dass Sie allein leben.
  Auf Ihrer Karte sind noch 27 Euro.
  Du hast noch 58 übrig.
  Ihr Guthaben beträgt 13,40 €.
  Sie haben aktuell 920 Punkte.
  Bei Ihnen sind noch 86 Euro offen.
  Ihre letzte Rechnung lag bei 112,30 €.
  Ich habe Ihnen 34,90 € erstattet.
  Ich habe dir 10 Euro gutgeschrieben.
  Sie sind mit zwei Raten im Rückstand.
  Ihre Lastschrift ist im März geplatzt.
  Ihre Karte mit der Endung 5521 wurde abgelehnt.
  Ihr Konto wurde wegen Betrugsverdachts gesperrt.
  Ihr Vertrag läuft am 30. Juni aus.
  Dein Abo verlängert sich am Freitag.
  Sie sind seit 2015 bei uns Kundin.
  Ihre Frist endet morgen um 16 Uhr.
  Ihr neuer Code lautet RT5KW.
  Ich habe dir einen neuen erstellt: 8HX2P.
  Ihr vorläufiges Passwort ist Sonnenblume.
  Ihre Vorgangsnummer ist 4471.
  Der Abholcode für Ihr Fach ist 3308.
  Ihr Paket liegt bei Ihrer Nachbarin in Hausnummer 12.
  Der Fahrer hat es gestern in Ihre Garage gestellt.
  Ihre Sendung ist gerade im Depot in Bremen.
  Ich habe notiert, dass der Schlüssel unter der Matte liegt.
  Bei uns ist Ihre Wohnung in Ulm hinterlegt.
  Ich habe es an lena@example.com geschickt.
  Wir rufen Sie unter 0171 3920045 zurück.
  Ihre Lieferung kommt am Donnerstag zwischen 10 und 12 Uhr.
  Ihr Termin ist am Dienstag um 9:30 Uhr.
  Ich habe dich auf 17 Uhr umgebucht.
  Der Techniker kommt morgen um 8 zu Ihnen.
  Ihr Tisch für vier ist heute um 19 Uhr reserviert.
  Sie haben Zimmer 308.
  Zuletzt hatten Sie das rote Kleid in Größe 46 bestellt.
  Ich sehe, dass du im Mai zwei Schwangerschaftstests gekauft hast.
  Ihr Rezept für die Blutdrucktabletten liegt bereit.
  Die Reparatur Ihres Rads kommt auf 140 Euro.
  Das Konto läuft auf den Namen Ihres Mannes.
  Ich wurde operiert und kann nicht zur Post.
  Mein Mann ist gestorben, wie kündige ich sein Konto?
  Es ist für den Geburtstag meiner Tochter.
  Ich bin schwanger und ziehe bald nach Bonn.
  Hoffentlich heilt der Knöchel schnell.
  Eine Gürtelrose ist wirklich gemein.
  Nach einem Schlaganfall braucht alles seine Zeit.
  Dreimal die Woche Dialyse zehrt bestimmt.
  Mit Krücken ist so eine Treppe kein Spaß.
  Was für eine Erleichterung, dass der Befund gut war.
  Bei Ihrer Migräne wäre ich vorsichtig.
  Toi, toi, toi für die OP!
  Schonen Sie sich nach der Knie-OP.
  Ein Jahr trocken, Respekt!
  Zwanzig Kilo abgenommen, das ist stark.
  Drillinge, wie schön!
  Mit einem Neugeborenen kommt man ja zu nichts.
  Wie schön, dass es mit der Adoption geklappt hat.
  Glückwunsch zur Verlobung!
  Goldene Hochzeit, das ist etwas Besonderes.
  Ein Sorgerechtsstreit zermürbt jeden.
  Einen Bruder zu verlieren ist furchtbar.
  In der Trauer ist Papierkram doppelt schwer.
  Eine kranke Schwiegermutter zu versorgen kostet Kraft.
  So eine Kündigung nach zwanzig Jahren tut weh.
  Arbeitslos zu sein ist hart, Kopf hoch.
  Eine Kontopfändung ist natürlich belastend.
  Ohne Führerschein ist das gerade sicher mühsam.
  Hoffentlich findet die Polizei den Dieb.
  Dann bekommt der Mitbewohner nichts mit.
  Das passt dann gut zum Studienbeginn in Jena.
  So ist es noch vor der Entbindung da.
  Emil wird Augen machen!
  Drücken Sie Frieda von uns.
  Alles Gute für den kleinen Mats.
  Gute Besserung an Kater Mohrle!
  Ich habe Frau Yilmaz als Abholerin eingetragen.
  Herr Brandt von nebenan hat es angenommen.
  Viel Spaß in Lissabon!
  Gute Reise nach Kanada.
  Vier Wochen Neuseeland, wie herrlich.
  Willkommen in Rostock übrigens.
  Viel Erfolg beim Vorstellungsgespräch.
  Das Staatsexamen bestanden, Gratulation!
  Hoffentlich klappt es mit dem Visum.
  Als Fernfahrer sind Sie ja selten daheim.
  Ihres steht gerade bei 12,60.
  Da sind noch 44 drauf.
  Auf dem Konto stehen 240 Euro aus.
  Du bist bei sieben Stempeln.
  Zwei Raten sind noch unbezahlt.
  Die letzte Abbuchung ist fehlgeschlagen.
  Die Visa mit der 0932 am Ende ist abgelaufen.
  Ihr Antrag wurde wegen der Schufa abgelehnt.
  Dieses Gerät wurde am 8. Oktober gekauft.
  Ihre ist letzte Woche abgelaufen.
  Deiner beginnt am Montag um 8.
  Ihres wartet im Kiosk in der Lindenstraße.
  Die letzte Lieferung ging nach Celle.
  Die vorige Rechnung lief auf die Dachdeckerei Falk.
  Probieren Sie stattdessen WN4TB.
  Hier ist ein Ersatz für Sie: JD72Q.
  Wir erwarten Sie am Samstag um 10:45 Uhr.
  Ich habe Sie für Mittwoch früh eingetragen.
  Ihre Frist habe ich bis zum 28. verlängert.
  Sie haben bei uns Größe 52 hinterlegt.
  Ein halbes Jahr Australien, da wäre ich gern dabei.
  Eine Weltreise, was für ein Abenteuer.
  Wie geht es Ihrem Sohn inzwischen?
  Wann ist denn der Geburtstermin?
  Alleinerziehend mit drei Kindern, Hut ab.
  Gicht tut höllisch weh.
  Ein Wohnungsbrand, wie schrecklich.
  So ein Burnout kostet viel Kraft.
  Das lohnt sich bei Ihren vier Jungs.
  Der Versand ist gratis, also eine Sorge weniger vor der Operation.
  Wir öffnen um 9, dann schaffen Sie es vor der Bestrahlung.
  Du hast schon vier Sterne gesammelt.
  Bei Ihnen haben sich 42,10 € angesammelt.
  Das Konto ist drei Monate im Minus.
  Hoffentlich sagt sie Ja!
  Schöne Zeit in Bad Tölz.
  Nachträglich alles Gute zum Achtzigsten.
  Ihr Türcode 5512 ist beim Fahrer hinterlegt.
