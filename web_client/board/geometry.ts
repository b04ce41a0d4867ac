import { VARIANTS, type VariantId } from "./boards.gen";

/** The side of the square that the points are spread over, in the drawing's units. */
export const SPAN = 700;
/** The drawing, with its margin for coordinates. board.css insets the stones by the same. */
export const VIEW_BOX = "-21 -21 742 742";

export type Spot = [x: number, y: number];

/** Where a variant's points are, as seen from one side of the board. */
export class Geometry {
  readonly points: string[];
  /** Columns, and rows. */
  readonly size: number;

  constructor(
    variant: VariantId,
    private readonly flipped = false,
  ) {
    this.points = VARIANTS[variant].board.points;
    this.size = Number(this.points[0]?.[1]);
  }

  /** Column and row, from the top left. */
  cell(point: string): Spot {
    const file = point.charCodeAt(0) - 97;
    const rank = Number(point[1]) - 1;
    const last = this.size - 1;
    return this.flipped ? [last - file, rank] : [file, last - rank];
  }

  centre(point: string): Spot {
    return this.cell(point).map((index) => ((index + 0.5) * SPAN) / this.size) as Spot;
  }

  /** The closest of `points` to a fractional cell, if it is within a finger's slip. */
  nearest([x, y]: Spot, points: string[]): string | undefined {
    const distance = (point: string) =>
      Math.hypot(this.cell(point)[0] - x, this.cell(point)[1] - y);
    return points.filter((p) => distance(p) < 0.8).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** The point that an arrow key leads to: straight ahead if there is one. */
  towards(from: string, [dx, dy]: Spot): string | undefined {
    const [x, y] = this.cell(from);
    const ahead = (point: string) =>
      (this.cell(point)[0] - x) * dx + (this.cell(point)[1] - y) * dy;
    const aside = (point: string) =>
      (this.cell(point)[0] - x) * dy + (this.cell(point)[1] - y) * dx;
    const cost = (point: string) => ahead(point) + 10 * Math.abs(aside(point));
    return this.points.filter((point) => ahead(point) > 0).sort((a, b) => cost(a) - cost(b))[0];
  }
}
