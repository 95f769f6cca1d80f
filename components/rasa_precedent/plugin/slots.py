"""The type of the slots in which a story states what it expects."""

import json
import zlib

from rasa.shared.core.slots import Slot


class Expectation(Slot):
    """`rasa test` silently merges stories whose features are equal, so this slot's feature is a hash of its value.

    A live conversation never sets one, so the host's policies see no difference.
    """

    type_name = "rasa_precedent.plugin.slots.Expectation"

    def _as_feature(self) -> list[float]:
        if self.value is None:
            return [0.0]
        return [(1 + zlib.crc32(json.dumps(self.value, default=str).encode())) / 2**32]
