"""Plain signs of what a message is doing, in English and Chinese. None of them can make a call run."""

import re
from collections.abc import Callable
from itertools import pairwise

from rasa_precedent.guards import clauses
from rasa_precedent.guards.content_words import lowered
from rasa_precedent.text.tokens import UNSPACED, words


def _pattern(english: str, chinese: str) -> re.Pattern[str]:
    english, chinese = (re.sub(r"\s*\n\s*", "", part) for part in (english, chinese))
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}")


def _cue(english: str, chinese: str) -> Callable[[str], bool]:
    compiled = _pattern(english, chinese)
    return lambda text: bool(compiled.search(lowered(text)))


asks_to_undo = _cue(
    r"""undo|revert|reverse (?:it|that|the)|un-?cancel|reinstate|take (?:it|that) back|did(?:n'?t| not) mean to
    |cancel (?:the|that|my) (?:refund|cancell?ation|request|change)""",
    "撤销|撤回|恢复订单|反悔|点错|取消(?:退款|申请)",
)
withdraws = _cue(
    r"""changed? (?:of |my )mind|never ?mind|nvm|forget (?:it|that|about|the|i)|withdraw|call it off|scra(?:p|tch) that
    |(?:i'?ll|i will|to|rather|just) keep|(?:don'?t|do not) (?:do (?:it|that)|cancel|refund|bother|go ahead)
    |(?:don'?t|do not|no longer) (?:want|need) (?:the|a|that|to) (?:refund|cancel\w*|change)|was a mistake
    |second thoughts?|(?:hang|hold) on ?to it|^\W*(?:wait\W+no|no\W+wait|cancel that)\W*$""",
    "改(?:变)?主意|算[了啦]|不想?(?:退|取消|改|办)了|不想(?:退|取消)|不[用要](?:退|取消)|别(?:退|取消)|留着",
)
corrects = _cue(
    r"""sorry|meant?|typo|mistyped|wrong|mistake|my bad|actually|w?h?oops|not|no|but|should|it'?s|is|was|instead|try|use
    |used|correct\w*|right|(?:what|how) about|make (?:it|that)|rather|under""",
    "不对|错|是|抱歉|不好意思|改|换|试|用",
)
means_another = _cue(
    r"other|another|different|wrong|second (?:one|order)|not (?:that|this) (?:one|order)",
    "另一|另外|别的|其他|不是这|错了",
)
adds = _cue(r"also|too|as well|both|plus|and then|^\W*(?:\w+\W+)?and", "还有|也|一起|都|另外还")
refers_back = _cue(r"it|that|this|instead|then|same|again|after all", "那|这|改成|改为|还是|它")
switches = _cue(r"instead|rather|actually|make (?:it|that)|better|prefer|in place of", "改成|改为|换成|还是|不如")
negates = _cue(r"not|no|never|without|[a-z]+n't|dont|cant|instead of|rather than", "不|别|没|无法")
insists = _cue(r"after all|again|anyway|i do (?:want|need)|go ahead", "还是|再|重新")
is_question = _cue(
    r"^\W*(?:what'?s?|when|where'?s?|why|how|who|which|will|does|did|has|is (?:it|there|that)|do (?:i|you))",
    "[?？]|吗|呢|多久|怎么|什么|多少|几天",
)
offers_instead = _cue(r"(?:what|how) about|(?:can|could) you (?:try|use|make it)|instead", "呢|试试")
is_pleasantry = _cue(
    r"thanks?|thx|ty|cheers|bye|goodbye|that'?s all|ok|okay|great|cool|perfect|got it",
    "谢谢|多谢|再见|好的|知道了|没有了",
)
acknowledges = _cue(
    r"^\W*(?:(?:oh|ah|great)\W+)*(?:ok(?:ay)?|k+|alright|all right|fine|sounds good)"
    r"\W+(?:\w+\W+)?(?:thanks?|thx|ty|cheers)|^\W*(?:oh|ah)\W+(?:ok(?:ay)?|alright)\W*$",
    r"^\W*(?:好的?|嗯+|行)\W*(?:谢谢|多谢)",
)
stalls = _cue(
    r"""(?:one|a) (?:sec|second|minute|moment|min)|hang on|hold on|wait|let me (?:check|think|see|look|find)
    |brb|h+m+|u+m+|not sure""",
    "稍等|等一?下|等等|我[看想查找](?:一下|[看想查找下])",
)
asks_for_news = _cue(
    r"""any (?:news|updates?|word)|(?:been|it|yet) approved|still (?:waiting|there)|what'?s happening
    |^\W*(?:hello|well|so)(?=\?)""",
    "有结果|有消息|好了吗|通过了|批准了|审核.{0,3}[吗没]",
)
asks_how_long = _cue(
    r"how long (?:does|will|would) (?:that|this|it) take\W*$", r"^\W*(?:那|大概)?(?:要|需要)?等?多久\W*$"
)
is_unfinished = _cue(
    r"^[a-z' -]{0,40}\b(?:(?<!it )(?<!that )is|it'?s|the|my|under|and)[\s:.…]*$", r"^\w{0,8}[号箱址]是[\s:：]*$"
)
asks_for_email = _cue("e-?mail", "邮箱")
asks_why = _cue("why|reason", "原因|为什么")
_DETAIL = _pattern(r"number|e-?mail|address|name|username|id|phone|reason|amount", "单号|邮箱|地址|姓名|手机|电话|原因")
_chooses = _cue("order|which|why", "订单|哪")
_offers_more = _cue(r"anything else|something else|else (?:i|we) can", "还有(?:什么|其他|别的)|其他(?:问题|需要)")

_COMMON_TERMS = frozenset({"order", "订单", "change", "update", "the", "up", "to", "for", "办理", "修改"})


def asks_for_details(template: str) -> bool:
    """Whether a reply waits for something that a call needs, rather than merely offering more help."""
    return any(
        any(clause.asks for clause in sentence.clauses)
        and (_DETAIL.search(lowered(sentence.text)) or _chooses(sentence.text))
        and not _offers_more(sentence.text)
        for sentence in clauses.read(template).sentences
    )


def asks_again(template: str, earlier: str) -> bool:
    """Whether a question wants all that an earlier one did, in whatever words."""
    wanted, now = (set(_DETAIL.findall(lowered(text))) for text in (earlier, template))
    return template == earlier or bool(wanted and wanted <= now)


def asks(template: str) -> bool:
    return clauses.read(template).asks


def has_substance(template: str) -> bool:
    """False for a greeting, which is what a model answers to a message whose context it cannot see."""
    return bool(clauses.read(template).statements) or asks_for_details(template)


def reports(template: str) -> bool:
    """Whether a reply tells the customer something, as one that follows a call should."""
    reading = clauses.read(template)
    return bool(reading.claims) or any(slot in template for slot in ("⟦result:", "⟦arg:", "⟦id"))


def length(text: str) -> float:
    """In words, apart from ids and e-mail addresses. Two Chinese characters make a word."""
    parts = words(re.sub(r"[!-~]{0,64}[@\d][!-~]*", " ", text))
    return sum(0.5 if UNSPACED.match(part) else 1 for part in parts)


def is_fragment(text: str) -> bool:
    """Whether a message is so short that it may be one part of a burst."""
    return length(text) <= 3 and not is_question(text)


def terms(text: str) -> set[str]:
    """The words by which one call can be told from another: pairs of characters, in scripts without spaces."""
    parts = words(text)
    pairs = {left + right for left, right in pairwise(parts) if UNSPACED.match(left) and UNSPACED.match(right)}
    return (pairs | {part for part in parts if not UNSPACED.match(part)}) - _COMMON_TERMS
