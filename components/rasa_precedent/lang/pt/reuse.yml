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
  A bateria aguenta cerca de onze horas.
  O cabo vem na caixa, mas o carregador não.
  As atualizações se instalam sozinhas à noite.
  O roteador reinicia pelo botão de trás.
  O número de série fica na base.
  Toque na engrenagem, no canto superior.
  Entre em Segurança e depois em Dispositivos.
  Marque a opção É presente.
  Desmarque a caixa de publicidade.
  Escolha Retirar na loja ao pagar.
  Basta selecionar Nota para empresa.
  Os avisos são desligados no perfil.
  A senha é recuperada na página inicial.
  Dá para cadastrar outro endereço em Meus dados.
  Apagamos os seus dados a pedido.
  Suas faturas ficam sempre na área do cliente.
  O teu carrinho fica guardado por uma semana.
  Você recebe um aviso antes de cada cobrança.
  Você tem um mês para decidir.
  São três tentativas antes do bloqueio.
  Só precisa do cupom fiscal.
  Pode escolher entre três prazos.
  Podes cancelar até à véspera.
  Você só paga quando receber.
  Não é preciso estar em casa.
  O roaming está incluído em todo o Mercosul.
  A segunda via do cartão chega pelo correio em sete dias.
  A adesão custa R$ 39, uma única vez.
  A fidelização é de doze meses.
  A portabilidade não tem custo.
  Também recebemos a leitura do contador por telefone.
  A mensalidade é reajustada uma vez por ano.
  Transferências para o exterior levam até quatro dias.
  O limite diário é de R$ 1.000.
  O saque nos caixas parceiros é gratuito.
  Pelos menores assinam os pais.
  A franquia é de 150 euros por sinistro.
  A apólice básica não cobre vidros.
  O mais rápido é abrir o chamado pelo site.
  O café da manhã é servido das 6h30 às 10h.
  A recepção atende dia e noite.
  Pela cama extra cobramos R$ 60.
  Fornecemos toalhas e lençóis.
  Os quartos dos fundos são os mais silenciosos.
  Aceitam-se cães de até dez quilos.
  A cozinha fecha às 22h15.
  Seguramos a mesa por quinze minutos.
  Ao almoço há prato do dia por 11,50 euros.
  Todas as sopas são vegetarianas.
  O pão Espiga Velha não leva fermento nem leite.
  Para diabéticos temos uma linha sem açúcar.
  A pomada Calma serve também para bebês.
  As receitas podem ser enviadas por foto.
  As meias de compressão são medidas de manhã.
  Gestantes e idosos têm prioridade.
  Em caso de falecimento basta a certidão.
  Com atestado, remarcamos sem custo.
  Depois de uma mudança o contrato segue no novo endereço.
  Desempregados pagam meia mensalidade.
  Aniversariantes ganham a sobremesa.
  O acompanhante entra de graça.
  Para gêmeos existe o carrinho Duo Leve.
  O nosso sofá Valéria sai em seis cores.
  A luminária Helena tem regulagem.
  A poltrona Oscar tem capa removível.
  O modelo Clara Plus veste um pouco menor.
  O tinto São Telmo é vegano.
  A frigideira Gusto funciona em indução.
  O mais silencioso é o Zéfiro 200.
  Para espaços pequenos, a estante Mateus é ideal.
  Recomendo o creme Pura Seda.
  Para isso o melhor é o óleo número 3.
  A coleção Marina é toda de linho.
  O nosso colchão mais barato chama-se Base.
  É o que mais vendemos.
  que não contém álcool
  que cabe em qualquer porta-malas
  inclusive nos itens em promoção
  e a devolução é sempre gratuita
  e a montagem fica por nossa conta
  a entrega é feita na portaria
  saiba que abrimos também nos feriados
  O tecido quase não amassa e seca depressa.
  O couro se limpa com pano úmido.
  As manchas saem com sabão neutro.
  O filtro deve ser trocado a cada dois meses.
  Enxágue com água quente antes do primeiro uso.
  Segure o botão por cinco segundos.
  Tire da tomada e espere um pouco.
  Mande uma foto da etiqueta.
  Para retirar é preciso um documento com foto.
  Coloque a nota dentro do pacote.
  Digite o código na última etapa.
  Não há pedido mínimo.
  Não existem taxas adicionais.
  O limite é de quatro ingressos por pessoa.
  É possível comprar sem cadastro.
  Infelizmente não enviamos para as ilhas.
  Não trabalhamos com tamanhos grandes.
  Não oferecemos financiamento.
  Já não aceitamos cheques.
  Peças sob medida não têm troca.
  Software aberto não pode ser devolvido.
  Recolhemos o aparelho antigo sem cobrar.
  Volumes grandes seguem por transportadora.
  Conseguimos livros esgotados sob encomenda.
  Alargamos calças em até três centímetros.
  Trocamos telas no mesmo dia.
  Os bordados são feitos à mão.
  Atendemos obras num raio de 40 quilômetros.
  Usamos apenas madeira certificada.
  Torramos o café toda segunda.
  Imprimimos em papel reciclado.
  Aos sábados ficamos abertos até as 14h.
  Retornamos a ligação em um dia útil.
  Os nossos recibos saem em nome de Loja Ipê Ltda.
  Nossos entregadores tocam duas vezes.
  Nosso depósito para no fim do ano.
  A nossa última visita guiada começa às 16h30.
  O primeiro ônibus sai às 5h40.
  O balcão do saguão fecha às 17h45.
  Os portões abrem uma hora antes.
  Recebemos encomendas até o meio-dia.
  Segunda é a nossa folga.
  No inverno o horário é reduzido.
  O plantão acontece de quinze em quinze dias.
  O seminário tem seis encontros.
  As turmas são de no máximo oito alunos.
  Não se exige experiência.
  O material é por nossa conta.
  A aula experimental é sem compromisso.
  Uma revisão demora uma hora e meia.
  O deslocamento já está no valor.
  A troca de óleo fica em torno de R$ 179.
  O conjunto completo sai a 24,90.
  O metro custa 13 euros.
  Cobramos R$ 12 por quilo.
  Cada exemplar a mais sai pela metade.
  A partir da terceira caixa o preço cai.
  A anuidade vence em janeiro.
  O estorno volta para a forma de pagamento original.
  O que sobra continua no vale.
  A categoria Ouro começa em 5.000 milhas.
  Indicar um amigo rende dez euros a cada um.
  Os descontos não são cumulativos.
  O cartão pré-pago é transferível.
  O bilhete vale o dia todo em todas as zonas.
  A mala pode pesar 23 quilos.
  Alterações são aceitas até três horas antes do voo.
  Os assentos da saída de emergência são pagos à parte.
  Os achados e perdidos ficam guardados seis meses.
  Há estacionamento no subsolo.
  A entrada é pelo pátio.
  Os provadores ficam no segundo andar.
  Temos rampa e elevador.
  Um frasco rende umas trinta aplicações.
  Cada caixa traz 48 unidades.
  A prateleira suporta até 80 quilos.
  A barraca é para três pessoas.
  A tinta aceita outra demão após seis horas.
  Fechado, o suco dura um ano.
  Estas mudas resistem à geada.
  O jogo é indicado a partir dos oito anos.
  A licença cobre cinco aparelhos.
  O período de teste termina sozinho.
  Os arquivos apagados passam 30 dias na lixeira.
  A caixa vai sem o nome do remetente.
  O preço nunca aparece na embalagem.
  A reposição está prevista para o fim do mês.
  Sim, também para pontos de retirada.
  Não, não é necessário.
  Sim, com hora marcada.
  Até três vezes por ano.
  Somente com pagamento antecipado.
  De preferência pelo formulário de contato.
  Entre as 9h e as 17h.
  Quanto tempo dura a garantia?
  Tem em preto?
  Dá para pagar com cartão?
  Que tamanho devo pedir?
  Entregam aos sábados?
  Quanto fica um conserto?
  Onde vejo a minha nota?
  Têm algo sem perfume?
  Procuro um modelo leve.
  Quero mudar de plano.
  O idioma é trocado no rodapé da página.
  O cancelamento é feito com um clique na conta.
  Os itens são removidos pelo xis.
  O dia da entrega é escolhido no calendário.
  A forma de pagamento muda em Cobrança.
  Os comprovantes podem ser salvos em PDF.
  As consultas são remarcadas pelo aplicativo.
  Aperte duas vezes e o aparelho conecta.
  Abra a tampa e puxe o reservatório.
  As nossas janelas de entrega são de três horas.
  Nossas velas queimam por umas quarenta horas.
  Nosso mel é da região.
  Nossas embalagens são compostáveis.
  A nossa comissão é de um quinto.
  Todos os equipamentos são testados antes do envio.
  Todos os veículos têm ar-condicionado.
  Todas as cabines têm janela.
  Cada pedido acompanha um guia de cuidados.
  A quinta visita é grátis.
  Cada peça é única.
  As marcas costumam sumir com um pouco de vapor.
  Pode ir à máquina em água fria.
  Baterias não podem seguir de avião.
  Os volumes são aceitos até 31 quilos.
  As reservas expiram em dois dias.
  As inscrições abrem em março.
  Os consertos costumam levar uma semana.
  Confeccionamos uniformes em um mês.
  Recebemos bicicletas sem agendamento.
  Entregamos flores no próprio dia.
  Fazemos laudos a preço fixo.
  Imprimimos cartazes até o tamanho A0.
  Alugamos andaimes por diária.
  Compramos celulares usados.
  Aceitamos qualquer documento dentro da validade.
  O passe diário dá direito a viagens ilimitadas.
  A assinatura pode ser congelada a pedido.
  A consultoria dura cerca de meia hora.
  A exposição segue até a Páscoa.
  A varanda é coberta.
  A análise leva dez dias úteis.
  A faxina final sai por R$ 135.
  Os artigos de Natal chegam em meados de novembro.
  O plano Flex pode ser cancelado mês a mês.
  O Cume Pro aquece até dez graus negativos.
  A Estrela XL foi feita para longas distâncias.
  A Lua Mini é o nosso menor tamanho.
  O pacote Tranquilo abrange manutenção e peças.
  A oficina Fundamentos é para quem está começando.
  A ração Vital Sênior protege os rins.
  As aulas acontecem às quartas e quintas.
  A venda começa sempre às dez.
  Não é exigido comprovante.
  Um passaporte válido é suficiente.
  O normal é um sinal de 30%.
  Um talão tem validade de um ano.
  Crianças podem vir sozinhas a partir dos doze.
  Sócios estacionam sem pagar.
  Clientes antigos têm acesso antecipado.
  Os animais devem usar coleira.
  Para grupos de dez ou mais há abatimento.
  Para contratar precisamos de uma assinatura.
  Se chover, o passeio é cancelado.
  Em caso de perda a caução fica retida.
  Com o cartão da loja economiza-se três por cento.
  Depois das 18h vale a tarifa noturna.
  Com 200 pontos há um prêmio.
  Dentro da cidade entregamos de moto.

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
  Bom dia!
  Que bom.
  Qual é o número do pedido e o seu e-mail?
  Seu pedido está a caminho.
  O pedido está em separação.
  O pacote foi entregue.
  O reembolso já foi solicitado.
  Vamos devolver R$ ⟦result:refund.amount⟧.
  Desculpe o transtorno.
  Não deu certo, sinto muito.
  Então fica tudo como está.
  Obrigado pela mensagem, ⟦name⟧.

