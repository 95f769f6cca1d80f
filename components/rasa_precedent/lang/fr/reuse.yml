# Model-written sentences, one a line, from which the judge of reuse is fitted. en/reuse.yml explains the keys.

condition: 'si|parce|puisqu\w*|car|seulement|sauf|\A(?:comme|en tant|étant|vu|mais)'
follows: 'donc|alors|du coup|c''est pourquoi|ce qui|sinon'
link: 'et|mais'

shop: |
  La livraison standard coûte 4,50 € et prend deux à quatre jours ouvrés.
  Les frais de port sont offerts dès 60 euros.
  L'express est à 9 euros.
  Toute commande passée avant 13 h part le jour même.
  Nous livrons aussi en Belgique et en Suisse.
  Nous ne livrons pas les boîtes postales.
  Tout est expédié depuis notre entrepôt de Lille.
  Les colis restent dix jours en point relais.
  Vous recevez le lien de suivi par e-mail.
  Il faut compter environ une semaine.
  Le montage des meubles est facturé 49 €.
  Le retrait en magasin est gratuit.
  Vous avez 30 jours pour retourner un article non porté.
  Les retours sont gratuits avec l'étiquette fournie.
  Tu peux échanger la taille sans frais.
  Les articles personnalisés ne sont ni repris ni échangés.
  L'enlèvement d'un retour à domicile coûte 6 euros.
  Les remboursements prennent cinq à sept jours.
  Le remboursement se fait toujours sur le moyen de paiement d'origine.
  Un article abîmé est remplacé sur simple photo.
  Tous nos appareils sont garantis deux ans.
  Une réparation prend une dizaine de jours, à partir de 35 €.
  Les pièces détachées sont vendues séparément.
  Nous acceptons la carte bancaire, PayPal et le virement.
  Le paiement en trois fois est possible dès 150 euros.
  Votre carte n'est débitée qu'à l'expédition.
  Vos factures se trouvent dans votre espace client, rubrique Commandes.
  Les pénalités de retard sont de 5 euros.
  Les prix s'entendent TTC.
  Le minimum de commande est de 15 euros.
  Les cartes cadeaux sont valables un an.
  Les avoirs n'expirent pas et s'utilisent aussi en boutique.
  Un seul code promo est accepté par commande.
  Le code BONJOUR10 donne 10 % sur la première commande.
  Les étudiants ont 15 % de réduction.
  Chaque euro dépensé rapporte un point.
  L'emballage cadeau coûte 3 euros.
  Les soldes se terminent le 4 février.
  L'abonnement est à 11,90 € par mois, sans engagement.
  Tu peux suspendre ton abonnement jusqu'à trois mois.
  Le préavis est d'un mois.
  Nous sommes ouverts du lundi au vendredi de 9 h à 18 h.
  Le samedi, la boutique ferme à 17h30.
  L'atelier est fermé les jours fériés.
  Notre service client répond au 01 99 00 12 34.
  Écrivez-nous à aide@boutique.example.
  Le magasin est au 8 rue du Marché, avec un parking.
  Un rendez-vous peut être déplacé sans frais jusqu'à 24 heures avant.
  L'arrivée se fait à partir de 15 h.
  C'est gratuit pour les moins de six ans.
  Les chiens sont acceptés en terrasse.
  Vous pouvez modifier le nom dans votre profil, sous Informations.
  Ton adresse se change dans les Paramètres.
  Pour le réinitialiser, cliquez sur « Mot de passe oublié ».
  Une commande peut être annulée tant qu'elle n'est pas préparée.
  Essayez de vider le cache et de recharger la page.
  Le guide des tailles figure sur chaque fiche produit.
  La table Tilleul mesure 160 cm et coûte 399 €.
  La veste Mistral existe en bleu et en vert.
  Ce modèle taille petit.
  La batterie tient environ dix heures.
  La housse se lave en machine à 30 degrés.
  Nos crèmes sont sans parfum et conviennent aux peaux allergiques.
  Le lit bébé convient dès la naissance.
  Les gâteaux de mariage se commandent trois semaines à l'avance.
  La gravure est offerte.
  Le réassort a lieu chaque mardi.
  Oui, c'est possible.
  Non, nous ne le proposons malheureusement pas.
  Combien coûte la livraison ?
  Où est ma commande ?
  Je voudrais faire un retour.
  Comment changer mon mot de passe ?
  La livraison à l'étage coûte 15 euros de plus.
  Pour la Corse, comptez deux jours supplémentaires.
  Le chauffeur appelle une demi-heure avant.
  N'importe qui peut le retirer avec le bon et une pièce d'identité.
  Les consignes gardent les colis cinq jours.
  Vous pouvez rediriger le colis depuis la page de suivi.
  Toutes les commandes partent dans un carton neutre.
  L'envoi à l'étranger est à 14 euros.
  Nous reprenons l'ancien appareil gratuitement.
  Vous disposez de trente nuits d'essai.
  Vous pouvez changer de formule à tout moment dans l'espace client.
  Vous pouvez nous joindre jusqu'à 20 h en semaine.
  Tu trouveras ça dans Compte, puis Moyens de paiement.
  Le mode de paiement se modifie dans l'application.
  Le formulaire est sur la page d'aide.
  Pour changer de titulaire, une copie de l'acte suffit.
  Pour clôturer un compte, il suffit d'un e-mail.
  Tout achat dès 100 euros se règle en quatre mensualités.
  Un rejet de prélèvement est facturé 4 euros.
  Les factures sont payables sous 14 jours.
  Les bons d'achat ne sont pas remboursables en espèces.
  Les points expirent au bout de 24 mois.
  Au dixième tampon, le café est offert.
  Les codes promo ne s'appliquent pas aux articles soldés.
  Chaque code est à usage unique.
  Les seniors paient moitié prix le mercredi.
  L'entrée est gratuite pour les accompagnateurs.
  Si le prix baisse sous quinze jours, nous remboursons la différence.
  La location d'un vélo coûte 18 euros la journée.
  La révision complète est à 69 euros.
  Un ourlet coûte douze euros.
  Le déplacement est facturé 35 euros.
  La pose est comprise.
  La caution est de 50 euros.
  On peut annuler jusqu'à la veille.
  La salle ouvre à 6 h 30.
  Le dimanche, c'est ouvert jusqu'à midi.
  La dernière entrée est à 17 h.
  La cuisine sert jusqu'à 22 h.
  Les tournées ont lieu le mardi et le vendredi.
  L'entrée latérale a une rampe et un ascenseur.
  Pour dormir sur le côté, nous conseillons l'oreiller Nuage Plus.
  La Faucon Mini est notre poussette la plus légère.
  Le mélange Douce Nuit ne contient pas de caféine.
  Nos croquettes pour estomacs sensibles s'appellent Patte Douce.
  La gamme Confort existe aussi en grande largeur.
  Le filtre se change tous les trois mois.
  Maintenez le bouton enfoncé cinq secondes.
  Cela se conserve quatre jours au frais.
  Le pain est végan et préparé sans gluten.
  La chaise supporte jusqu'à 150 kilos.
  La garantie ne couvre pas les chutes.
  Les échanges se font dans tous nos magasins.
  Nous ne reprenons pas les cosmétiques ouverts.
  Le délai de rétractation est de 14 jours.
  La cotisation annuelle est de 49 euros.
  Le premier mois est offert.
  Les échantillons sont envoyés sans frais.
  Le sur-mesure demande six semaines.
  Les chèques ne sont pas acceptés.
  Avez-vous essayé de détartrer la machine ?
  Parlez-vous du modèle en cuir ou en toile ?
  Vendez-vous des couvercles de rechange ?
  Les transats reviennent en avril.
  Le modèle bleu est épuisé jusqu'au printemps.
  Nos cartons sont en papier recyclé.
  Le tapis est en pure laine.
  Le sac Sommet 28 passe en cabine.
  La gamme Bon Pas a une semelle amovible.
  Les rosiers aiment le plein soleil.
  Arrosez une fois par semaine en été.
  Débranchez-le et attendez une minute.
  Tournez la molette vers la gauche jusqu'au clic.
  La notice est dans la rubrique Téléchargements.
  Cochez la case cadeau dans le panier.
  Vous pouvez décaler une semaine dans Mes livraisons.
  On peut désigner un voisin lors de la commande.
  Il suffit de montrer la confirmation en caisse.
  Merci d'arriver dix minutes en avance.
  C'est sans rendez-vous.
  Les plages de livraison sont de deux heures.
  Nous prévenons avant chaque reconduction.
  Un bon s'utilise en plusieurs fois.
  Le virement et le prélèvement sont aussi possibles.
  Les mensualités sont prélevées le 1er du mois.
  Le code du moment est AUTOMNE5.
  L'envoi en Norvège coûte 19 euros.
  La boutique de Tours ouvre à 10 h le lundi.
  À 250 points, vous recevez un bon.
  Vous avez six semaines pour échanger.
  Les groupes économisent dix pour cent.
  La batterie tient environ onze heures.
  Le câble est fourni, mais pas le chargeur.
  Les mises à jour s'installent seules la nuit.
  La box se redémarre avec le bouton arrière.
  Le numéro de série figure sous l'appareil.
  Touchez la roue dentée en haut à droite.
  Allez dans Sécurité, puis Appareils.
  Cochez la case C'est un cadeau.
  Décoche simplement l'option publicité.
  Choisissez Retrait en magasin au paiement.
  Il suffit de sélectionner Facture pro.
  Les alertes se désactivent dans le profil.
  Le mot de passe se réinitialise depuis l'accueil.
  Une autre adresse s'enregistre dans le carnet.
  Nous effaçons vos données sur demande.
  Vos factures restent disponibles dans l'espace client.
  Ton panier est conservé une semaine.
  Vous recevez un rappel avant chaque prélèvement.
  Vous avez un mois pour vous décider.
  Tu as trois essais avant le blocage.
  Il vous faut seulement le ticket de caisse.
  Vous pouvez choisir entre trois durées.
  Tu peux annuler jusqu'à la veille.
  Vous ne payez qu'à la réception.
  Votre présence n'est pas nécessaire.
  L'itinérance est comprise dans toute l'UE.
  Une carte de remplacement arrive sous cinq jours.
  La mise en service est à 39 euros.
  L'engagement est de douze mois.
  La portabilité du numéro ne coûte rien.
  Nous prenons aussi les relevés par téléphone.
  La mensualité est révisée une fois par an.
  Un virement à l'étranger met jusqu'à quatre jours.
  Le plafond quotidien est fixé à 1 000 euros.
  Les retraits sont sans frais chez nos partenaires.
  Pour les mineurs, ce sont les parents qui signent.
  La franchise s'élève à 150 euros par sinistre.
  La formule de base ne couvre pas le bris de glace.
  Le plus rapide est de déclarer en ligne.
  Le petit-déjeuner est servi de 6 h 45 à 10 h.
  La réception est ouverte jour et nuit.
  Le lit d'appoint revient à 20 euros.
  Draps et serviettes sont fournis.
  Les chambres sur cour sont les plus silencieuses.
  Les chiens de moins de dix kilos sont acceptés.
  La cuisine ferme à 22 h 15.
  Nous gardons la table un quart d'heure.
  Le midi, il y a une formule à 11,50 euros.
  Toutes nos soupes sont végétariennes.
  Le pain Vieil Épi ne contient ni levure ni lait.
  Pour les diabétiques, nous avons une gamme sans sucre.
  Le baume Calma convient aussi aux bébés.
  Les ordonnances peuvent être envoyées en photo.
  Les bas de contention se mesurent le matin.
  Les femmes enceintes et les aînés sont prioritaires.
  En cas de décès, l'acte suffit.
  Sur certificat médical, le rendez-vous est reporté sans frais.
  Après un déménagement, le contrat suit à la nouvelle adresse.
  Les demandeurs d'emploi paient demi-tarif.
  Le dessert est offert le jour de l'anniversaire.
  L'accompagnateur entre gratuitement.
  Pour des jumeaux, il existe la poussette Duo Léger.
  Notre canapé Valérie existe en six coloris.
  La lampe Hélène a un variateur.
  Le fauteuil Oscar est déhoussable.
  Le modèle Clara Plus taille un peu petit.
  La cuvée Saint Elme est végane.
  La poêle Gusto passe à l'induction.
  Le plus discret est le Zéphyr 200.
  Pour les petites pièces, l'étagère Mathis est idéale.
  Je conseille la crème Pure Soie.
  Pour cela, le mieux est l'huile numéro 3.
  La collection Marine est tout en lin.
  Notre matelas le moins cher s'appelle Essentiel.
  C'est notre meilleure vente.
  qui est sans alcool
  qui rentre dans tous les coffres
  y compris sur les articles soldés
  et le retour reste gratuit
  et nous nous chargeons du montage
  la livraison se fait au pied de l'immeuble
  sachez que nous ouvrons aussi les jours fériés
  Le tissu se froisse peu et sèche vite.
  Le cuir se nettoie au chiffon humide.
  Les taches partent au savon de Marseille.
  Le filtre est à changer tous les deux mois.
  Rincez à l'eau chaude avant la première utilisation.
  Débranche-le et attends un instant.
  Envoyez-nous une photo de l'étiquette.
  Une pièce d'identité est demandée au retrait.
  Glissez le bon de livraison dans le colis.
  Saisissez le code à la dernière étape.
  Il n'y a pas de minimum de commande.
  Aucuns frais ne s'ajoutent.
  La limite est de quatre billets par personne.
  On peut commander sans compte.
  Malheureusement, nous ne livrons pas les îles.
  Nous ne faisons pas les grandes tailles.
  Nous ne proposons pas de crédit.
  Nous n'acceptons plus les chèques.
  Le sur-mesure n'est ni repris ni échangé.
  Un logiciel ouvert ne peut pas être retourné.
  Nous reprenons l'ancien appareil sans frais.
  Les gros volumes partent par transporteur.
  Nous trouvons les livres épuisés sur commande.
  Nous élargissons un pantalon de trois centimètres au plus.
  Nous changeons les écrans dans la journée.
  Les broderies sont faites à la main.
  Nous desservons les chantiers dans un rayon de 40 kilomètres.
  Nous ne travaillons que le bois local.
  Nous torréfions chaque lundi.
  Nous imprimons sur papier recyclé.
  Le samedi, nous fermons à 14 h.
  Nous rappelons sous un jour ouvré.
  Une facture est établie sur simple demande.
  Nos livreurs sonnent deux fois.
  Notre entrepôt fait relâche en août.
  Notre dernière visite guidée débute à 16 h 30.
  Le premier car part à 5 h 40.
  Le guichet du hall ferme à 17 h 45.
  Les portes ouvrent une heure avant.
  Les commandes sont prises jusqu'à midi.
  Le lundi est notre jour de fermeture.
  En hiver, les horaires sont réduits.
  La permanence se tient un vendredi sur deux.
  Le séminaire comprend six soirées.
  Les groupes ne dépassent pas huit élèves.
  Aucun prérequis n'est demandé.
  Le matériel est prêté.
  Le cours d'essai est sans engagement.
  Comptez une heure et demie pour une révision.
  Le déplacement est inclus dans le tarif.
  Une vidange tourne autour de 79 euros.
  Le lot complet est à 24,90.
  Le mètre vaut 13 euros.
  Nous comptons 2,40 euros le kilo.
  Chaque exemplaire supplémentaire est à moitié prix.
  Le prix baisse dès la troisième boîte.
  L'adhésion annuelle est prélevée en janvier.
  Les pénalités de retard sont de 2,50 euros.
  Le remboursement se fait sur le moyen de paiement d'origine.
  Le reliquat reste sur le bon d'achat.
  Le statut Or s'obtient à 5 000 miles.
  Un parrainage vaut dix euros à chacun.
  Les remises ne sont pas cumulables.
  La carte prépayée est cessible.
  Le billet est valable toute la journée dans toutes les zones.
  Une valise peut peser 23 kilos.
  Les modifications sont possibles jusqu'à deux heures avant le vol.
  Les sièges près des issues sont en supplément.
  Les objets trouvés sont gardés six mois.
  Il y a un parking au sous-sol.
  L'entrée se trouve côté cour.
  Les cabines sont au deuxième étage.
  Nous disposons d'une rampe et d'un ascenseur.
  Un flacon fait une trentaine d'utilisations.
  Un carton contient 48 pièces.
  La tablette supporte jusqu'à 80 kilos.
  La tente est prévue pour trois personnes.
  La peinture est recouvrable après six heures.
  Non ouvert, le jus se garde un an.
  Ces vivaces résistent au gel.
  Le jeu est conseillé dès huit ans.
  La licence couvre cinq appareils.
  La période d'essai s'arrête d'elle-même.
  Les fichiers supprimés restent 30 jours dans la corbeille.
  Le carton ne porte aucun nom d'expéditeur.
  Le prix n'apparaît jamais sur le bon.
  Un réassort est attendu en fin de mois.
  Oui, en point relais aussi.
  Non, ce n'est pas la peine.
  Oui, sur rendez-vous.
  Jusqu'à trois fois par an.
  Uniquement avec paiement d'avance.
  De préférence par le formulaire de contact.
  Entre 9 h et 17 h.
  Combien de temps dure la garantie ?
  Vous l'avez en noir ?
  Peut-on payer par carte ?
  Quelle taille choisir ?
  Livrez-vous le samedi ?
  Quel est le prix d'une réparation ?
  Où trouver ma facture ?
  Avez-vous quelque chose sans parfum ?
  Je cherche un modèle léger.
  Je voudrais changer de forfait.
  La langue se change en bas de page.
  La résiliation se fait d'un clic dans le compte.
  Les articles se retirent avec la croix.
  Le jour de livraison se choisit dans le calendrier.
  Le mode de paiement se modifie depuis Facturation.
  Les reçus peuvent être enregistrés en PDF.
  Les rendez-vous se déplacent en ligne.
  Appuyez deux fois et l'appareil se connecte.
  Ouvrez la trappe et sortez le réservoir.
  Nos plages horaires font trois heures.
  Nos bougies brûlent une quarantaine d'heures.
  Notre miel vient de la région.
  Nos emballages sont compostables.
  Notre commission est d'un cinquième.
  Tous les appareils sont testés avant l'envoi.
  Tous les véhicules ont des pneus hiver.
  Toutes les cabines ont un hublot.
  Chaque commande comprend un guide d'entretien.
  La cinquième visite est gratuite.
  Chaque pièce est unique.
  Les marques s'estompent avec un peu de vapeur.
  La laine ne supporte pas le sèche-linge.
  Les batteries ne voyagent pas par avion.
  Les colis sont acceptés jusqu'à 31 kilos.
  Les réservations expirent au bout de deux jours.
  Les inscriptions ouvrent en mars.
  Les réparations prennent en général une semaine.
  Nous confectionnons un costume en un mois.
  Nous prenons les vélos sans rendez-vous.
  Nous livrons les fleurs le jour même.
  Nous réalisons les expertises au forfait.
  Nous tirons des affiches jusqu'au format A0.
  Nous louons l'outillage à la journée.
  Nous achetons les téléphones d'occasion.
  Vous avez trente jours pour l'essayer chez vous.
  Le pass journée donne droit à des trajets illimités.
  L'abonnement se met en pause sur demande.
  Le conseil dure une demi-heure environ.
  L'exposition se poursuit jusqu'à Pâques.
  La terrasse est couverte.
  Le traitement d'un dossier demande dix jours ouvrés.
  Le ménage de fin de séjour coûte 35 euros.
  Les articles de fête arrivent mi-novembre.
  L'offre Flex est résiliable chaque mois.
  Le Sommet Pro tient chaud jusqu'à moins vingt.
  L'Étoile XL est conçue pour les longs trajets.
  La Lune Mini est notre plus petite taille.
  La formule Sérénité englobe l'entretien et les pièces.
  L'atelier Fondamentaux est destiné aux novices.
  Les croquettes Vital Senior ménagent les reins.
  Les cours ont lieu le mardi et le jeudi.
  La vente démarre toujours à dix heures.
  Aucun justificatif n'est exigé.
  Un passeport valide suffit.
  Un acompte de 30 % est demandé.
  Un carnet reste valable un an.
  Les enfants peuvent venir seuls dès douze ans.
  Les adhérents se garent gratuitement.
  Les clients fidèles y accèdent plus tôt.
  Les animaux doivent être tenus en laisse.
  Pour les groupes de dix, il y a une réduction.
  Pour souscrire, il nous faut une signature.
  En cas de pluie, la sortie est annulée.
  En cas de perte, la caution est retenue.
  Avec la carte de fidélité, on économise trois pour cent.
  Après 18 h, le tarif du soir s'applique.
  À 200 points, un cadeau est débloqué.
  En ville, nous livrons à vélo.

