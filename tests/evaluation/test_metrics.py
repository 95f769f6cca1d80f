import random
import runpy

import pytest

from rasa_precedent.evaluation.gates import breaches
from rasa_precedent.evaluation.metrics import LISTEN, score, steps
from rasa_precedent.importers.jsonl import read_transcripts
from tests.support.bots import ROOT


def reply(text):
    return {"role": "agent", "text": text}


def call(name, **args):
    return {"role": "api", "name": name, "args": args}


def pairs(*rows):
    return [(gold, {"id": f"d{n // 2}#{n}", "next": step}) for n, (gold, step) in enumerate(rows)]


def test_calls_are_scored_by_choice_name_and_arguments():
    scores = score(
        pairs(
            (call("refund", amount="59.00", email="A@b.c"), call("refund", amount=59, email="a@b.c")),
            (LISTEN, call("refund")),
            (call("refund", order="007"), call("refund", order="7")),
            (call("refund"), call("cancel")),
            (call("refund"), LISTEN),
            (reply("ok"), reply("OK!")),
        )
    )
    expected = {"eqm": 25, "api_name": 50, "api_recall": 75, "api_precision": 75, "api_accuracy": 80}
    assert scores.items() >= (expected | {"step_accuracy": 40, "dialogue_accuracy": 33.33}).items()


@pytest.mark.parametrize(
    ("sent", "written"), [("a b c d", "a b a d"), ("退款已到", "退款退到"), ("я б в г", "я б я г")]
)
def test_replies_are_scored_in_any_script(sent, written):
    scores = score(pairs((reply(sent), reply(written))))
    assert (
        scores.items() >= {"rouge_1": 75, "rouge_2": 33.33, "rouge_l": 75, "distinct_1": 75, "distinct_2": 100}.items()
    )
    assert not {"eqm", "api_accuracy"} & scores.keys()


def test_steps_at_which_the_agent_only_listened_give_only_turn_taking():
    assert score([]) == {}
    assert score(pairs((LISTEN, LISTEN))) == {"turn_taking": 100}


def test_a_prediction_whose_id_has_no_position_is_a_dialogue_of_its_own():
    guesses = [(reply("yes"), {"id": text, "next": reply(text)}) for text in ("yes", "no")]
    assert score(guesses)["dialogue_accuracy"] == 50


def test_the_gate_fails_what_is_out_of_bounds_or_unmeasured():
    assert breaches({"eqm": 50, "wrong": 10}, {"eqm": 50}, {"wrong": 10}) == []
    assert breaches({"bleu": 9.5, "wrong": 11}, {"eqm": 0, "bleu": 10}, {"wrong": 10}) == [
        "eqm could not be measured on these dialogues",
        "bleu is 9.5, below 10",
        "wrong is 11, above 10",
    ]


@pytest.mark.parametrize(
    "corpus",
    ["abcd/dev.jsonl.gz", "airlines/dev.jsonl.gz", ROOT / "data/transcripts/qingzhu.jsonl"],
    ids=["abcd", "airlines", "chinese"],
)
def test_the_figures_agree_with_the_independent_judge(corpora, corpus):
    if not (corpora.parent / "judge.py").is_file():
        pytest.skip("there is no judge.py beside the corpora")
    judge = runpy.run_path(str(corpora.parent / "judge.py"))
    dialogues = read_transcripts(corpora / corpus)[:30]
    golds = [(f"{dialogue.id}#{position}", gold) for dialogue in dialogues for position, gold in steps(dialogue)]
    texts, draw = [gold["text"] for _, gold in golds if "text" in gold], random.Random(0)
    guesses = [
        (gold, {"id": name, "next": draw.choice([gold, draw.choice(golds)[1]]), "suggestions": draw.sample(texts, 5)})
        for name, gold in golds
    ]
    theirs = judge["score"]([dialogue.to_json() for dialogue in dialogues], [guess for _, guess in guesses], [])
    del theirs["replies"], theirs["api_calls"]
    ours = score(guesses)
    assert {name: ours[name] for name in theirs} == pytest.approx(theirs, abs=0.011)
