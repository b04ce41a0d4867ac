"""Slow games over HTTP, and what they leave in an inbox."""

from jare_server.games.events import Created


async def slow_game(white, black, *moves, **terms):
    terms = {"side": "white", "days_per_move": 3} | terms
    game = await black.join((await white.create_game("morris3", **terms))["id"])
    return await play(game, white, black, *moves)


async def many_slow_games(site, white, black, count):
    """Far quicker than over HTTP, since one transaction begins them all."""
    async with site.runtime.transaction() as transaction:
        terms = Created(transaction.now, "shax", "seek", white.id, black.id, days_per_move=3)
        await site.games.starter.start_games(transaction, [terms] * count)


async def play(game, white, black, *moves):
    for move in moves:
        mover = white if game["turn"] == "white" else black
        game = await mover.post(f"/api/games/{game['id']}/moves", seq=game["seq"], move=move)
    return game


async def inbox_of(client):
    return (await client.get("/api/me/notifications"))["notifications"]


async def kinds_of(client):
    """Such as ["offer draw", "your_turn"]."""
    return sorted(f"{n['kind']} {n.get('detail', '')}".strip() for n in await inbox_of(client))
