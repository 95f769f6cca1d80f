# Model-written. The English file explains the keys.
requests:
  cancel: |
    annulez {id}
    je veux annuler {id}
    pouvez-vous annuler {id}
    il faut annuler {id}
    je ne veux plus de ma commande
    je souhaite renoncer à mon achat
    merci d'annuler {id}
    je demande l'annulation de {id}
    puis-je encore annuler {id}
    n'expédiez pas {id}
    j'ai changé d'avis pour {id}
    je voudrais annuler une commande
  refund: |
    je veux être remboursé pour {id}
    remboursez-moi
    je demande le remboursement de {id}
    rendez-moi {sum}
    merci de rembourser {id}
    je souhaite retourner {id}
    pouvez-vous me rembourser
    je veux récupérer mon argent
  address: |
    changez l'adresse de {id}
    envoyez {id} à {address}
    ma nouvelle adresse est {address}
  track: |
    où est {id}
    quand arrive ma commande
    {id} est-elle expédiée
    où en est {id}
unserved: |
  je voudrais {id} dans une autre couleur
  il me faut une taille au-dessus pour {id}
  je veux échanger {id}
  envoyez-moi un remplacement
  ajoutez un article à {id}
  changez la quantité de {id}
  il me faut la facture de {id}
  faites un paquet cadeau pour {id}
  passez {id} en express
  supprimez mon compte
  rappelez-moi
  je voudrais un bon d'achat
asks: |
  {id} a-t-elle été annulée
  ma commande est-elle annulée
  avez-vous remboursé {id}
  que se passe-t-il si j'annule
  l'annulation est-elle payante
  combien de temps prend un remboursement
  pourquoi {id} a été annulée
  j'annulerai peut-être plus tard
keeps: |
  n'annulez pas {id}
  laissez {id} comme elle est
  je garde {id}
  je ne veux pas de remboursement
  ne touchez pas à {id}
remarks: |
  merci
  bonjour
  c'est pour {id}
  le numéro est {id}
  c'était une erreur
  j'ai commandé hier
frames:
  wishes: ["{do}", "je veux {do}", "pouvez-vous {do}"]
  asks: ["dois-je {do}", "combien de temps pour {do}", "je vais peut-être {do}"]
  keeps: ["je ne veux pas {do}", "ne pas {do}"]

joints: et puis|et(?= [a-zàéè]{2})|mais|puis(?!-)|parce que
in_list: et|aussi|également|les deux|commandes?|numéro|svp|merci
disowns: au lieu d[eu]|à la place d[eu]|plutôt que
denies: '(?:(?:et|mais) )?pas(?: (?:à|au|la|le|commande|numéro))*'
corrects: je voulais dire|je me suis trompée?|ou plutôt
refers_back: la commande|ça|cela|celle-ci
other_labels: (?:code postal|téléphone|portable|carte|facture|suivi|client|article)(?:\W+(?:numéro|est))*
