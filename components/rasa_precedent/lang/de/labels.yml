# What people call a value. en/labels.yml explains the keys.

tracking: sendungs?|paket
order: bestell(?:ung)?|auftrags?
booking: buchungs?|reservierungs?
username: benutzername
account: kunden|konto
case: vorgangs?|rechnungs?
password: passwort|kennwort
zip: postleitzahl|plz
phone: telefon|handy

number: nummer
verb: ist|lautet
may_name_an_id: benutzername|passwort|kennwort

may_ask: nummer|benutzername|passwort|kennwort|postleitzahl|plz|telefon|handy|name
asked:
  username: benutzername
  password: passwort|kennwort
  zip: postleitzahl|plz
  name: (?:ihr|dein)(?:en)? (?:vollständige[rn] )?namen?
  phone: telefon|handy
