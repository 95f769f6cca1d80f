# The words that stand around people's names. en/names.yml explains the keys.

titles: senhor senhora sr sra dona
also_plain_titles: sr dona
greetings: olá oi prezado prezada
courtesies: obrigado obrigada desculpe
closings: atenciosamente cumprimentos abraços
not_addressees: cliente bom boa tudo como quero preciso obrigado obrigada
relations: marido esposo esposa filho filha mãe pai irmão irmã amigo amiga vizinho vizinha colega
named_before: [me chamo, nome é]
name_cues: chamo é
i_am: sou
self_before: [sou o, sou a]
sign_off: '\b(?:atenciosamente|cumprimentos|abraços?),?\s{0,4}'
dear: \bprezad[oa]
dear_alone: Olá
needs_name: \b(?:para|com|nome de|é)
introductions:
  alone:
    pattern: '\b(?:sou(?: [oa])?|me chamo|meu nome é|aqui é(?: [oa])?) ⟦agent⟧(?:,? e\b)?'
    becomes: ⟦name⟧
