"""Mail, WhatsApp and Telegram. The samples are model-written."""

import gzip
from email.message import EmailMessage

import pytest

from tests.support.exports import imported, refusal, saved, script

SHOP, ADA, BEN = "help@shop.example", "Ada <ada@example.com>", "ben@example.com"


def turns(*arguments):
    return list(script(imported(*arguments)).values())


def mail(minute, sender, to, text, answers=None, subject="Lamp", **headers):
    message = EmailMessage()
    headers |= {"From": sender, "To": to, "Subject": subject, "Message-ID": f"<{minute}@example.com>"}
    headers |= {"Date": f"Tue, 9 Apr 2024 08:{minute:02}:00 +0200"}
    for name, value in (headers | ({"In-Reply-To": f"<{answers}@example.com>"} if answers else {})).items():
        message[name.replace("_", "-")] = value
    message.set_content(text, charset="latin-1", cte="quoted-printable")
    return message


def mbox(folder, *mails):
    content = b"".join(b"From x Tue Apr  9 08:00:00 2024\n" + message.as_bytes() + b"\n" for message in mails)
    return saved(folder, "inbox.mbox", content)


THREAD = [
    mail(1, ADA, SHOP, "Is it £20?\nFrom what I read, yes.", subject="Prix réduit"),
    mail(2, SHOP, ADA, "We got it.", 1, Auto_Submitted="auto-replied"),
    mail(3, SHOP, "depot@depot.example", "Stock?", 1, subject="Fwd: Lamp"),
    mail(4, "maya@shop.example", ADA, "It is.\n\nKind regards,\nMaya", 1, Cc=SHOP),
    mail(5, "mailer-daemon@example.com", SHOP, "Undelivered", 4),
    mail(6, ADA, SHOP, "Good.\n\nOn 9 Apr 2024, Maya wrote:\n> It is.", 4),
]
SAID = ["C: Prix réduit\nIs it £20?\nFrom what I read, yes.", "A: It is.", "C: Good."]


def test_a_thread_in_an_mbox_and_in_eml_files(tmp_path):
    for number, message in enumerate(reversed(THREAD)):
        saved(tmp_path, f"{number}.eml", message.as_bytes().replace(b"\n", b"\r\n"))
    (dialogue,) = imported(tmp_path, "--agent", SHOP)
    assert list(script([dialogue]).values()) == [SAID]
    assert (dialogue["started_at"], dialogue["customer_name"]) == ("2024-04-09T06:01:00+00:00", "Ada")
    packed = saved(tmp_path, "inbox.mbox.gz", gzip.compress(mbox(tmp_path, *THREAD, THREAD[3]).read_bytes()))
    assert imported(packed, "--agent", "*@shop.example") == [dialogue]


def test_each_answer_to_a_newsletter_is_its_own_dialogue(tmp_path):
    mails = [
        mail(1, SHOP, "all@shop.example", "Sale!", List_Unsubscribe="<https://shop.example/u>"),
        *(mail(2, ADA, SHOP, "Red?", 1), mail(3, BEN, SHOP, "Blue?", 1)),
        *(mail(4, SHOP, BEN, "No.", 3), mail(5, SHOP, ADA, "Yes.", 2)),
    ]
    assert turns(mbox(tmp_path, *mails), "--agent", SHOP) == [
        ["C: Lamp\nRed?", "A: Yes."],
        ["C: Lamp\nBlue?", "A: No."],
    ]


def test_a_contact_form_and_a_reply_with_no_links(tmp_path):
    form = mail(1, SHOP, SHOP, "Red?", Reply_To=ADA, Auto_Submitted="auto-generated")
    form.add_attachment(b"\x89PNG", "image", "png")
    reply = mail(2, SHOP, ADA, "Yes. Fernwood", subject="Re: Lamp")
    reply.add_alternative('<p>Yes.</p><div class="gmail_signature">Fernwood</div>', subtype="html")
    assert turns(mbox(tmp_path, form, reply), "--agent", SHOP) == [["C: Lamp\nRed?", "A: Yes."]]


