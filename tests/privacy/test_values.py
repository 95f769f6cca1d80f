from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.privacy import Privacy
from tests.support.planting import call, chat, memory_of, template

PRIVACY = Privacy()
IDENTIFIED = "> my order is 48213"


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ("ada.l+shop@example.co.uk", "email"),
        ("(415) 555-0132", "phone"),
        ("+44 7700 900123", "phone"),
        ("13812345678", "phone"),
        ("１３８１２３４５６７８", "phone"),
        ("4111 1111 1111 1111", "card"),
        ("4111111111111111", "card"),
        ("GB82 WEST 1234 5698 7654 32", "card"),
        ("12 Mill Lane, Leeds LS1 4AP", "address"),
        ("742 evergreen terrace apt 4, springfield, IL 62704", "address"),
        ("Flat 52, Ward Course, North Deanport, B4 7XG", "address"),
        ("(450)5550132x12", "phone"),
        ("Hauptstraße 12", "address"),
        ("北京市朝阳区建国路88号3单元502室", "address"),
        ("48213", "id"),
        ("AB-0042x", "id"),
        ("1Z999AA10123456784", "id"),
        ("YXMVRVQHYH", "id"),
        ("110101199003074514", "id"),
        ("04/05/1987", "date"),
    ],
)
def test_a_customers_value_is_found_whole(value: str, kind: str) -> None:
    memory = memory_of(PRIVACY, f"> see {value} please")
    assert memory.spans == ((4, 4 + len(value), kind),)
    assert memory.masked == f"see ⟦{kind}⟧ please"
    assert memory.kind_of(value) == kind


@pytest.mark.parametrize(
    "message",
    ["for six in bombay at 8 am", "2 shirts, 500ml, 10[cm]", "3-5 days since 2019", "level 2, has 26 square meters"],
)
def test_ordinary_words_and_quantities_are_not_masked(message: str) -> None:
    assert memory_of(PRIVACY, f"> {message}").masked == message


@pytest.mark.parametrize(
    "reply",
    [
        "Use code WELCOME10 for 10% off.",
        "Ring 0161 496 0000 or write to fernwoodshop@example.com.",
        "Returns go to 4 Dock Road, Hull.",
        "Express costs $12.50 and the sale ends on 3 March.",
    ],
)
def test_what_a_seller_volunteers_stays_even_when_said_once(reply: str) -> None:
    assert template(PRIVACY, "> hi", reply) == reply


@pytest.mark.parametrize(
    "reply",
    [
        "We refund $6 postage.",
        "Call us on 555-010-4477.",
        "Try 800-433-7300.",
        "Write to help@fernwood.example or see https://fernwood.example/help.",
        "It takes 3-5 working days, and we're open 9am to 5pm.",
        "退货地址：浙江省杭州市西湖区文三路100号，客服电话400-820-8820。",
    ],
)
def test_the_form_can_tell_that_a_value_is_the_sellers(reply: str) -> None:
    assert template(PRIVACY, IDENTIFIED, reply) == reply


@pytest.mark.parametrize(
    "reply",
    [
        "Your order 77120 has shipped.",
        "I've sent it to ada@example.com.",
        "Your flight now departs at 3:25p.",
        "Your username is jbanter1.",
        "Track it at https://post.example/track/AB12345.",
    ],
)
def test_the_form_can_tell_that_a_value_is_personal(reply: str) -> None:
    assert template(PRIVACY, "> hi", reply) is None


@pytest.mark.parametrize("reply", ["Use ZX81QQ next time.", "That makes $17.43.", "The courier is on 555-010-9911."])
@pytest.mark.parametrize("before", [IDENTIFIED, call("look")], ids=["identified", "after a call"])
def test_a_value_given_to_a_known_customer_is_personal_unless_others_had_it(reply: str, before: str | Turn) -> None:
    def given_to(*emails: str) -> Privacy:
        return Privacy.fit([chat(f"> I'm at {email}", reply) for email in emails])

    assert template(given_to("ada@example.com"), before, reply) is None
    assert template(given_to("ada@example.com", "ada@example.com"), before, reply) is None
    assert template(given_to("ada@example.com", "ben@example.org"), before, reply) == reply
    assert template(given_to("ada@example.com", "ben@example.org"), before, reply, seller="kestrel") is None


def test_an_order_slot_takes_the_latest_order_and_nothing_else() -> None:
    stored = template(PRIVACY, "> cancel 48213", "Shall I cancel order 48213?")
    assert memory_of(PRIVACY, "> order 11111", "> no, order 22222").fill(stored) == "Shall I cancel order 22222?"
    assert memory_of(PRIVACY, "> order 11111", "Your zip?", "> 90210").fill(stored) == "Shall I cancel order 11111?"
    assert memory_of(PRIVACY, "> my account number is 99999").fill(stored) is None
    assert memory_of(PRIVACY, "> hello").fill(stored) is None


def test_a_flight_that_the_customer_brought_up_is_a_slot() -> None:
    stored = template(PRIVACY, "> my flight BA289 is late", "Sorry about flight BA289.")
    assert memory_of(PRIVACY, "> on flight DL45 today").fill(stored) == "Sorry about flight DL45."


