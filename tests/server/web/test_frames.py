"""A socket gets the same messages however the network cuts up their bytes."""

import asyncio
import random
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from jare_server.web.batch import Batch
from jare_server.web.wire import Wire
from tests.support.waiting import eventually

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: site\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
# With a mask of zeros, a payload can look exactly like a whole frame of its own.
NO_MASK = bytes(4)
DISGUISED = b"\x81\x82" + NO_MASK + b"hi"


async def deliver(reads):
    """The messages that these reads give, and how many reads the library's parser was given."""
    accepted, messages = asyncio.Event(), []

    async def app(scope, receive, send):
        await send({"type": "websocket.accept"})
        accepted.set()
        await asyncio.Future()

    config = uvicorn.Config(app, log_config=None, proxy_headers=False, ws_ping_interval=None)
    wire = Wire(config, ServerState(), {})
    transport = Mock(get_extra_info=lambda *_: None, get_write_buffer_size=lambda: 0)
    transport.is_closing.return_value = False
    wire.connection_made(transport)
    wire.data_received(HANDSHAKE)
    await accepted.wait()
    wire.on_message = messages.append
    wire.conn.receive_data = parser = Mock(wraps=wire.conn.receive_data)
    for data in reads:
        wire.data_received(data)
    # The close delivers what was waiting for the loop's next turn.
    wire.connection_lost(None)
    for task in wire.tasks:
        task.cancel()
    return messages, parser.call_count


def frames_of(kind, payload):
    parts = {
        "text": [Frame(Opcode.TEXT, payload)],
        "binary": [Frame(Opcode.BINARY, payload)],
        "fragments": [
            Frame(Opcode.TEXT, payload[:1], fin=False),
            Frame(Opcode.PING, b""),
            Frame(Opcode.CONT, payload[1:]),
        ],
    }
    return [frame.serialize(mask=True) for frame in parts[kind]]


@pytest.mark.parametrize("seed", range(10))
async def test_any_cutting_gives_the_same_messages_and_the_next_needs_no_parser(seed):
    dice = random.Random(seed)
    sent = [
        (kind, b"m" * size)
        for kind in ("text", "binary", "fragments")
        for size in (0, 1, 60, 125, 126, 127, 65_535, 65_536)
    ]
    dice.shuffle(sent)
    reads = [b""]
    for frame in (frame for message in sent for frame in frames_of(*message)):
        # A read ends this far into the frame. What is left of it comes with the next frame.
        cut = dice.choice([0, 1, 2, 6, 7, len(frame), len(frame)])
        reads[-1] += frame[:cut]
        reads.append(frame[cut:])
    reads = [data for data in reads if data]

    got, parsed = await deliver(reads)
    assert got == [None if kind == "binary" else payload for kind, payload in sent]
    assert await deliver([*reads, *frames_of("text", b"next")]) == ([*got, b"next"], parsed)


async def test_a_message_that_meets_a_bug_costs_no_other_socket_its_own():
    batch, broken, sound = Batch(asyncio.get_running_loop()), Mock(), Mock()
    broken.deliver.side_effect = ZeroDivisionError
    batch.deliver_soon(broken, b"first")
    batch.deliver_soon(sound, b"second")
    await eventually(lambda: sound.deliver.called)
    broken.transport.abort.assert_called_once()
    sound.transport.abort.assert_not_called()


async def test_the_rest_of_a_frame_is_not_taken_for_a_new_one():
    header = bytes([0x81, 0x80 | len(DISGUISED)]) + NO_MASK
    assert await deliver([header, DISGUISED]) == ([DISGUISED], 2)


async def test_a_new_message_among_the_fragments_of_another_is_not_delivered():
    first = Frame(Opcode.TEXT, b"a", fin=False).serialize(mask=True)
    assert await deliver([first, *frames_of("text", b"b")]) == ([], 2)
