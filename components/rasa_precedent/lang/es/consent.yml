phrases:
  "yes": >
    sí, si, sip, sí quiero, está bien,
    claro, claro que sí, por supuesto, desde luego, vale, dale, de acuerdo, correcto, exacto, eso es, así
    es, confirmo, confirmado, lo confirmo, adelante, hazlo, hágalo, proceda, procede, estoy seguro, estoy segura
  "no": ahora no, todavía no, aún no, mejor no, claro que no, para nada, ni hablar, incorrecto, no lo hagas, no lo haga
  "withdraw": >
    olvídalo, olvídelo, déjalo, déjelo, déjalo así, da igual, ya no, no hace falta, he cambiado de idea, he cambiado de
    opinión, cambié de opinión, me lo quedo
  "filler": >
    por favor, porfa, gracias, muchas gracias, mil gracias, perfecto, genial, muy, ahora, ahora mismo, entonces, pues,
    el, la, mi, todo, está, hola, sin problema, no hay problema, puede, puedes
  "it": lo
  "wish": quiero, quisiera, me gustaría, deseo, necesito
  "other": >
    está bien así, así está bien, pero, solo, sólo, cuando, sin, quizá, quizás, luego, salvo, si puede, si puedes, si
    está, si todo, si el, si la, ja ja
  "hedge": espera, espere, un momento, bueno, perdón, en realidad, mejor, al final
tails:
  - 'gracias por (?:su|tu|la) (?:ayuda|tiempo|atención)|(?:lo antes|lo más pronto) posible|cuanto antes|un saludo|(?:eso )?es todo|muy amable'
undoing:
  cancel: canc[eé]l\w+|an[uú]l\w+
  refund: reemb[oó]ls\w+
  return: devol\w+|devu[eé]lv\w+
  end: elim[ií]n\w+|b[oó]rr\w+|cerrar|bloque\w+|baja
reasons:
  - '(?:porque )?(?:ya no lo (?:quiero|necesito)|lo (?:pedí|compré) (?:por error|dos veces|sin querer)|(?:llegó|está|vino) (?:roto|rota|dañado|dañada))'
things: pedido pedidos artículo paquete compra envío
sign_off:
  ok: vale|bueno|deacuerdo
  thanks: (?:muchas|mil)?gracias
cancel: cancelar
withdrawal:
  clear:
    - '(?:quiero )?ret[ií]r(?:ar|o|a|e)(?:l[ao])?(?: (?:la|mi) solicitud)?|(?:quiero )?(?:cancel|anul)\w+ (?:la|mi) solicitud'
    - 'olvíd[ae]lo|(?:he cambiado|cambié) de (?:idea|opinión)|ya no (?:quiero|necesito) (?:el reembolso|la cancelación)'
  keeping:
    - 'me lo (?:quedo|voy a quedar)|prefiero quedármelo'
  patience:
    - '(?:sigo |seguiré )?esper(?:o|aré|ando)|mant[eé]n(?:ga)?la|avís[ae]me|sin prisa|no la retires?'
