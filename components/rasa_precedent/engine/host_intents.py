"""Tells the messages that a host bot's classifier is sure of, though it has seen nothing like them."""

from functools import cache

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.engine.assistant import Assistant


class HostIntents:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._examples = assistant, assistant.settings.intent_examples
        self._vectors = cache(lambda intent: assistant.sentences.encode(self._examples[intent]))

    def has_mistaken(self, dialogue: Dialogue, intent: str) -> bool:
        """Whether the latest message is off that intent's topic, and is plainly a question or request for the shop.

        The bar is the one at which a message is off the shop's own topics.
        """
        text, sentences, limits = dialogue.turns[-1].text, self._assistant.sentences, self._assistant.guards.limits
        if not self._examples.get(intent) or text.startswith("/") or len(text) > limits.message_characters:
            return False
        likeness = float((self._vectors(intent) @ sentences.vector(text)).max()) - sentences.bias(text)
        return likeness < self._assistant.settings.min_familiarity and self._assistant.is_sure_of(dialogue)
