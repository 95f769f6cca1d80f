# What people and backends call a value: "order no.", `trackingNumber`. The labels themselves are fixed.

tracking: tracking|shipment|parcel|consignment|waybill|awb
order: order|purchase
booking: booking|reservation|confirmation|conf|locator|pnr
username: user ?name|user ?id|login
account: account|acct|member(?:ship)?|customer|loyalty
case: case|ticket|claim|reference|ref|rma|invoice|receipt|transaction
password: password|passcode|pin|otp|cvv|cvc
document: passport|licen[cs]e|ssn
flight: flight|flt
seat: seat|room|gate
zip: zip|post ?code|postal
phone: (?:tele)?phone|mobile|cell|tel
card: 'card(?: ending| ends)?|ending'
code: code|coupon|voucher|promo
model: model|sku|item|product|part|style|version|error

# What may come between a label and its value, in this order. `states` is the part of it that says that one follows.
number: id|number|no\b\.?|num|nr|#|code|ref(?:erence)?
verb: is|was|'s|would be|will be|should be|in|with
marks: '[ :,.#="''“-]'
states: is|be|[:=]
# To save time, an id with no digit is sought only in a text that has this.
may_name_an_id: user ?name|login|passw|passc|\bid\b|code|ref|locator|conf|pnr

# What a reply may be asking for, besides a label followed by `number`. Only a reply that has `may_ask` is read for it.
may_ask: name|number|\bid|#|pin|pass|zip|code|phone|mobile|who am|which fl|ref
asked:
  username: user ?name
  password: password|pin\b
  zip: zip|post ?code
  name: (?:your|full|first|last|whose|what) name|who am i
  phone: phone|mobile
  flight: which flight|flight (?:number|id)

# Only for a model from an earlier release: the names of a call's fields, as words with spaces between them.
fields:
  email: \be ?mail( address)?$
  username: \b(user ?name|login|handle)$
  customer: |
    \b(customer|client|user|buyer|passenger|patient|renter|holder|member|full|first|given) ?name$
    |^(customer|passenger|patient|buyer)$
  person: |
    \b(last|family|sur|middle|maiden|nick|guest|host|recipient|receiver|sender|contact|driver|courier|agent|person)
    [ ]?name$|\b(recipient|driver|signed by|signed for by)$
  phone: \b((tele)?phone|mobile|cell|tel|fax)( number| no)?$
  zip: \b(zip|post ?code|postal)( code)?$
  address: \b(address|addr|street)( line)?$|\b(ship|deliver) to$
  card: \b(card|card number|card no|iban|pan)$
  password: \b(password|passcode|pin|otp|cvv|secret|token|security answer)$
  birth: \b(birth|dob|birthday|birthdate)\b
  document: \b(passport|ssn|plate)\b
  amount: \b(amount|refund\w*|total|balance|price|cost|fee|charged?|credit|paid|due|fare|cents)$
  id: \b(id|uuid|serial)$
# What may follow a label in the name of a field.
field_number: id|number|no|num|code|ref|reference
# What a header or a field holds for "nobody" or "nothing".
no_value: n/a na none null unknown no yes guest customer user anonymous
