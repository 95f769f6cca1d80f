import pytest

from rasa_precedent.importers.exports.markup import plain_text


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("<p>Hi&nbsp;there,</p>\n<ul><li>one</li><li>two</li></ul>", "Hi there,\none\ntwo"),
        (
            'See <a href="https://shop.example/r?a=1&amp;b=2">returns</a>.',
            "See returns (https://shop.example/r?a=1&b=2).",
        ),
        ('<a href="https://shop.example/r">shop.example/r</a>', "shop.example/r"),
        ("<style>p {color: red}</style><!-- x -->Hello<br/>you", "Hello\nyou"),
        ("<p>Ada <ada@example.com> wrote 1 < 2</p>", "Ada <ada@example.com> wrote 1 < 2"),
        ("is a <b and c> d? <3", "is a <b and c> d? <3"),
        ("https://shop.example/?a=1&copy=2 &amp; more", "https://shop.example/?a=1&copy=2 & more"),
        ("<p>&lt;script&gt;</p>", "<script>"),
        ("a\x00b\r\nc", "ab\nc"),
    ],
)
def test_markup_goes_and_text_stays(message, text):
    assert plain_text(message) == text
