"""The rules alone, for a board that is in no game."""

from jare_engine import IllegalMove, NotationError
from jare_server.games.positions import as_refusal, read_position
from jare_server.web.messages import pre_encoded

from .messages import Line, LineView


def follow(line: Line) -> LineView:
    positions = [read_position(line.variant, line.position)]
    try:
        for move in line.moves:
            positions.append(positions[-1].play(move, draw_limits=line.draw_limits))
    except (IllegalMove, NotationError) as error:
        raise as_refusal(error) from None
    end = positions[-1]
    outcome = end.outcome(draw_limits=line.draw_limits)
    return LineView(
        position=str(end),
        turn=end.turn,
        legal=end.legal_texts(draw_limits=line.draw_limits),
        winner=outcome.winner if outcome else None,
        reason=outcome.reason if outcome else None,
        positions=pre_encoded(list(map(str, positions))),
    )
