"""Runs a release on one database, and gives the fixtures that come of it."""

import asyncio
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from datetime import datetime
from typing import NamedTuple

from tests.releases import dumps
from tests.releases.actor import acting
from tests.support.postgres import Postgres
from tests.support.waiting import eventually

from . import stored_site, visit
from .club import Club
from .conversation import converse
from .recorder import Recorder

TALLY_AFTER_MS = 63_000


class PinnedSite(NamedTuple):
    club: Club
    began_ms: int
    conversation: str
    stopped_ms: int
    dump: str
    reading: str
    playing_on: str


async def pin_site(program: Sequence[str], database: str) -> PinnedSite:
    with ExitStack() as stack:
        postgres = None
        if database == "postgres":
            postgres = stack.enter_context(Postgres(durable=False))
            first, second = postgres.create_database(), postgres.create_database()
        else:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            first, second = (f"sqlite:///{folder}/{name}.sqlite3" for name in ("first", "second"))

        async with acting(program, first, postgres=postgres) as actor:
            recorder, began_ms = Recorder(actor), dumps.now_ms()
            club = await converse(recorder)
            conversation = recorder.take()
            await stored_site.add_history(club)
            if postgres:
                # Nodes write down who is on them only while they have company, and a node's row
                # leaves with it, so both have to be there.
                async with acting(program, first, workers=0):
                    await eventually(lambda: dumps.dump(first).count("INTO public.crowds") == 2)
            oldest = await club.nobody.ask(f"GET /api/games/{club.games['friendly']}")
            age_ms = (
                dumps.now_ms() - datetime.fromisoformat(oldest["created_at"]).timestamp() * 1000
            )
            await asyncio.sleep((TALLY_AFTER_MS - age_ms) / 1000)
            await club.nobody.ask(f"GET /api/players/{club.regular.name}")
            await stored_site.leave_in_mid_play(club)
        stopped_ms, sql = dumps.now_ms(), dumps.dump(first)

        shift_ms = -dumps.JUST_STOPPED_MS
        await dumps.load(sql, second, shift_ms)
        async with acting(program, second, shift_ms=shift_ms) as actor:
            recorder = Recorder(actor)
            await visit.read(club, recorder)
            reading = recorder.take()
            await visit.play_on(club, recorder)
        return PinnedSite(club, began_ms, conversation, stopped_ms, sql, reading, recorder.take())
