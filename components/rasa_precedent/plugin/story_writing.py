"""Writing dialogues as stories for stock `rasa test`. `story_reading` is the other half."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, TextIO

from rasa_precedent.calls import rules
from rasa_precedent.conversation.conductor import Conductor
from rasa_precedent.conversation.consent import read_button
from rasa_precedent.conversation.moves import Listen, Say, Situation
from rasa_precedent.conversation.step import MAX_MOVES
from rasa_precedent.core.decision import Call
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.built_in import BUILT_IN
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.wording import Wording
from rasa_precedent.plugin import domain_names as names

Step = dict[str, Any]

# Rasa decodes backslashes in a file that is all ASCII, so the heading is not.
_HEADING = """\
# Written by `precedent stories` — after each reply or call, a slot says what it should have been.
version: "3.1"

stories:
"""
# What Rasa would read as an entity, an intent or nothing at all, in the text of a `user:` step.
_MARKUP = re.compile(r"^\s*/|^\s*$|(?<=\])[(\[{]")
# JSON allows these inside quotes, and YAML does not. `${` would be read as an environment variable.
_UNSAFE = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]|\$(?=\{)")
_PLAIN_KEY = re.compile(r"(?!(?:true|false|null)$)[a-z_]+", re.IGNORECASE)
_YES = "yes"


class Story:
    """The steps of one dialogue."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.name = dialogue.id
        self.steps: list[Step] = []
        header = {"seller": dialogue.seller, "product": dialogue.product}
        self._header = {name: value for name, value in header.items() if value}

    def message(self, text: str, earlier: Sequence[Turn] = ()) -> None:
        """`earlier` are turns that the bot is given and not tested on: an agent's opening, or the start of a burst."""
        if button := read_button(text):
            text = button[0]  # A button works only with the confirmation that showed it.
        shown = _MARKUP.sub("…", text).strip()
        context: dict[str, Any] = {**self._header, "earlier": [turn.to_json() for turn in earlier]}
        self.steps.append({"user": shown})
        context = {name: value for name, value in context.items() if value} | ({} if shown == text else {"text": text})
        self._header = {}
        if context:
            self._set(names.STORY_CONTEXT, context)

    def reply(self, expected: Any = None, *, buttons: int = 0) -> None:
        self.steps.append({"action": names.BY_BUTTONS[buttons]})
        if expected is not None:
            self._set(names.STORY_REPLY, expected)

    def call(self, turn: Turn) -> None:
        self.steps.append({"action": names.CALL})
        self._set(names.STORY_CALL, {name: value for name, value in turn.to_json().items() if name != "role"})

    def leave_open(self) -> None:
        """Otherwise Rasa expects the bot to listen after the last step."""
        if self.steps:
            self._set(names.STORY_CONTEXT, {"end": True})

    def _set(self, slot: str, value: Any) -> None:
        self.steps.append({"slot_was_set": {slot: value}})


def as_said(dialogue: Dialogue, settings: ConversationSettings, *, any_wording: bool = False) -> Story:
    """Expects the bot to do what the agent did, and to ask for a yes where `calls` says so.

    The story ends where the bot must depart from the transcript: at a call that failed, needs approval or is off.
    """
    story, confirmations = Story(dialogue), _confirmations(settings, dialogue.seller or "")
    runs = [list(run) for _, run in groupby(dialogue.turns, key=lambda turn: turn.role == "customer")]
    opening = runs.pop(0) if runs and runs[0][0].role != "customer" else []
    confirmed = False
    for messages, answers in zip(runs[::2], runs[1::2], strict=False):
        story.message(messages[-1].text, [*opening, *messages[:-1]])
        opening, moves = [], 0
        for index, turn in enumerate(answers):
            if (moves := moves + 1) > MAX_MOVES:
                story.leave_open()
                return story
            if turn.role == "api":
                if not _add_call(story, turn, settings, confirmed=confirmed):
                    return story
                confirmed = False
            elif confirmed := bool(confirmations.fullmatch(turn.text)):
                story.reply(None if any_wording else turn.text, buttons=2)
            elif not any_wording:
                story.reply(turn.text)
            elif index and answers[index - 1].role == "agent":
                story.steps[-1]["slot_was_set"][names.STORY_REPLY]["like"].append(turn.text)
            else:
                story.reply({"like": [turn.text]})
    if dialogue.turns and dialogue.turns[-1].role == "api":
        story.leave_open()
    return story


def _add_call(story: Story, turn: Turn, settings: ConversationSettings, *, confirmed: bool) -> bool:
    """Whether the story can go on after it."""
    rule = settings.rule(turn.name)
    needs_agent = rules.needs_approval(Call(turn.name, turn.args), rule)
    if rule.mode != "off":
        if (rule.mode != "auto" or needs_agent) and not confirmed:
            story.reply(buttons=2)
            story.message(_YES)
        if not needs_agent:
            story.call(turn)
            if turn.ok:
                return True
    story.reply()
    story.leave_open()
    return False


def _confirmations(settings: ConversationSettings, seller: str) -> re.Pattern[str]:
    """Matches the bot's own confirmations, which the transcript of a live conversation has already."""
    sentences = (
        Wording(settings, seller, language).sentence(name, action="\0")
        for language in {*BUILT_IN, *settings.wording}
        for name in ("confirm", "confirm_again")
    )
    return re.compile("|".join(".+".join(map(re.escape, text.split("\0"))) for text in sentences), re.DOTALL)


def as_answered(dialogue: Dialogue, conductor: Conductor) -> Story:
    """Plays the customer's messages to the bot, and expects what it does now. Calls get the transcript's results."""
    story = Story(dialogue)
    results = [turn for turn in dialogue.turns if turn.role == "api"]
    waiting = [turn.text for turn in reversed(dialogue.turns) if turn.role == "customer"]
    said, state = dialogue.before(0), None
    while waiting:
        text = waiting.pop()
        story.message(text)
        said = said.followed_by(Turn("customer", button[0] if (button := read_button(text)) else text))
        while not isinstance(move := conductor.next(Situation(dialogue.id, said, state)), Listen):
            state = move.state
            if isinstance(move, Say):
                story.reply(move.text, buttons=len(move.buttons))
                said = said.followed_by(Turn("agent", move.text))
                if move.wording == "confirm" and results and not any(turn.text == move.text for turn in dialogue.turns):
                    waiting.append(_YES)
                continue
            found = next((turn for turn in results if turn.name == move.call.name), None)
            ran = Turn("api", "", move.call.name, move.call.args, found and found.result, found.ok if found else True)
            story.call(ran)
            if not found:
                story.leave_open()
                return story
            results.remove(found)
            said = said.followed_by(ran)
        state = move.state
    return story


def write_stories(stories: Iterable[Story], out: TextIO) -> int:
    """Returns how many had a step to test."""
    out.write(_HEADING)
    count = 0
    for story in stories:
        if story.steps:
            count += 1
            out.writelines(f"{line}\n" for line in _lines(story))
    return count


def _lines(story: Story) -> Iterator[str]:
    yield from ("", f"- story: {_flow(story.name)}", "  steps:")
    for step in story.steps:
        ((key, value),) = step.items()
        if key == "slot_was_set":
            yield from ("  - slot_was_set:", f"    - {_flow(value)[1:-1]}")
        else:
            yield f"  - {key}: {value if key == 'action' else _flow(value)}"


def _flow(value: Any) -> str:
    """On one line, with every text in quotes, so that `0863009500` stays text."""
    if isinstance(value, Mapping):
        pairs = (f"{key if _PLAIN_KEY.fullmatch(key) else _flow(key)}: {_flow(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))
