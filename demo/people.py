"""Made-up order numbers and e-mail addresses, in several shapes."""

import re
import string
from random import Random

from demo.wording import expand

_ID_SHAPES = ("99999",) * 5 + ("9999999", "9999999", "999999", "9999", "AA-9999a", "AA-99999", "A9999999", "999-9999")
_ALPHABETS = {"9": string.digits, "A": string.ascii_uppercase, "a": string.ascii_lowercase}
_SYLLABLE = "[b|d|j|k|l|m|n|r|s|t|v|z|ch][a|e|i|o|u][|||n|l|r]"
_DOMAIN = "[example.com|example.com|example.com|example.org|example.net|mail.example.com|post.example]"


def order_id(random: Random) -> str:
    drawn = re.sub("[9Aa]", lambda kind: random.choice(_ALPHABETS[kind[0]]), random.choice(_ID_SHAPES))
    return re.sub("^0", "1", drawn)


def email(random: Random) -> str:
    word = _SYLLABLE * 2
    user = random.choice((word, word, f"{word}[.|_]{word}", f"{word}{random.randrange(100)}", f"[a|j|m].{word}"))
    return expand(f"{user}@{_DOMAIN}", random)
