"""Playing a written game through under one variant's rules."""

import re
import sys
from contextlib import suppress

from jare_engine.errors import IllegalMove, NotationError, quote
from jare_engine.position import Position
from jare_engine.records._draft import Draft, Entry, Misfit
from jare_engine.records.limits import MAX_MOVES
from jare_engine.records.positions import read_position
from jare_engine.variants import Variant

_DIGITS = re.compile("[0-9]+")


class _Numbering:
    """Holds the written move numbers against the moves.

    Nearly any run of placements is legal, so only the numbers show that one has gone missing,
    which would hand every later piece to the wrong side. People number pairs or single moves,
    and some count a capture that is written apart as a move.
    """

    def __init__(self, start: Position) -> None:
        self._from_the_start = start == Position.start(start.variant)
        self._black_starts = start.turn == "black"
        self._habits = {(size, apart) for size in (1, 2) for apart in (False, True)}
        self._first: int | None = None
        self._last = self._last_moves = 0

    def check(self, number: int, position: Position, moves: int, captures_apart: int) -> None:
        if self._first is None:
            self._first = 1 if self._from_the_start or moves else number
        elif not position.black_hand:
            # Shax sides may move twice running, so from here on only a gap tells.
            written = moves + captures_apart - self._last_moves
            if number - self._last > (written + 1) // 2:
                raise Misfit("move_numbers", f"moves are missing between {self._last} and {number}")
        if position.black_hand:
            self._habits = {
                (size, apart)
                for size, apart in self._habits
                if self._fits(number - self._first, number, size, moves + apart * captures_apart)
            }
            if not self._habits:
                reason = "a move before it is missing or extra, or its number is wrong"
                raise Misfit("move_numbers", reason)
        self._last, self._last_moves = number, moves + captures_apart

    def _fits(self, rows_before: int, number: int, size: int, moves: int) -> bool:
        if size == 1 or not moves:
            return rows_before == moves and (not moves or number <= self._last + 1)
        row, column = divmod(moves + self._black_starts, 2)
        return rows_before == row and (column == 0 or number == self._last)


class Reading:
    """A game under one variant. If it doesn't fit, `misfit` says why, and `moves` stops there."""

    def __init__(self, draft: Draft, variant: Variant) -> None:
        self.variant = variant
        self.start = self.position = Position.start(variant)
        self.moves: list[str] = []
        self.clocks_ms: list[int | None] = []
        self.misfit: Misfit | None = None
        self.move_number: int | None = None
        """The number that the record gives, or would give, to the move being read."""
        self._lettered = draft.lettered
        self._had_shax_step = False
        try:
            self._play_all(draft)
        except Misfit as misfit:
            self.misfit = misfit.with_traceback(None)

    def looks_like_shax(self) -> bool:
        """Whether it has an opening removal, a freeing move, or a side's tenth placement."""
        return self._had_shax_step or self.start.white_hand - self.position.white_hand > 9

    def _play_all(self, draft: Draft) -> None:
        try:
            if fen := draft.all_tags().get("FEN"):
                self.start = self.position = read_position(self.variant, fen)
        except NotationError as error:
            reason = f"its start position is refused: {error}"
            raise Misfit("bad_position", reason, rule=error.cause) from None
        numbering = _Numbering(self.start)
        entries, index, captures_apart, last_mover = draft.entries, 0, 0, None
        dashed = self._dashes_separate(draft)
        while index < len(entries):
            entry = entries[index]
            skipped = draft.skipped.get(index) if index else None
            index += 1
            if entry.number is not None:
                self.move_number = entry.number
            elif last_mover != "white" or self.position.turn == "white":
                self.move_number = (self.move_number or 0) + 1
            last_mover = self.position.turn
            text, clock_ms = self._text(entry), entry.clock_ms
            if skipped and entry.number is None and entry.is_placement:
                # It may have been a badly spelled placement, and no number is here to tell.
                raise Misfit("not_a_move", f"{quote(skipped)} is not a move", skipped)
            if entry.number is not None:
                numbering.check(entry.number, self.position, len(self.moves), captures_apart)
            if entry.side and entry.side != self.position.turn:
                reason = f"it is written as {entry.side.title()}'s, but it is not their turn"
                raise Misfit("move_numbers", reason, text)
            if dashed and "-" in text and self.position.black_hand:
                first, text = text.split("-")
                self._play(first, None)
                last_mover = self.position.turn
            if index < len(entries) and self._belong_together(entry, capture := entries[index]):
                index += 1
                text += self._text(capture)
                clock_ms = clock_ms if capture.clock_ms is None else capture.clock_ms
                captures_apart += not capture.joined
            self._play(text, clock_ms)

    def _dashes_separate(self, draft: Draft) -> bool:
        """Whether "d6 - f4" is two placements. A run of possible slides is a game's lost middle."""
        opening = draft.entries[:2]
        if not (self.start.black_hand and opening and "-" in opening[0].text):
            return False
        if opening[0].joined and [entry.number for entry in opening] != [1, 2]:
            return False
        board = self.variant.board
        for entry in draft.entries[:4]:
            # A point that this board lacks is reported when its move is reached.
            with suppress(Misfit, ValueError):
                source, target = map(board.points.index, self._text(entry).split("-"))
                if not board.neighbours[source] >> target & 1:
                    return True
        return False

    def _belong_together(self, route: Entry, capture: Entry) -> bool:
        if route.kind != "route" or capture.kind != "capture":
            return False
        # What follows Shax's last placement is an opening removal, however closely it is written.
        position = self.position
        last_placement = position.turn == "black" and position.black_hand == 1
        return not (last_placement and self.variant.opening_removals)

    def _text(self, entry: Entry) -> str:
        if not entry.is_move:
            raise Misfit("not_a_move", f"{quote(entry.text)} is not a move", entry.text)
        if not entry.is_numeric:
            return entry.text
        if self._lettered:
            reason = f"{quote(entry.text)} is not a move where points have names"
            raise Misfit("not_a_move", reason, entry.text)
        return _DIGITS.sub(self._point, entry.text)

    def _point(self, digits: re.Match[str]) -> str:
        points, number = self.variant.board.points, int(digits[0])
        if not 1 <= number <= len(points):
            reason = f"{number} is not a point: they run from 1 to {len(points)}"
            raise Misfit("not_a_move", reason, digits[0])
        return points[number - 1]

    def _play(self, text: str, clock_ms: int | None) -> None:
        if len(self.moves) == MAX_MOVES:
            raise Misfit("too_many_moves", f"the game has over {MAX_MOVES} moves")
        try:
            self.position = self.position.play(text, draw_limits=False)
        except IllegalMove as error:
            reason, rule = str(error), error.cause
            if text[0] == "x" and error.cause in ("must_place", "must_slide"):
                reason = "no move is left for this capture to belong to, and a move takes one piece"
                rule = "no_capture_now"
            raise Misfit("illegal_move", reason, text, rule, error.with_traceback(None)) from None
        self._had_shax_step |= self.position.step is not None
        self.moves.append(sys.intern(text))
        self.clocks_ms.append(clock_ms)
