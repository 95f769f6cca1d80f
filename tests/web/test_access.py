"""Keys, limits, and what every page and route does with a bad request."""

import json
import re
from pathlib import Path

import pytest

from rasa_precedent.importers.jsonl import parse_dialogue
from rasa_precedent.store.keys import Keys
from rasa_precedent.web import pages
from rasa_precedent.web.routes import ROUTES
from tests.support.desk import Caller, MemoryHost, Shop, serve

DIALOGUE = {"id": "d-1", "turns": [{"role": "customer", "text": "how long do I have to return something?"}]}


def test_every_route_needs_a_live_key_of_its_role(shop: Shop) -> None:
    keys = {role: shop.key(role) for role in ("agent", "customer", "monitor")}
    for method, path, role, _ in ROUTES:
        path, revoked = path.replace("<id:slug>", "abc"), shop.key(role)
        Keys(shop.database).revoke(revoked)
        wrong_roles = [(f"Bearer {key}", 403) for other, key in keys.items() if other != role]
        for header, status in [
            ("", 401),
            ("Bearer x", 401),
            (f"Bearer {revoked}", 401),
            (keys[role], 401),
            *wrong_roles,
        ]:
            response = shop.http.request(method, path, headers={"Authorization": header} if header else {})
            assert response.status_code == status, (method, path, header)
        assert shop.http.request(method, path, params={"key": keys[role]}).status_code == 401


def test_the_store_holds_no_key_and_no_token(shop: Shop, tmp_path: Path) -> None:
    customer = shop.customer()
    customer.say("hello")
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("store.db*"))
    assert customer.key.encode() not in stored
    assert customer.token.encode() not in stored


def test_suggest_gives_what_predict_does_for_the_keys_seller(shop: Shop, host: MemoryHost) -> None:
    answers = {}
    for seller in ("fernwood", "kestrel"):
        answers[seller] = shop.agent(seller).post("/suggest", **DIALOGUE, seller="qingzhu").json()
        dialogue = parse_dialogue({**DIALOGUE, "seller": seller}, "test")
        assert answers[seller] == host.assistant.decide(dialogue).to_json("d-1")
    assert answers["fernwood"]["suggestions"] != answers["kestrel"]["suggestions"]


def test_bad_bodies_are_refused_with_the_cause(shop: Shop) -> None:
    agent, customer = shop.agent(), shop.customer()
    long_turn = {"id": "x", "turns": [{"role": "customer", "text": "a" * 10_001}]}
    cases = [
        (agent, "/suggest", b"{", 400, "not valid JSON"),
        (agent, "/suggest", b"\xff\xfe\xfa", 400, "not valid JSON"),
        (agent, "/suggest", b"[" * 100_000, 400, "not valid JSON"),
        (agent, "/suggest", b"[]", 400, "JSON object"),
        (agent, "/suggest", b'{"turns": [{"role": "cat"}]}', 400, "turn 1"),
        (agent, "/suggest", json.dumps(long_turn).encode(), 413, "10,000"),
        (agent, "/suggest", b" " * 3_000_000, 413, "1,000,000 bytes"),
        (agent, "/desk/mode", b'{"mode": "wild"}', 400, "auto, suggest, approved"),
        (customer, "/chat", b'{"text": ["a"]}', 400, '"text"'),
        (customer, "/chat", b'{"text": "hi", "seller": "kestrel"}', 400, '"seller"'),
        (customer, "/chat", json.dumps({"text": "a" * 10_001}).encode(), 413, "10,000"),
        (customer, "/chat", b'{"text": "hi", "conversation": "mine"}', 404, "unknown"),
    ]
    for caller, path, content, status, cause in cases:
        response = shop.http.post(path, content=content, headers=caller.headers)
        assert (response.status_code, cause in response.json()["error"]) == (status, True), content[:60]
    odd = shop.http.post("/chat", content=rb'{"text": "a\u0000b \ud800"}', headers=customer.headers)
    assert odd.json()["messages"][0]["text"] == "ab ?"


def test_workers_share_the_rate_limits(host: MemoryHost, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("rasa_precedent.web.access.time", type("Clock", (), {"time": lambda: 4_000_000_000}))
    limits = {"key_requests_per_minute": 4, "conversation_requests_per_minute": 2, "address_requests_per_minute": 5}
    with serve(host, **limits) as one, serve(host, **limits) as two:
        shops = [Shop(one, host.database), Shop(two, host.database)]
        key = shops[0].key("agent")
        answers = [Caller(shops[turn % 2].http, key).get("/desk/queue") for turn in range(5)]
        assert [answer.status_code for answer in answers] == [200, 200, 200, 200, 429]
        assert answers[-1].headers["Retry-After"] == "20"
        assert shops[0].agent().queue() == []

        customer = shops[0].customer()
        customer.say("hello")
        again = [customer.post("/chat", text="hi", conversation=customer.token).status_code for _ in range(2)]
        anew = [customer.post("/chat", text="hi").status_code for _ in range(3)]
        assert (again, anew) == ([200, 429], [200, 200, 429])


def test_pages_are_locked_down_and_their_files_exist(shop: Shop) -> None:
    for path in (*pages.PAGES, "", "/desk/"):
        page = shop.http.get(str(shop.http.base_url).rstrip("/") + path)
        policy = page.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert ("frame-ancestors 'none'" in policy) == (path not in ("", "/"))
        for link in re.findall(r'(?:src|href)="([^"#]+)', page.text):
            assert shop.http.get(page.url.join(link)).status_code == 200, (path, link)
    script = shop.http.get("/static/desk.js")
    assert shop.http.get("/static/desk.js", headers={"If-None-Match": script.headers["ETag"]}).status_code == 304
    assert shop.http.get("/static/..%2Fpages.py").status_code == 404
