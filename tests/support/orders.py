"""Model-written dialogues in Spanish, whose names for calls and arguments no word list knows."""

import random

from rasa_precedent.calls.inference import CallSurvey
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.conversation_settings import ConversationSettings


def api(name, result=None, /, **args):
    return Turn("api", name=name, args=args, result=result)


def dialogues(turns, count=40):
    """`turns` makes one dialogue's turns from a seeded generator. A text is the agent's."""
    made = (turns(random.Random(number)) for number in range(count))
    said = ([Turn("agent", turn) if isinstance(turn, str) else turn for turn in own] for own in made)
    return [Dialogue(f"d{number}", (Turn("customer", "hola"), *own), "tienda") for number, own in enumerate(said)]


def refunds(order="pedido", looked_up=None):
    def turns(draw):
        number, amount = str(draw.randrange(10_000, 99_999)), draw.randrange(11, 99)
        extra = {"account_id": f"AC-{draw.randrange(1000, 9999)}"} if draw.random() < 0.4 else {}
        return [
            api("buscar", {"total": amount}, **{looked_up or order: number}),
            api("reembolsar", {"estado": "hecho"}, **{order: number}, importe=amount, **extra),
            f"Le hemos devuelto {amount} €.",
        ]

    return dialogues(turns)


def settings(**calls):
    return ConversationSettings.checked({"calls": calls}, "HybridPolicy")


def rules(transcripts, hints=None, **calls):
    """Each call's rule as the bot would have it after training."""
    own = settings(**calls)
    return own.completed(CallSurvey(transcripts).schema(own.calls, hints)).calls
