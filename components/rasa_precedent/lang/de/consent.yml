phrases:
  "yes": >
    ja, jaa, jap, jep, jo, jup, jawohl, klar, na klar, sicher, natürlich, selbstverständlich, genau, richtig, korrekt,
    stimmt, das stimmt, passt, das passt, passt so, einverstanden, in ordnung, bestätigt, bestätige, ich bestätige, gern,
    gerne, unbedingt, auf jeden fall, mach das, machen sie das, tun sie das, nur zu, ich bin sicher, ich bin mir sicher
  "no": >
    nein, nee, ne, nö, nicht, lieber nicht, bloß nicht, noch nicht, jetzt nicht, auf keinen fall, keinesfalls, stopp,
    falsch, stimmt nicht
  "withdraw": >
    doch nicht, abbrechen, abbruch, vergiss es, vergessen sie es, lass es, lass mal, lassen sie es, lassen wir das, hat
    sich erledigt, anders überlegt, nicht nötig, nicht mehr nötig, behalte es, behalte sie, behalten
  "filler": >
    bitte, danke, danke schön, dankeschön, vielen dank, besten dank, sehr, ganz, gut, super, prima, perfekt, kein
    problem, jetzt, sofort, gleich, dann, und, das, das ist, ist, die, der, den, meine, mir, ich, für, alles, so, hallo,
    einfach, können sie, sie können
  "it": es, sie, ihn
  "wish": ich möchte, ich will, ich hätte gern, möchte ich, will ich
  "other": >
    schon gut, passt schon, ist schon gut, alles gut, aber, wenn, falls, nur, oder, kein, keine, ohne, erst, vielleicht,
    später, halb, ist das, ist es, ist die, stimmt das, passt das
  "hedge": doch, eigentlich, moment, warte, warten sie, ähm, äh, naja, entschuldigung, habe, hab, lieber, werde
tails:
  - '(?:vielen )?danke? für (?:ihre|deine|die) (?:schnelle )?(?:hilfe|mühe|antwort)|schönen (?:tag|abend)(?: noch)?|(?:viele|liebe|freundliche) grüsse'
  - 'so schnell wie möglich|wie (?:gesagt|besprochen)|das (?:wäre|ist) (?:nett|lieb|toll|alles)|genau das (?:will|möchte) ich|warum nicht|keine einwände'
undoing:
  cancel: storn\w+|annullier\w+
  refund: (?:rück|zurück)?erstatt\w+|geld zurück
  return: retour\w+|rücksend\w+
  end: lösch\w+|kündig\w+|sperr\w+|abmeld\w+|entfern\w+
reasons:
  - '(?:ich )?(?:brauche|will|möchte) (?:sie|es|das|ihn) nicht mehr|(?:ich )?(?:habe? )?(?:sie |es )?(?:versehentlich|aus versehen|doppelt|falsch) bestellt'
  - '(?:es|sie|das) (?:ist|war|kam) (?:kaputt|defekt|beschädigt|zu (?:klein|gross|teuer|spät))|das war ein versehen'
things: bestellung bestellungen auftrag artikel ware paket lieferung
sign_off:
  ok: gut|inordnung|allesklar|achso
  thanks: danke(?:schön|sehr)?|vielendank
withdrawal:
  clear:
    - '(?:(?:die|meine) anfrage )?zurück(?:ziehen|nehmen)|(?:ich )?(?:ziehe|nehme) (?:sie|es|das|(?:die|meine) anfrage) zurück|ziehen sie (?:sie|das|(?:die|meine) anfrage) zurück'
    - 'vergiss es|vergessen sie es|hat sich erledigt|(?:ich )?(?:habe? )?(?:es )?(?:mir )?anders überlegt'
  keeping:
    - '(?:ich )?behalte (?:es|sie|ihn|die ware)(?: doch| lieber)?'
  patience:
    - '(?:ich )?warte\w*|offen lassen|(?:sagen|geben) sie (?:mir )?bescheid|keine eile|nicht zurück(?:ziehen|nehmen)'
