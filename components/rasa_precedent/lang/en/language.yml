name: English
# A pattern does not match where this stands just before or after it.
letter: '[a-z]'
stemmer: english
# The English sentence encoder is chosen for transcripts that are full of these.
common_words: the you your and to is it for of my that what can have with please thanks
# With the lists of words.yml and the tables of values.yml, these tell a text's language.
everyday_words: >
  account address arrive arrived back book cancel cancelled card change check delivery done email find found fee
  mail name number parcel phone refund refunded return returns send sent ship shipped shipping size table work wrong
  agent human person speak talk people near city street hotel restaurant tickets bus after before because
# Everyday words of other languages that are English as well, and so show nothing.
lookalikes: >
  man son die war ya plus chose ha client clients super millions favor hat falls pour media article articles pardon sin
  con ton pro tag gut comment cent cents seize yo solo era bin excuses den toll hay soy non nun dire par em elf
  logo premier aide tout quart persona accord boutique null valor laden dale doze encore nova primer boa mayo vale
  changer quince ware gusto genial pronto personas ca mi
