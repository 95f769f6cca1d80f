"""A web page as its headings and the paragraphs under each, without the site around it."""

import re
from urllib.parse import urljoin

from lxml import etree, html

from rasa_precedent.importers.exports.markup import link_target

Headings = tuple[str, ...]
"""A heading, after those that it stands under."""

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_QUESTION_LEVEL = 7
_LONGEST_HEADING = 300
_INLINE = {*"a abbr b bdi cite code em font i img kbd mark q s small span strong sub sup time u".split()}  # noqa: SIM905
_UNSHOWN = "//script | //style | //noscript | //template | //svg | //iframe | //select | //textarea | //del | //s"
_AROUND = {"nav", "footer", "aside", "dialog", "form"}
_AROUND_ROLES = {"navigation", "banner", "contentinfo", "complementary", "dialog", "search"}
_AROUND_CLASS = re.compile(r"cookie.?(?:banner|consent|notice|bar)|breadcrumb|sidebar|newsletter|related|sr-only")
_HAS_HEADING = ".//h1 | .//h2 | .//h3 | .//h4 | .//h5 | .//h6 | .//summary | .//dt | .//*[@aria-expanded]"
_BREAK = "\u2028"


class Outline:
    def __init__(self, page: str) -> None:
        self.sections: dict[Headings, list[str]] = {}
        """In the page's order. A list or a table is one paragraph, with a line an item."""
        self._open: list[tuple[int, str]] = []
        self._pieces: list[str] = []
        root = etree.fromstring(page.encode(errors="replace"), html.HTMLParser(encoding="utf-8", remove_comments=True))
        stated = (
            () if root is None else root.xpath("//link[@rel='canonical']/@href | //meta[@property='og:url']/@content")
        )
        self.address: str = next((str(one) for one in stated if one.startswith("http")), "")
        """Where the page is on the web, if it says."""
        if root is not None:
            self._read(_content(root, self.address))
            self._end_paragraph()

    def _read(self, element: html.HtmlElement) -> None:
        before = list(self._open)
        if element.tag not in _INLINE:
            self._end_paragraph()
        if level := self._level(element):
            self._open = [one for one in self._open if one[0] < level] + [(level, " ".join(_text(element).split()))]
        elif element.tag in ("ul", "ol", "table") and not _holds_sections(element):
            self._pieces.append(_BREAK.join(_rows(element) if element.tag == "table" else _items(element)))
        elif element.tag != "button":
            self._pieces.append(element.text or "")
            for child in element:
                self._read(child)
                self._pieces.append(child.tail or "")
        if element.tag not in _INLINE:
            self._end_paragraph()
        if element.tag in ("details", "dl"):
            self._open = before

    def _level(self, element: html.HtmlElement) -> int | None:
        """Besides h1 to h6, a heading is the label of an accordion, or a bold question that opens a paragraph."""
        opens = element.tag in ("b", "strong", "button") or "question" in element.get("class", "")
        label = element.tag in ("summary", "dt") or (element.get("aria-expanded") and element.tag in ("a", "button"))
        if not (element.tag in _LEVELS or label or opens):
            return None
        text = _text(element)
        if not 0 < len(text) <= _LONGEST_HEADING:
            return None
        asks = text.endswith(("?", "？")) and not "".join(self._pieces).strip()
        return _LEVELS.get(element.tag) or (_QUESTION_LEVEL if label or asks else None)

    def _end_paragraph(self) -> None:
        if paragraph := _tidy("".join(self._pieces)):
            self.sections.setdefault(tuple(text for _, text in self._open), []).append(paragraph)
        self._pieces = []


def _content(root: html.HtmlElement, address: str) -> html.HtmlElement:
    for element in root.xpath(f"//head | {_UNSHOWN}"):
        element.drop_tree()
    main = next(iter(root.xpath("//main | //*[@role='main']")), root)
    # Some sites wrap all of a page in a form, or in a "page-with-sidebar".
    most = len(_text(main)) / 2
    for element in [one for one in main.iterdescendants("*") if _is_around(one, main is root)]:
        if element.tag in ("nav", "footer") or len(_text(element)) <= most or not _holds_sections(element):
            element.drop_tree()
    for link in main.xpath(".//a[@href]"):
        _spell_out(link, address)
    for element in main.iter("br"):
        element.text = _BREAK
    return main


def _is_around(element: html.HtmlElement, whole_page: bool) -> bool:
    if element.tag == "header":
        return whole_page and not element.xpath("ancestor::article | ancestor::section")
    marked = element.get("role") in _AROUND_ROLES or _AROUND_CLASS.search(element.get("class", "").lower())
    return element.tag in _AROUND or bool(marked)


def _spell_out(link: html.HtmlElement, address: str) -> None:
    """Keeps a link's address in the text. One to a place on the page, as in a table of contents, goes."""
    target, label, parent = link.get("href").strip(), _text(link), link.getparent()
    if target.startswith("#"):
        alone = parent.tag in ("li", "p") and _text(parent) == label and not link.get("aria-expanded")
        if alone or not any(map(str.isalnum, label)):
            link.drop_tree()
    elif target.startswith(("mailto:", "tel:")):
        contact = target.partition(":")[2].partition("?")[0]
        if not any(sign.isdigit() or sign == "@" for sign in label):
            link.tail = f" ({contact}){link.tail or ''}"
    elif not any(above.tag in _LEVELS for above in link.iterancestors()):
        try:
            link.tail = link_target(label, urljoin(address, target)) + (link.tail or "")
        except ValueError:
            return


def _holds_sections(element: html.HtmlElement) -> bool:
    bold = element.iterdescendants("b", "strong")
    return bool(element.xpath(_HAS_HEADING)) or any(_text(one).endswith(("?", "？")) for one in bold)


def _items(listing: html.HtmlElement) -> list[str]:
    items = [" ".join(_spaced(item).split()) for item in listing.iterchildren("li")]
    return [f"{f'{n}.' if listing.tag == 'ol' else '-'} {item}" for n, item in enumerate(filter(None, items), 1)]


def _rows(table: html.HtmlElement) -> list[str]:
    """A chat has no columns, so each cell is named: "Canada – Price: $14, Time: 7 days"."""
    rows = [[" ".join(_spaced(cell).split()) for cell in row.iterchildren("td", "th")] for row in table.iter("tr")]
    names = rows.pop(0) if len(rows) > 1 and not table.xpath("(.//tr)[1]/td") else []
    lines = []
    for first, *cells in filter(any, rows):
        named = zip([*names[1:], *[""] * len(cells)], cells, strict=False)
        rest = ", ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
        lines.append(" – ".join(filter(None, (first, rest))))
    return lines


def _spaced(element: html.HtmlElement) -> str:
    inner = "".join(_spaced(child) + (child.tail or "") for child in element)
    return (element.text or "") + inner if element.tag in _INLINE else f" {element.text or ''}{inner} "


def _text(element: html.HtmlElement) -> str:
    return _tidy(element.text_content())


def _tidy(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split(_BREAK))))
