from dataclasses import replace
from datetime import datetime, timezone

from rasa_precedent import Dialogue, NearestNeighbourSelector
from rasa_precedent.models.selector.queries import past_replies
from tests.support import tiny
from tests.support.tiny import agent, customer


def indexed(*headers):
    """A selector over one chat repeated under each header, and the first one's query."""
    assistant, turns = tiny.assistant(), (customer("how much is postage"), agent("It is $4."))
    scrubbed = [assistant.privacy.scrub(Dialogue(f"d{n}", turns, **header)) for n, header in enumerate(headers)]
    traces = assistant.featurizer.trace(scrubbed, assistant.privacy)
    selector = NearestNeighbourSelector(NearestNeighbourSelector.Settings())
    selector.add(zip(scrubbed, traces, strict=True))
    return selector, next(past_replies(scrubbed[0], traces[0]))[1]


def found(selector, query):
    return [neighbour.precedent.dialogue for neighbour in selector.search(query)]


def day(number):
    return {"seller": "a", "started_at": datetime(2026, 5, number, tzinfo=timezone.utc)}


def test_a_search_never_leaves_the_seller_or_finds_its_own_dialogue():
    assert found(*indexed({"seller": "a"}, {"seller": "b"}, {"seller": "a"})) == ["d2"]


def test_a_past_dialogue_does_not_see_its_future_and_prefers_the_recent():
    assert found(*indexed(day(10), day(1), day(20), day(9))) == ["d3", "d1"]


def test_the_same_product_comes_first():
    headers = [{"seller": "a", "product": product} for product in ("hat", "boot", "hat", "coat")]
    assert found(*indexed(*headers))[0] == "d2"


def test_forgotten_dialogues_are_not_found_and_an_emptied_seller_is_gone():
    selector, query = indexed({"seller": "a"}, {"seller": "a"}, {"seller": "a"}, {"seller": "b"})
    selector.forget({"d1", "d3"})
    assert (found(selector, query), selector.sellers) == (["d2"], ["a"])


def test_a_precedent_knows_its_question_and_its_fellow_answers():
    assistant = tiny.assistant()
    turns = (agent("Hello."), customer("hi"), customer("postage?"), agent("It is $4."), agent("More?"))
    scrubbed = assistant.privacy.scrub(replace(tiny.chat(), turns=turns))
    trace = assistant.featurizer.trace([scrubbed], assistant.privacy)[0]
    assert [(past.question, past.answers, past.template) for past, _ in past_replies(scrubbed, trace)] == [
        ("", ("Hello.",), "Hello."),
        ("hi postage?", ("It is $4.", "More?"), "It is $4."),
        ("hi postage?", ("It is $4.", "More?"), "More?"),
    ]


def test_a_large_index_is_searched_by_its_graph_through_additions_forgetting_and_saving(monkeypatch, tmp_path):
    assistant = tiny.assistant()
    scrubbed = [assistant.privacy.scrub(replace(dialogue, seller="a")) for dialogue in tiny.dialogues()]
    traced = list(zip(scrubbed, assistant.featurizer.trace(scrubbed, assistant.privacy), strict=True))
    queries = [replace(query, without=None) for own in traced for _, query in past_replies(*own)]
    forgotten = {own.dialogue.id for own in scrubbed[::7]}

    def built(folder):
        selector, loaded = (NearestNeighbourSelector(NearestNeighbourSelector.Settings(neighbours=20)) for _ in "ab")
        selector.add(traced[:140])
        selector.add(traced[140:])
        selector.forget(forgotten)
        folder.mkdir()
        selector.save(folder)
        loaded.load(folder)
        return loaded

    exact = built(tmp_path / "exact")
    monkeypatch.setattr("rasa_precedent.models.selector.selector.MOST_SCANNED", 200)
    large = built(tmp_path / "large")
    assert [path.parent.name for path in tmp_path.glob("*/*.graph.safetensors")] == ["large"]
    assert forgotten.isdisjoint(dialogue for query in queries for dialogue in found(large, query))
    same = [large.search(q)[0].precedent.template == exact.search(q)[0].precedent.template for q in queries]
    assert sum(same) >= 0.98 * len(queries)
    added = {own.dialogue.id for own in scrubbed[140:]} - forgotten
    reached = [{dialogue for query in queries for dialogue in found(own, query)} for own in (exact, large)]
    # Among equal neighbours, the graph may take others than the exact product does.
    assert min(len(added & own) for own in reached) > len(added) / 2
    strange = assistant.sentences.vector("who won the football")
    assert large.familiarity("a", strange) == exact.familiarity("a", strange)
