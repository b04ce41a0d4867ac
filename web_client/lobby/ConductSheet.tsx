// The way to block or report a player, from a game, a challenge or a profile.
import { t } from "../i18n";
import type { PlayerView } from "../net/protocol.gen";
import { lazy } from "../shell/lazy";
import { Dialog } from "../ui";

const Conduct = lazy(() => import("./Conduct"));

export const CONDUCT_STEPS = ["block", "report"] as const;
export type ConductStep = (typeof CONDUCT_STEPS)[number];

/** The icon and words of the button that opens the sheet. */
export function conductButton(step: ConductStep, { name }: { name: string }) {
  const icon = step === "block" ? "block" : "warning";
  return { icon, label: t(`report.${step}`, { name }) } as const;
}

interface Props {
  step: ConductStep;
  player: PlayerView;
  /** The game that a report is about. */
  game?: string;
  onClose: () => void;
}

export function ConductSheet({ onClose, ...props }: Props) {
  return (
    <Dialog title={conductButton(props.step, props.player).label} onClose={onClose}>
      <Conduct {...props} onDone={onClose} />
    </Dialog>
  );
}
