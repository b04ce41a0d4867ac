"""The packed form of a log, with no database."""

import random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.storage import played_log
from jare_server.games.clock import Clock
from jare_server.games.codec import UnknownEvent, encode_event
from jare_server.games.events import Event, Moved
from jare_server.games.packing import pack, unpack, unpack_events, unpack_from

TIMES = st.integers(0, 10**14)
CLOCKS = st.builds(Clock, TIMES, TIMES, st.sampled_from([None, "white", "black"]), TIMES, TIMES)
MOVES = st.builds(
    Moved, TIMES, st.sampled_from(["a1", "a1-a4xg7"]) | st.text(max_size=3), st.none() | CLOCKS
)
ANY_EVENT = st.one_of([st.builds(kind) for kind in get_args(Event)])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(MOVES.map(encode_event) | ANY_EVENT.map(encode_event) | st.text(), max_size=12))
def test_any_events_come_back_to_the_letter(lines):
    assert unpack(pack(lines)) == lines


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(MOVES | ANY_EVENT, max_size=12))
def test_a_replay_is_given_the_same_events(log):
    assert unpack_events(pack([encode_event(event) for event in log])) == log


def test_a_field_that_is_added_to_moves_is_kept():
    lines = ['{"type":"moved","at":1,"move":"a1"}', '{"type":"moved","at":2,"move":"a4","x":1}']
    assert unpack(pack(lines)) == lines


def test_a_timed_game_of_eighty_moves_packs_into_a_kilobyte():
    log = played_log(0, 1_800_000_000_000, "pUd9nEQ1Cyk2", "pIoztEL2jwSr", random.Random(1))
    lines = [encode_event(event) for event, _ in log]
    packed = pack(lines)
    assert len(lines) == 82
    assert len(packed) < 1_000
    for seq in (0, 40, 81, 82):
        assert unpack_from(packed, seq, head=81) == lines[seq:]


def test_a_value_that_was_stored_still_unpacks():
    stored = bytes.fromhex(
        "28b52ffd2460cc000090938100b27dac6131206134206137206431200100e1d91001e901009694cd03e8cd09"
        "c4cd01f464940302010094cdea60cd025800d2ffff179494cd03e8d1ff3800d1fc1894cdea600000d2ffff1d"
        "0c94cd03e80000d1fce07a51076f"
    )
    assert unpack(stored) == [
        '{"type":"created"}',
        '{"type":"moved","at":1000,"move":"a1","clock":[60000,60000,"black",1000,1000]}',
        '{"type":"moved","at":3500,"move":"a4","clock":[60000,58100,"white",1000,800]}',
        '{"type":"moved","at":4000,"move":"a7","clock":[59500,58100,null,1000,800]}',
        '{"type":"moved","at":4100,"move":"d1"}',
    ]


def test_a_damaged_value_is_noticed():
    packed = pack(['{"type":"moved","at":1000,"move":"a1"}'])
    for damaged in (b"", packed[:-1], packed.replace(b"a1", b"a4")):
        with pytest.raises(UnknownEvent):
            unpack(damaged)
