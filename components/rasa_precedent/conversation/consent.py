"""Reading the answer to a confirmation.

A message is a yes only if every token of it is accounted for. Whatever is left over may be a condition, a correction
or a question, and asking again costs far less than a wrong refund.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.text.tokens import TOKEN

Answer = Literal["yes", "no", "withdraw"]

_PHRASES = {
    "yes": """yes|y|yeah|yeh|yea|ya|yah|yep|yup|yse|ys|yees|yws|yed|aye|sure|ok|okay|okey|k|kk|alright|all right|fine
        |correct|confirm|confirmed|i confirm|agreed|i agree|affirmative|absolutely|definitely
        |certainly|of course|exactly|indeed|proceed|continue|go ahead|go on|go for it|do it|do that|do so|please do
        |lets do it|sounds good|sounds right|looks good|looks right|thats right|that is right|thats the one
        |that works|im sure|i am sure|i do|👍|👌|✅|✔|☑
        |是|是的|对|对的|好|好的|行|可以|嗯|确认|确定|同意|没问题|没错|要的|就这样|当然|我确认|我确定|我同意""",
    "no": """no|n|nope|nah|nop|negative|not now|not yet|not really|not today|rather not|id rather not|dont|do not
        |dont do it|dont do that|do not do it|do not do that|stop|wrong
        |incorrect|not right|not correct|decline|👎|❌|🚫|✖
        |不|不是|不对|不要|不行|不好|不可以|不确认|不同意|否|别|错了|先不|暂时不""",
    "withdraw": """never mind|nevermind|never mnd|nvm|forget it|forget that|forget about it|dont bother
        |do not bother|leave it|leave that|skip it|drop it|scrap that|scratch that|changed my mind|no need
        |not needed|doesnt matter|dont worry|keep it|keep the order|keep my order|leave it as it is
        |withdraw|take that back|take it back|call it off|abort|cancel the request|cancel my request|cancel that request
        |forget i asked|hang on to it|hold on to it|dont want it anymore|dont want to anymore
        |算了|算啦|不用|不需要|不办|不退|不取消|不改|不弄|没事|保持原样|不想退|不想取消|撤回|改主意|改变主意|不折腾|当我没说|留着""",
    "filler": """please|pls|plz|pleas|thanks|thank you|thx|ty|cheers|very much|so much|a lot|no problem|no worries
        |great|perfect|good|lovely|now|then|and|it|its|it is|that is|that|thats|this|the|my|me|for|with|i|ive
        |id like|would like|you can|just|oh|ah|all|hi|hello|🙂|😊|🙏|😀
        |请|谢谢|多谢|麻烦|谢谢你|谢谢您|麻烦你|麻烦您|帮我|给我|吧|啊|呀|哦|的|了|啦|就|那|这个""",
    # Made of the words of a yes, but a greeting, a question or a polite refusal.
    "other": """its fine|it is fine|its ok|its okay|its alright|its all right|thats ok|thats okay|thats alright
        |对了|是吧|对吧|好了""",
    # These may surround a no. Beside a yes they mean doubt.
    "hedge": """actually|sorry|wait|hold on|hang on|well|hmm|um|on second thought|on second thoughts|after all|anyway
        |ill|will|have|think|want|want to|id|like to|to|about|as it is|as is|anymore|request|instead|then|though
        |还是|先|等等|不好意思|抱歉|想|申请|暂时""",
}
_PUNCTUATION = frozenset('.,!;:-–—~。、()"')
# "ok thanks" is how people leave a chat, whatever was last said to them.
_SIGN_OFF = re.compile(
    r"(?:ok|okay|okey|kk?|alright|allright|fine|great|oh|ah|好的?|嗯|行|哦|👍|👌)+"
    r"(?:thanks|thankyou|thx|ty|cheers|谢谢|多谢)(?:verymuch|somuch|alot|你|您|啦|了)?"
)
_BUTTON = re.compile(r"(confirm|decline):([a-z]{10})")


def _tokens(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold()
    # Apostrophes, and the selectors that give an emoji its style or skin tone.
    text = re.sub("['’`\ufe0f\U0001f3fb-\U0001f3ff]", "", text)
    return [token for token in TOKEN.findall(text) if token not in _PUNCTUATION]


_KINDS = {tuple(_tokens(phrase)): kind for kind, phrases in reversed(_PHRASES.items()) for phrase in phrases.split("|")}
_LONGEST = max(map(len, _KINDS))
_VOCABULARY = {token for phrase in _KINDS for token in phrase}
# A slip of one letter can turn a short word into a yes ("five" into "fine"), so only long ones are mended to that.
_MENDABLE = sorted(
    {token for phrase, kind in _KINDS.items() for token in phrase if len(token) >= (7 if kind == "yes" else 4)}
)


def _mended(token: str) -> str:
    """ "yesss", "confrim" and "never minnd" as they were meant."""
    if token in _VOCABULARY or not token.isalpha() or len(token) > 20:
        return token
    if (short := re.sub(r"(.)\1+$", r"\1", token)) in _VOCABULARY:
        return short
    if len(token) < 4 or token in lexicon().frequency:
        return token
    match = process.extractOne(token, _MENDABLE, scorer=OSA.distance, score_cutoff=1)
    return match[0] if match else token


def _kinds(text: str, echoes: Iterable[str] = ()) -> list[str]:
    """The kind of each phrase, the longest first. A token that nothing explains is "other"."""
    echoed = {token for echo in echoes for token in _tokens(echo)}
    tokens = [token if token in echoed else _mended(token) for token in _tokens(text)]
    kinds, position = [], 0
    while position < len(tokens):
        for length in range(min(_LONGEST, len(tokens) - position), 0, -1):
            if kind := _KINDS.get(tuple(tokens[position : position + length])):
                break
        else:
            kind = "filler" if tokens[position] in echoed else "other"
        kinds.append(kind)
        position += length
    return kinds


def read_answer(text: str, *, echoes: Iterable[str] = ()) -> Answer | None:
    """None unless the message is an answer and nothing else. `echoes` are words that it may repeat: the call shown."""
    kinds = set(_kinds(text, echoes)) - {"filler"}
    if kinds == {"yes"}:
        return None if _SIGN_OFF.fullmatch("".join(_tokens(text))) else "yes"
    if "other" in kinds:
        return None
    if "withdraw" in kinds:
        return "withdraw"
    return "no" if "no" in kinds and "yes" not in kinds else None


def opening(text: str) -> str | None:
    """The answer that a longer message starts with, if any."""
    first = next((kind for kind in _kinds(text) if kind not in ("filler", "hedge")), None)
    return first if first in ("yes", "no", "withdraw") else None


def has_withdrawal(text: str) -> bool:
    return "withdraw" in _kinds(text)


def button_payload(answer: Literal["yes", "no"], button: str) -> str:
    return f"{'confirm' if answer == 'yes' else 'decline'}:{button}"


def read_button(text: str) -> tuple[Answer, str] | None:
    """What a button's payload answers, and which confirmation it was shown with."""
    match = _BUTTON.fullmatch(text.strip())
    return ("yes" if match[1] == "confirm" else "no", match[2]) if match else None
