columns:
  conversation: idconversation iddeconversation numérodeticket numérodeconversation discussion dossier
  text: texte contenu commentaire corps
  role: typedexpéditeur expéditeur auteur émetteur locuteur sens
  name: nom expéditeur auteur
  time: horodatage dateetheure dateheure datedecréation datedenvoi crééle envoyéle heure
  order: ordre
  subject: objet sujet
  private: privé interne noteinterne
  visibility: visibilité
  deleted: supprimé
  seller: boutique vendeur magasin marque
  product: produit
  topic: thème catégorie
  customer_name: nomduclient
  agent_name: nomdelagent conseiller
  transcript: transcription
  answer: réponse réponses
call_columns:
  call_name: appel fonction
  call_args: paramètres
  call_result: résultat
  call_ok: succès réussi statut
  call_order: commande numérodecommande idcommande
hiding_column: prive|interne|masque
"yes": vrai oui
"no": faux non
senders:
  customer: utilisateur visiteur acheteur entrant
  agent: conseiller conseillère opérateur opératrice serviceclient vendeur boutique sortant
  system: système
  note: noteinterne privé interne
  failed: échec brouillon
  deleted: supprimé
titles: conseiller conseillère visiteur
visible_to:
  agents: conseillers interne privé
  customer: tous client
notices:
  system: ['les messages et les appels sont chiffrés de bout en bout']
  deleted: ['(?:ce message a été supprimé|vous avez supprimé ce message)\.?$']
attachment: ['(?:image|vidéo|audio|sticker|document) (?:absente?|omise?)', '[^\n]{1,200}\.\w{2,4} \(fichier joint\)']
edited: <ce message a été modifié\.?>
no_subject: ["\\(?(?:sans|pas d'|aucun) ?objet\\)?"]
forward_prefix: tr
attribution: ['le .{1,200} a écrit ?:']
trail: ["-{2,} ?message (?:d'origine|transféré) ?-{2,}"]
device: ['envoyé (?:de|depuis) mon \w+']
closing: ['(?:bien )?cordialement', '(?:sincères|meilleures) salutations', 'bien à vous']
casual_closing: merci|merci beaucoup|merci d'avance|cdlt|à bientôt
case_detail: '(?:commande|facture|suivi|référence|réservation)\b.{0,15}\d{3}'
time_spellings: {'(?i) à ': ' ', '(?<= )(\d\d?)h(\d\d)$': '\1:\2'}
failed_result: erreur|échec|refusé
failed_status: '[ée]ch[eo]|rejet'

kind_by_name:
  email: courriel
  phone: t[ée]l[ée]phone|portable
  id: (?:^|_)(?:commande|num[ée]ro|r[ée]f[ée]rence)$
  amount: montant|prix|frais
  number: quantit[ée]
contractions: {"j'": "je ", "l'": "le ", "c'": "ce "}
fillers: le la les un une bien maintenant et
hedges: si quand lorsque dès avant peux peut pouvons pourrais vais allons sera déjà
