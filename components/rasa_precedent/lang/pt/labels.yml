# What people call a value. en/labels.yml explains the keys.

tracking: rastreio
order: encomenda
booking: marcação
username: nome de (?:usuário|utilizador)
account: conta
case: protocolo|fatura
password: senha|palavra-passe
zip: cep
phone: telefone|celular|telemóvel

number: número|n\.?º
verb: 'é(?: o)?'
may_name_an_id: nome de (?:usuário|utilizador)|senha|palavra-passe

may_ask: número|n\.?º|nome de (?:usuário|utilizador)|senha|palavra-passe|cep|telefone|celular|telemóvel|nome
asked:
  username: nome de (?:usuário|utilizador)
  password: senha|palavra-passe
  zip: cep
  name: (?:seu|teu) nome(?! de)
  phone: telefone|celular|telemóvel
