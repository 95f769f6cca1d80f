"""Small histories and prompts for the generator, made without a selector."""

import random

from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.core.prompt import Prompt, TrainingExample

_TERMS = {
    "how long does delivery take?": ["Delivery takes {} days.", "Your parcel needs {} working days."],
    "can I return it?": ["Returns are free for {} days.", "You can send it back within {} days, and we pay."],
    "any discount?": ["Use the code SAVE{} at checkout.", "Sorry, we have no discount under ${}."],
    "when are you open?": ["We are open until {} o'clock.", "Ring us before {} on any weekday."],
}


def precedent(question: str, *answers: str, dialogue: str = "d", answer: int = 0, **header) -> Precedent:
    return Precedent(dialogue, answer + 1, "shop", question, answers, answer, **header)


def prompt(question: str, *pairs: tuple[str, str], lead: float = 0.6) -> Prompt:
    """The first pair has `lead` of the vote, and the others share the rest."""
    neighbours = [
        Neighbour(
            precedent(*pair, dialogue=f"d{rank}"), (1 - lead) / (len(pairs) - 1) if rank else lead, 0.2 if rank else 0.8
        )
        for rank, pair in enumerate(pairs)
    ]
    return Prompt("shop", [("customer", question)], neighbours)


def examples(count: int, seed: int = 0) -> list[TrainingExample]:
    """Each is from a shop with terms of its own, and the right reply is that shop's answer to the question."""
    chance, made = random.Random(seed), []
    for _ in range(count):
        pairs = [(question, chance.choice(ways).format(chance.randint(2, 99))) for question, ways in _TERMS.items()]
        chance.shuffle(pairs)
        made.append(TrainingExample(prompt(pairs[0][0], *pairs, lead=chance.uniform(0.4, 0.9)), pairs[0][1]))
    return made
