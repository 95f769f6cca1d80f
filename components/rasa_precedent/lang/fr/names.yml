# The words that stand around people's names. en/names.yml explains the keys.

titles: monsieur madame mademoiselle mme mlle
greetings: bonjour bonsoir salut cher chère
courtesies: merci désolé désolée
closings: cordialement salutations
not_addressees: client cliente je nous vous votre comment merci voici
relations: mari époux épouse fils fille mère père frère sœur ami amie voisin voisine collègue
named_before: [je m'appelle, nom est]
name_cues: m'appelle est
self_before: [je suis]
sign_off: '\b(?:(?:bien )?cordialement|bien à vous),?\s{0,4}'
dear: \b(?:cher|chère)
dear_alone: Bonjour
needs_name: \b(?:pour|avec|chez|nom de|est|et)
introductions:
  alone:
    pattern: '\b(?:je suis|je m[''’]appelle|ici) ⟦agent⟧(?:,? et\b)?'
    becomes: ⟦name⟧
