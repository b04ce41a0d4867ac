"""One step of a running arena: scoring the games that have ended, and pairing whoever is free."""

from collections.abc import Collection, Sequence
from typing import Any

from jare_server.accounts.queries.blocks import blocks_among
from jare_server.runtime.transactions import Transaction

from .game_opener import GameOpener
from .limits import TournamentLimits
from .pairing import Candidate, Pair, Waiting, pair, run_after
from .queries import entrants, pairings
from .round_robin import Pairing
from .scoring import LETTERS, arena_points
from .terms import TournamentRow


class Arenas:
    """Scores an arena's games, and pairs its players.

    Each method needs the arena's row locked, and says whether it left work for another step.
    """

    def __init__(self, limits: TournamentLimits, opener: GameOpener) -> None:
        self._limits = limits
        self._opener = opener

    async def score(self, transaction: Transaction, arena: TournamentRow) -> bool:
        connection = transaction.connection
        scored = await pairings.score_ended(connection, arena, self._limits.at_once)
        if not scored:
            return False
        rows = await entrants.find(
            connection, arena.id, [player for each in scored for player in each.pairing.players]
        )
        changes: dict[str, dict[str, Any]] = {}
        absent = []
        for pairing, ended_at in scored:
            letters = LETTERS.get(pairing.outcome or "void") or ("", "")
            for side, player, letter in zip(
                ("white", "black"), pairing.players, letters, strict=True
            ):
                if row := rows.get(player):
                    sheet = row.sheet + letter
                    changes[player] = {
                        "sheet": sheet,
                        "score": sum(arena_points(sheet)),
                        "wins": sheet.count("W"),
                        "games": len(sheet),
                        "game_id": None,
                        "free_at": ended_at + self._limits.rest_ms,
                    }
                    if pairing.outcome == f"{side}_absent":
                        absent.append(player)
        await entrants.change(connection, arena.id, changes)
        await entrants.pause_absent(connection, arena.id, absent)
        return len(scored) == self._limits.at_once

    async def pair(
        self, transaction: Transaction, arena: TournamentRow, online: Collection[str]
    ) -> bool:
        connection, limits = transaction.connection, self._limits
        rows = await entrants.unpaired(connection, arena.id)
        here = sorted((r for r in rows if r.player_id in online), key=lambda row: row.free_at)
        waiting: dict[str, Waiting] = {
            r.player_id: "away" for r in rows if r.player_id not in online
        }
        chosen: list[Pair] = []
        if here:
            # Those in other games are set aside first, or enough of them could fill every step.
            unoccupied = await entrants.lock_unoccupied(connection, [r.player_id for r in here])
            waiting |= {row.player_id: "busy" for row in here if row.player_id not in unoccupied}
            here = [row for row in here if row.player_id in unoccupied]
            first = {row.player_id for row in here[: limits.at_once]}
            ranked = [
                Candidate(
                    r.player_id, r.score, r.free_at, r.last_opponent_id, r.side_run, r.extra_whites
                )
                for r in rows
                if r.player_id in first
            ]
            chosen, left = pair(
                ranked,
                await blocks_among(connection, first),
                transaction.now,
                others_playing=await pairings.any_unscored(connection, arena.id),
                repeat_wait_ms=limits.repeat_wait_ms,
            )
            waiting |= left
            await self._start(transaction, arena, chosen)
        reasons = {
            row.player_id: {"waiting": reason}
            for row in rows
            if (reason := waiting.get(row.player_id)) and reason != row.waiting
        }
        await entrants.change(connection, arena.id, reasons)
        return bool(chosen) and len(here) > limits.at_once

    async def _start(
        self, transaction: Transaction, arena: TournamentRow, chosen: Sequence[Pair]
    ) -> None:
        new = [Pairing(transaction.now, white.id, black.id) for white, black in chosen]
        opened = await self._opener.open(transaction, arena, new)
        await pairings.add(transaction.connection, arena.id, opened)
        changes = {
            player.id: {
                "game_id": pairing.game_id,
                "waiting": None,
                "last_opponent_id": other.id,
                "side_run": run_after(player.side_run, white=player is white),
                "extra_whites": player.extra_whites + (1 if player is white else -1),
            }
            for (white, black), pairing in zip(chosen, opened, strict=True)
            for player, other in ((white, black), (black, white))
        }
        await entrants.change(transaction.connection, arena.id, changes)
