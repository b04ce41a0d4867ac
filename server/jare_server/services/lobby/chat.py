"""Chat between a game's two players, which nobody else is sent or can read."""

import re

from jare_server.domain.game import COMPUTER
from jare_server.protocol.errors import Refused
from jare_server.protocol.lobby import ChatLine, ChatLog, Phrase, Said, Say
from jare_server.protocol.shapes import instant
from jare_server.store import chat as rows
from jare_server.store.database import Database

from ..fair_play import check_unblocked
from ..ids import new_id
from ..limits import Limits, Rate
from ..rooms import Rooms
from .courier import Courier
from .eligibility import in_good_standing

LINES_PER_PLAYER = Rate("chat messages", burst=10, per_second=0.5)
MAX_LINES_IN_A_GAME = 1_000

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
    def __init__(self, database: Database, courier: Courier, rooms: Rooms, limits: Limits) -> None:
        self._database = database
        self._courier = courier
        self._rooms = rooms
        self._limits = limits

    async def say(self, player_id: str, request: Say) -> None:
        text = _BLANKS.sub(" ", request.text).strip()
        if bool(text) == bool(request.phrase):
            raise Refused("bad_request", "Send either some text or a phrase.")
        self._limits.spend(LINES_PER_PLAYER, player_id)
        other_id = await self._other(player_id, request.game)
        if other_id is None:
            raise Refused("not_eligible", "There is nobody to talk to in this game.")
        async with self._courier.write() as mailing:
            connection, now = mailing.connection, mailing.now
            muted_until = (await in_good_standing(connection, player_id)).muted_until
            if muted_until and muted_until > now:
                raise Refused("muted", "You have been muted.", retry_after_ms=muted_until - now)
            await check_unblocked(connection, player_id, other_id)
            said = await rows.count(connection, request.game, player_id)
            self._limits.cap(said, MAX_LINES_IN_A_GAME, "rate_limited", "chat lines in a game")
            text = _ENGLISH[request.phrase] if request.phrase else text
            line = ChatLine(new_id(), player_id, text, request.phrase, instant(now))
            await rows.add(connection, request.game, line)
            await mailing.tell((player_id, other_id), Said(request.game, line))

    async def log(self, player_id: str, game_id: str) -> ChatLog:
        await self._other(player_id, game_id)
        async with self._database.read() as connection:
            return ChatLog(await rows.lines(connection, game_id))

    async def _other(self, player_id: str, game_id: str) -> str | None:
        """The person across the board, if there is one. Refuses anyone who is not playing."""
        game = await self._rooms.current(game_id)
        if not game.side_of(player_id):
            raise Refused("not_a_player", "The chat is private to the game's players.")
        other_id = game.black if game.white == player_id else game.white
        return None if other_id in (COMPUTER, player_id) else other_id
