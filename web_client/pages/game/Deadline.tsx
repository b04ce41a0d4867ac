import { t } from "../../i18n";
import { dayAndTime, duration } from "../../i18n/format";
import { isRunningOut } from "../../table/deadline";
import { useTick } from "../../ui";

const REDRAW_MS = 20_000;

/** Stands in a clock's place in a slow game: the time left, and the deadline in local time. */
export function Deadline({ move_by, days_per_move }: { move_by: string; days_per_move: number }) {
  useTick(REDRAW_MS);
  const left_ms = Date.parse(move_by) - Date.now();
  const low = isRunningOut(left_ms, days_per_move);
  return (
    <div class={`clock running deadline ${low ? "low" : ""}`}>
      {duration(left_ms)}
      <time dateTime={move_by}>{t("game.slow.by", { time: dayAndTime(move_by) })}</time>
    </div>
  );
}
