import pytest

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.privacy import Privacy
from tests.support.planting import call, chat, memory_of, template

PRIVACY = Privacy()


def places(*names: str) -> Turn:
    rows = [{"name": name, "phone": f"408-555-010{n}", "area": "north"} for n, name in enumerate(names)]
    return call("find_place", rows, food="thai")


PAST, LIVE = places("Sino", "The Copper Kettle", "Old Mill"), places("Tamarind", "Blue Door", "Lucca Grill")


@pytest.mark.parametrize(
    ("past", "reply", "live", "filled"),
    [
        ({"refund": "59.00"}, "I've refunded $59.", {"refund": "12.50"}, "I've refunded $12.50."),
        ({"refund": 1250}, "I've refunded $1,250.00.", {"refund": 12.5}, "I've refunded $12.50."),
        ({"refund": "$59.00"}, "I've refunded $59.00.", {"refund": "$8.00"}, "I've refunded $8.00."),
        ({"total_cents": 5900}, "It was $59.00.", {"total_cents": 1205}, "It was $12.05."),
        ({"eta": "2026-03-01"}, "It comes on March 1st.", {"eta": "2026-05-22"}, "It comes on May 22nd."),
        ({"eta": "2026-03-01"}, "预计3月1日送达。", {"eta": "2026-05-22"}, "预计5月22日送达。"),
        ({"time": "18:00"}, "See you at 6pm.", {"time": "11:30"}, "See you at 11:30 am."),
        ({"parcel": {"tracking": "ZX123456"}}, "It is zx123456.", {"parcel": {"tracking": "AB9"}}, "It is AB9."),
        (
            {"fee": "4.50", "refund": "59.00"},
            "$59.00 less $4.50.",
            {"fee": "1.00", "refund": "9.00"},
            "$9.00 less $1.00.",
        ),
        ({"refund": "59.00"}, "已退款59元。", {"refund": "8.50"}, "已退款8.50元。"),
        ({"refund": "59.00"}, "I've refunded $59.00.", {"fee": "3.00"}, None),
    ],
)
def test_a_quote_is_filled_from_the_same_field(past: dict, reply: str, live: dict, filled: str | None) -> None:
    stored = template(PRIVACY, "> hi", call("look", past), reply)
    assert memory_of(PRIVACY, "> I paid $5000", call("look", live)).fill(stored) == filled


def test_a_quote_needs_that_call_to_have_succeeded() -> None:
    stored = template(PRIVACY, call("refund_order", {"refund": "59.00"}), "I've refunded $59.00.")
    assert memory_of(PRIVACY, call("find_order", {"refund": "9.00"})).fill(stored) is None
    failed = Turn("api", name="refund_order", result={"refund": "9.00"}, ok=False)
    assert memory_of(PRIVACY, failed).fill(stored) is None


def test_a_result_about_one_order_is_not_quoted_for_another() -> None:
    turns = ["> order 11111", call("find_order", {"total": "59.00"}, order_id="11111")]
    stored = template(PRIVACY, *turns, "Order 11111 came to $59.00.")
    assert memory_of(PRIVACY, *turns, "> and order 22222?").fill(stored) is None
    assert memory_of(PRIVACY, *turns, "> and order 22222?", "> no, 11111").fill(stored) == "Order 11111 came to $59.00."


def test_a_status_is_not_quoted_after_a_call_that_changed_the_order() -> None:
    found = call("find_order", {"status": "paid"}, order_id="11111")
    stored = template(PRIVACY, found, "It is paid.")
    assert memory_of(PRIVACY, found).fill(stored) == "It is paid."
    assert memory_of(PRIVACY, found, call("cancel_order", order_id="11111")).fill(stored) is None


def test_a_status_is_swapped_only_in_a_reply_that_was_seen_with_several() -> None:
    def found(status: str) -> Turn:
        return call("find_order", {"status": status})

    privacy = Privacy.fit([chat(found(status), f"Your order is {status}.") for status in ("paid", "shipped")])
    live = memory_of(privacy, found("in_transit"))
    assert live.fill(template(privacy, found("paid"), "Your order is paid.")) == "Your order is in transit."
    only_when_shipped = template(privacy, found("shipped"), "It has shipped, so I cannot cancel it.")
    assert live.fill(only_when_shipped) is None
    assert memory_of(privacy, found("SHIPPED")).fill(only_when_shipped) == "It has shipped, so I cannot cancel it."


def test_a_common_word_is_no_quote() -> None:
    reply = "Shall I book that? No problem."
    assert template(PRIVACY, call("ride_book", {"shared": "no"}, request_type="Book"), reply) == reply


