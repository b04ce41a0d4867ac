"""The rules core: a position, its legal moves, what they lead to, and how a game ends."""

from dataclasses import dataclass, fields, make_dataclass
from functools import cache
from typing import cast

from jare_engine._fields import Step, find_variant, read_fields
from jare_engine._tables import TABLES, Route, Tables, indexes
from jare_engine.errors import IllegalCause, IllegalMove, NotationError
from jare_engine.moves import Move
from jare_engine.sides import Outcome, Side, opponent
from jare_engine.variants import Variant

# Only legal moves' texts come here, so the cache is bounded by the boards.
_shared_move = cache(Move.parse)


@dataclass(frozen=True, slots=True)
class Position:
    """All that decides what happens next. Make one with `start` or `parse`, which check it."""

    variant: Variant
    white: int
    """White's pieces, as a bitboard over `variant.board.points`."""
    black: int
    turn: Side
    white_hand: int
    black_hand: int
    """Black places last, so this is above 0 exactly while placing goes on."""
    step: Step | None
    """In Shax: the first or second opening removal, or a freeing move."""
    first_jare: Side | None
    quiet: int

    @classmethod
    def start(cls, variant: str | Variant) -> "Position":
        rules = find_variant(variant)
        return cls(rules, 0, 0, "white", rules.pieces, rules.pieces, None, None, 0)

    @classmethod
    def parse(cls, variant: str | Variant, text: str) -> "Position":
        """Read what `str` writes. Raises NotationError if it is malformed or impossible."""
        rules = find_variant(variant)
        position = cls(rules, *read_fields(rules, text))
        if rules.freeing and not position.black_hand:
            position._check_freeing()
        return position

    def __str__(self) -> str:
        return (
            f"{TABLES[self.variant.board].cells(self.white, self.black)} {self.turn[0]}"
            f" {self.white_hand} {self.black_hand} {self.step or '-'}"
            f" {self.first_jare[0] if self.first_jare else '-'} {self.quiet}"
        )

    def __repr__(self) -> str:
        return f"Position.parse({self.variant.id!r}, {str(self)!r})"

    def outcome(self, *, draw_limits: bool = True) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        variant = self.variant
        tables = TABLES[variant.board]
        if variant.mill_wins:
            own, enemy = self._own_and_enemy()
            if tables.in_mills(enemy):
                return Outcome(opponent(self.turn), "mill")
            if tables.in_mills(own):
                return Outcome(self.turn, "mill")
        whites, blacks = self.white.bit_count(), self.black.bit_count()
        if whites + self.white_hand < 3:
            return Outcome("black", "two_pieces")
        if blacks + self.black_hand < 3:
            return Outcome("white", "two_pieces")
        if self.black_hand:
            return None
        if self.step is None:
            empty = tables.everywhere ^ self.white ^ self.black
            if not empty and variant.full_board_draw:
                return Outcome(None, variant.full_board_draw)
            own = self.white if self.turn == "white" else self.black
            if not tables.around(own) & empty and not self._flies(own):
                return Outcome(None if variant.blockade_draws else opponent(self.turn), "blocked")
        if draw_limits:
            limit = variant.three_piece_limit
            if whites == 3 == blacks and limit is not None and self.quiet >= limit:
                return Outcome(None, "three_piece_limit")
            if self.quiet >= variant.quiet_limit:
                return Outcome(None, "move_limit")
        return None

    def legal_moves(self, *, draw_limits: bool = True) -> list[Move]:
        """Every legal move, by source, target and capture in reading order."""
        return list(map(_shared_move, self.legal_texts(draw_limits=draw_limits)))

    def legal_texts(self, *, draw_limits: bool = True) -> list[str]:
        """The texts of `legal_moves`, without making the moves."""
        if self.outcome(draw_limits=draw_limits):
            return []
        variant = self.variant
        tables = TABLES[variant.board]
        own, enemy = self._own_and_enemy()
        empty = tables.everywhere ^ own ^ enemy
        if self.step == "f":
            return _freeing_slides(tables, own, enemy)
        if self.step:
            return tables.with_captures("", enemy)

        routes: list[Route] = []
        if self.black_hand:
            routes = tables.placements
            if self.white_hand == variant.pieces:
                for name in variant.banned_first_points:
                    empty &= ~tables.bits[name]
        else:
            flies = self._flies(own)
            routes_from = tables.flights if flies else tables.slides
            for source in indexes(own if flies else own & tables.around(empty)):
                routes += routes_from[source]

        if not (enemy and self._mills_capture()):
            if self.black_hand:
                return tables.placement_texts(empty)
            return [text for target, text, _ in routes if target & empty]
        texts: list[str] = []
        victims = 0
        for target, text, pairs in routes:
            if target & empty:
                for pair in pairs:
                    if own & pair == pair:
                        victims = victims or self._victims(tables, enemy)
                        texts += tables.with_captures(text, victims)
                        break
                else:
                    texts.append(text)
        return texts

    def play(self, move: Move | str, *, draw_limits: bool = True) -> "Position":
        """The position after `move`. Raises NotationError or IllegalMove, saying why."""
        tables = TABLES[self.variant.board]
        source, target, capture = _points(tables, str(move))
        if self.outcome(draw_limits=draw_limits):
            raise IllegalMove("the game is over", "game_over")
        own, enemy = self._own_and_enemy()
        if self.step == "r1" or self.step == "r2":
            if target:
                raise IllegalMove("an enemy piece must be removed first", "must_remove")
            _check_victim(tables, capture, own, enemy, enemy)
            return self._pass_turn(own, enemy ^ capture, 0, "r2" if self.step == "r1" else None)

        self._check_route(tables, source, target, own, enemy)
        own ^= source | target
        mill = tables.makes_mill(own, target)
        if self.step == "f" and not tables.around(enemy) & ~(own | enemy):
            raise IllegalMove("the move must leave the blocked side a slide", "must_free")
        if mill and enemy and self._mills_capture():
            if not capture:
                raise _illegal(tables, target, "makes a mill, which must capture", "must_capture")
            _check_victim(tables, capture, own, enemy, self._victims(tables, enemy))
            enemy ^= capture
        elif capture and mill:
            raise IllegalMove("a mill captures nothing at this stage", "no_capture_now")
        elif capture:
            raise _illegal(tables, target, "makes no mill, so it cannot capture", "no_mill")

        if self.black_hand:
            return self._after_placement(own, enemy, mill)
        return self._pass_turn(own, enemy, 0 if capture else self.quiet + 1, None)

    def _own_and_enemy(self) -> tuple[int, int]:
        return (self.white, self.black) if self.turn == "white" else (self.black, self.white)

    def _flies(self, own: int) -> bool:
        return self.variant.flying and own.bit_count() == 3

    def _mills_capture(self) -> bool:
        if self.variant.mill_wins or self.step:
            return False
        return not (self.black_hand and self.variant.opening_removals)

    def _victims(self, tables: Tables, enemy: int) -> int:
        if not self.variant.mills_protect:
            return enemy
        return enemy & ~tables.in_mills(enemy) or enemy

    def _check_route(self, tables: Tables, source: int, target: int, own: int, enemy: int) -> None:
        if self.black_hand:
            if source or not target:
                raise IllegalMove("a piece must be placed while any is in hand", "must_place")
            first = self.white_hand == self.variant.pieces
            if first and tables.names[target] in self.variant.banned_first_points:
                raise _illegal(tables, target, "is closed to the first piece", "banned_first_point")
        elif not source:
            raise IllegalMove("no piece is left in hand, so one must move", "must_slide")
        elif source & enemy:
            raise _illegal(tables, source, "holds the other side's piece", "not_your_piece")
        elif not source & own:
            raise _illegal(tables, source, "is empty", "point_empty")
        if target & (own | enemy):
            raise _illegal(tables, target, "is taken", "point_taken")
        if source and not tables.around(source) & target and not self._flies(own):
            raise _illegal(tables, target, f"is not next to {tables.names[source]}", "not_adjacent")

    def _after_placement(self, own: int, enemy: int, mill: bool) -> "Position":
        variant, white_hand, black_hand = self.variant, self.white_hand, self.black_hand
        first_jare = self.first_jare or (self.turn if mill and variant.opening_removals else None)
        if self.turn == "white":
            white_hand -= 1
            return _position(
                variant, own, enemy, "black", white_hand, black_hand, None, first_jare, 0
            )
        if black_hand > 1:
            black_hand -= 1
            return _position(
                variant, enemy, own, "white", white_hand, black_hand, None, first_jare, 0
            )
        if remover := first_jare or variant.no_jare_remover:
            return _position(variant, enemy, own, remover, 0, 0, "r1", None, 0)
        return self._pass_turn(own, enemy, 0, None)

    def _pass_turn(self, own: int, enemy: int, quiet: int, step: Step | None) -> "Position":
        """Pass the turn with both hands empty, unless the mover must now free the other side."""
        variant, turn = self.variant, opponent(self.turn)
        if enemy.bit_count() < 3:
            step = None
        elif step is None and variant.freeing and _must_free(TABLES[variant.board], own, enemy):
            turn, step = self.turn, "f"
        if self.turn == "white":
            return _position(variant, own, enemy, turn, 0, 0, step, None, quiet)
        return _position(variant, enemy, own, turn, 0, 0, step, None, quiet)

    def _check_freeing(self) -> None:
        tables = TABLES[self.variant.board]
        own, enemy = self._own_and_enemy()
        alive = min(own.bit_count(), enemy.bit_count()) >= 3
        if self.step == "f" and not (alive and _must_free(tables, own, enemy)):
            message = "step f needs a blocked side that one slide can free"
            raise NotationError(message, "impossible_step")
        if self.step is None and alive and _must_free(tables, enemy, own):
            message = f"{self.turn.title()} is blocked, so the other side is to move, with step f"
            raise NotationError(message, "freeing_due")


