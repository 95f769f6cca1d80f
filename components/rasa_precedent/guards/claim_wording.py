"""Claims, statuses and promises as English and Chinese word them. Logs with calls teach the rest."""

import re
from typing import Literal, NamedTuple

from rasa_precedent.guards.acts import ANY, CHECK, CHINESE_VERB, act_of, chinese_act, with_object
from rasa_precedent.guards.content_words import pattern, stem
from rasa_precedent.privacy.lexicon import word_set

Kind = Literal["done", "status", "promise"]


class Claim(NamedTuple):
    """`done` needs a call that did it, `status` that or a result that says it, and `promise` a call to follow."""

    kind: Kind
    act: str


CONDITION = pattern(
    r"""if|once|when|whenever|after|unless|until|whether|why|before|as soon as|as long as|in case|provided|should you
    |make sure|ensure""",
    "如果|若|假如|要是|一旦|只要|是否|(?<![然最稍随售])后|的话|除非|如(?=[有需已您未])",
)
_ECHO = re.compile(
    r"\b(?:sorry|glad|happy|pleased|sad|hope|understand|know|regret|apologi[sz]e|hear|learn|said|mentioned)"
    r"(?: that| how)? (?:\w+ ){0,4}$"
)
_ANNOUNCES = re.compile(
    r"\b(?:to (?:say|tell|report|confirm|inform|let)|let(?:ting)? you know|sorry (?:for|about|to say))\b"
)
_ADVERB = (
    r"(?:(?:just|now|already|also|all|fully|successfully|certainly|definitely|surely|currently|still|quickly|personally"
    r"|gladly|happily|immediately|actually|indeed|(?:gone|went|go) ahead and|(?:be|make) sure to|been able to"
    r"|managed to|(?:be )?(?:more than )?(?:happy|glad) to|try to|have to|need to) ){0,3}"
)
_PAST = r"(?P<verb>[a-z]+ed|sent|resent|found|put|set|reset|made|done|given|gave|taken care|took care|froze|frozen)"
_SUBJECT = r"(?:\b(?:your|the|this|that|both|everything|it|they|you|order|an?|all)\b|⟦|[$€£]\d)"
_ONLY_AGENT = word_set("""
    heard noticed tried wanted wondered hoped missed enjoyed loved liked appreciated disappointed caused mentioned
    worked used need received learned experienced realized realised meant assumed guessed expected intended helped
    answered explained said stated suggested asked apologized apologised misunderstood misspelled typed failed
    encountered reached lived figured agreed seemed happened assisted covered provided listed
""")
_DID = re.compile(
    rf"\b(?P<who>i|we|(?:our|the|my) \w+(?= ha))(?:'ve|ve| have| has)? {_ADVERB}{_PAST}\b(?P<our> our\b)?"
)
_WAS_ABLE = re.compile(r"\b(?:i|we) (?:was able to|were able to|managed to|did) (?P<verb>[a-z]+)")
_AND_DID = re.compile(rf"\band {_ADVERB}{_PAST}\b")
_BEEN = re.compile(
    rf"(?:(?P<perfect>(?:\bhas|\bhave|'s|'ve) {_ADVERB}(?:not )?(?:yet )?been|\bha(?:s|ve)n't (?:yet )?been|\bwas"
    rf"|\bwere"
    rf"|(?:\bis|\bare|'s) {_ADVERB}being|\bgot)|(?:\bis|\bare|'s|'re|\bshould now be)) {_ADVERB}{_PAST}\b(?P<rest>.*)"
)
_WOULD_HAVE = re.compile(r"\b(?:would|will|should|could|may|might|must) have been\b")
_AS_A_RULE = re.compile(
    r" (?:with?in|by|in \d|in (?:a|the|our)|at|from|via|with|using|every|each|on (?:the|our|all|every)|automatically"
    r"|online|separately|only|per|free|for (?:free|all|any|orders|members)|to \w+ (?:days|weeks|months|years)"
    r"|the (?:same|next)|next|same|to be|as)\b"
)
_BARE = re.compile(
    rf"^(?:(?:ok|okay|and|great|alright) )?(?:(?:[a-z]+ |⟦[^⟧]*⟧ |#?\d+ ){{0,2}}?){_ADVERB}{_PAST}"
    r"(?: (?:successfully|in full|for you|you|now|it|that|(?:your|the) \w+|⟦[^⟧]*⟧|[$€£]\S+))?\W*$"
)
_FINISHED = pattern(
    r"""^\W*(?:all )?(?:done|sorted)(?=\W*$)|(?:you(?:'re| are)|that(?:'s| is)|it(?:'s| is)|everything(?:'s| is)|^\W*)
    [ ]?(?:now )?all (?:set|done|sorted)|(?:that|it|this)(?:'s| is) (?:now )?(?:done|sorted)|(?:been|is|'s|all
    |got (?:it|that)) taken care of|consider it done
    |(?:went|gone) through|(?:is|was) (?:now )?(?:complete|successful)"""
)
_INSTRUCTS = re.compile(r"^(?!i\b|i'|we\b|we')\S+ .*\band (?:then )?you(?:'re| are|'ll be|re) ")
_STATE = re.compile(
    rf"(?:(?:\bis|\bare|'s|\bwas|\bisn't) {_ADVERB}(?:not )?(?:yet )?(?:on (?:its|it's|the|their) way|in (?:progress"
    rf"|transit"
    r"|process|review|the (?:mail|post))|out for delivery|en route|underway|pending|processing|delayed|on hold|held up"
    r"|under review|due to|(?:in|no longer )?active|paid|back (?:on|in) your|(?:heading|headed|going|coming) back"
    r"|ready (?:for|to)"
    r"|with the (?:courier|carrier)|on time|running late|scheduled (?:to|for)|expected to|estimated to|overdue)"
    rf"|(?:\bhas|\bhave|'s|\bhasn't) {_ADVERB}(?:not )?(?:yet )?(?:shipped|arrived|left|departed|landed|expired"
    rf"|cleared)"
    r"|(?:(?<=order)|(?<=^it)) (?:already |just )?(?:shipped|arrived|left)\b|(?<=⟧) (?:already |just )?(?:shipped"
    r"|arrived|left))\b"
)
_ON_THE_WAY = re.compile(
    r"(?:\bwill|'ll|\bshould) (?:now )?(?:be (?:refunded|credited|cancell?ed|replaced|receiving|getting|back (?:on|in))"
    r"|see|receive|get)\b"
)
_SEES = pattern(
    rf"""(?:i|we) (?:can |do |now )?see (?:that |here |from )?(?:your|you(?:'re|'ve| are| have| were)|the order|it was)
    |(?:i'm|i am|we're|we are) {_ADVERB}(?:showing|seeing)|(?:our|the|my) (?:system|records?) (?:shows?|says?
    |indicates?)
    |according to (?:our|the|my) (?:system|records)|tracking (?:shows|says)|i have your \w+ (?:pulled up|here|open)
    |(?:it )?looks like your (?:order|account|refund|parcel|package|payment|subscription|flight|bag)
    |(?:i|we)(?:'ve| have)? received your (?:return|payment|parcel|package|item)""",
    "查到|查询到|(?:系统|物流|后台|这边)(?:显示|看到)|看到您的|在路上|运输中|派送中|配送中|处理中|退款中|审核中"
    "|(?:还|尚)[未没]有?发[货出]",
)
_WILL = re.compile(
    r"(?:\b(?P<i>i'll|i will|i shall|i'm going to|i am going to|i'm gonna|let me|lemme|allow me to|(?:while|as) i)"
    rf"|\b(?:we'll|we will|we're going to|let us|let's"
    rf"|while we)) {_ADVERB}(?:be )?(?:double[ -])?(?P<verb>[a-z]+)(?P<rest>.*)"
)
_DOING = re.compile(rf"(?:\b(?:i'm|i am|we're|we are) |^){_ADVERB}(?P<verb>[a-z]+ing)\b(?P<rest>.*)")
_GETS_DONE = re.compile(rf" (?:\S+ ){{1,3}}?{_PAST}\b")
_NOW = pattern("now|right away|straight away|immediately|for you|shortly|asap|today")
_SOON = pattern("now|shortly|soon|today|tonight|tomorrow", "⟦")
_WAIT = pattern(
    r"""(?:one|just a|just one|give (?:me|us) (?:just )?(?:a|one)(?: few| couple(?: of)?| quick)?|wait a|^a)
    [ ](?:moment|minute|min|sec|second)s?(?! of)|(?:hold|hang) on(?! ?to (?:your|the|it))|bear with (?:me|us)
    |please (?:hold|wait)(?=\W*$| while)
    |(?:i'm|i am|we're|we are) (?:on it|working on (?:it|that|this))|^on it
    |(?:i'll|i will|we'll|we will|let me|let's|let us) (?:\w+ ){0,4}?(?:(?:take|have) a (?:quick |closer )?look
    |see (?:what|if|about|why|where))|^let me see""",
    r"稍等|稍候|请等一下|等我一下|(?:我|这边|马上|这就|现在)(?:这边|先|来|去|再|马上"
    r"|这就)*(?:[帮给为替][您你亲])?(?:查|看[看一下]|核实|确认一下|问[问一下])(?![到了过])",
)
_FOLLOW_UP = pattern(
    r"""(?:i'll|i will|we'll|we will|will) (?:\w+ ){0,2}?(?:get back to you|be in touch|(?:call|contact|phone|ring) you
    |reach out|follow up|keep you (?:posted|updated|informed))|(?:i'll|i will) let you know
    |(?:i'll|i will|let me) (?:\w+ ){0,3}?(?:transfer|connect) you""",
    "(?:稍后|尽快|晚点|会).{0,6}(?:联系您|回复您|答复|回电|给您回)|[帮给为]您转接",
)
_FOR_YOU = "[帮给为替][您你亲]"
_CHINESE_DONE = re.compile(
    rf"(?:已经?|刚刚?)(?:成功)?(?P<agent>{_FOR_YOU}|为订单|把"
    rf"|将)?[^，。]{{0,30}}?(?P<verb>{CHINESE_VERB})(?!.{{0,2}}的(?:订单|商品|话|货|包裹))"
    rf"|(?P<agent2>{_FOR_YOU})[^，。]{{0,16}}?(?P<verb2>{CHINESE_VERB})[^，。]{{0,16}}?[了啦]"
    rf"|(?P<verb3>{CHINESE_VERB})(?:成功|完成|完毕|好[了啦]|[了啦](?:哦|哈|呢|亲)?\W*$)"
)
_CHINESE_WILL = re.compile(
    rf"(?:(?:马上|这就|立即|立刻|正在|稍后|尽快|现在就?|我来|我会|我去)(?:就|去)?{_FOR_YOU}|这就|(?<![可能以])(?:我"
    rf"|这边)(?:先|再)?{_FOR_YOU}"
    rf"|^(?:亲|好的)?马上)[^，。]{{0,12}}?(?P<verb>{CHINESE_VERB})"
)
_CHINESE_STATE = re.compile(rf"正在[^，。]{{0,4}}?(?:{CHINESE_VERB}|打包|运输)")


