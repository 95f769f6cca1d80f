import pytest

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.built_in import BUILT_IN, FIELD
from rasa_precedent.engine.conversation_settings import ConversationSettings
from tests.support.scripted import ADA, CANCEL, Shop, talk


def test_both_languages_have_the_same_fields():
    for name, english in BUILT_IN["en"].items():
        assert set(FIELD.findall(english)) == set(FIELD.findall(BUILT_IN["zh"][name]))


def test_a_chinese_customer_is_answered_in_chinese(shop, chat):
    assert chat.say(f"请帮我取消48213，邮箱{ADA}")[0].text == f"请确认：是否取消订单 48213（邮箱：{ADA}）？"
    chat.say("好的，确认取消")
    assert shop.done == [("cancel", "48213")]


def test_a_sellers_wording_wins_over_the_languages(tmp_path):
    wording = {"de": {"confirm": "Soll ich {action}? :-{ {}", "yes": "Ja", "label.email": "E-Mail"}}
    sellers = {"fernwood": {"language": "de"}, "kestrel": {"language": "de", "wording": {"confirm": "{action}?"}}}
    shop = Shop(tmp_path, wording=wording, sellers=sellers)
    chat = shop.chat()
    action = f"die Bestellung stornieren (Bestellnummer: 48213, E-Mail: {ADA})"
    assert chat.say(CANCEL)[0].text == f"Soll ich {action}? :-{{ {{}}"
    assert shop.chat(seller="kestrel").say(CANCEL)[0].text == f"{action}?"
    talk(chat, "ja!")
    assert shop.done == [("cancel", "48213")]


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ({"calls": {"refund_order": "confrim"}}, 'calls.refund_order.mode: "confrim" is not a mode'),
        ({"calls": {"refund_order": {"limits": {}}}}, 'has no setting "limits". Did you mean "limit"?'),
        ({"calls": {"refund_order": {"bind": {"amount": "total"}}}}, '"total" is not a source'),
        ({"calls": {"a": {"requires": "b"}, "b": {"bind": {"x": "a.x"}}}}, "require each other"),
        ({"wording": {"en": {"handof": "Bye"}}}, 'has no sentence "handof". Did you mean "handoff"?'),
        ({"wording": {"en": {"ask": "Your {name}?"}}}, "has no field {name}. It has: argument"),
        ({"sellers": {"a": {"wording": {"confirm": "Sure?"}}}}, "must show what is being confirmed"),
    ],
)
def test_a_wrong_setting_says_how_to_mend_it(block, message):
    with pytest.raises(PrecedentError) as raised:
        ConversationSettings.checked(block, "HybridPolicy")
    assert message in str(raised.value)


def test_built_in_sentences_follow_the_customers_latest_language(shop, chat):
    assert chat.say(f"请帮我取消48213，邮箱{ADA}")[0].text.startswith("请确认")
    assert "¿procedo a cancelar el pedido" in chat.say("¿Cuánto cuesta el envío?")[-1].text
    chat.say("sí")
    assert shop.done == [("cancel", "48213")]