_Unfrozen = make_dataclass("_Unfrozen", [field.name for field in fields(Position)], slots=True)


def _position(*values: object) -> Position:
    """`Position(*values)` in a third of the time, as a frozen class is slow to set its fields."""
    position = _Unfrozen(*values)
    position.__class__ = Position
    return cast(Position, position)


def _points(tables: Tables, text: str) -> tuple[int, int, int]:
    """A move's source, target and capture, each a bit or 0."""
    route, mark, victim = text.partition("x")
    try:
        source, target = tables.ends[route]
        # The empty text is no move, so without a target the capture has to be there.
        return source, target, tables.bits[victim] if mark or not target else 0
    except KeyError:
        pass
    move = Move.parse(text)
    stray = next(p for p in (move.source, move.target, move.capture) if p and p not in tables.bits)
    raise IllegalMove(f"{stray} is not a point of this board", "no_such_point", stray)


def _illegal(tables: Tables, point: int, complaint: str, cause: IllegalCause) -> IllegalMove:
    name = tables.names[point]
    return IllegalMove(f"{name} {complaint}", cause, name)


def _check_victim(tables: Tables, capture: int, own: int, enemy: int, victims: int) -> None:
    if capture & own:
        raise _illegal(tables, capture, "holds the mover's own piece", "own_piece")
    if not capture & enemy:
        raise _illegal(tables, capture, "is empty", "point_empty")
    if not capture & victims:
        raise _illegal(tables, capture, "is in a mill", "in_mill")


def _must_free(tables: Tables, own: int, enemy: int) -> bool:
    """Whether `enemy` has no slide and `own` can give it one."""
    blocked = not tables.around(enemy) & ~(own | enemy)
    return blocked and bool(_freeing_slides(tables, own, enemy))


def _freeing_slides(tables: Tables, own: int, blocked: int) -> list[str]:
    """No empty point touches a blocked side, so only leaving a point that does can free it."""
    empty = tables.everywhere ^ own ^ blocked
    return [
        text
        for source in indexes(own & tables.around(blocked))
        for target, text, _ in tables.slides[source]
        if target & empty
    ]
