# What people call a value. en/labels.yml explains the keys.

tracking: suivi|colis
order: commande
booking: réservation
username: identifiant
account: compte
case: dossier|facture
password: mot de passe
zip: code postal
phone: téléphone|portable

number: numéro|n°
verb: 'est(?: le)?'
may_name_an_id: identifiant|mot de passe

may_ask: numéro|n°|identifiant|mot de passe|code postal|téléphone|portable|\bnom\b
asked:
  username: identifiant
  password: mot de passe
  zip: code postal
  name: (?:votre|ton) nom\b
  phone: téléphone|portable
