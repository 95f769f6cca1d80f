# Whose a value in a reply is. en/ownership.yml explains the keys.

role_address: (?:ajuda|suporte|contato|apoio|sac|vendas)\w*@
personal_link: rastre|encomenda|pedido|fatura
confirms: \bconfirm
