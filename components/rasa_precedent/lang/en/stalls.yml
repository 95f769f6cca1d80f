# Signs that a conversation goes nowhere, and that the customer wants a person.

# A message of nothing but these adds nothing.
complaint_words: >
  said say told tell ask asked asking answer answered mean meant wrong helpful useless stupid listen listening read
  reading same repeat repeating keep saying seriously come huh ugh remember find idea gave given sent
say_again: |
  (?:say|repeat|send|tell me) (?:that|it|this) again|(?:can|could|please) (?:you )?repeat|one more time|come again
  |remind me
assent: ^\W*(?:yes|yeah|yep|no|nope)(?=\W*$)
declines: ^\W*(?:no|nope|don't|stop)|never ?mind|forget (?:it|that|about)|changed my mind|leave it|no need
parting: thanks?|cheers|(?:good)?bye|welcome|pleasure
offers_more: else|other|more
open_offer: let me know

kind: (?:(?:real|live|actual|human|proper|{{desk}}|support|service|senior) )
role: '(?:human(?: being)?s?|agents?|representatives?|reps?|operator|supervisor|manager|advis[eo]r|employee)'
someone: some ?(?:one|body)
desk: customer (?:service|support|care)
anyone: |
  (?:(?:an?|the|your|some|one of your|a member of(?: your| the)?) )?{{kind}}{0,2}(?:{{role}}|person|people|{{someone}}
  |any(?:one|body)|staff|team|colleagues?|boss|owner|{{desk}}|support)
human: |
  (?:(?:an?|the|your|some) )?(?:{{kind}}{0,2}{{role}}|{{kind}}{1,2}(?:person|people)|{{someone}} (?:real|human
  |in charge))
person: (?:{{human}}|a person)
wants_person: |
  (?:speak|talk|chat|deal|a word)(?:ing)? (?:directly )?(?:to|with) {{anyone}}
  |(?:connect|transfer|put|pass|hand|switch|forward|escalate|route|redirect)(?:ed|red)? (?:me |this |us |it )?
  (?:through |over |on |in touch )?(?:to|with) {{anyone}}
  |(?:want|need|like|prefer|get|(?:get|give|find|bring) me|fetch|bring in|have|request(?:ing)?|demand|reach
  |call) {{person}}(?! (?:who|that|in a|to (?:sign|be home)|fee|discount|account|hair))(?!'s)
  |(?:is there|are there|any) (?:any )?(?:{{person}}|{{someone}}|anyone(?= i can| who can)) (?:there|here|available
  |around|online|i can (?:talk|speak|chat)|who can|that can|to (?:talk|help|speak))
  |(?:is there|are there) (?:any )?{{human}}(?=\W*$)
  |(?:can|could|let) (?:{{person}}|{{someone}} (?:from|in|on) (?:your|the) \w+) (?:please )?(?:help|take|look|handle
  |call|answer|deal)|(?:^|(?<=[.!?,] ))(?:(?:please|just|hi|hello|no|now|ok)\W+){0,3}(?:(?:{{human}}|(?:a )?person
  |live (?:chat|support|help)|{{desk}})\W*){1,4}(?:(?:please|pls|plz|now|help|support|asap)\W*){0,3}$
  |(?:transfer|escalate) (?:me|this)(?=\W*$| please| now)|human (?:help|support|assistance)
  |(?:not|no|don't want|do not want|tired of|sick of|enough of|done with|stop) (?:to )?(?:talk|speak|chat)
  (?:ing)? (?:to|with) (?:an? |this |the )(?:chat ?)?(?:bot|robot|machine|computer)
# Just before such a wish, this takes it back.
not_meant: |
  \b(?:don't|dont|do not|no need|not|never|without|didn't|won't) (?:(?:really|even|want|wanna|need|have|wish|for|to|be
  |asking|trying) )*$|\b(?:was|were|been|already|after|when i|while|had to|thanks? (?:you )?for) (?:just )?$
