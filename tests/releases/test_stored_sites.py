"""A site that a release stored opens whole, can be copied, and its open games go on."""

import subprocess

import pytest

from tests.releases.actor import acting
from tests.releases.comparison import Comparison
from tests.releases.dumps import restore
from tests.releases.pinned import DATABASES
from tests.releases.replaying import TODAY, replay
from tests.support.node import environment_without_settings

THREE_YEARS_MS = 3 * 365 * 86_400_000


def comparison(release, database, **options):
    return Comparison(release.text(f"{database}/site.sql"), release.moment_ms(database), **options)


async def read_all(release, database, actor):
    exactly = comparison(release, database, exact_clocks=True)
    await replay(release, f"{database}/reading.jsonl", actor, exactly)


@pytest.mark.parametrize("database", DATABASES)
async def test_the_site_opens_whole_and_its_games_go_on(release, database, request):
    url = request.getfixturevalue(f"{database}_url")
    async with acting(TODAY, url, shift_ms=await restore(release, database, url)) as actor:
        await read_all(release, database, actor)
        await replay(release, f"{database}/playing-on.jsonl", actor, comparison(release, database))


@pytest.mark.parametrize(("database", "other"), [DATABASES, DATABASES[::-1]])
async def test_a_copy_to_the_other_database_carries_the_site(release, database, other, request):
    source, target = (request.getfixturevalue(f"{kind}_url") for kind in (database, other))
    shift_ms = await restore(release, database, source)
    command = [*TODAY, "db", "copy", source, target]
    subprocess.run(command, env=environment_without_settings(), check=True)  # noqa: ASYNC221
    async with acting(TODAY, target, shift_ms=shift_ms, workers=0) as actor:
        await read_all(release, database, actor)


async def test_a_backup_opened_years_later_lets_its_players_in_with_their_clocks_as_they_were(
    release, sqlite_url, clients
):
    await restore(release, "sqlite", sqlite_url, THREE_YEARS_MS)
    steps = release.steps("sqlite/playing-on.jsonl")
    sign_in = next(s["action"] for s in steps if s["action"].get("request") == "POST /api/sessions")
    move = next(s for s in steps if s.get("answer", {}).get("type") == "moved")["answer"]
    async with acting(TODAY, sqlite_url, workers=0) as actor:
        player = clients.anonymous(actor.node.url)
        player.use_session(await player.post("/api/sessions", **sign_in["json"]))
        socket = await player.socket()
        game = await socket.watch(move["game"])
        assert game["status"] == "playing"
        await socket.send("offer", game=game["id"], kind="draw")
        await socket.expect("offered")
        clock = (await player.game(game["id"]))["clock"]
        least_ms = (game["time_control"]["initial"] - 60) * 1000
        assert min(clock["white_ms"], clock["black_ms"]) > least_ms
