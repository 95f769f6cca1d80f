import numpy as np

from rasa_precedent.text.sentence_vectors.remembering import remembered, remembering


def test_each_model_reads_a_sentence_once_and_the_file_holds_no_text(tmp_path):
    file, read = tmp_path / "vectors", []

    def encode(texts):
        read.extend(texts)
        return np.array([[len(text), 1.0] for text in texts])

    with remembering(file):
        assert remembered("small", ["hello", "bye", "hello"], encode)[:, 0].tolist() == [5, 3, 5]
    with remembering(file):
        assert remembered("small", ["postage", "bye"], encode)[:, 0].tolist() == [7, 3]
        remembered("large", ["bye"], encode)
    remembered("small", ["hello"], encode)
    assert read == ["hello", "bye", "postage", "bye", "hello"]
    assert b"postage" not in file.read_bytes()


def test_a_damaged_file_is_written_anew(tmp_path):
    (file := tmp_path / "vectors").write_bytes(b"cut off")
    for value in (1.0, 2.0):
        with remembering(file):
            assert remembered("small", ["hello"], lambda texts, value=value: np.full((1, 2), value))[0, 0] == 1
