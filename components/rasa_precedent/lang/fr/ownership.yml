# Whose a value in a reply is. en/ownership.yml explains the keys.

role_address: (?:aide|sav|bonjour|accueil)\w*@
personal_link: suivi|commande|facture
confirms: \bconfirm
