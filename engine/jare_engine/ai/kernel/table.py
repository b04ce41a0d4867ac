"""The transposition table.

It is never cleared. Each search has an epoch, and entries from before `oldest_epoch` count as
empty, so that a search can start afresh at no cost.
"""

from typing import Any

import numpy as np

from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.kernel.layout import BUCKET_ENTRIES, PROVED, WIN, Node, State

# What an entry's score says of the true one.
AT_MOST, AT_LEAST, EXACT = 1, 2, 3
MISSING = -1

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


@inner
def key_of(node: Node) -> int:
    """The position without its quiet count or colours, exactly, in 60 bits."""
    extras = node.our_hand | node.their_hand << 4 | node.step << 8 | (node.first_jare + 1) << 10
    return node.us | node.them << 24 | extras << 48


@inner
def scramble(value: int) -> int:
    """A well-mixed, non-negative hash."""
    mixed = np.uint64(value ^ value >> 29) * _MIXER  # Unsigned, so that it may overflow.
    mixed = (mixed ^ mixed >> _HALF) * _MIXER
    return int(np.int64((mixed ^ mixed >> _HALF) >> np.uint64(1)))


@inner
def bucket_of(state: State, hashed: int) -> int:
    first_entry: int = (hashed >> 32 & state.bucket_mask) * BUCKET_ENTRIES
    return first_entry


@inner
def find(state: State, hashed: int) -> int:
    """The index of this position's entry, or MISSING."""
    first = bucket_of(state, hashed)
    for index in range(first, first + BUCKET_ENTRIES):
        entry = state.table[index]
        if entry.check == hashed & 0xFFFFFFFF and entry.epoch >= state.oldest_epoch:
            return index
    return MISSING


@inner
def claim(state: State, hashed: int) -> Any:
    """The entry to overwrite: the position's own, else the oldest and shallowest of its bucket."""
    first = bucket_of(state, hashed)
    chosen, least_worth = first, 1 << 30
    for index in range(first, first + BUCKET_ENTRIES):
        entry = state.table[index]
        if entry.epoch < state.oldest_epoch or entry.check == hashed & 0xFFFFFFFF:
            chosen = index
            break
        worth = entry.depth - 8 * (state.epoch - entry.epoch)
        if worth < least_worth:
            chosen, least_worth = index, worth
    entry = state.table[chosen]
    entry.check = hashed & 0xFFFFFFFF
    entry.epoch = state.epoch
    return entry


@inner
def shift_proof(score: int, plies: int) -> int:
    """The same score, seen from `plies` moves later: a proved ending is that much nearer."""
    if score >= PROVED:
        return score + plies
    return score - plies if score <= -PROVED else score


@inner
def settles(entry: Any, depth: int, alpha: int, beta: int, ply: int, moves_left: int) -> bool:
    """Whether the entry makes a search needless. A proof holds at any depth, if it ends in time."""
    score = shift_proof(entry.score, -ply)
    if abs(score) >= PROVED and WIN - abs(entry.score) > moves_left:
        return False
    deep_enough = entry.depth >= depth
    if score >= beta:
        return entry.bound & AT_LEAST != 0 and (deep_enough or score >= PROVED)
    return score <= alpha and entry.bound & AT_MOST != 0 and (deep_enough or score <= -PROVED)
