import pytest

from rasa_precedent.privacy import Privacy
from tests.support.planting import call, chat, memory_of, template

PRIVACY = Privacy()


@pytest.mark.parametrize(
    ("reply", "for_a_stranger"),
    [
        ("Sorry, Dana.", "Sorry."),
        (
            "We know the holidays matter, Nauzet and have every plan to fly.",
            "We know the holidays matter and have every plan to fly.",
        ),
        ("Dana, I'm sorry about that.", "I'm sorry about that."),
        ("hi priya, how can i help", "hi, how can i help"),
        ("Hi Dana, Please hold.", "Hi. Please hold."),
        ("Hey, Jan, we checked.", "Hey, we checked."),
        ("thanks john have a nice day", "thanks, have a nice day"),
        ("Thank you Mr. van der Berg, one moment.", "Thank you, one moment."),
        ("Dear Ms Okonkwo,\nIt has left.\n\nKind regards,\nSam", "Hello,\nIt has left."),
        ("Sorry to hear that, Xanthippe, let me check.", "Sorry to hear that, let me check."),
        ("We hope you had a great flight Zorblax.", "We hope you had a great flight."),
        ("Thanks for waiting, Will. Will you hold?", "Thanks for waiting. Will you hold?"),
        ("We'd hate to lose you, Hugo and we mean it.", "We'd hate to lose you and we mean it."),
        ("HI DANA, SORRY ABOUT THAT", "HI, SORRY ABOUT THAT"),
        ("Hi @dana_92, sorry!", "Hi, sorry!"),
        ("You're welcome Siobhán :)", "You're welcome :)"),
        ("Hola María, gracias por escribir.", "Hola, gracias por escribir."),
        ("Hallo Herr Müller, vielen Dank.", "Hallo, vielen Dank."),
        ("张先生您好，请问有什么可以帮您？", "您好，请问有什么可以帮您？"),
        ("您好，王小明，已经收到。", "您好，已经收到。"),
        ("亲爱的李娜，感谢您的支持！", "感谢您的支持！"),
        ("感谢唐坤先生的支持", "感谢您的支持"),
        ("谢谢张先生的反馈。", "谢谢您的反馈。"),
        ("抱歉让您久等了，欧阳晓雪。", "抱歉让您久等了。"),
    ],
)
def test_a_form_of_address_is_dropped_cleanly_when_the_name_is_unknown(reply: str, for_a_stranger: str) -> None:
    assert memory_of(PRIVACY).fill(template(PRIVACY, "> hi", reply)) == for_a_stranger


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("We're on it. ^AB", "We're on it."),
        ("We're on it. -Sam", "We're on it."),
        ("We're on it! /JK", "We're on it!"),
        ("Hi, this is Sam from Fernwood. How can I help?", "Hi, this is Fernwood. How can I help?"),
        ("Hello, my name is Quillon and I'll be helping you.", "Hello, I'll be helping you."),
        ("Sam here! How can I help?", "How can I help?"),
        ("Hi there, I'm Priya, your agent.", "Hi there, I'm your agent."),
        ("您好，我是客服小美，很高兴为您服务。", "您好，很高兴为您服务。"),
        ("感谢您的咨询。客服小美", "感谢您的咨询。"),
        ("祝您生活愉快！——小美", "祝您生活愉快！"),
    ],
)
def test_the_agents_name_and_sign_off_go(reply: str, kept: str) -> None:
    assert template(PRIVACY, "> hi", reply) == kept


@pytest.mark.parametrize(
    "reply",
    [
        "My colleague Zorblax will call you.",
        "I've asked Dana Whitlock to ring you.",
        "Way to go, Brenda! We'll tell her.",
        "We'll pass on your praise for Ranjan.",
        "快递员赵德柱会联系您。",
        "包裹已由林丹丹签收。",
    ],
)
def test_a_reply_about_a_third_person_is_never_filled(reply: str) -> None:
    assert "⟦private:name⟧" in PRIVACY.scrub(chat("> Brenda was great", reply)).texts[1]


