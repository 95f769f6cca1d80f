# Claims, statuses and promises as replies word them. guards/claim_wording.py reads the named groups.

adverb: |
  (?:(?:just|now|already|also|all|fully|successfully|certainly|definitely|surely|currently|still|quickly|personally
  |gladly|happily|immediately|actually|indeed|(?:gone|went|go) ahead and|(?:be|make) sure to|been able to|managed to
  |(?:be )?(?:more than )?(?:happy|glad) to|try to|have to|need to) ){0,3}
past: (?P<verb>[a-z]+ed|sent|resent|found|put|set|reset|made|done|given|gave|taken care|took care|froze|frozen)

# What follows it is no claim.
condition: |
  if|once|when|whenever|after|unless|until|whether|why|before|as soon as|as long as|in case|provided|should you
  |make sure|ensure
# After this, a clause only repeats what the customer said.
echo: |
  \b(?:sorry|glad|happy|pleased|sad|hope|understand|know|regret|apologi[sz]e|hear|learn|said|mentioned)(?: that
  | how)? (?:\w+ ){0,4}$
announces: \b(?:to (?:say|tell|report|confirm|inform|let)|let(?:ting)? you know|sorry (?:for|about|to say))\b

# Done: "I have refunded you".
did: \b(?P<who>i|we|(?:our|the|my) \w+(?= ha))(?:'ve|ve| have| has)? {{adverb}}{{past}}\b(?P<our> our\b)?
was_able: \b(?:i|we) (?:was able to|were able to|managed to|did) (?P<verb>[a-z]+)
and_did: \band {{adverb}}{{past}}\b
agent: i
speaker: \b(?:i|we)\b
customer: you
# These verbs do nothing for the customer.
only_agent: >
  heard noticed tried wanted wondered hoped missed enjoyed loved liked appreciated disappointed caused mentioned
  worked used need received learned experienced realized realised meant assumed guessed expected intended helped
  answered explained said stated suggested asked apologized apologised misunderstood misspelled typed failed
  encountered reached lived figured agreed seemed happened assisted covered provided listed
vague_verbs: [made, done, given, gave, taken care, took care]
finished: |
  ^\W*(?:all )?(?:done|sorted)(?=\W*$)
  |(?:you(?:'re| are)|that(?:'s| is)|it(?:'s| is)|everything(?:'s| is)|^\W*)[ ]?(?:now )?all (?:set|done|sorted)
  |(?:that|it|this)(?:'s| is) (?:now )?(?:done|sorted)|(?:been|is|'s|all|got (?:it|that)) taken care of
  |consider it done|(?:went|gone) through|(?:is|was) (?:now )?(?:complete|successful)
instructs: '^(?!i\b|i''|we\b|we'')\S+ .*\band (?:then )?you(?:''re| are|''ll be|re) '

# A status: "it has been shipped".
been: |
  (?:(?P<perfect>(?:\bhas|\bhave|'s|'ve) {{adverb}}(?:not )?(?:yet )?been|\bha(?:s|ve)n't (?:yet )?been|\bwas|\bwere
  |(?:\bis|\bare|'s) {{adverb}}being|\bgot)|(?:\bis|\bare|'s|'re|\bshould now be)) {{adverb}}{{past}}\b(?P<rest>.*)
would_have: \b(?:would|will|should|could|may|might|must) have been\b
as_a_rule: |
  (?: (?:with?in|by|in \d|in (?:a|the|our)|at|from|via|with|using|every|each|on (?:the|our|all|every)|automatically
  |online|separately|only|per|free|for (?:free|all|any|orders|members)|to \w+ (?:days|weeks|months|years)
  |the (?:same|next)|next|same|to be|as)\b)
rule_start: '^all '
describing_verbs: made
bare: |
  ^(?:(?:ok|okay|and|great|alright) )?(?:(?:[a-z]+ |⟦[^⟧]*⟧ |#?\d+ ){0,2}?){{adverb}}{{past}}(?: (?:successfully
  |in full|for you|you|now|it|that|(?:your|the) \w+|⟦[^⟧]*⟧|[$€£]\S+))?\W*$
# "Gift cards accepted" does not read like "Refund issued".
not_terse: '\b(?:i|we|you|as|be|not|no|get|\w+s) \w+ed\b|accepted|requested|tracked|^\W*(?:or|and) '
specific: \b(?:your|now|already)\b|⟦
always_general: \bcharged|billed\b
subject: |
  (?:(?:\b(?:your|the|this|that|both|everything|it|they|you|order|an?|all)\b|⟦|[$€£]\d)|^\W*(?:refund|payment|parcel
  |package|account|address)\b )
general_subject: \b(?:our|every|each|orders|items|prices|policy|terms|window|that (?:has|have|are|were)|which)\b
state: |
  (?:(?:\bis|\bare|'s|\bwas|\bisn't) {{adverb}}(?:not )?(?:yet )?(?:on (?:its|it's|the|their) way
  |in (?:progress|transit|process|review|the (?:mail|post))|out for delivery|en route|underway|pending|processing
  |delayed|on hold|held up|under review|due to|(?:in|no longer )?active|paid|back (?:on|in) your
  |(?:heading|headed|going|coming) back|ready (?:for|to)|with the (?:courier|carrier)|on time|running late
  |scheduled (?:to|for)|expected to|estimated to|overdue)|(?:\bhas|\bhave|'s
  |\bhasn't) {{adverb}}(?:not )?(?:yet )?(?:shipped|arrived|left|departed|landed|expired|cleared)|(?:(?<=order)
  |(?<=^it)) (?:already |just )?(?:shipped|arrived|left)\b|(?<=⟧) (?:already |just )?(?:shipped|arrived|left))\b
state_of_sending: shipped
on_the_way: |
  (?:\bwill|'ll|\bshould) (?:now )?(?:be (?:refunded|credited|cancell?ed|replaced|receiving|getting|back (?:on|in))
  |see|receive|get)\b
soon: now|shortly|soon|today|tonight|tomorrow
sees: |
  (?:i|we) (?:can |do |now )?see (?:that |here |from )?(?:your|you(?:'re|'ve| are| have| were)|the order|it was)
  |(?:i'm|i am|we're|we are) {{adverb}}(?:showing|seeing)
  |(?:our|the|my) (?:system|records?) (?:shows?|says?|indicates?)|according to (?:our|the|my) (?:system|records)
  |tracking (?:shows|says)|i have your \w+ (?:pulled up|here|open)
  |(?:it )?looks like your (?:order|account|refund|parcel|package|payment|subscription|flight|bag)
  |(?:i|we)(?:'ve| have)? received your (?:return|payment|parcel|package|item)

# A promise: "I will check".
will: |
  (?:\b(?P<i>i'll|i will|i shall|i'm going to|i am going to|i'm gonna|let me|lemme|allow me to|(?:while|as) i)
  |\b(?:we'll|we will|we're going to|let us|let's|while we)) {{adverb}}(?:be )?(?:double[ -])?(?P<verb>[a-z]+)
  (?P<rest>.*)
undertakes: ^let
causing_verbs: get have
gets_done: ' (?:\S+ ){1,3}?{{past}}\b'
this_case: this
now: now|right away|straight away|immediately|for you|shortly|asap|today
doing: (?:\b(?:i'm|i am|we're|we are) |^){{adverb}}(?P<verb>[a-z]+ing)\b(?P<rest>.*)
terse_object: '(?: (?:it|that|this|into|up|on|your \w+|now|for you))*\W*'
does_it: take care|do (?:that|it|this)\b
light_verbs: give make get
idiom: \w+ forward
own_affair: '\w+ our '
idle_verbs: start|confirm|accept
follow_up: |
  (?:i'll|i will|we'll|we will|will) (?:\w+ ){0,2}?(?:get back to you|be in touch|(?:call|contact|phone|ring) you
  |reach out|follow up|keep you (?:posted|updated|informed))|(?:i'll|i will) let you know
  |(?:i'll|i will|let me) (?:\w+ ){0,3}?(?:transfer|connect) you
wait: |
  (?:one|just a|just one|give (?:me|us) (?:just )?(?:a|one)(?: few| couple(?: of)?| quick)?|wait a|^a)[ ](?:moment
  |minute|min|sec|second)s?(?! of)|(?:hold|hang) on(?! ?to (?:your|the|it))|bear with (?:me|us)
  |please (?:hold|wait)(?=\W*$| while)|(?:i'm|i am|we're|we are) (?:on it|working on (?:it|that|this))|^on it
  |(?:i'll|i will|we'll|we will|let me|let's|let us) (?:\w+ ){0,4}?(?:(?:take|have) a (?:quick |closer )?look
  |see (?:what|if|about|why|where))|^let me see
