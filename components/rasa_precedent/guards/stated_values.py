"""The checkable values in a sentence: prices, periods, codes, links, days and names."""

import re
from typing import NamedTuple

from rasa_precedent.guards.content_words import COURTESY, lowered, pattern
from rasa_precedent.text.tokens import SLOT


class StatedValue(NamedTuple):
    unit: str
    """Only values of one unit can contradict each other."""
    amount: str


COSTLY = frozenset({"money", "threshold", "percent", "code", "link", "email", "phone"})
"""The units in which a wrong answer costs the seller money, or sends customers astray."""

_SPELT = {
    word: str(number)
    for names in (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
        "零 一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五",
    )
    for number, word in enumerate(names.split())
} | {"twenty": "20", "thirty": "30", "sixty": "60", "ninety": "90", "两": "2", "二十": "20", "三十": "30", "半": "0.5"}
_DIGITS = r"\d+(?:[.,]\d+)*"
_COUNT = rf"(?:{_DIGITS}|(?<![a-z])(?:{'|'.join(sorted(_SPELT, key=len, reverse=True))}))"
_RANGE = rf"{_COUNT}(?: ?(?:-|–|~|to|or|到|至) ?{_COUNT})?"
_PRICE = (
    rf"[$€£¥￥] ?{_DIGITS}"
    rf"|{_COUNT} ?(?:[$€£]|(?:dollars?|bucks|euros?|pounds?|usd|eur|gbp|cny|rmb|yuan|cents?)\b|元|块钱?)"
)
_PERIODS = {"min": "分钟", "hour": "小时", "day": "天|工作日|日内", "week": "周|星期", "month": "个月", "year": "年"}
_WEEKDAYS = r"\b(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?\b|(?:周|星期)[一二三四五六日天末]"
_UNITS = {
    "email": r"[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+",
    "link": r"(?:https?://|(?<![a-z0-9.-])(?:[a-z0-9-]{2,63}\.){1,4}(?=[a-z]{2,12}/|(?:com|org|net|io|example|cn"
    "|uk)\b))"
    r"[a-z0-9./?=&%#_~+:@-]*[a-z0-9]",
    "phone": r"\+?\(?\d{1,4}\)?(?:[ -]\(?\d{2,4}\)?){2,4}(?!\d)",
    "threshold": rf"(?:\b(?:over|above|under|below|least|more than|less than)|满|超过) ?(?:{_PRICE}"
    "|{_DIGITS}(?= ?[包减免]))",
    "money": _PRICE,
    "percent": rf"{_COUNT} ?(?:%|percent\b|折)",
    "clock": rf"\d\d?(?::\d\d)? ?[ap]\.?m\b|\d\d?:\d\d|{_COUNT} ?点(?![点击儿])",
    "period": rf"(?:{_RANGE}[ -]?(?:(?:working|business|calendar) |个(?!月))?"
    rf"(?:(?:min(?:ute)?|hour|day|week|month|year)s?\b|{'|'.join(_PERIODS.values())}))|\b(?:same|next)[ -]day\b|当天"
    rf"|次日",
    "weekday": _WEEKDAYS,
    "code": r"(?<![a-z0-9])(?=[a-z-]{0,30}\d)(?=[\d-]{0,30}[a-z])(?!\d+(?:st|nd|rd|th"
    "|[a-z]{1,2})\b)[a-z0-9][a-z0-9-]{3,}",
    "number": _DIGITS,
}
_VALUE = re.compile("|".join(f"(?P<{unit}>{form})" for unit, form in _UNITS.items()))
_HINT = re.compile(r"[\d@/]|\.[a-z]|min|hour|day|week|month|year|dollar|euro|pound|percent|[元块折点天日周期月年时钟]")
_NUMBER = re.compile(_COUNT)
_FREE = pattern(
    r"""(?<!feel )(?<!toll[ -])(?<![a-z]-)free(?! to)|no (?:extra |additional )?(?:charge|cost|fee)|complimentary
    |costs? (?:you )?nothing""",
    "免费|包邮|免邮|免运费|不收费|不要钱",
)
_FORMER = re.compile(
    rf"(?:\b(?:instead of|rather than|(?:up|down) from|used to (?:be|cost|take)|previously|formerly|no longer|not|was)"
    rf"|\bfrom(?= \S+(?: \w+)? to [$€£]?\d)(?<=ed from)|不再是|不是|原来是?|之前是?|以前是?|[由从](?=.{{1,8}}(?:改"
    rf"|调|延长|缩短)))"
    rf" ?(?:{_PRICE}|{_UNITS['period']}|{_UNITS['percent']})"
)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][A-Za-z&]+|(?<![A-Za-z0-9])[A-Z]{3,}(?![A-Za-z0-9])")


def split_values(text: str) -> tuple[tuple[StatedValue, ...], str]:
    """The values of a text in order, and the lower-case text with `#` where each stood."""
    bare = SLOT.sub("⟦⟧", text)
    frame = lowered(bare)
    found: list[StatedValue] = []

    def take(match: re.Match[str]) -> str:
        found.append(StatedValue(str(match.lastgroup), _amount(str(match.lastgroup), match[0])))
        return " # "

    if _HINT.search(frame):
        frame = _VALUE.sub(take, _FORMER.sub(" ", frame))
    if _FREE.search(frame):
        # "Free over $50" does not contradict "postage is $5".
        conditional = any(value.unit == "threshold" for value in found)
        found.append(StatedValue("threshold" if conditional else "money", "free"))
        frame = _FREE.sub(lambda match: "运费 #" if "邮" in match[0] or "运" in match[0] else "#", frame)
    for name in names(bare):
        if name.isupper() and len(name) >= 5 and not bare.isupper() and name.lower() in frame:
            found.append(StatedValue("code", name.lower()))
            frame = frame.replace(name.lower(), "#")
    return tuple(found), frame


def names(text: str) -> list[str]:
    """Words that are capitalised in the middle of a sentence: carriers, places, brands and codes."""
    return [
        name
        for name in _NAME.findall(text)
        if name not in ("ID", "OK") and (name.isupper() or name.lower() not in COURTESY)
    ]


def _amount(unit: str, text: str) -> str:
    if unit == "phone":
        return re.sub(r"\D", "", text)
    if unit in ("email", "link", "code", "weekday", "clock"):
        return re.sub(r"^(?:https?://)?(?:www\.)?| |(?<=day)s$", "", text)
    numbers = "-".join(re.sub(r"\.0+$|,(?=\d{3})", "", _SPELT.get(part, part)) for part in _NUMBER.findall(text))
    if unit != "period":
        return numbers
    size = next((name for name, chinese in _PERIODS.items() if re.search(f"{name}|{chinese}", text)), "day")
    return f"{numbers} {size}" if numbers else text.replace("-", " ")
