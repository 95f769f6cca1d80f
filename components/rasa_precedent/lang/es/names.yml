# The words that stand around people's names. en/names.yml explains the keys.

titles: señor señora señorita sr sra srta doña
also_plain_titles: sr
greetings: hola estimado estimada
courtesies: gracias disculpe adiós
closings: saludos atentamente
not_addressees: cliente clienta buenos buenas qué cómo quiero necesito gracias claro
relations: marido esposo esposa hijo hija madre padre hermano hermana amigo amiga vecino vecina compañero compañera
named_before: [me llamo, nombre es]
name_cues: llamo es
i_am: soy
self_before: [le atiende, te atiende]
sign_off: '\b(?:un saludo|saludos(?: cordiales)?|atentamente),?\s{0,4}'
dear: \bestimad[oa]
dear_alone: Hola
needs_name: \b(?:para|con|nombre de|es)
introductions:
  alone:
    pattern: '\b(?:soy|me llamo|mi nombre es|[lt]e atiende) ⟦agent⟧(?:,? y\b)?'
    becomes: ⟦name⟧
