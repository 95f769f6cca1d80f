"""A message's text without its HTML."""

import html
import re
from html.parser import HTMLParser

_BLOCKS = "p div br li ul ol tr table h1 h2 h3 h4 h5 h6 hr blockquote pre section header footer".split()  # noqa: SIM905
_HIDDEN = ("script", "style", "head", "title")
_INLINE = "a b i u s em strong span font img code small sub sup td th tbody thead html body meta o:p".split()  # noqa: SIM905
_KNOWN = "|".join([*_BLOCKS, *_HIDDEN, *_INLINE])
# "<3", "a <b and c> d" and "<ada@example.com>" are text.
_TAG = rf"/?(?:{_KNOWN})(?:\s[^<>=]{{1,200}}=[^<>]*|\s*/?)>|!--|!doctype"
_ANY_TAG = re.compile(f"<(?:{_TAG})", re.IGNORECASE)
_NO_TAG = re.compile(rf"<(?!{_TAG}|/?[a-z][\w:-]*(?:\s[^<>=]{{1,200}}=[^<>]*|\s*/?)>)", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[A-Za-z]\w{1,30}|#\d{1,7}|#x[0-9A-Fa-f]{1,6});")
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\ufeff]")


def plain_text(message: str) -> str:
    """Drops tags and control characters, and keeps line breaks and the address of each link."""
    if "<" in message and _ANY_TAG.search(message):
        reader = _Reader()
        reader.feed(_NO_TAG.sub("&lt;", message))
        reader.close()
        lines = (" ".join(line.split()) for line in "".join(reader.pieces).splitlines())
        message = "\n".join(filter(None, lines))
    elif "&" in message:
        message = _ENTITY.sub(lambda entity: html.unescape(entity[0]), message)
    if not message.isprintable():
        lines = (line.rstrip() for line in _CONTROL.sub("", message).replace("\xa0", " ").splitlines())
        message = "\n".join(lines)
    return message.strip()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._hidden = 0
        self._link = ("", 0)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden += tag in _HIDDEN
        if tag == "a":
            self._link = (dict(attrs).get("href") or "", len(self.pieces))
        self.pieces.append("\n" if tag in _BLOCKS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = max(0, self._hidden - (tag in _HIDDEN))
        if tag in _BLOCKS:
            self.pieces.append("\n")
        elif tag == "a":
            (address, start), self._link = self._link, ("", 0)
            label = "".join(self.pieces[start:]).strip() if address.startswith("http") else ""
            if label and not address.rstrip("/").endswith(("/" + label.rstrip("/"), label.partition("://")[2] or "\0")):
                self.pieces.append(f" ({address})")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.pieces.append(data)
