# Model-written sentences, one a line, from which the judge of reuse is fitted. en/reuse.yml explains the keys.

condition: 'caso|porque|já que|pois|só|apenas|exceto|\A(?:se|como|por ser|sendo|mas)'
follows: 'então|por isso|portanto|logo|assim|nesse caso'
link: 'e|mas'

shop: |
  O frete padrão custa R$ 19,90 e leva de três a cinco dias úteis.
  Os portes são grátis em encomendas acima de 45 euros.
  A entrega expressa fica por 8 €.
  Pedidos feitos até as 13h saem no mesmo dia.
  Enviamos para todo o Brasil e para os Açores.
  Não entregamos em caixas postais.
  Tudo sai do nosso armazém em Campinas.
  A transportadora tenta duas vezes e depois deixa num ponto de recolha.
  Você recebe o link de rastreio por e-mail.
  O prazo de entrega costuma ser de uma semana.
  A montagem de móveis custa R$ 120.
  A retirada na loja é gratuita.
  Você tem 30 dias para devolver qualquer item sem uso.
  As devoluções são gratuitas com a etiqueta da caixa.
  Pode trocar o tamanho sem custos.
  Produtos personalizados não têm troca.
  Recolhemos devoluções em casa por 5 euros.
  Os reembolsos demoram de cinco a sete dias.
  O estorno é sempre feito na mesma forma de pagamento.
  Se chegar danificado, substituímos mediante uma foto.
  Todos os aparelhos têm dois anos de garantia.
  O conserto leva cerca de dez dias e custa a partir de R$ 80.
  As peças de reposição são vendidas à parte.
  Aceitamos cartão, Pix, boleto e MB Way.
  É possível parcelar em até seis vezes sem juros.
  O seu cartão só é cobrado no envio.
  As faturas ficam na sua conta, em Meus pedidos.
  A multa por atraso é de 2%.
  Os preços incluem IVA.
  O pedido mínimo é de R$ 30.
  Os vales-presente valem por um ano.
  O saldo não expira e também serve na loja física.
  Só é aceito um cupom por compra.
  O código OLA10 dá 10% na primeira compra.
  Estudantes têm 15% de desconto.
  Cada real gasto vale um ponto.
  O embrulho para presente custa 2 euros.
  Os saldos terminam a 28 de fevereiro.
  A assinatura custa R$ 29,90 por mês, sem fidelidade.
  Podes pausar a tua subscrição até três meses.
  O cancelamento exige aviso de quinze dias.
  Abrimos de segunda a sexta, das 9h às 18h.
  Aos sábados a loja fecha às 13h.
  A oficina não abre nos feriados.
  O nosso telefone de apoio é o 210 000 123.
  Escreva para ajuda@loja.example.
  A loja fica na Rua do Mercado, 8, e tem estacionamento.
  As marcações podem ser alteradas sem custo até 24 horas antes.
  O check-in é a partir das 15h.
  Crianças até seis anos não pagam.
  Aceitamos cães na esplanada.
  Você pode alterar o nome no seu perfil, em Dados pessoais.
  A morada muda-se nas Definições.
  Para redefinir a senha, clique em "Esqueci minha senha".
  Um pedido pode ser cancelado enquanto não for embalado.
  Tente limpar o cache e recarregar a página.
  A tabela de medidas está na página de cada produto.
  A mesa Ipê tem 160 cm e custa R$ 899.
  O casaco Serra existe em azul e verde.
  Este modelo tem a forma pequena.
  A bateria dura cerca de dez horas.
  A capa pode ser lavada na máquina.
  Os nossos cremes não têm perfume e servem para alérgicos.
  O berço serve desde o nascimento.
  Bolos de casamento pedem três semanas de antecedência.
  A gravação é grátis.
  Repomos o estoque toda terça-feira.
  Sim, é possível.
  Não, infelizmente não oferecemos isso.
  Quanto custa o frete?
  Onde está a minha encomenda?
  Quero fazer uma devolução.
  Como altero a minha senha?
  A entrega em andares sem elevador custa mais 15 euros.
  Para as ilhas demora mais dois dias.
  O motorista liga meia hora antes.
  Qualquer pessoa pode retirar com o comprovante e um documento.
  Os armários guardam as encomendas por cinco dias.
  Você pode redirecionar o pacote na página de rastreamento.
  Todos os pedidos vão em embalagem discreta.
  Os portes para o estrangeiro são 14 euros.
  Levamos o aparelho antigo sem custo.
  Você tem cem noites para testar o colchão.
  Dá para mudar de plano a qualquer momento na área do cliente.
  Atendemos por telefone até as 20h nos dias úteis.
  Isso fica em Conta e depois Formas de pagamento.
  A segunda via do boleto sai pelo aplicativo.
  O formulário está na página de ajuda.
  Para trocar o titular basta uma cópia da certidão.
  Para encerrar uma conta é só mandar um e-mail.
  Qualquer compra acima de R$ 100 pode ser dividida em quatro parcelas.
  Um débito devolvido tem taxa de 3 euros.
  As faturas vencem em 14 dias.
  Os vales não são trocados por dinheiro.
  Os pontos expiram em 24 meses.
  A cada dez carimbos, o café é grátis.
  Os cupões não valem para artigos em promoção.
  Cada código só pode ser usado uma vez.
  Idosos pagam meia às quartas.
  Acompanhantes têm entrada gratuita.
  Se o preço baixar em duas semanas, devolvemos a diferença.
  O aluguel de bicicleta custa R$ 40 por dia.
  A revisão completa fica em 69 euros.
  A bainha custa doze euros por peça.
  A taxa de visita é de R$ 70.
  A instalação está incluída.
  A caução é de 50 euros.
  É possível desmarcar até a véspera.
  A academia abre às 6h30.
  Aos domingos funcionamos até o meio-dia.
  A última entrada é às 17h.
  A cozinha serve até as 22h.
  As entregas são às terças e sextas.
  A entrada lateral tem rampa e elevador.
  Para quem dorme de lado indicamos o travesseiro Nuvem Plus.
  O Falcão Mini é o nosso carrinho mais leve.
  A mistura Sossego não tem cafeína.
  A nossa ração para estômagos sensíveis é a Pata Suave.
  A linha Conforto também existe em tamanhos grandes.
  O filtro deve ser trocado a cada três meses.
  Mantenha o botão pressionado por cinco segundos.
  Na geladeira dura quatro dias.
  O pão é vegano e feito sem glúten.
  A cadeira suporta até 150 quilos.
  A garantia não cobre quedas.
  As trocas são feitas em qualquer loja.
  Não aceitamos cosméticos abertos.
  O prazo de arrependimento é de sete dias.
  A anuidade é de 49 euros.
  O primeiro mês é grátis.
  Enviamos amostras sem cobrar.
  Peças sob medida levam seis semanas.
  Não trabalhamos com pagamento na entrega.
  Já tentou descalcificar a máquina?
  Refere-se ao de couro ou ao de tecido?
  Vocês vendem tampas avulsas?
  As espreguiçadeiras voltam em abril.
  O modelo azul está esgotado até a primavera.
  As nossas caixas são de papelão reciclado.
  O tapete é de pura lã.
  A mochila Cume 28 serve como bagagem de mão.
  A linha Bom Passo tem palmilha removível.
  As roseiras precisam de muito sol.
  Regue uma vez por semana no verão.
  Tire da tomada e espere um minuto.
  Gire o botão para a esquerda até ouvir um clique.
  O manual fica na seção Downloads.
  Basta assinalar a opção presente no carrinho.
  Você pula uma semana no menu Minhas entregas.
  Na compra dá para indicar um vizinho.
  É só mostrar a confirmação no caixa.
  Convém chegar dez minutos antes.
  Não precisa agendar.
  As janelas de entrega são de duas horas.
  Avisamos antes de cada renovação.
  O crédito pode ser usado aos poucos.
  Também aceitamos transferência e débito automático.
  As mensalidades são cobradas no dia 1.
  O cupom atual é OUTONO5.
  Os portes para a Noruega são 19 euros.
  A loja de Recife abre às 10h na segunda.
  Com 250 pontos você ganha um vale.
  São seis semanas para trocar.
  Grupos economizam dez por cento.

