"""What a text is about: its content words, in English and Chinese, with common shop synonyms folded together."""

import re
import threading
from functools import lru_cache

import snowballstemmer

from rasa_precedent.privacy.lexicon import word_set
from rasa_precedent.text.tokens import SLOT, UNSPACED, words

HAN = re.compile(r"[\u3400-\u9fff]+")


_FUNCTION = word_set("""
    a an the this that these those it its i me my mine we us our ours you your yours u ur he she him her his they them
    their there here is am are was were be been being do does did doing have has had having will would shall should can
    could may might must cannot ll ve re d s t m don doesn didn isn aren wasn weren won wouldn couldn haven hasn im ive
    dont cant of to in on at by for with from as into about up out off over within per and or but so if then than when
    while once until what whats which who how why where any some all each every no not nor never just also too very
    really still yet already now currently only even actually please pls kindly get gets got need needs want wanted like
    know tell let go going take takes make thing things something anything one way much many long longer anymore
    more again able usually
    typically normally generally around roughly approximately well oh ah um hmm yes yeah yep yup nope ok okay alright
    的 了 吗 呢 吧 啊 哦 呀 哈 啦 嘛 哟 噢 嗯 亲 亲亲 我 我们 你 你们 您 咱们 咱 它 这 那 这个 那个 这边 是 有 在 和
    与 或 都
    也 就 还 会 要 能 可以 可 给 把 被 请 请问 一下 一个 什么 怎么 多少 多久 几 不 没 没有 不是 为 对 从 到 内 后 前
    个 想 需要
    现在 目前 一般 大概 左右 通常 有没有 是不是 是否 能不能 本店 小店 我家 家 问 问下 知道 如何 之内 以内 已 已经 只
    才 不再 起
""")
_GENERIC = word_set("""
    item items product products order orders purchase shop store customer customers policy cost costs price priced fee
    fees charge charges pay offer offers use using accept accepted allow allowed available
    window period limit deadline rate
    standard regular normal ordinary new changed updated extended raised lowered increased reduced dropped gone
    期限 普通 标准 调整 改为 改成 即日 商品 东西 产品 宝贝 订单 店铺 支持 提供 收 收取 费用 价格 钱 使用 用
""")
COURTESY = word_set("""
    hello hi hey dear morning afternoon evening night day today weekend week good great nice lovely wonderful awesome
    perfect excellent fantastic fine cool sure certainly absolutely definitely course right thank thanks welcome sorry
    apologize apologise apologies apology unfortunately afraid regret understand understood see hear glad happy pleasure
    pleased problem problems worries worry help helping helped assist assistance anytime time rush bye goodbye care
    enjoy
    rest contacting contact reaching reach touch getting patience patient waiting wait inconvenience trouble confusion
    appreciate hope wish question questions else further other sir madam ma mr ms mrs best regards gotcha noted first
    next however information info providing letting chatting shopping choosing look looks sounds feel free news
    您好 你好 好 好的 好呢 谢谢 感谢 客气 不客气 抱歉 不好意思 对不起 很 非常 再见 祝 生活 愉快 欢迎 光临 咨询 帮
    帮助 问题
    其他 还有 随时 联系 了解 明白 理解 收到 没问题 没关系 着急 别 麻烦 不便 带来 久等 高兴 服务 是的 当然 说 购物 下次
""")

_SYNONYMS = {
    "courier": r"carriers?|(?:delivery|shipping) company|who (?:delivers|do you ship with)|快递公司|(?:什么|哪家)快递",
    "ship": r"deliver(?:y|ies|s|ed)?|postage|p&p|freight|运费(?!险)|邮费|快递费|配送费|包邮|免邮",
    "return": r"(?:send|sending|ship|post|bring) (?:\w+ ){0,2}back|退货|退回来|寄回",
    "refund": r"money back|reimburs\w+|退款|退钱",
    "coupon": r"(?:(?:promo(?:tional)?|discount|coupon|voucher) )?codes?|vouchers?|promos?|优惠券|优惠码|折扣码",
    "warranty": r"guarantee[ds]?|保修期?|质保期?",
    "phone": r"telephone|hotline|helpline|客服电话|热线|电话",
    "open": r"opening hours|business hours|营业时间|上班时间",
    "exchange": r"swap(?:s|ped)?|换货",
    "insurance": r"运费险",
}
_SYNONYM = re.compile("|".join(f"(?P<{word}>(?<![a-z])(?:{forms})(?![a-z]))" for word, forms in _SYNONYMS.items()))
_ADDRESS = re.compile(r"⟦(?:[a-z]+[_:])?name\b[^⟧]*⟧")
_stemmer = snowballstemmer.stemmer("english")
_stemming = threading.Lock()


def pattern(english: str, chinese: str = "") -> re.Pattern[str]:
    """Whole English words or Chinese phrases, to be matched against `lowered` text. Line breaks are layout."""
    english, chinese = (re.sub(r"\s*\n\s*", "", part) for part in (english, chinese))
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])" + (f"|{chinese}" if chinese else ""))


def lowered(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def unaddressed(text: str) -> str:
    """Without the customer's name, which makes no difference to what is said."""
    return _ADDRESS.sub("", text)


def plain(text: str) -> str:
    """Equal for texts that differ only in case, punctuation and a form of address."""
    return " ".join(words(unaddressed(text)))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    with _stemming:
        return str(_stemmer.stemWord(word))


def content_words(text: str, *, courtesy: bool = False, generic: bool = False) -> tuple[str, ...]:
    """The stems that carry meaning, in order, without numbers and slots.

    Pleasantries, and words such as "item" and "cost" that any answer might hold, count only where asked for.
    """
    text = _SYNONYM.sub(lambda match: f" {match.lastgroup} ", SLOT.sub(" ", text.lower()))
    return tuple(
        stem(word) if word.isascii() else word
        for word in _split(text)
        if word not in _FUNCTION
        and (courtesy or word not in COURTESY)
        and (generic or word not in _GENERIC)
        and not word.isdigit()
    )


def _split(text: str) -> list[str]:
    if not UNSPACED.search(text):
        return words(text)
    import rjieba  # Its dictionary takes a tenth of a second, which most bots never need.

    return [word for piece in rjieba.cut(text) for word in ([piece] if HAN.fullmatch(piece) else words(piece))]