def claims_in(clause: str, *, conditional: bool) -> tuple[Claim, ...]:
    """What a lower-case clause claims or promises. `conditional` says that its sentence holds a condition.

    What follows "if" is no claim, and neither is "we'll refund you when it arrives": that states terms.
    """
    condition = CONDITION.search(clause)
    asserted = clause[: condition.start()] if condition else clause
    if condition and not condition[0].isascii():
        asserted = ""
    found = [*_done(asserted), *_statuses(asserted, conditional)]
    if not clause.isascii():
        found += _chinese(asserted, conditional)
    if not found:
        found = _promises(asserted, clause, conditional)
    return tuple(dict.fromkeys(found))


def _act(verb: str, clause: str) -> str:
    known = act_of(verb)
    if known is None:
        known = ANY if verb in ("made", "done", "given", "gave", "taken care", "took care") else stem(verb)
    return with_object(known, clause)


def _done(clause: str) -> list[Claim]:
    found = []
    for match in _DID.finditer(clause):
        verb, who = match["verb"], match["who"]
        if verb in _ONLY_AGENT or (who != "i" and (match["our"] or act_of(verb) is None)):
            continue
        about_the_shop = who != "i" and act_of(verb) in ("change", "add", "remove", ANY) and "you" not in clause
        if (about_the_shop and _act(verb, clause) != "refund" and "⟦" not in clause) or _echoes(clause, match.start()):
            continue
        found.append(Claim("done", _act(verb, clause)))
    found += [Claim("done", _act(able["verb"], clause)) for able in _WAS_ABLE.finditer(clause) if act_of(able["verb"])]
    if found:
        found += [Claim("done", _act(also["verb"], "")) for also in _AND_DID.finditer(clause) if act_of(also["verb"])]
    return found


