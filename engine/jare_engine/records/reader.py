"""Reading record files: which variant each game is, how it ended, or why it is refused."""

from collections.abc import Iterator

from jare_engine.errors import quote
from jare_engine.records._decoding import decode
from jare_engine.records._draft import Draft, Misfit
from jare_engine.records._lists import paragraphs, split_games
from jare_engine.records._names import names_no_variant, variant_named
from jare_engine.records._reading import Reading
from jare_engine.records.errors import RecordError
from jare_engine.records.limits import MAX_GAMES
from jare_engine.records.record import Record, Result, one_line, result_for
from jare_engine.variants import VARIANTS, Variant

_USUAL_VARIANT = VARIANTS["morris9"]
_EXCERPT_CHARS = 24


def read_records(data: bytes | str, variant: str | None = None) -> Iterator[Record | RecordError]:
    """Each game of a file in turn: its record, or the reason why it is refused.

    `variant` is for games whose Variant tag is missing or unknown. A file that is refused as a
    whole raises RecordError from this call, before any game is handed over.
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
                whole.refuse("ambiguous_games", reason)
            yield whole


def _unknown(name: str) -> str:
    names = "; ".join(variant.name for variant in VARIANTS.values())
    return f"{quote(name)} is not a variant played here ({names})"


def _refusal(index: int, misfit: Misfit) -> RecordError:
    message = f"Game {index}: {misfit.reason}"
    return RecordError(message, misfit.cause, index, text=_excerpt(misfit))


def _excerpt(misfit: Misfit) -> str | None:
    return misfit.text and one_line(misfit.text[:_EXCERPT_CHARS])


def _read_game(draft: Draft, index: int, given: Variant | None) -> Record | RecordError:
    tags = draft.all_tags()
    _check(draft)
    name = tags.get("Variant", "")
    variant = variant_named(name) or given
    if not (variant or names_no_variant(name)):
        draft.refuse("unknown_variant", f"{_unknown(name)}: choose the one that it is", name)
    if draft.fault:
        return _refusal(index, draft.fault)
    readings, choices = ([Reading(draft, variant)], ()) if variant else _guess(draft)
    if fitting := [reading for reading in readings if not reading.misfit]:
        return _choose(index, fitting, min(draft.stated_results(), default="*"), draft.own_tags())
    return _misfit(index, readings, choices)


def _check(draft: Draft) -> None:
    """Refuse a draft for what is wrong with it in any variant."""
    tags = draft.all_tags()
    # A game may have ended before its first move, but not with words where its moves should be.
    if not draft.entries and (draft.skipped or not (draft.result or tags.get("FEN"))):
        draft.refuse("no_moves", "it has no moves")
    if tags.get("SetUp") == "1" and not tags.get("FEN"):
        draft.refuse("bad_position", "it has a SetUp tag but no FEN tag")
    if len(draft.stated_results()) > 1:
        reason = f"its Result tag is {quote(tags['Result'])}, but its moves end with {draft.result}"
        draft.refuse("wrong_result", reason, draft.result)


def _guess(draft: Draft) -> tuple[list[Reading], tuple[str, ...]]:
    """The readings worth considering for a game that names no variant, and any to offer besides.

    Any Morris opening is legal Shax once its captures are left out. So Shax is only offered,
    unless the game has something that Morris does not.
    """
    usual = Reading(draft, _USUAL_VARIANT)
    if not usual.misfit:
        return [usual], ()
    readings = [usual, *(Reading(draft, variant) for variant in _other_variants(draft))]
    morris = [reading for reading in readings if not reading.variant.opening_removals]
    shax = next(reading for reading in readings if reading.variant.id == "shax")
    no_morris_start = all(r.misfit and r.misfit.cause == "bad_position" for r in morris)
    if no_morris_start or shax.looks_like_shax() or any(not r.misfit for r in morris):
        return readings, ()
    return morris, () if shax.misfit else ("shax",)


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
        return _refusal(index, Misfit("wrong_result", reason, stated))
    if len({(results[rival], rival.variant.board, *rival.moves) for rival in rivals}) > 1:
        names = " and ".join(
            f"as {rival.variant.name} ({results[rival].replace('*', 'unfinished')})"
            for rival in rivals
        )
        reason = f"it can be read {names}. Choose the variant, or add a Variant tag"
        choices = tuple(rival.variant.id for rival in rivals)
        return RecordError(f"Game {index}: {reason}", "ambiguous_variant", index, choices=choices)
    reading = rivals[0]
    timed = any(clock_ms is not None for clock_ms in reading.clocks_ms)
    return Record(
        start=reading.start,
        moves=tuple(reading.moves),
        tags=tags,
        result=results[reading],
        clocks_ms=tuple(reading.clocks_ms) if timed else (),
    )


def _misfit(index: int, readings: list[Reading], choices: tuple[str, ...]) -> RecordError:
    """The refusal of the reading that got furthest, which is most likely the one meant."""
    best = max(readings, key=lambda reading: (len(reading.moves), reading.move_number or 0))
    misfit = best.misfit
    assert misfit is not None
    message = f"Game {index}{_describe(best)}"
    if best is not readings[0]:
        message += f", if it is {best.variant.name}. As {readings[0].variant.name}"
        message += _describe(readings[0])
    if choices:
        message += "; if the game is Shax, choose Shax"
    return RecordError(
        message,
        misfit.cause,
        index,
        best.move_number,
        misfit.illegal,
        text=_excerpt(misfit),
        side=best.position.turn if misfit.illegal else None,
        rule=misfit.rule,
        read_as=best.variant.id if len(readings) > 1 else None,
        choices=choices,
    )


def _describe(reading: Reading) -> str:
    misfit = reading.misfit
    assert misfit is not None
    number = "" if reading.move_number is None else f", move {reading.move_number}"
    move = f"{reading.position.turn.title()}'s {misfit.text}" if misfit.illegal else misfit.text
    if misfit.rule == "must_capture":
        return f"{number}, {move} makes a mill, which must capture"
    if move and misfit.cause != "not_a_move":
        return f"{number} ({move}): {misfit.reason}"
    return f"{number}: {misfit.reason}"
