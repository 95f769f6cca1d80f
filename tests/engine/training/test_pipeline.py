import json
from dataclasses import replace

import pytest

from rasa_precedent import Assistant, Dialogue, NearestNeighbourSelector, PrecedentError, Turn, train
from rasa_precedent.engine.training import pipeline
from rasa_precedent.models.belief import fitting
from tests.support import tiny
from tests.support.tiny import agent, chat, customer


class Curt(NearestNeighbourSelector):
    def search(self, query, keep=None):
        return super().search(query, lambda template: template == "Any time.")


@pytest.fixture
def fits(monkeypatch):
    """Grows by one each time a network is trained."""
    done, fit = [], fitting.fit
    monkeypatch.setattr(fitting, "fit", lambda *args: done.append(fit(*args)))
    return done


def test_only_transcripts_and_featurizer_settings_retrain_the_network(tmp_path, fits):
    dialogues = tiny.dialogues(35)
    first = train(dialogues, tiny.settings(5), cache=tmp_path)
    selector = {"name": "NearestNeighbourSelector", "suggestions": 2}
    second = train(dialogues, tiny.settings(5, selector=selector), cache=tmp_path)
    assert len(fits) == 1
    assert second.decide(chat("postage?")).reply.text == first.decide(chat("postage?")).reply.text
    assert len(second.decide(chat("postage?")).suggestions) == 2

    train(dialogues[1:], tiny.settings(5), cache=tmp_path)
    train(dialogues, tiny.settings(6), cache=tmp_path)
    assert len(fits) == 3


def test_a_few_more_chats_are_quoted_without_training_the_network_again(tmp_path, fits):
    dialogues = tiny.dialogues(55)
    first = train(dialogues, tiny.settings(5), cache=tmp_path)
    gifts = [Dialogue(name, (customer("do you wrap gifts"), agent("We wrap gifts.")), "alder") for name in "ab"]
    grown = train([gifts[0], *dialogues], tiny.settings(5), cache=tmp_path)
    assert len(fits) == 1 and grown.held_back == first.held_back
    assert "We wrap gifts." in {past.template for past in grown.selector.precedents("alder")}

    train([*gifts, *dialogues], tiny.settings(5), cache=tmp_path)
    assert len(fits) == 2
    new_call = replace(gifts[0], turns=(customer("wrap it"), Turn("api", name="wrap"), agent("Wrapped.")))
    assert "wrap" in train([new_call, *dialogues], tiny.settings(5), cache=tmp_path).signatures


def test_a_threshold_or_a_few_more_chats_fit_no_index_again(tmp_path, monkeypatch):
    indexed, fit = [], pipeline.fit_index
    monkeypatch.setattr(pipeline, "fit_index", lambda *args: indexed.append(fit(*args)))
    dialogues = tiny.dialogues(55)
    first = train(dialogues, tiny.settings(5), cache=tmp_path)
    gift = Dialogue("gift", (customer("do you wrap gifts"), agent("We wrap gifts.")), "alder")
    grown = train([*dialogues, gift], tiny.settings(5), cache=tmp_path)
    assert ("alder", "gift") in grown.guards.dialogues()

    again = train(dialogues, tiny.settings(5, min_confidence=0.3), cache=tmp_path)
    assert len(indexed) == 1 and again.settings.min_confidence == 0.3
    assert again.guards.dialogues() == first.guards.dialogues() and again.seller_calls == first.seller_calls
    assert list(again.selector.precedents("alder")) == list(first.selector.precedents("alder"))
    for own in dialogues[:10]:
        old, new = (model.decide(own.before(1)) for model in (first, again))
        assert (new.kind, new.call, new.reply and new.reply.text) == (old.kind, old.call, old.reply and old.reply.text)

    train(dialogues, tiny.settings(5, calls={"cancel": "auto"}), cache=tmp_path)
    assert len(indexed) == 2


def test_a_rule_retrains_nothing_and_the_schema_is_saved(tmp_path, fits):
    dialogues = tiny.dialogues(35)
    train(dialogues, tiny.settings(5), cache=tmp_path)
    calls = {"cancel": "auto", "quote": {"mode": "approve", "limit": {"boxes": 3}}}
    train(dialogues, tiny.settings(5, calls=calls), cache=tmp_path).save(tmp_path / "model")
    assert len(fits) == 1

    cancel, quote = Assistant.load(tmp_path / "model").schema.values()
    assert (cancel.deed, cancel.subject, cancel.type_of("email")) == (False, ["order"], "email")
    assert (quote.deed, quote.subject, quote.type_of("boxes"), quote.limit) == (True, [], "number", {"boxes": 3})


def test_training_is_seeded_whether_or_not_its_networks_train_at_once(tmp_path, monkeypatch):
    for cores in "12":
        monkeypatch.setenv("OMP_NUM_THREADS", cores)
        train(tiny.dialogues(35), tiny.settings(5)).save(tmp_path / cores)
    for file in ("network.safetensors", "request/values.onnx"):
        first, second = ((tmp_path / cores / "featurizer" / file).read_bytes() for cores in "12")
        assert first == second


def test_training_continues_from_a_model_and_learns_a_new_call():
    turns = (customer("put me on the newsletter"), Turn("api", name="subscribe"), agent("Welcome aboard."))
    more = [Dialogue(f"n{number}", turns, "alder") for number in range(20)]
    grown = train(tiny.dialogues() + more, tiny.settings(200), previous=tiny.assistant())
    assert grown.decide(chat("put me on the newsletter")).call.name == "subscribe"
    assert grown.decide(chat("quote 3 boxes to york please")).call.args == {"town": "york", "boxes": 3}


def test_one_dialogue_without_a_seller_is_enough():
    only = replace(chat("when do you open", agent("We open at nine.")), seller=None)
    assert train([only], tiny.settings(5)).decide(only.before(1)).reply.text == "We open at nine."


def test_the_belief_state_can_come_from_the_encoder():
    featurizer = {**tiny.FEATURIZER, "max_steps": 40, "state": "encoder"}
    assistant = train(tiny.dialogues(60), tiny.settings(featurizer=featurizer))
    assert assistant.decide(chat("how much is postage")).reply.text == tiny.POSTAGE["alder"]


def test_a_component_can_be_the_developers_own():
    assistant = train(tiny.dialogues(70), tiny.settings(5, selector=f"{__name__}.Curt"))
    assert [reply.text for reply in assistant.decide(chat("how much is postage")).suggestions] == ["Any time."]


def test_an_unknown_setting_names_the_component_and_the_mend():
    with pytest.raises(PrecedentError) as error:
        train(tiny.dialogues(2), tiny.settings(selector={"name": "NearestNeighbourSelector", "neighbors": 3}))
    assert str(error.value) == (
        'config.yml: NearestNeighbourSelector has no setting "neighbors". Did you mean "neighbours"?'
    )


def test_a_model_of_a_newer_format_is_refused(tmp_path):
    (tmp_path / "precedent.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(PrecedentError, match=r"format 99.*Upgrade"):
        Assistant.load(tmp_path)


def test_a_cut_off_archive_is_refused(tmp_path):
    (tmp_path / "model.tar.gz").write_bytes(b"\x1f\x8b\x08")
    with pytest.raises(PrecedentError, match="not a whole model archive"):
        Assistant.load(tmp_path)
