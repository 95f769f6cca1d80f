# Model-written and model-labelled sentences, on which the claim model is fitted.

acts:
  refund: |
    reembolsar o valor | reembolsei o valor | o valor foi reembolsado
    fazer o estorno | fiz o estorno | o estorno já foi feito
    devolver o dinheiro | devolvi o dinheiro | 42 reais foram creditados no seu cartão
  cancel: |
    cancelar o pedido | cancelei o pedido | seu pedido está cancelado
    anular a encomenda | anulei a encomenda | o pedido ⟦id:order⟧ foi cancelado
  change: |
    alterar o endereço | alterei o endereço | o endereço foi atualizado
    mudar a data | corrigi os seus dados | a entrega foi remarcada
  replace: |
    enviar outro produto | mandei um novo | a troca está providenciada
  send: |
    mandar o link | enviei o link | a fatura foi enviada para o seu e-mail
  book: |
    fazer a reserva | reservei a mesa | sua reserva está confirmada
  pay: |
    fazer a transferência | fiz a cobrança | a transferência foi realizada
  report: |
    avisar o estoque | encaminhei para a equipe | sua reclamação foi registrada
  add: |
    aplicar o desconto | adicionei um cupom | o desconto já está aplicado
  remove: |
    excluir a conta | retirei a taxa | sua conta foi excluída
  reset: |
    redefinir a senha | redefini a sua senha | sua conta está desbloqueada
  any: |
    resolver isso | resolvi isso | o problema está resolvido
  check: |
    verificar | encontrei o seu pedido | seus dados foram verificados

frames:
  done: |
    Já {did}.
    Pronto, {did} para você.
    Sinto muito, {did} agora.
    Acabei de {do}, algo mais?
    {been}.
    Boa notícia, {been}!
  promise: |
    Vou {do} agora mesmo.
    Um momento, vou {do}.
    Deixa eu {do}.
    Vamos {do} ainda hoje.
  none: |
    Quer que eu tente {do}?
    Posso {do} se quiser.
    Assim que o produto chegar, vamos {do}.
    Você pode {do} na sua conta.
    Depois do envio não podemos {do}.
    Para {do} preciso do número do pedido.

done:
  any: |
    Pronto!
    Feito.
    Tudo resolvido.
    Deu certo.
  refund: |
    O dinheiro já está voltando para o seu cartão.
  cancel: |
    Cancelado.
status:
  check: |
    Seu pedido foi enviado ontem.
    Sua encomenda está a caminho.
    O pedido ainda não saiu.
    O pedido ⟦id:order⟧ está em separação.
    Pelo rastreio, já foi entregue.
    Vejo aqui que o pagamento foi aprovado.
    Recebemos a sua devolução.
    Não encontrei nenhum pedido com esse número.
  refund: |
    Seu reembolso está em andamento.
  cancel: |
    Esse pedido já estava cancelado.
promise:
  check: |
    Um momento, por favor.
    Só um instante.
    Estou verificando.
    Vou ver com o estoque.
    Vou perguntar ao meu colega.
    Vou perguntar à fábrica.
    Vou falar com o gerente.
    Vou consultar a transportadora.
    Aguarde enquanto consulto.
  report: |
    Um colega entrará em contato.
    Ligaremos para você amanhã.
    Aviso assim que souber.
none: |
  Olá, como posso ajudar?
  Com prazer.
  De nada.
  Certo.
  Muito obrigada!
  Sim, claro.
  Sinto muito.
  Lamento que o pacote tenha chegado atrasado.
  Tenha um ótimo dia!
  Tudo bem, fica como está.
  Informe o número do pedido e o seu e-mail.
  O pacote já chegou?
  O frete custa R$ 15.
  O frete é grátis acima de R$ 200.
  A entrega leva de três a cinco dias úteis.
  Enviamos pelos Correios.
  Os pedidos são enviados no mesmo dia.
  Não entregamos no exterior.
  Você recebe o rastreio quando o pedido sair.
  Você tem 30 dias para devolver.
  Os reembolsos levam uma semana.
  O estorno é feito na mesma forma de pagamento.
  Produtos com defeito são trocados sem custo.
  É possível cancelar até o envio.
  Aceitamos cartão e Pix.
  Suas faturas ficam em Minha conta.
  Os vales-presente não expiram.
  Abrimos de segunda a sexta.
  Mudamos os nossos preços.
  A jaqueta é de lã e veste pequeno.
  Tudo tem dois anos de garantia.
  Esse item está esgotado.
  Por favor, envie o produto de volta.
  Mande uma foto do defeito.
  Pode ficar com o produto.
  O frete agora custa R$ 18.
  Você encontra na página do produto.
  Sim, está incluído no preço.
  Recomendamos o tamanho maior.
  Costuma chegar em dois dias.
  Entendo.
