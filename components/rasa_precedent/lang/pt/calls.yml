bad_argument: O dado "{argument}" está faltando ou não é válido.
failure: ^(?:\w+ )?(?:erro|falha|falhou|recusad[oa]|negad[oa]|não encontrad[oa])
before_order_id: (?:pedido|encomenda|reserva)[^\d,.!?]{0,12}$

looks_up: buscar procurar consultar listar mostrar rastrear
changes: e ou alterar apagar cancelar comprar criar enviar estornar pagar reembolsar reservar
