# Whose a value in a reply is, going by its sentence, in any case. A pattern that ends in \Z stands just before it.

you: \byour?\b

# An e-mail address, phone number, postal address or card.
yours: |
  \byour (?:\w+ ){0,2}(?:e-?mail|address|phone|mobile|number|card)\b(?! (?:to|at|us|and|or)\b)[^,;]{0,24}\Z
  |\b(?:on file|registered|we have for you)\b[^,;]{0,16}\Z
  |\b(?:call|text|reach|contact|e-?mail)(?:ing)? you (?:back )?(?:at|on) \Z
  |\b(?:sent|e-?mailed|shipped|delivered|texted|dispatched|(?:we|I)(?:'ll| will) (?:send|ship|deliver))\b
  (?:(?!\b(?:us|our|from|be)\b)[^,;]){0,40} to \Z
ours: |
  \b(?:(?:call|ring|phone|text|e-?mail|contact|reach|visit|write to|find) us|give us a (?:call|ring)
  |our (?:[\w-]+ ){0,3}(?:(?:hot|help)?line|team|desk|department|office|store|shop|warehouse|address|number
  |support|service|e-?mail)s?|returns? address)\b(?:(?!\byour?\b)[^;]){0,40}\Z
role_address: (?:support|help|info|care|service|sales|returns?|orders?|billing|contact|hello|team)\w*@

# A link, and an id.
personal_link: track|order|token|reset|booking|invoice|label
example: \b(?:our|e\.g\.|example|like|such as)\b(?:(?!\byour\b).){0,30}\Z
looked_up: \b(?:found|located|pulled up)\W{1,3}\Z

# An amount.
owed: |
  \b(?:you (?:\w+ )?(?:owe|paid|were charged|missed)
  |(?:amount|balance|payment|total) (?:\w+ )?(?:due|owed|of|is|was)
  |your (?:\w+ ){0,2}(?:refund|balance|total|bill|credit|amount|payment) (?:\w+ )?(?:of|for|is|was|comes to))\b
  [^,;]{0,20}\Z
due: (?:\ dollars)? (?:is |was )?(?:due|owed|outstanding)\b
charged: refund|credit|charg|paid|back
paid_back: \b(?:refund|credit|reimburs)\w*(?:\ (?:you|of|for|in|the|amount|a|back)){0,4} ?\Z
postage: postage|shipping|delivery
terms: \b(?:we (?:refund|charge|cover|offer|pay)|costs?|(?:postage|shipping|delivery|fee) is)\b

# A date or a time.
progress: |
  \b(?:arriv|depart|deliver|land|schedul|estimat|expect|delay|show|board|due|left|leav|shipped|dispatched|placed
  |cancell?ed|booked|update|et[ad]\b|on (?:your|its|the) way|in the air|wheels|take ?off|rebook|resum|divert|flight
  |headed|confirmed|reserv|appointment|available)
regular: |
  \b(?:open|opens|close|closes|hours|daily|every|weekdays?|mon(?:day)?\b|orders|bookings|flights|parcels|all
  |(?:before|by) \d\S* ?(?:[ap]m)? (?:are|is|ship|go)|if you (?:order|book|pay|buy) (?:before|by)\b)
# A shop's own hours, unless the customer is known or the sentence is about `one_case`.
hours: |
  \b(?:between|from) \d\S*(?: ?[ap]\.?m\.?)? (?:and|to|until) \d
  |\b(?:cut-?off|deadline|deliveries|sale|promotion|we (?:deliver|ship|dispatch|collect)
  |(?:order(?:ed)?|placed|book|pay|buy) (?:before|by))\b
one_case: \b(?:your?|it|flight|changed?|moved|rescheduled|delayed|expected|estimated|now|today|tomorrow)\b
confirms: \b(?:confirm|you(?:'d| would)? (?:want|like|said))
