# The words that say little about what a text is about, and the synonyms of a shop.

function: >
  a an the this that these those it its i me my mine we us our ours you your yours u ur he she him her his they them
  their there here is am are was were be been being do does did doing have has had having will would shall should
  can could may might must cannot ll ve re d s t m don doesn didn isn aren wasn weren won wouldn couldn haven hasn
  im ive dont cant of to in on at by for with from as into about up out off over within per and or but so if then
  than when while once until what whats which who how why where any some all each every no not nor never just also
  too very really still yet already now currently only even actually please pls kindly get gets got need needs want
  wanted like know tell let go going take takes make thing things something anything one way much many long longer
  anymore more again able usually typically normally generally around roughly approximately well oh ah um hmm yes
  yeah yep yup nope ok okay alright

# Any answer might hold these.
generic: >
  item items product products order orders purchase shop store customer customers policy cost costs price priced fee
  fees charge charges pay offer offers use using accept accepted allow allowed available window period limit
  deadline rate standard regular normal ordinary new changed updated extended raised lowered increased reduced
  dropped gone

courtesy: >
  hello hi hey dear morning afternoon evening night day today weekend week good great nice lovely wonderful awesome
  perfect excellent fantastic fine cool sure certainly absolutely definitely course right thank thanks welcome sorry
  apologize apologise apologies apology unfortunately afraid regret understand understood see hear glad happy
  pleasure pleased problem problems worries worry help helping helped assist assistance anytime time rush bye
  goodbye care enjoy rest contacting contact reaching reach touch getting patience patient waiting wait
  inconvenience trouble confusion appreciate hope wish question questions else further other sir madam ma mr ms mrs
  best regards gotcha noted first next however information info providing letting chatting shopping choosing look
  looks sounds feel free news

# Each pattern is read as its key, which is the same in every language.
synonyms:
  courier: carriers?|(?:delivery|shipping) company|who (?:delivers|do you ship with)
  ship: deliver(?:y|ies|s|ed)?|postage|p&p|freight
  return: (?:send|sending|ship|post|bring) (?:\w+ ){0,2}back
  refund: money back|reimburs\w+
  coupon: (?:(?:promo(?:tional)?|discount|coupon|voucher) )?codes?|vouchers?|promos?
  warranty: guarantee[ds]?
  phone: telephone|hotline|helpline
  open: opening hours|business hours
  exchange: swap(?:s|ped)?

# These are in capitals, and name nothing.
not_names: ID OK
time_question: how (?:long|soon|fast|quickly|many days)|when|window|deadline
price_question: how much|costs?|price|charge|fee|pay|pays|free
before_object: \b(?:to|for|on|in|of|from) (?:the |an? )?
