complaint_words: dit demandé réponse faux inutile nul écoutez lisez même répétez sérieusement idée
say_again: répéter|redire
assent: ^\W*(?:oui|ouais|non)(?=\W*$)
declines: ^\W*(?:non|stop)|laisse[sz]? tomber|oublie[sz]?|changé d'avis|pas la peine
parting: merci|au revoir|à bientôt|je vous en prie|plaisir
offers_more: autres?|encore
open_offer: n'hésite[sz]? pas

role: (?:humaine?|conseill(?:er|ère)|agent|opérat(?:eur|rice)|responsable|employée?|vraie personne|personne réelle)
anyone: (?:{{role}}|personne|quelqu'un|service clients?|équipe)
wants_person: |
  (?:parler|discuter|échanger|en (?:relation|contact)) (?:à|a|au|avec) (?:\w+ ){0,2}?{{anyone}}
  |(?:passe[sz]?[ -]moi|me passer|transf[ée]r\w+[ -]moi|me transférer) (?:\w+ ){0,3}?{{anyone}}
  |(?:veux|voudrais|besoin d'|préfère|joindre|y a[ -]t[ -]il) ?(?:\w+ ){0,2}?{{role}}
  |^\W*(?:une? )?(?:{{role}} ?){1,2}\W*(?:svp|stp|s'il (?:vous|te) pla[iî]t)?\W*$
not_meant: \b(?:pas|sans|viens de) (?:besoin de |envie de )?$
declines_person: (?:veux|voudrais) pas (?:\w+ ){0,2}?{{role}}