def _statuses(clause: str, conditional: bool) -> list[Claim]:
    found = []
    clause = _WOULD_HAVE.split(clause)[0]
    been = _BEEN.search(clause)
    if been and _about_this_case(clause, been.start()) and (act_of(been["verb"]) is not None or been["verb"] == "made"):
        rule = conditional or _AS_A_RULE.match(been["rest"]) or clause.startswith("all ") or been["verb"] == "made"
        if been["perfect"] or not (rule or (act_of(been["verb"]) in ("charge", ANY) and _is_general(clause))):
            found.append(Claim("status", _act(been["verb"], clause)))
    elif (bare := _BARE.match(clause)) and act_of(bare["verb"]) is not None and not been and _is_terse(clause):
        found.append(Claim("status", _act(bare["verb"], clause)))
    if (state := _STATE.search(clause)) and not conditional and _about_this_case(clause, state.start() + 1):
        act = with_object(ANY, clause)
        found.append(Claim("status", act if act == "refund" else "send" if "shipped" in state[0] else CHECK))
    if not found and not conditional and (soon := _ON_THE_WAY.search(clause)) and _SOON.search(clause):
        # "You will be refunded within a week" may be terms. "You will be refunded today" is about this customer.
        act = act_of(soon[0].split()[-1]) or with_object(ANY, clause)
        found += [Claim("status", act)] if act and not re.search(r"\b(?:i|we)\b", clause[: soon.start()]) else []
    end = None if found or conditional or _INSTRUCTS.search(clause) else _FINISHED.search(clause)
    if end and not _echoes(clause, end.start()):
        found.append(Claim("done", with_object(ANY, clause)))
    if not found and _SEES.search(clause):
        found.append(Claim("status", CHECK))
    return found


