# Whose a value in a reply is. en/ownership.yml explains the keys.

role_address: (?:ayuda|soporte|contacto|atencion|ventas|hola)\w*@
personal_link: seguimiento|pedido|factura|reserva
confirms: \bconfirm
