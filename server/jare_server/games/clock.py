"""A game's two clocks, and the allowance that pays for each player's lag."""

from typing import Self

from msgspec import Struct

from jare_engine import Side

# A move is refunded its measured lag, out of an allowance that refills a little with each move.
# So a steady 400 ms link costs nothing, and faking a slow one gains no more than that a move.
LAG_ALLOWANCE_MS = 1_000
LAG_REFILL_MS = 400
LAST_SECOND_MS = 1_000


class ClockTerms(Struct, frozen=True):
    """Each side's time and the time added after each move, in seconds, as the log stores them."""

    initial: int
    increment: int = 0


class Clock(Struct, frozen=True, array_like=True, gc=False):
    """Both clocks at one moment. The order of the fields is part of the stored log."""

    white_ms: int
    black_ms: int
    running: Side | None = None
    white_allowance_ms: int = LAG_ALLOWANCE_MS
    black_allowance_ms: int = LAG_ALLOWANCE_MS

    @classmethod
    def set_to(cls, control: ClockTerms) -> Self:
        return cls(control.initial * 1000, control.initial * 1000)

    def remaining_ms(self, side: Side) -> int:
        return self.white_ms if side == "white" else self.black_ms

    def allowance_ms(self, side: Side) -> int:
        return self.white_allowance_ms if side == "white" else self.black_allowance_ms

    def times_after(self, elapsed_ms: int) -> tuple[int, int]:
        """White's and Black's time once `elapsed_ms` has passed."""
        white, black = self.white_ms, self.black_ms
        if self.running == "white":
            return max(0, white - elapsed_ms), black
        return white, max(0, black - elapsed_ms) if self.running else black

    def after(self, elapsed_ms: int, running: Side | None) -> "Clock":
        """The clocks once `elapsed_ms` has passed, with `running` to run next."""
        white, black = self.times_after(elapsed_ms)
        return Clock(white, black, running, self.white_allowance_ms, self.black_allowance_ms)

    def less(self, white_ms: int, black_ms: int) -> "Clock":
        """The clocks with that much taken from each, but never a side's last second."""
        white = max(self.white_ms - white_ms, min(self.white_ms, LAST_SECOND_MS))
        black = max(self.black_ms - black_ms, min(self.black_ms, LAST_SECOND_MS))
        return Clock(white, black, self.running, self.white_allowance_ms, self.black_allowance_ms)

    def after_move(
        self, elapsed_ms: int, lag_ms: int, increment_ms: int, running: Side | None
    ) -> "Clock | None":
        """The clocks after the running side moves, or None if its flag fell first.

        This alone decides between a move and the flag. Time that runs out exactly is out.
        """
        assert self.running is not None
        allowance = self.allowance_ms(self.running)
        refund = min(lag_ms, allowance, elapsed_ms)
        left = self.remaining_ms(self.running) - elapsed_ms + refund
        if left <= 0:
            return None
        left += increment_ms
        allowance = min(LAG_ALLOWANCE_MS, allowance - refund + LAG_REFILL_MS)
        if self.running == "white":
            return Clock(left, self.black_ms, running, allowance, self.black_allowance_ms)
        return Clock(self.white_ms, left, running, self.white_allowance_ms, allowance)
