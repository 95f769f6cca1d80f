"""The demo's sellers, and the orders that a new database starts with."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Shop:
    language: str
    currency: str
    return_days: int
    dispatch_days: int
    carrier: str
    tracking_prefix: str
    prices: dict[str, int]
    """In cents."""


SHOPS = {
    "fernwood": Shop(
        language="en",
        currency="$",
        return_days=30,
        dispatch_days=1,
        carrier="Parcelway",
        tracking_prefix="PW",
        prices={
            "linen shirt": 5900,
            "wool scarf": 3450,
            "cotton dress": 8200,
            "cardigan": 9600,
            "apron": 2800,
            "blanket": 12000,
            "wool coat": 34900,
        },
    ),
    "kestrel": Shop(
        language="en",
        currency="£",
        return_days=60,
        dispatch_days=2,
        carrier="Swiftpost",
        tracking_prefix="SP",
        prices={"rain jacket": 14000, "fleece": 6500, "backpack": 8999, "base layer": 4200, "tent": 28500},
    ),
    "qingzhu": Shop(
        language="zh",
        currency="¥",
        return_days=7,
        dispatch_days=2,
        carrier="青鸟快递",
        tracking_prefix="QN",
        prices={"棉麻衬衫": 12900, "围巾": 6800, "连衣裙": 18900, "茶席": 4500, "外套": 39900},
    ),
}


class Sample(NamedTuple):
    seller: str
    order_id: str
    email: str
    item: str
    status: str
    days_ago: int
    """When it reached that status."""


SAMPLES = (
    Sample("fernwood", "48213", "ada@example.com", "linen shirt", "paid", 0),
    Sample("fernwood", "48214", "ada@example.com", "wool scarf", "paid", 0),
    Sample("fernwood", "47950", "ada@example.com", "cotton dress", "shipped", 1),
    Sample("fernwood", "47102", "ada@example.com", "cardigan", "delivered", 6),
    Sample("fernwood", "46880", "ada@example.com", "wool coat", "delivered", 10),
    Sample("fernwood", "41377", "ada@example.com", "apron", "delivered", 45),
    Sample("fernwood", "AB-0042x", "ben@example.org", "blanket", "paid", 0),
    Sample("kestrel", "7730015", "ada@example.com", "fleece", "paid", 0),
    Sample("kestrel", "7729481", "ada@example.com", "backpack", "shipped", 1),
    Sample("kestrel", "7714206", "ada@example.com", "rain jacket", "delivered", 45),
    Sample("qingzhu", "86021", "mei@example.com", "棉麻衬衫", "paid", 0),
    Sample("qingzhu", "85977", "mei@example.com", "围巾", "shipped", 1),
    Sample("qingzhu", "85640", "mei@example.com", "连衣裙", "delivered", 3),
    Sample("qingzhu", "84112", "mei@example.com", "茶席", "delivered", 12),
)

REFUSALS = {
    "en": {
        "not_found": "There is no order with that number and e-mail address.",
        "shipped": "The order has already shipped.",
        "delivered": "The order has already been delivered.",
        "cancelled": "The order has already been cancelled, and the money sent back.",
        "refunded": "The order has already been refunded.",
        "in_transit": "The order is still on its way, and can be refunded once it arrives.",
        "too_late": "The {days}-day return window has closed.",
        "too_much": "That is more than is left of what was paid.",
        "bad_amount": "The amount must be above zero, in whole cents.",
        "bad_address": "The address needs a street and a house number.",
    },
    "zh": {
        "not_found": "没有找到与该订单号和邮箱相符的订单。",
        "shipped": "该订单已经发货。",
        "delivered": "该订单已经签收。",
        "cancelled": "该订单已经取消，款项已退回。",
        "refunded": "该订单已经退款。",
        "in_transit": "该订单还在运输中，签收后才能退款。",
        "too_late": "已超过 {days} 天的退货期限。",
        "too_much": "退款金额超过了可退金额。",
        "bad_amount": "退款金额必须大于零，且精确到分。",
        "bad_address": "地址需要包含街道和门牌号。",
    },
}
