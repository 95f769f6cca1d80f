"""A message's text without its HTML and its Markdown."""

import html
import re
from functools import cache
from html.parser import HTMLParser
from typing import Any

_BLOCKS = "p div br li ul ol tr table h1 h2 h3 h4 h5 h6 hr blockquote pre section header footer".split()  # noqa: SIM905
_HIDDEN = ("script", "style", "head", "title")
_INLINE = "a b i u s em strong span font img code small sub sup td th tbody thead html body meta o:p".split()  # noqa: SIM905
_KNOWN = "|".join([*_BLOCKS, *_HIDDEN, *_INLINE])
# "<3", "a <b and c> d" and "<ada@example.com>" are text.
_TAG = rf"/?(?:{_KNOWN})(?:\s[^<>=]{{1,200}}=[^<>]*|\s*/?)>|!--|!doctype"
_ANY_TAG = re.compile(f"<(?:{_TAG})", re.IGNORECASE)
_NO_TAG = re.compile(rf"<(?!{_TAG}|/?[a-z][\w:-]*(?:\s[^<>=]{{1,200}}=[^<>]*|\s*/?)>)", re.IGNORECASE)
_BARE_BREAK = re.compile(r"</?(?:p|div|br)/?>")
_ENTITY = re.compile(r"&(?:[A-Za-z]\w{1,30}|#\d{1,7}|#x[0-9A-Fa-f]{1,6});")
CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\ufeff]")
# The classes and ids by which mail programs and helpdesks mark a quote or a signature, or the start of the trail.
_ASIDE = re.compile(r"(?:gmail|yahoo|freshdesk|protonmail|zmail)_quote|moz-cite-prefix|signature", re.IGNORECASE)
_TRAIL = re.compile(r"divRplyFwdMsg|appendonsend|OLK_SRC_BODY_SECTION")

_MARKDOWN_SIGN = re.compile(r"[*_`~#\[\\]")
_MARKDOWN = re.compile(
    r"(?<![A-Za-z0-9*_~`])(\*{1,3}|_{1,3}|~~|`)[^\s*_~`][^\n]{0,500}?(?<![\s*_~`])\1(?![A-Za-z0-9])"
    r"|\]\((?:https?|mailto|tel|mention):|\\\n|\\[*_\[]|^#{1,6} [^\W\d].*\n",
    re.MULTILINE,
)
_HEADING = re.compile(r"^#{1,6} (?=[^\W\d])", re.MULTILINE)
_NO_EMPHASIS = re.compile(r"(?<=[A-Za-z0-9])\*+(?=[A-Za-z0-9@])|\*{4,}")  # 2*3*4, and masked numbers
_LONGEST_MARKDOWN = 50_000


def plain_text(message: str, *, asides: bool = True) -> str:
    """Drops markup and control characters, and keeps line breaks and the address of each link.

    Without `asides`, each quote and signature that the HTML marks leaves only a line with `>`.
    """
    if "<" in message and _ANY_TAG.search(message):
        message = _BARE_BREAK.sub("\n", message.replace("\n", " ") if _wraps_lines(message) else message)
        if "<" in message:
            reader = _Reader(asides)
            reader.feed(_NO_TAG.sub("&lt;", message))
            reader.close()
            message = "".join(reader.pieces)
        else:
            message = html.unescape(message)
        message = "\n".join(filter(None, (" ".join(line.split()) for line in message.splitlines())))
    elif "&" in message:
        message = _ENTITY.sub(lambda entity: html.unescape(entity[0]), message)
    if not message.isprintable():
        lines = (line.rstrip() for line in CONTROL.sub("", message).replace("\xa0", " ").splitlines())
        message = "\n".join(lines)
    if _MARKDOWN_SIGN.search(message) and len(message) < _LONGEST_MARKDOWN and _MARKDOWN.search(message):
        message = _without_markdown(message)
    return message.strip()


def body_of(markup: Any, *plain: Any) -> Any:
    """Of the forms in which an export gives one message, the HTML where it marks what to leave out."""
    if isinstance(markup, str) and ("<blockquote" in markup or _ASIDE.search(markup) or _TRAIL.search(markup)):
        return markup
    return next(filter(None, plain), markup)


def link_target(label: str, address: str) -> str:
    """What follows a link's label, so that its address is not lost."""
    label = label.strip()
    if not label or not address.startswith("http"):
        return ""
    shown = address.rstrip("/").endswith(("/" + label.rstrip("/"), label.partition("://")[2].rstrip("/") or "\0"))
    return "" if shown else f" ({address})"


def _wraps_lines(markup: str) -> bool:
    """In a whole HTML document a line break is only layout. In a helpdesk's fragment it is often meant."""
    return "\n" in markup and "<body" in markup and "<pre" not in markup


@cache
def _markdown_parser() -> Any:
    from markdown_it import MarkdownIt  # few exports need it

    return MarkdownIt("zero").enable(["emphasis", "strikethrough", "link", "image", "backticks", "escape", "newline"])


def _without_markdown(message: str) -> str:
    """Lists keep their marks, since they read well as text."""
    message = _NO_EMPHASIS.sub(lambda stars: r"\*" * len(stars[0]), _HEADING.sub("", message))
    pieces: list[str] = []
    address, start = "", 0
    for token in _markdown_parser().parseInline(message)[0].children:
        if token.type in ("text", "code_inline"):
            pieces.append(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            pieces.append("\n")
        elif token.type == "link_open":
            address, start = token.attrs["href"], len(pieces)
        elif token.type == "link_close":
            pieces.append(link_target("".join(pieces[start:]), address))
    return "".join(pieces)


class _Reader(HTMLParser):
    def __init__(self, asides: bool) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._asides = asides
        self._hiding, self._depth = "", 0
        self._link = ("", 0)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._depth:
            self._depth += tag == self._hiding
            return
        marks = "" if self._asides else " ".join(value or "" for name, value in attrs if name in ("class", "id"))
        if tag in _HIDDEN:
            self._hiding, self._depth = tag, 1
        elif (tag == "blockquote" and not self._asides) or (tag in ("div", "table", "pre") and _ASIDE.search(marks)):
            self.pieces.append("\n>\n")
            self._hiding, self._depth = tag, 1
        elif _TRAIL.search(marks):
            self._hiding, self._depth = "", 1
        elif tag == "a":
            self._link = (dict(attrs).get("href") or "", len(self.pieces))
        else:
            self.pieces.append("\n" if tag in _BLOCKS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._hiding
        elif tag in _BLOCKS:
            self.pieces.append("\n")
        elif tag == "a":
            (address, start), self._link = self._link, ("", 0)
            self.pieces.append(link_target("".join(self.pieces[start:]), address))

    def handle_data(self, data: str) -> None:
        if not self._depth:
            self.pieces.append(data)
