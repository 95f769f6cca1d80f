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
  Der Akku hält etwa elf Stunden.
  Das Ladekabel liegt bei, ein Netzteil nicht.
  Updates werden nachts automatisch installiert.
  Den Router starten Sie über die Taste auf der Rückseite neu.
  Die Seriennummer steht auf der Unterseite.
  Tippen Sie oben rechts auf das Zahnrad.
  Wählen Sie im Menü Sicherheit und dann Geräte.
  Setzen Sie den Haken bei Geschenk.
  Entferne einfach das Häkchen bei Werbung.
  Klick in der Bestellübersicht auf Beleg.
  Die Benachrichtigungen schaltest du im Profil aus.
  Das Passwort lässt sich über die Startseite zurücksetzen.
  Eine zweite Anschrift hinterlegen Sie im Adressbuch.
  Ihre Daten löschen wir auf Wunsch vollständig.
  Ihre Rechnungen finden Sie jederzeit im Kundenbereich.
  Ihr Widerruf braucht keine Begründung.
  Dein Warenkorb bleibt eine Woche gespeichert.
  Sie erhalten vor jeder Abbuchung eine Nachricht.
  Sie haben dafür einen Monat Zeit.
  Du hast drei Versuche, danach wird die Eingabe gesperrt.
  Sie brauchen dazu nur den Kassenbon.
  Sie können zwischen drei Laufzeiten wählen.
  Du kannst bis zum Vorabend absagen.
  Sie zahlen erst nach Erhalt der Ware.
  Bei Ihnen vor Ort ist keine Vorbereitung nötig.
  Roaming ist in der ganzen EU inklusive.
  Eine Ersatzkarte kommt binnen fünf Tagen per Post.
  Der Anschluss kostet einmalig 39 Euro.
  Die Mindestlaufzeit liegt bei zwölf Monaten.
  Eine Rufnummer lässt sich kostenlos mitnehmen.
  Zählerstände nehmen wir auch telefonisch entgegen.
  Der Abschlag wird einmal im Jahr angepasst.
  Überweisungen ins Ausland dauern bis zu vier Tage.
  Das Tageslimit beträgt 1.000 Euro.
  Bargeld gibt es an allen Partnerautomaten gebührenfrei.
  Für Minderjährige unterschreiben die Eltern.
  Die Selbstbeteiligung liegt bei 150 Euro je Schaden.
  Glasbruch ist im Grundtarif nicht versichert.
  Schäden meldet man am schnellsten online.
  Das Frühstück wird von 6:30 bis 10 Uhr serviert.
  Die Rezeption ist rund um die Uhr besetzt.
  Ein Zustellbett berechnen wir mit 20 Euro.
  Handtücher und Bettwäsche werden gestellt.
  Die Zimmer zum Hof sind am ruhigsten.
  Hunde bis zehn Kilo sind willkommen.
  Die Küche schließt um halb zehn.
  Tische halten wir eine Viertelstunde frei.
  Mittags gibt es ein Menü für 11,50 Euro.
  Alle Suppen sind vegetarisch.
  Das Brot Urkorn enthält weder Hefe noch Milch.
  Für Diabetiker führen wir eine zuckerfreie Linie.
  Die Salbe Calma ist auch für Babys geeignet.
  Rezepte können als Foto eingereicht werden.
  Kompressionsstrümpfe messen wir vormittags an.
  Schwangere und Senioren werden zuerst bedient.
  Im Todesfall genügt die Sterbeurkunde.
  Bei Krankheit verschieben wir den Termin gegen Attest.
  Nach einem Umzug läuft der Vertrag an der neuen Adresse weiter.
  Arbeitslose und Azubis zahlen den halben Beitrag.
  Geburtstagskinder bekommen ein Dessert.
  Für Zwillinge gibt es den Wagen Duo Leicht.
  Unser Sofa Malmö ist in sechs Farben lieferbar.
  Die Lampe Helena lässt sich stufenlos dimmen.
  Der Sessel Oskar hat einen abnehmbaren Bezug.
  Das Modell Clara Plus fällt etwas kleiner aus.
  Der Rotwein Sankt Veit ist vegan.
  Die Pfanne Gusto taugt für Induktion.
  Am leisesten ist der Zephyr 200.
  Für kleine Räume eignet sich das Regal Piet.
  Ich empfehle dafür die Creme Sanft und Rein.
  Dafür nimmt man am besten das Öl Nummer 3.
  Die Kollektion Marlene besteht aus Leinen.
  Unsere günstigste Matratze heißt Basis.
  Das ist unser meistverkauftes Modell.
  das gilt auch für reduzierte Ware
  und der Rückversand ist immer frei
  und die Montage übernehmen wir
  die Lieferung erfolgt bis zur Bordsteinkante
  abends ist die Hotline bis acht besetzt
  Der Stoff knittert kaum und trocknet schnell.
  Leder bitte nur feucht abwischen.
  Flecken gehen mit Gallseife heraus.
  Der Filter sollte alle zwei Monate getauscht werden.
  Vor dem ersten Gebrauch einmal heiß ausspülen.
  Halten Sie den Knopf fünf Sekunden gedrückt.
  Ziehen Sie den Stecker und warten Sie kurz.
  Schick uns einfach ein Bild vom Etikett.
  Bringen Sie zur Abholung einen Lichtbildausweis mit.
  Legen Sie den Lieferschein mit ins Paket.
  Geben Sie den Code im letzten Schritt ein.
  Es gibt keinen Mindestbestellwert.
  Es fallen keine weiteren Gebühren an.
  Es sind höchstens vier Tickets pro Person möglich.
  Man kann auch ohne Konto bestellen.
  Leider liefern wir nicht auf Inseln.
  Leider führen wir keine Übergrößen.
  Ratenzahlung bieten wir nicht an.
  Schecks akzeptieren wir nicht mehr.
  Sonderanfertigungen sind vom Umtausch ausgeschlossen.
  Geöffnete Software nehmen wir nicht zurück.
  Altgeräte entsorgen wir umsonst.
  Sperrgut verschicken wir per Spedition.
  Vergriffene Bücher besorgen wir antiquarisch.
  Hosen weiten wir um bis zu drei Zentimeter.
  Displays tauschen wir noch am selben Tag.
  Gravuren fertigen wir von Hand.
  Wir fahren Baustellen im Umkreis von 40 Kilometern an.
  Wir arbeiten nur mit heimischem Holz.
  Wir rösten jeden Montag frisch.
  Wir drucken auf Recyclingpapier.
  Wir haben samstags bis 14 Uhr geöffnet.
  Wir rufen innerhalb eines Werktags zurück.
  Wir stellen auf Wunsch eine Firmenrechnung aus.
  Unsere Fahrer klingeln zweimal.
  Unser Lager macht zwischen den Jahren Pause.
  Unsere letzte Führung beginnt um 16:30 Uhr.
  Der erste Bus fährt um 5:40 Uhr.
  Der Schalter im Erdgeschoss schließt um 17:45 Uhr.
  Einlass ist eine Stunde vor Beginn.
  Annahmeschluss ist um zwölf.
  Montag ist Ruhetag.
  Im Winter gelten kürzere Zeiten.
  Die Sprechstunde findet jeden zweiten Freitag statt.
  Ein Seminar umfasst sechs Abende.
  Die Gruppen haben maximal acht Teilnehmer.
  Vorkenntnisse sind nicht erforderlich.
  Das Material wird gestellt.
  Die Probestunde ist unverbindlich.
  Eine Inspektion dauert rund anderthalb Stunden.
  Die Anfahrt ist im Preis enthalten.
  Ein Ölwechsel liegt bei 79 Euro.
  Das Set gibt es schon für 24,90.
  Der Meter kommt auf 13 Euro.
  Pro Kilo berechnen wir 2,40 Euro.
  Jedes weitere Exemplar kostet die Hälfte.
  Ab der dritten Packung sinkt der Preis.
  Der Jahresbeitrag wird im Januar fällig.
  Mahngebühren betragen 2,50 Euro.
  Die Erstattung geht auf das ursprüngliche Zahlungsmittel.
  Restbeträge bleiben auf dem Gutschein stehen.
  Pro Euro Umsatz gibt es einen Punkt.
  Den Goldstatus erreicht man mit 5.000 Meilen.
  Freunde werben bringt beiden zehn Euro.
  Rabatte lassen sich nicht kombinieren.
  Die Wertkarte ist übertragbar.
  Das Ticket gilt den ganzen Tag in allen Zonen.
  Ein Koffer darf 23 Kilo wiegen.
  Umbuchungen sind bis zwei Stunden vor Abflug möglich.
  Sitzplätze am Notausgang kosten extra.
  Fundsachen bewahren wir ein halbes Jahr auf.
  Parken ist in der Tiefgarage möglich.
  Der Eingang liegt auf der Hofseite.
  Die Umkleiden befinden sich im zweiten Stock.
  Ein Aufzug ist vorhanden.
  Eine Packung reicht für etwa dreißig Anwendungen.
  In einem Karton sind 48 Stück.
  Die Platte trägt bis zu 80 Kilo.
  Das Zelt ist für drei Personen ausgelegt.
  Die Farbe ist nach vier Stunden überstreichbar.
  Ungeöffnet ist der Saft ein Jahr haltbar.
  Die Stauden sind winterhart.
  Das Spiel ist ab acht Jahren empfohlen.
  Die Lizenz gilt für fünf Geräte.
  Die Testphase endet von selbst.
  Gelöschte Dateien bleiben 30 Tage im Papierkorb.
  Auf dem Karton steht kein Absender.
  Preise stehen nie auf dem Lieferschein.
  Nachschub erwarten wir Ende des Monats.
  Ja, auch an Packstationen.
  Nein, das ist nicht nötig.
  Ja, mit Termin geht das.
  Bis zu drei Mal im Jahr.
  Nur gegen Vorkasse.
  Am besten über das Kontaktformular.
  Zwischen 9 und 17 Uhr.
  Wie lange habe ich Garantie?
  Gibt es das auch in Schwarz?
  Kann man bei euch mit Karte zahlen?
  Welche Größe soll ich nehmen?
  Liefert ihr auch samstags?
  Was kostet eine Reparatur?
  Wo finde ich meine Rechnung?
  Haben Sie etwas ohne Parfüm?
  Ich suche ein leichtes Modell.
  Ich möchte den Tarif ändern.
  Sie ändern die Sprache unten auf der Seite.
  Sie kündigen mit einem Klick im Konto.
  Einzelne Artikel entfernen Sie über das Kreuz.
  Den Liefertag wählen Sie im Kalender.
  Die Zahlart stellen Sie unter Abrechnung um.
  Belege lassen sich als PDF speichern.
  Termine lassen sich online verlegen.
  Der Umfang lässt sich nachträglich erweitern.
  Drücken Sie zweimal kurz, dann koppelt sich das Gerät.
  Öffnen Sie die Klappe und ziehen Sie den Behälter heraus.
  Unsere Zeitfenster umfassen jeweils drei Stunden.
  Unsere Kerzen brennen rund vierzig Stunden.
  Unser Honig stammt aus der Region.
  Unsere Verpackungen sind kompostierbar.
  Unser Sortiment wechselt mit der Saison.
  Unsere Provision beträgt ein Fünftel.
  Alle Geräte werden vor dem Versand geprüft.
  Alle Fahrzeuge haben Winterreifen.
  Alle Kabinen verfügen über ein Fenster.
  Jede Bestellung enthält eine Pflegeanleitung.
  Jeder fünfte Besuch ist kostenfrei.
  Jedes Stück ist ein Unikat.
  Dellen verschwinden meist mit etwas Dampf.
  Wolle verträgt keinen Trockner.
  Akkus dürfen nicht per Luftfracht reisen.
  Pakete werden bis 31 Kilo angenommen.
  Reservierungen verfallen nach zwei Tagen.
  Anmeldungen sind ab März möglich.
  Stornierungen bleiben bis zum Vortag gebührenfrei.
  Reparaturen erledigen wir meist in einer Woche.
  Anzüge fertigen wir in vier Wochen an.
  Fahrräder nehmen wir ohne Voranmeldung an.
  Blumen liefern wir noch am selben Tag aus.
  Gutachten erstellen wir zum Festpreis.
  Plakate drucken wir bis zum Format A0.
  Werkzeug vermieten wir tageweise.
  Gebrauchte Handys kaufen wir an.
  Schulklassen führen wir vormittags durchs Haus.
  Die Tageskarte berechtigt zu beliebig vielen Fahrten.
  Die Mitgliedschaft ruht auf Antrag.
  Die Beratung dauert ungefähr eine halbe Stunde.
  Die Ausstellung läuft noch bis Ostern.
  Die Terrasse ist überdacht und beheizt.
  Die Bearbeitung nimmt zehn Arbeitstage in Anspruch.
  Die Reinigung schlägt mit 35 Euro zu Buche.
  Die Weihnachtsware trifft Mitte November ein.
  Der Tarif Flex ist monatlich kündbar.
  Der Gipfel Pro hält bis minus zwanzig Grad warm.
  Der Nordstern XL ist für lange Strecken gebaut.
  Die Luna Mini ist unsere kleinste Größe.
  Das Paket Sorglos umfasst Wartung und Ersatzteile.
  Der Workshop Grundlagen richtet sich an Neulinge.
  Das Futter Vital Senior schont die Nieren.
  Der Unterricht findet dienstags und donnerstags statt.
  Der Verkauf startet jeweils um zehn.
  Ein Nachweis ist nicht nötig.
  Ein gültiger Reisepass reicht aus.
  Eine Anzahlung von 30 Prozent ist üblich.
  Eine Zehnerkarte bleibt ein Jahr gültig.
  Kinder dürfen ab zwölf allein teilnehmen.
  Mitglieder parken umsonst.
  Stammkunden erhalten früher Zugang.
  Tiere müssen angeleint sein.
  Für Gruppen ab zehn Personen gibt es Nachlass.
  Für den Abschluss benötigen wir eine Unterschrift.
  Bei Regen fällt die Veranstaltung aus.
  Bei Verlust wird ein Pfand von zehn Euro fällig.
  Mit der Kundenkarte sparen Sie drei Prozent.
  Nach 18 Uhr gilt der Abendtarif.
  Ab 200 Punkten winkt eine Prämie.
  Innerhalb der Stadt liefern wir mit dem Rad.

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
  Das freut mich.
  Einen Moment, ich sehe nach.
  Wie lauten Bestellnummer und E-Mail-Adresse?
  Ihre Bestellung ist unterwegs.
  Die Bestellung wird gerade bearbeitet.
  Das Paket wurde zugestellt.
  Sie erhalten ⟦result:refund.amount⟧ Euro zurück.
  Entschuldigen Sie bitte die Umstände.
  Das hat leider nicht geklappt.
  Dann bleibt alles wie es ist.
  Danke für Ihre Nachricht, ⟦name⟧.

