clause_end: ' (?=mais )'
condition: si|s'ils?(?! (?:vous|te) pla)|quand|lorsque|dès que|dès réception|une fois|tant que|avant|après|à moins|en cas
asks: |
  ^(?:(?:et|alors|bonjour) )*(?:\w+-(?:vous|je|tu|il|t-il)|y a-t-il|est-ce|quel(?:le)?s?|comment|où|pourquoi|que puis
  |en quoi|autre chose)
requests: |
  (?:donne|indique|envoye|communique|dite|précise)[sz]?-(?:moi|nous)|(?:merci de|veuillez) (?:m'|me |nous )\w+
  |(?:j'ai|j'aurais?|nous avons) besoin|il me faut|il me faudrait
purpose: (?:pour|afin de) (?:\S+ ?){1,5}$
has_verb: je|nous|il|elle|est|sont|a|ont|sera|peut|pas
feeling: désolée?s?|navrée?|excuses?|merci|remercie|ravie?|espère|plaisir|comprends|aider|souhaite
embedded: (?:nous|il|elle|ce) (?:n'|ne )?(?:est|sommes|avons|pouvons)
policy: (?:livr|expédi|accept|propos|rembours|factur|vend|échange)ons|garantie|remises?|réductions?|en stock|rupture
ended: arrêtée?|expirée?|terminée?
restricts: seulement|uniquement|sauf|hors|mais
verdict: ^\W*(?:oui|non(?=\W*$)|malheureusement (?:non|pas))
agrees: ^\W*(?:bien sûr|bien entendu|absolument|tout à fait)
exception: exceptionnel(?:lement)?|pour cette fois|une exception|geste commercial
favour: (?:pouvez|peux) (?:le|la|les) garder|gardez-l(?:e|a|es)|(?:vous|t') ?offr(?:e|ons)|en (?:dédommagement|compensation)
personal: pour (?:vous|toi)|(?:votre|ta|cette) commande|je (?:vous|peux)
change: désormais|dorénavant|(?:ne |n')\w+ plus|à (?:partir d'|compter d')aujourd'hui|a changé|(?:est|sont|coûte) maintenant
dangles: (?:le|la|les|un|une|et|ou|mais|de|votre|notre|si|que|je)[.!?]*$
refers_back: ^(?:il|elle|ils|elles|cela|ça|c|sinon)
telling: avant|après|dès|sous|plus|moins|tous|par|chaque|toujours
