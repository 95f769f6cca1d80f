# What people call a value. en/labels.yml explains the keys.

tracking: seguimiento
order: pedido
booking: reserva
username: nombre de usuario
account: cuenta
case: incidencia|factura
password: contraseña
zip: código postal
phone: teléfono|móvil

number: número|n\.?º
verb: 'es(?: el)?'
may_name_an_id: nombre de usuario|contraseña

may_ask: número|n\.?º|nombre de usuario|contraseña|código postal|teléfono|móvil|nombre
asked:
  username: nombre de usuario
  password: contraseña
  zip: código postal
  name: (?:su|tu) nombre(?! de)
  phone: teléfono|móvil
