columns:
  conversation: idconversa iddaconversa conversaid númerodoticket protocolo conversa atendimento chamado
  text: mensagem texto conteúdo comentário corpo
  role: papel tipoderemetente remetente autor origem
  name: nome remetente
  time: dataehora datahora criadoem enviadoem datadeenvio horário hora
  order: sequência
  subject: assunto
  private: privado interno notainterna
  public: público
  visibility: visibilidade
  deleted: excluído apagado
  seller: loja vendedor marca
  product: produto
  topic: tópico tema
  customer_name: nomedocliente cliente
  agent_name: nomedoatendente atendente
  transcript: transcrição
  question: pergunta perguntas
  answer: resposta respostas
call_columns:
  call_name: ação chamada função operação
  call_args: argumentos parâmetros
  call_result: resultado
  call_ok: sucesso
  call_order: pedido númerodopedido encomenda
"yes": sim verdadeiro
"no": não nao falso
senders:
  customer: cliente usuário utilizador visitante comprador recebida
  agent: atendente agente operador operadora suporte vendedor loja enviada
  system: sistema
  note: nota notainterna privado interno
  failed: falhou rascunho
  deleted: excluído apagada
titles: atendente cliente visitante
visible_to:
  agents: atendentes interno privado
  customer: todos público cliente
notices:
  system: ['as mensagens e (?:as )?(?:chamadas|ligações) são protegidas com a criptografia']
  deleted: ['(?:mensagem apagada|esta mensagem foi apagada|você apagou esta mensagem)\.?$']
attachment: ['(?:imagem|vídeo|áudio|figurinha|documento) (?:ocultad|omitid)[oa]', '[^\n]{1,200}\.\w{2,4} \(arquivo anexado\)']
edited: <mensagem editada>
no_subject: ['\(?sem assunto\)?']
reply_prefix: res
forward_prefix: enc
attribution: ['em .{1,200} escreveu:']
trail: ['-{2,} ?mensagem (?:original|encaminhada) ?-{2,}']
device: ['enviado d[oe] meu \w+']
closing: ['atenciosamente', 'cordialmente', '(?:com os )?melhores cumprimentos']
casual_closing: (?:muito )?obrigad[oa]|abraços?|att
case_detail: '(?:pedido|encomenda|fatura|rastreio|reserva)\b.{0,15}\d{3}'
time_spellings: {'(?i) às ': ' '}
failed_result: erro|falha|recusado
failed_status: falh|recus|negad

kind_by_name:
  phone: telefone|celular|telem[oó]vel
  id: (?:^|_)(?:pedido|encomenda|n[uú]mero|c[oó]digo)$
  date: (?:^|_)data(?:_|$)
  amount: valor|pre[cç]o|montante
  number: quantidade
fillers: o a os as um uma já agora e
hedges: quando caso até antes posso pode podemos poderia vou vamos será
