"""Values that are written alike in every language: e-mail addresses, links, phone numbers and ids.

Each function takes `folded` text. Every repeat is bounded or starts a run, so the time is linear in the text.
"""

import re

from rasa_precedent.text.tokens import EMAIL, LETTER
from rasa_precedent.text.typed_value import TypedValue

_ADDRESS = re.compile(
    rf"(?<!{LETTER})(?P<email>{EMAIL})"
    r"|(?P<link>(?:https?://|(?<![a-z0-9.@-])(?:www\.|(?:[a-z0-9-]{2,63}\.){1,4}"
    r"(?=[a-z]{2,12}/|(?:com|org|net|io|example|cn|uk)(?![a-z0-9]))))[a-z0-9./?=&%#_~+:@-]*[a-z0-9/])"
)
_MAY_HAVE_ADDRESS = re.compile(r"@|://|\.[a-z]")
_PHONE = re.compile(
    r"(?=[\d+(])(?<![a-z\d+#-])(?<!\d[.,:])(?:\+\d{1,3}[ .-]?)?(?:\(\d{1,5}\)[ .-]?)?"
    r"\d{1,15}(?:[ .-]\d{2,8}){0,5}(?:x\d{1,6})?(?![a-z\d]|[:,/.-]\d)"
)
_PHONE_LAYOUT = re.compile(r"[+(].*|\d+(?:[ -]\d+){2,}|\d+(?:\.\d+){2,}|0\d+[ -]\d+")
CODE = re.compile(r"(?<![a-z\d])(?=(?:[a-z][_-]?){0,30}\d)(?<!\d[.,:])(?!\d+[.,:]\d)[a-z\d]+(?:[_-][a-z\d]+)*")
"""A run of letters and digits that has a digit, and is no part of a figure."""
_MEASURE = re.compile(r"\d{1,4}(?:(?:[a-z]{2})?-\d{1,4})?(?:[a-z]{1,7}|(?:-[a-z]+)*)")
"""Such as 500g, 30-day and 9am-5pm."""


def addresses(text: str) -> list[TypedValue]:
    return [
        TypedValue("email" if match["email"] else "link", *match.span(), match[0], str(match.lastgroup))
        for match in (_ADDRESS.finditer(text) if _MAY_HAVE_ADDRESS.search(text) else ())
    ]


def phones(text: str) -> list[TypedValue]:
    found = []
    for match in _PHONE.finditer(text):
        number = match[0].partition("x")[0]  # Without its extension.
        if len(number) >= 7 and 7 <= len(digits := re.sub(r"\D", "", number)) <= 15:
            laid_out = bool(_PHONE_LAYOUT.fullmatch(number))
            value, how = "+" * match[0].startswith("+") + digits, "phone" if laid_out else "phone_digits"
            found.append(TypedValue("phone", *match.span(), value, how, laid_out))
    return found


def ids(text: str, written: str) -> list[TypedValue]:
    """Every `CODE`, in the case in which it was `written`."""
    found = []
    for match in CODE.finditer(text):
        code, (start, end) = match[0], match.span()
        marked = text[start - 1 : start] == "#"
        if code.isdigit():
            sure = len(code) >= 5 or (len(code) >= 3 and code[0] == "0")
        else:
            sure = len(code) >= 4 and not _MEASURE.fullmatch(code)
        how = "id_marked" if marked else "id_digits" if code.isdigit() else "id_code"
        value = written[start:end] if written[start:end].isascii() else code
        found.append(TypedValue("id", start, end, value, how, sure or marked))
    return found
