import pytest

from rasa_precedent.lang import Language, detect_language, get_language, joined_pattern, joined_words, languages


@pytest.fixture
def language(tmp_path):
    (tmp_path / "language.yml").write_text("letter: '[a-z]'")
    (tmp_path / "shop.yml").write_text(
        "plain: no 007\nlisted: [no way, 'yes']\nthing: [hat, coat]\nlost: |\n  lost my {{thing}}\n  |{{gone}}\n"
        "nested: {key: value}"
    )
    return Language(tmp_path)


def test_words_stay_as_typed(language):
    assert language.words("shop.plain") == {"no", "007"}
    assert language.words("shop.listed") == {"no way", "yes"}
    assert language.get("shop.nested.key") == "value"


def test_a_pattern_refers_to_other_entries_and_matches_whole_words(language):
    assert language.pattern("shop.lost").search("i lost my coat!")[0] == "lost my coat"
    assert not language.pattern("shop.lost").search("i lost my hatchet")
    assert language.pattern("shop.lost", whole=False).search("i lost my hatchet")


@pytest.mark.parametrize("name", ["shop.missing", "missing.key"])
def test_a_missing_entry_is_empty(language, name):
    assert language.words(name) == joined_words(name) == frozenset()
    assert not language.pattern(name).search("anything")
    assert not joined_pattern(name).search("anything")


@pytest.mark.parametrize(("code", "found"), [("zh", "zh"), ("zh_CN", "zh"), ("EN", "en"), ("xx", "en"), (None, "en")])
def test_english_is_the_fallback(code, found):
    assert get_language(code).code == found


def test_languages_are_found_by_their_folders_and_told_by_their_scripts():
    assert languages()[0].code == "en"
    assert [detect_language(text).code for text in ("订单 A17 呢", "order A17", "")] == ["zh", "en", "en"]
    assert joined_words("language.name") >= {"English", "中文"}
