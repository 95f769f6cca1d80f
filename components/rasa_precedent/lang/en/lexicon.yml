# What privacy knows about words and names, besides the dictionary and Faker's lists. All is in lower case.

# Faker's locales, whose lists of names are read.
usual_locales: en_US en_GB
other_locales: en en_IE en_IN en_NG en_NZ en_PK de_DE es_ES es_MX fr_FR it_IT nl_NL pl_PL pt_BR sv_SE tr_TR

# Given names that are ordinary words too, and so count as names only where a name is expected.
also_words: >
  al ally amber angel april august autumn belle berry bill bob brandy brook candy carol chase cherry chip christian
  chuck clay cliff coral crystal daisy dale dawn dean destiny diamond dick dolly don drew duke earl ed eve faith fern
  frank gale gene ginger glen grace grant guy harmony hazel heath heather holly hope hunter iris jan ivy jack jade
  jasmine jay jean jesus jewel joy june kit lance laurel lily mac marina mark max may melody miles misty nick olive
  opal pat pearl penny poppy raven ray reed rich rob robin rocky rod roman rose rosemary ruby rusty sage sandy scarlet
  sienna sky sterling sue summer sunny teddy van victor violet wade will willow
# Given names that the lists lack, and words that they have wrongly.
short_forms: jen jenn jules les sebastian vic vince
not_names: >
  abbey ale almond america angelic ante asia aura baker bode canada china colon colt creed delta earnest easter ebony
  emerald emit eta ether europe felicity forum garland gee genesis gorge grit grove gust hardy india indie ireland
  israel ivory kenya lark london lore lyric mace mare margarita marsh marvel mats meadow merrily metro mills miner
  moody om paris pleas porter prosper rome sable saga salami santa serenity steward sunday tiara trinity unnamed
  viking viva walker washington windy
calendar: >
  january february march april may june july august september october november december jan feb mar apr jun jul aug
  sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri
  sat sun christmas thanksgiving easter halloween
# Words that the dictionary lacks.
missing_words: >
  aluminium apologise authorised backordered bluetooth inbox smartphone voicemail centre cheque dept despatched
  ecommerce enquiry grey jewellery labelled licence litre metre metres onboard organisation preorder programme pyjamas
  rebook rebooked recognise refundable reship tech travelling tyre unshipped webpage
chat_words: >
  alrighty amex android app apps asap aw aww awww btw colour colours congrats darn eek faq faqs favourite fyi gotcha
  haha hahaha heya hiya hm hmm hmmm hooray idk im ios ive lol mastercard nah np oh ohh okey omg ooh oooh ouch phew pls
  plz thanx thx ty ugh uh um umm username whoa whoops wifi woah woo woohoo ya yay yikes yippee yup
