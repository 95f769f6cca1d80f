import csv
import gzip
import io
import random
from datetime import datetime

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.exports import imported, refusal, saved, script

HEADER = ["conversation_id", "role", "text", "timestamp"]
ROWS = [
    ["007", "customer", 'Où est ma "commande", s’il vous plaît?', "2024-03-15 09:30:00"],
    ["008", "customer", "two\nlines", "2024-03-15 09:30:00"],
    ["007", "agent", "NA", "2024-03-15 09:31:00"],
    ["007", "agent", "null", "2024-03-15 09:31:00"],
    ["008", "agent", "=1+1 <3", "2024-03-15 21:05:00"],
]
CLEAN = {"007": [f"C: {ROWS[0][2]}", "A: NA", "A: null"], "008": ["C: two\nlines", "A: =1+1 <3"]}


def table(rows=ROWS, header=HEADER, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([header, *rows])
    return out.getvalue()


def timed(spell):
    return table([[*row[:3], spell(datetime.fromisoformat(row[3]))] for row in ROWS])


FORMS = {
    "clean": table(),
    "semicolons": table(delimiter=";"),
    "tabs": table(delimiter="\t"),
    "pipes": table(delimiter="|", quoting=csv.QUOTE_ALL),
    "sep line": "sep=;\n" + table(delimiter=";"),
    "byte order mark": table().encode("utf-8-sig"),
    "utf-16": table(delimiter="\t").encode("utf-16"),
    "cp1252": table().encode("cp1252"),
    "gzip": gzip.compress(table().encode()),
    "title": "Chat export, March\nMade on: 2024-04-01\n\n" + table(),
    "empty rows": table([ROWS[0], [], ["", "", "", ""], *ROWS[1:], ["Total", "", "", ""]]),
    "header again": table([ROWS[0], HEADER, *ROWS[1:]]),
    "newest first": table(ROWS[::-1]),
    "other names": table(header=["Ticket ID", " Sender Type", "MESSAGE", "Created At (UTC)"]),
    "other roles": table().replace("customer", "End-User").replace("agent", "ADMIN"),
    "yes and no": table().replace("role", "inbound").replace("customer", "True").replace("agent", "FALSE"),
    "html": table().replace("two\nlines", "<p>two</p><p><b>lines</b></p><script>x()</script>"),
    "day first": timed(lambda moment: f"{moment:%d/%m/%Y %H:%M}"),
    "month first": timed(lambda moment: f"{moment:%m/%d/%y %I:%M %p}"),
    "month name": timed(lambda moment: f"{moment:%a, %d %b %Y %H:%M:%S} GMT"),
    "offset": timed(lambda moment: f"{moment.replace(hour=moment.hour + 2):%Y-%m-%dT%H:%M:%S}+0200"),
    "named offset": timed(lambda moment: f"{moment.replace(hour=moment.hour + 2):%Y/%m/%d %H:%M} GMT+2"),
    "milliseconds": timed(lambda moment: int((moment - datetime(1970, 1, 1)).total_seconds() * 1000)),
    "excel serial": timed(lambda moment: (moment - datetime(1899, 12, 30)).total_seconds() / 86_400),
    "date and time apart": table([[*row[:3], *row[3].split()] for row in ROWS], [*HEADER[:3], "Date", "Time"]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_saving_gives_the_same_dialogues(tmp_path, form):
    dialogues = imported(saved(tmp_path, "chats.csv", FORMS[form]))
    assert script(dialogues) == CLEAN
    assert [(d["id"], d["started_at"]) for d in dialogues] == [(name, "2024-03-15T09:30:00+00:00") for name in CLEAN]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("请问我的订单什么时候发货？", "gb18030"), ("Здравствуйте, где мой заказ?", "cp1251"), ("£5 für März", "cp1252")],
)
def test_local_code_pages(tmp_path, text, encoding):
    content = table([["1", "customer", text, ""], ["1", "agent", "ok", ""]]).encode(encoding)
    assert script(imported(saved(tmp_path, "chats.csv", content))) == {"1": [f"C: {text}", "A: ok"]}


def test_a_workbook_with_notes_a_title_and_numeric_ids(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Exported for the support team"])
    sheet = book.create_sheet("Chats")
    for row in (["Chats in March"], [], HEADER):
        sheet.append(row)
    sheet.append([3348917502, "agent", "Thanks", datetime(2024, 3, 1, 9, 1)])
    sheet.append([3348917502, "customer", 48213, datetime(2024, 3, 1, 9, 0)])
    book.save(tmp_path / "chats.xlsx")
    assert script(imported(tmp_path / "chats.xlsx")) == {"3348917502": ["C: 48213", "A: Thanks"]}
    packed = saved(tmp_path, "chats.xlsx.gz", gzip.compress((tmp_path / "chats.xlsx").read_bytes()))
    assert imported(packed) == imported(tmp_path / "chats.xlsx")


def test_notes_system_lines_and_bots_are_left_out_and_counted(tmp_path, caplog):
    content = """chat,sender_type,sender_name,message,private,shop
1,bot,Helper,Welcome!,no,fernwood
1,visitor,Ada,hello,no,fernwood
1,system,,Maya joined,no,fernwood
1,agent,Maya,she is a VIP,Internal,fernwood
1,agent,Maya,Hi Ada,no,fernwood
2,visitor,Ben,anyone?,no,fernwood"""
    path = saved(tmp_path, "chats.csv", content)
    (dialogue,) = imported(path)
    assert script([dialogue]) == {"1": ["C: hello", "A: Hi Ada"]}
    assert [dialogue[key] for key in ("seller", "customer_name", "agent_name")] == ["fernwood", "Ada", "Maya"]
    for count in ("1  private notes", "1  system lines", "1  bots' messages", "1  one-sided dialogues"):
        assert count in caplog.text
    (dialogue,) = imported(path, "--keep-bots", "--seller", "kestrel")
    assert (dialogue["seller"], dialogue["turns"][0]["text"]) == ("kestrel", "Welcome!")


def test_a_log_with_no_human_agent_keeps_its_bot(tmp_path):
    path = saved(tmp_path, "chats.csv", "session_id,speaker,text\n1,user,hi\n1,bot,hello")
    assert script(imported(path)) == {"1": ["C: hi", "A: hello"]}


def test_senders_that_are_names_need_one_flag(tmp_path):
    path = saved(tmp_path, "chats.csv", "chat,from,text\n1,Ada,hi\n1,Shop,hello\n2,Ben,hey\n2,Shop,yes")
    assert 'row 2: the sender "Ada" is neither a customer nor an agent. Say which with --agent Shop' in refusal(path)
    assert script(imported(path, "--agent", "sho*")) == {"1": ["C: hi", "A: hello"], "2": ["C: hey", "A: yes"]}


def test_a_column_that_names_the_customer_settles_the_roles(tmp_path):
    path = saved(tmp_path, "chats.csv", "ticket_id,requester_id,author_id,body\n1,55,55,hi\n1,55,7,hello")
    assert script(imported(path)) == {"1": ["C: hi", "A: hello"]}


def test_threads_from_reply_links(tmp_path):
    content = """tweet_id,author_id,inbound,created_at,text,in_response_to_tweet_id
1,Kestrel,False,Tue Oct 31 22:10:47 +0000 2017,Sorry &amp; thanks,3.0
2,115712,True,Tue Oct 31 22:11:45 +0000 2017,fine,1.0
3,115712,True,Tue Oct 31 22:08:27 +0000 2017,it is late,
8,9,True,Tue Oct 31 23:00:00 +0000 2017,round,9
9,Kestrel,False,Tue Oct 31 23:00:00 +0000 2017,and round,8"""
    dialogues = imported(saved(tmp_path, "tweets.csv", content))
    assert script(dialogues) == {"3": ["C: it is late", "A: Sorry & thanks", "C: fine"]}
    assert dialogues[0]["seller"] == "Kestrel"


def test_an_id_on_the_first_row_alone(tmp_path):
    path = saved(tmp_path, "chats.csv", "chat,role,text\n1,customer,a\n,agent,b\n2,customer,c\n,agent,d")
    assert script(imported(path)) == {"1": ["C: a", "A: b"], "2": ["C: c", "A: d"]}


def test_quotes_in_a_tsv_dump_are_text(tmp_path):
    path = saved(tmp_path, "chats.tsv", 'chat\trole\ttext\n1\tcustomer\t"Great" service\n1\tagent\t"thanks')
    assert script(imported(path)) == {"1": ['C: "Great" service', 'A: "thanks']}


def test_unusual_columns_are_named_by_flags(tmp_path):
    path = saved(tmp_path, "chats.csv", "Vorgang;Wer;Gesagt\n1;Kunde;Hallo\n1;Berater;Guten Tag")
    assert "The columns are: Vorgang, Wer, Gesagt. Say which with --column text=NAME" in refusal(path)
    flags = ["--column", "conversation=vorgang", "--column", "role=Wer", "--column", "text=Gesagt"]
    assert script(imported(path, *flags)) == {"1": ["C: Hallo", "A: Guten Tag"]}


def test_an_ambiguous_date_is_settled_by_another_or_by_a_flag(tmp_path):
    rows = [["1", "customer", "a", "01/02/2024 10:00"], ["1", "agent", "b", "01/02/2024 10:01"]]
    path = saved(tmp_path, "chats.csv", table(rows))
    assert 'row 2: the date "01/02/2024 10:00" is ambiguous' in refusal(path)
    assert imported(path, "--day-first", "--timezone", "Europe/Berlin")[0]["started_at"] == "2024-02-01T09:00:00+00:00"
    path = saved(tmp_path, "chats.csv", table([*rows, ["1", "customer", "c", "01/13/2024 10:00"]]))
    assert imported(path)[0]["started_at"] == "2024-01-02T10:00:00+00:00"


def test_an_order_that_times_do_not_settle_needs_a_flag(tmp_path):
    rows = [[n, role, role, f"2024-03-0{n}"] for n in "21" for role in ("agent", "customer")]
    path = saved(tmp_path, "chats.csv", table(rows))
    assert "--oldest-first or --newest-first" in refusal(path)
    assert script(imported(path, "--newest-first"))["1"] == ["C: customer", "A: agent"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('007,agent,"never closed,2024-03-16', "a quote is out of place"),
        ("007,agent,one, two,2024-03-16", "it has 5 cells, but the header has 4"),
        ("007,agent,hi,soon", '"soon" is not a time'),
        (",agent,hi,2024-03-16", '"conversation_id" is empty'),
        ("1.23457E+17,agent,hi,2024-03-16", "a spreadsheet has rounded the id"),
        ("007,Shop,hi,2024-03-16", "Say which with --agent Shop"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_written(tmp_path, row, message):
    output = saved(tmp_path, "out.jsonl", "as it was")
    error = refusal(saved(tmp_path, "chats.csv", table() + row), "-o", output)
    assert "chats.csv, row 7" in error
    assert message in error
    assert output.read_text() == "as it was"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["chats.csv", "out.jsonl"]


@pytest.mark.parametrize(
    "content", ["", ",".join(HEADER), b"PK\x03\x04 broken", random.Random(0).randbytes(3000)], ids=len
)
def test_a_file_with_no_chats_is_refused(tmp_path, content):
    assert "chats.csv" in refusal(saved(tmp_path, "chats.csv", content))


def test_chats_that_share_an_id_stay_apart(tmp_path):
    march = saved(tmp_path, "march.csv", "chat,role,text\n1,customer,a\n1,agent,b")
    april = saved(tmp_path, "april.csv", "chat,role,text\n1,customer,c\n1,agent,d")
    assert script(imported(march, april, march)) == {"1": ["C: a", "A: b"], "april/1": ["C: c", "A: d"]}
    rows = "1,customer,a,x\n1,customer,c,y\n1,agent,b,x\n1,agent,d,y"
    both = saved(tmp_path, "both.csv", f"chat,role,text,shop\n{rows}")
    assert script(imported(both)) == {"1": ["C: a", "A: b"], "y/1": ["C: c", "A: d"]}


@pytest.mark.parametrize("name", ["chats.csv", "log.csv", "calls.yml", "calls.review.csv"])
def test_no_input_is_ever_overwritten(tmp_path, name):
    path = saved(tmp_path, "chats.csv", table())
    flags = ["--calls", tmp_path / "log.csv", "--declare", tmp_path / "calls.yml"]
    assert "also an input" in refusal(path, *flags, "-o", tmp_path / name)


def test_an_output_that_is_written_again_stays_private_and_linked(tmp_path):
    private, link = saved(tmp_path, "private.jsonl", "as it was"), tmp_path / "out.jsonl"
    private.chmod(0o600)
    link.symlink_to(private)
    imported(saved(tmp_path, "chats.csv", table()), "-o", link)
    assert (link.is_symlink(), private.stat().st_mode & 0o777) == (True, 0o600)
    assert script(imported(private)) == CLEAN


@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    texts=st.lists(st.text("ab1 ,;|\"'=é漢", min_size=1).map("x{}x".format), min_size=2, max_size=6),
    separator=st.sampled_from(",;\t|"),
    shuffler=st.randoms(),
)
def test_any_text_in_any_row_order_survives(tmp_path, texts, separator, shuffler):
    rows = [["01", ("customer", "agent")[n % 2], text, 1_700_000_000 + n] for n, text in enumerate(texts)]
    shuffler.shuffle(rows)
    (dialogue,) = imported(saved(tmp_path, "chats.csv", table(rows, delimiter=separator)))
    assert [turn["text"] for turn in dialogue["turns"]] == texts


@pytest.mark.parametrize(
    ("column", "kept", "dropped", "reason"),
    [
        ("Visibility", "Everyone", "Agents only", "private notes"),
        ("Visible to customer?", "yes", "no", "private notes"),
        ("staff_only", "", "1", "private notes"),
        ("可见范围", "所有人", "仅客服", "private notes"),
        ("delivery_status", "read", "Failed", "messages that were never delivered"),
        ("deleted_at", "NULL", "2024-03-01", "deleted messages"),
        ("campaign_id", "", "12", "campaign messages"),
        ("via", "web", "rule", "bots' messages"),
    ],
)
def test_rows_that_a_column_marks_are_dropped_and_counted(tmp_path, caplog, column, kept, dropped, reason):
    rows = [[1, "customer", "a", kept], [1, "agent", "secret", dropped], [1, "agent", "b", kept]]
    assert script(imported(saved(tmp_path, "chats.csv", table(rows, [*HEADER[:3], column])))) == {"1": ["C: a", "A: b"]}
    assert f"1  {reason}" in caplog.text


def test_a_visibility_that_is_not_known_needs_a_flag(tmp_path):
    path = saved(tmp_path, "chats.csv", "chat,role,text,visibility\n1,customer,a,L1\n1,agent,secret,L2\n1,agent,b,L1")
    assert 'row 2: "visibility" is "L1", so it is unclear' in refusal(path)
    assert script(imported(path, "--public", "L1", "--ignore", "L2")) == {"1": ["C: a", "A: b"]}


def test_a_name_beside_the_word_agent_is_not_offered_as_an_agent(tmp_path):
    path = saved(tmp_path, "chats.csv", "chat,from,text\n1,Ada,a\n1,Agent,b")
    assert "with --agent Agent (" in refusal(path)
    assert script(imported(path, "--agent", "Agent")) == {"1": ["C: a", "A: b"]}


def test_a_ticket_goes_on_in_the_next_file_and_counts_once(tmp_path):
    header = ["ticket_id", *HEADER[1:], "subject"]
    rows = [[1, role, role, f"2024-03-1{day}", "Lamp"] for day, role in enumerate(["customer", "agent", "customer"])]
    saved(tmp_path, "1.csv", table(rows[:2] * 2, header))
    saved(tmp_path, "2.csv", table(rows[1:], header))
    assert script(imported(tmp_path)) == {"1": ["C: Lamp\ncustomer", "A: agent", "C: customer"]}


def test_each_customer_under_a_brands_post_has_a_dialogue(tmp_path):
    content = """tweet_id,author_id,inbound,text,in_response_to_tweet_id
1,Kestrel,False,New boots!,
2,70,True,Hey @Kestrel in red?,1
3,Kestrel,False,"@70 Yes, soon. ^MB",2
4,71,True,@Kestrel @70 and blue?,3
5,Kestrel,False,"Sorry @71, no. -MB",4"""
    assert script(imported(saved(tmp_path, "tweets.csv", content))) == {
        "2": ["C: Hey in red?", "A: Yes, soon."],
        "4": ["C: and blue?", "A: Sorry, no."],
    }


def test_a_row_with_a_whole_chat(tmp_path):
    path = saved(tmp_path, "chats.csv", 'Chat ID,Transcript\n1,"Visitor: Red?\nSize: M\nAgent Maya: Yes."')
    assert script(imported(path)) == {"1": ["C: Red?\nSize: M", "A: Yes."]}


@pytest.mark.parametrize(
    ("header", "flags"),
    [
        ("Question;Answer;Shop", []),
        ("instruction;response;shop", []),
        ("问题;答案;店铺", []),
        ("Ask;Say;Shop", ["--column", "question=Ask", "--column", "answer=Say"]),
    ],
)
def test_a_sheet_of_questions_gives_written_answers(tmp_path, caplog, header, flags):
    path = saved(tmp_path, "faq.csv", f'{header}\nRed?;"<b>Yes</b>.\nKind regards";fernwood\nBlue?;;fernwood')
    (answer,) = imported(path, *flags)
    assert list(script([answer]).values()) == [["C: Red?", "A: Yes.\nKind regards"]]
    assert (answer["written"], answer["seller"]) == (True, "fernwood")
    assert "1  rows without a question or without an answer" in caplog.text
    assert imported(saved(tmp_path, "faq.jsonl", [answer])) == [answer]
    assert imported(saved(tmp_path, "faq.csv", f"{header}\nRed?;No.;fernwood"), *flags)[0]["id"] == answer["id"]


def test_questions_and_answers_that_name_a_conversation_are_its_exchanges(tmp_path):
    (dialogue,) = imported(saved(tmp_path, "log.csv", "session,question,answer\n1,a,b\n1,c,d"))
    assert (script([dialogue]), "written" in dialogue) == ({"1": ["C: a", "A: b", "C: c", "A: d"]}, False)


def test_a_named_customer_among_numbered_visitors_is_not_offered_as_an_agent(tmp_path):
    error = refusal(saved(tmp_path, "chats.csv", "chat,from,text\n1,Ada,a\n1,Maya,b\n2,Visitor 12,c\n2,Maya,d"))
    assert 'the sender "Ada" is neither' in error
    assert "--agent Ada" not in error


def test_falling_message_ids_put_rows_without_times_in_order(tmp_path):
    path = saved(tmp_path, "chats.csv", "message_id,chat,role,text\n12,1,agent,b\n9,1,customer,a")
    assert script(imported(path)) == {"1": ["C: a", "A: b"]}


def test_a_mark_drops_anyones_row_and_a_campaigns_id_no_customers(tmp_path):
    rows = "1,Maya,Sale,,1\n1,Ada,a,,1\n1,Robo,Hm,yes,\n1,Maya,b,no,"
    path = saved(tmp_path, "chats.csv", f"chat,from,text,is_bot,campaign_id\n{rows}")
    assert script(imported(path, "--agent", "Maya")) == {"1": ["C: a", "A: b"]}
