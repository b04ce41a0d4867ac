"""The comparisons let additions pass, and really do fail on a removal or a changed meaning."""

import copy
import re

import pytest

from tests.releases import dumps
from tests.releases.actor import acting
from tests.releases.comparison import Comparison
from tests.releases.corrections import CORRECTIONS, Correction, check, unexcused
from tests.releases.openapi import openapi_breaks
from tests.releases.pinned import HERE, RELEASES, Release
from tests.releases.replaying import TODAY, replay
from tests.releases.surface import command_breaks, python_breaks

FIRST = Release(HERE / "dca4fb6")
GONE = object()
ANSWER = {
    "id": "oldgame",
    "link": "/game/oldgame",
    "winner": "white",
    "reason": None,
    "rated": True,
    "moves": ["d6", "f4"],
    "clock": {"white_ms": 300_000},
    "created_at": "2020-01-01T10:00:00.000Z",
    "message": "Some words.",
}


def changed(original, path, value):
    """A copy with the value at a path such as `a>b>0` replaced, or removed if it is `GONE`."""
    result = inner = copy.deepcopy(original)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split(">"))
    for key in parents:
        inner = inner[key]
    if value is GONE:
        del inner[last]
    else:
        inner[last] = value
    return result


def test_an_answer_may_gain_fields_and_have_other_ids_and_words():
    todays = ANSWER | {"id": "new", "link": "/game/new", "round": 1, "message": "Other words."}
    assert not Comparison().differences(ANSWER, changed(todays, "clock>white_ms", 299_000))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("winner", GONE),
        ("reason", GONE),
        ("winner", "black"),
        ("winner", None),
        ("reason", "mill"),
        ("rated", 1),
        ("moves", ["d6", "b4"]),
        ("moves", ["d6"]),
        ("clock>white_ms", 300),
        ("created_at", "2020-01-01T13:00:00.000Z"),
        ("id", "unlike the link's"),
        ("message", None),
    ],
)
def test_an_answer_may_not_lose_or_change_anything(path, value):
    assert len(Comparison().differences(ANSWER, changed(ANSWER, path, value))) == 1


@pytest.mark.parametrize(
    ("path", "value"),
    [("id", "new"), ("clock>white_ms", 299_999), ("created_at", "2020-01-01T10:00:00.001Z")],
)
def test_what_was_stored_must_come_back_exactly(path, value):
    comparison = Comparison("INSERT 'oldgame'", dumps.now_ms(), exact_clocks=True)
    assert len(comparison.differences(ANSWER, changed(ANSWER, path, value))) == 1


def test_what_varies_keeps_its_shape_and_a_growing_list_keeps_its_items():
    def differences(path, value):
        return Comparison().differences(ANSWER, changed(ANSWER, path, value), ["clock"], ["moves"])

    assert not differences("clock>white_ms", 1) and not differences("moves", ["b4", "f4", "d6"])
    assert differences("clock>white_ms", GONE) and differences("moves", ["b4", "f4"])


async def test_a_site_that_has_lost_a_line_of_chat_fails(sqlite_url):
    sql = FIRST.text("sqlite/site.sql")
    shift_ms = dumps.now_ms() - dumps.JUST_STOPPED_MS - FIRST.moment_ms("sqlite")
    await dumps.load(
        f"{sql}DELETE FROM chat_lines WHERE phrase = 'good_game';", sqlite_url, shift_ms
    )
    async with acting(TODAY, sqlite_url, shift_ms=shift_ms, workers=0) as actor:
        with pytest.raises(AssertionError, match=r"body\.lines: had 2 items, has 1"):
            await replay(FIRST, "sqlite/reading.jsonl", actor, Comparison(sql))


