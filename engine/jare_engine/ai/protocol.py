"""The engine's side of the text protocol, in the style of UCI."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import dropwhile
from typing import NamedTuple, TextIO

from jare_engine import VARIANTS, IllegalMove, NotationError, Position
from jare_engine.ai.client import GO_WORDS, Limits
from jare_engine.ai.exact_play import with_perfect_placing
from jare_engine.ai.levels import LEVELS, think_time_ms
from jare_engine.ai.player import think
from jare_engine.ai.searcher import Line, Request, Searcher
from jare_engine.ai.solver.solution import Solution, load_search

MAX_LINE_CHARS = 65_536
MAX_WAITING_SEARCHES = 256
MAX_NUMBER = 10**12
MAX_SEED = 2**31 - 1
DEFAULT_VARIANT = "shax"
POSITION_FIELDS = 7


class _Refused(ValueError):
    """A line that cannot be obeyed. It changes nothing."""


def serve(commands: TextIO, answers: TextIO) -> None:
    """Obey commands until `quit`, or until they end and every finite search is done."""
    lock = threading.Lock()

    def say(line: str) -> None:
        with lock:
            print(line, file=answers, flush=True)

    with ThreadPoolExecutor(1) as thinker:
        session = _Session(say, thinker)
        try:
            for line in _lines(commands, say):
                # Some shells and editors put a byte-order mark before the first command.
                if not session.obey(line.removeprefix("\ufeff").split()):
                    return
            session.finish()
        finally:
            session.stop([])


def _lines(commands: TextIO, say: Callable[[str], None]) -> Iterator[str]:
    while line := commands.readline(MAX_LINE_CHARS + 1):
        if len(line) <= MAX_LINE_CHARS:
            yield line
            continue
        while line and not line.endswith("\n"):
            line = commands.readline(MAX_LINE_CHARS)
        say(f"info string refused: a line may have at most {MAX_LINE_CHARS} characters")


class _Session:
    """Searches run in turn on another thread, so that `stop` and `isready` are always heard."""

    def __init__(self, say: Callable[[str], None], thinker: ThreadPoolExecutor) -> None:
        self._say, self._thinker = say, thinker
        self._searcher = Searcher()
        self._solution = Solution()
        load_search()  # Now, so that no move's time is spent on it.
        self._searches: list[tuple[Future[None], threading.Event, bool]] = []
        self._positions = [Position.start(DEFAULT_VARIANT)]
        self._level = max(LEVELS)
        self._seed = 0
        self._game = 0

    def obey(self, words: list[str]) -> bool:
        """Carry out one line, and return False if it is `quit`.

        As UCI asks, unknown words are skipped, both before the command and among its arguments.
        """
        handlers: dict[str, Callable[[list[str]], None]] = {
            "uci": self._introduce,
            "isready": lambda _: self._say("readyok"),
            "ucinewgame": self._new_game,
            "setoption": self._set_option,
            "position": self._set_position,
            "go": self._go,
            "stop": self.stop,
            "quit": self.stop,
            # UCI has these too, and Jare has nothing to do for them.
            **dict.fromkeys(("debug", "ponderhit", "register"), lambda _: None),
        }
        if not words:
            return True
        known = list(dropwhile(lambda word: word not in handlers, words))
        try:
            if not known:
                raise _Refused(f"unknown command {words[0][:40]!a}")
            self._ignore(words[: -len(known)])
            handlers[known[0]](known[1:])
        except (_Refused, IllegalMove, NotationError) as error:
            cause = str(error).encode("ascii", "backslashreplace").decode()
            self._say(f"info string refused: {cause}")
        return known[:1] != ["quit"]

    def stop(self, _: list[str]) -> None:
        for _search, stop, _infinite in self._searches:
            stop.set()
        self._searcher.interrupt()

    def finish(self) -> None:
        for search, stop, infinite in self._searches:
            if infinite:
                stop.set()
                self._searcher.interrupt()
            search.result()

    def _ignore(self, words: list[str]) -> None:
        """Name the words that were skipped, so that a typing mistake does not go unnoticed."""
        if words:
            self._say(f"info string ignored: {' '.join(words)[:80]!a}")

    def _introduce(self, _: list[str]) -> None:
        variants = " ".join(f"var {name}" for name in VARIANTS)
        self._say("id name Jare")
        self._say(f"option name Variant type combo default {DEFAULT_VARIANT} {variants}")
        self._say(f"option name Level type spin default {max(LEVELS)} min 1 max {max(LEVELS)}")
        self._say(f"option name Seed type spin default 0 min 0 max {MAX_SEED}")
        self._say("uciok")

    def _new_game(self, _: list[str]) -> None:
        self._positions = [Position.start(self._positions[-1].variant)]
        self._game += 1

    def _set_option(self, words: list[str]) -> None:
        start = words.index("name") if "name" in words else len(words)
        skipped, words = words[:start] + words[start + 4 :], words[start : start + 4]
        if len(words) != 4 or words[2] != "value":
            raise _Refused("expected: setoption name NAME value VALUE")
        name, value = words[1].lower(), words[3]
        if name == "variant":
            self._positions = [Position.start(value)]
        elif name == "level":
            self._level = _number("Level", value, 1, max(LEVELS))
        elif name == "seed":
            self._seed = _number("Seed", value, 0, MAX_SEED)
        else:
            raise _Refused(f"unknown option {words[1][:40]!a}")
        self._ignore(skipped)

    def _set_position(self, words: list[str]) -> None:
        cut = words.index("moves") if "moves" in words else len(words)
        head, moves = words[:cut], words[cut + 1 :]
        variant = self._positions[-1].variant
        if "startpos" in head:
            head.remove("startpos")
            positions = [Position.start(variant)]
        elif "fen" in head:
            start = head.index("fen")
            end = start + 1 + POSITION_FIELDS
            positions = [Position.parse(variant, " ".join(head[start + 1 : end]))]
            del head[start:end]
        else:
            raise _Refused("expected: position startpos|fen TEXT [moves ...]")
        for number, move in enumerate(moves, start=1):
            try:
                positions.append(positions[-1].play(move))
            except (IllegalMove, NotationError) as error:
                raise _Refused(f"move {number}: {error}") from error
        self._positions = positions
        self._ignore(head)

    def _go(self, words: list[str]) -> None:
        self._searches = [each for each in self._searches if not each[0].done()]
        if len(self._searches) >= MAX_WAITING_SEARCHES:
            raise _Refused(f"{MAX_WAITING_SEARCHES} searches are waiting already")
        *history, position = self._positions
        limits, only, infinite, skipped = _read_go(words, position)
        self._ignore(skipped)
        request = Request(
            position=position,
            level=LEVELS[self._level],
            seed=self._seed or secrets.randbelow(MAX_SEED),
            only=only or None,
            history=history,
            game=self._game,
        )
        if not infinite:
            time_ms = _time_ms(limits, position)
            request = replace(request, time_ms=time_ms, nodes=limits.nodes, depth=limits.depth)
        stop = threading.Event()
        search = self._thinker.submit(self._search, request, stop, infinite)
        self._searches.append((search, stop, infinite))

    def _search(self, request: Request, stop: threading.Event, infinite: bool) -> None:
        began_s, move = time.perf_counter(), "none"
        # An infinite search is analysis, so it does not vary the opening.
        search = Searcher.deepen if infinite else think
        try:
            if not infinite:
                request = with_perfect_placing(request, self._solution)
            for (best,) in search(self._searcher, request, stop):
                move = best.moves[0]
                self._say(_info(best, self._searcher.nodes, time.perf_counter() - began_s))
            if infinite:
                stop.wait()
        finally:
            self._say(f"bestmove {move}")


def _number(name: str, text: str, least: int, most: int) -> int:
    digits = text.removeprefix("-")
    if digits.isascii() and digits.isdigit() and len(digits) < 20 and least <= int(text) <= most:
        return int(text)
    raise _Refused(f"{name} must be a whole number from {least} to {most}")


class _Go(NamedTuple):
    limits: Limits
    only: list[str]
    infinite: bool
    skipped: list[str]


def _read_go(words: list[str], position: Position) -> _Go:
    # A clock that has just run out may be reported below zero.
    least = {"wtime": -MAX_NUMBER, "btime": -MAX_NUMBER, "nodes": 1, "depth": 1}
    choices = set(position.legal_texts() if "searchmoves" in words else ())
    numbers: dict[str, int] = {}
    only, skipped = list[str](), list[str]()
    rest = iter(words)
    for word in rest:
        if word in GO_WORDS:
            if (text := next(rest, None)) is None:
                raise _Refused(f"go takes a number after {word}")
            numbers[GO_WORDS[word]] = _number(word, text, least.get(word, 0), MAX_NUMBER)
        elif word in choices:
            only.append(word)
        elif word not in ("infinite", "searchmoves"):
            skipped.append(word)
    return _Go(Limits(**numbers), only, "infinite" in words, skipped)


def _time_ms(limits: Limits, position: Position) -> int | None:
    remaining_ms, increment_ms = limits.white_ms, limits.white_increment_ms
    if position.turn == "black":
        remaining_ms, increment_ms = limits.black_ms, limits.black_increment_ms
    if remaining_ms is None and (limits.movetime_ms is not None or limits.nodes or limits.depth):
        return limits.movetime_ms
    share_ms = think_time_ms(remaining_ms, increment_ms or 0, position)
    return share_ms if limits.movetime_ms is None else min(share_ms, limits.movetime_ms)


def _info(line: Line, nodes: int, elapsed_s: float) -> str:
    score = f"cp {line.score}"
    if line.win_in is not None:
        # As in UCI, `mate` counts pairs of moves.
        pairs = (abs(line.win_in) + 1) // 2
        score = f"mate {pairs if line.win_in > 0 else -pairs}"
    return (
        f"info depth {line.depth} score {score} nodes {nodes} nps {int(nodes / elapsed_s)}"
        f" time {int(elapsed_s * 1000)} pv {' '.join(line.moves)}"
    )
