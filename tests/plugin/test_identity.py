import json

import pytest

from rasa_precedent.plugin.identity import Identity

KESTREL = Identity("kestrel", "ada")


def test_metadata_counts_only_where_a_gateway_sets_it():
    metadata = {"seller": "kestrel", "customer": "ada"}
    assert Identity().after(metadata, trust_metadata=False) == Identity()
    assert Identity().after(metadata, trust_metadata=True) == KESTREL


@pytest.mark.parametrize("metadata", [None, "text", [], {}, {"other": 1}, {"seller": "kestrel"}])
def test_a_message_that_says_nothing_new_keeps_the_identity(metadata):
    assert KESTREL.after(metadata, trust_metadata=True) == KESTREL


def test_another_seller_does_not_inherit_the_customer():
    moved = KESTREL.after({"seller": "fernwood"}, trust_metadata=True)
    assert moved == Identity("fernwood") and not moved.continues(KESTREL)


def test_signing_in_continues_a_conversation_and_changing_customer_does_not():
    assert KESTREL.continues(Identity("kestrel"))
    assert not Identity("kestrel", "ben").continues(KESTREL)
    assert not Identity("kestrel").continues(KESTREL)


def test_a_seal_does_not_survive_json():
    sealed = Identity().after(KESTREL.metadata(), trust_metadata=False)
    sent = json.loads(json.dumps(KESTREL.metadata()))
    assert sealed == Identity("kestrel", "ada", sealed=True)
    assert Identity().after(sent, trust_metadata=True) == Identity()
    assert sealed.after(sent, trust_metadata=True) is None
