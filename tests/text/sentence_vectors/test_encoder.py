import numpy as np
import pytest

from rasa_precedent import PrecedentError
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder


@pytest.mark.parametrize(
    "texts",
    [
        ["what does delivery cost", "how much is postage", "what does the moon weigh"],
        ["可以寄到英国吗", "发不发国外", "可以开发票吗"],
    ],
)
def test_a_paraphrase_is_nearer_than_a_text_with_the_same_words(demo_assistant, texts):
    question, paraphrase, other = demo_assistant.sentences.encode(texts)
    assert question @ paraphrase > question @ other


def test_without_a_model_spelling_decides_and_an_empty_text_is_zero():
    vectors = SentenceEncoder.named(None, []).encode(["cancel my order", "cancelling orders", "gift wrap", ""])
    assert vectors[0] @ vectors[1] > 0.3 > vectors[0] @ vectors[2]
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), [1, 1, 1, 0], atol=1e-5)


def test_an_encoder_that_cannot_be_fetched_names_the_setting_that_does_without(tmp_path):
    with pytest.raises(PrecedentError, match="pretrained: null"):
        SentenceEncoder.named(str(tmp_path), ["hello"])
