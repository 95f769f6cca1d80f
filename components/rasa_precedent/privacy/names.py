"""People's names. In scripts with spaces they are found by where they stand and by what the word is otherwise.

A name's label is its role. `self`: the speaker's own. `greeted` and `addressed`: the other side's, after a greeting
or as a form of address. `person`: surely someone's. `maybe`: a name, but perhaps of a brand or a place.
`signature`: an agent's initials.
"""

import re

from rasa_precedent.lang import languages_in
from rasa_precedent.lang.name_rules import NameContext, NameRules
from rasa_precedent.privacy.language_data import cue, cues
from rasa_precedent.privacy.lexicon import ALSO_WORDS, CALENDAR, COMMON, VERY_COMMON
from rasa_precedent.privacy.name_tokens import BEFORE_NAMES, IS_WORD, Tokens
from rasa_precedent.privacy.spans import Found, blanked

_NEVER_NAMES = cues.titles | cues.not_addressees | cues.greetings | cues.form_words | cues.ends_clause
_INITIALS = re.compile(
    r"[\^*/~–—-](?<![^\s.!?].)(?:(?<=\^) ?[A-Za-z]{2,12}\b(?: [A-Z]\b)?"
    r"|(?:(?<=[*/~]) ?[A-Z]{2,3}|(?<=[.!?] [-–—]) ?[A-Z]{2})\.?(?=\s*\Z))"
)


def name_rules(text: str) -> NameRules | None:
    """The rules of a language in the text that has its own."""
    spoken = () if text.isascii() else languages_in(text)
    return next((language.name_rules for language in spoken if language.name_rules), None)


def find_names(text: str, setting: NameContext) -> list[Found]:
    signatures = [match.span() for match in _INITIALS.finditer(text)] if setting.by_agent else []
    names = _Reader(blanked(text, signatures) if signatures else text, setting).names()
    names += [Found(start, end, "name", "", "signature") for start, end in signatures]
    unspaced = rules.find_names(text, setting) if (rules := name_rules(text)) else ()
    return names + [Found(start, start + len(name), "name", name, role) for start, name, role in unspaced]


