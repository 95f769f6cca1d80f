clause_end: ' (?=aber )'
condition: wenn|falls|sobald|sofern|solange|nachdem|bevor|ob|vorausgesetzt
asks: |
  ^(?:(?:und|gut|okay|gerne?|hallo|dann) )*(?:(?:kann|können|kannst|könnten|darf|haben|hast|hätten|ist|sind|soll|möchten
  |möchtest|würden|gibt) (?:ich|sie|du|wir|es|das|ihre?)|wie|was|welche[mnrs]?|wo|wohin|wann|warum|womit|wobei|sonst noch)
requests: |
  (?:nenne|gebe|sage|schicke|sende|teile|verrate)n sie (?:mir|uns)|(?:nenn|gib|sag|schick|verrat)e? (?:mir|uns)
  |(?:brauche|benötige|bräuchte)n? (?:ich|wir)|(?:ich|wir) (?:brauche|benötige|bräuchte)n?
  |^(?:und )?(?:ihre|deine) [a-zäöüß -]{3,40} bitte
purpose: (?:um|für|zur|zum) (?:\w+ ?){1,6}$
has_verb: ich|wir|es|ist|sind|war|hat|haben|wird|werden|kann|können|nicht
feeling: leid|entschuldig\w+|danke?|freu\w+|gerne?|hoffe|willkommen|verstehe|wünsche\w*|helfen?|behilflich
embedded: (?:wir|es|das|die|der) (?:\w+ )?(?:ist|sind|haben|können|gibt)
policy: |
  (?:liefer|versende|verschicke|akzeptiere|biete|erstatte|berechne|verkaufe|tausche)n|garantie|gewährleistung|rabatt\w*
  |auf lager|ausverkauft|ausgeschlossen|zurück(?:geben|schicken|senden)|umtauschen
ended: eingestellt|abgelaufen|beendet
restricts: nur|außer|ausgenommen|aber
verdict: ^\W*(?:ja|nein(?=\W*$)|leider nicht)
agrees: ^\W*(?:natürlich|selbstverständlich|klar|sicher)
exception: ausnahmsweise|kulanz\w*|(?:eine|als) ausnahme|nur (?:dieses (?:eine )?mal|für (?:sie|dich))|einmalig
favour: (?:können|dürfen|kannst|darfst) (?:\w+ ){1,4}behalten|aufs haus|erlassen?|als (?:\w+ )?(?:entschädigung|wiedergutmachung)
personal: für (?:sie|dich)|(?:ihre|deine|diese) bestellung|ich (?:kann|gebe|habe)
change: ab (?:sofort|heute|jetzt)|nicht mehr|neuerdings|inzwischen|mittlerweile|(?:kostet|beträgt|sind|ist) (?:jetzt|nun)
dangles: (?:der|die|dem|den|eine[mnr]?|und|oder|aber|ihre|unsere|wenn|weil|dass)[.!?]*$
refers_back: ^(?:es|das|dies|diese|dann|sonst)
telling: vor|nach|ab|bis|über|unter|innerhalb|alle|pro|immer
