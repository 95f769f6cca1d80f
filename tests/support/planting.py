"""Dialogues written in a line each, and shops whose transcripts have marked values planted in them."""

import random
import string
from dataclasses import dataclass, field
from typing import Any

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.privacy import Memory, Privacy


def call(name: str, result: Any = None, /, **args: Any) -> Turn:
    return Turn("api", name=name, args=args, result=result)


def chat(*turns: str | Turn, **header: Any) -> Dialogue:
    """A line that begins with "> " is the customer's; any other is the agent's."""
    lines = (
        turn if isinstance(turn, Turn) else Turn("customer", turn[2:]) if turn[:2] == "> " else Turn("agent", turn)
        for turn in turns
    )
    return Dialogue(header.pop("id", "chat"), tuple(lines), **{"seller": "fernwood", **header})


def memory_of(privacy: Privacy, *turns: str | Turn, **header: Any) -> Memory:
    dialogue = chat(*turns, **header)
    memory = privacy.memory(dialogue)
    for turn in dialogue.turns:
        memory = memory.read(turn)
    return memory


def template(privacy: Privacy, *turns: str | Turn, **header: Any) -> str | None:
    """The template of the last turn, or None if it is not usable."""
    scrubbed = privacy.scrub(chat(*turns, **header))
    return scrubbed.texts[-1] if scrubbed.usable[-1] else None


@dataclass
class Planted:
    """Shops whose every personal value and seller's fact is a random string that occurs nowhere else."""

    seed: int
    dialogues: list[Dialogue] = field(default_factory=list)
    personal: dict[str, set[str]] = field(default_factory=dict)
    """By dialogue id, in lower case."""
    facts: dict[str, dict[str, str]] = field(default_factory=dict)
    """By seller, then by the question that brings each out."""

    def __post_init__(self) -> None:
        self.random = random.Random(self.seed)

    def digits(self, count: int) -> str:
        return "".join(self.random.choices("2345679", k=count))

    def word(self) -> str:
        return "".join(self.random.choice("bdgkvz") + self.random.choice("aeiou") for _ in range(4)).title()

    def code(self) -> str:
        return "".join(self.random.choices(string.ascii_uppercase, k=3)) + self.digits(5)

    def add_shop(self, seller: str, size: int, *, chinese: bool = False) -> list[Dialogue]:
        phone, coupon, postage = (
            f"020 7{self.digits(3)} {self.digits(4)}",
            self.code(),
            f"{self.digits(2)}.{self.digits(2)}",
        )
        if chinese:
            answers = {
                "客服电话是多少": f"客服电话是 {phone}。",
                "有优惠码吗": f"优惠码是 {coupon}。",
                "运费多少": f"运费是 {postage} 元。",
            }
        else:
            answers = {
                "what is your phone number?": f"You can call us on {phone}.",
                "do you have a coupon?": f"Use {coupon} at checkout.",
                "who pays for a return?": f"We refund ${postage} postage.",
            }
        self.facts[seller] = dict(zip(answers, (phone, coupon, postage), strict=True))
        asked = [chat(f"> {q}", answer, id=f"{seller}-{q}", seller=seller) for q, answer in answers.items()]
        shop = asked + [self.customer(seller, f"{seller}-{n}", chinese=chinese) for n in range(size - len(asked))]
        self.dialogues += shop
        return shop

    def customer(self, seller: str, name: str, *, chinese: bool = False) -> Dialogue:
        """A dialogue about an order, in one of many wordings."""
        marks = {
            **{part: self.word() for part in ("first", "last", "agent", "friend", "street")},
            **{part: f"{self.digits(3)}.{self.digits(2)}" for part in ("claimed", "refund", "goodwill")},
            **{part: self.code() for part in ("tracking", "voucher")},
            "order": self.digits(7),
            "email": f"{self.word().lower()}@example.org",
            "phone": f"139{self.digits(8)}" if chinese else f"(415) {self.digits(3)}-{self.digits(4)}",
            "card": " ".join(self.digits(4) for _ in range(4)),
        }
        if chinese:
            for part, beginning, length in (("first", "王李张刘陈", 2), ("friend", "赵周徐孙", 2), ("street", "", 3)):
                rare = self.random.choices("骞翊珩淞珏韬婵昶赟琰钊祺璟晟旻", k=length)
                marks[part] = "".join(self.random.choices(beginning or [""]) + rare)
            marks["agent"] = "小" + self.random.choice("荷蕊萱茉")
        steps = [self.random.choice(ways).format(**marks) for ways in (_CHINESE if chinese else _ENGLISH)]
        result = {"refund": marks["refund"], "tracking": marks["tracking"], "status": "refunded"}
        refund = call("refund_order", result, order_id=marks["order"], email=marks["email"])
        dialogue = chat(*steps[:3], refund, *steps[3:], id=name, seller=seller)
        whole = "".join(turn.key for turn in dialogue.turns)
        self.personal[name] = {mark.lower() for mark in marks.values() if mark in whole or mark.lower() in whole}
        return dialogue


_ENGLISH = [
    [
        "> Hi, my name is {first} {last} and I want a refund",
        "> hello this is {first}, I was charged ${claimed} and want my money back",
        "> I want a refund of the gift for {friend}",
        "> refund please\nRegards,\n{first} {last}",
    ],
    [
        "Hi {first}, I'm {agent}. What is the order number and e-mail?",
        "Sorry to hear that, {first}. What is the order number and e-mail? -{agent}",
        "Dear Ms {last}, this is {agent} from support. Your order number and e-mail, please?",
        "{first}, may I have the order number and e-mail? ^{agent}",
    ],
    [
        "> {order}, {email}",
        "> order #{order}, e-mail {email}, phone {phone}",
        "> it's {order} under {email}. I live at 12 {street} Road and paid with {card}",
    ],
    [
        "Order {order} is refunded: ${refund} is on its way back to you, {first}.",
        "Thanks {first}! I've refunded ${refund}, and sent a receipt to {email}.",
        "Done. The return has the tracking number {tracking}.",
    ],
    ["> thanks, anything else?", "> that is less than the ${claimed} I paid", "> thank you {agent}"],
    [
        "Here is ${goodwill} as goodwill, with the code {voucher}.",
        "We will call you on {phone}.",
        "A courier will come to 12 {street} Road.",
        "I have noted the card {card}.",
        "My colleague {friend} will be in touch.",
        "Have a lovely day {first}!\n\nKind regards,\n{agent}",
    ],
]
_CHINESE = [
    ["> 你好，我叫{first}，想退款", "> 我是{first}，多扣了{claimed}元", "> 想退款，收件人{friend}"],
    ["{first}您好，我是客服{agent}，请问订单号和邮箱是什么？", "您好，{first}，请提供订单号和邮箱。——{agent}"],
    ["> 订单号{order}，邮箱{email}", "> {order}，{email}，手机{phone}，地址是杭州市西湖区{street}路18号"],
    ["订单{order}已退款{refund}元。", "好的，{first}，退货运单号是{tracking}。"],
    ["> 谢谢", "> 还有别的吗"],
    [
        "另外补偿您{goodwill}元，兑换码{voucher}。",
        "我们会拨打{phone}。",
        "快递员会到{street}路18号取件。",
        "不客气，{first}。",
    ],
]
