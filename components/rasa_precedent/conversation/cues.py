"""Plain signs of what a message is doing, in English and Chinese. None of them can make a call run."""

import re
from collections.abc import Callable

from rasa_precedent.text import UNSPACED, words


def _cue(english: str, chinese: str) -> Callable[[str], bool]:
    pattern = re.compile(rf"\b(?:{english})\b|{chinese}", re.IGNORECASE)
    return lambda text: bool(pattern.search(text))


asks_to_undo = _cue(
    r"undo|revert|reverse (?:it|that|the)|un-?cancel|reinstate|take (?:it|that) back|did(?:n['’]?t| not) mean to",
    "撤销|撤回|恢复订单|反悔|点错",
)
means_another = _cue(
    r"other|another|different|wrong|second|not (?:that|this) (?:one|order)", "另一|另外|别的|其他|不是这|错了"
)
adds = _cue(r"also|too|as well|both|plus|and then", "还有|也|一起|都|另外还")
refers_back = _cue(r"it|that|this|instead|then|same", "那|这|改成|改为|还是|它")
is_question = _cue(
    r"^\W*(?:what|when|where|why|how|who|which|will|does|is (?:it|there|that)|do (?:i|you))",
    r"[?？]|吗|呢|多久|怎么|什么|多少|几天",
)
is_pleasantry = _cue(
    r"thanks?|thx|ty|cheers|bye|goodbye|that['’]?s all|ok|okay|great|cool|perfect|got it|one (?:sec|moment)|hang on|hold on",
    "谢谢|多谢|再见|好的|知道了|稍等|等一下|没有了",
)
asks_for_news = _cue(
    r"any (?:news|updates?|word)|(?:been|it|yet) approved|still (?:waiting|there)|what['’]?s happening|^\W*(?:hello|well|so)(?=\?)",
    "有结果|有消息|好了吗|通过了|批准了|审核.{0,3}[吗没]",
)
regrets = _cue(
    r"changed my mind|(?:want|like) to keep|(?:don['’]?t|do not) (?:do (?:it|that)|cancel|refund)|was a mistake|^\W*(?:never ?mind|wait\W+no|no\W+wait)",
    "改主意|不想退|不想取消|不退了|不取消了|^算了",
)
reports = _cue(
    r"done|all set|sorted|processed|issued|confirmed|booked|(?:cancel|refund|updat|chang|credit|plac|sen|ship)\w*",
    "⟦(?!name)|已|好了|成功",
)
asks_why = _cue("why|reason", "原因|为什么")
_requests = _cue(
    r"please (?:give|send|provide|share|tell|confirm)|(?:i['’]ll|i) (?:just )?need|(?:send|give|tell) me",
    "[?？]|请提供|请告诉|麻烦|发一下|发我",
)
_about_details = _cue(
    r"order|number|e-?mail|address|name|id|phone|which|reason|why|amount", "订单|单号|邮箱|地址|姓名|手机|电话|哪|原因"
)
_offers_more = _cue(r"anything else|something else|else (?:i|we) can", "还有(?:什么|其他|别的)|其他(?:问题|需要)")


def asks_for_details(reply: str) -> bool:
    """Whether a reply waits for something that a call needs, rather than merely offering more help."""
    sentences = re.findall(r"[^.!?。！？]+[.!?。！？]?", reply)
    return any(_requests(part) and _about_details(part) and not _offers_more(part) for part in sentences)


def is_fragment(text: str) -> bool:
    """Whether a message is so short that it may be one part of a burst."""
    parts = words(re.sub(r"\S+@\S+", "", text))
    length = sum(0.5 if UNSPACED.match(part) else 1 for part in parts if not part.isdigit())
    return length <= 3 and not is_question(text)
