function: >
  o a os as um uma uns umas este esta isto esse essa isso eu me mim meu minha meus minhas nós nos nosso nossa nossos
  nossas tu te teu tua você vocês voce vc seu sua seus suas lhe se ele ela eles sou é são era foi ser sido será estou
  está estão tá tenho tem temos têm há posso pode podem podemos poderia quero quer queria gostaria preciso precisa deve
  vou vai vamos faz fazem fazer de do da dos das ao aos à às em no na nas num numa com sem por pelo pela para pra desde
  até sobre entre dentro e ou mas então que quando qual quais quem como onde quanto quantos porque todo toda todos todas
  tudo cada algum alguma algo coisa nada não nao nem nunca só apenas também muito muita ainda já agora aqui mais outra
  outro vez favor normalmente cerca sim ok saber dizer dar
generic: >
  artigo artigos item itens produto produtos pedido pedidos encomenda compra loja cliente clientes política custa custam
  custo preço valor taxa pagar oferecemos usar aceitamos disponível prazo padrão normal novo nova
courtesy: >
  olá ola oi bom boa bem dia tarde noite hoje prezado prezada caro cara senhor senhora claro certo certeza perfeito
  ótimo ótima obrigado obrigada valeu agradeço agradecemos vindo vinda sinto lamento lamentamos desculpe desculpa
  desculpas infelizmente entendo entendi prazer problema ajudar ajuda ajudo tchau adeus logo abraço tenha paciência
  transtorno pergunta dúvida disponha disposição imagina
synonyms:
  courier: transportadora
  ship: envios?|enviamos|entregas?|entregamos|frete|portes
  return: devoluç(?:ão|ões)|devolver
  refund: reembols\w+|estorn\w+
  coupon: cupo(?:m|ns)|cupão|códigos? (?:de desconto|promocional)
  warranty: garantia
  phone: telefone
  open: horários?|aberto|abrimos
  exchange: trocas?|trocar
time_question: quanto tempo|quantos dias|quando|prazo|demora
price_question: custam?|preço|valor|taxa|cobram|pagar|grátis
before_object: \b(?:para|em|no|na|de|do|da) (?:o |a |os |as )?
