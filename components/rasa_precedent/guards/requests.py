"""Noticing that the customer wants a person."""

import re
from functools import lru_cache

from rasa_precedent.guards.content_words import lowered, pattern

_KIND = r"(?:(?:real|live|actual|human|proper|customer (?:service|support|care)|support|service|senior) )"
_ROLE = r"(?:human(?: being)?s?|agents?|representatives?|reps?|operator|supervisor|manager|advis[eo]r|employee)"
_SOMEONE = "some ?(?:one|body)"
_DESK = "customer (?:service|support|care)"
_ANYONE = (
    rf"(?:(?:an?|the|your|some|one of your|a member of(?: your| the)?) )?{_KIND}{{0,2}}"
    rf"(?:{_ROLE}|person|people|{_SOMEONE}|any(?:one|body)|staff|team|colleagues?|boss|owner|{_DESK}|support)"
)
_HUMAN = (
    rf"(?:(?:an?|the|your|some) )?"
    rf"(?:{_KIND}{{0,2}}{_ROLE}|{_KIND}{{1,2}}(?:person|people)|{_SOMEONE} (?:real|human|in charge))"
)
_PERSON = rf"(?:{_HUMAN}|a person)"
_ENGLISH = (
    rf"(?:speak|talk|chat|deal|a word)(?:ing)? (?:directly )?(?:to|with) {_ANYONE}",
    r"(?:connect|transfer|put|pass|hand|switch|forward|escalate|route|redirect)(?:ed|red)? (?:me |this |us |it )?"
    rf"(?:through |over |on |in touch )?(?:to|with) {_ANYONE}",
    rf"(?:want|need|like|prefer|get|(?:get|give|find|bring) me|fetch|bring in|have|request(?:ing)?|demand|reach|call) "
    rf"{_PERSON}(?! (?:who|that|in a|to (?:sign|be home)|fee|discount|account|hair))(?!'s)",
    rf"(?:is there|are there|any) (?:any )?(?:{_PERSON}|{_SOMEONE}|anyone(?= i can| who can)) "
    r"(?:there|here|available|around|online|i can (?:talk|speak|chat)|who can|that can|to (?:talk|help|speak))",
    rf"(?:is there|are there) (?:any )?{_HUMAN}(?=\W*$)",
    rf"(?:can|could|let) (?:{_PERSON}|{_SOMEONE} (?:from|in|on) (?:your|the) \w+) (?:please )?"
    r"(?:help|take|look|handle|call|answer|deal)",
    rf"(?:^|(?<=[.!?,] ))(?:(?:please|just|hi|hello|no|now|ok)\W+){{0,3}}"
    rf"(?:(?:{_HUMAN}|(?:a )?person|live (?:chat|support|help)|{_DESK})\W*){{1,4}}"
    r"(?:(?:please|pls|plz|now|help|support|asap)\W*){0,3}$",
    r"(?:transfer|escalate) (?:me|this)(?=\W*$| please| now)|human (?:help|support|assistance)",
    r"(?:not|no|don't want|do not want|tired of|sick of|enough of|done with|stop) (?:to )?(?:talk|speak|chat)(?:ing)? "
    r"(?:to|with) (?:an? |this |the )(?:chat ?)?(?:bot|robot|machine|computer)",
)
_CHINESE = (
    r"转.{0,2}人工|人工(?:客服|服务|坐席|在吗|呢)|真人客服|转接?客服|^\W*(?:(?:人工|真人)\W*){1,9}$",
    r"(?:找|要|接|叫|换|有|请|呼叫|来).{0,3}(?:人工(?![费智缝制])|真人(?![实试图])|活人)",
    r"(?:找|叫|换|联系|见|让).{0,4}(?:经理|主管|负责人|店长|老板)",
    r"(?:跟|和|与)(?:真人|人工|人)(?:说|聊|沟通|谈|对话)|不[想要].{0,3}机器人",
)
_WANTS = pattern("|".join(_ENGLISH), "|".join(_CHINESE))
_NOT_MEANT = re.compile(
    r"\b(?:don't|dont|do not|no need|not|never|without|didn't|won't) "
    r"(?:(?:really|even|want|wanna|need|have|wish|for|to|be|asking|trying) )*$"
    r"|\b(?:was|were|been|already|after|when i|while|had to|thanks? (?:you )?for) (?:just )?$"
)
_DECLINED_IN_CHINESE = re.compile(r"(?:不用|不要|不需要|无需|不想|别|不必)[^，。,]{0,2}(?:人工|真人)")
_ENDS = 1_000


@lru_cache(maxsize=1024)
def asks_for_person(text: str) -> bool:
    """True for "can I talk to someone?" and "转人工"; false for "no need for an agent" and "are you human?"."""
    low = lowered(text if len(text) <= 2 * _ENDS else f"{text[:_ENDS]} {text[-_ENDS:]}")
    if _DECLINED_IN_CHINESE.search(low):
        return False
    return any(not _NOT_MEANT.search(low[max(0, wish.start() - 60) : wish.start()]) for wish in _WANTS.finditer(low))
