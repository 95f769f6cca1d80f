name: Português
letter: '[a-záàâãçéêíóôõúü]'
stemmer: portuguese
everyday_words: >
  alterar atendente cadê cancelar cancelado cancela cancelei cartão chega chegou conta demora devolver devolução
  dinheiro endereço entrega enviado envio estorno falar fatura feito frete horas humano morada mudar número numero
  pacote pessoa pessoas reembolso tamanho troca confirmo correto beleza deixa esquece sei quarto meia menos úteis
