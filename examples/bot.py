"""A bot that accepts every challenge. Run: JARE_TOKEN=... python bot.py http://127.0.0.1:8000"""

import json
import os
import random
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect

from jare_engine import Position

SERVER, HEADERS = sys.argv[1], {"Authorization": f"Bearer {os.environ['JARE_TOKEN']}"}


def choose(position: Position) -> str:
    """Captures when it can, and otherwise plays at random."""
    moves = position.legal_moves()
    return str(random.choice([move for move in moves if move.capture] or moves))


with urlopen(Request(f"{SERVER}/api/me", headers=HEADERS)) as answer:
    me = json.load(answer)["player"]["id"]

with connect(SERVER.replace("http", "ws", 1) + "/ws", additional_headers=HEADERS) as socket:
    print("Waiting for a challenge", flush=True)
    for text in socket:
        match json.loads(text):
            case {"type": "challenge", "challenge": {"status": "open", "id": challenge}}:
                url = f"{SERVER}/api/challenges/{challenge}/accept"
                urlopen(Request(url, headers=HEADERS, method="POST")).close()
            case {"type": "paired" | "moved", "game": game_id}:
                # Watching again brings a fresh snapshot, so the bot need remember nothing.
                socket.send(json.dumps({"type": "watch", "game": game_id}))
            case {"type": "game", "status": "playing"} as game if game[game["turn"]]["id"] == me:
                move = choose(Position.parse(game["variant"], game["position"]))
                request = {"type": "move", "game": game["id"], "seq": game["seq"], "move": move}
                socket.send(json.dumps(request))
            case {"type": "ended", "game": game_id}:
                socket.send(json.dumps({"type": "unwatch", "game": game_id}))
