"""`jare`, but it kills or freezes itself at one step of committing the move a1.

The step is its first argument.
"""

import asyncio
import os
import signal
import sys

from jare_server.cli import main
from jare_server.games.queries import log
from jare_server.games.writer import Writer
from jare_server.runtime.bus.redis import RedisBus

STEP = sys.argv.pop(1)
append, queue_append, publish = log.append, Writer.append, RedisBus.publish


def is_fatal(entry):
    return getattr(entry.events[0], "move", None) == "a1"


def die():
    os.kill(os.getpid(), signal.SIGKILL)


async def append_then_fail(connection, batch):
    won = await append(connection, batch)
    if any(map(is_fatal, batch)):
        os.kill(os.getpid(), signal.SIGSTOP if STEP == "freeze" else signal.SIGKILL)
    return won


async def commit_then_die(writer, entry):
    won = await queue_append(writer, entry)
    if is_fatal(entry):
        die()
    return won


def publish_then_die(bus, channel, data):
    publish(bus, channel, data)
    if b'"a1"' in data:
        asyncio.get_running_loop().call_later(0.02, die)


if STEP in ("before the commit", "freeze"):
    # Like a move that ends its game, so that there is an open transaction to fail in.
    log.is_one_statement = lambda batch: False
    log.append = append_then_fail
elif STEP == "after the commit":
    Writer.append = lambda writer, entry: asyncio.create_task(commit_then_die(writer, entry))
else:
    RedisBus.publish = publish_then_die
main()
