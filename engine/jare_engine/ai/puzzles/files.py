"""A variant's puzzles as a file: one line of JSON for each, compressed with xz."""

import json
import lzma
import sys
from collections.abc import Iterable
from pathlib import Path

from jare_engine import Position
from jare_engine.ai.puzzles.puzzle import Puzzle

SHIPPED = Path(__file__).parent / "shipped"


def puzzles_path(folder: Path, variant_id: str) -> Path:
    return folder / f"{variant_id}.jsonl.xz"


def write_puzzles(folder: Path, variant_id: str, puzzles: Iterable[Puzzle]) -> None:
    rows = (
        [str(p.position), p.goal, p.theme, p.rating, p.solution, p.accepted, p.refutations]
        for p in puzzles
    )
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    puzzles_path(folder, variant_id).write_bytes(lzma.compress(text.encode()))


def read_puzzles(variant_id: str, folder: Path = SHIPPED) -> list[Puzzle]:
    lines = lzma.decompress(puzzles_path(folder, variant_id).read_bytes()).splitlines()
    return [_puzzle(variant_id, line) for line in lines]


def _puzzle(variant_id: str, line: bytes) -> Puzzle:
    text, goal, theme, rating, solution, accepted, refutations = json.loads(line)
    # A few hundred move texts make up most of a file, so each is kept once.
    shared = sys.intern
    return Puzzle(
        Position.parse(variant_id, text),
        goal,
        theme,
        rating,
        tuple(map(shared, solution)),
        tuple(map(shared, accepted)),
        tuple({shared(k): shared(v) for k, v in turn.items()} for turn in refutations),
    )
