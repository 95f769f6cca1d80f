"""A tiny model-written shop that trains in seconds, with no pretrained encoder."""

import random
from functools import cache

from rasa_precedent import Dialogue, PolicySettings, Turn, train

TOWNS = ["leeds", "york", "bath", "derby", "truro", "ely", "ripon", "wells"]
POSTAGE = {"alder": "Postage is $4 on every parcel.", "birch": "We post everything for $9."}
FEATURIZER = {"name": "SkipConnectionFeaturizer", "pretrained": None, "turn_size": 64, "batch_turns": 96}


def customer(text):
    return Turn("customer", text)


def agent(text):
    return Turn("agent", text)


def chat(*turns, seller="alder"):
    return Dialogue("live", tuple(customer(turn) if isinstance(turn, str) else turn for turn in turns), seller)


def dialogues(count=160):
    draw, found = random.Random(7), []
    for number in range(count):
        seller = draw.choice(list(POSTAGE))
        order = draw.choice([str(draw.randrange(10_000, 99_999)), f"QX-{draw.randrange(1000, 9999)}z"])
        email, town = f"buyer{number}@example.com", draw.choice(TOWNS)
        cancel = Turn("api", name="cancel", args={"order": order, "email": email}, result={"state": "void"})
        done = [cancel, agent(f"Order {order} is cancelled.")]
        fast = draw.random() < 0.5
        ship = {"town": town, "boxes": draw.randint(1, 5), **({"speed": "EXPRESS"} if fast else {})}
        turns = draw.choice(
            [
                [customer(draw.choice(["how much is postage", "what is the postage?"])), agent(POSTAGE[seller])],
                [customer(f"please cancel {order}, my mail is {email}"), *done],
                [customer(f"please cancel {order}"), agent("Which e-mail address?"), customer(email), *done],
                [
                    customer(f"quote {ship['boxes']} boxes to {town} please" + ", it is urgent" * fast),
                    Turn("api", name="quote", args=ship),
                    agent("The quote is in your basket."),
                ],
            ]
        )
        found.append(Dialogue(f"d{number}", (*turns, customer("thanks"), agent("Any time.")), seller))
    return found


def settings(steps=300, **more):
    return PolicySettings.checked({"featurizer": {**FEATURIZER, "max_steps": steps}, **more}, "HybridPolicy")


@cache
def assistant():
    """Shared, so not to be changed."""
    return train(dialogues(), settings())
