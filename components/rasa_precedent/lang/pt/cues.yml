asks_to_undo: desfazer|desfaz|reverter|reativar|voltar atrás|não queria (?:cancelar|isso)
withdraws: |
  mudei de ideia|esque[cç][ea]|deixa (?:pra|para) lá|vou ficar com|melhor não
  |n[ãa]o (?:cancel|estorn|reembols|fa[çz])\w*|n[ãa]o quero (?:mais )?(?:cancelar|o reembolso|o estorno)
means_another: outr[oa]|diferente|errad[oa]|segundo pedido|não (?:é )?es[st]e
adds: também|além disso|ambos|os dois|^\W*(?:\w+\W+)?e
switches: em vez|ao invés|na verdade|melhor|prefiro
insists: mesmo assim|de novo|afinal|quero sim|pode seguir
is_question: ^\W*(?:o que|quando|onde|cadê|por que|como|quem|qual|quais|quant[oa]s?)
is_pleasantry: obrigad[oa]|valeu|tchau|até logo|só isso|ok|ótimo|perfeito|entendi|beleza
acknowledges: ^\W*(?:ok|certo|beleza|tá bom)\W+(?:\w+\W+)?(?:obrigad[oa]|valeu)|^\W*ah\W+(?:ok|tá)\W*$
agrees: ^\W*(?:\w+\W+){0,2}(?:sim|claro|ok|pode|por favor|certo|correto|isso|beleza|perfeito)
stalls: um (?:momento|instante|segundo|minuto)|esper[ae]|peraí|deixa eu (?:ver|procurar|pensar)|hu?m+|não tenho certeza
asks_for_news: novidades?|notícias?|aprovad[oa]|ainda (?:estou )?(?:esperando|aguardando)|^\W*(?:alô|e aí)(?=\?)
asks_for_outcome: (?:deu certo|funcionou|foi feito|conseguiu)(?=\?)|^\W*(?:\w+\W+){0,2}novidades?\W*$
asks_how_long: quanto tempo (?:isso )?(?:leva|demora)\W*$
is_unfinished: ^[a-záâãçéêíóôõú -]{0,40}\b(?:é|o|meu|minha|e)[\s:.…]*$
asks_why: por qu[eê]|motivo|razão
wants_part: |
  parte|parcial\w*|metade|terço|\d ?%|por cento|a diferença|{{subtracts}}|não tudo|(?:só|apenas|somente) (?:d?o )?(?:frete|um)
  |(?:reembols|estorn|devolv)\w+ d?o frete
subtracts: menos|exceto|tirando|descont\w+|cada
wants_all: tudo|todo|inteiro|integral|completo|total
paid: '(?:paguei|pago|custou|custa|cobraram|preço|era|foi)(?: (?:de|é|foi|uns))*'
before_sum: me|só|apenas|quero|aceito|(?:reembolso|estorno) de|devolv[ae]
after_sum: de|do|por|para|obrigad[oa]
currencies: {$: reais|dólar, €: euro, £: libra}
joins_ids: \be\b|\bpedido\b
common_terms: pedido alterar o a de do
email: e-?mail
farewell: tchau|até (?:logo|mais|breve)|(?:bom|ótimo) dia(?=\W*$)|de nada|disponha|um prazer
offers_contact: escrev|contat|contact|lig(?:ue|ar)|telefone
