"""Mocks of Slack, Telegram, Twilio and Messenger on loopback, and a customer on each. They are model-written."""

import hashlib
import hmac
import html
import itertools
import json
import queue
import re
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

import httpx

SECRET, SHARED_CHANNEL = "only-for-this-test", "C0SHARED"
CREDENTIALS = f"""
slack: {{slack_token: xoxb-test, slack_channel: {SHARED_CHANNEL}, slack_signing_secret: {SECRET}, use_threads: true}}
telegram: {{access_token: "1:test", verify: shop_bot, webhook_url: "http://127.0.0.1/webhooks/telegram/webhook"}}
twilio: {{account_sid: ACtest, auth_token: {SECRET}, twilio_number: "+15550100"}}
facebook: {{verify: shop, secret: {SECRET}, page-access-token: test}}
"""

_numbers = itertools.count(7001)


@dataclass
class Received:
    text: str
    buttons: dict = field(default_factory=dict)
    """Each title's payload."""
    thread: str | None = None


def _slack(path, body):
    blocks = {block["type"]: block for block in body.get("blocks", ())}
    buttons = {one["text"]["text"]: one["value"] for one in blocks["actions"]["elements"]} if blocks else {}
    return body["channel"], Received(body["text"], buttons, body.get("thread_ts")), 3000 if blocks else 4000


def _telegram(path, body):
    if path.endswith("/sendMessage"):
        (row,) = json.loads(body["reply_markup"])["inline_keyboard"] if "reply_markup" in body else [[]]
        return body["chat_id"], Received(body["text"], {one["text"]: one["callback_data"] for one in row}), 4096
    return None


def _twilio(path, body):
    return body["To"], Received(body["Body"]), 1600


def _messenger(path, body):
    if "message" not in body:
        return None
    content = body["message"].get("attachment", {}).get("payload") or body["message"]
    buttons = {one["title"]: one["payload"] for one in content.get("buttons", ())}
    return body["recipient"]["id"], Received(content["text"], buttons), 640 if buttons else 2000


_VENDORS = {
    "slack.com": (_slack, {"ok": True}),
    "api.telegram.org": (_telegram, {"ok": True, "result": {"id": 1, "is_bot": True, "username": "shop_bot"}}),
    "api.twilio.com": (_twilio, {"sid": "SM1"}),
    "graph.facebook.com": (_messenger, {"message_id": "m.1"}),
}


class Vendors(ThreadingHTTPServer):
    """Keeps what each place is sent. Like the vendors, it refuses a message that is blank or too long."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.inboxes, self.closed, self.refused = defaultdict(queue.Queue), set(), []
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()

    def answer(self, path, body):
        read, success = _VENDORS[path.split("/")[1]]
        if sent := read(path, body):
            place, message, limit = sent
            if place in self.closed or not 0 < len(message.text.strip().encode("utf-16-le")) // 2 <= limit:
                self.refused.append(place)
                status = 200 if read is _slack else 400
                return status, {"ok": False, "error": "refused", "description": "Bad Request", "message": "refused"}
            self.inboxes[place].put(message)
        return 200, success


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_json = "json" in self.headers.get("Content-Type", "")
        status, answer = self.server.answer(self.path, json.loads(raw) if is_json else dict(parse_qsl(raw)))
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


class VendorCustomer:
    """`id` is the conversation's in Rasa, and `place` is where the customer reads."""

    channel = ""

    def __init__(self, rasa_url, vendors):
        self.url, self.vendors = f"{rasa_url}/webhooks/{self.channel}/webhook", vendors
        self.id = self.place = str(next(_numbers))

    def post(self, body, content_type="application/json"):
        self.last = body, content_type
        content = (json.dumps(body) if "json" in content_type else urlencode(body)).encode()
        headers = {"Content-Type": content_type, **self.signature(content)}
        httpx.post(self.url, content=content, headers=headers, timeout=120, trust_env=False).raise_for_status()

    def signature(self, content):
        return {}

    def hear(self):
        return self.vendors.inboxes[self.place].get(timeout=60)

    def say(self, text):
        self.write(text)
        return self.hear()

    def choose(self, question, position):
        self.press(list(question.buttons.values())[position])
        return self.hear()

    @property
    def unread(self):
        return self.vendors.inboxes[self.place].qsize()


class SlackCustomer(VendorCustomer):
    channel = "slack"

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.id, self.place, self.thread = f"U{self.id}", f"D{self.id}", None

    def signature(self, content):
        now = str(int(time.time()))
        digest = hmac.new(SECRET.encode(), f"v0:{now}:".encode() + content, hashlib.sha256).hexdigest()
        return {"X-Slack-Request-Timestamp": now, "X-Slack-Signature": f"v0={digest}"}

    def write(self, text):
        marked = re.sub(r"[\w.]+@[\w.]+\w", r"<mailto:\g<0>|\g<0>>", html.escape(text, quote=False))
        kind = "im" if self.place.startswith("D") else "channel"
        event = {"type": "message", "user": self.id, "channel": self.place, "channel_type": kind, "text": marked}
        event |= {"ts": f"{next(_numbers)}.0001", **({"thread_ts": self.thread} if self.thread else {})}
        self.post({"type": "event_callback", "event": event, "authorizations": [{"user_id": "U0BOT"}]})

    def press(self, payload):
        action = {"type": "button", "value": payload}
        pressed = {"user": {"id": self.id}, "channel": {"id": self.place}, "actions": [action]}
        self.post({"payload": json.dumps(pressed)}, "application/x-www-form-urlencoded")


class TelegramCustomer(VendorCustomer):
    channel = "telegram"

    def update(self, kind, **content):
        message = {"message_id": next(_numbers), "date": int(time.time()), "chat": {"id": int(self.id)}}
        inner = {"id": "1", "message": message} if kind == "callback_query" else message
        self.post({"update_id": next(_numbers), kind: {**inner, **content}})

    def write(self, text):
        self.update("message", text=text)

    def press(self, payload):
        self.update("callback_query", data=payload)

    def attach(self, address):
        self.update("message", photo=[{"file_id": address, "width": 90, "height": 90}])


class TwilioCustomer(VendorCustomer):
    channel = "twilio"

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.id = self.place = f"+1555010{self.id}"

    def write(self, text, **more):
        form = {"MessageSid": f"SM{next(_numbers)}", "From": self.id, "Body": text, **more}
        self.post(form, "application/x-www-form-urlencoded")

    def choose(self, question, position):
        return self.say(str(position + 1))

    def attach(self, address):
        self.write("", NumMedia="1", MediaUrl0=address)


class MessengerCustomer(VendorCustomer):
    channel = "facebook"

    def signature(self, content):
        return {"X-Hub-Signature": f"sha1={hmac.new(SECRET.encode(), content, hashlib.sha1).hexdigest()}"}

    def event(self, kind, **content):
        event = {"sender": {"id": self.id}, kind: {"mid": f"m.{next(_numbers)}", **content}}
        self.post({"object": "page", "entry": [{"messaging": [event]}]})

    def write(self, text):
        self.event("message", text=text)

    def press(self, payload):
        self.event("postback", payload=payload)

    def attach(self, address):
        self.event("message", attachments=[{"type": "image", "payload": {"url": address}}])
