abbreviations: sr|sra|dr|dra|av|tel|aprox|ex|nº
negations: não|nao|nem|nunca|jamais|nenhuma?|nada|sem|impossível|indisponível
not_negations: (?:sem|não (?:há|tem)) (?:problemas?|de quê|pressa)|não (?:se preocupe|hesite)|de nada|por nada
