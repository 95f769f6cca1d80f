"""What is known about words and names before any transcript is read."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Occurrences in pyspellchecker's list, where "the" has some 76 million and no mere name has over 15,000.
COMMON = 15_000
VERY_COMMON = 100_000
_RARE_ENOUGH_FOR_A_NAME = 2_500

_USUAL_LOCALES = ("en_US", "en_GB")
_OTHER_LOCALES = (
    *("en", "en_IE", "en_IN", "en_NG", "en_NZ", "en_PK", "de_DE", "es_ES", "es_MX"),
    *("fr_FR", "it_IT", "nl_NL", "pl_PL", "pt_BR", "sv_SE", "tr_TR"),
)

ALSO_WORDS = word_set(
    """al ally amber angel april august autumn belle berry bill bob brandy brook candy carol chase cherry chip
    christian chuck clay cliff coral crystal daisy dale dawn dean destiny diamond dick dolly don drew duke earl ed
    eve faith fern frank gale gene ginger glen grace grant guy harmony hazel heath heather holly hope hunter iris
    jan ivy jack jade jasmine jay jean jesus jewel joy june kit lance laurel lily mac marina mark max may melody
    miles misty nick olive opal pat pearl penny poppy raven ray reed rich rob robin rocky rod roman rose rosemary
    ruby rusty sage sandy scarlet sienna sky sterling sue summer sunny teddy van victor violet wade will willow"""
)
"""Given names that are ordinary words too, and so count as names only where a name is expected."""

_SHORT_FORMS = word_set("jen jenn jules les sebastian vic vince")

_NOT_NAMES = word_set(
    """abbey ale almond america angelic ante asia aura baker bode canada china colon colt creed delta earnest easter
    ebony emerald emit eta ether europe felicity forum garland gee genesis gorge grit grove gust hardy india indie
    ireland israel ivory kenya lark london lore lyric mace mare margarita marsh marvel mats meadow merrily metro
    mills miner moody om paris pleas porter prosper rome sable saga salami santa serenity steward sunday tiara
    trinity unnamed viking viva walker washington windy"""
)

CALENDAR = word_set(
    """january february march april may june july august september october november december jan feb mar apr jun jul
    aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur
    thurs fri sat sun christmas thanksgiving easter halloween"""
)

_MISSING_WORDS = word_set(
    """aluminium apologise authorised backordered bluetooth inbox smartphone voicemail centre cheque dept despatched
    ecommerce enquiry grey jewellery labelled licence litre metre metres onboard organisation preorder programme
    pyjamas rebook rebooked recognise refundable reship tech travelling tyre unshipped webpage"""
)

_CHAT_WORDS = word_set(
    """alrighty amex android app apps asap aw aww awww btw colour colours congrats darn eek faq faqs favourite fyi
    gotcha haha hahaha heya hiya hm hmm hmmm hooray idk im ios ive lol mastercard nah np oh ohh okey omg ooh oooh
    ouch phew pls plz thanx thx ty ugh uh um umm username whoa whoops wifi woah woo woohoo ya yay yikes yippee
    yup"""
)


@dataclass(frozen=True)
class Lexicon:
    """English words with their frequencies, and names from many countries. Everything is in lower case."""

    frequency: dict[str, int]
    given: frozenset[str]
    usual_given: frozenset[str]
    family: frozenset[str]
    any_name: frozenset[str]
    """Whatever somebody is called, Dove and Colt included: names only as a form of address."""

    def is_name(self, word: str) -> bool:
        """Whether it is a given name and little else."""
        return word in self.given and word not in ALSO_WORDS

    def is_word(self, word: str) -> bool:
        """Whether it is in the dictionary as something other than a given name."""
        return word in self.frequency and not self.is_name(word)

    def is_rare_or_name(self, word: str) -> bool:
        """Whether, once it is known as someone's name, it can be taken for that wherever it stands."""
        return not self.is_word(word) or not self.is_common(word, 300)

    def is_common(self, word: str, threshold: int = COMMON) -> bool:
        return self.frequency.get(word, 0) >= threshold


@cache
def lexicon() -> Lexicon:
    from spellchecker import SpellChecker

    frequency = {**SpellChecker().word_frequency.dictionary, **dict.fromkeys(_CHAT_WORDS, VERY_COMMON)}
    frequency |= dict.fromkeys(_MISSING_WORDS, COMMON)
    usual = faker_names(_USUAL_LOCALES, "first_names")
    every = faker_names(_OTHER_LOCALES, "first_names")
    others = every - _NOT_NAMES - CALENDAR
    rare = {name for name in others if frequency.get(name, 0) < _RARE_ENOUGH_FOR_A_NAME and len(name) > 2}
    family = faker_names(_USUAL_LOCALES + _OTHER_LOCALES, "last_names")
    return Lexicon(
        frequency, usual | rare | ALSO_WORDS | _SHORT_FORMS, usual, family, usual | every | family | ALSO_WORDS
    )


def faker_names(locales: tuple[str, ...], part: str) -> frozenset[str]:
    providers = (import_module(f"faker.providers.person.{locale}").Provider for locale in locales)
    return frozenset(name.lower() for provider in providers for name in getattr(provider, part) if name.isalpha())
