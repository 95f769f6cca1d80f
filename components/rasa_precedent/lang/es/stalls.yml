complaint_words: dije dicho pregunté preguntado respuesta mal inútil escucha lee mismo repites serio idea
say_again: repetir\w*|repite(?:lo)?|repita|dímelo otra vez
assent: ^\W*(?:s[ií]|no)(?=\W*$)
declines: ^\W*no(?=\W*$|,| gracias)|olvídalo|déjalo|cambiado de (?:idea|opinión)|no hace falta
parting: gracias|adiós|hasta (?:luego|pronto)|de nada|placer
offers_more: más|otra
open_offer: avísame|avísenos|no dudes? en

role: (?:human[oa]|agente|operadora?|asesora?|supervisora?|encargad[oa]|responsable|empleado|persona (?:real|de verdad))
anyone: (?:{{role}}|persona|alguien|atención al cliente|equipo)
wants_person: |
  (?:hablar|chatear|contactar|p[aá]s[ae]r?me|pasas|p[oó]n(?:er|ga)?me|comun[ií](?:car|ca|que)me|con[eé]ct[ae]r?me)
  [ ]con (?:\w+ ){0,2}?{{anyone}}
  |(?:quiero|necesito|prefiero|dame|me atienda) (?:\w+ ){0,2}?{{role}}|me atienda (?:una persona|alguien)
  |hay (?:\w+ ){1,2}?{{role}}
  |^\W*(?:una? )?(?:{{role}} ?){1,2}\W*(?:por favor|ya)?\W*$
not_meant: \b(?:no|sin|acabo de) (?:(?:quiero|necesito|hace falta|es necesario) )?$
