"""People's names in Chinese, as `NameRules` asks for them."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate

import rjieba
from faker.providers.person.zh_CN import Provider

from rasa_precedent.lang import get_language
from rasa_precedent.lang.name_rules import NameContext

_HAN = re.compile("[\u4e00-\u9fff]")
_TITLE = "先生|女士|小姐姐|小姐|老师|经理|师傅|同学|医生|老板|太太|阿姨|总(?![共计是价额数部之算])|哥|姐"

_DOUBLE_SURNAMES = "欧阳|司马|上官|诸葛|东方|皇甫|慕容|司徒|令狐|夏侯"
_PART = "(?:(?![的了是我您你他她们在和与吗呢吧啊呀哦请就都也还把被给说要想有没不这那很已会将])[\u4e00-\u9fff])"
_CLOSED = r"(?![\u4e00-\u9fff])"
_HELLO = "您好|你好|早上好|上午好|下午好|晚上好"
_WORDS = get_language("zh").words("names.not_names")


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    surname = f"(?:{_DOUBLE_SURNAMES}|[{_surnames()}])"
    full = f"{surname}(?:{_PART}{{1,2}}|想)"
    pet = f"(?:(?!小姐|小哥|阿姨)[小阿]{_PART}|(?P<twice>{_PART})(?P=twice))"
    start = r"(?<![\u4e00-\u9fff])"
    cues = [
        (f"(?:我叫|我的?名字[是叫]|姓名[是为]?[:： ]*)(?P<name>{full}|{_PART}{{2,3}})", "self"),
        (f"(?:我|免贵)姓(?P<name>{surname})", "self"),
        (f"我是(?P<name>{surname}{_PART}{{0,2}}?(?:{_TITLE})|(?:{full}|{pet})(?={_CLOSED}|本人|很高兴|为您))", "self"),
        (f"(?:客服|顾问|专员|管家|助理)[ :：]?(?P<name>{pet}|{full}(?={_CLOSED}|为您|很高兴))", "staff"),
        (f"(?P<name>{pet})(?=很高兴|竭诚|[来在]?为您服务)", "staff"),
        (f"[-–—~～/^](?P<name>{pet}|{full})\\s*\\Z", "signed"),
        (f"(?:亲爱的|尊敬的)(?P<name>{surname}{_PART}{{0,2}}?(?:{_TITLE})|{_PART}{{2,3}}{_CLOSED})", "greeted"),
        (f"(?!(?<=[感谢多])谢)(?P<name>{surname}(?:{_PART}{{0,2}}?|想)(?:{_TITLE}))", "titled"),
        (f"{start}(?P<name>{full}|{pet})[，, ]?(?:{_HELLO})", "greeted"),
        (
            f"(?:{_HELLO}|谢谢您?|抱歉|对不起|不好意思|久等了|好的|不客气|再见)[，, ]?(?P<name>{full}|{pet}){_CLOSED}",
            "wary",
        ),
        (
            f"(?:收件人|收货人|联系人|签收人|快递员|持卡人|户名|名叫)[是为:： ]*(?:改[成为])?(?P<name>{full}|{pet})",
            "person",
        ),
        (f"(?:朋友|同事|老公|老婆|妻子|丈夫|儿子|女儿|妈妈|爸爸|室友|邻居)叫?(?P<name>{full}|{pet})", "wary"),
        (f"{start}(?P<name>{full}|{pet}){_CLOSED}", "alone"),
    ]
    return [(re.compile(pattern), role) for pattern, role in cues]


@cache
def _surnames() -> str:
    """Single-character surnames, the most frequent first."""
    return "".join(name for name in Provider.last_names if len(name) == 1 and re.match(_PART, name))


@cache
def _given_characters() -> frozenset[str]:
    return frozenset("".join(Provider.first_names) + "美晓思雨子梓涵轩怡嘉琪浩然欣悦诗雅梦瑶泽豪俊薇菲媛蕾德天永家海山")


@cache
def name_characters() -> str:
    return "".join(sorted({name[-1] for name in Provider.first_names} - set("小想")))


def short_forms(name: str) -> list[str]:
    return [name[1:]] if len(name) == 3 and not re.search("先生|女士|小姐|老师|经理|师傅", name) else []


def stand_in(name: str, draw: Callable[[str, Sequence[str]], str]) -> str:
    stem = re.sub(f"(?:{_TITLE})$", "", name) or name
    first, rest = stem[0], stem[1:][-2:]
    if first not in "小阿":
        first = draw(first, _surnames()[:30] if first in _surnames() else name_characters())
    return first + "".join(draw(old, name_characters()) for old in rest) + name[len(stem) :]


def find_names(text: str, context: NameContext) -> list[tuple[int, str, str]]:
    found = []
    taken: set[int] = set()

    def add(start: int, name: str, role: str) -> None:
        places = range(start, start + len(name))
        if taken.isdisjoint(places) and name not in _WORDS and name not in context.public:
            taken.update(places)
            found.append((start, name, role))

    known = sorted((name for name in context.known if len(name) > 1 and _HAN.match(name)), key=len, reverse=True)
    for pattern, cue in _patterns():
        for match in pattern.finditer(text):
            start, name = match.start("name"), match["name"]
            if cue == "titled":
                start, name = _titled(text, start, name)
            elif len(name) == 3 and _HAN.match(text, match.end("name")) and name[2] not in _given_characters():
                name = name if len(rjieba.cut(text[start + 2 : start + 6], False)[0]) == 1 else name[:2]
            if name and (role := _role(cue, name, context)):
                add(start, name, role)
    for name in known:
        for match in re.finditer(re.escape(name), text):
            add(match.start(), name, "person")
    position = 0
    for word, tag in rjieba.tag(text):
        if tag.startswith("nr") and _looks_like_name(word):
            add(position, word, "maybe")
        position += len(word)
    for start, name in _made_of_name_characters(text):
        add(start, name, "maybe")
    return sorted(found)


def _made_of_name_characters(text: str) -> Iterator[tuple[int, str]]:
    """Names that the tagger misses, where they cut through no word of the dictionary."""
    matches = list(_usual_name().finditer(text))
    borders = {0, *accumulate(map(len, rjieba.cut(text, False)))} if matches else set()
    for match in matches:
        name = match[0]
        if {*match.span()} <= borders and name[:2] not in _WORDS:
            first = rjieba.cut(name, False)[0]
            if len(first) == 1 or _looks_like_name(name):
                yield match.start(), name


@cache
def _usual_name() -> re.Pattern[str]:
    given = f"[{''.join(_given_characters() - set('小想'))}]"
    return re.compile(f"[{_surnames()[:150]}]{given}{{2}}|(?<=[由给找叫和])[{_surnames()}]{given}{{1,2}}")


def _titled(text: str, start: int, name: str) -> tuple[int, str]:
    """Narrows a match that began inside the word before it: 谢谢张先生 holds two surnames."""
    offset, position = max(0, start - 4), max(0, start - 4)
    stem_end = start + len(re.sub(f"(?:{_TITLE})$", "", name))
    for word, tag in rjieba.tag(text[offset : start + len(name)]):
        plain = len(word) > 1 and position + len(word) <= stem_end and (word in _WORDS or not tag.startswith("nr"))
        if start <= position < stem_end and word[0] in _surnames() and not (plain and not _looks_like_name(word)):
            return position, text[position : start + len(name)]
        position += len(word)
    stem = text[start:stem_end]
    if _looks_like_name(stem) or (
        name.endswith(("先生", "女士", "小姐")) and len(stem) > 1 and not _is_plain_word(stem)
    ):
        return start, name
    last = stem_end - 1
    return (last, text[last : start + len(name)]) if text[last] in _surnames()[:60] else (start, "")


def _role(cue: str, name: str, context: NameContext) -> str:
    if cue == "titled":
        return "self" if context.name_asked and not context.by_agent else "addressed"
    if cue == "staff":
        return "" if _is_plain_word(name) else "self" if context.by_agent else "person"
    if cue == "alone" and context.name_asked and not _is_plain_word(name):
        return "self"
    if cue == "signed":
        return "" if _is_plain_word(name) else "self"
    if cue in ("wary", "alone"):
        no_word = cue == "wary" and len(rjieba.cut(name, False)) == len(name) and name[0] in _surnames()
        no_word |= cue == "wary" and len(name) == 3 and set(name[1:]) <= _given_characters()
        return "addressed" if no_word or _looks_like_name(name) or name in context.known else ""
    return "" if _is_plain_word(name) and len(name) > 1 else cue


def _is_plain_word(name: str) -> bool:
    """Whether the dictionary has it, or its beginning, as something other than a name."""
    if name in _WORDS or name[:2] in _WORDS:
        return True
    first = rjieba.cut(name, False)[0]
    plain = len(first) > 1 and not rjieba.tag(first)[0][1].startswith("nr")
    return plain and not _looks_like_name(name) and name[0] not in "小阿" and name[0] != name[1]


def _looks_like_name(word: str) -> bool:
    if word in _WORDS or word[:2] in _WORDS or not 2 <= len(word) <= 4:
        return False
    given = word[2:] if word[:2] in _DOUBLE_SURNAMES.split("|") else word[1:]
    if word[0] in "小阿老" and len(word) == 2:
        return given in _given_characters() or given in _surnames()[:30]
    if (len(given) == len(word) - 1 and word[0] not in _surnames()[:100]) or len(given) > 2:
        return False
    usual = sum(character in _given_characters() for character in given)
    likely = (usual and word[0] in _surnames()[:30]) or len(given) < len(word) - 1
    if not likely and len(rjieba.cut(word, False)) == 1:
        return False  # The dictionary tags many goods as names, 龙井茶 for one.
    tagged = rjieba.tag(word) in ([(word, "nr")], [(word, "nrfg")])
    return (len(given) == 2 and (usual == 2 or tagged)) or (usual == 1 and tagged)
