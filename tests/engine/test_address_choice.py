import pytest

from rasa_precedent import Turn
from rasa_precedent.core.request import ArgumentValue
from rasa_precedent.engine.address_choice import with_address_meant

NEW, OLD = "12 Elm Street, Bray", "4 Oak Road, Cork"


@pytest.mark.parametrize(
    ("text", "tracked", "meant"),
    [
        (f"send it to {NEW}. And cancel the other", f"{NEW}. And cancel", NEW),
        (f"send it to {NEW}", "12 Elm Street", NEW),
        (f"send it to {NEW}", None, NEW),
        ("send it to 12 Elm Street, bray, ny 10001", "12 Elm Street, bray, ny 10001", "12 Elm Street, bray, ny 10001"),
        ("send it to\n12 Elm Street\nBray", None, NEW),
        (f"{OLD} => {NEW}", OLD, NEW),
        (f"send it to {OLD}, sorry, to {NEW}", OLD, NEW),
        (f"send it to {NEW}.\n\nKim, {OLD}", OLD, NEW),
        (f"I have {NEW}, and also {OLD}", OLD, None),
        (f"I used to live at {OLD}", None, None),
    ],
)
def test_a_deed_takes_the_whole_address_that_is_meant(text, tracked, meant):
    known = {"to": ArgumentValue(tracked, 0.9, 0)} if tracked else {}
    chosen = with_address_meant(known, "to", [Turn("customer", text)], lambda clause: "send" in clause)
    assert {name: own.value for name, own in chosen.items()} == ({"to": meant} if meant else {})
