"""Reading record files: which variant each game is, how it ended, or why it is refused."""

from collections.abc import Iterator

from jare_engine.errors import quote
from jare_engine.records._decoding import decode
from jare_engine.records._draft import Draft
from jare_engine.records._lists import paragraphs, split_games
from jare_engine.records._reading import Reading
from jare_engine.records._setup import names_no_variant, variant_named
from jare_engine.records.errors import RecordCause, RecordError
from jare_engine.records.limits import MAX_GAMES
from jare_engine.records.record import Record, Result, result_for
from jare_engine.variants import VARIANTS, Variant

_USUAL_VARIANT = VARIANTS["morris9"]


def read_records(data: bytes | str, variant: str | None = None) -> Iterator[Record | RecordError]:
    """Each game of a file in turn: its record, or the reason why it is refused.

    `variant` is for games without a Variant tag. A file that is refused as a whole raises
    RecordError from this call, before any game is handed over.
    """
    given = variant_named(variant) if variant else None
    if variant and given is None:
        raise RecordError(_unknown(variant), "unknown_variant")
    games: list[Record | RecordError] = []
    for index, draft in enumerate(_drafts(decode(data), given), 1):
        if index > MAX_GAMES:
            raise RecordError(f"The file has over {MAX_GAMES} games: split it", "too_many_games")
        games.append(_read_game(draft, index, given))
    if not games:
        raise RecordError("The file holds no game: moves look like 1. d6 f4 2. b4", "no_games")
    return iter(games)


def _drafts(text: str, given: Variant | None) -> Iterator[Draft]:
    """Only the rules can tell short games with blank lines between from one game with gaps."""

    def fits(draft: Draft) -> bool:
        return isinstance(_read_game(draft, 0, given), Record)

    for whole in split_games(text):
        parts = paragraphs(whole)
        # Slides that fit only after the earlier paragraphs' placements show that it is one game.
        if not parts or (whole.has_slides and not fits(parts[-1])):
            yield whole
        elif not fits(whole):
            yield from parts
        else:
            if all(map(fits, parts)):
                reason = f"it may be one game or {len(parts)}: number the moves of each from 1"
                whole.fault = ("ambiguous_games", reason)
            yield whole


def _unknown(name: str) -> str:
    names = "; ".join(variant.name for variant in VARIANTS.values())
    return f"{quote(name)} is not a variant played here ({names})"


def _refusal(index: int, cause: RecordCause, reason: str) -> RecordError:
    return RecordError(f"Game {index}: {reason}", cause, index)


def _read_game(draft: Draft, index: int, given: Variant | None) -> Record | RecordError:
    tags = draft.all_tags()
    if draft.fault:
        return _refusal(index, *draft.fault)
    # A game may have ended before its first move, but not with words where its moves should be.
    if not draft.entries and (draft.skipped or not (draft.result or tags.get("FEN"))):
        return _refusal(index, "no_moves", "it has no moves")
    if tags.get("SetUp") == "1" and not tags.get("FEN"):
        return _refusal(index, "bad_position", "it has a SetUp tag but no FEN tag")
    if len(stated := draft.stated_results()) > 1:
        reason = f"its Result tag is {quote(tags['Result'])}, but its moves end with {draft.result}"
        return _refusal(index, "wrong_result", reason)

    if not names_no_variant(name := tags.get("Variant", "")):
        given = variant_named(name)
        if given is None:
            return _refusal(index, "unknown_variant", _unknown(name))
    readings = [Reading(draft, given or _USUAL_VARIANT)]
    if readings[0].misfit and given is None:
        readings += [Reading(draft, variant) for variant in _other_variants(draft)]
    fitting = [reading for reading in readings if not reading.misfit]
    if not fitting:
        return _misfit(index, readings)
    return _choose(index, fitting, stated.pop() if stated else "*", draft.own_tags())


def _other_variants(draft: Draft) -> list[Variant]:
    # Numbered points come from the large board. On a smaller one they would fit only by chance.
    size = len(_USUAL_VARIANT.board.points)
    return [
        variant
        for variant in VARIANTS.values()
        if variant is not _USUAL_VARIANT
        and (draft.lettered or not draft.entries or len(variant.board.points) == size)
    ]


def _board_result(reading: Reading) -> Result | None:
    outcome = reading.position.outcome(draw_limits=False)
    return result_for(outcome.winner) if outcome else None


def _choose(
    index: int, readings: list[Reading], stated: Result, tags: dict[str, str]
) -> Record | RecordError:
    """The record of the first reading, provided that the stated result and its rivals agree."""
    results = {reading: _board_result(reading) or stated for reading in readings}
    rivals = [reading for reading in readings if stated in ("*", results[reading])]
    if not rivals:
        reason = f"its result is {stated}, but on the board it ends {results[readings[0]]}"
        return _refusal(index, "wrong_result", reason)
    if len({(results[rival], rival.variant.board, *rival.moves) for rival in rivals}) > 1:
        names = " and ".join(
            f"as {rival.variant.name} ({results[rival].replace('*', 'unfinished')})"
            for rival in rivals
        )
        reason = f"it can be read {names}. Choose the variant, or add a Variant tag"
        return _refusal(index, "ambiguous_variant", reason)
    reading = rivals[0]
    timed = any(clock_ms is not None for clock_ms in reading.clocks_ms)
    return Record(
        start=reading.start,
        moves=tuple(reading.moves),
        tags=tags,
        result=results[reading],
        clocks_ms=tuple(reading.clocks_ms) if timed else (),
    )


def _misfit(index: int, readings: list[Reading]) -> RecordError:
    """The refusal of the reading that got furthest, which is most likely the one meant."""
    best = max(readings, key=lambda reading: (len(reading.moves), reading.move_number or 0))
    assert best.misfit is not None
    message = f"Game {index}{_describe(best)}"
    if best is not readings[0]:
        message += f", if it is {best.variant.name}. As {readings[0].variant.name}"
        message += _describe(readings[0])
    return RecordError(message, best.misfit.cause, index, best.move_number, best.misfit.illegal)


def _describe(reading: Reading) -> str:
    assert reading.misfit is not None
    number = "" if reading.move_number is None else f", move {reading.move_number}"
    move = f" ({reading.misfit.move})" if reading.misfit.move else ""
    return f"{number}{move}: {reading.misfit.reason}"
