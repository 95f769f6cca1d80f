"""Noticing that the customer wants a person."""

import re

from rasa_precedent.guards.vocabulary import lowered, pattern

_KIND = r"(?:(?:real|live|actual|human|proper|customer (?:service|support|care)|support|service|senior) )"
_ROLE = r"(?:human(?: being)?s?|agents?|representatives?|reps?|operator|supervisor|manager|advis[eo]r|employee)"
_ANYONE = (
    rf"(?:(?:an?|the|your|some|one of your|a member of(?: your| the)?) )?{_KIND}{{0,2}}"
    rf"(?:{_ROLE}|person|people|some ?(?:one|body)|any(?:one|body)|staff|team|colleagues?|boss|customer (?:service|support|care)|support)"
)
_HUMAN = rf"(?:(?:an?|the|your|some) )?(?:{_KIND}{{0,2}}{_ROLE}|{_KIND}{{1,2}}(?:person|people)|some ?(?:one|body) (?:real|human))"
_WANTS = pattern(
    rf"""(?:speak|talk|chat|deal)(?:ing)? (?:directly )?(?:to|with) {_ANYONE}
    |(?:connect|transfer|put|pass|hand|switch|forward|escalate|route|redirect)(?:ed|red)? (?:me |this |us |it )?(?:through |over |on |in touch )?(?:to|with) {_ANYONE}
    |(?:want|need|like|prefer|get(?: me)?|give me|find me|fetch|bring(?: me| in)?|have|request(?:ing)?|demand|reach|call) (?:{_HUMAN}|a person)(?! (?:who|that|to (?:sign|be home)|fee|discount|account))(?!'s)
    |(?:is there|are there|any) (?:any )?(?:{_HUMAN}|a person) (?:there|here|available|around|online|i can|who can|that can|to (?:talk|help|speak))
    |(?:is there|are there) (?:any )?{_HUMAN}(?=\W*$)|(?:can|could|let) (?:{_HUMAN}|a person) (?:please )?(?:help|take|look|handle|call|answer|deal)
    |^\W*(?:(?:please|just|hi|hello|no|now|ok)\W+)*(?:(?:{_HUMAN}|(?:a )?person|live (?:chat|support|help)|customer (?:service|support))\W*){{1,4}}(?:(?:please|pls|plz|now|help|support|asap)\W*)*$
    |(?:transfer|escalate) (?:me|this)(?=\W*$| please| now)|human (?:help|support|assistance)
    |(?:not|no|don't want|do not want|tired of|sick of|enough of|done with|stop) (?:(?:talk|speak|chat)(?:ing)? (?:to|with) |to (?:talk|speak|chat) (?:to|with) )(?:an? |this |the )(?:chat ?)?(?:bot|robot|machine|computer)""",
    r"""转.{0,2}人工|人工(?:客服|服务|坐席|在吗|呢)|(?:找|要|接|叫|换|有|请|呼叫).{0,3}(?:人工(?![费智])|真人|活人)|^\W*(?:(?:人工|真人)\W*)+$|真人客服
    |(?:找|叫|换|联系|见|让).{0,4}(?:经理|主管|负责人|店长|老板)|转接?客服|(?:跟|和|与)(?:真人|人工|人)(?:说|聊|沟通|谈|对话)|不[想要].{0,3}机器人""",
)
_REFUSES = re.compile(
    r"(?:\b(?:don't|dont|do not|no need|not|never|without|rather not|didn't|won't) (?:(?:really|even|want|wanna|need|have|wish|for|to|be|asking|trying) )*"
    r"|\b(?:was|were|been|already|after|when i|while) (?:just )?|\bthanks? (?:you )?for |(?:不用|不要|不需要|无需|不想|别|不必).{0,1})$"
)
_DECLINED_IN_CHINESE = re.compile(r"(?:不用|不要|不需要|无需|不想|别|不必).{0,2}(?:人工|真人)")
_LONGEST = 2_000


def asks_for_person(text: str) -> bool:
    """True for "can I talk to someone?" and "转人工"; false for "no need for an agent" and "are you human?"."""
    low = lowered(text if len(text) <= _LONGEST else f"{text[: _LONGEST // 2]} {text[-_LONGEST // 2 :]}")
    if _DECLINED_IN_CHINESE.search(low):
        return False
    return any(not _REFUSES.search(low[max(0, match.start() - 60) : match.start()]) for match in _WANTS.finditer(low))
