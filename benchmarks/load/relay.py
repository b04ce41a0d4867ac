"""The floor: a relay that checks and stores nothing, and passes each move to a game's sockets.

    python -m benchmarks.load.relay PORT [--wire]

It is FastAPI on uvicorn as they come. With `--wire` it uses Jare's socket class instead.
"""

import sys
from collections import defaultdict
from contextlib import suppress
from typing import Any

import msgspec
import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from jare_server.web.wire import EXTENSION, Wire


class Request(msgspec.Struct):
    type: str
    game: str
    seq: int = 0
    move: str = ""


decode = msgspec.json.Decoder(Request).decode
watchers: defaultdict[str, list[Any]] = defaultdict(list)
app = FastAPI()
WATCHING = '{"type":"game","seq":0}'


def moved(request: Request) -> bytes:
    answer = {"type": "moved", "game": request.game, "seq": request.seq + 1, "move": request.move}
    return msgspec.json.encode(answer)


@app.get("/readyz")
async def ready() -> None:
    pass


async def plain(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        while request := decode(await socket.receive_text()):
            if request.type == "watch":
                watchers[request.game].append(socket)
                await socket.send_text(WATCHING)
                continue
            text = moved(request).decode()
            for watcher in watchers[request.game]:
                await watcher.send_text(text)


async def on_our_wire(socket: WebSocket) -> None:
    wire: Wire = socket.scope["extensions"][EXTENSION]

    def receive(data: bytes | None) -> None:
        request = decode(data or b"")
        if request.type == "watch":
            watchers[request.game].append(wire)
            wire.write(WATCHING.encode())
            return
        text = moved(request)
        for watcher in watchers[request.game]:
            watcher.write(text)

    wire.on_message = receive
    await socket.accept()
    await socket.receive()


if __name__ == "__main__":
    ours = "--wire" in sys.argv
    app.add_api_websocket_route("/ws", on_our_wire if ours else plain)
    uvicorn.run(
        app,
        port=int(sys.argv[1]),
        ws=Wire if ours else "websockets-sansio",
        ws_per_message_deflate=False,
        log_level="warning",
        backlog=4096,
    )
