"""A reply taken apart into sentences and clauses, each with what it does: ask, state, claim or merely be polite."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rasa_precedent.guards.claim_wording import CONDITION, Claim, claims_in
from rasa_precedent.guards.content_words import content_words, lowered, pattern, plain, unaddressed
from rasa_precedent.guards.stated_values import StatedValue, split_values

_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[ap]\.m\.)(?<!\b[DM]r\.)\s+|(?<=[。！？～])|\n+|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ])"
)
_CLAUSE_END = re.compile(r"[,;:] |[，；]| [-–—]+ |—| (?=but |so (?:i|we|you|it)\b)", re.IGNORECASE)
_ASKS = pattern(
    r"""^(?:(?:and|so|ok|okay|now|also|but|then|sure|hello|hi|alright|great) )*
    (?:(?:can|could|may|would|will|do|does|did|is|are|was|were|has|have|shall|should) (?:i|you|we|it|that|there|this
    |your)
    |(?:what|which|where|who|why|how)(?! a )(?! an )|any preference|anything else)""",
    r"[吗么]\W*$|请问|是多少|哪[个里些]",
)
_REQUESTS = pattern(
    r"""(?:please|pls|kindly|^) ?(?:give|tell|send|dm|message) (?:me|us)|(?:please|pls|kindly) (?:provide|confirm|share
    |dm|enter|describe|specify|verify)|(?:i|we)(?:'ll| will| would|'d)? (?:just |also |only |still |first )?need
    (?! to (?:charge|cancel))|let (?:me|us) know|^(?:your|and your) [a-z -]{3,30} please""",
    "请您?(?:提供|告诉|告知|发|说)|麻烦您?(?:提供|告诉|发|给)|需要您?(?:提供|的)|需要.{0,8}(?:单号|邮箱|手机号)|发我"
    "|给我",
)
_FEELING = pattern(
    r"""sorry|apolog\w+|thanks?|glad|happy|hope|appreciate|love|welcome|pleasure|enjoy|understand|regret|delighted
    |thrilled
    |look forward|(?:i|we)(?: can|'ll| will|'d| would) (?:\w+ ){0,3}?(?:help|assist)""",
    "抱歉|不好意思|对不起|感谢|谢谢|祝|欢迎|理解",
)
_EMBEDDED = pattern(
    r"""(?:we|it|they|that|there)(?:'re|'s| are| is| only| do| don't| can't| cannot| have no)|(?:the
    |our) (?:\w+ ){1,2}(?:is|are)
    (?:n't)?|to (?:say|confirm|tell you|offer)""",
    "不能|没有|无法|只",
)
"""A statement inside a pleasantry: "sorry we're closed on Sundays"."""
_POLICY = pattern(
    r"""(?:we|you|they) (?:only |also |do |don't |do not |can |can't |cannot |no longer |now )*(?:ship|deliver
    |accept|offer
    |refund|return|exchange|cover|charge|allow|sell|stock|cancel|pay)|non-?refundable|warranty|guarantee[ds]?
    |eligible|policy
    |discounts?|coupons?|(?:in|out of) stock|final|(?:returns|refunds|exchanges|shipping|delivery|postage) (?:is
    |are)""",
    "支持|保修|优惠|运费|有货|没货|退货|换货|包换|包退",
)
_NEGATION = pattern(
    r"not|no(?! (?:problem|worries|rush))|never|cannot|cant|dont|none|neither|without|unable|unavailable|[a-z]+n't"
    r"|nope|non"
    r"|stopped|discontinued|expired|ended",
    "不(?!客气|好意思|着急|便|过|错|用谢)|没(?!问题|关系|错)|无法|未|暂无|停止|结束|过期",
)
_VERDICT = pattern(
    r"""^\W*(?:yes|yeah|yep|nope|no(?=\W*$)|(?:i'm )?afraid not|(?:unfortunately|sadly) not
    |(?:we|it|they|you) (?:\w+ly |sure )?(?:do|does|can|is|are|will)(?:n't|'t|not| not)?(?=\W*$))""",
    r"^\W*(?:亲\W*)?(?:是的|有的|可以的|支持的?|不可以|不行|不能|没有|不支持)[哦呢的哈呀亲]*\W*$",
)
_EXCEPTION = pattern(
    r"""(?:just )?(?:for )?this once|just this time|this one time|this time only
    |(?:this time|on this occasion),? (?:i|we)(?:'ll| will| can|'ve| have)(?!')|(?:free|waive\w*|keep
    |on us)[^.!?]{0,30}this time
    |(?:as|make|making|made|grant) an? (?:\w+[ -]){0,2}exception|one[ -](?:time|off) (?!code|pass|fee|charge|pay)\w+
    |as a one[ -]off|good ?will|as a (?:\w+ )?(?:courtesy|gesture|favou?r)|(?:just|only|specially) for you
    |bend the rules
    |(?:don't|do not|wouldn't|can't) (?:normally|usually) (?:do|allow|offer)|(?:normally|usually) (?:we|i) (?:\w+n't
    |do not)
    |in your case|exceptionally""",
    "破例|破个例|特例|下不为例|仅此一次|仅限这一?次|这一?次就|这一?次[给帮为]|就这一次|特殊[申处照]|特批|特别[给为]您",
)
_FAVOUR = pattern(
    r"""(?:you can|you may|just|please|free to|welcome to|ahead and|^) ?keep (?:it|them|both|the (?!receipt|tag
    |label|box|pack)\w+)
    (?=\W*$| and| as| anyway| for free| on us| with our| or| too| if)
    |(?:no need|(?:don't|do not|needn't) (?:have|need|bother)) (?:to )?(?:return|send|ship|post)\w*|waive[ds]?
    |waiving|on (?:us|me|the house)(?=\W*$)
    |(?:i'll|i will|i can|let me|i'm going to) (?:\w+ ){0,3}?(?:(?:give|offer) you (?:an? |\W?\d|free)\w*|throw in
    |knock|take \S+ off|extend|upgrade)
    |(?:refund|replace|accept|take)\w* [\w ]{0,20}(?:anyway|even though)|to make up for (?:it|this|that|the)
    |for (?:the|your) (?:trouble|inconvenience),? (?:i|we|here)""",
    "不用退回|不用寄回|无需退回|不必退|不用退了|留着|送您|送给您|免单|[给帮为]您免|额外[补送给]|补偿您",
)
_PERSONAL = pattern(r"for you|(?:this|your) (?:order|one)|i'll|i will|i can|i've|let me", "[给帮为]您|这一?单")
_CHANGE = pattern(
    r"""(?:is|are|we|it|can|have|'s|'re) now|now (?:only|costs?|takes?|ships?)|no longer|any ?more|from (?:now|today)
    |as of|new (?:policy|price|rate|terms|code|number|address)|ha(?:s|ve) (?:changed|ended|expired|stopped)
    |we've (?:changed
    |stopped|switched)
    |discontinued""",
    "现在|即日起|不再|改为|改成|调整为|改用|已[经]?(?:结束|停止|过期)|最新",
)


