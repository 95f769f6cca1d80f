bad_argument: Falta el dato «{argument}» o no es válido.
failure: ^(?:\w+ )?(?:fallid[oa]|rechazad[oa]|denegad[oa]|no encontrad[oa])
before_order_id: (?:pedido|reserva)[^\d,.!?]{0,12}$

looks_up: buscar consultar listar mostrar rastrear
changes: y o anular borrar cambiar cancelar comprar crear enviar pagar reembolsar reservar
