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

offer: |
  Pour cette fois, j'annule les frais.
  Exceptionnellement, je prends le port à ma charge.
  À titre de geste commercial, je le reprends quand même.
  Je fais une exception pour toi.
  Pour me faire pardonner, je vous glisse un échantillon.
  Aujourd'hui, c'est pour moi.
  Rien que pour vous, je le fais à moitié prix.
  Vu l'attente, je vous offre la livraison.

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
