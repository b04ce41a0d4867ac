import { t } from "../../i18n";
import { Segmented } from "../../ui";
import { DAYS_PER_MOVE, type DaysPerMove } from "./choices";

/** Chooses how many days each move of a slow game may take. */
export function DaysField({ days, set }: { days: DaysPerMove; set: (to: DaysPerMove) => void }) {
  const options = DAYS_PER_MOVE.map((value) => ({ value, label: value }));
  return <Segmented label={t("lobby.pace.days")} options={options} value={days} onChange={set} />;
}
