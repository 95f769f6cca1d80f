"""The pages are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.importers.exports.outline import Outline
from rasa_precedent.importers.exports.readers.help_page import LONGEST_REPLY
from tests.support.exports import imported, refusal, saved

MARKDOWN = """---
title: Thistle FAQ
---
Welcome! Pick a question.

- [Delivery](#delivery)
- [Returns](#returns)

## Delivery

### How long does it take?

It takes **3 to 5** working days, and
you can [track it](https://thistle.example/track).

### 2. What does it cost?

| To | Price | Time |
|---|---|---|
| UK | £4 | 3 days |
| Éire | £9 | 6 days |

Returns
-------

To send something back:

1. [Write to us](mailto:returns@thistle.example).
2. Post it within 30 days.

**Q: Are returns free?**
A: Yes.

[Back to top](#top)
"""
HTML = """<!DOCTYPE html>
<html><head><title>Thistle</title><link rel="canonical" href="https://thistle.example/faq"><style>p {}</style></head>
<body class="with-sidebar"><header><h1>Thistle</h1><p>Basket (0)</p></header>
<nav><h2>Menu</h2><a href="/">Home</a></nav>
<div class="cookie-banner"><h2>Cookies</h2><p>We use them.</p></div>
<form><h1>Frequently asked questions</h1><p>Welcome! Pick a question.
<h2>Delivery <a href="#delivery">¶</a></h2>
<details><summary>How long does it take?</summary><p>It takes <b>3 to 5</b> working&nbsp;days, and
  you can <a href="/track">track it</a>.<script>count()</script></details>
<ul><li><button aria-expanded="false">What does it cost?</button><div hidden><table>
<tr><th>To<th>Price<th>Time<tr><td>UK<td>£4<td>3 days<tr><td>&Eacute;ire<td>£9<td>6 days</table></div></ul>
<h2>Returns</h2>To send something back:
<ol><li><a href="mailto:returns@thistle.example">Write to us</a>.<li><p>Post it within 30 days.</ol>
<button>Print</button>
<dl><dt>Are returns free?<dd>Yes.</dl></form>
<footer><h2>Follow us</h2><p>All rights reserved.</p></footer></body></html>
"""
ANSWERS = {
    "Delivery: How long does it take?": "It takes 3 to 5 working days, and you can track it (https://thistle.example/track).",
    "Delivery: What does it cost?": "UK – Price: £4, Time: 3 days\nÉire – Price: £9, Time: 6 days",
    "Returns": "To send something back:\n1. Write to us (returns@thistle.example).\n2. Post it within 30 days.",
    "Are returns free?": "Yes.",
}


def answers(*arguments):
    dialogues = imported(*arguments)
    assert all(dialogue["written"] for dialogue in dialogues)
    return {dialogue["turns"][0]["text"]: dialogue["turns"][1]["text"] for dialogue in dialogues}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("faq.md", MARKDOWN),
        ("faq", MARKDOWN),
        ("FAQ.MD", MARKDOWN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("faq.md", MARKDOWN.replace("### ", "###\xa0").replace("Yes.", "\x1b[1mYes.\0")),
        ("faq.html", HTML),
        ("faq.txt", HTML),
        ("faq.htm", HTML.encode("cp1252")),
        ("faq.html", HTML.encode("utf-16")),
    ],
    ids=range(8),
)
def test_a_page_is_split_by_heading(tmp_path, name, content):
    assert answers(saved(tmp_path, name, content)) == ANSWERS


def test_a_chinese_page(tmp_path):
    page = saved(tmp_path, "faq.md", "# 常见问题\n\n## 问：运费多少？\n\n答：运费8元。\n")
    assert answers(page) == {"运费多少？": "运费8元。"}


def test_a_heading_that_names_no_matter_keeps_its_own_text(tmp_path):
    page = saved(tmp_path, "faq.md", "# FAQ\n\nWelcome!\n\n## Support\n\nRing us from 9 to 5.\n")
    assert answers(page) == {"Support": "Ring us from 9 to 5."}


def test_an_edited_section_keeps_its_id(tmp_path):
    before, after = (imported(saved(tmp_path, f"{n}.md", MARKDOWN.replace("30", n))) for n in ("30", "60"))
    assert [one["id"] for one in before] == [one["id"] for one in after] and before != after


def test_a_long_section_becomes_short_answers_that_lose_nothing(tmp_path):
    rules = [f"Rule {number} of our returns policy is one whole sentence." for number in range(30)]
    body = f"<p>{' '.join(rules)}</p><p>Not accepted:</p><ul>{'<li>Anything that was made to measure' * 10}</ul>"
    page = f'<html><link rel="canonical" href="https://thistle.example/returns"><h1>Returns</h1>{body}'
    found = answers(saved(tmp_path, "returns.html", page))
    texts = [text.removesuffix("\nhttps://thistle.example/returns") for text in found.values()]
    assert list(found)[:2] == ["Returns", f"Returns – {rules[11]}"]
    assert all(len(text) <= LONGEST_REPLY and text.endswith(".") for text in texts[:-1])
    assert " ".join(texts).startswith(" ".join(rules)) and "Not accepted:\n- Anything" in texts[-1]
    assert all(text.endswith("/returns") for text in found.values())


def test_a_folders_pages_are_read_unless_it_holds_chats(tmp_path):
    saved(tmp_path, "faq.html", HTML)
    saved(tmp_path, "README.md", "# About this folder\n\nPages.")
    (tmp_path / "faq_files").mkdir()
    saved(tmp_path / "faq_files", "manifest.json", {"name": "site"})
    assert answers(tmp_path) == ANSWERS
    saved(tmp_path, "chats.csv", "conversation,role,text\n1,customer,Hi\n1,agent,Hello\n")
    assert [dialogue["id"] for dialogue in imported(tmp_path)] == ["1"]


@pytest.mark.parametrize("content", ["", "<html><div class='message'>Hi</div></html>", "<h1>Only a heading</h1>"])
def test_a_page_without_sections_is_refused(tmp_path, content):
    assert "no heading with text" in refusal(saved(tmp_path, "chat.html", content))


_TAGS = "h1 h2 p ul li table tr td th details summary b button nav main form head html script br".split()  # noqa: SIM905
_BITS = [*(f"<{end}{tag}>" for tag in _TAGS for end in ("", "/")), "why?", "x", "<a href='#'>", "<a href='//['>", "\0"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*_BITS, "<?php x ?>", "<!-- x -->"]), max_size=25))
def test_broken_markup_gives_plain_paragraphs(bits):
    for paragraphs in Outline("".join(bits)).sections.values():
        assert all(text == text.strip() and text and "<" not in text for text in paragraphs)
