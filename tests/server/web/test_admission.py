"""Who waits when a node has many requests to begin."""

import asyncio
from contextlib import AsyncExitStack

from jare_server.runtime.turns import Asker, current_asker
from jare_server.web.admission import Admission
from jare_server.web.limits import WebLimits

GREEDY, NEIGHBOUR = Asker("town", "a"), Asker("town", "b")


async def test_calls_beyond_a_few_at_once_wait_behind_other_visitors_and_files():
    limits = WebLimits(max_waiting_requests=100, prompt_calls=1)
    admission, begun = Admission(limits), []

    async def begin(asker, path):
        current_asker.set(asker)
        async with admission.admitted(path):
            begun.append((asker, path))

    async with AsyncExitStack() as under_way:
        current_asker.set(GREEDY)
        await under_way.enter_async_context(admission.admitted("/api/positions"))
        calls = [asyncio.create_task(begin(GREEDY, "/api/me")) for _ in range(20)]
        await asyncio.gather(*(begin(GREEDY, "/app.js") for _ in range(10)))
        await asyncio.gather(*(begin(NEIGHBOUR, "/app.js") for _ in range(10)))
        assert begun.count((GREEDY, "/api/me")) < 20
        await asyncio.gather(*calls)

    assert begun.count((GREEDY, "/api/me")) == 20
