"""Do sellers added after training get their own facts? Run `python -m benchmarks.new_sellers MODEL`.

Each seller has six chats, with facts drawn at random, and is then asked in other words. All wording is model-written.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rasa_precedent.assistant import Assistant
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History
from rasa_precedent.transcripts.dialogue import Dialogue, Turn

CHATS = 6
TUNING, HELD_OUT = slice(4), slice(4, None)


class Topic(NamedTuple):
    question: str
    answer: str
    fact: str
    """`#` stands for a digit and `@` for a capital letter."""
    paraphrases: str
    """Separated by `|`. The first four were read while the engine was tuned, and the rest were not."""


TOPICS = {
    "en": [
        Topic("Do you have a coupon?", "Yes, use {} at checkout.", "@@@@##",
              "any discount codes going?|is there a promo I can use|"
              "Can I get money off with a voucher?|got a code for me?|"
              "is there a sale code for first orders|what do I type in for a reduction|any offers on right now?"),
        Topic("How much is shipping?", "Shipping is a flat {}.", "$#.##",
              "what do you charge for delivery|Is postage expensive?|"
              "what's the delivery fee|what will I pay to have it sent?|"
              "how much extra for delivery|are there shipping charges|cost of posting it to me?"),
        Topic("How long do I have to return an item?", "You can return it within {}.", "1## days",
              "what's your returns policy|Can I send it back if I don't like it?|"
              "until when are returns accepted|how late can I return stuff|"
              "how many days do I get to change my mind|"
              "what's the deadline for sending things back|do you take returns"),
        Topic("What is your phone number?", "You can call us on {}.", "555-0##-####",
              "how can I ring you|Is there a number I can call?|"
              "do you have a telephone line|I'd rather phone, what do I dial?|"
              "can I reach you by telephone|what's the best number for you|got a contact number?"),
        Topic("Is there a warranty?", "Everything has a warranty of {}.", "1## weeks",
              "how long is it guaranteed for|Am I covered if it breaks?|"
              "does it come with a guarantee|what's the warranty period|"
              "how long am I protected against defects|"
              "is it under warranty|what if it stops working after a few months"),
        Topic("Which courier do you use?", "Parcels go out with {} Couriers.", "@@@@@",
              "who delivers your parcels|What carrier will bring it?|"
              "which delivery company is it|who do you ship with|"
              "which shipping firm do you use|who will be delivering it|does it come by post or courier"),
        Topic("Can you engrave it?", "Engraving costs {} a line.", "$##.##",
              "do you do engraving|Could I have a name carved on it?|"
              "how much to get it engraved|can it be inscribed with initials|"
              "is engraving available|can you etch a message on it|price for an inscription?"),
        Topic("Where is your size chart?", "The chart is at {}.", "sizes###.example/fit",
              "how do I know which size fits|Do you have a sizing guide?|"
              "where can I see measurements|not sure what size to pick|"
              "have you got a table of sizes|link to the sizing info please|how do your sizes run"),
    ],
    "zh": [
        Topic("有运费险吗？", "亲，有运费险的，退货最多赔{}。", "##.#元",
              "退货的运费有保险吗|你们送不送运费险|运费险包含吗|要是退货，邮费能赔吗|"
              "带运费险不|退货运费谁出，有保险吗|请问赠送运费险吗"),
        Topic("有优惠券吗？", "有的，结算时输入{}就可以。", "@@@@##",
              "有没有折扣码|能便宜点吗，有券吗|现在有什么优惠|给个优惠码呗|"
              "可以领券吗|有啥折扣不|下单能用优惠券不"),
        Topic("多久能发货？", "付款后{}内发货。", "1##小时",
              "什么时候发货呀|下单后几天寄出|今天买啥时候能发|发货快不快|"
              "几天能发出来|拍下后多久寄|大概什么时间发货"),
        Topic("客服电话是多少？", "我们的电话是{}。", "400-###-####",
              "怎么打电话联系你们|有热线吗|给个联系电话|你们的号码是什么|"
              "电话多少|能电话联系吗|我想打电话咨询"),
        Topic("保修多久？", "所有商品保修{}。", "1##天",
              "有质保吗|坏了管修吗|保修期是多长时间|质量问题保多久|"
              "带保修吗|售后保多长时间|用坏了给修吗"),
        Topic("可以刻字吗？", "可以刻字，每行{}。", "##.##元",
              "能不能刻名字|刻字怎么收费|想在上面刻几个字|支持定制刻字不|"
              "刻字要加钱吗|可以帮我刻个名字吗|有刻字服务吗"),
        Topic("尺码表在哪里？", "尺码表见 {} 。", "chima###.example/fit",
              "怎么选尺码|有没有尺寸对照|我不知道该买多大的|码数怎么看|"
              "有尺码对照表吗|尺寸在哪看|发个尺码表给我"),
    ],
}  # fmt: skip
_THANKS = {"en": ("thanks", "You're welcome!"), "zh": ("好的谢谢", "不客气！")}


class Seller(NamedTuple):
    name: str
    facts: dict[Topic, str]
    chats: list[Dialogue]


def sellers(language: str, count: int, chance: random.Random) -> Iterator[Seller]:
    """No two have a fact in common."""
    used: set[str] = set()
    draws = {"#": "123456789", "@": "BCDFGHKLMNPRSTVZ"}
    for number in range(count):
        name, facts, chats = f"new-{language}-{number}", {}, []
        for topic in chance.sample(TOPICS[language], CHATS):
            while (fact := "".join(chance.choice(draws.get(char, char)) for char in topic.fact)) in used:
                continue
            used.add(fact)
            facts[topic] = fact
            texts = [topic.question, topic.answer.format(fact), *chance.choice([(), _THANKS[language]])]
            turns = tuple(Turn("agent" if position % 2 else "customer", text) for position, text in enumerate(texts))
            chats.append(Dialogue(f"{name}-{len(chats)}", turns, name))
        yield Seller(name, facts, chats)


def measure(assistant: Assistant, language: str, *, count: int, part: slice, show: bool = False) -> dict[str, float]:
    """Percentages of questions: answered with the seller's fact, sent with it unattended, and shown another's.

    `unknown_handed_over` is for the topics on which a seller has no chat.
    """
    added = list(sellers(language, count, random.Random(language)))
    database = Database("sqlite://")
    assistant.follow(database)
    History(database).add([chat for seller in added for chat in seller.chats], assistant.privacy)
    tally: Counter[str] = Counter()
    for seller in added:
        foreign = [fact for other in added if other is not seller for fact in other.facts.values()]
        for topic, fact in seller.facts.items():
            for question in topic.paraphrases.split("|")[part]:
                decision = assistant.decide(_asked(question, seller))
                text = decision.reply.text if decision.reply else ""
                shown = " ".join([text, *(reply.text for reply in decision.suggestions)])
                tally["questions"] += 1
                tally["own_fact"] += fact in text
                tally["sent"] += fact in text and decision.handoff is None
                tally["foreign_fact"] += any(other in shown for other in foreign)
                if show and (fact not in text or decision.handoff):
                    print(f"{question} -> {text or decision.kind} ({decision.handoff}, {decision.confidence:.2f})")
    questions = tally.pop("questions")
    shares = {name: round(100 * hits / questions, 1) for name, hits in tally.items()}
    unknown = [
        assistant.decide(_asked(question, seller), suggest=False).handoff is not None
        for seller in added
        for topic in TOPICS[language]
        if topic not in seller.facts
        for question in topic.paraphrases.split("|")[part]
    ]
    return {"questions": questions, **shares, "unknown_handed_over": round(100 * sum(unknown) / len(unknown), 1)}


def _asked(question: str, seller: Seller) -> Dialogue:
    return Dialogue("asked", (Turn("customer", question),), seller.name)


def as_policy(assistant: Assistant, policy: str) -> Assistant:
    """Both policies train the same networks, and differ in this one setting."""
    assistant.settings = assistant.settings.copy(update={"always_generate": policy == "chg"})
    return assistant


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a model with a generator")
    parser.add_argument("--sellers", type=int, default=20, help="for each language")
    parser.add_argument("--tuning", action="store_true", help="ask the tuning questions, and print the misses")
    options = parser.parse_args()
    part = TUNING if options.tuning else HELD_OUT
    for policy in ("hybrid", "chg"):
        for language in TOPICS:
            assistant = as_policy(Assistant.load(options.model), policy)
            scores = measure(assistant, language, count=options.sellers, part=part, show=options.tuning)
            print(json.dumps({"policy": policy, "language": language, **scores}))


if __name__ == "__main__":
    main()