class _Reader(Tokens):
    """Gives each run of words that is a name its role."""

    def names(self) -> list[Found]:
        frequency, given, known = self.lexicon.frequency, self.lexicon.given, self.setting.known
        family = self.lexicon.family if self.setting.name_asked else ()
        runs, done, lower = [], 0, self.lower
        for i, (token, word) in enumerate(zip(self.tokens, lower, strict=True)):
            if word in _NEVER_NAMES:
                continue
            plain = token == word and word in frequency and not (word in given or word in known or word in family)
            if (plain and lower[i - 1] not in BEFORE_NAMES) or i < done or not IS_WORD.match(token):
                continue
            if lower[i - 1] in cues.ends_sentence and self._only_opens_sentence(i):
                continue
            first = self._title_before(i)
            end = self._run_end(i, sure=first < i or bool(self._named(first)))
            if role := self._role(first, i, end):
                runs.append((first, end, role))
            if role or (end > i + 1 and " ".join(self.lower[i:end]) in self.setting.public):
                done = end
        return self._located(runs) if runs else []

    def _only_opens_sentence(self, i: int) -> bool:
        """Whether a very common word plainly has its capital for no other reason. Most capitals are these."""
        word, words = self.lower[i], self.lexicon
        if len(word) < 2 or not words.is_common(word, VERY_COMMON) or self.tokens[i + 1][:1].isupper():
            return False
        named = word in words.given or word in words.family or word in cues.particles
        return not (named or self._word(i) in self.setting.known or word in self.setting.public)

    def _located(self, runs: list[tuple[int, int, str]]) -> list[Found]:
        places = self.places()
        found = []
        for first, end, role in runs:
            start, stop = places[first][0], places[end - 1][1] - 2 * self.lower[end - 1].endswith("'s")
            found.append(Found(start, stop, "name", self.text[start:stop].lower(), role))
        return found

    def _named(self, i: int) -> str:
        """The role of whoever is named outright here, as after "my name is"."""
        words = self.lower
        if self._pair_before(i) in cues.named_before:
            return "self"
        at = i - 2 if words[i - 1] in cues.name_links else i - 1
        if words[at] not in cues.name_nouns:
            return ""
        if at == i - 1 and not words[at].endswith("'s") and self.lexicon.is_word(words[i]):
            return ""
        if words[at - 1] in cues.your:
            return "addressed"
        theirs = words[at - 1] in cues.people or (words[at - 1].endswith("'s") and self._word(at - 1) in cues.relations)
        if theirs or (self.setting.by_agent and words[at - 1] in cues.on_record):
            return "person"
        return "self" if words[at - 1] in cues.name_owners else ""

    def _role(self, first: int, i: int, end: int) -> str:
        word, words, setting = self._word(i), self.lexicon, self.setting
        before, after = self.lower[first - 1], self.lower[end]
        capital, titled, given = self._capitalised(i), first < i, word in words.given
        if role := self._named(first):
            closed = after in cues.ends_clause or after in cues.and_words
            fits = not words.is_word(word) or (given and closed) or (capital and word not in cues.never_named)
            if titled or fits or (end > i + 1 and not words.is_common(word, VERY_COMMON)):
                return role
        phrase = " ".join(self.lower[first:end]).removesuffix("'s")
        if word in setting.known and self.lower[first] not in cues.doctors and self._is_known_name(i, end):
            return self._by_position(first, end) or "person"
        if phrase in setting.public or (word in setting.public and not given and not titled):
            return self._despite_being_public(i) if capital and end == i + 1 and not titled else ""
        if titled:
            role = self._by_position(first, end)
            if self.lower[first] in cues.professional_titles:
                return role if role == "greeted" or before in cues.i_am else "maybe"
            return role or "person"
        odd = self._unknown(i) and len(word) > 1
        if word in CALENDAR and not given:
            return "greeted" if before in cues.greetings and after in cues.ends_clause and len(word) == 3 else ""
        if not (given or odd):
            return self._word_as_name(i, end)
        if self.tokens[i].isupper() and not self.shouting and len(word) > 2 and word not in words.usual_given:
            return "greeted" if before in cues.greetings else ""
        if self.tokens[i].isupper() and not self.shouting and len(word) == 3 and not self._by_position(first, end):
            return ""
        role = self._by_position(first, end)
        if role and (capital or self._fits_uncapitalised(i, end, role)):
            loose = word in ALSO_WORDS and after not in cues.ends_clause and before not in cues.greetings
            if (
                not loose
                or role == "self"
                or (role == "greeted" and after in cues.opens_clause - cues.subjects)
                or (capital and word not in CALENDAR | cues.also_verbs)
            ):
                return role
        return self._third_party(i, end)

    def _despite_being_public(self, i: int) -> str:
        """A customer may be called Orlando."""
        role = self._by_position(i, i + 1)
        if self._word(i) not in self.lexicon.given:
            return role if role == "greeted" and self.setting.by_agent else ""
        if role and self.lower[i + 1] in cues.ends_clause:
            return role
        return "person" if self._third_party(i, i + 1) == "person" else ""

    def _is_known_name(self, i: int, end: int) -> bool:
        word = self._word(i)
        if " ".join(self.lower[i:end]) in self.setting.public and end > i + 1:
            return False
        if self.lexicon.is_rare_or_name(word) or (end > i + 1 and self._word(i + 1) in self.setting.known):
            return True
        if self._capitalised(i) and self.lower[i - 1] not in cues.ends_sentence:
            return True
        if self.lower[i - 1] in cues.greetings or self._title_before(i) < i:
            return True
        return self.lower[end] in cues.ends_clause and (
            self.lower[i - 1] in cues.ends_clause or not self._is_plain(word)
        )

    def _is_plain(self, word: str) -> bool:
        return self.lexicon.is_common(word, 2 * VERY_COMMON) or word not in self.lexicon.given

    def _fits_uncapitalised(self, i: int, end: int, role: str) -> bool:
        """Whether a word in lower case, which could be a typing slip or a plain word, is a name in this position."""
        word, before = self._word(i), self.lower[i - 1]
        if self.lexicon.is_name(word):
            return word in self.lexicon.usual_given or not self.lexicon.is_common(word, 600) or before in cues.greetings
        if before in cues.i_am and word in self.lexicon.usual_given:
            return word not in cues.also_after_i_am
        if self.lower[end] not in cues.ends_clause:
            return False
        if role == "self":
            return self.setting.name_asked
        return role == "greeted" or before in cues.courtesies or self._pair_before(i) in cues.thank_you

    def _word_as_name(self, i: int, end: int) -> str:
        """The role of a dictionary word that no list has as a given name: "Hi Hawk,"."""
        word = self._word(i)
        if word in self.lexicon.family and not self.lexicon.is_common(word, 5_000):
            parts = self.lower[i:end]
            whole = end > i + 1 and all(part in self.lexicon.family or part in self.lexicon.given for part in parts)
            if (whole or self.setting.name_asked) and self._by_position(i, end) == "self":
                return "self"
            if whole and self._capitalised(i) and self.lower[i - 1] not in cues.thing_before:
                return self._by_position(i, end) or "maybe"
        if (
            not self._capitalised(i)
            or self.lower[end] not in cues.ends_clause
            or self.lexicon.is_common(word, VERY_COMMON)
        ):
            return ""
        role = self._by_position(i, end)
        rare = not self.lexicon.is_common(word, 1_000)
        called = word in self.lexicon.any_name
        if role == "greeted" and (rare or called or self.lower[i - 1] != ","):
            return role
        if role == "self" and self.setting.name_asked and (rare or word in self.lexicon.family):
            return role
        if role != "addressed" or self.lower[i - 1] in cues.ends_sentence or word in cues.tiers:
            return ""
        if self.lower[i - 1] != ",":
            unlike_a_word = not self.lexicon.is_common(word, COMMON if called else 100)
            return role if unlike_a_word and self._speaks_to_them(i) else ""
        trailing = self.tokens[i - 2].islower() and self.lower[end] in cues.ends_sentence
        if self._speaks_to_them(i):
            return role if rare or called or trailing else ""
        return role if trailing and (rare or called) else ""

    def _speaks_to_them(self, i: int) -> bool:
        """Whether the sentence so far is of the kind that may end in the other's name."""
        for word in reversed(self.lower[max(0, i - 30) : i]):
            if word in cues.ends_sentence or word in cues.personal_touch:
                return word in cues.personal_touch
        return False

    def _by_position(self, first: int, end: int) -> str:
        """The role that a name has in this position, if the position tells."""
        words, by_agent = self.lower, self.setting.by_agent
        earlier, before, after = words[first - 2], words[first - 1], words[end]
        if words[end - 1].endswith("'s"):
            return ""
        lead = earlier if before in (",", "\n") else before
        last = after == "" or (after == "." and words[end + 1] == "")
        listed = self._word(first) in self.lexicon.given or words[first] in cues.titles
        if lead in cues.greetings and after in cues.announces and (not by_agent or words[end + 1] in cues.ends_clause):
            return "self"
        if lead in cues.greetings:
            return "greeted"
        if last and (
            before in cues.signs_off or lead in cues.closings or (before == "\n" and words[first - 3] in cues.closings)
        ):
            return "self"
        alone = before == "\n" or (
            before in (".", "!", "?") and after == "" and listed and earlier not in cues.courtesies
        )
        if (by_agent and last and alone and earlier not in cues.greetings) or (
            after in cues.announces and before in cues.ends_clause
        ):
            return "self"
        if before in cues.i_am or self._pair_before(first) in cues.self_before or before in cues.it_is:
            of_a_thing = before in cues.it_is or earlier in cues.things
            if not of_a_thing or listed or self.setting.name_asked or (earlier in cues.this and after in cues.origin):
                return "self"
            if not by_agent and earlier in cues.ends_clause | cues.this and after in cues.ends_clause:
                return "self"
        if (
            not by_agent
            and before in cues.lead_ins
            and (after in cues.ends_clause or after in cues.and_words or after[:1] == "\0")
        ):
            alone = before == "" and after in cues.ends_sentence and end - first > 1 and listed
            if alone or (self.setting.name_asked and words[first] not in self.setting.public):
                return "self"
        return "addressed" if self._is_addressed(first, end, listed) else ""

    def _is_addressed(self, first: int, end: int, listed: bool) -> bool:
        words = self.lower
        earlier, before, after = words[first - 2], words[first - 1], words[end]
        closed = after in cues.ends_clause or not after[0].isalnum()
        if before in cues.courtesies or self._pair_before(first) in cues.thank_you:
            return closed or listed
        if before == ",":
            if earlier in cues.choices and not listed:
                return False
            in_list = self.tokens[first - 2][:1].isupper() and words[first - 3] not in cues.ends_sentence
            if (in_list and after not in cues.ends_sentence) or (
                after == "," and words[end + 1] in cues.or_words and not listed
            ):
                return False
            return (
                closed
                or (listed and after in cues.opens_clause)
                or (after in cues.and_words and (self._speaks_to_them(first) or words[end + 1] in cues.after_and))
            )
        if before in cues.ends_sentence:
            return after == "," or (listed and (closed or after in cues.opens_clause - cues.connectives))
        if not (closed and self.setting.by_agent):
            return False
        if before in cues.before_bare_address:
            return True
        bare = before.isalpha() and before not in cues.thing_before and before not in cues.takes_object
        brand = (
            self.tokens[first - 1][0].isupper()
            and earlier not in cues.ends_sentence
            and before not in cues.personal_touch
        )
        return bare and (not brand or before in self.setting.public) and self._speaks_to_them(first)

    def _third_party(self, i: int, end: int) -> str:
        word, words = self._word(i), self.lower
        earlier, before, after = words[i - 2], words[i - 1], words[end]
        capital, sure = self._capitalised(i), self.lexicon.is_name(word)
        usual = sure and word in self.lexicon.usual_given
        if (
            before in cues.relations
            or (before == "," and earlier in cues.relations)
            or self._pair_before(i) in cues.to_a_person
        ):
            return "person" if capital or usual or (sure and before in cues.relations) else ""
        praised = capital and before not in cues.place_before and cue("names.praise", 0).search(self.text, 0, 2_000)
        if praised and before not in cues.ends_sentence and word not in CALENDAR:
            return "maybe"
        if before in cues.thing_before and not (before in cues.origin and usual):
            return ""
        if after in cues.person_verbs and (usual or (capital and (sure or before not in cues.ends_sentence))):
            return "person"
        if not capital and self.foreign:
            return ""
        if not capital:
            return "maybe" if usual or (sure and end > i + 1) else ""
        if sure:
            return "maybe" if usual or before not in cues.ends_sentence or not self.lexicon.is_common(word, 600) else ""
        if word in ALSO_WORDS:
            surname = (end > i + 1 and not self.lexicon.is_word(self._word(i + 1))) or words[
                i + 1
            ] in self.lexicon.family
            inside = before not in cues.ends_sentence and not self._capitalised(i - 1) and not self._capitalised(i + 1)
            return "maybe" if (surname and end > i + 1) or (inside and word not in CALENDAR) else ""
        pronoun = not cues.pronouns.isdisjoint(words[end : end + 14])
        return "maybe" if pronoun or (end == i + 2 and not self.lexicon.is_word(self._word(i + 1))) else ""
