"""A position as stones on a board scratched in sand, in the size that link previews use."""

import io
import random
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from jare_engine import Board, Position, Side

WIDTH, HEIGHT = 1200, 630
# The board keeps to the middle square, which is all that some previews show.
BOARD_SPAN = 500
STONE_RADIUS = 31
# Pillow draws hard edges, so shapes are drawn this much larger and then reduced.
SMOOTHING = 3
# Drawing a picture takes about as long as replaying this many moves.
COST_IN_MOVES = 3_000

_SAND_LIT, _SAND_SHADED = "#f0d49f", "#d3a866"
_GROOVE_LIT, _GROOVE, _GROOVE_FLOOR = "#fbe9c1", "#8b5f2b", "#b3844a"
_GOLD = "#f5b700"
_STONES: dict[Side, tuple[str, str]] = {
    "white": ("#fffdf6", "#c2b398"),
    "black": ("#6b6158", "#14100d"),
}


@lru_cache(maxsize=32)
def draw_board(position: Position) -> bytes:
    """A PNG. It takes tens of milliseconds, so call this off the event loop."""
    board = position.variant.board
    picture = _scratched(board).copy()

    def put(side: Side, x: int, y: int, *, in_mill: bool = False) -> None:
        stone = _stone(side, in_mill)
        picture.paste(stone, (x - stone.width // 2, y - stone.height // 2), stone)

    sides: tuple[tuple[Side, int, int, int], ...] = (
        ("white", position.white, position.white_hand, 170),
        ("black", position.black, position.black_hand, WIDTH - 170),
    )
    for side, pieces, hand, hand_x in sides:
        mills = [mill for mill in board.mills if pieces & mill == mill]
        for index, point in enumerate(board.points):
            if pieces >> index & 1:
                put(side, *_place(board, point), in_mill=any(m >> index & 1 for m in mills))
        dice = random.Random(side)
        for number in range(hand):
            row, column = divmod(number, 2)
            x, y = hand_x - 38 + 76 * column, 125 + 76 * row
            put(side, x + dice.randint(-6, 6), y + dice.randint(-6, 6))
    file = io.BytesIO()
    # Messaging apps show no preview of a large file, and a palette makes it a few times smaller.
    picture.quantize(palette=_palette(), dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def _place(board: Board, point: str) -> tuple[int, int]:
    steps = int(board.points[0][1]) - 1
    column, row = ord(point[0]) - ord("a"), steps - (int(point[1]) - 1)
    return (
        (WIDTH - BOARD_SPAN) // 2 + BOARD_SPAN * column // steps,
        (HEIGHT - BOARD_SPAN) // 2 + BOARD_SPAN * row // steps,
    )


def _lit(size: tuple[int, int], lit: str, shaded: str) -> Image.Image:
    """A surface with the light falling on it from the upper left."""
    glow = Image.radial_gradient("L").crop((70, 80, 256, 256))
    return ImageOps.colorize(glow.resize(size, Image.Resampling.BILINEAR), lit, shaded)


@cache
def _scratched(board: Board) -> Image.Image:
    sand = _lit((WIDTH, HEIGHT), _SAND_LIT, _SAND_SHADED)
    noise = random.Random(0).randbytes(WIDTH * HEIGHT)
    grains = Image.frombytes("L", sand.size, noise).point(lambda value: 26 * (value > 232))
    sand.paste(_GROOVE, mask=grains)
    for colour, width, shift in ((_GROOVE_LIT, 9, 2), (_GROOVE, 8, 0), (_GROOVE_FLOOR, 3, 1)):
        mask = Image.new("L", (WIDTH * SMOOTHING, HEIGHT * SMOOTHING))
        pen = ImageDraw.Draw(mask)
        for line in board.lines:
            places = [_place(board, point) for point in line]
            path = [((x + shift) * SMOOTHING, (y + shift) * SMOOTHING) for x, y in places]
            pen.line(path, 255, width * SMOOTHING)
            for place in path:
                pen.circle(place, (width + 3) * SMOOTHING, 255)
        sand.paste(colour, mask=mask.reduce(SMOOTHING))
    return sand


@cache
def _stone(side: Side, in_mill: bool) -> Image.Image:
    radius, middle = STONE_RADIUS * SMOOTHING, (STONE_RADIUS + 16) * SMOOTHING
    size = (2 * middle, 2 * middle)

    def disc(reach: int, shift: int = 0) -> Image.Image:
        mask, centre = Image.new("L", size), middle + shift
        # A pebble is a little wider than it is tall.
        box = (centre - reach, centre - reach * 0.95, centre + reach, centre + reach * 0.95)
        ImageDraw.Draw(mask).ellipse(box, 255)
        return mask

    stone = Image.new("RGBA", size, "#3a2208")
    shadow = disc(radius, 4 * SMOOTHING).filter(ImageFilter.GaussianBlur(4 * SMOOTHING))
    stone.putalpha(shadow.point(lambda value: value // 2))
    if in_mill:
        stone.paste(_GOLD, mask=disc(radius + 6 * SMOOTHING))
    stone.paste("#5c3b12", mask=disc(radius + SMOOTHING))
    stone.paste(_lit(size, *_STONES[side]), mask=disc(radius))
    return stone.reduce(SMOOTHING)


@cache
def _palette() -> Image.Image:
    """The colours of sand, grooves and both kinds of stone."""
    sample = _scratched(Position.start("morris3").variant.board).resize((300, 158), 0)
    for column, side in enumerate(_STONES):
        stone = _stone(side, True)
        sample.paste(stone, (column * 200, 60), stone)
    return sample.quantize(256, Image.Quantize.MAXCOVERAGE)