@dataclass(frozen=True, slots=True)
class Clause:
    key: str
    words: tuple[str, ...]
    values: tuple[StatedValue, ...]
    negated: bool
    restricts: bool
    """Whether it limits the rest of its sentence, as "if unworn" does."""
    asks: bool
    states: bool
    """Whether it says something that could be untrue. Questions and pleasantries do not."""
    claims: tuple[Claim, ...]


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    key: str
    clauses: tuple[Clause, ...]

    @property
    def statements(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.states]


@dataclass(frozen=True, slots=True)
class ParsedReply:
    key: str
    sentences: tuple[Sentence, ...]
    statements: tuple[Clause, ...]
    claims: tuple[Claim, ...]
    values: frozenset[StatedValue]
    asks: bool
    exception: bool
    """Whether it calls itself an exception: "just this once"."""
    favour: bool
    """Whether it gives this customer something: "keep it"."""
    announces_change: bool


_ELSE = pattern("else")
_PURPOSE = pattern(r"(?:to|for|in order to) (?:\w+ ?){1,5}$")
_HAS_VERB = pattern("i|we|it|they|is|are|was|has|have|will|can|cannot|not", "[是已会能可不没了]")
_RESTRICTS = pattern("only|except|excluding|unless|but", "仅|只|除|但|须|需")


