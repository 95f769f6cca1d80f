phrases:
  "yes": >
    sim, quero sim, sim quero,
    claro que sim, com certeza, certo, correto, exato, isso, isso mesmo, é isso, confirmo, confirmado, pode, pode
    sim, pode ser, pode seguir, pode fazer, prossiga, de acordo, combinado, beleza, tenho certeza
  "no": não, nao, agora não, ainda não, melhor não, claro que não, de jeito nenhum, errado, não faça isso, não faz isso
  "withdraw": >
    esquece, esqueça, deixa pra lá, deixa para lá, deixa assim, deixa estar, não precisa, mudei de ideia, desisto,
    desisti, vou ficar com ele
  "filler": >
    por favor, se faz favor, pfv, obrigado, obrigada, muito, valeu, perfeito, ótimo, agora, agora mesmo, então, o, meu,
    minha, tudo, é, olá, oi, sem problema, sem problemas
  "it": ele, ela
  "wish": quero, eu quero, queria, gostaria de, desejo
  "other": tudo bem, tá bom assim, mas, só, apenas, se, caso, quando, sem, talvez, depois, pode deixar
  "hedge": espera, espere, peraí, um momento, desculpe, desculpa, na verdade, pensando bem, afinal
tails:
  - 'obrigad[oa] pela (?:ajuda|atenção)|o (?:mais rápido possível|quanto antes)|(?:é )?só isso|bom dia|boa (?:tarde|noite)'
undoing:
  cancel: cancel\w+(?:-[oa])?|anul\w+
  refund: reembols\w+|estorn\w+
  return: devol\w+
  end: exclu\w+|apag\w+|encerr\w+|bloque\w+
reasons:
  - '(?:porque )?(?:(?:comprei|pedi) (?:por engano|errado|duas vezes|sem querer)|(?:veio|chegou|está) (?:quebrad[oa]|com defeito|danificad[oa]))'
things: pedido pedidos encomenda item pacote compra entrega
sign_off:
  ok: certo|beleza|tá(?:bom)?
  thanks: (?:muito)?obrigad[oa]|valeu
cancel: cancelar
withdrawal:
  clear:
    - '(?:quero |pode )?retir(?:ar|o|a|e)(?: a (?:minha )?solicitação)?|(?:quero )?cancel\w+ a (?:minha )?solicitação'
    - 'esque[cç][ea]|deixa (?:pra|para) lá|mudei de ideia|desist[oi]|não quero mais o (?:reembolso|estorno|cancelamento)'
  keeping:
    - '(?:vou|prefiro) ficar com (?:ele|ela|o produto)'
  patience:
    - '(?:vou )?(?:esper|aguard)(?:o|ar)|fico no aguardo|mantenha|me avis[ae]|sem pressa|não retir[ae]'
