"""People's names in scripts with spaces, found by where they stand and by what the word is otherwise.

A name's label is its role. `self`: the speaker's own. `greeted` and `addressed`: the other side's, after a greeting
or as a form of address. `person`: surely someone's. `maybe`: a name, but perhaps of a brand or a place.
`signature`: an agent's initials.
"""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property

from rasa_precedent.privacy.lexicon import ALSO_WORDS, CALENDAR, VERY_COMMON, lexicon, word_set
from rasa_precedent.privacy.spans import Found, blanked

_LETTERS = r"[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0370-\u052f\u1e00-\u1eff]"
_TOKEN = re.compile(rf"{_LETTERS}+(?:['-]{_LETTERS}+)*(?![\d_])|[0-9A-Za-z_\0]+|[^ \t]")
_IS_WORD = re.compile(rf"{_LETTERS}[^\d_]*\Z")
_INITIALS = re.compile(
    r"(?<![^\s.!?])(?:\^ ?[A-Za-z]{2,12}\b(?: [A-Z]\b)?|(?:[*/~] ?[A-Z]{2,3}|(?<=[.!?] )[-–—] ?[A-Z]{2})\.?(?=\s*\Z))"
)

TITLES = word_set("mr mrs ms mx miss mister dr doctor prof sir madam herr frau señor señora sr sra mme monsieur madame")
_ALSO_PLAIN_TITLES = word_set("miss doctor sir madam dr sr")
_GREETINGS = word_set(
    """hi hello hey heya hiya dear greetings howdy morning afternoon evening hola bonjour bonsoir hallo ciao olá liebe
    lieber estimado estimada привет здравствуйте"""
)
_COURTESIES = word_set(
    "thanks thankyou thx sorry apologies welcome bye goodbye okay ok alright congratulations congrats gracias merci danke"
)
_CLOSINGS = word_set("regards sincerely best wishes warmly yours faithfully")
_NOT_ADDRESSEES = word_set(
    """there all again everyone team guys folks friend buddy customer guest member user support sir madam ma'am mate bot
    and yes no sure sorry thanks thank welcome apologies unfortunately absolutely certainly please good great i"""
)
_RELATIONS = word_set(
    """wife husband partner son daughter mother mum mom father dad brother sister friend girlfriend boyfriend fiance
    fiancee aunt uncle cousin niece nephew grandma grandpa grandmother grandfather neighbour neighbor roommate colleague
    boss agent rep representative advisor manager supervisor driver courier captain pilot attendant employee named
    technician engineer passenger recipient attn"""
)
_PERSON_VERBS = word_set("said says told tells helped helps who signed promised asked ordered bought receives gets")
_TO_A_PERSON = {
    *(("spoke", "to"), ("spoke", "with"), ("talked", "to"), ("speak", "to"), ("speak", "with"), ("kudos", "to")),
    *(("thanks", "to"), ("ask", "for"), ("gift", "for"), ("present", "for"), ("signed", "by"), ("addressed", "to")),
    *(("it", "with"), ("left", "with"), ("for", "by"), ("this", "to"), ("over", "to"), ("on", "to"), ("out", "to")),
    *(("i've", "asked"), ("have", "asked"), ("i've", "told"), ("i", "told"), ("i'll", "ask"), ("i'll", "tell")),
}
_THING_BEFORE = word_set("the a an our in at from via into near san st saint los las new fort port lake mount")
_SIGNS_OFF = word_set("- – — ~ ^ / *")
_ENDS_CLAUSE = word_set(". , ! ? ; : - – — … ) ， 。 ！") | {"", "\n"}
_ENDS_SENTENCE = word_set(". ! ? … 。 ！") | {"", "\n"}
_BEFORE_BARE_ADDRESS = word_set(
    """that this you again today there inconvenience problem welcome patience know feedback much day soon waiting
    help wait delay out us moment please course worries confusion trouble now care information info"""
)
_PARTICLES = word_set("van von der den de del della di da du la le bin ibn al el mac")
_NAME_OWNERS = word_set("my full first last sur given the account , . ! :") | {"", "\n"}
_PEOPLE = word_set("his her their maiden driver's") | {f"{relation}'s" for relation in _RELATIONS}
_LEAD_INS = word_set("sure yes yeah yep ok okay course it's its is , . ! : - hi hello under") | {"", "\n"}
_SELF_BEFORE = {
    *(("i", "am"), ("this", "is"), ("it", "is"), ("speaking", "with"), ("chatting", "with"), ("talking", "to")),
    *(("speaking", "to"), ("through", "to"), ("ich", "bin"), ("je", "suis"), ("me", ",")),
}
_NAMED_BEFORE = {("me", "llamo"), ("je", "m'appelle"), ("ich", "heiße"), ("name", "ist"), ("nombre", "es")}
_NAME_CUES = word_set("name name's is : llamo m'appelle heiße ist es .") | TITLES | _GREETINGS
_FORM_WORDS = word_set("account order id email e-mail username phone zip address number tel name")
_PAD = 3


