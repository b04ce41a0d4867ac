"""Prints what the engine makes of seeded games, wrong moves and set-up positions, as JSON."""

import json
import random
from contextlib import suppress
from typing import get_args

from jare_engine import VARIANTS, IllegalMove, NotationError, Position
from jare_engine.errors import IllegalCause

POSITIONS_A_VARIANT = 17_000
SET_UPS_A_VARIANT = 1_000
MAX_MOVES = 250


def answer(attempt, *arguments):
    try:
        return str(attempt(*arguments))
    except (IllegalMove, NotationError) as error:
        return f"{error.cause} {error.point or '-'}"


def set_up(variant, dice):
    """A position's text, which may well be impossible."""
    fill = dice.choice(["WB", "WB.", "WWBB.", "WB....", "WWB..."])
    cells = "/".join("".join(dice.choices(fill, k=length)) for length in variant.board.rows)
    hand = dice.choice([0, 0, 0, 1, 2])
    fields = [cells, dice.choice("wb"), hand, hand + dice.choice([0, 0, 0, 1])]
    fields += [dice.choice([*"-----f", "r1", "r2"]), dice.choice("------wb")]
    fields += [dice.choice([0, 0, 8, variant.quiet_limit - 2])]
    return " ".join(map(str, fields[: dice.choice([6] + [7] * 30)]))


def wrong_move(position, legal, dice):
    """Mostly a legal move with one part changed, which reaches the rarer refusals."""
    points = [*position.variant.board.points, "g7"]
    source, target, victim = dice.choices(points, k=3)
    route = dice.choice(legal or [target]).partition("x")[0]
    slide = f"{source}-{dice.choice(points)}"
    return dice.choice([route, f"{route}x{victim}", target, slide, f"x{victim}", f"{source}-"])


def attempts(position, legal, dice):
    """Now and then a wrong move. Where a rare rule applies, every move of its kind."""
    points = position.variant.board.points
    if position.step == "f":
        return [f"{source}-{target}" for source in points for target in points]
    if not position.white | position.black:
        return points
    return [wrong_move(position, legal, dice)] if dice.random() < 0.1 else []


def play_game(position, draw_limits, dice, wrong_moves):
    moves, described = [], []
    while True:
        legal = position.legal_texts(draw_limits=draw_limits)
        ending = position.outcome(draw_limits=draw_limits)
        rest = [ending.winner or "draw", ending.reason] if ending else legal
        described.append(" ".join([str(position), *rest]))
        for move in attempts(position, legal, dice):
            row = position.variant.id, str(position), move, answer(position.play, move)
            wrong_moves.append(row)
        if ending or len(moves) == MAX_MOVES:
            return {"drawLimits": draw_limits, "moves": moves, "positions": described}
        moves.append(dice.choice(legal))
        position = position.play(moves[-1], draw_limits=draw_limits)


def main():
    games, moves, set_ups = [], [], []
    for variant in VARIANTS.values():
        dice, starts, positions = random.Random(variant.id), [], 0
        for _ in range(SET_UPS_A_VARIANT):
            text = set_up(variant, dice)
            set_ups.append((variant.id, text, answer(Position.parse, variant, text)))
            with suppress(NotationError):
                starts.append(Position.parse(variant, text))
        while positions < POSITIONS_A_VARIANT:
            start = starts.pop() if starts and dice.random() < 0.5 else Position.start(variant)
            games.append(
                {"variant": variant.id} | play_game(start, dice.random() < 0.9, dice, moves)
            )
            positions += len(games[-1]["positions"])
    causes = get_args(IllegalCause)
    print(json.dumps({"games": games, "moves": moves, "setUps": set_ups, "illegalCauses": causes}))


if __name__ == "__main__":
    main()
