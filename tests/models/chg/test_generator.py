import subprocess
import sys
from copy import copy
from dataclasses import replace
from itertools import combinations
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from benchmarks.chg.models import MODELS, TorchDecoder
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.prompt import Prompt, TrainingExample
from rasa_precedent.models.chg.decoder import CompiledDecoder
from rasa_precedent.models.chg.generator import CHGGenerator
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.text.tokens import words
from tests.support.bots import ROOT
from tests.support.generating import SIZES
from tests.support.history import examples, prompt

TINY = CHGSettings(hidden_size=16, embedding_size=16, max_steps=4)
OTHERS = [("when are you open?", "We are open until 5 o'clock."), ("有现货吗？", "有的，今天就能发。")]
UNSEEN = [
    "Quote  xK9-Plum at https://Quince.example/Gift_Cards?x=1 for £7.50 off, ⟦name⟧!",
    "本店暂时没有运费险，不过退货时我们会补贴8元邮费。",
    "Returns are never free: you pay €12 (Zone B) through returns.quince.example/new.",
    "Возврат бесплатный в течение 45 дней.",
]


@pytest.mark.parametrize("answer", UNSEEN)
@pytest.mark.parametrize("width", [1, 4])
def test_the_decoder_copies_an_unseen_answer_as_it_was_written(generator, answer, width):
    writer = generator.writer(prompt("can I return it?", ("may I send it back?", answer), *OTHERS))
    assert writer.write(width, 1)[0][0] == answer


@pytest.mark.parametrize("answer", UNSEEN)
def test_the_best_draft_is_the_sellers_answer_and_names_its_dialogue(generator, answer):
    drafts = generator.write(prompt("can I return it?", ("may I send it back?", answer), *OTHERS, lead=0.45))
    assert (drafts[0].template, drafts[0].source) == (answer, "d0")
    assert [draft.score for draft in drafts] == sorted((draft.score for draft in drafts), reverse=True)


def test_no_draft_has_a_word_that_this_seller_never_wrote(generator):
    assert {"returns", "free"} <= set(generator.vocabulary.words)
    drafts = generator.write(prompt("can I return it? are returns free?", *OTHERS))
    assert {word for draft in drafts for word in words(draft.template)} <= set(words(OTHERS[0][1] + OTHERS[1][1]))


def test_a_seller_without_history_gets_no_draft(generator):
    assert generator.write(Prompt("shop", [("customer", "hello")], [])) == []


@pytest.mark.parametrize("turns", [[], [("customer", "")], [("api", "never_seen")], [("customer", "why " * 5000)] * 40])
def test_any_dialogue_gets_a_draft(generator, turns):
    assert generator.write(replace(prompt("", *OTHERS), turns=turns))[0].template == OTHERS[0][1]


def test_an_answer_longer_than_the_network_reads_is_given_whole(generator):
    answer = " ".join(f"Step {number} is next." for number in range(60))
    assert generator.write(prompt("how?", ("how?", answer), *OTHERS))[0].template == answer


def test_a_text_is_read_once_and_a_word_of_all_drafts_is_one_call(generator, monkeypatch):
    asked = prompt("a new question", ("another", "And a new answer."), *OTHERS)
    first, spied = (
        generator.write(asked),
        CompiledDecoder(*(Mock(wraps=one) for one in vars(generator.decoder).values())),
    )
    monkeypatch.setattr(generator, "decoder", spied)
    assert generator.write(asked) == first
    assert (spied.reader.call_count, spied.encoder.call_count) == (0, 1)
    assert 1 < spied.stepper.call_count <= generator.writer(asked).longest + 2


def assert_same_text(generator, prompts):
    in_torch = copy(generator)
    in_torch.decoder = TorchDecoder(generator.network())
    for asked in prompts:
        ours, theirs = (own.writer(asked) for own in (generator, in_torch))
        assert ours.write(1, 1)[0] == theirs.write(1, 1)[0]
        reply = asked.neighbours[0].precedent.template
        np.testing.assert_allclose(ours.copied(reply), theirs.copied(reply), atol=1e-3)


def test_onnx_runtime_and_torch_write_the_same_text(generator):
    unseen = [prompt("can I return it?", ("may I send it back?", answer), *OTHERS) for answer in UNSEEN]
    assert_same_text(generator, [*unseen, prompt("?", OTHERS[0]), *(asked for asked, _ in examples(8, seed=9))])


def test_a_deeper_network_is_exported_as_well():
    deep = trained(TINY.copy(update={"layers": 2}), examples(20))
    in_torch, asked = copy(deep), prompt("open?", *OTHERS)
    in_torch.decoder = TorchDecoder(deep.network())
    np.testing.assert_allclose(*(own.writer(asked).copied(OTHERS[0][1]) for own in (deep, in_torch)), atol=1e-3)


