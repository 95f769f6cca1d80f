from tests.support.exports import imported, refusal, saved, script

CHATS = """chat,role,text,time
1,customer,refund #48213,2024-03-01 09:00:00
1,agent,One moment.,2024-03-01 09:01:00
1,agent,Refunded.,2024-03-01 09:02:00
2,customer,what became of 48213?,2024-03-05 09:00:00
2,agent,It was refunded.,2024-03-05 09:01:00"""


def test_calls_join_by_conversation_id_or_by_order_id_and_time(tmp_path, caplog):
    log = [
        {"name": "refund", "arguments": {"order_id": "48213"}, "time": "2024-03-01T10:02:00+01:00", "result": {"n": 1}},
        {"name": "find", "arguments": {}, "time": "2024-03-05T09:00:00Z", "conversation_id": 2, "status": "error"},
        {"name": "refund", "arguments": {"order_id": "4821"}, "time": "2024-03-01T09:01:30Z"},
        {"name": "refund", "arguments": {"order_id": "48213"}, "time": "2024-03-03T09:00:00Z"},
        {"name": "find", "arguments": {}, "time": "2024-03-05T09:00:00Z", "conversation_id": 9},
    ]
    dialogues = imported(saved(tmp_path, "chats.csv", CHATS), "--calls", saved(tmp_path, "calls.jsonl", log))
    assert script(dialogues) == {
        "1": ["C: refund #48213", "A: One moment.", "refund()", "A: Refunded."],
        "2": ["C: what became of 48213?", "find()", "A: It was refunded."],
    }
    assert dialogues[0]["turns"][2] == {
        "role": "api",
        "name": "refund",
        "args": {"order_id": "48213"},
        "result": {"n": 1},
    }
    assert dialogues[1]["turns"][1]["ok"] is False
    for reason, row in (("order id is in no chat", 3), ("check --timezone", 4), ("conversation id is in no chat", 5)):
        assert f"{reason} ({tmp_path / 'calls.jsonl'}, row {row})" in caplog.text


def test_a_logs_other_columns_are_the_arguments(tmp_path):
    log = saved(tmp_path, "calls.csv", "Action;Order ID;Amount;Time\nrefund;48213;59.00;2024-03-01 09:01:30")
    call = imported(saved(tmp_path, "chats.csv", CHATS), "--calls", log)[0]["turns"][2]
    assert call["args"] == {"order_id": "48213", "amount": "59.00"}


def test_a_call_that_two_chats_could_claim_goes_to_neither(tmp_path, caplog):
    log = saved(tmp_path, "calls.csv", "name,order_id\nrefund,48213")
    dialogues = imported(saved(tmp_path, "chats.csv", CHATS), "--calls", log)
    assert all(turn["role"] != "api" for dialogue in dialogues for turn in dialogue["turns"])
    assert "1  calls that fit several chats equally well" in caplog.text


def test_without_times_a_call_follows_its_arguments(tmp_path):
    chats = "chat,role,text\n1,customer,refund 48213\n1,agent,E-mail?\n1,customer,ada@example.com\n1,agent,Done."
    log = saved(tmp_path, "calls.csv", "name,order_id,email\nrefund,48213,ada@example.com")
    assert script(imported(saved(tmp_path, "chats.csv", chats), "--calls", log))["1"][3] == "refund()"


def test_broken_arguments_are_named(tmp_path):
    log = saved(tmp_path, "calls.csv", "name,conversation_id,args\nrefund,1,{order")
    assert "row 2: the arguments are not a JSON object" in refusal(saved(tmp_path, "chats.csv", CHATS), "--calls", log)


def test_a_bad_time_names_the_logs_own_column(tmp_path):
    log = saved(tmp_path, "calls.csv", "name,conversation_id,time\nrefund,1,soon")
    assert "--column call_time=NAME" in refusal(saved(tmp_path, "chats.csv", CHATS), "--calls", log)


def test_a_log_among_the_chats_is_not_read_as_chats_however_its_path_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, "chats.csv", CHATS)
    log = saved(tmp_path, "calls.csv", "name,conversation_id\nrefund,1")
    assert "refund()" in script(imported(".", "--calls", log))["1"]