@pytest.mark.parametrize(
    ("path", "value", "breaks"),
    [
        ("paths>/api/puzzles", {"get": {"responses": {}}}, False),
        ("components>schemas>Snapshot>properties>days", {"type": "integer"}, False),
        (
            "components>schemas>NewGame>properties>opponent>enum",
            ["friend", "computer", "self", "x"],
            False,
        ),
        ("components>schemas>TimeControl>properties>initial>maximum", 20_000, False),
        ("paths>/api/bots", GONE, True),
        ("paths>/api/games>get>parameters>0", GONE, True),
        ("paths>/api/games>get>security", [{"token": []}], True),
        ("components>schemas>Snapshot>properties>legal", GONE, True),
        ("components>schemas>Snapshot>properties>seq", {"type": "string"}, True),
        ("components>schemas>Snapshot>required", [], True),
        ("components>schemas>NewGame>required", ["variant", "opponent", "side"], True),
        ("components>schemas>NewGame>properties>opponent>enum", ["friend"], True),
        ("components>schemas>NewAccount>properties>bot>default", True, True),
        ("components>schemas>TimeControl>properties>initial>maximum", 600, True),
    ],
)
def test_the_openapi_document_may_only_grow(path, value, breaks):
    old = FIRST.json("openapi.json")
    assert any(openapi_breaks(old, changed(old, path, value))) == breaks


@pytest.mark.parametrize(
    ("path", "value", "breaks"),
    [
        ("jare serve>flags>--new", {"takes_value": True, "required": False}, False),
        ("jare serve>flags>--new", {"takes_value": True, "required": True}, True),
        ("jare serve>flags>--port", GONE, True),
        ("jare admin reports>flags>--all>takes_value", True, True),
        ("jare admin ban>arguments", 2, True),
        ("jare db copy", GONE, True),
    ],
)
def test_commands_may_only_grow(path, value, breaks):
    old = FIRST.json("surface.json")["commands"]
    assert any(command_breaks(old, changed(old, path, value))) == breaks


SIDE = {"name": "side", "kind": "POSITIONAL_OR_KEYWORD"}
EXTRA = {"name": "extra", "kind": "POSITIONAL_OR_KEYWORD"}


@pytest.mark.parametrize(
    ("path", "value", "breaks"),
    [
        ("jare_engine.Side>values", ["white", "black", "red"], False),
        ("jare_engine.opponent>parameters", [SIDE, EXTRA | {"default": "1"}], False),
        ("jare_engine.opponent>parameters", [SIDE, EXTRA], True),
        ("jare_engine.opponent>parameters", [EXTRA | {"default": "1"}, SIDE], True),
        ("jare_engine.opponent>parameters>0>name", "colour", True),
        ("jare_engine.opponent>parameters>0>kind", "KEYWORD_ONLY", True),
        ("jare_engine.Position.outcome>parameters>1>default", "False", True),
        ("jare_engine.IllegalMove>bases", ["Exception", "BaseException", "object"], True),
        ("jare_engine.Side>values", ["white"], True),
        ("jare_engine.records.RecordError.index", GONE, True),
    ],
)
def test_python_names_may_only_grow(path, value, breaks):
    old = FIRST.json("surface.json")["python"]
    assert any(python_breaks(old, changed(old, path, value))) == breaks


def test_a_correction_excuses_only_what_it_names_in_its_own_release():
    corrections = [Correction("abc", "talk:2 answer.*.draws", "They were counted twice.")]
    found = ["talk:2 answer.results.draws: was 2, is 1", "talk:2 answer.results.wins: is gone"]
    assert unexcused("abc", found, corrections) == found[1:]
    assert unexcused("def", found, corrections) == found


def test_a_failure_says_what_differs_and_gives_the_correction_that_would_excuse_it():
    found = ["talk:2 answer.body.rated: was True, is False"]
    with pytest.raises(AssertionError, match="was True, is False") as failure:
        check("abc", found)
    offered = re.search(r'Correction\("(.*)", "(.*)", "(.*)"\)', str(failure.value))
    assert not unexcused("abc", found, [Correction(*offered.groups())])


async def test_a_step_that_cannot_be_done_fails_until_a_correction_leaves_it_out(tmp_path):
    class SilentSite:
        async def perform(self, action):
            raise TimeoutError

    (tmp_path / "talk").write_text('{"action": {"do": "receive"}, "answer": {"type": "rated"}}')
    replaying = (Release(tmp_path), "talk", SilentSite(), Comparison())
    with pytest.raises(AssertionError, match="talk:1 step: could not be done"):
        await replay(*replaying)
    await replay(*replaying, [Correction(tmp_path.name, "talk:1 step", "It was wrongly rated.")])


def test_every_correction_names_a_pinned_release_and_a_reason():
    commits = {release.commit for release in RELEASES}
    for known in CORRECTIONS:
        assert known.release in commits and known.reason and not known.reason.endswith("...")
