"""Chat between a game's two players, which nobody else is sent or can read."""

import re

from jare_server.accounts.standing import check_unblocked, in_good_standing
from jare_server.errors import Refused
from jare_server.games.game import COMPUTER
from jare_server.games.rooms import Rooms
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.web.messages import instant

from . import queries
from .limits import ChatLimits
from .messages import ChatLine, ChatLog, Phrase, Said, Say

# For a client that does not know the phrase.
_ENGLISH: dict[Phrase, str] = {
    "hello": "Hello",
    "good_luck": "Good luck",
    "well_played": "Well played",
    "oops": "Oops",
    "thanks": "Thanks",
    "good_game": "Good game",
}
# Space of any kind, control characters, and the marks that reverse the text around them.
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


class Chat:
    def __init__(self, runtime: Runtime, limits: ChatLimits, outbox: Outbox, rooms: Rooms) -> None:
        self._limits = limits
        self._database = runtime.database
        self._transaction = runtime.transaction
        self._outbox = outbox
        self._rooms = rooms
        self._limiter = runtime.limiter

    async def say(self, player_id: str, request: Say) -> None:
        text = _BLANKS.sub(" ", request.text).strip()
        if bool(text) == bool(request.phrase):
            raise Refused("bad_request", "Send either some text or a phrase.")
        self._limiter.spend(self._limits.lines_per_player, player_id)
        other_id = await self._other(player_id, request.game)
        if other_id is None:
            raise Refused("not_eligible", "There is nobody to talk to in this game.")
        async with self._transaction() as transaction:
            connection, now = transaction.connection, transaction.now
            muted_until = (await in_good_standing(connection, player_id)).muted_until
            if muted_until and muted_until > now:
                raise Refused("muted", "You have been muted.", retry_after_ms=muted_until - now)
            await check_unblocked(connection, player_id, other_id)
            said = await queries.count(connection, request.game, player_id)
            self._limiter.cap(
                said, self._limits.max_lines_in_a_game, "rate_limited", "chat lines in a game"
            )
            text = _ENGLISH[request.phrase] if request.phrase else text
            line = ChatLine(new_id(), player_id, text, request.phrase, instant(now))
            await queries.add(connection, request.game, line)
            await self._outbox.send(transaction, (player_id, other_id), Said(request.game, line))

    async def log(self, player_id: str, game_id: str) -> ChatLog:
        await self._other(player_id, game_id)
        async with self._database.read() as connection:
            return ChatLog(await queries.lines(connection, game_id))

    async def _other(self, player_id: str, game_id: str) -> str | None:
        """The person across the board, if there is one. Refuses anyone who is not playing."""
        game = await self._rooms.current(game_id)
        if not game.side_of(player_id):
            raise Refused("not_a_player", "The chat is private to the game's players.")
        other_id = game.black if game.white == player_id else game.white
        return None if other_id in (COMPUTER, player_id) else other_id
