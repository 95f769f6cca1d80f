opening: |
  ^\W*(?:(?:et|bonjour)\W+)*(?:quand|où|comment|combien|pourquoi|quel(?:le)?s?|est-ce|puis-je|avez-vous)
joint: |
  (?:[,;] ?(?:et )?| et )(?=(?:quand|où|comment|combien|quel(?:le)?s?|est-ce|puis-je|avez-vous)\b)
refers_back: |
  ^\W*et|ça|cela
automatic: |
  réponse automatique|message automatique|absente? du bureau.{0,160}(?:retour|urgen\w+)