def _is_terse(clause: str) -> bool:
    """Whether it reads like "Refund issued." rather than "gift cards accepted" or "as requested"."""
    return not re.search(
        r"\b(?:i|we|you|as|be|not|no|get|\w+s) \w+ed\b|accepted|requested|tracked|^\W*(?:or|and) ", clause
    )


def _is_general(clause: str) -> bool:
    return not re.search(r"\b(?:your|now|already)\b|⟦", clause) or bool(re.search(r"\bcharged|billed\b", clause))


def _about_this_case(clause: str, position: int) -> bool:
    """Whether the subject is one customer's order or request, rather than orders in general or their own report."""
    before = clause[: position + 2]
    subject = re.search(_SUBJECT, before) or re.match(
        r"\W*(?:refund|payment|parcel|package|account|address)\b ", before
    )
    general = re.search(
        r"\b(?:our|every|each|orders|items|prices|policy|terms|window|that (?:has|have|are|were)|which)\b", before
    )
    return bool(subject) and not general and not _echoes(clause, position)


def _echoes(clause: str, position: int) -> bool:
    before = re.sub(r"'\w*$", "", clause[:position]).rstrip() + " "
    return bool(_ECHO.search(before)) and not _ANNOUNCES.search(before)


def _promises(asserted: str, clause: str, conditional: bool) -> list[Claim]:
    found = []
    will = _WILL.search(asserted)
    own_condition = will and len(asserted) < len(clause) and will["i"] and act_of(will["verb"]) == CHECK
    if will and (not conditional or own_condition or _NOW.search(asserted) or will[0].startswith("let")):
        verb, later = will["verb"], _GETS_DONE.match(will["rest"])
        if verb in ("get", "have") and later and act_of(later["verb"]) is not None:
            verb = later["verb"]
        act = _promised(verb, will["rest"])
        # "We'll refund the postage" is how shops state terms. With "I", or "now", it is an undertaking.
        if act is not None and (
            will["i"] or act in (CHECK, "report") or "this" in will["rest"] or _NOW.search(will["rest"])
        ):
            found.append(Claim("promise", act))
    elif (doing := _DOING.search(asserted)) and (act := _promised(doing["verb"], doing["rest"])) is not None:
        headless = doing.start("verb") == 0
        if not headless or re.fullmatch(r"(?: (?:it|that|this|into|up|on|your \w+|now|for you))*\W*", doing["rest"]):
            found.append(Claim("promise", act))
    if not found and not conditional and _FOLLOW_UP.search(asserted):
        found.append(Claim("promise", "report"))
    if not found and (wait := _WAIT.search(clause)) and wait.start() <= len(asserted):
        found.append(Claim("promise", CHECK))
    return found


def _promised(verb: str, rest: str) -> str | None:
    if (verb == "take" and rest.startswith(" care")) or (verb == "do" and re.match(r" (?:that|it|this)\b", rest)):
        return ANY
    if verb in ("give", "make", "get"):
        return with_object(ANY, rest) or None
    act = act_of(verb)
    if (
        act is None
        or rest.startswith(" forward" if act == CHECK else (" forward", " our "))
        or (act == ANY and verb.startswith(("start", "confirm", "accept")))
    ):
        return None
    return with_object(act, rest)


def _chinese(clause: str, conditional: bool) -> list[Claim]:
    done = _CHINESE_DONE.search(clause)
    if done and not re.search("[不没未]|政策|规则|活动|期限|(?:调整|改|延长)[为到至成] ?\\d", clause[: done.end() + 3]):
        by_agent = done["agent"] or done["agent2"]
        act = chinese_act(clause[done.start() :])
        if by_agent or not (conditional and done["verb3"]):
            return [Claim("done" if by_agent else "status", with_object(act, clause))]
    if (will := _CHINESE_WILL.search(clause)) and not conditional:
        return [Claim("promise", chinese_act(clause[will.start("verb") :]))]
    if _CHINESE_STATE.search(clause) and not conditional:
        return [Claim("status", with_object(ANY, clause) or CHECK)]
    return []
