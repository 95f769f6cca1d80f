"""Saved help pages in Markdown or HTML. Each heading is a question, and the text under it a written answer."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.export_words import phrase
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.markup import CONTROL
from rasa_precedent.importers.exports.message import ImportOptions, Message, written_id
from rasa_precedent.importers.exports.outline import Headings, Outline
from rasa_precedent.importers.files import LONGEST_RECORD, open_text, too_long
from rasa_precedent.text.sentences import sentence_spans, split_sentences

MARKDOWN, HTML = (".md", ".markdown"), (".html", ".htm")
LONGEST_REPLY = 600
"""Characters, where a section can be cut between paragraphs or sentences. A list may make it twice that."""

_HTML = re.compile(r"<(?:!doctype html|html|body|main|article|section|div|details|h[1-6])[\s>]", re.IGNORECASE)
_HEADING = re.compile(r"^#{1,6} \S.*\n\s*[^#\s]", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+) *\n(.*?)\n\1 *\n", re.DOTALL)
_TITLE = re.compile(r"^title *[:=] *[\"']?(.+?)[\"']? *$", re.MULTILINE)
_NUMBERING = re.compile(r"^\d+(?:\.\d+)*[.)、] ?(?=\D)|\s*\{#[\w-]+\}$")
_LABEL, _PAGE_TITLE = phrase("question_label"), phrase("page_title")


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def recognises(path: Path, head: str) -> bool:
    """Markdown has no sure sign, so it needs its name, unless it comes from a pipe."""
    suffix = suffix_of(path)
    return suffix in MARKDOWN + HTML or _is_html(head) or (not suffix and bool(_HEADING.search(head)))


def read(path: Path, encoding: str | None, options: ImportOptions, summary: ImportSummary) -> Iterator[Message]:
    with open_text(path, encoding) as file:
        page = CONTROL.sub("", file.read(LONGEST_RECORD + 1)).replace("\xa0", " ")
    if len(page) > LONGEST_RECORD:
        raise too_long(path, "the page", LONGEST_RECORD)
    is_html = suffix_of(path) in HTML or (suffix_of(path) not in MARKDOWN and _is_html(page))
    outline = Outline(page if is_html else _rendered(page))
    if not any(outline.sections):
        raise PrecedentError(
            f"{path}: this page has no heading with text under it, so it is no help page. Give each answer a heading. "
            "Chats must be exported as JSON or CSV."
        )
    parents = {headings[:depth] for headings in outline.sections for depth in range(len(headings))}
    for headings, paragraphs in outline.sections.items():
        where = f"{path}, {headings[-1] if headings else 'its start'}"
        question = _question(headings) or ("" if headings in parents else headings[-1])
        if not question:
            summary.drop("introductions, which answer no question", where)
            continue
        parts = _parts([_unlabelled(paragraphs[0]), *paragraphs[1:]])
        if len(parts) > 1:
            summary.count("Cut into several answers", "long sections", where)
        name = written_id(options.seller, question)
        for number, part in enumerate(parts, 1):
            # A later part is found by what it opens with.
            asked = question if number == 1 else f"{question} – {split_sentences(part)[0][:200]}"
            answer = f"{part}\n{outline.address}" if len(parts) > 1 and outline.address else part
            header = {"id": name if number == 1 else f"{name}-{number}", "written": True, "verbatim": True}
            conversation = f"{path} {headings} {number}"
            yield Message(conversation, "customer", asked, None, where, None, header, position=0)
            yield Message(conversation, "agent", answer, None, where, None, header, position=1)


def _is_html(page: str) -> bool:
    return page.lstrip().startswith("<") and bool(_HTML.search(page))


def _rendered(markdown: str) -> str:
    if front := _FRONT_MATTER.match(markdown):
        title, markdown = _TITLE.search(front[2]), markdown[front.end() :]
        markdown = f"# {title[1]}\n\n{markdown}" if title else markdown
    return str(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


def _question(headings: Headings) -> str:
    """With the heading above it, since "How long does it take?" may stand under both "Delivery" and "Refunds"."""
    bare = (_unlabelled(_NUMBERING.sub("", heading)) for heading in headings)
    telling = [one for one in bare if any(map(str.isalnum, one)) and not _PAGE_TITLE.fullmatch(one)]
    if len(telling) > 1 and telling[-2].casefold() in telling[-1].casefold():
        return telling[-1]
    return ": ".join(telling[-2:])


def _unlabelled(text: str) -> str:
    label = _LABEL.match(text)
    return text[label.end() :] or text if label else text


def _parts(paragraphs: list[str]) -> list[str]:
    """A section in pieces that are short enough to send. A list stays with the words that lead to it."""
    parts: list[str] = []
    for piece in (piece for paragraph in paragraphs for piece in _pieces(paragraph)):
        leads = parts and (parts[-1].endswith((":", "：")) or piece.startswith(("- ", "1. ")))
        if parts and len(parts[-1]) + len(piece) < LONGEST_REPLY * (2 if leads else 1):
            parts[-1] += f"\n{piece}"
        else:
            parts.append(piece)
    return parts


def _pieces(paragraph: str) -> list[str]:
    """A paragraph, cut between its lines or else its sentences where it is too long."""
    listed = "\n" in paragraph
    if len(paragraph) <= LONGEST_REPLY * (2 if listed else 1):
        return [paragraph]
    if listed:
        return [piece for line in paragraph.splitlines() for piece in _pieces(line)]
    starts = [0]
    for start, end in sentence_spans(paragraph):
        if end - starts[-1] > LONGEST_REPLY and start > starts[-1]:
            starts.append(start)
    return [paragraph[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]
