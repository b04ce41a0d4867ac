const DAY_MS = 86_400_000;
/** As for the server's first warning. */
const LOW_SHARE = 1 / 4;

/** Whether the time left for a slow game's move is shown as running out. */
export function isRunningOut(left_ms: number, days_per_move: number): boolean {
  return left_ms < days_per_move * DAY_MS * LOW_SHARE;
}
