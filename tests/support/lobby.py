"""Short ways through the lobby, for tests of it and of what follows from it."""

from collections import defaultdict

from sqlalchemy import update

from jare_server.accounts.tables import players
from tests.support.waiting import eventually

BLITZ = {"initial": 180, "increment": 2}


async def seek(socket, *variants, **terms):
    """Posts a seek, and gives it as the server shows it."""
    await socket.send("seek", variants=variants or ["shax"], **terms)
    return (await socket.expect("seeking"))["seek"]


async def seeker(player, *variants, **terms):
    """A new socket of the player's, and its seek."""
    socket = await player.socket()
    return socket, await seek(socket, *variants, **terms)


async def paired(*sockets):
    """The one game that all these sockets are told of."""
    [game_id] = {(await socket.expect("paired"))["game"] for socket in sockets}
    return game_id


async def abort_three_games(leaving, staying):
    for _ in range(3):
        await seek(leaving)
        await seek(staying)
        game_id = await paired(leaving, staying)
        await leaving.watch(game_id)
        await leaving.send("abort", game=game_id)
        await leaving.expect("ended")


async def refusal(socket, type, /, **fields):
    await socket.send(type, ref="refusal", **fields)
    return await socket.expect("error", ref="refusal")


async def http_refusal(player, method, path, /, **body):
    response = await player.http.request(method, path, json=body or None)
    assert response.is_client_error, response.text
    return response.json()["code"]


async def lobby_where(socket, condition):
    """Waits until the lobby, as told to a watching socket, meets the condition, and gives it."""
    return await eventually(lambda: (lobby := _lobby(socket)) and condition(lobby) and lobby)


def _lobby(socket):
    lobby = None
    for message in map(dict, socket.history):
        if message["type"] == "lobby":
            lobby = message
        elif message.pop("type") == "lobby_changed":
            gone, new = message.pop("seeks_gone", []), message.pop("seeks_new", [])
            lobby |= message | {"seeks": [s for s in lobby["seeks"] if s["id"] not in gone] + new}
    return lobby


def received(socket, type):
    return [message for message in socket.history if message["type"] == type]


async def mark(site, player, **columns):
    """Changes a player's row behind the back of their open sockets."""
    async with site.database.write() as connection:
        await connection.execute(update(players).where(players.c.id == player.id).values(**columns))


async def friends_game(white, black, **terms):
    game = await white.create_game("shax", side="white", **terms)
    return (await black.join(game["id"]))["id"]


async def decide(game_id, *, winner, loser):
    """Plays a move for each side, so that the game counts, and has the loser resign."""
    sockets = {someone.id: await someone.socket() for someone in (winner, loser)}
    for move in ("d6", "d2"):
        game = await winner.game(game_id)
        mover = sockets[game[game["turn"]]["id"]]
        await mover.watch(game_id)
        await mover.move(game_id, game["seq"], move)
    await sockets[loser.id].send("resign", game=game_id)
    await sockets[loser.id].expect("ended")


async def follower(player, url=None):
    """A new socket of the player's that follows their state, and has been sent it."""
    socket = await player.socket(url)
    await socket.send("watch_state")
    await socket.expect("state")
    return socket


def state_of(socket):
    """The state as told to a socket so far: each list's things, by their ids."""
    state = defaultdict(dict)
    for message in received(socket, "state"):
        if message.get("whole"):
            state.clear()
        for name, things in message.items():
            if isinstance(things, list):
                state[name] |= {thing["id"]: thing for thing in things}
        for name, ids in message.get("gone", {}).items():
            state[name] = {id: thing for id, thing in state[name].items() if id not in ids}
    return state


async def state_has(socket, **lists):
    """Waits until those lists have exactly these ids."""
    await eventually(lambda: all(state_of(socket)[n].keys() == set(v) for n, v in lists.items()))
