name: Français
letter: '[a-zàâæçéèêëîïôœùûüÿ]'
stemmer: french
everyday_words: >
  adresse annuler annulez annule annulé annulée annulation argent arrivé carte changer colis compte conseiller
  conseillère envoyé expédié expédiée facture heure heures humain livraison livré modifier numéro parler personne
  personnes quelqu remboursement rembourser remboursé retour retourner taille ouais allez confirme laissez laisse tomber
  sais quart demie moins
