"""The words that stand around names, in lower case. The empty word is the start or end of a text."""

import re

from rasa_precedent.privacy.lexicon import word_set

TITLES = word_set("mr mrs ms mx miss mister dr doctor prof sir madam herr frau señor señora sr sra mme monsieur madame")
ALSO_PLAIN_TITLES = word_set("miss doctor sir madam dr sr")
GREETINGS = word_set(
    """hi hello hey heya hiya dear greetings howdy morning afternoon evening hola bonjour bonsoir hallo ciao olá
    liebe lieber estimado estimada привет здравствуйте"""
)
COURTESIES = word_set(
    "thanks thx sorry apologies welcome bye goodbye okay ok alright congratulations congrats gracias merci danke"
)
CLOSINGS = word_set("regards sincerely best wishes warmly yours faithfully")
NOT_ADDRESSEES = word_set(
    """there all again everyone team guys folks friend buddy customer guest member user support sir madam ma'am mate
    bot and yes no sure sorry thanks thank welcome apologies unfortunately absolutely certainly please good great
    i"""
)
RELATIONS = word_set(
    """wife husband partner son daughter mother mum mom father dad brother sister friend girlfriend boyfriend fiance
    fiancee aunt uncle cousin niece nephew grandma grandpa grandmother grandfather neighbour neighbor roommate
    colleague boss agent rep representative advisor manager supervisor driver courier captain pilot attendant
    employee named technician engineer passenger recipient attn"""
)
PERSON_VERBS = word_set("said says told tells helped helps who signed promised asked ordered bought receives gets")
TO_A_PERSON = {
    *(("spoke", "to"), ("spoke", "with"), ("talked", "to"), ("speak", "to"), ("speak", "with"), ("kudos", "to")),
    *(("thanks", "to"), ("ask", "for"), ("gift", "for"), ("present", "for"), ("signed", "by"), ("addressed", "to")),
    *(("it", "with"), ("left", "with"), ("for", "by"), ("this", "to"), ("over", "to"), ("on", "to"), ("out", "to")),
    *(("i've", "asked"), ("have", "asked"), ("i've", "told"), ("i", "told"), ("i'll", "ask"), ("i'll", "tell")),
}
THING_BEFORE = word_set("the a an our in at from via into near san st saint los las new fort port lake mount")
SIGNS_OFF = word_set("- – — ~ ^ / *")
ENDS_CLAUSE = word_set(". , ! ? ; : - – — … ) ， 。 ！") | {"", "\n"}
ENDS_SENTENCE = word_set(". ! ? … 。 ！") | {"", "\n"}
BEFORE_BARE_ADDRESS = word_set(
    """that this you again today there inconvenience problem welcome patience know feedback much day soon waiting
    help wait delay out us moment please course worries confusion trouble now care information info"""
)
PARTICLES = word_set("van von der den de del della di da du la le bin ibn al el mac")
NAME_OWNERS = word_set("my full first last sur given the account , . ! :") | {"", "\n"}
PEOPLE = word_set("his her their maiden driver's") | {f"{relation}'s" for relation in RELATIONS}
LEAD_INS = word_set("sure yes yeah yep ok okay course it's its is , . ! : - hi hello under") | {"", "\n"}
SELF_BEFORE = {
    *(("i", "am"), ("this", "is"), ("it", "is"), ("speaking", "with"), ("chatting", "with"), ("talking", "to")),
    *(("speaking", "to"), ("through", "to"), ("ich", "bin"), ("je", "suis"), ("me", ",")),
}
NAMED_BEFORE = {("me", "llamo"), ("je", "m'appelle"), ("ich", "heiße"), ("name", "ist"), ("nombre", "es")}
NAME_CUES = word_set("name name's is : llamo m'appelle heiße ist es .") | TITLES | GREETINGS
FORM_WORDS = word_set("account order id email e-mail username phone zip address number tel name")
PERSONAL_TOUCH = COURTESIES | word_set(
    """you your you're you'd you'll you've thank happy glad great awesome sure pleasure apologize apologise
    appreciate love enjoy birthday oh wish hear help assist please hope afraid"""
)
TAKES_OBJECT = word_set(
    """to of for with by on as and or is are was be it's that's like about than through under over called named only
    either your my their its any all take accept use using stock sell offer try choose choosing chose select
    selecting recommend download install open click tap visit visiting contact contacting call calling flying
    support prefer buy ordered bought order got get need want have has brand love enjoy enjoyed liked picked suggest
    see"""
)
OPENS_CLAUSE = word_set("and but so we we're we'll i i'm i'll please thanks")
CHOICES = word_set("partner brand carrier courier provider supplier")
TIERS = word_set("gold silver bronze platinum diamond basic premium standard express plus black white green brown gray")
PRAISE = re.compile(
    r"praise|kudos|kind words|compliment|recogni[sz]|shout.?out|line manager|(?:took|taking) \w* ?care|your thanks"
    r"|(?:happy|glad|thrilled)(?: to hear| hearing)? (?:how \w+ )?[A-Z]\w+ (?:was|helped|could)"
)
