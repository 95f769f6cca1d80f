"""All messages here are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.importers.exports.cleaning import unquoted, unsigned, with_subject
from rasa_precedent.importers.exports.markup import plain_text
from tests.support.exports import imported, saved, script

REPLY = "Your lamp left today."


def own(message, from_agent=True, name=None):
    return unsigned(unquoted(plain_text(message, asides=False)), from_agent=from_agent, name=name)


@pytest.mark.parametrize(
    "tail",
    [
        "\n\nOn Tue, 9 Apr 2024 at 08:15, Ada <ada@example.com> wrote:\n> Where is it?\n>\n>> Earlier",
        "\n\nOn Tue, 9 Apr 2024 at 08:15, Ada Example <\nada@example.com> wrote:\n\n> Where is it?",
        "\nOn 9 April 2024, Ada wrote:\nWhere is it?",
        "\n\nAda wrote:\n> Where is it?",
        "\n\nAm 09.04.2024 um 08:15 schrieb Ada:\n> Wo ist sie?",
        "\n\nLe 9 avr. 2024 à 08:15, Ada a écrit :\n> Où est-elle ?",
        "\n\n在 2024年4月9日 08:15，小王 写道：\n灯到哪了？",
        "\n\n发件人：小王\n发送时间：2024年4月9日\n灯到哪了？",
        "\n\n-----Original Message-----\nFrom: Ada\nWhere is it?",
        "\n\n" + "_" * 32 + "\nFrom: Ada <ada@example.com>\nSent: Tuesday\nSubject: Lamp\n\nWhere is it?",
        "\n\nFrom: Ada\nSent: Tuesday\nTo: Shop\nSubject: Lamp\n\nWhere is it?",
        "\n\n*From:* Ada <ada@example.com>\n*Sent:* Tuesday\n\nWhere is it?",
        "\n\nVon: Ada <ada@example.com>\nGesendet: Dienstag\nBetreff: Lampe\n\nWo ist sie?",
        "\n\n---------- Forwarded message ---------\nFrom: Depot\nIt is on the van.",
        "\n##- Please type your reply above this line -##\nYour request was updated.",
        "\n> Where is it?",
        "\n-- \nFernwood Lamps\n1 Test Lane",
        "\n\nKind regards,\nMaya\nFernwood Lamps | 0123 456789\nhttps://shop.example",
        "\n\nBest regards, the Fernwood team",
        " Best regards, Maya",
        "\nThanks,\nMaya",
        "\n\nCheers\n\nThe Fernwood Team",
        "\n\nMaya Example\nCustomer care, Fernwood",
        "\n\n此致\n敬礼\n小李",
        "\n\nSent from my iPhone",
        " Sent from my Samsung Galaxy smartphone.",
        "\n\nGet Outlook for Android<https://mail.example/app>",
        "\n发自我的iPhone",
        "\n\n---\nThis e-mail and its attachments are confidential. Delete it if it is not yours.",
        *(" ^MB", " ^Maya 1/2", " -MB", " - Maya", "\n~Maya", " /MB", " *MB"),
        "<br><blockquote>Where is it?<blockquote>Earlier</blockquote>Well?</blockquote>",
        "<div>On Tuesday, Ada wrote:</div><blockquote type='cite'><div>Where is it?</div></blockquote>",
        '<div class="gmail_signature"><div>Maya</div><div>Fernwood</div></div>',
        '<div id="appendonsend"></div><hr><div id="divRplyFwdMsg"><b>From:</b> Ada</div><div>Where is it?</div>',
    ],
)
def test_what_the_author_did_not_write_this_time_goes(tail):
    assert own(REPLY + tail, name="Maya Example") == REPLY


@pytest.mark.parametrize("from_agent", [False, True])
@pytest.mark.parametrize(
    "message",
    [
        "On the box the courier wrote:\nDO NOT STACK",
        "Please quote me a delivery.\nFrom: Leeds\nTo: York",
        "It was sent from my old address.",
        "Sent from my office on Monday",
        "Which colour?\n- Red\n- Blue",
        "We have these.\n- Red.\n- Blue",
        "Sizes run S - XL",
        "Is it heavy?\n>5 kg is too much",
        "Thanks, Ada",
        "Best regards",
        "I got it.\nThanks\nBut where is the shade?",
        "It came.\nThanks!\nAda Example\nCould you also send the bulb that was missing from the box?",
        "Step one\n---\nStep two",
        "灯还没到\n谢谢\n请尽快发货",
        "2*3*4 is 24, snake_case_name, and 5 * 6",
        "My card is **** **** **** 4242, my phone 138****5678 or 139****1234",
        "# 48213 is the order",
        r"It is in C:\Users\ada",
    ],
)
def test_what_only_looks_like_it_stays(message, from_agent):
    assert own(message, from_agent) == message


def test_answers_between_and_below_quoted_lines_stay():
    message = "On 9 Apr 2024, Ada wrote:\n> In red?\nYes, in red.\n> By Friday?\nBy Thursday."
    assert own(message) == "Yes, in red.\nBy Thursday."


def test_a_customers_signature_keeps_what_the_agent_needs():
    message = "Please cancel it.\n\nRegards,\nAda Example\nOrder no. 48213\n0123 456789\nP.S. Keep the bulb."
    assert own(message, False) == "Please cancel it.\nOrder no. 48213\nP.S. Keep the bulb."
    address = "Send it to:\nAda Example\n1 Test Lane"
    assert own(address, False, "Ada Example") == address


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("It is **free** over _fifty_, with `LAMP5`.", "It is free over fifty, with LAMP5."),
        ("## Returns\n- *unused*\n- boxed\\\nWithin 2*7 days", "Returns\n- unused\n- boxed\nWithin 2*7 days"),
        (
            "[Returns](https://shop.example/a_b_c) ![](https://shop.example/i.png)",
            "Returns (https://shop.example/a_b_c)",
        ),
        ("[https://shop.example/r](https://shop.example/r)", "https://shop.example/r"),
        ("请**尽快**寄回", "请尽快寄回"),
    ],
)
def test_markdown_becomes_plain_text(message, text):
    assert plain_text(message) == text


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("RE: Fwd: Broken lamp", "Broken lamp\nIt will not light, please help."),
        ("It will not light, ple...", "It will not light, please help."),
        ("Chat with Visitor 4411", "It will not light, please help."),
    ],
)
def test_a_subject_is_added_where_it_says_something(subject, text):
    assert with_subject(subject, "It will not light, please help.") == text


def test_handles_go_where_they_address_someone(tmp_path):
    rows = [
        "1,customer,@Fernwood @Depot my lamp is late",
        '1,agent,"@ada_99 Sorry @ada_99, ask @FernwoodCare or help@shop.example"',
        "2,customer,I won a lamp",
        "2,agent,What is your handle?",
        "2,customer,@ada_99 is mine",
    ]
    assert script(imported(saved(tmp_path, "chats.csv", "\n".join(["chat,role,text", *rows])))) == {
        "1": ["C: my lamp is late", "A: Sorry, ask @FernwoodCare or help@shop.example"],
        "2": ["C: I won a lamp", "A: What is your handle?", "C: @ada_99 is mine"],
    }


PIECES = [
    "\n",
    "\n\n",
    "> ",
    "--",
    "On 1/2 ",
    "wrote:",
    "From: ",
    "Thanks,",
    "Maya",
    "<p>",
    "<blockquote>",
    "**",
    "[",
    "](",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=15).map("".join))
def test_whatever_follows_a_first_paragraph_leaves_it_whole(rest):
    assert own(f"{REPLY}\n\n{rest}").startswith(REPLY)