@lru_cache(maxsize=2048)
def read(template: str) -> ParsedReply:
    sentences = tuple(_sentence(part.strip()) for part in _SENTENCE_END.split(template) if part.strip())
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    text = lowered(template)
    return ParsedReply(
        key=plain(template),
        sentences=sentences,
        statements=tuple(clause for clause in clauses if clause.states),
        claims=tuple(dict.fromkeys(claim for clause in clauses for claim in clause.claims)),
        values=frozenset(value for clause in clauses for value in clause.values),
        asks=any(clause.asks for clause in clauses),
        exception=bool(_EXCEPTION.search(text)),
        favour=any(map(_is_favour, sentences)),
        announces_change=bool(_CHANGE.search(text)),
    )


def _is_favour(sentence: Sentence) -> bool:
    gives = any(
        value.unit == "percent" or value.amount == "free" for clause in sentence.clauses for value in clause.values
    )
    parts = map(lowered, _CLAUSE_END.split(sentence.text))
    return any(map(_FAVOUR.search, parts)) or (gives and bool(_PERSONAL.search(lowered(sentence.text))))


def sounds_like_terms(text: str) -> bool:
    return bool(_POLICY.search(lowered(text)))


@lru_cache(maxsize=2048)
def _sentence(text: str) -> Sentence:
    parts = [part for part in _CLAUSE_END.split(unaddressed(text)) if plain(part)]
    question = text.rstrip(" !！\"')")[-1:] in ("?", "？")
    conditional = bool(CONDITION.search(lowered(text)))
    opens = next((index for index, part in enumerate(parts) if _ASKS.search(lowered(part))), None)
    if opens is None:
        opens = len(parts) - 1 if question else len(parts)
    split = [split_values(part) for part in parts]
    clauses: list[Clause] = []
    for index, part in enumerate(parts):
        # The items of a list of details go on asking: "I need your name, e-mail address and order number".
        listed = bool(clauses) and clauses[-1].asks and not split[index][0] and not _HAS_VERB.search(lowered(part))
        asking = listed or (index >= opens and (question or index == opens))
        # So does the purpose of a request: "to cancel it, I need the number".
        asking |= bool(_PURPOSE.match(lowered(part)) and not split[index][0] and _REQUESTS.search(lowered(text)))
        clauses.append(_clause(part, *split[index], question=asking, conditional=conditional))
    return Sentence(text, plain(text), tuple(clauses))


def _clause(text: str, values: tuple[StatedValue, ...], frame: str, *, question: bool, conditional: bool) -> Clause:
    low = lowered(text).lstrip(" ,")
    asked = question and (bool(_ASKS.search(low)) or "?" in low or "？" in low)
    # "I've refunded you is there anything else?" still claims; "have I refunded you?" does not.
    claims = (
        ()
        if asked and (_ASKS.match(low) or (low.startswith("you ") and not _ELSE.search(low)))
        else claims_in(low, conditional=conditional)
    )
    if asked and not low.isascii() and _ASKS.search(low):
        claims = ()
    words = content_words(frame)
    asks = question or bool(_REQUESTS.search(low))
    feeling = _FEELING.search(low)
    polite = feeling and not _POLICY.search(low) and not _EMBEDDED.search(low[feeling.end() :])
    substance = bool(words or "⟦" in low or _VERDICT.search(low) or _POLICY.search(low))
    states = bool(claims or (values and not question) or (substance and not asks and not polite))
    restricts = bool(CONDITION.search(low) or _RESTRICTS.search(low)) or any(v.unit == "threshold" for v in values)
    return Clause(plain(text), words, values, bool(_NEGATION.search(frame)), restricts, asks, states, claims)
