asks_to_undo: rückgängig|zurücknehmen|wiederherstellen|das wollte ich nicht
withdraws: |
  anders überlegt|vergiss es|vergessen sie es|hat sich erledigt|doch nicht|lass(?:en sie)? (?:es|das|mal)|zurückziehen
  |(?:nicht|keinen fall) (?:\w+ )?(?:stornieren|erstatten|ändern)|behalte
means_another: andere[nrs]?|falsche[nrs]?|zweite[nr]?|nicht diese
adds: auch|ebenfalls|außerdem|beide|zusätzlich|^\W*(?:\w+\W+)?und
switches: stattdessen|lieber|eigentlich|statt|sondern
insists: trotzdem|doch(?! nicht)|noch ?(?:ein)?mal|unbedingt
is_question: ^\W*(?:was|wann|wo(?:her|hin|mit)?|warum|wieso|wie|wer|welche[mnrs]?|gibt es|ist (?:das|es)|(?:kann|muss|darf) (?:ich|man))
is_pleasantry: danke?|dankeschön|tschüss?|wiedersehen|das war'?s|ok|okay|super|prima|perfekt|alles klar
acknowledges: ^\W*(?:ok(?:ay)?|gut|alles klar|in ordnung)\W+(?:\w+\W+)?danke?|^\W*ach ?so\W*$
agrees: ^\W*(?:\w+\W+){0,2}(?:ja|jo|genau|gerne?|klar|ok(?:ay)?|bitte|richtig|stimmt|passt|gut|einverstanden)
stalls: moment|augenblick|sekunde|warten?|ich (?:schaue|suche|gucke) (?:mal|kurz|nach)|h+m+|ä+h+m*|nicht sicher
asks_for_news: (?:etwas|was) neues|neuigkeiten|(?:schon|bereits) freigegeben|warte (?:immer )?noch|noch da|^\W*(?:hallo|und)(?=\?)
asks_for_outcome: |
  (?:hat|ist|wurde) (?:es|das|die (?:erstattung|stornierung|änderung)) (?:\w+ )?(?:geklappt|funktioniert|erledigt|durch
  |ausgeführt)|^\W*(?:\w+\W+){0,3}(?:neuigkeiten|was neues)\W*$
asks_how_long: wie lange dauert (?:das|es)\W*$
is_unfinished: ^[a-zäöüß -]{0,40}\b(?:lautet|ist|meine|unter|und)[\s:.…]*$
asks_why: warum|wieso|weshalb|grund
wants_part: |
  teil\w*|anteil\w*|hälfte|halben?|drittel|viertel|\d ?%|prozent|differenz|{{subtracts}}|nicht (?:alles|den (?:ganzen|vollen))
  |nur (?:für )?(?:den |die |das )?(?:versand\w*|porto|eine[ns]?)|(?:versandkosten|porto) (?:zurück|erstatt\w+)
subtracts: minus|abzüglich|außer|abziehen|ohne (?:den|die|das)|pro stück|jeweils
wants_all: alles|ganzen?|vollen?|komplett\w*|gesamt\w*|vollständig
paid: '(?:bezahlt|gezahlt|kostete?|gekostet|preis|wert|waren?|über)(?: (?:mich|von|war|etwa))*'
before_sum: mir|nur|möchte|will|nehme|erstattung von|sagen wir
after_sum: zurück|bitte|für|von|erstatten|reichen|statt
currencies: {€: euro, £: pfund}
joins_ids: \bund\b|\bsowie\b|\bbestellung\b
common_terms: bestellung ändern die der das den für
email: e-?mail(?:-?adresse)?|mail(?:adresse)?
farewell: tschüss?|wiedersehen|schönen (?:tag|abend)|schönes wochenende|gern geschehen|sehr gerne?|keine ursache
offers_contact: schreiben|erreichen|erreichbar|anrufen|rufen sie|telefon|kontakt