@pytest.mark.parametrize(
    "reply",
    [
        "Mark the box at checkout, and we will bill you in May.",
        "It comes in red, olive, and amber.",
        "We ship with DHL, Evri, or Yodel.",
        "Yes, you can use Klarna.",
        "Our shop is in Keswick, Cumbria.",
        "Thank you for choosing Fernwood!",
        "Okay, Gold. Sorry, Express is not available.",
        "i'm on it",
        "龙井茶和罗汉果都是江浙沪包邮的，适合送老师和同学。",
        "白色和黄色都有货，周末也发货，发顺丰或申通。",
        "您好，高兴为您服务，马上为您查询，金额总共是多少？",
    ],
)
def test_words_that_only_look_like_names_stay(reply: str) -> None:
    assert template(PRIVACY, "> hi", reply) == reply


@pytest.mark.parametrize(
    ("turns", "name"),
    [
        (["> my name is zorblax quux"], "Zorblax"),
        (["> Hi, Dana Whitlock here."], "Dana"),
        (["May I have your name?", "> will smith"], "Will"),
        (["> it broke\nRegards,\nDana"], "Dana"),
        (["> hello", "Hi Francesca, one moment.", "> ok"], "Francesca"),
        (["> 我叫王小明"], "王小明"),
        (["请问怎么称呼您？", "> 诸葛铁柱"], "诸葛铁柱"),
    ],
)
def test_the_live_customers_name_is_filled_in(turns: list, name: str) -> None:
    assert memory_of(PRIVACY, *turns).fill("Sorry, ⟦name⟧.") == f"Sorry, {name}."


@pytest.mark.parametrize("message", ["thanks Sam", "my wife Dana ordered it", "I'm furious", "this is Unacceptable"])
def test_other_names_and_words_are_not_taken_for_the_customers(message: str) -> None:
    assert memory_of(PRIVACY, f"> {message}").fill("Sorry, ⟦name⟧.") == "Sorry."


@pytest.mark.parametrize("turns", [["Hello Sam here, how can I help?"], ["Hi, Sam speaking."], ["I'm Sam.", "Hi Sam!"]])
def test_the_agents_name_is_not_taken_for_the_customers(turns: list) -> None:
    assert memory_of(PRIVACY, *turns).fill("Sorry, ⟦name⟧.") == "Sorry."


def test_a_name_that_is_more_than_a_form_of_address_is_not_dropped() -> None:
    stored = template(PRIVACY, "> I'm Dana Whitlock", "The account is under Dana Whitlock.")
    assert memory_of(PRIVACY).fill(stored) is None
    assert memory_of(PRIVACY, "> my name is Ben Ortiz").fill(stored) == "The account is under Ben Ortiz."


def test_the_header_names_both_sides() -> None:
    scrubbed = PRIVACY.scrub(chat("> ask quillon", "ok zorblax", customer_name="Zorblax Quux", agent_name="Quillon"))
    assert scrubbed.texts == ("ask ⟦name⟧", "ok ⟦name⟧")
    assert scrubbed.personal == {"zorblax quux", "zorblax", "quux", "quillon"}


def test_a_call_that_has_held_customers_names_gives_the_name() -> None:
    privacy = Privacy.fit([chat("> I'm Dana Whitlock", call("find", who="Dana Whitlock"))])
    memory = memory_of(privacy, "> hello", call("find", who="rodriguez domingo"))
    assert memory.fill("Sorry, ⟦name⟧.") == "Sorry, Rodriguez."
    scrubbed = privacy.scrub(chat("> look up zorblax", "looking zorblax up", call("find", who="Zorblax")))
    assert scrubbed.texts[:2] == ("look up ⟦name⟧", "looking ⟦name⟧ up")


def test_a_brand_is_learned_but_a_frequent_customer_stays_personal() -> None:
    dialogues = [
        chat("> I like that Calvin Klein shirt", f"> order 4821{n}", "Is that Calvin Klein shirt blue?")
        for n in range(6)
    ] + [chat("> Hi, I'm Crystal Minh", "That was for Crystal Minh.") for _ in range(20)]
    privacy = Privacy.fit(dialogues)
    assert template(privacy, "> hi", "We stock Calvin Klein shirts.") == "We stock Calvin Klein shirts."
    assert template(privacy, "> hi", "We sent Crystal Minh a shirt.") is None
