phrases:
  "yes": >
    oui, ouais, ouep, daccord, dac, entendu, bien sûr, bien sur, tout à fait, absolument, exactement, exact, volontiers,
    cest ça, cest bien ça, cest exact, cest correct, je confirme, confirmé, je valide, allez-y, vas-y, faites-le,
    ça marche, ça me va, jen suis sûr, jen suis sûre
  "no": non, nan, pas, ne, pas maintenant, pas encore, surtout pas, pas du tout, plutôt pas, faux, arrêtez
  "withdraw": >
    laissez tomber, laisse tomber, oubliez, oublie, tant pis, pas la peine, jai changé davis, je le garde, je la garde
  "filler": >
    sil vous plaît, sil vous plait, sil te plaît, sil te plait, svp, stp, merci, merci beaucoup, merci bien, parfait,
    très bien, maintenant, tout de suite, alors, et, cest, ma, mon, tout, bonjour, pas de problème, pas de souci, vous
    pouvez, tout est
  "it": le
  "wish": je veux, je veux bien, je voudrais, je souhaite, jaimerais
  "other": >
    cest bon, ça va, ça ira, mais, seulement, sauf, quand, sans, ou, peut-être, si cest, si vous, si le, si tout
  "hedge": attendez, attends, un instant, en fait, finalement, euh, désolé, désolée, plutôt
tails:
  - 'merci (?:pour|de) (?:votre|ton) (?:aide|réponse)|merci davance|(?:dès|le plus vite) (?:que )?possible|bonne (?:journée|soirée)|cordialement|(?:ce sera|cest) tout'
undoing:
  cancel: l?annul\w+(?:-l[ae])?
  refund: rembours\w+(?:-(?:moi|l[ae]))?
  return: retourn\w+
  end: supprim\w+|résili\w+|clôtur\w+|bloqu\w+
reasons:
  - '(?:car )?(?:je nen (?:ai plus besoin|veux plus)|(?:je lai |jai )?commandée? (?:par erreur|deux fois|en double)|(?:il|elle) est (?:arrivée? )?(?:cassée?|abîmée?|trop (?:petite?|grande?)))'
things: commande commandes article colis achat livraison
sign_off:
  ok: daccord|bon|entendu
  thanks: merci(?:beaucoup|bien)?
cancel: annuler
withdrawal:
  clear:
    - '(?:je )?retire[rz]?(?:-la)?(?: (?:la|ma) demande)?|(?:j|je veux )?annule[rz]? (?:la|ma) demande'
    - 'laissez? tomber|jai changé davis|je ne veux plus (?:de|du|le) remboursement'
  keeping:
    - 'je (?:le|la|les) garde|je vais (?:le|la|les) garder'
  patience:
    - 'jattends|je (?:vais attendre|patiente)|gardez-la|tenez-moi au courant|rien ne presse|ne la retirez pas'
