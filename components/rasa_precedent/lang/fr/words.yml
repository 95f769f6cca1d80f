function: >
  le la les l un une des du de d ce cet cette ces c ça cela je j me m moi mon ma mes nous notre nos tu te t toi ton ta
  tes vous votre vos il elle ils elles on se s son sa ses lui leur y en suis es est sommes êtes sont était été être sera
  ai as a avons avez ont avoir peux peut pouvons pouvez pourriez puis veux voulez voudrais souhaite souhaitez aimerais
  dois doit faut vais va fais fait faites faire à au aux dans sur sous avec sans pour par depuis jusqu chez entre et ou
  mais donc si alors que qu quand lorsque dès quel quelle quels quelles qui quoi comment pourquoi où combien tout toute
  tous toutes chaque quelque chose rien ne n pas non jamais aucun aucune seulement aussi très encore toujours déjà
  maintenant ici plus beaucoup plaît plait svp stp généralement environ oui ok besoin savoir dire donner
generic: >
  article articles produit produits commande commandes achat boutique magasin client clients politique coûte coûtent
  coût prix frais payer proposons utiliser acceptons disponible délai standard normal nouveau nouvelle
courtesy: >
  bonjour bonsoir salut bon bonne bien belle journée soirée cher chère monsieur madame sûr entendu accord parfait super
  génial merci remercie bienvenue désolé désolée désolés navré navrée excuses excusez pardon malheureusement comprends
  ravi ravie plaisir prie problème souci aider aide revoir bientôt cordialement patience attente question questions
  autre hésitez
synonyms:
  courier: transporteurs?|livreur
  ship: livraisons?|livr(?:ons|ez|er)|expédition|frais de port
  return: retours?|retourner|renvoyer
  refund: rembours\w+
  coupon: codes? (?:promo|de réduction)|bon de réduction
  warranty: garantie
  phone: téléphone
  open: horaires?|ouverts?
  exchange: échanger?
time_question: combien de (?:temps|jours)|quand|délai
price_question: combien(?! de)|coûte(?:nt)?|prix|frais|payer|gratuite?
before_object: \b(?:à|au|aux|pour|en|de|du) (?:le |la |les |l')?
