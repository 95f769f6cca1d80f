"""What each worker does between requests."""

import asyncio
import time

from rasa_precedent.core.call_rule import DAY
from rasa_precedent.store.chats import ChatRecord, Chats
from rasa_precedent.store.counters import Counters
from rasa_precedent.store.handed_questions import HandedQuestions
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.leases import lease
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.store.outbox import Outbox
from rasa_precedent.store.picks import Picks
from rasa_precedent.web import learning
from rasa_precedent.web.access import log_failure
from rasa_precedent.web.channel_settings import ChannelSettings
from rasa_precedent.web.host import Bot, Host
from rasa_precedent.web.operations import Latencies

_SECONDS = 1.0
_CLEAN_SECONDS = 600
_RETRY_SECONDS = 300


class Upkeep:
    """Every step is safe to run on several workers at once."""

    def __init__(self, host: Host, settings: ChannelSettings, latencies: Latencies) -> None:
        self._host = host
        self._settings = settings
        self._latencies = latencies
        self._cleaned_at = 0.0
        self._untold: set[tuple[int, str]] = set()
        self._woken: dict[tuple[int, str], float] = {}
        self._waking: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS)
            try:
                await self.step()
            except Exception as error:
                log_failure("The desk's upkeep", error)
                await asyncio.sleep(5 * _SECONDS)

    async def step(self) -> None:
        bot = self._host.bot()
        if bot is None or not bot.database.exists:
            return
        self._latencies.save(bot.database)
        self._tell_customers(bot)
        for chat in Chats(bot.database).unlearnt():
            # Its handoff ran out, or was released from the command line.
            if not Handoffs(bot.database).current(chat.conversation_id):
                await self._learn(bot, chat)
        now = time.time()
        if now - self._cleaned_at > _CLEAN_SECONDS:
            self._cleaned_at = now
            Counters(bot.database).expire(now)
            for kept in (Chats, Outbox, Handoffs, HandedQuestions, Picks):
                kept(bot.database).expire(now - self._settings.keep_days * DAY)

    async def _learn(self, bot: Bot, chat: ChatRecord) -> None:
        try:
            await learning.learn(self._host, bot, chat)
        except Exception as error:
            log_failure("Learning from a conversation", error)
            # It would fail again each second. If the store is what failed, so does this, and it is tried again.
            Chats(bot.database).change(chat, unlearnt=False)

    def _tell_customers(self, bot: Bot) -> None:
        """Wakes the conversations whose call was settled elsewhere, or has expired.

        Where a channel cannot push, the customer's next message does that. A slow backend holds up no other chat.
        """
        now = time.time()
        self._woken = {news: when for news, when in self._woken.items() if now - when < _RETRY_SECONDS}
        untold = {(entry.id, entry.status): entry.conversation_id for entry in Ledger(bot.database).untold()}
        # News that is only a moment old is being told by the turn that made it.
        due = (untold.keys() & self._untold) - self._woken.keys()
        self._untold = set(untold)
        self._woken |= dict.fromkeys(due, now)
        if not due:
            return
        for chat in Chats(bot.database).among({untold[news] for news in due}).values():
            task = asyncio.create_task(self._wake(bot, chat))
            self._waking.add(task)
            task.add_done_callback(self._waking.discard)

    async def _wake(self, bot: Bot, chat: ChatRecord) -> None:
        try:
            if not (chat.token_digest or (await self._host.read(chat)).pushes):
                return
            async with lease(bot.database, chat.id):
                await self._host.wake(chat)
            Chats(bot.database).advance(chat)
        except Exception as error:
            log_failure("Telling a customer of a call", error)