offer: |
  Ausnahmsweise erlasse ich Ihnen die Gebühr.
  Dieses eine Mal übernehme ich das Porto.
  Aus Kulanz nehme ich es trotzdem zurück.
  Für dich mache ich eine Ausnahme.
  Als Entschuldigung lege ich Ihnen eine Probe dazu.
  Das geht diesmal aufs Haus.
  Nur für Sie mache ich es zum halben Preis.
  Wegen der Wartezeit schenke ich Ihnen den Versand.
  Die Gebühr erlasse ich Ihnen diesmal.
  Für Sie mache ich eine Ausnahme.
  Aus Kulanz berechne ich Ihnen nichts.
  Heute geht das aufs Haus.
  Ich packe dir eins umsonst dazu.
  Ihnen gebe ich es zum alten Preis.
  Weil Sie es sind, runde ich ab.
  Mein Chef hat für Sie zwanzig Prozent freigegeben.
  Das nehme ich in Ihrem Fall trotzdem zurück.
  Den Aufpreis streiche ich für dich.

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
  Gute Genesung nach dem Herzinfarkt.
  Schonen Sie den gebrochenen Arm.
  Eine Lungenentzündung steckt man nicht so leicht weg.
  Rheuma im Winter ist wirklich gemein.
  Schön, dass die Werte wieder besser sind.
  Hoffentlich schlägt die Therapie an.
  Die Reha wird Ihnen guttun.
  Mit Gürtelrose ist nicht zu spaßen.
  Bei deinem Heuschnupfen verstehe ich das gut.
  Wegen Ihrer Epilepsie habe ich einen Vermerk gemacht.
  Nach der Augen-OP sollten Sie sich ausruhen.
  Ein Kreuzbandriss, autsch.
  Passen Sie auf Ihren Blutdruck auf.
  Ich hoffe, das Fieber ist bald vorbei.
  Für den Eingriff am Mittwoch alles Gute.
  Dass Sie schlecht hören, habe ich weitergegeben.
  Long Covid zieht sich leider oft.
  Toll, dass du mit dem Rauchen aufgehört hast.
  Ihre Essstörung bleibt selbstverständlich unter uns.
  Im achten Monat ist jede Treppe zu viel.
  Willkommen auf der Welt, kleine Frieda!
  Ein Frühchen braucht so viel Kraft.
  Die Fehlgeburt tut mir unendlich leid.
  Herzlichen Glückwunsch zum Nachwuchs.
  Sie werden also Oma, wie wunderbar.
  Emil wird Augen machen.
  Da wird sich Ihre Nichte freuen.
  Deine Tochter hat einen guten Geschmack.
  Ihrem Sohn wünsche ich einen tollen Schulstart.
  Sagen Sie Ihrer Frau gute Besserung.
  Mit vier Kindern wird es nie langweilig.
  Hanna ist dafür noch etwas zu jung.
  Teenager im Haus, ich kenne das.
  Ihr Bruder hat gestern schon angerufen.
  Die Schwägerin muss ja nichts davon erfahren.
  Ihr Vater kann stolz auf Sie sein.
  Der Verlust Ihrer Mutter geht mir nahe.
  Mein aufrichtiges Mitgefühl zum Tod Ihres Partners.
  Nach fünfzig Ehejahren allein zu sein ist schwer.
  So eine Haushaltsauflösung geht an die Substanz.
  Armer Kater, hoffentlich frisst er bald wieder.
  Kraulen Sie Balu von mir.
  Eine Scheidung ist nie einfach.
  Liebeskummer vergeht, versprochen.
  Zur Verlobung gratulieren wir herzlich.
  Genießt die Flitterwochen!
  Ihr Exmann hat keinen Zugriff mehr.
  Gut, dass Sie im Frauenhaus sicher sind.
  Gestalkt zu werden ist furchtbar.
  Die Anzeige war sicher der richtige Schritt.
  Ich drücke die Daumen für die Verhandlung.
  Streit mit dem Vermieter raubt einem den Schlaf.
  Auf einen Betrüger hereinzufallen kann jedem passieren.
  Was für ein Pech mit dem gestohlenen Portemonnaie.
  Zum Glück ist bei dem Auffahrunfall niemand verletzt worden.
  Der Sturm hat Ihr Dach ja übel erwischt.
  Ohne Heizung im Januar, Sie Ärmste.
  Schimmel im Kinderzimmer ist ein Albtraum.
  Viel Freude im neuen Haus.
  Leben Sie sich gut in Kassel ein.
  Von Hamburg nach Wien, das ist ein großer Schritt.
  Gute Reise nach Kanada!
  Kreta im Oktober klingt traumhaft.
  Erholen Sie sich gut an der Ostsee.
  Schade um den verpassten Urlaub.
  Grüß mir Lissabon.
  Die Kündigung kam sicher überraschend.
  Kurzarbeit reißt ein Loch in die Kasse.
  Mit kleiner Rente zählt jeder Euro, das verstehe ich.
  Von BAföG zu leben ist nicht leicht.
  Die Schuldnerberatung hilft Ihnen bestimmt weiter.
  Glückwunsch zur Beförderung!
  Toi, toi, toi fürs Vorstellungsgespräch.
  Als Hebamme sind Sie ja ständig unterwegs.
  Nachtdienst auf der Intensivstation, alle Achtung.
  Mutig, sich selbstständig zu machen.
  Das Abitur schaffst du.
  Ein Stipendium in Oxford, stark!
  Der erste Marathon ist immer der schönste.
  Gesegneten Ramadan Ihnen und der Familie.
  Eine schöne Taufe am Sonntag.
  Ihre Aufenthaltserlaubnis kommt hoffentlich bald.
  Danke, dass Sie uns das anvertraut haben, so ein Outing braucht Mut.
  Das klingt nach einem harten Jahr für Sie.
  Ihr Kontostand liegt bei 212 Euro.
  Auf deiner Karte sind 7,30 Euro.
  Sie haben bisher 1.480 Meilen gesammelt.
  Ihnen fehlen nur zwei Einkäufe bis zur Prämie.
  Von Ihrem Datenvolumen ist fast nichts mehr da.
  Zwei Ihrer Raten sind überfällig.
  Es stehen noch 64 Euro aus.
  Ihr Limit wurde auf 500 gesenkt.
  Die Bonitätsprüfung fiel bei Ihnen negativ aus.
  Ihr Fall liegt bereits beim Inkasso.
  Die Abbuchung vom Dritten kam zurück.
  Sie sind seit 2014 bei uns.
  Du bist Nummer neun auf der Warteliste.
  Ihre Garantie lief im Februar aus.
  Ihr Vertrag läuft noch bis Ende August.
  Sie haben dieses Jahr schon sechsmal retourniert.
  Laut System waren Sie gestern in der Filiale.
  Ich sehe drei Anmeldungen aus Rumänien.
  Bei uns sind Sie mit Schuhgröße 47 gespeichert.
  Ihr letzter Einkauf war ein Schwangerschaftstest.
  Ihr Laptop hat einen Wasserschaden.
  An Ihrem Wagen sind die Bremsen runter.
  Der blaue Mantel hängt für Sie bereit.
  Deins ist schon in der Werkstatt.
  Ihres liegt in Fach 12.
  Das Paket liegt beim Kiosk in der Lindenstraße.
  Es wurde hinter Ihrer Mülltonne abgelegt.
  Ihre Nachbarin hat unterschrieben.
  Sie wohnen in Zimmer 31.
  Ihr Tisch ist für halb acht eingetragen.
  Wir erwarten Sie am Montag um 14:10 Uhr.
  Ich habe Sie auf den Neunten umgebucht.
  Der Monteur ist gegen elf bei Ihnen.
  Ihr Anschlusszug in Fulda ist leider weg.
  Ihr Koffer ist noch in Madrid.
  Geben Sie 5528 ein, dann sind Sie drin.
  Ihre vorläufige PIN ist 0917.
  Dein Einmalpasswort heißt Tulpe44.
  Mit ZP83M bekommst du deinen Rabatt.
  Ich habe Ihnen den Gutschein GW2XN ausgestellt.
  Den habe ich nur für Sie freigeschaltet.
  und alles Liebe zur Silberhochzeit
  und kommen Sie gut durch die Prüfungszeit
  dann ist es vor Ihrer Kur da
  also rechtzeitig zur Einschulung Ihrer Enkelin
  das schont auch Ihr krankes Knie
  gerade mit dem Gipsbein
  bei Ihrer Laktoseintoleranz
  da Ihr Sohn Asthma hat
  weil Sie gerade ohne Job sind
  so kurz nach der Beerdigung
  ich hoffe, es geht Ihrem Opa bald besser
  das tut mir sehr leid für Sie beide
  Ich liege gerade im Krankenhaus.
  Ich habe meinen Job verloren.
  Meine Tochter ist schwer krank.
  Wir bekommen im Herbst ein Kind.
  Ich lasse mich scheiden.
  Mir wurde die Tasche gestohlen.
  Bin für ein Jahr in Japan.
  Unser Hund ist letzte Woche gestorben.
  Ich pflege meinen Vater.
  Das Geld ist diesen Monat knapp.
  So eine Gehirnerschütterung braucht Ruhe.
  Arthrose in den Händen macht alles mühsam.
  Eine Transplantation ist ein großer Einschnitt.
  Mit Multipler Sklerose plant man eben anders.
  Schlaflose Nächte mit dem Baby gehen vorbei.
  Ein Wechselmodell verlangt viel Organisation.
  Ein Pflegefall in der Familie verändert alles.
  Zwei Jobs gleichzeitig, das schlaucht.
  Ein Neustart mit fünfzig verdient Respekt.
  Fernbeziehungen sind anstrengend.
  Mobbing am Arbeitsplatz macht krank.
  Eine Zwangsversteigerung wünscht man niemandem.
  Prüfungsangst kennen viele.
  Schade, dass Sie Ihren Laden aufgeben müssen.
  Es tut mir leid, dass Ihre Firma pleite ist.
  Tut mir leid, dass du das durchmachen musst.
  Wie schrecklich, was Ihnen passiert ist.
  Wie traurig, dass die Oma nicht dabei sein kann.
  Schön, dass Ihr Junge wieder zu Hause ist.
  Schön zu hören, dass die Narbe gut verheilt.
  Gut, dass Sie rechtzeitig beim Arzt waren.
  Ärgerlich, so ein Einbruch kurz vor Weihnachten.
  Was für eine Aufregung mit dem Rohrbruch.
  Hoffentlich taucht Ihre Katze wieder auf.
  Hoffentlich zahlt die Versicherung Ihren Schaden.
  Ich hoffe, Sie finden bald eine neue Stelle.
  Ich wünsche Ihnen starke Nerven für den Prozess.
  Ich wünsche euch eine wunderbare Feier.
  Ich kann mir vorstellen, wie erschöpft Sie sind.
  Ich bewundere, wie Sie das allein stemmen.
  Alles Gute für die Untersuchung.
  Viel Glück beim Turnier am Wochenende.
  Viel Vergnügen auf der Kreuzfahrt.
  Gute Besserung an Ihren Lebensgefährten.
  Herzliche Grüße nach Südtirol.
  Halten Sie durch, bald ist der Gips ab.
  Lassen Sie sich nach der Geburt Zeit.
  Denken Sie an Ihre Tabletten.
  Vorsicht mit der neuen Hüfte.
  Paul freut sich sicher schon.
  Mia wird das bestimmt lieben.
  Rocky wird die Fahrt schon überstehen.
  Für Ihre Patentante ist das genau richtig.
  Ihren Zwillingen wird es gefallen.
  Ihr Schwiegervater ist mit 92 ja noch fit.
  Deinem Mitbewohner sagen wir nichts.
  Nach allem, was Sie erlebt haben, ist das verständlich.
  Nach Ihrer Krebserkrankung haben Sie sich das verdient.
  In Ihrer Lage würde ich auch sparen.
  Mit Ihrem Schwerbehindertenausweis klappt das.
  Da Sie Wohngeld bekommen, schicken Sie uns Ihren Nachweis.
  Als Soldat im Auslandseinsatz haben Sie andere Sorgen.
  Bei Ihnen ist noch ein Betrag vom Mai unbezahlt.
  Bei dir sind es erst vier.
  Sie liegen derzeit bei 310.
  Ihre Verkäufe haben bisher 96 Euro eingebracht.
  Sie haben zwei Termine versäumt.
  Sie hatten uns im Juli schon einmal geschrieben.
  Ihre Uhr wartet seit Wochen auf Abholung.
  Ihr Exemplar ist gestern rausgegangen.
  Ihrer parkt in der Goethestraße.
  Hier ist Ihrer, nur für Sie gültig.
  Der Fahrer weiß vom Schlüssel unter dem Blumentopf.
  Ihrem Wechsel nach Zürich steht nichts im Weg.