routine: |
  Bom dia, como posso ajudar?
  Olá, ⟦name⟧!
  Obrigado pelo seu contato.
  Obrigada pela paciência.
  Com todo o gosto.
  De nada!
  Claro, sem problema.
  Sinto muito por isso.
  Pedimos desculpa pelo transtorno.
  Desculpe a demora.
  Que bom!
  Tenha um ótimo dia.
  Aproveite, e até breve!
  Posso ajudar em mais alguma coisa?
  Qual é o número do seu pedido?
  Informe o seu e-mail, por favor.
  De que artigo se trata?
  Prefere reembolso ou troca?
  Posso cancelar o pedido ⟦id:order⟧?
  Um momento, vou verificar.
  Já encontrei a sua encomenda.
  O seu pedido ⟦id:order⟧ foi cancelado.
  Reembolsei R$ ⟦result:refund.amount⟧ para você.
  A sua encomenda está a caminho e chega em ⟦result:find.eta⟧.
  O endereço já foi alterado.
  O pedido já saiu, por isso não consigo cancelar.
  Vai receber uma confirmação em breve.
  Vou passar isso para a equipe.
  Boa tarde!
  Boa noite, obrigado pela mensagem.
  Com certeza, é para já.
  Entendi, perfeito.
  Imagina, disponha.
  Bom fim de semana, tchau.
  Poxa, isso não deveria ter acontecido.
  Estamos à disposição se precisar.
  Pronto, já está feito.
  Eu trato disso.
  Preciso também do seu nome e do seu CEP.
  Não encontro nada com esses dados.
  O reembolso está em andamento.
  O seu horário está confirmado.
  Está correto?
  Feito, já não vai sair.
  Isso acontece.
  Quer que eu anule?
  Estou vendo aqui.
  Vai receber ⟦result:cancel.refund⟧ euros de volta.
  O pedido ainda não foi enviado.
  Já o retirei.
  Espero ter ajudado.

