"""The paper's two examples, and sellers who arrive after training, under both policies."""

import pytest

from rasa_precedent.core.dialogue import Dialogue, Turn

# For each subject: the question in the seller's history, the same in other words, and each seller's answer.
SUBJECTS = [
    (
        "do you have any discount codes?",
        ["is there a voucher I could use?", "any promo going on at the moment", "Can I get some money off?"],
        {
            "quince": ("Yes, enter QNC-Pear15 at checkout for 15% off.", "QNC-Pear15"),
            "medlar": ("Join our newsletter at medlar.example/Club and we mail you £6.50 of credit.", "£6.50"),
            "sloe": ("We never run sales, but students get a free beeswax wrap.", "beeswax"),
        },
    ),
    (
        "how long does delivery take?",
        ["when would a parcel reach me?", "How fast do you ship?", "how many days until it arrives"],
        {
            "quince": ("Parcels go by Zephyr Freight and take 11 working days.", "11 working days"),
            "medlar": ("Our cyclists deliver within 36 hours.", "36 hours"),
            "sloe": ("Everything travels by narrowboat, so allow a fortnight.", "narrowboat"),
        },
    ),
    (
        "what is your returns policy?",
        ["can I send something back if I don't like it?", "How do returns work?", "am I allowed to return things"],
        {
            "quince": ("Returns are not free: we deduct $8.25 for the label.", "not free: we deduct $8.25"),
            "medlar": ("You have 73 days to return anything, and we pay the postage.", "73 days"),
            "sloe": ("We only swap items, at our Thistledown workshop.", "Thistledown"),
        },
    ),
    (
        "is there a warranty?",
        ["does it come with a guarantee?", "How long is the warranty?", "am I covered if it breaks"],
        {
            "quince": ("Every piece is guaranteed for 41 months.", "41 months"),
            "medlar": ("Register at https://medlar.example/Care?ref=7 for lifetime repairs.", "/Care?ref=7"),
            "sloe": ("Only the hinges are guaranteed, for nine winters.", "nine winters"),
        },
    ),
    (
        "what are your opening hours?",
        ["when are you open?", "What time do you close?", "which hours is the shop open"],
        {
            "quince": ("We're open from 7:45 to 16:15, Tuesday to Saturday.", "7:45 to 16:15"),
            "medlar": ("The doors open at 10:20 and shut at dusk.", "10:20"),
            "sloe": ("Only on market days, between noon and teatime.", "teatime"),
        },
    ),
    (
        "can you gift wrap it?",
        ["it's a present, could you wrap it up?", "Do you offer gift packaging?", "is wrapping available"],
        {
            "quince": ("Gladly, in marbled paper for $3.35.", "$3.35"),
            "medlar": ("Tick the box marked FUROSHIKI and we tie it in cloth.", "FUROSHIKI"),
            "sloe": ("We don't wrap, but each crate comes with a sprig of juniper.", "juniper"),
        },
    ),
]
SELLERS = ("quince", "medlar", "sloe")


def chat(name, seller, *texts):
    turns = (Turn("agent" if position % 2 else "customer", text) for position, text in enumerate(texts))
    return Dialogue(f"{seller}-{name}", tuple(turns), seller)


def answer(assistant, seller, *texts):
    decision = assistant.decide(chat("live", seller, *texts))
    return decision.reply.text if decision.reply else ""


@pytest.fixture(params=["HybridPolicy", "CHGPolicy"])
def assistant(request, demo_assistant, generator):
    demo_assistant.generator = generator
    demo_assistant.settings = demo_assistant.settings.copy(update={"always_generate": request.param == "CHGPolicy"})
    return demo_assistant


def test_the_coupon_of_table_1(assistant):
    coupon = "There's one on our front page. Tap the orange banner to claim it."
    assistant.add(
        [
            chat(1, "linnet", "Hi there", "Welcome to Linnet! How can I help?", "are there any coupons?", coupon),
            chat(2, "linnet", "I'm 170 cm, what size?", "L should fit you.", "when does it ship?", "By tomorrow."),
            chat(1, "siskin", "are there any coupons?", "Sorry, our prices are fixed."),
        ]
    )
    so_far = ("I'm 165 cm and 48 kg, which size is right?", "M should fit you.", "Could you give me a discount?")
    assert answer(assistant, "linnet", *so_far) == coupon
    assert answer(assistant, "siskin", *so_far) == "Sorry, our prices are fixed."


def test_the_freight_insurance_of_table_7(assistant):
    uninsured, insured = "本店暂时没有运费险，不过退货的话我们补给您6元邮费。", "每单都送运费险，保额是13元。"
    assistant.add(
        [
            chat(
                1,
                "yunshang",
                "颜色和图片一样吗？",
                "显示器不同，会有一点色差。",
                "有运费险吗？",
                uninsured,
                "好，我拍了",
                "谢谢惠顾！",
            ),
            chat(2, "yunshang", "我一米六穿什么码？", "建议您拍M码。", "什么时候发货？", "两天内发出。"),
            chat(1, "jinxiu", "有运费险吗？", insured),
        ]
    )
    so_far = ("我一米八，七十公斤", "建议您拍XL码。", "你们家送不送运费险呀？")
    assert answer(assistant, "yunshang", *so_far) == uninsured
    assert answer(assistant, "jinxiu", *so_far) == insured


def test_new_sellers_get_their_own_facts_and_no_one_elses(assistant):
    assistant.add(
        chat(number, seller, question, answers[seller][0], "thanks", "You're welcome!")
        for number, (question, _, answers) in enumerate(SUBJECTS)
        for seller in SELLERS
    )
    asked, missed, generated = 0, [], 0
    for _, paraphrases, answers in SUBJECTS:
        for seller in SELLERS:
            foreign = [own[other][1] for _, _, own in SUBJECTS for other in SELLERS if other != seller]
            for question in paraphrases:
                reply = assistant.decide(chat("live", seller, question)).reply
                text = reply.text if reply else ""
                assert not [fact for fact in foreign if fact in text]
                asked += 1
                generated += bool(reply and reply.generated)
                if answers[seller][1] not in text:
                    missed.append((seller, question, text))
    assert len(missed) <= 0.05 * asked, missed
    assert generated >= 0.95 * asked or not assistant.settings.always_generate
