# Whose a value in a reply is, in any case. The rest is told by the sentences of reuse.yml.

role_address: (?:support|help|info|care|service|sales|returns?|orders?|billing|contact|hello|team)\w*@
# In a link that has a code in it.
personal_link: track|order|token|reset|booking|invoice|label
# A sentence that says a customer's date or time back to them.
confirms: \b(?:confirm|you(?:'d| would)? (?:want|like|said))