def test_a_saved_generator_writes_without_torch(generator, tmp_path):
    generator.save(tmp_path)
    program = f"""
import sys, pathlib
from rasa_precedent.models.chg import explanation, generator
from tests.support.history import prompt
loaded = generator.CHGGenerator(generator.CHGSettings(**{SIZES}))
loaded.load(pathlib.Path(sys.argv[1]))
print(loaded.write(prompt("open?", {OTHERS[0]}))[0].template, "torch" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.strip() == f"{OTHERS[0][1]} False", done.stderr


def test_a_slot_that_cannot_be_filled_is_never_written(generator):
    asked = prompt("when?", ("when?", "It comes on ⟦result:find.day⟧."), ("where?", "It is in ⟦result:find.town⟧."))
    drafts = generator.write(replace(asked, values={"⟦result:find.town⟧": "Ely"}))
    assert drafts[0].template == "It is in ⟦result:find.town⟧."
    assert not any("find.day" in draft.template for draft in drafts)


def test_it_learns_to_restate_whichever_arguments_the_request_has():
    def example(*names):
        slots = [f"⟦request:{name}⟧" for name in names]
        asked = prompt("book it", ("book it", "So that is Ely and Friday, right?"))
        asked = replace(asked, request=" ".join(["⟦call:book⟧", *slots]), values=dict.fromkeys(slots, "x"))
        return TrainingExample(asked, f"So that is {' and '.join(slots)}, right?")

    taught = [example(*names) for names in combinations(["town", "day", "hour", "seats"], 2)] * 40
    generator = trained(CHGSettings(**SIZES), taught)
    assert [generator.writer(asked).write(2, 1)[0][0] for asked, _ in taught[:6]] == [sent for _, sent in taught[:6]]


def test_a_saved_generator_writes_the_same(generator, tmp_path):
    generator.save(tmp_path)
    loaded = CHGGenerator(generator.settings)
    loaded.load(tmp_path)
    asked = examples(1, seed=5)[0].prompt
    assert [(draft.template, pytest.approx(draft.score, abs=1e-5)) for draft in loaded.write(asked)] == [
        (draft.template, draft.score) for draft in generator.write(asked)
    ]
    assert {file.suffix for file in tmp_path.iterdir()} == {".json", ".safetensors", ".onnx"}


def trained(settings, taught, **options):
    generator = CHGGenerator(settings)
    generator.train(taught, [], **options)
    return generator


def test_training_is_seeded():
    first, second = (trained(TINY, examples(40)).weights for _ in range(2))
    torch.testing.assert_close(first, second)


def test_what_customers_say_in_a_prompt_stays_out_of_the_vocabulary():
    taught = [
        TrainingExample(replace(asked, turns=[("customer", "I am marguerite")]), sent) for asked, sent in examples(40)
    ]
    assert "marguerite" not in trained(TINY, taught).vocabulary.words


def test_fine_tuning_starts_from_the_previous_weights(generator):
    tuned = trained(
        generator.settings.copy(update={"max_steps": 1, "learning_rate": 1e-9}), examples(9, 3), previous=generator
    )
    vectors = [model.weights["embeddings"][model.vocabulary.index["days"]] for model in (tuned, generator)]
    torch.testing.assert_close(*vectors)
    torch.testing.assert_close(tuned.weights["gate_layer.weight"], generator.weights["gate_layer.weight"])


def test_with_nothing_to_learn_from_it_still_quotes():
    assert trained(TINY, []).write(prompt("open?", *OTHERS))[0].template == OTHERS[0][1]


def test_the_paper_preset_yields_to_given_sizes():
    settings = CHGSettings(preset="paper", layers=1, max_steps=1)
    assert (settings.embedding_size, settings.hidden_size, settings.heads, settings.layers) == (256, 512, 8, 1)
    assert trained(settings, examples(2)).write(prompt("open?", *OTHERS))


def test_sizes_that_do_not_fit_are_refused():
    with pytest.raises(PrecedentError, match="hidden_size must be a multiple of twice the heads, 8"):
        CHGSettings.checked({"hidden_size": 100}, "CHGGenerator")


@pytest.mark.parametrize("name", ["Seq2Seq with attention", "HRED", "ReCoSa with history", "CHG, no copy"])
def test_the_baselines_are_trained_and_searched_by_the_same_code(name):
    model, taught = MODELS[name], examples(20)
    baseline = model.train(taught, [], hidden_size=16, embedding_size=16, max_steps=2)
    assert set(words(model.likeliest(baseline, taught[0].prompt))) <= set(words(" ".join(baseline.vocabulary.words)))