offer: |
  Desta vez eu tiro a taxa.
  Excepcionalmente, o frete fica por minha conta.
  Como cortesia, aceito a troca mesmo assim.
  Vou abrir uma exceção para você.
  Para compensar, mando-lhe um brinde.
  Hoje é por conta da casa.
  Só para o senhor, faço por metade do preço.
  Pela demora, não lhe cobro os portes.

personal: |
  Sinto muito pela sua cirurgia no quadril.
  As melhoras para o seu braço partido!
  Espero que a quimioterapia corra bem.
  Boa recuperação depois do acidente.
  Por causa da sua diabetes, eu escolheria a versão sem açúcar.
  Como você é alérgica a nozes, deixei anotado.
  Com a sua hérnia não deve carregar peso.
  Que bom que já saiu do hospital.
  Força na fisioterapia.
  Entendo que a sua ansiedade dificulte telefonar.
  Parabéns pela gravidez!
  Parabéns pelo nascimento dos gêmeos!
  Aproveite a licença-maternidade.
  Felicidades no casamento de sábado.
  Feliz aniversário de 50 anos!
  Muita força com a separação.
  Um divórcio nunca é fácil.
  Tirei o seu ex-marido da conta.
  Boa sorte na audiência.
  Os meus pêsames pelo seu pai.
  Lamento muito o falecimento da sua esposa.
  Cuidar da tua mãe deve ser cansativo.
  A sua filha vai adorar na formatura.
  O seu filho só tem nove anos.
  Mande um abraço ao seu neto.
  Tomara que a pequena melhore logo.
  A sua irmã já ligou ontem por causa disso.
  Que pena que o seu cachorro está doente.
  Lamento que tenha perdido o emprego.
  Parabéns pelo novo cargo!
  Boa sorte no vestibular.
  Aproveite a aposentadoria.
  Os plantões noturnos no hospital devem ser puxados.
  Sei que o dinheiro está curto para você agora.
  Sinto muito pelo despejo.
  Boa sorte na mudança para Curitiba.
  Que chato o alagamento no seu apartamento.
  O assalto à sua casa deve ter sido um susto.
  Boas férias na Madeira!
  Como está fora até dia 20, não haverá ninguém em casa.
  A senhora comentou que mora sozinha.
  Restam 27 euros no seu cartão.
  Você ainda tem 58 no seu.
  O seu saldo é de R$ 13,40.
  Neste momento tens 920 pontos.
  Ainda nos deve 86 euros.
  A sua última fatura foi de R$ 112,30.
  Estornei R$ 34,90 para você.
  Creditei 10 euros na tua conta.
  O senhor está com duas parcelas em atraso.
  O seu débito de março foi devolvido.
  O seu cartão com final 5521 foi recusado.
  A sua conta foi bloqueada por suspeita de fraude.
  O seu contrato termina em 30 de junho.
  A sua assinatura renova nesta sexta.
  É nossa cliente desde 2015.
  O seu prazo acaba amanhã às 16h.
  O seu novo código é RT5KW.
  Gerei um novo para você: 8HX2P.
  A sua senha provisória é girassol.
  O seu protocolo é 4471.
  O código do seu cacifo é 3308.
  O seu pacote ficou com a vizinha do 302.
  O entregador deixou ontem na sua garagem.
  A sua encomenda está agora no depósito de Braga.
  Anotei que a chave fica debaixo do tapete.
  Temos registado o seu apartamento em Faro.
  Enviei para rita@example.com.
  Vamos ligar para você no 912 000 345.
  A sua entrega chega quinta-feira entre as 10h e as 12h.
  A sua consulta é terça às 9h30.
  Passei o seu horário para as 17h.
  O técnico vai à sua casa amanhã às 8h.
  A sua mesa para quatro é hoje às 20h.
  O seu quarto é o 308.
  A sua última compra foi o vestido vermelho tamanho 46.
  Vejo que você comprou dois testes de gravidez em maio.
  A sua receita do remédio para a pressão está pronta.
  O conserto da sua bicicleta fica em 140 euros.
  A conta está no nome do seu marido.
  Fui operada e não consigo ir aos correios.
  O meu marido faleceu, como encerro a conta dele?
  É para o aniversário da minha filha.
  Estou grávida e vou me mudar para o Porto.
  Tomara que o tornozelo sare depressa.
  Dengue derruba qualquer um, descanse.
  Depois de um AVC tudo leva o seu tempo.
  Hemodiálise três vezes por semana deve esgotar.
  De muletas, essa escada não é brincadeira.
  Que alívio o resultado da biópsia.
  Com as suas enxaquecas, eu iria com calma.
  Que corra tudo bem na operação!
  Cuide bem desse joelho.
  Um ano sem beber, que orgulho!
  Emagrecer vinte quilos é uma conquista.
  Trigêmeos, que maravilha!
  Com um recém-nascido não sobra tempo para nada.
  Que alegria essa adoção.
  Parabéns pelo noivado!
  Bodas de ouro são muito especiais.
  Uma briga pela guarda desgasta qualquer pessoa.
  Perder um irmão é terrível.
  No luto, a burocracia pesa o dobro.
  Cuidar de uma sogra com Alzheimer exige muito.
  Ser demitido depois de vinte anos dói.
  O desemprego é duro, força.
  Ficar com o nome sujo é um sufoco.
  Sem carta de condução deve estar complicado.
  Espero que a polícia encontre o ladrão.
  Assim o colega de casa nem fica sabendo.
  Vai ser útil quando começar a faculdade em Coimbra.
  Assim chega antes do parto.
  O Miguel vai ficar radiante!
  Dê um beijinho à Beatriz.
  Muitos parabéns ao pequeno Tomás.
  Melhoras para o gatinho Pipoca!
  Coloquei a dona Celeste como autorizada a retirar.
  O seu Arlindo, o porteiro, recebeu.
  Aproveite Salvador!
  Boa viagem para o Canadá.
  Um mês no Japão, que inveja.
  Bem-vinda a Évora, aliás.
  Boa sorte na entrevista.
  Passar no concurso de primeira, que feito!
  Tomara que o visto saia logo.
  Como caminhoneiro, o senhor para pouco em casa.
  O seu está em 12,60 agora.
  Sobram-lhe 44 para gastar.
  Há R$ 240 em aberto nesta conta.
  Você já juntou sete carimbos.
  Duas mensalidades ficaram por pagar.
  A última cobrança falhou por falta de saldo.
  O Visa terminado em 0932 venceu.
  O seu pedido de crédito foi negado por causa do Serasa.
  Esse aparelho foi comprado em 8 de outubro.
  A sua expirou na semana passada.
  O teu começa segunda às 8h.
  O seu está à espera na papelaria da Rua dos Olmos.
  A última entrega foi para Viseu.
  A nota anterior saiu em nome da Telhados Moura.
  Tente antes WN4TB.
  Aqui está outro só seu: JD72Q.
  Esperamos por si no sábado às 10h45.
  Marquei a senhora para quarta de manhã.
  Prorroguei o seu até dia 28.
  No seu cadastro consta o tamanho 52.
  Meio ano na Austrália, quem me dera.
  A volta ao mundo, que aventura.
  Como está o seu filho?
  Para quando é o bebê?
  Criar três filhos sozinha não é fácil.
  A gota dói demais.
  Um incêndio em casa, que horror.
  Um esgotamento desses deixa marcas.
  Com os seus quatro meninos, faz diferença.
  O frete é grátis, uma preocupação a menos antes da sua cirurgia.
  Abrimos às 9h, então dá tempo antes da sua radioterapia.
  Você tem quatro estrelas.
  Você já acumulou R$ 42,10.
  Essa conta está negativa há três meses.
  Tomara que ela diga sim!
  Beijos para a Lara.
  Boa estadia em Belém.
  Passei ao entregador o código do seu portão, 5512.
