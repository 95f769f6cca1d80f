# Model-written. The English file explains the keys.
requests:
  cancel: |
    cancela {id}
    quero cancelar {id}
    podem cancelar {id}
    preciso cancelar {id}
    não quero mais o pedido
    quero desistir da compra
    por favor cancelem {id}
    solicito o cancelamento de {id}
    ainda dá para cancelar {id}
    não enviem {id}
    me arrependi de {id}
    gostaria de cancelar um pedido
  refund: |
    quero o reembolso de {id}
    quero meu dinheiro de volta
    façam o estorno de {id}
    devolvam {sum}
    solicito um reembolso
    quero devolver {id}
    podem me reembolsar
    preciso da devolução do valor
  address: |
    mude o endereço de {id}
    envie {id} para {address}
    meu novo endereço é {address}
  track: |
    onde está {id}
    quando chega o meu pedido
    {id} já foi enviado
    cadê {id}
unserved: |
  quero {id} em outra cor
  preciso de um tamanho maior em {id}
  quero trocar {id}
  mandem outro produto
  adicione um item a {id}
  mude a quantidade de {id}
  preciso da nota fiscal de {id}
  embrulhem {id} para presente
  mude {id} para entrega expressa
  excluam a minha conta
  me liguem
  quero um cupom
asks: |
  {id} foi cancelado
  meu pedido já está cancelado
  vocês estornaram {id}
  o que acontece se eu cancelar
  tem custo para cancelar
  quanto demora um reembolso
  por que {id} foi cancelado
  talvez eu cancele depois
keeps: |
  não cancele {id}
  deixe {id} como está
  vou ficar com {id}
  não quero reembolso
  pode manter {id}
remarks: |
  obrigado
  bom dia
  é sobre {id}
  o número é {id}
  foi um engano
  comprei ontem
frames:
  wishes: ["{do}", "quero {do}", "pode {do}"]
  asks: ["devo {do}", "quanto demora para {do}", "talvez eu vá {do}"]
  keeps: ["não quero {do}", "não precisa {do}"]

joints: e depois|(?<= )e(?= [a-záéíóú]{2})|mas|além disso|porque|embora
in_list: e(?= )|também|ambos|pedidos?|número|por favor|obrigad[oa]
disowns: (?:em vez|ao invés|no lugar) d[eoa]
corrects: quis dizer|desculp[ae]|errei|ou melhor
refers_back: ele|isso|esse|o pedido
other_labels: (?:cep|código postal|telefone|celular|cartão|cpf|fatura|rastreio|cliente|cupom)(?:\W+(?:número|é))*