def test_an_amount_that_a_customer_claimed_is_never_said_to_another() -> None:
    assert template(PRIVACY, "> I paid $73.19", "I've refunded the $73.19.") is None
    assert memory_of(PRIVACY, "> I paid $5000").fill("I've refunded $⟦amount⟧.") is None


def test_personal_holds_a_calls_personal_values_and_not_its_choices() -> None:
    choices = {"level": "gold", "faq": "jeans_how_2", "time": "8 am", "hotel": "Hyatt Hotel", "size": "six"}
    own = {"username": "chloez", "order_id": "3100157786", "value": "5742 Circle Drive", "pet": "Zorblax"}
    privacy = Privacy.fit([chat(f"> a{n}@example.com", call("book", **choices)) for n in range(3)])
    personal = privacy.scrub(chat("> hi", call("book", {"driver_name": "Zoe"}, **choices, **own))).personal
    assert personal == {"chloez", "3100157786", "5742 circle drive", "zorblax", "zoe"}


def test_the_bots_own_replies_are_not_usable() -> None:
    assert template(PRIVACY, "> hi", Turn("agent", "Hello.", by="bot")) is None


def test_reading_leaves_the_earlier_memory_as_it_was() -> None:
    earlier = memory_of(PRIVACY, "> order 11111")
    earlier.read(Turn("customer", "I'm Dana, it is order 22222"))
    assert earlier.fill("⟦name⟧, it is ⟦id:order⟧.") == "It is 11111."


def test_a_saved_profile_loads_equal(tmp_path: Path) -> None:
    privacy = Privacy.fit([chat("> hi", "Use WELCOME10.")])
    privacy.save(tmp_path)
    assert Privacy.load(tmp_path).profile == privacy.profile
    assert privacy.profile.facts == {"fernwood": {"welcome10"}}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*"{}[]⟦⟧\n /%\\😀", "⟦name⟧", "{slot}", "10[cm]", "the ", "size ", "\n\n"]), min_size=1)
)
def test_text_without_personal_values_arrives_unchanged(pieces: list[str]) -> None:
    reply = "ok " + "".join(pieces)
    assert memory_of(PRIVACY, "> I'm Dana").fill(template(PRIVACY, "> hi", reply)) == reply


_PIECES = [
    "Dana",
    "Mr",
    "I'm",
    "hi",
    "order",
    "48213",
    "$",
    "1,2",
    "a@b.co",
    "王",
    "先生",
    "路1号",
    "^AB",
    "İ",
    "٣",
    "²",
]
_TEXT = st.lists(st.sampled_from([*_PIECES, *" ,.-\n"]) | st.text(max_size=3), max_size=14).map("".join)
_KEYS = st.sampled_from(["name", "email", "order_id", "phone", "refund", "address", "card", "customer_name", "dob", ""])
_JSON = st.recursive(
    _TEXT | st.integers() | st.floats() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(_TEXT, st.dictionaries(_KEYS, _JSON, max_size=3), _JSON, _TEXT, _TEXT)
def test_any_dialogue_can_be_read(message: str, args: dict, result: object, reply: str, name: str) -> None:
    turns = (
        Turn("customer", message),
        Turn("api", name="f", args=args, result=result),
        Turn("agent", f"{reply} {result}"),
    )
    dialogue = chat(*turns, customer_name=name, agent_name=name[::-1])
    privacy = Privacy.fit([dialogue])
    memory_of(privacy, *turns[:2]).fill(privacy.scrub(dialogue).texts[-1])
    assert [turn.role for turn in privacy.pseudonymise(dialogue).turns] == ["customer", "api", "agent"]


@pytest.mark.parametrize(
    "reply",
    [
        "Express arrives the next working day if you order before 2pm.",
        "Delivery is between 9am and 5pm.",
        "We deliver until 8pm.",
        "Call between 9:00 and 17:00 to book an appointment.",
        "The sale ends on 31 March, and all is delivered by 5 April.",
    ],
)
def test_a_shops_own_hours_and_deadlines_are_stored_and_quoted_as_written(reply):
    stored = PRIVACY.pseudonymise(chat(Turn("customer", "when?"), Turn("agent", reply)))
    assert PRIVACY.scrub(stored).texts[1] == reply


@pytest.mark.parametrize("time", ["2pm", "11:30 a.m.", "1030am", "16:15", "between 2pm and 4pm"])
def test_the_stand_in_for_a_customers_time_is_still_a_time_and_is_never_quoted(time):
    stored = PRIVACY.pseudonymise(chat(Turn("customer", "when?"), Turn("agent", f"Your parcel is due {time}.")))
    assert not PRIVACY.scrub(stored).usable[1]


@pytest.mark.parametrize(
    "reply",
    [
        "The flight departs Salem at 3:40pm.",
        "We deliver your parcel at 2pm.",
        "Your sale item is due at 2pm.",
        "The deadline has passed, so your parcel arrives at 4pm.",
        "It was ordered before noon, and arrives at 3:40pm.",
    ],
)
def test_a_word_for_a_shops_hours_does_not_make_one_customers_time_the_shops(reply):
    assert "⟦private:date⟧" in PRIVACY.scrub(chat(Turn("customer", "when?"), Turn("agent", reply))).texts[1]
