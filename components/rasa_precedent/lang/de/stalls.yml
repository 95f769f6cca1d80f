complaint_words: gesagt gefragt geschrieben antwort meinte falsch nutzlos blöd zuhören lesen gleiche ernsthaft hä ahnung
say_again: wiederholen|(?:noch ?(?:ein)?mal|erneut) (?:sagen|schicken|schreiben)|^wie bitte
assent: ^\W*(?:ja|jo|nein|nee|nö)(?=\W*$)
declines: ^\W*(?:nein|nee|nö|stopp?)|vergiss es|vergessen sie es|anders überlegt|nicht (?:mehr )?nötig|hat sich erledigt
parting: danke?|tschüss?|wiedersehen|gerne?
offers_more: sonst|weiter\w*|noch (?:etwas|was|mehr)
open_offer: melden sie sich|melde dich|sag(?:en sie)? (?:\w+ )?bescheid

role: |
  (?:mensch(?:en)?|mitarbeiter(?:in|n)?|(?:kunden)?berater(?:in)?|vorgesetzten?|chef(?:in)?|kolleg(?:en|in)
  |(?:echten?|richtigen?) person)
anyone: (?:{{role}}|jemand(?:e[mn])?|person|kundenservice|kundendienst|support|team)
wants_person: |
  (?:mit|zu[mr]?) (?:\w+ ){0,3}?{{anyone}} (?:\w+ ){0,4}?(?:sprechen|reden|schreiben|chatten|verbinden|verbunden
  |weiterleiten|durchstellen)|{{role}} (?:\w+ )?sprechen
  |(?:verbinde\w*|leite\w*|stell\w*) (?:sie )?mich (?:\w+ ){0,5}?{{anyone}}
  |(?:will|möchte|brauche|hätte gerne?|gib mir|geben sie mir|hol\w*(?: sie)?) (?:\w+ ){0,3}?{{role}}
  |(?:ist|gibt es) (?:\w+ ){1,3}?{{role}} (?:da|erreichbar|verfügbar|online)
  |^\W*(?:bitte )?(?:(?:eine?[nr]?|echte[rn]?) ){0,2}(?:{{role}}|kundenservice|kundendienst)\W*(?:bitte|jetzt|sofort)?\W*$
not_meant: \b(?:nicht|ohne|habe|hatte|schon|bereits|gestern) (?:\w+ )?$
declines_person: kein(?:e[mnr]?)? (?:\w+ )?{{role}}
