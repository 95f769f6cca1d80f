# Plain signs of what a customer's message is doing. None of them can make a call run.
asks_to_undo: |
  undo|revert|reverse (?:it|that|the)|un-?cancel|reinstate|take (?:it|that) back|did(?:n'?t| not) mean to
  |cancel (?:the|that|my) (?:refund|cancell?ation|request|change)
withdraws: |
  changed? (?:of |my )mind|never ?mind|nvm|forget (?:it|that|about|the|i)|withdraw|call it off|scra(?:p|tch) that
  |(?:i'?ll|i will|to|rather|just) keep|(?:don'?t|do not) (?:do (?:it|that)|cancel|refund|bother|go ahead)
  |(?:don'?t|do not|no longer) (?:want|need) (?:the|a|that|to) (?:refund|cancel\w*|change)|was a mistake
  |second thoughts?|(?:hang|hold) on ?to it|^\W*(?:wait\W+no|no\W+wait|cancel that)\W*$
means_another: |
  other|another|different|wrong|second (?:one|order)|not (?:that|this) (?:one|order)
adds: |
  also|too|as well|both|plus|and then|^\W*(?:\w+\W+)?and
switches: |
  instead|rather|actually|make (?:it|that)|better|prefer|in place of
insists: |
  after all|again|anyway|i do (?:want|need)|go ahead|do it|go on
is_question: |
  ^\W*(?:what'?s?|when|where'?s?|why|how|who|which|will|does|did|has|is (?:it|there|that)|do (?:i|you))
is_pleasantry: |
  thanks?|thx|ty|cheers|bye|goodbye|that'?s all|ok|okay|great|cool|perfect|got it
acknowledges: |
  ^\W*(?:(?:oh|ah|great)\W+)*(?:ok(?:ay)?|k+|alright|all right|fine|sounds good)\W+(?:\w+\W+)?(?:thanks?|thx|ty|cheers)|^\W*(?:oh|ah)\W+(?:ok(?:ay)?|alright)\W*$
agrees: |
  ^\W*(?:\w+\W+){0,2}(?:yes|yeah?|yep|yup|sure|ok(?:ay)?|please|correct|right|go ahead|do it|works|good|great|perfect|fine|i (?:do|would))
stalls: |
  (?:one|a) (?:sec|second|minute|moment|min)|hang on|hold on|wait|let me (?:check|think|see|look|find)
  |brb|h+m+|u+m+|not sure
asks_for_news: |
  any (?:news|updates?|word)|(?:been|it|yet) approved|still (?:waiting|there)|what'?s happening
  |^\W*(?:hello|well|so)(?=\?)
# About the last deed, whatever became of it.
asks_for_outcome: |
  (?:did|has|have|is|was) (?:it|that|this|you|(?:the|my) (?:refund|cancell?ation|request|change|payment|transfer|booking))
  (?: \w+)?? (?:work(?:ed)?|(?:go|gone|went) through|succeed(?:ed)?|successful|done|do it|happen(?:ed)?|sorted|processed
  |approved|accepted|completed?)|did you manage|^\W*(?:\w+\W+){0,2}(?:any (?:news|updates?|word|luck)|what happened)
  (?: yet| on (?:it|that|this))?\W*$
asks_how_long: |
  how long (?:does|will|would) (?:that|this|it) take\W*$
is_unfinished: |
  ^[a-z' -]{0,40}\b(?:(?<!it )(?<!that )is|it'?s|the|my|under|and)[\s:.…]*$
asks_why: |
  why|reason
# A wish for less than the whole amount, and for all of it.
wants_part: |
  part(?:ial(?:ly)?|ly)?|half|(?:a|one) (?:third|quarter)|thirds|quarters|\d ?%|per ?cent|some (?:of (?:the|my|it)|money)|a (?:bit|little|portion) (?:of|back|off)
  |tenner|fiver|something (?:back|off)|a few (?:dollars|bucks|quid|pounds|euros)|the difference|{{subtracts}}|one of the (?:two|three|items)|not (?:all|everything|the (?:whole|full|entire))
  |(?:don'?t|do not) (?:want|need) (?:all|everything|(?:the|a) (?:whole|full|entire))
  |(?:refund|reimburse|only|just|want|like)(?: me| for| only| just| of| on)* (?:the |my )?(?:postage|shipping|delivery (?:fee|charge|cost)|p&p|tax|vat)
  |(?:postage|shipping|delivery)(?: \w+)? (?:back|refund\w*|only)
subtracts: |
  minus|except|apart from|excluding|deduct\w*|take off|less the|(?:you can|you may) keep|each
wants_all: |
  all|everything|whole|full|entire|the lot|total|max(?:imum)?
# A sum that follows was paid, and is not asked for.
paid: |
  (?:paid|costs?|charged|spent|price|total|worth|was|came to)(?: (?:me|you|was|is|of|about|like))*
  |(?:found|saw|seen|sell(?:s|ing)|on sale|reduced)[^,.]{0,25}
# Around a bare number that is a sum: "refund me 20 on that order".
before_sum: |
  refund|reimburse|me|only|just|take|accept|want|like|back|say|make (?:it|that)|settle for|refund of|happy with
after_sum: |
  back|on|for|of|off|from|to|please|then|will|would|is|and|instead|only|refund\w*|thanks
# A currency's words, by its sign.
currencies:
  $: \$|\b(?:usd|cad|aud)|dollar|buck
  €: €|eur
  £: £|gbp|pound|quid|pence
  ¥: ¥|￥|cny|rmb|jpy|yuan|yen
joins_ids: |
  \band\b|\balso\b|\border\b
common_terms: |
  order change update the up to for
email: |
  e-?mail(?: address)?|mail
# Of a reply.
farewell: |
  (?:good ?)?bye|have an? \w+ (?:day|one|night|evening|weekend)|take care|you(?:'re| are) (?:very )?welcome|my pleasure
offers_contact: e-?mail|write|contact|reach|call|ring|phone
