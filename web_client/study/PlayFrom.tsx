import { useState } from "preact/hooks";
import { parsePosition, SIDES, writePosition } from "../board";
import { t } from "../i18n";
import { errorText } from "../i18n/errors";
import { sideName } from "../i18n/format";
import { usePerfect } from "../lobby/usePerfect";
import { LEVELS, PERFECT, startGame } from "../net/games";
import type { VariantId } from "../net/protocol.gen";
import { Button, Dialog, Segmented, Select, useAction } from "../ui";

export const DEFAULT_LEVEL = 4;
const OPPONENTS = ["computer", "friend"] as const;

/** A new game counts its quiet moves afresh: an old count could end it before it began. */
export function freshStart(variant: VariantId, position: string): string {
  return writePosition(variant, { ...parsePosition(variant, position), quiet: 0 });
}

interface Props {
  variant: VariantId;
  position: string;
  onClose: () => void;
}

/** Starts an unrated game from a position. */
export function PlayFrom({ variant, position, onClose }: Props) {
  const { turn } = parsePosition(variant, position);
  const [opponent, setOpponent] = useState<(typeof OPPONENTS)[number]>("computer");
  const [side, setSide] = useState(turn);
  const [level, setLevel] = useState(DEFAULT_LEVEL);
  const levels = usePerfect(variant) ? [...LEVELS, PERFECT] : LEVELS;
  const [error, setError] = useState<unknown>(null);
  const [run, busy] = useAction();
  const game = {
    variant,
    position: freshStart(variant, position),
    opponent,
    side,
    level: opponent === "friend" ? null : level,
  };
  return (
    <Dialog title={t("analysis.playFrom")} onClose={onClose}>
      <Segmented
        label={t("analysis.opponent")}
        options={OPPONENTS.map((value) => ({ value, label: t(`analysis.opponents.${value}`) }))}
        value={opponent}
        onChange={setOpponent}
      />
      <Segmented
        label={t("analysis.side")}
        options={SIDES.map((value) => ({
          value,
          label: sideName(value),
          note: value === turn ? t("analysis.toMove") : undefined,
        }))}
        value={side}
        onChange={setSide}
      />
      {opponent === "computer" && (
        <Select
          label={t("analysis.strength")}
          options={levels.map((value) => ({
            value,
            label:
              value === PERFECT
                ? t("lobby.levels.perfect")
                : t("players.computer", { level: value }),
          }))}
          value={level}
          onChange={setLevel}
        />
      )}
      <p class="muted small">{t("analysis.unrated")}</p>
      {error !== null && (
        <p class="field-error" role="alert">
          {errorText(error)}
        </p>
      )}
      <Button kind="primary" busy={busy} onClick={() => run(() => startGame(game).catch(setError))}>
        {t("analysis.begin")}
      </Button>
    </Dialog>
  );
}