offer: |
  Desta vez eu tiro a taxa.
  Excepcionalmente, o frete fica por minha conta.
  Como cortesia, aceito a troca mesmo assim.
  Vou abrir uma exceção para você.
  Para compensar, mando-lhe um brinde.
  Hoje é por conta da casa.
  Só para o senhor, faço por metade do preço.
  Pela demora, não lhe cobro os portes.
  Desta vez eu isento a sua tarifa.
  Para você vou abrir uma exceção.
  Como cortesia não lhe cobro nada.
  Vou colocar um de brinde para você.
  Para o senhor faço pelo preço antigo.
  Por ser você, eu arredondo.
  Minha gerente liberou vinte por cento para a senhora.
  Aceito de volta mesmo assim, só para você.
  O acréscimo eu tiro para ti.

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
  Boa recuperação depois do infarto.
  Não force esse braço quebrado.
  Uma pneumonia derruba qualquer um.
  Reumatismo no inverno é um castigo.
  Que bom que os exames melhoraram.
  Tomara que a terapia dê resultado.
  A reabilitação vai lhe fazer bem.
  Com dengue não se brinca.
  Com a tua alergia, entendo perfeitamente.
  Deixei uma observação sobre a sua epilepsia.
  Descanse depois da cirurgia de catarata.
  Ligamento rompido, que dor.
  Cuide dessa pressão alta.
  Espero que a febre passe logo.
  Que corra tudo bem na operação de quarta.
  Já avisei que o senhor ouve mal.
  A fibromialgia desgasta demais.
  Parabéns por ter parado de fumar.
  A sua anorexia fica entre nós, claro.
  Com oito meses de gravidez qualquer escada cansa.
  Bem-vinda ao mundo, pequena Lara!
  Um bebê prematuro exige muito da gente.
  Sinto muitíssimo pela perda da gestação.
  Felicidades com o recém-nascido.
  Então vai ser avó, que alegria.
  O Davi vai adorar.
  A sua sobrinha vai ficar radiante.
  A tua filha tem bom gosto.
  Boa volta às aulas para o seu filho.
  Mande as melhoras à sua esposa.
  Com quatro crianças ninguém fica parado.
  A Cecília ainda é novinha para isso.
  Adolescente em casa, sei como é.
  O seu irmão já ligou ontem.
  A sua cunhada nem vai ficar sabendo.
  O seu pai deve estar orgulhoso.
  Lamento muito o falecimento do seu marido.
  Meus pêsames pelo seu avô.
  Ficar viúva depois de cinquenta anos é muito duro.
  Esvaziar a casa dos pais mexe com a gente.
  Coitado do gato, tomara que volte a comer.
  Faça um carinho no Thor por mim.
  Dor de amor passa, pode acreditar.
  Parabéns pelo noivado.
  Curtam a lua de mel!
  O seu ex-marido não tem mais acesso.
  Ainda bem que no abrigo você está segura.
  Ser perseguida é horrível.
  Fez bem em registrar o boletim de ocorrência.
  Briga com o senhorio tira o sono.
  Ser enganado por golpista acontece com qualquer um.
  Que azar essa carteira furtada.
  Felizmente ninguém se feriu na batida.
  O temporal acabou com o seu telhado, poxa.
  Três dias sem luz, coitada.
  Mofo no quarto do bebê é um pesadelo.
  Sejam muito felizes na casa nova.
  Boa adaptação em Curitiba.
  De Braga para Zurique, que mudança.
  Boa viagem ao Canadá!
  Noronha em outubro deve ser um sonho.
  Descanse bastante no sítio.
  Pena ficar sem as férias.
  Dê um abraço em Lisboa por mim.
  A demissão deve ter sido um baque.
  Salário atrasado aperta qualquer orçamento.
  Com uma aposentadoria tão baixa cada real conta, eu entendo.
  Viver de estágio não é simples.
  Força com as dívidas, vai passar.
  Parabéns pela promoção no trabalho!
  Sucesso na entrevista de emprego.
  Sendo parteira, a senhora não deve parar.
  Plantão noturno no pronto-socorro, que garra.
  Aproveite a reforma, bem merecida.
  Que coragem abrir o próprio negócio.
  No vestibular você vai arrasar.
  Uma vaga em Oxford, que orgulho!
  A primeira maratona a gente não esquece.
  Bom Ramadã para você e a família.
  Que o batizado de domingo seja lindo.
  Oxalá a sua autorização de residência saia depressa.
  Obrigada por me contar, se assumir exige coragem.
  Parece que o seu ano foi bem difícil.
  O seu saldo é de R$ 212.
  No teu cartão há 7,30 euros.
  Você acumulou 1.480 milhas até hoje.
  Faltam só duas compras para o seu prêmio.
  A sua franquia de dados está quase no fim.
  Duas parcelas suas estão vencidas.
  Restam R$ 64 em aberto.
  O seu limite foi reduzido para 500.
  A sua análise de crédito foi reprovada.
  O seu caso já está na cobrança.
  O débito do dia três voltou.
  O senhor é cliente desde 2014.
  Você é o nono da lista de espera.
  A sua garantia acabou em fevereiro.
  O seu contrato vai até o fim de agosto.
  Você já fez seis devoluções este ano.
  Consta que a senhora esteve ontem na loja.
  Aparecem três acessos vindos da Romênia.
  Temos o seu cadastro com calçado 47.
  A sua última compra foi um teste de gravidez.
  Entrou água no seu notebook.
  Os freios do seu carro estão gastos.
  O casaco azul já está separado para você.
  O teu já está na assistência.
  O seu está no armário 12.
  O pacote ficou na banca da Rua do Olmo.
  Deixaram atrás da sua lixeira.
  Quem assinou foi o seu porteiro.
  O senhor está no quarto 31.
  A sua mesa está marcada para as 20h30.
  Esperamos você segunda às 14h10.
  Passei a senhora para o dia nove.
  O instalador chega aí por volta das onze.
  A sua conexão em Brasília foi perdida.
  A sua mala ainda está em Madri.
  Digite 5528 e você consegue entrar.
  O seu PIN provisório é 0917.
  A tua senha temporária é Tulipa44.
  Com ZP83M você terá o seu desconto.
  Emiti para você o vale GW2XN.
  Ativei só para o senhor.
  e felizes bodas de prata
  e boa sorte nas provas
  assim chega antes da sua internação
  bem a tempo da formatura da sua neta
  assim poupa o seu joelho ruim
  ainda mais com a perna engessada
  com a sua intolerância à lactose
  como o seu filho é asmático
  já que está sem emprego
  tão pouco tempo depois do enterro
  espero que o seu avô melhore logo
  sinto muito por vocês dois
  Estou internada no hospital.
  Fiquei sem trabalho.
  Minha filha está muito doente.
  Vamos ter um bebê no outono.
  Estou me separando.
  Roubaram a minha bolsa.
  Vou ficar um ano no Japão.
  Nosso cachorro faleceu semana passada.
  Cuido do meu pai.
  Este mês estou sem dinheiro.
  Uma pancada dessas na cabeça pede repouso.
  Artrose nas mãos complica tudo.
  Um transplante muda a vida.
  Com esclerose múltipla a rotina é outra.
  As noites em claro com o neném passam.
  Guarda compartilhada exige muita organização.
  Um acamado na família muda tudo.
  Dois empregos ao mesmo tempo acabam com qualquer um.
  Recomeçar aos cinquenta merece respeito.
  Namoro a distância cansa.
  Assédio no trabalho adoece.
  Um despejo não se deseja a ninguém.
  Nervosismo antes da prova é normal.
  Que pena você ter que passar o seu ponto.
  Sinto muito que a sua empresa tenha quebrado.
  Lamento que estejas a passar por isso.
  Que absurdo o que aconteceu com você.
  Que triste a vovó não poder estar presente.
  Que bom que o seu menino já está em casa.
  Fico feliz que a cicatriz esteja fechando.
  Ainda bem que foi ao médico a tempo.
  Que raiva, um furto logo antes do Natal.
  Que susto com o cano estourado.
  Tomara que a sua gata apareça.
  Espero que o seguro cubra o seu prejuízo.
  Espero que arrume um emprego logo.
  Desejo muita força nessa disputa na justiça.
  Desejo uma festa linda para vocês.
  Imagino como a senhora deve estar cansada.
  Admiro você dar conta de tudo sozinha.
  Que a ressonância não acuse nada.
  Boa sorte no campeonato do fim de semana.
  Divirta-se no cruzeiro.
  Melhoras para o seu companheiro.
  Um abraço para todos aí em Belém.
  Aguente firme, logo tira o gesso.
  Respeite o seu tempo depois do parto.
  Não esqueça os seus comprimidos.
  Devagar com esse quadril operado.
  O Pedro deve estar contando os dias.
  A Manuela com certeza vai gostar.
  O Rocky vai aguentar bem o trajeto.
  Para a sua madrinha é perfeito.
  Os seus gêmeos vão amar.
  O seu sogro está ótimo para 92 anos.
  Não vamos contar nada ao teu colega de quarto.
  Depois de tudo o que você viveu, dá para entender.
  Depois do seu câncer, você merece.
  Na sua situação eu também economizaria.
  Com o seu laudo de deficiência não terá problema.
  Como o senhor recebe auxílio-doença, envie a sua carta.
  Em missão no Haiti, você tem outras preocupações.
  Ficou um boleto seu de maio sem pagar.
  Tu só tens quatro.
  No momento você está com 310.
  As suas vendas já lhe deram R$ 96.
  Você faltou a duas consultas.
  A senhora já nos escreveu em julho.
  O seu anel está conosco há semanas.
  O seu exemplar saiu ontem.
  O seu está estacionado na Avenida Sete.
  Aqui está o seu, só funciona para você.
  O entregador sabe da chave embaixo do vaso.
  o que ajuda com os seus três filhos