def test_gmails_labels_tell_the_sides_and_other_mail_needs_a_flag(tmp_path):
    asked, answered = (1, ADA, SHOP, "Red?"), (2, SHOP, ADA, "Yes.", 1)
    labelled = [mail(*asked, X_Gmail_Labels="Inbox"), mail(*answered, X_Gmail_Labels="Sent,Opened")]
    draft = mail(3, SHOP, ADA, "No.", 1, X_Gmail_Labels="Drafts")
    assert turns(mbox(tmp_path, *labelled, draft)) == [["C: Lamp\nRed?", "A: Yes."]]
    path = mbox(tmp_path, mail(*asked), mail(*answered), mail(3, BEN, SHOP, "Blue?"), mail(4, SHOP, BEN, "No.", 3))
    assert f"with --agent {SHOP} (" in refusal(path)


@pytest.mark.parametrize(
    "stamp",
    [
        "19/04/2024, 14:0{} - ",
        "4/19/24, 2:0{}\u202fPM - ",
        "\u200e[19.04.24, 14:0{}:00] ",
        "[19.4.2024 klo 14.0{}.00] ",
        "19/4/24 2:0{} p.\xa0m. - ",
        "2024/4/19 下午2:0{} - ",
        "[2024-04-19, 2:0{}:00 PM] ",
    ],
)
def test_whatsapp_from_each_phone_and_locale(tmp_path, stamp):
    lines = [
        "Fernwood: \u200eYour chat is encrypted." if "[" in stamp else "Your chat is encrypted.",
        "Ada: <Media omitted>",
        "Ada: IMG-1.jpg (file attached)\nThis one.\nSize: large",
        "Fernwood: This message was deleted",
        "Fernwood: It is *in stock*. <This message was edited>",
    ]
    path = saved(tmp_path, "_chat.txt", "\r\n".join(stamp.format(n) + line for n, line in enumerate(lines)))
    (dialogue,) = imported(path, "--agent", "Fernwood")
    assert list(script([dialogue]).values()) == [["C: This one.\nSize: large", "A: It is in stock."]]
    assert dialogue["started_at"] == "2024-04-19T14:02:00+00:00"


def whatsapp(*said):
    return "\n".join(f"{day}/04/2024, 10:00 - {line}" for day, line in said)


def test_a_customer_who_comes_back_starts_a_dialogue_and_a_second_export_adds_only_that(tmp_path):
    said = [(13, "Ada: Red?"), (16, "Shop: Yes."), (25, "Ada: It broke."), (25, "Shop: Sorry.")]
    saved(tmp_path, "a.txt", whatsapp(*said[:2]))
    saved(tmp_path, "b.txt", whatsapp(*said))
    saved(tmp_path, "c.txt", whatsapp((26, "Ben: Blue?"), (26, "Shop: No.")))
    assert "with --agent Shop (" in refusal(tmp_path)
    assert turns(tmp_path, "--agent", "Shop") == [
        ["C: Red?", "A: Yes."],
        ["C: It broke.", "A: Sorry."],
        ["C: Blue?", "A: No."],
    ]


def test_a_group_is_no_dialogue(tmp_path):
    path = saved(tmp_path, "group.txt", whatsapp((13, "Ada: Red?"), (13, "Ben: Blue?"), (13, "Shop: Yes.")))
    assert "chats with several customers" in refusal(path, "--agent", "Shop")


def test_telegrams_export_of_one_chat_and_of_an_account(tmp_path, caplog):
    link = {"type": "text_link", "text": "here", "href": "https://shop.example/t"}
    messages = [
        {"id": 1, "type": "service", "actor": "Ada", "action": "phone_call", "text": ""},
        {
            "id": 2,
            "type": "message",
            "from": "Ada",
            "from_id": "user5",
            "text": ["Is ", {"type": "bold", "text": "007"}, " out?"],
        },
        {"id": 3, "type": "message", "from": "Shop", "from_id": "user9", "text": ["Look ", link]},
    ]
    dated = [message | {"date": "2024-04-09T10:00:00", "date_unixtime": "1712649600"} for message in messages]
    chat = {"name": "Ada", "type": "personal_chat", "id": 5, "messages": dated}
    said = {"5": ["C: Is 007 out?", "A: Look here (https://shop.example/t)"]}
    assert script(imported(saved(tmp_path, "result.json", chat), "--customer", "Ada")) == said
    account = {
        "personal_information": {"user_id": 9},
        "chats": {"list": [chat | {"type": "private_group", "id": 6}, chat]},
    }
    (dialogue,) = imported(saved(tmp_path, "result.json", account))
    assert (script([dialogue]), dialogue["started_at"]) == (said, "2024-04-09T08:00:00+00:00")
    assert "1  Telegram groups and channels" in caplog.text
