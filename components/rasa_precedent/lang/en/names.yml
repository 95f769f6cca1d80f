# The words that stand around people's names, in lower case. The empty word is the start or end of a text.
# The word lists of all languages are read together, so leave out a word that means something else in another.

titles: mr mrs ms mx miss mister dr doctor prof sir madam
also_plain_titles: miss doctor sir madam dr
# These are titles only with a capital, or with no full stop after them.
title_with_capital: miss
titles_without_stop: miss sir
doctors: dr doctor
professional_titles: dr doctor prof
greetings: >
  hi hello hey heya hiya dear greetings howdy morning afternoon evening ciao привет здравствуйте
courtesies: >
  thanks thx sorry apologies welcome bye goodbye okay ok alright congratulations congrats
thank_you: [thank you]
closings: regards sincerely best wishes warmly yours faithfully
not_addressees: >
  there all again everyone team guys folks friend buddy customer guest member user support sir madam ma'am mate bot
  and yes no sure sorry thanks thank welcome apologies unfortunately absolutely certainly please good great i
relations: >
  wife husband partner son daughter mother mum mom father dad brother sister friend girlfriend boyfriend fiance
  fiancee aunt uncle cousin niece nephew grandma grandpa grandmother grandfather neighbour neighbor roommate colleague
  boss agent rep representative advisor manager supervisor driver courier captain pilot attendant employee named
  technician engineer passenger recipient attn
person_verbs: said says told tells helped helps who signed promised asked ordered bought receives gets
to_a_person: [spoke to, spoke with, talked to, speak to, speak with, kudos to, thanks to, ask for, gift for,
  present for, signed by, addressed to, it with, left with, for by, this to, over to, on to, out to, i've asked,
  have asked, i've told, i told, i'll ask, i'll tell]
pronouns: he she him her his he'll she'll
thing_before: the a an our in at from via into near san st saint los las new fort port lake mount
place_before: in at from
origin: from
before_bare_address: >
  that this you again today there inconvenience problem welcome patience know feedback much day soon waiting help wait
  delay out us moment please course worries confusion trouble now care information info
particles: van von der den de del della di da du la le bin ibn al el mac
form_words: account order id email e-mail username phone zip address number tel name
personal_touch: >
  you your you're you'd you'll you've thank happy glad great awesome sure pleasure apologize apologise appreciate love
  enjoy birthday oh wish hear help assist please hope afraid thanks thx sorry apologies welcome bye goodbye okay ok
  alright congratulations congrats
takes_object: >
  to of for with by on as and or is are was be it's that's like about than through under over called named only either
  your my their its any all take accept use using stock sell offer try choose choosing chose select selecting
  recommend download install open click tap visit visiting contact contacting call calling flying support prefer buy
  ordered bought order got get need want have has brand love enjoy enjoyed liked picked suggest see
choices: partner brand carrier courier provider supplier
tiers: gold silver bronze platinum diamond basic premium standard express plus black white green brown gray

# "My name is", "your name:" and "her name is".
name_nouns: name name's surname
name_links: 'is : of'
name_owners: [my, full, first, last, sur, given, the, account, ',', '.', '!', ':', '', "\n"]
your: your
people: his her their maiden driver's
on_record: the account full
# Two words after which a speaker's name follows, in a language with no such noun.
named_before: []
# After these, a title or a greeting, even a word of the dictionary in lower case may be a name.
name_cues: "name name's is : ."
never_named: not

# "I'm Sam", "this is Sam" and "Sam here".
i_am: i'm im
it_is: it's its
self_before: [i am, this is, it is, speaking with, chatting with, talking to, speaking to, through to, 'me ,']
things: it this
this: this
announces: here speaking
lead_ins: [sure, 'yes', yeah, yep, ok, okay, course, it's, its, is, ',', '.', '!', ':', '-', hi, hello, under, '', "\n"]

opens_clause: and but so we we're we'll i i'm i'll please thanks
subjects: we i
connectives: and but so
and_words: and
# After these, "and" goes on with the sentence and not with a list.
after_and: we we're we'll we've i i'm i'll have has are am is will would can do want hope it it's that this
or_words: or
signs_off: '- – — ~ ^ / *'
ends_clause: ['.', ',', '!', '?', ';', ':', '-', '–', '—', '…', ')', '', "\n"]
ends_sentence: ['.', '!', '?', '…', '', "\n"]

# Names that are more often something else: at the start of a clause, after "I'm", as a surname, and as an initial.
also_verbs: will hope
also_after_i_am: christian frank drew
not_surnames: you can how
not_initials: i

# The rest are patterns. `praise` and `needs_subject` mind their case.
praise: |
  praise|kudos|kind words|compliment|recogni[sz]|shout.?out|line manager|(?:took|taking) \w* ?care|your thanks
  |(?:happy|glad|thrilled)(?: to hear| hearing)? (?:how \w+ )?[A-Z]\w+ (?:was|helped|could)
of_another: \b(?:he|she|him|her|his|way to go|kudos|recogni[sz]\w+)\b
opens_reply: '(?:hi|hello|hey|dear|thanks|sorry),? '
doctor: dr[ .]
plain_title: mr|ms

# For taking a name out of a reply. It cannot go after `needs_name`, nor before `needs_subject`.
needs_name: |
  \b(?:is|was|are|be|as|for|to|of|under|with|by|from|at|about|named?|called|and|or|the|an?|tell|ask|let|if|thank
  |in|on|near|visit|contact|call|recogni[sz]e|praise|leave|left|enjoy|love|meet|see|like|our|your|not|onto)
  |\b(?:name|account|passenger|recipient):|["“(/]
needs_subject: |
  ['’]s| (?:is|was|has|had|will|can|could|would|and ⟦)\b(?! (?:there|this|that|it|you|your|I|we)\b)
greeting: \b(?:hi|hello|hey|hiya|morning|afternoon|evening|thanks|thank you|ok|okay|sorry)
dear: \bdear
# What takes the place of `dear` once the name has gone.
dear_alone: Hello
goes_on: '(?:and|-|–) '
commas: ','
stops: '.!?…'
colons: ':;'
sign_off: '(?:\b(?:(?:kind|best|warm|warmest) )?(?:regards|wishes)|\b(?:sincerely|warmly|best|yours)),?\s{0,4}'
introduction: |
  my name is|my name['’]s|i['’]?m|i am|this is|it['’]s
  |you(?:['’]re| are) (?:speaking|chatting|talking|through) (?:with|to)
# How an agent's introduction is reworded, in order. ⟦name⟧ is taken out with its comma, and after ^ comes a capital
# where a sentence starts.
introductions:
  from_a_team:
    pattern: '\b(?:{{introduction}} ⟦agent⟧|⟦agent⟧ here),? (?:from|with|at) '
    becomes: '^this is '
  named_with_a_role:
    pattern: '\b(?:my name is|my name[''’]s|this is) ⟦agent⟧, (?=(?:your|an?|the) )'
    becomes: "^I'm "
  with_a_role:
    pattern: '\b(i[''’]m|i am) ⟦agent⟧, (?=(?:your|an?|the) )'
    becomes: '\1 '
  alone:
    pattern: '(?:\b(?:and )?{{introduction}} ⟦agent⟧(?: here| speaking)?|⟦agent⟧ (?:here|speaking))(?:,? and\b)?'
    becomes: ⟦name⟧
