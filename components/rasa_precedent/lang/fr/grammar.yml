abbreviations: m|mme|mlle|dr|tél|env|av|bd|réf|p|ex
negations: non|pas|jamais|aucune?|rien|sans|ni|impossible|indisponible|(?:ne |n')\w+ plus
not_negations: (?:pas de|aucun|sans) (?:problème|souci|quoi)|de rien|n'hésite[sz]? pas|ne vous (?:inquiétez|en faites) pas
