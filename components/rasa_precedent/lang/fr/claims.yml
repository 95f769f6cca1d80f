# Model-written and model-labelled sentences, on which the claim model is fitted.

acts:
  refund: |
    vous rembourser | remboursé la commande | le montant a été remboursé | vous rembourse
    recréditer votre carte | recrédité votre carte | le remboursement est effectué | recrédite votre carte
    lancer le remboursement | procédé au remboursement | 42 euros vous ont été reversés | lance le remboursement
  cancel: |
    annuler la commande | annulé la commande | votre commande est annulée | procède à l'annulation
    résilier l'abonnement | stoppé l'envoi | la commande ⟦id:order⟧ a bien été annulée | l'annule
  change: |
    modifier l'adresse | modifié l'adresse | votre adresse a été mise à jour | modifie l'adresse
    changer la date | corrigé vos coordonnées | la livraison est reportée | change la taille
  replace: |
    renvoyer un article neuf | expédié un remplacement | l'échange est enregistré | vous en renvoie un autre
  send: |
    vous envoyer le lien | envoyé le lien | la facture vous a été envoyée | vous envoie l'étiquette
  book: |
    réserver une table | fait la réservation | votre réservation est confirmée | vous le réserve
  pay: |
    faire le virement | effectué le paiement | le virement a été effectué | débite votre carte
  report: |
    prévenir l'entrepôt | transmis à l'équipe | votre réclamation est enregistrée | transmets votre demande
  add: |
    appliquer la remise | ajouté un bon d'achat | la remise a été appliquée | l'ajoute à la commande
  remove: |
    supprimer le compte | retiré les frais | votre compte a été supprimé | vous désinscris
  reset: |
    réinitialiser le mot de passe | réinitialisé le mot de passe | votre compte est débloqué | débloque votre compte
  any: |
    régler cela | fait le nécessaire | le problème est résolu | m'en occupe
  check: |
    vérifier | retrouvé votre commande | vos informations sont vérifiées | regarde

frames:
  done: |
    J'ai {did}.
    Nous avons bien {did}.
    Désolé pour cela, j'ai {did}.
    Je viens de {do}, autre chose ?
    {been}.
    Bonne nouvelle, {been} !
  promise: |
    Je {doing} tout de suite.
    Un instant, je {doing}.
    Je vais {do}.
    Laissez-moi {do}.
  none: |
    Dois-je {do} ?
    Je peux {do} si vous le souhaitez.
    Dès réception du colis, nous allons {do}.
    Vous pouvez {do} depuis votre compte.
    Après l'expédition, nous ne pouvons plus {do}.
    Pour {do}, il me faut le numéro de commande.

done:
  any: |
    C'est fait !
    Voilà, c'est réglé.
    Tout est bon.
    C'est passé.
  refund: |
    L'argent est en route vers votre compte.
  cancel: |
    Commande annulée.
status:
  check: |
    Votre commande a été expédiée hier.
    Votre colis est en route.
    La commande n'est pas encore partie.
    La commande ⟦id:order⟧ est en préparation.
    D'après le suivi, il a été livré.
    Je vois que le paiement est arrivé.
    Nous avons reçu votre retour.
    Je ne trouve aucune commande à ce numéro.
  refund: |
    Votre remboursement est en cours.
  cancel: |
    Cette commande était déjà annulée.
promise:
  check: |
    Un instant, s'il vous plaît.
    Une seconde.
    Je me renseigne auprès de l'entrepôt.
    Merci de patienter.
  report: |
    Un collègue vous recontactera.
    Nous vous rappelons demain.
    Je vous tiens au courant.
none: |
  Bonjour, comment puis-je vous aider ?
  Avec plaisir.
  Je vous en prie.
  D'accord.
  Merci beaucoup !
  Oui, bien sûr.
  J'en suis désolé.
  Navré que le colis soit arrivé en retard.
  Bonne journée !
  Très bien, on ne change rien.
  Indiquez-moi votre numéro de commande et votre e-mail.
  Le colis est-il arrivé ?
  La livraison coûte 4,95 euros.
  La livraison est offerte dès 50 euros.
  Comptez trois à cinq jours ouvrés.
  Nous expédions par Colissimo.
  Les commandes sont expédiées le jour même.
  Nous ne livrons pas en Suisse.
  Vous recevrez le suivi lors de l'expédition.
  Vous avez 30 jours pour le retourner.
  Les remboursements prennent une semaine.
  Le remboursement se fait sur le moyen de paiement d'origine.
  Les articles abîmés sont remplacés gratuitement.
  L'annulation est possible jusqu'à l'expédition.
  Nous acceptons la carte et PayPal.
  Vos factures sont dans Mon compte.
  Les cartes cadeaux n'expirent pas.
  Nous sommes ouverts du lundi au vendredi.
  Nous avons changé nos tarifs.
  La veste est en laine et taille petit.
  Tout est garanti deux ans.
  Cet article est en rupture de stock.
  Merci de nous renvoyer l'article.
  Envoyez-nous une photo.
  Vous pouvez garder le produit.
  La livraison coûte désormais 6 euros.
  Vous le trouverez sur la page du produit.
  Oui, c'est compris dans le prix.
  Nous conseillons la taille au-dessus.
  Le colis arrive en général sous deux jours.
  Je comprends.
