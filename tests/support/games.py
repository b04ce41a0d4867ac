"""Games for tests: one driven by pure decisions, and one between two clients of a real site."""

import random
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from jare_server.games import commands, deadlines
from jare_server.games.clock import ClockTerms
from jare_server.games.decide import decide
from jare_server.games.events import Created
from jare_server.games.game import apply, begin
from jare_server.games.policy import policy_of
from jare_server.games.queries import log as game_log

# White makes the a-file's mill on the last of these, and so wins Three Men's Morris.
WHITE_WINS_MORRIS3 = ["a1", "b1", "a2", "b2", "a3"]


class Table:
    """A game and its log, with no server. The players' ids are "white" and "black"."""

    def __init__(self, variant="morris9", clock=None, *, id="game", at=0, **terms):
        terms = {"source": "friend", "white": "white", "black": "black"} | terms
        control = ClockTerms(*clock) if clock else None
        self.log = [Created(at, variant, time_control=control, **terms)]
        self.game = begin(id, self.log[0])
        self.outages = []

    def do(self, command, at=None):
        decided = decide(self.game, command, self.game.at if at is None else at, self.outages)
        for event, state in decided:
            self.game = apply(self.game, event)
            assert state == self.game, "the deciding node would differ from one that reads the log"
        events = [event for event, _ in decided]
        self.log += events
        return events

    def move(self, move, at=None, **fields):
        player = self.game.player(self.game.position.turn)
        return self.do(commands.Move(player, self.game.seq, move, **fields), at)

    def play(self, *moves):
        for move in moves:
            self.move(move)
        return self

    @property
    def result(self):
        return self.game.winner, self.game.reason

    async def store(self, database):
        """Stores the game as it stands, as if it had been played at the times that it names."""
        check_at = deadlines.check_at(self.game, self.game.at, ())
        async with database.write() as connection:
            await game_log.create(connection, game_log.Append(self.game, self.log, True, check_at))
        return self.game.id


@dataclass
class Match:
    """Two clients, each with a socket that watches their game. `last` is its latest position."""

    id: str
    clients: dict[str, Any]
    sockets: dict[str, Any]
    last: dict[str, Any]

    @classmethod
    async def between(cls, white, black, variant="morris9", clock=None, **fields):
        control = clock and {"initial": clock[0], "increment": clock[1]}
        game = await white.create_game(variant, side="white", time_control=control, **fields)
        await black.join(game["id"])
        return await cls.watching(game["id"], white, black)

    @classmethod
    async def of_guests(cls, clients, url, other_url=None, **terms):
        white, black = await clients.guest(url), await clients.guest(other_url or url)
        return await cls.between(white, black, **terms)

    @classmethod
    async def watching(cls, game_id, white, black):
        match = cls(game_id, {"white": white, "black": black}, {}, {})
        for side in match.clients:
            await match.reconnect(side)
        return match

    @property
    def white(self):
        return self.sockets["white"]

    @property
    def black(self):
        return self.sockets["black"]

    async def reconnect(self, side, url=None):
        self.sockets[side] = await self.clients[side].socket(url)
        self.last = await self.sockets[side].watch(self.id)
        return self.last

    async def play(self, *moves):
        for move in moves:
            self.last = await self.sockets[self.last["turn"]].move(self.id, self.last["seq"], move)
        return self.last

    async def play_out(self, seed=0):
        """Plays random moves to the end, and gives the `ended` message."""
        dice = random.Random(seed)
        while self.last["legal"]:
            await self.play(dice.choice(self.last["legal"]))
        return await self.white.expect("ended", game=self.id)


def event_types(socket, game_id):
    """The types of the log's events that a socket has been sent, in order."""
    return [m["type"] for m in socket.history if m.get("game") == game_id and "seq" in m]


async def rated_match(clients, url, clock_s):
    players = [await clients.account(url, name) for name in ("Ayaan", "Bile")]
    for player in players:
        socket = await player.socket()
        control = {"initial": clock_s, "increment": 0}
        await socket.send("seek", variants=["morris9"], time_control=control, rated=True)
    game = await players[0].game((await socket.expect("paired"))["game"])
    players.sort(key=lambda player: player.id != game["white"]["id"])
    return await Match.watching(game["id"], *players)


async def rated_games(match):
    """How many rated games each player's profile shows."""
    profiles = [await c.get(f"/api/players/{c.name}") for c in match.clients.values()]
    return [profile["ratings"].get("morris9", {}).get("games", 0) for profile in profiles]


def with_timings(**timings):
    """For `limits.games.policy_of`: the usual policies, with these timings where they have one."""

    def shortened(terms):
        policy = policy_of(terms)
        return replace(policy, **{k: v for k, v in timings.items() if getattr(policy, k)})

    return shortened
