"""Running one conversation test, on a backend and a ledger of its own."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.functions import REGISTERED, CallContext, Failure
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.conversation.phases import Confirming
from rasa_precedent.conversation.state import State
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.evaluation.conversations.checks import StepOutput, differences, shown
from rasa_precedent.evaluation.conversations.script import Script, ScriptStep
from rasa_precedent.store.database import Database

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

_ACTIONS = "actions"


@dataclass
class Result:
    file: Path
    name: str
    log: list[str] = field(default_factory=list)
    """The conversation as far as it went."""
    problems: list[str] = field(default_factory=list)
    steps: list[StepOutput] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def details(self) -> str:
        return "\n".join([*self.log, *([""] if self.log else []), *self.problems])


class _Sealed(Backends):
    """A call with a `url` may lead to the shop's real orders, so a test reaches it only when told to."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        super().__init__(functions)
        self.stopped: list[str] = []

    async def run(self, name: str, args: Mapping[str, Any], context: CallContext, *, url: str | None = None) -> Any:
        if url:
            self.stopped.append(f"{name} goes to a url. Point it at a test backend, and pass --allow-urls.")
            raise Failure(self.stopped[-1])
        return await super().run(name, args, context)


def run_script(script: Script, file: Path, assistant: "Assistant", bot: Path, *, allow_urls: bool = False) -> Result:
    """Stops at the first step that differs, since the rest depend on it."""
    result, start = Result(file, script.name), time.perf_counter()
    result.problems = list(_unknown_names(script, assistant))
    if result.problems:
        return result
    with _fresh(bot) as (loaded, database):
        sealed = _Sealed(loaded.functions)
        settings, backends = _settings(assistant.settings, script), loaded if allow_urls else sealed
        chat = Chat(assistant, settings, backends, database, seller=script.seller, customer=script.customer)
        for number, step in enumerate(script.steps, 1):
            try:
                result.steps.append(_take(step, chat, result))
                problems = [*differences(step, result.steps[-1])]
            except PrecedentError as error:
                problems = [str(error)]
            result.problems = [f"step {number}: {problem}" for problem in sealed.stopped or problems]
            if result.problems:
                break
    result.seconds = time.perf_counter() - start
    return result


def _unknown_names(script: Script, assistant: "Assistant") -> Iterator[str]:
    """With a mistyped name, a check that nothing happens would always pass."""
    if script.seller and script.seller not in assistant.sellers and script.seller not in assistant.settings.sellers:
        yield f'the bot has no seller "{script.seller}". It has: {", ".join(assistant.sellers)}.'
    known = sorted({*assistant.signatures, *assistant.settings.calls})
    for step in script.steps:
        for name in step.no_call if isinstance(step.no_call, list) else ():
            if name not in known:
                yield f'no_call: the bot has no call "{name}". It has: {", ".join(known) or "none"}.'


def _settings(settings: ConversationSettings, script: Script) -> ConversationSettings:
    """No test may page the shop's real agents."""
    agents = settings.handoff.agents
    if script.agents is not None:
        agents = "always" if script.agents else "never"
    elif agents == "auto" and settings.handoff.webhook:
        agents = "always"
    return settings.copy(update={"handoff": settings.handoff.copy(update={"webhook": None, "agents": agents})})


@contextmanager
def _fresh(bot: Path) -> Iterator[tuple[Backends, Database]]:
    """The bot's actions imported anew, so that what they keep in memory or under PRECEDENT_SCRATCH starts over."""
    with TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/store.db"
        environment = {"PRECEDENT_SCRATCH": scratch, "PRECEDENT_STORE": url}
        with patch.dict(os.environ, environment), patch.dict(REGISTERED, clear=True):
            earlier = _drop_actions()
            try:
                yield Backends.load(bot, _ACTIONS), Database(url)
            finally:
                _drop_actions()
                sys.modules.update(earlier)


def _drop_actions() -> dict[str, Any]:
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == _ACTIONS}


def _take(step: ScriptStep, chat: Chat, result: Result) -> StepOutput:
    log, seen = result.log, result.steps[: -1 if step.at_once else None]
    before = {(entry.id, entry.status) for entry in chat.entries}
    if step.customer is not None:
        log.append(f"customer: {step.customer}")
        messages = chat.say(step.customer, on_screen=next((own.button for own in reversed(seen) if own.button), ""))
    else:
        log.append(f"   agent: {step.agent}")
        ledger = chat.runner.ledger
        if not (waiting := ledger.waiting()):
            raise PrecedentError("no call is waiting for an agent")
        (ledger.approve if step.agent == "approve" else ledger.reject)(waiting[0].id, "test")
        messages = chat.poll()
    calls = [entry for entry in chat.entries if (entry.id, entry.status) not in before]
    log += [f"    call: {e.name} {shown(e.args)} -> {e.status} {shown(e.result or e.reason)}" for e in calls]
    log += [f"     bot: {message.text}" for message in messages]
    handoff = next((message.handoff for message in messages if message.handoff), None)
    phase = State.of(chat.state).phase
    button = next((message.buttons[0].payload for message in reversed(messages) if message.buttons), "")
    confirms = phase.call if isinstance(phase, Confirming) else None
    return StepOutput([message.text for message in messages], calls, handoff, confirms, button)