def test_the_words_around_a_small_number_say_which_field_it_is() -> None:
    def flat(rooms: int, floor: int) -> Turn:
        return call("search", {"a": floor, "b": rooms})

    privacy = Privacy.fit([chat(flat(n, n + 4), f"It has {n} rooms, on level {n + 4}.") for n in range(1, 5)])
    stored = template(privacy, flat(2, 2), "It has 2 rooms, on level 2.")
    assert memory_of(privacy, flat(3, 9)).fill(stored) == "It has 3 rooms, on level 9."


def test_a_small_number_that_may_be_chance_is_never_swapped() -> None:
    stored = template(PRIVACY, call("find_order", {"quantity": 3}), "Returns take 3 days.")
    assert memory_of(PRIVACY, call("find_order", {"quantity": 7})).fill(stored) is None


def test_rows_are_offered_one_after_another() -> None:
    stored = template(PRIVACY, PAST, "How about Sino?")
    assert template(PRIVACY, PAST, "How about Sino?", "> no", "How about The Copper Kettle?") == stored
    memory, offers = memory_of(PRIVACY, LIVE), []
    while offer := memory.fill(stored):
        offers.append(offer)
        memory = memory.read(Turn("agent", offer)).read(Turn("customer", "another"))
    assert offers == ["How about Tamarind?", "How about Blue Door?", "How about Lucca Grill?"]


@pytest.mark.parametrize(
    ("choice", "number"),
    [("ok", "0100"), ("the second one", "0101"), ("lucca grill please", "0102"), ("第二个", "0101")],
)
def test_a_detail_comes_from_the_row_being_talked_about(choice: str, number: str) -> None:
    offer = template(PRIVACY, PAST, "There is Sino, The Copper Kettle or Old Mill.")
    detail = template(PRIVACY, PAST, "How about Old Mill?", "> its number?", "It is 408-555-0102.")
    said = memory_of(PRIVACY, LIVE).fill(offer)
    assert said == "There is Tamarind, Blue Door or Lucca Grill."
    assert memory_of(PRIVACY, LIVE, said, f"> {choice}").fill(detail) == f"It is 408-555-{number}."


def test_the_row_of_the_order_that_the_customer_named_is_the_one_quoted() -> None:
    orders = call("list_orders", [{"order_id": "11111", "total": "10.00"}, {"order_id": "22222", "total": "20.00"}])
    stored = template(PRIVACY, "> order 11111", orders, "It came to $10.00.")
    assert memory_of(PRIVACY, "> order 22222", orders).fill(stored) == "It came to $20.00."


def test_the_reply_to_a_last_step_is_not_sent_for_an_earlier_one() -> None:
    steps = ["Walk east for two blocks", "Turn left at the church", "Go in by the blue door"]
    route = call("directions", {"steps": steps})
    stored = template(PRIVACY, route, f"{steps[0]}.", f"{steps[1]}.", f"{steps[2]}. You have arrived.")
    assert memory_of(PRIVACY, route, f"{steps[0]}.").fill(stored) is None
    assert memory_of(PRIVACY, route, f"{steps[0]}.", f"{steps[1]}.").fill(stored) == f"{steps[2]}. You have arrived."


def test_a_reply_about_a_yes_or_no_field_needs_the_same_answer() -> None:
    stored = template(PRIVACY, call("search", {"has_elevator": True}), "It has an elevator.")
    assert memory_of(PRIVACY, call("search", {"has_elevator": "True"})).fill(stored) == "It has an elevator."
    assert memory_of(PRIVACY, call("search", {"has_elevator": False})).fill(stored) is None


@pytest.mark.parametrize("reply", ["I charged 4111 1111 1111 1111.", "I tried hunter2x."])
def test_a_card_or_password_that_was_sent_to_a_call_is_not_said_back(reply: str) -> None:
    pay = call("pay", a="4111 1111 1111 1111", b="hunter2x")
    assert template(PRIVACY, "> my password is hunter2x", pay, reply) is None


@pytest.mark.parametrize(
    ("reply", "filled"),
    [
        ("Sie erhalten 27,50 Euro zurück.", "Sie erhalten 34,50 Euro zurück."),
        ("Nous vous remboursons 27,50 €.", "Nous vous remboursons 34,50 €."),
        ("You get 27.50 euros back.", "You get 34.50 euros back."),
    ],
)
def test_a_sum_has_the_decimal_mark_of_its_reply(reply: str, filled: str) -> None:
    stored = template(PRIVACY, call("refund", {"sum": "27.50"}), reply)
    assert memory_of(PRIVACY, call("refund", {"sum": "34.50"})).fill(stored) == filled
