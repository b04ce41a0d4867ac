"""The kernel's data: a position as a `Node`, a variant as a `Game`, one search as a `State`.

`Game` and `State` are NumPy records, which reach compiled code as plain pointers.
"""

from typing import Any, NamedTuple, TypeAlias

import numba
import numpy as np

Game: TypeAlias = Any
State: TypeAlias = Any

MAX_POINTS = 24
MAX_LINES = 20
MAX_MOVES = 256  # Three flying pieces have under 60 moves, of which six capture in 12 ways.
MAX_DEPTH = 60
MAX_PLY = 96
MAX_HISTORY = 100
NO_LIMIT = 1 << 61

# A move packs three points of five bits each: origin, target and victim.
NOWHERE = MAX_POINTS
NO_MOVE = 0

# Scores are for the side to move; 100 is a piece. A proved win in n moves is WIN - n.
PIECE = 100
MAX_EVALUATION = 3_000
WIN = 30_000
PROVED = WIN - 1_000
INFINITY = WIN + 1

# Node.step
ORDINARY, FIRST_REMOVAL, SECOND_REMOVAL, FREEING = range(4)

# Each phase has a network of its own.
PLACING, SLIDING, FLYING = range(3)
PHASES = 3
FEATURE_ROWS = 1_664
MAX_FEATURES = 32
FIRST_LAYER = 64
SECOND_LAYER = 16
ACTIVATION_SCALE = 256
WEIGHT_SHIFT = 10

TABLE_BUCKETS = 1 << 19  # 32 MB
BUCKET_ENTRIES = 4
CACHED_SCORES = 1 << 14  # 128 kB


class Node(NamedTuple):
    """A position, seen by the side to move."""

    us: int
    them: int
    our_hand: int
    their_hand: int
    step: int
    first_jare: int  # 1 if ours, -1 if theirs, 0 if nobody's.
    quiet: int
    side: int  # 0 for White. Turns do not always alternate.


NETWORK = np.dtype(
    [
        ("first", np.int16, (FEATURE_ROWS, FIRST_LAYER)),
        ("second", np.int16, (SECOND_LAYER, FIRST_LAYER)),
        ("second_bias", np.int32, (SECOND_LAYER,)),
        ("output", np.int32, (SECOND_LAYER,)),
    ]
)

# Besides a bit for each point, sets of points are kept as *slots*: three bits for each drawn line,
# in the line's order. Mills and slides then show up under shifts, on any board.
GAME = np.dtype(
    [
        ("networks", NETWORK, (PHASES,)),
        # Maps from one set to another, with a row for each byte of the set. See `lines`.
        ("to_slots", np.int64, (3, 256)),
        ("to_points", np.uint32, (8, 256)),
        ("around", np.uint32, (3, 256)),
        ("entrances", np.int64, (3, 256)),
        ("slots_of_point", np.int64, (MAX_POINTS + 1,)),
        ("neighbours", np.int64, (MAX_POINTS,)),
        ("points", np.int64),
        ("slots", np.int64),
        ("line_count", np.int64),
        ("pieces", np.int64),
        ("banned_openings", np.int64),
        ("quiet_limit", np.int64),
        ("three_piece_limit", np.int64),
        ("flying", np.bool_),
        ("mill_wins", np.bool_),
        ("mills_protect", np.bool_),
        ("opening_removals", np.bool_),
        ("no_jare_draws", np.bool_),
        ("freeing", np.bool_),
        ("blockade_draws", np.bool_),
    ],
    align=True,
)

ENTRY = np.dtype(
    [
        ("check", np.uint32),
        ("epoch", np.uint32),
        ("score", np.int16),
        ("move", np.int16),
        ("depth", np.int16),
        ("bound", np.int16),
    ]
)

FRAME = np.dtype(
    [
        ("moves", np.int32, (MAX_MOVES,)),
        ("ranks", np.int32, (MAX_MOVES,)),  # Never last: `place_of_greatest` reads past its end.
        ("line", np.int32, (MAX_PLY,)),
        ("line_length", np.int64),
        ("killer", np.int64),
    ]
)

STATE = np.dtype(
    [
        # What the search has learnt.
        ("table", ENTRY, (TABLE_BUCKETS * BUCKET_ENTRIES,)),
        ("scores", np.int64, (CACHED_SCORES,)),
        ("bucket_mask", np.int64),
        ("epoch", np.int64),
        ("oldest_epoch", np.int64),
        ("merit", np.int32, (2, MAX_POINTS + 1, MAX_POINTS + 1)),
        ("victim_merit", np.int32, (2, MAX_POINTS + 1)),
        # Where it stands. `keys[MAX_HISTORY + ply]` is the position at that ply.
        ("root", np.int64, (len(Node._fields),)),
        ("root_count", np.int64),
        ("frames", FRAME, (MAX_PLY + 1,)),
        ("keys", np.int64, (MAX_HISTORY + MAX_PLY + 1,)),
        ("features", np.int32, (MAX_FEATURES,)),
        # When it must stop.
        ("nodes", np.int64),
        ("next_check", np.int64),
        ("node_limit", np.int64),
        ("deadline_ns", np.int64),
        ("clock_address", np.int64),
        ("stopped", np.bool_),
        # How it plays.
        ("draw_limits", np.bool_),
        ("learned", np.bool_),
        ("selective", np.bool_),
        ("seed", np.int64),
        ("variety", np.int64),
        ("misjudgement", np.int64),
        ("oversight_percent", np.int64),
    ],
    align=True,
)

# The same, as Numba's types.
_numba: Any = numba
INT = _numba.int64
NODE_TYPE = _numba.types.NamedUniTuple(INT, len(Node._fields), Node)
GAME_TYPE = _numba.from_dtype(GAME)
STATE_TYPE = _numba.from_dtype(STATE)


def allocate(dtype: np.dtype[np.void]) -> Any:
    """A zeroed record that starts on a cache line. Its pages cost no memory until they are used."""
    line_bytes = 64
    memory = np.zeros(dtype.itemsize + line_bytes, np.uint8)
    start = -memory.ctypes.data % line_bytes
    return memory[start : start + dtype.itemsize].view(dtype)[0]
