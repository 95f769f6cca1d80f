abbreviations: sr|sra|srta|dr|dra|ud|uds|núm|tel|aprox|avda|p|ej|[ap]\. ?m
negations: no|ni|nunca|jamás|tampoco|ningún|ningun[oa]|nada|sin|imposible
not_negations: no (?:hay (?:problema|de qué|prisa)|(?:te|se) preocupes?|pasa nada|dudes? en)|de nada|sin problemas?