routine: |
  Bonjour, comment puis-je vous aider ?
  Bonjour ⟦name⟧ !
  Merci pour votre message.
  Merci de ta patience.
  Avec plaisir.
  Je vous en prie !
  Bien sûr, pas de souci.
  J'en suis désolée.
  Veuillez nous excuser pour la gêne occasionnée.
  Désolé pour l'attente.
  Tant mieux !
  Je vous souhaite une bonne journée.
  Profitez-en bien, à bientôt !
  Puis-je faire autre chose pour vous ?
  Quel est votre numéro de commande ?
  Indiquez-moi votre adresse e-mail, s'il vous plaît.
  De quel article s'agit-il ?
  Tu préfères un remboursement ou un échange ?
  Dois-je annuler la commande ⟦id:order⟧ ?
  Un instant, je vérifie.
  J'ai retrouvé votre commande.
  Votre commande ⟦id:order⟧ est annulée.
  Je vous ai remboursé ⟦result:refund.amount⟧ €.
  Votre colis est en route et arrive le ⟦result:find.eta⟧.
  L'adresse a bien été modifiée.
  La commande est déjà partie, je ne peux donc plus l'annuler.
  Vous allez recevoir une confirmation.
  Je transmets à l'équipe.
  Bonsoir !
  Bonjour, merci de nous avoir contactés.
  Tout à fait, je m'en occupe tout de suite.
  C'est noté, parfait.
  De rien.
  Bon week-end, au revoir.
  Mince, cela n'aurait pas dû arriver.
  N'hésitez pas à revenir vers nous.
  Voilà, c'est fait.
  Je comprends très bien.
  Il me faut aussi votre nom et votre code postal.
  Je ne trouve rien avec ces informations.
  Le remboursement est en cours.
  Votre rendez-vous est confirmé.
  Est-ce bien cela ?
  C'est réglé, elle ne partira pas.
  Cela arrive.
  Voulez-vous que je l'annule ?
  Je la vois ici.
  Vous récupérez ⟦result:cancel.refund⟧ euros.
  La commande n'est pas encore expédiée.
  Je l'ai retirée.
  J'espère que cela vous aide.
  J'en suis ravi.
  Un instant, je regarde.
  Quels sont votre numéro de commande et votre e-mail ?
  Votre commande est en route.
  La commande est en préparation.
  Le colis a été livré.
  Le remboursement est lancé.
  Nous vous remboursons ⟦result:refund.amount⟧ euros.
  Veuillez nous excuser pour la gêne.
  Cela n'a pas fonctionné, désolé.
  Alors nous ne changeons rien.
  Merci pour votre message, ⟦name⟧.

