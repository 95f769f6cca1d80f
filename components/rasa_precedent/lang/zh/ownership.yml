# Whose a value in a reply is. en/ownership.yml explains the keys.

role_address: kefu\w*@
