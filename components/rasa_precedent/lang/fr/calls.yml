bad_argument: L'information « {argument} » manque ou n'est pas valide.
failure: ^(?:\w+ )?(?:échec|échouée?|erreur|refusée?|rejetée?|introuvable)
before_order_id: (?:commande|réservation)[^\d,.!?]{0,12}$

looks_up: chercher rechercher trouver consulter lister afficher
changes: et ou acheter annuler créer envoyer modifier payer rembourser réserver supprimer
