# Whose a value in a reply is. en/ownership.yml explains the keys.

role_address: (?:hilfe|kontakt|kundenservice|retoure|rechnung)\w*@
personal_link: sendung|bestellung|rechnung|buchung
confirms: \bbestätigen\b
