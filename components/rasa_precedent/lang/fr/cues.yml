asks_to_undo: revenir en arrière|rétablir|réactiver|annuler (?:l'annulation|le remboursement)|je ne voulais pas
withdraws: |
  changé d'avis|laissez? tomber|oubliez?|tant pis|je (?:le|la|les) garde|finalement non
  |(?:n'|ne (?:l'|la |le )?)(?:annul|rembours|fai)\w+ (?:pas|rien)|ne veux (?:plus|pas) (?:annuler|de remboursement)
means_another: autre|différente?|mauvaise?|deuxième|pas (?:celle|celui)
adds: aussi|également|en plus|les deux|^\W*(?:\w+\W+)?et
switches: plutôt|à la place|en fait|au lieu|préfère
insists: quand même|finalement|de nouveau|allez-y
is_question: ^\W*(?:que|quoi|quand|où|pourquoi|comment|qui|quel(?:le)?s?|combien|est-ce|puis-je|y a-t-il)
is_pleasantry: merci|au revoir|bonne journée|c'est tout|ok|d'accord|super|parfait|compris
acknowledges: ^\W*(?:ok|d'accord|bon|entendu)\W+(?:\w+\W+)?merci|^\W*ah\W+(?:ok|d'accord)\W*$
agrees: ^\W*(?:\w+\W+){0,2}(?:oui|ouais|ok|d'accord|volontiers|bien sûr|exact|allez-y|parfait|s'il vous plaît)
stalls: (?:un|une) (?:instant|moment|seconde|minute)|attende[sz]|attends|je (?:regarde|cherche|vérifie)|euh+|pas sûre?
asks_for_news: du nouveau|des nouvelles|(?:validée?|acceptée?)(?= ?\?)|j'attends toujours|^\W*(?:allô|alors)(?= ?\?)
asks_for_outcome: (?:ça a (?:marché|fonctionné)|c'est (?:fait|passé))(?= ?\?)|^\W*(?:\w+\W+){0,2}(?:du nouveau|des nouvelles)\W*$
asks_how_long: combien de temps (?:ça|cela) (?:prend|va prendre)\W*$
is_unfinished: ^[a-zàâçéèêîôùû' -]{0,40}\b(?:est|le|mon|ma|et)[\s:.…]*$
asks_why: pourquoi|raison|motif
wants_part: |
  partie|partiel\w*|moitié|tiers|quart|\d ?%|pour cent|la différence|{{subtracts}}|pas (?:tout|la totalité)
  |frais de (?:port|livraison)|(?:seulement|juste|uniquement) (?:la livraison|une?)
subtracts: moins|sauf|hors|dédui\w+|chacune?
wants_all: tout|totalité|intégral\w*|complet|entier|total
paid: '(?:payé|coûté|coûte|facturé|prix|était)(?: (?:de|est|était|environ))*'
before_sum: moi|seulement|juste|veux|voudrais|remboursement de|rembourser
after_sum: sur|de|pour|svp|merci|seulement
currencies: {€: euro, £: sterling}
joins_ids: \bet\b|\bcommande\b
common_terms: commande modifier la le de l
email: (?:adresse )?(?:e-?mail|mail)|courriel
farewell: au revoir|à bientôt|bonne (?:journée|soirée)|je vous en prie|avec plaisir|de rien
offers_contact: écri|joindre|contact|appel|téléphone