offer: |
  Pour cette fois, j'annule les frais.
  Exceptionnellement, je prends le port à ma charge.
  À titre de geste commercial, je le reprends quand même.
  Je fais une exception pour toi.
  Pour me faire pardonner, je vous glisse un échantillon.
  Aujourd'hui, c'est pour moi.
  Rien que pour vous, je le fais à moitié prix.
  Vu l'attente, je vous offre la livraison.
  Je vous fais grâce des frais pour cette fois.
  Pour vous, je fais une exception.
  À titre commercial, je ne vous facture rien.
  Aujourd'hui, c'est la maison qui offre.
  Je t'en glisse un en cadeau.
  Je vous le laisse à l'ancien prix.
  Parce que c'est vous, j'arrondis.
  Ma responsable m'accorde vingt pour cent pour vous.
  Dans votre cas, je le reprends quand même.
  Le supplément, je vous l'offre.

personal: |
  Désolé pour votre opération de la hanche.
  Bon rétablissement pour votre bras cassé !
  J'espère que la chimio se passe bien.
  Remets-toi bien de ton accident.
  Vu votre diabète, je prendrais la version sans sucre.
  Comme tu es allergique aux noix, je l'ai noté.
  Avec votre hernie discale, ne portez rien de lourd.
  Ravie que vous soyez sortie de l'hôpital.
  Bon courage pour la rééducation.
  Je comprends que votre dépression rende les appels difficiles.
  Félicitations pour votre grossesse !
  Toutes mes félicitations pour la naissance des jumeaux !
  Profite bien de ton congé maternité.
  Très beau mariage samedi !
  Joyeux 50e anniversaire !
  Courage pour la séparation.
  Un divorce n'est jamais facile.
  J'ai retiré votre ex-mari du compte.
  Bonne chance au tribunal.
  Toutes mes condoléances pour votre père.
  Je suis navré d'apprendre le décès de votre épouse.
  S'occuper de ta mère doit être épuisant.
  Votre fille va l'adorer pour sa rentrée.
  Ton fils n'a que neuf ans.
  Saluez votre petit-fils de notre part.
  J'espère que la petite ira vite mieux.
  Votre sœur a déjà appelé hier à ce sujet.
  C'est triste que ton chien soit malade.
  Je suis désolée que vous ayez perdu votre emploi.
  Bravo pour ce nouveau poste !
  Je croise les doigts pour ton concours.
  Bonne retraite à vous.
  Les gardes de nuit aux urgences doivent être dures.
  Je sais que vos fins de mois sont difficiles en ce moment.
  Navré pour votre dossier de surendettement.
  Bon déménagement à Nantes.
  Quelle poisse, ce dégât des eaux chez vous.
  Le cambriolage a dû être un choc.
  Bonnes vacances en Corse !
  Puisque vous êtes absent jusqu'au 20, il n'y aura personne chez vous.
  Vous m'avez dit que vous vivez seule.
  Il reste 27 euros sur votre carte.
  Il t'en reste encore 58.
  Votre solde est de 13,40 €.
  Vous avez actuellement 920 points.
  Vous nous devez encore 86 euros.
  Votre dernière facture s'élevait à 112,30 €.
  Je vous ai remboursé 34,90 €.
  J'ai crédité 10 euros sur ton compte.
  Vous avez deux mensualités de retard.
  Votre prélèvement de mars a été rejeté.
  Votre carte se terminant par 5521 a été refusée.
  Votre compte a été bloqué pour suspicion de fraude.
  Votre contrat prend fin le 30 juin.
  Ton abonnement se renouvelle ce vendredi.
  Vous êtes cliente depuis 2015.
  Votre délai expire demain à 16 h.
  Votre nouveau code est RT5KW.
  Je t'en ai créé un nouveau : 8HX2P.
  Votre mot de passe provisoire est tournesol.
  Votre numéro de dossier est le 4471.
  Le code de votre casier est 3308.
  Votre colis est chez votre voisine du 12.
  Le livreur l'a déposé hier dans ton garage.
  Votre envoi se trouve au dépôt de Rennes.
  J'ai noté que la clé est sous le paillasson.
  Nous avons votre appartement de Dijon dans le dossier.
  Je l'ai envoyé à lea@example.com.
  Nous vous rappellerons au 06 39 98 12 34.
  Votre livraison arrive jeudi entre 10 h et 12 h.
  Votre rendez-vous est mardi à 9h30.
  Je t'ai décalé à 17 h.
  Le technicien passera chez vous demain à 8 h.
  Votre table pour quatre est réservée ce soir à 20 h.
  Vous avez la chambre 308.
  Votre dernier achat était la robe rouge en 46.
  Je vois que tu as acheté deux tests de grossesse en mai.
  Votre ordonnance pour la tension est prête.
  La réparation de votre vélo reviendra à 140 euros.
  Le compte est au nom de votre mari.
  Je viens d'être opérée et je ne peux pas aller à la poste.
  Mon mari est décédé, comment fermer son compte ?
  C'est pour l'anniversaire de ma fille.
  Je suis enceinte et je déménage à Lyon.
  Pourvu que la cheville guérisse vite.
  Un zona, c'est vraiment pénible.
  Après un AVC, tout prend du temps.
  Trois dialyses par semaine, ça doit épuiser.
  Avec des béquilles, l'escalier n'est pas une partie de plaisir.
  Quel soulagement pour la biopsie.
  Avec vos migraines, je resterais prudent.
  Que l'intervention se passe bien !
  Ménagez bien ce genou.
  Un an sans alcool, chapeau !
  Vingt kilos perdus, c'est une belle réussite.
  Des triplés, quelle merveille !
  Avec un nouveau-né, on n'a le temps de rien.
  Quelle joie, cette adoption.
  Félicitations pour les fiançailles !
  Des noces d'or, ça se fête.
  Une bataille pour la garde use n'importe qui.
  Perdre un frère est terrible.
  En plein deuil, la paperasse pèse double.
  Veiller sur une belle-mère atteinte d'Alzheimer demande beaucoup.
  Un licenciement après vingt ans, ça fait mal.
  Le chômage, c'est dur, tenez bon.
  Une saisie sur salaire, quel stress.
  Sans permis, ce doit être compliqué en ce moment.
  J'espère que la police retrouvera le voleur.
  Comme ça, le colocataire n'en saura rien.
  Ce sera utile pour tes études à Grenoble.
  Il arrivera donc avant l'accouchement.
  Jules va être ravi !
  Embrassez Manon pour nous.
  Bon anniversaire au petit Léon.
  Une caresse à Caramel, qu'il guérisse vite !
  J'ai inscrit Mme Benali pour le retrait.
  M. Garnier, le gardien, l'a réceptionné.
  Profitez bien de Lisbonne !
  Bon voyage au Québec.
  Un mois au Vietnam, quelle chance.
  Bienvenue à Brest, au passage.
  Bonne chance pour l'entretien.
  Le barreau du premier coup, bravo !
  J'espère que le titre de séjour arrivera vite.
  Comme routier, vous êtes rarement à la maison.
  Le vôtre est à 12,60 pour l'instant.
  Il vous reste 44 à dépenser.
  Il y a 240 euros d'impayés sur ce compte.
  Tu en es à sept tampons.
  Deux échéances n'ont pas été réglées.
  Le dernier paiement a échoué faute de provision.
  La Visa finissant par 0932 a expiré.
  Votre demande a été refusée à cause d'un fichage.
  Cet appareil a été acheté le 8 octobre.
  La vôtre a expiré la semaine dernière.
  Le tien démarre lundi à 8 h.
  Le vôtre vous attend à la presse de la rue des Ormes.
  La dernière livraison est partie à Vesoul.
  La facture précédente était au nom de Toitures Morel.
  Essayez plutôt WN4TB.
  En voici un autre pour vous : JD72Q.
  Nous vous attendons samedi à 10 h 45.
  Je vous ai inscrite mercredi matin.
  J'ai prolongé le vôtre jusqu'au 28.
  Votre fiche indique une taille 52.
  Six mois en Australie, ça fait rêver.
  Un tour du monde, quelle aventure.
  Comment va votre fils ?
  C'est pour quand, le bébé ?
  Élever seule trois enfants, chapeau.
  La goutte fait horriblement mal.
  Un incendie à la maison, quelle horreur.
  Un épuisement professionnel, ça laisse des traces.
  Avec vos quatre garçons, ça compte.
  Le port est offert, un souci de moins avant votre opération.
  Nous ouvrons à 9 h, donc vous passerez avant votre radiothérapie.
  Tu as déjà quatre étoiles.
  Vous avez cumulé 42,10 €.
  Ce compte est débiteur depuis trois mois.
  Pourvu qu'elle dise oui !
  Bises à Capucine.
  Bon séjour à Marrakech.
  J'ai donné votre code d'entrée au livreur, 5512.
  Bon rétablissement après votre infarctus.
  Ne forcez pas sur ce bras cassé.
  Une pneumonie, ça épuise.
  Les rhumatismes en hiver, c'est pénible.
  Ravie que vos analyses soient meilleures.
  Pourvu que la thérapie fasse effet.
  La rééducation vous fera du bien.
  On ne plaisante pas avec un zona.
  Avec ton allergie, je comprends très bien.
  J'ai mis une note au sujet de votre épilepsie.
  Reposez-vous après l'opération de la cataracte.
  Les ligaments croisés, aïe.
  Surveillez bien cette tension.
  J'espère que la fièvre va vite tomber.
  Tous mes vœux pour l'intervention de mercredi.
  J'ai signalé que vous êtes malentendant.
  L'endométriose est vraiment usante.
  Bravo d'avoir arrêté de fumer.
  Votre anorexie reste entre nous, bien sûr.
  À huit mois de grossesse, chaque marche compte.
  Bienvenue à la petite Louna !
  Un prématuré demande tant d'énergie.
  Je suis de tout cœur avec vous après cette fausse couche.
  Félicitations pour la naissance.
  Vous voilà bientôt mamie, quel bonheur.
  Gabin va être aux anges.
  Votre nièce sera ravie.
  Ta fille a bon goût.
  Bonne rentrée à votre fils.
  Souhaitez un prompt rétablissement à votre épouse.
  Avec quatre enfants, on ne s'ennuie jamais.
  Léonie est encore un peu jeune pour ça.
  Des ados à la maison, je connais.
  Votre frère a déjà appelé hier.
  Ta belle-sœur n'en saura rien.
  Votre père peut être fier de vous.
  Le décès de votre maman me touche beaucoup.
  Sincères condoléances pour votre compagnon.
  Se retrouver veuf après cinquante ans, c'est dur.
  Vider la maison de ses parents remue beaucoup.
  Pauvre chat, pourvu qu'il remange vite.
  Une caresse à Filou de ma part.
  Une séparation n'est jamais simple.
  Un chagrin d'amour, ça passe, promis.
  Toutes nos félicitations pour vos fiançailles.
  Belle lune de miel à vous deux !
  Votre ex-mari n'a plus accès au compte.
  Heureusement que vous êtes à l'abri au foyer.
  Être harcelée, c'est terrible.
  Vous avez eu raison d'aller au commissariat.
  Je croise les doigts pour l'audience.
  Un litige avec son propriétaire, ça empêche de dormir.
  Se faire arnaquer arrive à tout le monde.
  Quelle poisse, ce portefeuille volé.
  Par chance, personne n'a été blessé dans l'accrochage.
  La tempête a bien abîmé votre toit.
  Sans chauffage en janvier, ma pauvre.
  De la moisissure dans la chambre du petit, quel cauchemar.
  Beaucoup de bonheur dans la nouvelle maison.
  Bonne installation à Nantes.
  De Brest à Genève, sacré changement.
  Bon voyage au Canada !
  La Crète en octobre, ça fait rêver.
  Reposez-vous bien en Ardèche.
  Dommage pour ces vacances annulées.
  Salue Lisbonne pour moi.
  Ce licenciement a dû être un choc.
  Le chômage partiel fait mal au budget.
  Avec une petite retraite, chaque euro compte, je comprends.
  Vivre d'une bourse n'est pas évident.
  Courage pour le dossier de surendettement.
  Bravo pour la promotion !
  Je vous souhaite de réussir l'entretien.
  En tant que sage-femme, vous ne devez pas arrêter.
  Des gardes de nuit aux urgences, chapeau.
  Savourez votre retraite.
  C'est courageux de se mettre à son compte.
  Le bac, tu vas l'avoir.
  Admise à Oxford, magnifique !
  Un premier marathon ne s'oublie pas.
  Bon ramadan à vous et aux vôtres.
  Joli baptême dimanche.
  J'espère que votre titre de séjour arrivera vite.
  Merci de votre confiance, un coming out demande du cran.
  Vous avez visiblement passé une année difficile.
  Votre solde est de 212 euros.
  Il y a 7,30 euros sur ta carte.
  Vous avez cumulé 1 480 miles à ce jour.
  Il ne vous manque que deux achats pour le cadeau.
  Votre forfait est presque épuisé.
  Deux de vos échéances sont impayées.
  Il reste 64 euros à régler.
  Votre plafond a été abaissé à 500.
  Votre étude de solvabilité est défavorable.
  Votre dossier est déjà au recouvrement.
  Le prélèvement du trois a été rejeté.
  Vous êtes chez nous depuis 2014.
  Tu es neuvième sur la liste d'attente.
  Votre garantie a expiré en février.
  Votre contrat court jusqu'à fin août.
  Vous avez déjà fait six retours cette année.
  D'après nos fichiers, vous êtes passé hier en boutique.
  Je constate trois connexions depuis la Roumanie.
  Nous vous avons enregistré en pointure 47.
  Votre dernier achat était un test de grossesse.
  Votre ordinateur a pris l'eau.
  Les freins de votre voiture sont usés.
  Le manteau bleu est mis de côté pour vous.
  Le tien est déjà à l'atelier.
  La vôtre est dans le casier 12.
  Le colis est resté au tabac de la rue des Ormes.
  Il a été déposé derrière votre poubelle.
  C'est votre gardienne qui a signé.
  Vous logez chambre 31.
  Votre table est notée pour 20 h 30.
  Nous vous attendons lundi à 14 h 10.
  Je vous ai décalé au neuf.
  L'installateur arrivera à votre domicile vers onze heures.
  Votre correspondance à Dijon est manquée.
  Votre valise est encore à Madrid.
  Tapez 5528 et vous pourrez entrer.
  Votre code provisoire est 0917.
  Ton mot de passe temporaire est Tulipe44.
  Avec ZP83M, tu auras ta remise.
  Je vous ai émis le bon GW2XN.
  Je l'ai activé rien que pour vous.
  et joyeuses noces d'argent
  et bonne chance pour les partiels
  vous l'aurez donc avant votre cure
  juste à temps pour le diplôme de votre petite-fille
  cela épargnera votre genou malade
  surtout avec une jambe dans le plâtre
  vu votre intolérance au lactose
  comme votre fils est asthmatique
  puisque vous êtes sans emploi
  si peu de temps après l'enterrement
  j'espère que votre papi ira mieux
  j'en suis désolé pour vous deux
  Je suis hospitalisée en ce moment.
  J'ai perdu mon travail.
  Ma fille est très malade.
  Nous attendons un enfant pour l'automne.
  Je suis en plein divorce.
  On m'a volé mon sac.
  Je serai un an au Japon.
  Notre chien est mort la semaine dernière.
  Je m'occupe de mon père.
  Je suis à découvert ce mois-ci.
  Une commotion pareille demande du repos.
  L'arthrose des mains complique tout.
  Une greffe, ça change une vie.
  Avec une sclérose en plaques, on s'organise autrement.
  Les nuits blanches avec bébé finissent par passer.
  La résidence alternée des enfants, c'est toute une logistique.
  Un proche dépendant, ça bouleverse tout.
  Deux emplois à la fois, c'est épuisant.
  Repartir de zéro à cinquante ans force le respect.
  Les relations à distance fatiguent.
  Le harcèlement au travail rend malade.
  Une expulsion, on ne la souhaite à personne.
  Le trac avant l'oral, c'est normal.
  Dommage que vous deviez céder votre commerce.
  Désolé que votre entreprise ait fait faillite.
  Je suis désolée que tu traverses ça.
  C'est affreux, ce qui vous est arrivé.
  Quelle tristesse que mamie ne puisse pas être là.
  Tant mieux si votre garçon est rentré à la maison.
  Content d'apprendre que la cicatrice se referme.
  Heureusement que vous avez consulté à temps.
  Un vol juste avant Noël, c'est rageant.
  Quelle histoire, ce dégât des eaux.
  Pourvu que votre chatte revienne.
  J'espère que l'assurance couvrira vos dégâts.
  J'espère que vous décrocherez bientôt un poste.
  Je vous souhaite bien du courage pour le procès.
  Je vous souhaite une très belle fête.
  J'imagine votre fatigue.
  J'admire que vous gériez tout cela seule.
  Que l'IRM se passe bien.
  Bonne chance pour le tournoi de ce week-end.
  Amusez-vous bien en croisière.
  Bon rétablissement à votre conjoint.
  Amitiés à toute la famille en Corse.
  Tenez bon, le plâtre sera bientôt enlevé.
  Prenez votre temps après l'accouchement.
  N'oubliez pas vos cachets.
  Doucement avec ce genou tout neuf.
  Paul doit avoir hâte.
  Manon aimera sûrement.
  Rocky supportera bien le trajet.
  Pour votre marraine, ce sera parfait.
  Vos jumeaux vont se régaler.
  Votre beau-père est en forme pour 92 ans.
  Nous ne dirons rien à ton colocataire.
  Après tout ce que vous avez vécu, ça se comprend.
  Après votre cancer, vous l'avez bien mérité.
  Dans votre situation, j'économiserais aussi.
  Avec votre carte d'invalidité, ça ira.
  Comme vous percevez l'AAH, envoyez-nous votre notification.
  En mission au Liban, vous avez d'autres soucis.
  Il vous reste une facture de mai non réglée.
  Toi, tu n'en as que quatre.
  Vous êtes actuellement à 310.
  Vos ventes vous ont déjà rapporté 96 euros.
  Vous avez manqué deux rendez-vous.
  Vous nous aviez déjà écrit en juillet.
  Votre bague est chez nous depuis des semaines.
  Votre exemplaire est parti hier.
  Le vôtre est garé avenue Foch.
  Voici la vôtre, elle ne marche que pour vous.
  Le livreur sait que la clé est sous le pot.
  ce qui compte avec vos trois enfants
