"""A model-written salon whose calls have typed arguments, a default, a list to pick from and a branch."""

import random
from datetime import date, datetime, timedelta, timezone
from functools import cache

from rasa_precedent import Dialogue, Turn, train
from rasa_precedent.calls.backends import Backends
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.store.database import Database
from tests.support import tiny
from tests.support.tiny import agent, customer

STYLISTS = ["Cut Above", "Fringe Works", "Mane Street", "Shear Luck", "Curl Up", "Top Knot", "Hair Lair", "Comb Over"]
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
WORDS = {1: "one", 3: "three", 4: "four"}
SUNDAY = datetime(2031, 6, 1, 9, tzinfo=timezone.utc)


def rows(town, names=STYLISTS[:3]):
    return [{"salon": name, "town": town, "branch": f"B{100 + STYLISTS.index(name)}"} for name in names]


def _booking(draw, today):
    town, names, hour = draw.choice(tiny.TOWNS), draw.sample(STYLISTS, 3), draw.randint(1, 6)
    offset = draw.randrange(5)
    day = today + timedelta(offset + 1)
    when = draw.choice([f"on {DAYS[offset]}", f"on the {day.day}th" if 3 < day.day < 21 else f"on {DAYS[offset]}"])
    people, pick = draw.choice([2, 2, 2, 2, 1, 3, 4]), draw.randrange(2)
    turns = [customer(draw.choice([f"find a salon in {town}", f"I need a haircut in {town} please"]))]
    if draw.random() < 0.4:
        turns = [customer("I need a haircut"), agent("Which town are you in?"), customer(f"I am in {town}")]
    turns += [Turn("api", name="search", args={"town": town}, result=rows(town, names)), agent(f"There is {names[0]}.")]
    if pick:
        turns += [customer("any other?"), agent(f"There is {names[1]}.")]
    party = "" if people == 2 else f" for {WORDS[people]} people"
    if draw.random() < 0.5:
        turns += [customer(f"book it {when} at {hour} pm{party}")]
    else:
        turns += [customer(f"book it{party}"), agent("Which day suits you?"), customer(when)]
        turns += [agent("And at what time?"), customer(f"at {hour} pm")]
    branch = rows(town, names)[pick]["branch"]
    args = {"branch": branch, "day": day.isoformat(), "time": f"{12 + hour}:00", "people": people}
    return "booking", [*turns, Turn("api", name="book", args=args, result={"state": "booked"}), agent("See you there.")]


def _voucher(draw, today):
    code, lapsed = f"V{draw.randrange(10_000, 99_999)}", draw.random() < 0.5
    check = Turn("api", name="check_voucher", args={"code": code}, result={"state": "lapsed" if lapsed else "valid"})
    rest = (
        [Turn("api", name="notify_manager"), agent("The manager knows.")]
        if lapsed
        else [agent("It works at the till.")]
    )
    return "voucher", [customer(f"my voucher {code} does not work"), check, *rest]


def dialogues(count=240):
    draw, found = random.Random(3), []
    for number in range(count):
        today = date(2030, 1, 6) + timedelta(weeks=draw.randrange(50))
        topic, turns = draw.choice([_booking, _booking, _voucher])(draw, today)
        started = datetime(today.year, today.month, today.day, 9, tzinfo=timezone.utc)
        turns = (agent("Hello, how can I help?"), *turns, customer("thanks"), agent("Any time."))
        found.append(Dialogue(f"s{number}", turns, "salon", topic=topic, started_at=started))
    return found


@cache
def assistant():
    """Shared, so not to be changed."""
    return train(dialogues(), tiny.settings(calls=dict.fromkeys(["search", "check_voucher", "notify_manager"], "auto")))


def live(*turns):
    return Dialogue("live", tiny.chat(*turns).turns, "salon", started_at=SUNDAY)


def chat(made):
    """A live conversation, whose calls are added to `made`."""

    def backend(name, result):
        return lambda **args: made.append((name, args)) or result(args)

    results = {
        "search": lambda args: rows(args["town"]),
        "book": lambda args: {"state": "booked"},
        "check_voucher": lambda args: {"state": "lapsed" if args["code"].endswith("0") else "valid"},
        "notify_manager": lambda args: None,
    }
    backends = Backends({name: backend(name, result) for name, result in results.items()})
    return Chat(assistant(), assistant().settings, backends, Database("sqlite://"), started_at=SUNDAY.isoformat())
