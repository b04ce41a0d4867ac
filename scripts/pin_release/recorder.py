"""Writes down what a release is asked and what it answers, as a transcript."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tests.releases.actor import Actor

PASSWORD = "a long enough password"


class Recorder:
    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self._lines: list[str] = []

    async def do(
        self, do: str, *, varies: Sequence[str] = (), among: Sequence[str] = (), **arguments: Any
    ) -> Any:
        """Does one of `Actor`'s actions. `Comparison.differences` explains `varies` and `among`."""
        action = {"do": do} | {key: value for key, value in arguments.items() if value is not None}
        answer = await self.actor.perform(action)
        step = {"action": action, "answer": answer, "varies": varies, "among": among}
        kept = {key: value for key, value in step.items() if value}
        self._lines.append(json.dumps(kept, ensure_ascii=False) + "\n")
        return answer

    def take(self) -> str:
        """The transcript since it was last taken."""
        lines, self._lines = self._lines, []
        return "".join(lines)

    def visitor(self, session: dict[str, Any] | None = None) -> "Visitor":
        """Someone with the `{token, player}` of a sign-in, or with no session."""
        if session is None:
            return Visitor(self)
        player = session["player"]
        return Visitor(self, session["token"], player["id"], player["name"])

    async def guest(self) -> "Visitor":
        return self.visitor(await self.visitor().ask("POST /api/guests"))

    async def account(self, name: str, **fields: Any) -> "Visitor":
        body = {"name": name, "password": PASSWORD, **fields}
        return self.visitor(await self.visitor().ask("POST /api/accounts", body))

    async def admin(self, *arguments: str, mentions: Sequence[str] = ()) -> None:
        answer = await self.do("command", arguments=["admin", *arguments], mentions=list(mentions))
        assert answer == {"succeeded": True, "mentions": list(mentions)}, (arguments, answer)


@dataclass
class Visitor:
    """One player, with at most one socket. Each method insists on the outcome that it names."""

    recorder: Recorder
    token: str | None = None
    id: str = "nobody"
    name: str = ""

    async def ask(self, request: str, body: Any = None, **options: Any) -> Any:
        answer = await self._http(request, body, options)
        assert answer["status"] < 300, (request, answer)
        return answer.get("body")

    async def refused(self, code: str, request: str, body: Any = None, **options: Any) -> None:
        answer = await self._http(request, body, options)
        assert answer.get("body", {}).get("code") == code, (request, answer)

    async def create(self, variant: str, opponent: str, **terms: Any) -> str:
        body = {"variant": variant, "opponent": opponent, "side": "white", **terms}
        return str((await self.ask("POST /api/games", body))["id"])

    async def connect(self) -> "Visitor":
        await self.on_socket("connect", token=self.token)
        return self

    async def on_socket(self, do: str, **arguments: Any) -> Any:
        return await self.recorder.do(do, socket=self.id, **arguments)

    async def send(self, type: str, **fields: Any) -> None:
        await self.on_socket("send", message={"type": type, **fields})

    async def hear(self, type: str, varies: Sequence[str] = (), **where: Any) -> Any:
        return await self.on_socket("receive", where={"type": type, **where}, varies=varies)

    async def told_off(self, code: str, type: str, **fields: Any) -> None:
        await self.send(type, ref=code, **fields)
        error = await self.hear("error")
        assert error["code"] == code, (type, fields, error)

    async def watch(self, game: str, varies: Sequence[str] = ()) -> Any:
        await self.send("watch", game=game)
        return await self.hear("game", varies, id=game)

    async def move(self, game: str, seq: int, move: str) -> int:
        await self.send("move", game=game, seq=seq, move=move)
        return int((await self.hear("moved", game=game, seq=seq + 1))["seq"])

    async def _http(self, request: str, body: Any, options: dict[str, Any]) -> Any:
        return await self.recorder.do(
            "http", request=request, token=self.token, json=body, **options
        )


async def play(game: str, white: Visitor, black: Visitor, moves: str) -> int:
    """Both watch a game in which White is to move, and move in turn. Gives the last `seq`."""
    seq = int((await white.watch(game))["seq"])
    if black is not white:
        await black.watch(game)
    for index, move in enumerate(moves.split()):
        seq = await (white, black)[index % 2].move(game, seq, move)
    return seq


async def between_friends(variant: str, white: Visitor, black: Visitor, **terms: Any) -> str:
    game = await white.create(variant, "friend", **terms)
    await black.ask(f"POST /api/games/{game}/join")
    return game


async def by_challenge(variant: str, white: Visitor, black: Visitor, **terms: Any) -> str:
    body = {"to": black.name, "variant": variant, "side": "white", **terms}
    challenge = await white.ask("POST /api/challenges", body)
    return str((await black.ask(f"POST /api/challenges/{challenge['id']}/accept"))["id"])