@dataclass(frozen=True)
class Setting:
    """What is known around a text: who speaks, which names came up, and which capitalised phrases are not names."""

    by_agent: bool
    known: Mapping[str, str]
    public: Container[str]
    name_asked: bool = False


def find_names(text: str, setting: Setting) -> list[Found]:
    signatures = [match.span() for match in _INITIALS.finditer(text)] if setting.by_agent else []
    names = _Reader(blanked(text, signatures) if signatures else text, setting).names()
    return names + [Found(start, end, "name", "", "signature") for start, end in signatures]


class _Reader:
    """One text as tokens, padded so that every word has neighbours."""

    def __init__(self, text: str, setting: Setting) -> None:
        self.text, self.setting, self.lexicon = text.replace("’", "'"), setting, lexicon()
        self.tokens = [""] * _PAD + _TOKEN.findall(self.text) + [""] * _PAD
        self.lower = [token.lower() for token in self.tokens]
        self.shouting = text.isupper()

    @cached_property
    def foreign(self) -> bool:
        """Whether the text is not in English, so that a word's absence from the dictionary says little."""
        words = [
            token for token in self.tokens if token.islower() and len(token) > 2 and token not in self.lexicon.given
        ]
        return len(words) > 2 and sum(map(self.lexicon.is_common, words)) < 0.4 * len(words)

    def names(self) -> list[Found]:
        frequency, given, known = self.lexicon.frequency, self.lexicon.given, self.setting.known
        runs, done = [], 0
        for i, (token, word) in enumerate(zip(self.tokens, self.lower, strict=True)):
            plain = token == word and word in frequency and word not in given and word not in known
            plain = plain and not (self.setting.name_asked and word in self.lexicon.family)
            if i < done or (plain and self.lower[i - 1] not in _NAME_CUES) or not _IS_WORD.match(token):
                continue
            if word in TITLES or word in _NOT_ADDRESSEES or word in _GREETINGS or word in _FORM_WORDS:
                continue
            first = self._title_before(i)
            end = self._run_end(i, sure=first < i or bool(self._named(first)))
            if role := self._role(first, i, end):
                runs.append((first, end, role))
            if role or (end > i + 1 and " ".join(self.lower[i:end]) in self.setting.public):
                done = end
        return self._located(runs) if runs else []

    def _located(self, runs: list[tuple[int, int, str]]) -> list[Found]:
        places = [(0, 0)] * _PAD + [match.span() for match in _TOKEN.finditer(self.text)]
        found = []
        for first, end, role in runs:
            start, stop = places[first][0], places[end - 1][1] - 2 * self.lower[end - 1].endswith("'s")
            found.append(Found(start, stop, "name", self.text[start:stop].lower(), role))
        return found

    def _word(self, i: int) -> str:
        return self.lower[i].removesuffix("'s")

    def _capitalised(self, i: int) -> bool:
        token = self.tokens[i]
        return token[:1].isupper() and not token.isupper()

    def _unknown(self, i: int) -> bool:
        """Whether the dictionary lacks it, and it is not written like a brand."""
        word, token = self._word(i), self.tokens[i]
        if word in self.lexicon.frequency or word in CALENDAR or not _IS_WORD.match(token):
            return False
        if self.foreign and not (self._capitalised(i) and self.lower[i - 1] in _NAME_CUES | {","}):
            return False
        if "-" in word and any(self.lexicon.is_word(part) for part in word.split("-")):
            return False
        return not re.search(r"[a-z]{3}[A-Z]|^[A-Z]{2}[a-z]{4}|^[a-z][A-Z]", token)

    def _title_before(self, i: int) -> int:
        """Where a name that begins with this word starts, its title included."""
        at = i - 2 if self.lower[i - 1] == "." else i - 1
        title, word = self.lower[at], self._word(i)
        if title not in TITLES or (at == i - 2 and len(title) > 4) or (at == i - 2 and title in ("miss", "sir")):
            return i
        listed = self.lexicon.is_name(word) or word in self.setting.known
        if title in _ALSO_PLAIN_TITLES and not self.tokens[at][0].isupper() and not (listed and title != "miss"):
            return i
        ordinary = self.lexicon.is_common(word, VERY_COMMON) and word not in self.lexicon.family
        possible = listed or self._capitalised(i) or self._unknown(i) or word in self.lexicon.family
        if word in _PARTICLES and (self._capitalised(i + 1) or self.lower[i + 1] in _PARTICLES):
            return at
        return at if possible and not ordinary else i

    def _run_end(self, i: int, *, sure: bool) -> int:
        end = i + 1
        while end < i + 4 and not self.lower[end - 1].endswith("'s") and _IS_WORD.match(self.tokens[end]):
            if self.lower[end] in _PARTICLES and (self._capitalised(end + 1) or self.lower[end + 1] in _PARTICLES):
                end += 1
            elif len(self.tokens[end]) == 1 and self.lower[end + 1] == "." and self._continues(end + 2, sure=False):
                if self.lower[end] == "i" or not self.tokens[end].isupper():
                    break
                end += 3
            elif self._continues(end, sure=sure or (self.setting.name_asked and end == i + 1)):
                end += 1
            else:
                break
        return min(end, len(self.tokens) - _PAD)

    def _continues(self, i: int, *, sure: bool) -> bool:
        """Whether this word is a further part of the name before it."""
        word, words = self._word(i), self.lexicon
        if word in _NOT_ADDRESSEES or word in CALENDAR - ALSO_WORDS or not _IS_WORD.match(word) or "'" in word[2:]:
            return False
        if (
            word in _FORM_WORDS
            or self.lower[i + 1] == ":"
            or (word in self.setting.public and word not in words.family)
        ):
            return False
        listed = word in words.family or word in words.given
        last = self.lower[i + 1] in _ENDS_CLAUSE
        if words.is_common(word, VERY_COMMON):
            return listed and last and self._capitalised(i)
        if self._capitalised(i):
            return listed or not words.is_common(word) or word in self.setting.known or (sure and last)
        if word in self.setting.known:
            return True
        if self.tokens[i - 1].islower() != self.tokens[i].islower() and not (sure and last):
            return False
        return (listed and (last or not words.is_common(word))) or (self._unknown(i) and (sure or last))

    def _named(self, i: int) -> str:
        """The role of whoever is named outright here, as after "my name is"."""
        words = self.lower
        if (words[i - 2], words[i - 1]) in _NAMED_BEFORE:
            return "self"
        at = i - 2 if words[i - 1] in ("is", ":", "of") else i - 1
        if words[at] not in ("name", "name's", "surname"):
            return ""
        if at == i - 1 and words[at] != "name's" and self.lexicon.is_word(words[i]):
            return ""
        if words[at - 1] == "your":
            return "addressed"
        if words[at - 1] in _PEOPLE or (self.setting.by_agent and words[at - 1] in ("the", "account", "full")):
            return "person"
        return "self" if words[at - 1] in _NAME_OWNERS else ""

    def _role(self, first: int, i: int, end: int) -> str:
        word, words, setting = self._word(i), self.lexicon, self.setting
        before, after = self.lower[first - 1], self.lower[end]
        capital, titled, given = self._capitalised(i), first < i, word in words.given
        if role := self._named(first):
            fits = not words.is_word(word) or (given and after in _ENDS_CLAUSE | {"and"}) or (capital and word != "not")
            if titled or fits or (end > i + 1 and not words.is_common(word, VERY_COMMON)):
                return role
        phrase = " ".join(self.lower[first:end]).removesuffix("'s")
        if word in setting.known and self.lower[first] not in ("dr", "doctor") and self._is_known_name(i, end):
            return self._by_position(first, end) or "person"
        if phrase in setting.public or (word in setting.public and not given and not titled):
            return self._despite_being_public(i) if capital and end == i + 1 and not titled else ""
        if titled:
            role = self._by_position(first, end)
            if self.lower[first] in ("dr", "doctor", "prof"):
                return role if role == "greeted" or before == "i'm" else "maybe"
            return role or "person"
        odd = self._unknown(i) and len(word) > 1
        if word in CALENDAR and not given:
            return ""
        if not (given or odd):
            return self._word_as_name(i, end)
        if self.tokens[i].isupper() and not self.shouting and len(word) > 2 and word not in words.usual_given:
            return "greeted" if before in _GREETINGS else ""
        if self.tokens[i].isupper() and not self.shouting and len(word) == 3 and not self._by_position(first, end):
            return ""
        role = self._by_position(first, end)
        if role and (capital or self._fits_uncapitalised(i, end, role)):
            if word in ALSO_WORDS and role != "self" and after not in _ENDS_CLAUSE and before not in _GREETINGS:
                return ""
            return role
        return self._third_party(i, end)

    def _despite_being_public(self, i: int) -> str:
        """A customer may be called Orlando."""
        role = self._by_position(i, i + 1)
        if self._word(i) not in self.lexicon.given:
            return role if role == "greeted" and self.setting.by_agent else ""
        if role and self.lower[i + 1] in _ENDS_CLAUSE:
            return role
        return "person" if self._third_party(i, i + 1) == "person" else ""

    def _is_known_name(self, i: int, end: int) -> bool:
        word = self._word(i)
        if " ".join(self.lower[i:end]) in self.setting.public and end > i + 1:
            return False
        if not self.lexicon.is_word(word) or (end > i + 1 and self._word(i + 1) in self.setting.known):
            return True
        if self._capitalised(i) and self.lower[i - 1] not in _ENDS_SENTENCE:
            return True
        if self.lower[i - 1] in _GREETINGS or self._title_before(i) < i:
            return True
        return self.lower[end] in _ENDS_CLAUSE and (self.lower[i - 1] in _ENDS_CLAUSE or not self._is_plain(word))

    def _is_plain(self, word: str) -> bool:
        return self.lexicon.is_common(word, 2 * VERY_COMMON) or word not in self.lexicon.given

    def _fits_uncapitalised(self, i: int, end: int, role: str) -> bool:
        """Whether a word in lower case, which could be a typing slip or a plain word, is a name in this position."""
        word, before = self._word(i), self.lower[i - 1]
        if self.lexicon.is_name(word):
            return word in self.lexicon.usual_given or not self.lexicon.is_common(word, 600) or before in _GREETINGS
        if self.lower[end] not in _ENDS_CLAUSE:
            return False
        if role == "self":
            return self.setting.name_asked
        return role == "greeted" or before in _COURTESIES or (self.lower[i - 2], before) == ("thank", "you")

    def _word_as_name(self, i: int, end: int) -> str:
        """The role of a dictionary word that no list has as a given name: "Hi Hawk,"."""
        word = self._word(i)
        if word in self.lexicon.family and not self.lexicon.is_common(word, 5_000):
            parts = self.lower[i:end]
            whole = end > i + 1 and all(part in self.lexicon.family or part in self.lexicon.given for part in parts)
            if (whole or self.setting.name_asked) and self._by_position(i, end) == "self":
                return "self"
            if whole and self._capitalised(i) and self.lower[i - 1] not in _THING_BEFORE:
                return self._by_position(i, end) or "maybe"
        if not self._capitalised(i) or self.lower[end] not in _ENDS_CLAUSE or self.lexicon.is_common(word, VERY_COMMON):
            return ""
        role = self._by_position(i, end)
        rare = not self.lexicon.is_common(word, 1_000)
        if role == "greeted" and (rare or self.lower[i - 1] != ","):
            return role
        if role == "self" and self.setting.name_asked and (rare or word in self.lexicon.family):
            return role
        trailing = self.lower[i - 1] == "," and (self.tokens[i - 2].islower() or self.lower[i - 2] in _COURTESIES)
        listed = word in self.lexicon.family and self.lower[end] in _ENDS_SENTENCE
        return role if role == "addressed" and trailing and (rare or listed) else ""

    def _by_position(self, first: int, end: int) -> str:
        """The role that a name has in this position, if the position tells."""
        words, by_agent = self.lower, self.setting.by_agent
        earlier, before, after = words[first - 2], words[first - 1], words[end]
        if words[end - 1].endswith("'s"):
            return ""
        cue = earlier if before in (",", "\n") else before
        last = after == "" or (after == "." and words[end + 1] == "")
        listed = self._word(first) in self.lexicon.given or words[first] in TITLES
        if cue in _GREETINGS and (by_agent or after != "here"):
            return "greeted"
        if last and (before in _SIGNS_OFF or cue in _CLOSINGS or (before == "\n" and words[first - 3] in _CLOSINGS)):
            return "self"
        alone = before == "\n" or (before in (".", "!", "?") and after == "" and listed and earlier not in _COURTESIES)
        if (by_agent and last and alone and earlier not in _GREETINGS) or (
            after in ("here", "speaking") and before in _ENDS_CLAUSE
        ):
            return "self"
        if before in ("i'm", "im", "soy") or (earlier, before) in _SELF_BEFORE or before in ("it's", "its"):
            of_a_thing = before in ("it's", "its") or earlier in ("it", "this")
            if not of_a_thing or listed or self.setting.name_asked or (earlier == "this" and after == "from"):
                return "self"
            if not by_agent and earlier in _ENDS_CLAUSE | {"this"} and after in _ENDS_CLAUSE:
                return "self"
        if not by_agent and before in _LEAD_INS and (after in _ENDS_CLAUSE or after == "and" or after[:1] == "\0"):
            alone = before == "" and after in _ENDS_SENTENCE and end - first > 1 and listed
            if alone or (self.setting.name_asked and words[first] not in self.setting.public):
                return "self"
        return "addressed" if self._is_addressed(first, end, listed) else ""

    def _is_addressed(self, first: int, end: int, listed: bool) -> bool:
        words = self.lower
        earlier, before, after = words[first - 2], words[first - 1], words[end]
        closed = after in _ENDS_CLAUSE or not after[0].isalnum()
        if before in _COURTESIES or (earlier, before) == ("thank", "you"):
            return closed or listed
        if before == ",":
            in_list = self.tokens[first - 2][:1].isupper() and words[first - 3] not in _ENDS_SENTENCE
            if (in_list and after not in _ENDS_SENTENCE) or (after == "," and words[end + 1] == "or" and not listed):
                return False
            return closed or (listed and after in ("and", "but", "so", "we", "we're", "i", "please"))
        if before in _ENDS_SENTENCE:
            return after == "," or (listed and closed)
        return before in _BEFORE_BARE_ADDRESS and closed and self.setting.by_agent

    def _third_party(self, i: int, end: int) -> str:
        word, words = self._word(i), self.lower
        earlier, before, after = words[i - 2], words[i - 1], words[end]
        capital, sure = self._capitalised(i), self.lexicon.is_name(word)
        usual = sure and word in self.lexicon.usual_given
        if before in _RELATIONS or (before == "," and earlier in _RELATIONS) or (earlier, before) in _TO_A_PERSON:
            return "person" if capital or usual or (sure and before in _RELATIONS) else ""
        if before in _THING_BEFORE and not (before == "from" and usual):
            return ""
        if after in _PERSON_VERBS and (usual or (capital and (sure or before not in _ENDS_SENTENCE))):
            return "person"
        if not capital and self.foreign:
            return ""
        if not capital:
            return "maybe" if usual or (sure and end > i + 1) else ""
        if sure:
            return "maybe" if usual or before not in _ENDS_SENTENCE or not self.lexicon.is_common(word, 600) else ""
        if word in ALSO_WORDS:
            surname = (end > i + 1 and not self.lexicon.is_word(self._word(i + 1))) or words[
                i + 1
            ] in self.lexicon.family
            inside = before not in _ENDS_SENTENCE and not self._capitalised(i - 1) and not self._capitalised(i + 1)
            return "maybe" if (surname and end > i + 1) or (inside and word not in CALENDAR) else ""
        pronoun = not {"he", "she", "him", "her", "his", "he'll", "she'll"}.isdisjoint(words[end : end + 14])
        return "maybe" if pronoun or (end == i + 2 and not self.lexicon.is_word(self._word(i + 1))) else ""
