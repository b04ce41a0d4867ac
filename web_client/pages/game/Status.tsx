import "./status.css";
import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Choice } from "../../board";
import { t } from "../../i18n";
import { opponentKind } from "../../net/opponents";
import { Outcome, Prompt } from "../../table";
import { Button, Spinner } from "../../ui";
import { Afterwards } from "./Afterwards";
import { type Confirmation, ConfirmMove } from "./Confirmation";
import { News } from "./News";
import { type Premove, PremovePrompt } from "./Premove";
import type { Rematch } from "./Rematch";
import type { GameProps } from "./seat";

function Waiting({ text }: { text: string }) {
  return (
    <div class="prompt">
      <Spinner />
      <p>{text}</p>
    </div>
  );
}

interface Props extends GameProps {
  /** The present position, with the player's unanswered move in it. */
  position: string;
  choice: Signal<Choice>;
  /** Set while an earlier move is on show. */
  past: { count: number; onReturn: () => void } | null;
  rematch: Rematch;
  confirmation: Confirmation;
  premove: Premove;
}

function Sentence({ live, game, seat, position, choice, past, confirmation, premove }: Props) {
  const pending = live.pending.value;
  if (past)
    return (
      <div class="prompt">
        <p>{t("game.past", { count: past.count })}</p>
        <Button icon="last" onClick={past.onReturn}>
          {t("game.present")}
        </Button>
      </div>
    );
  if (game.status === "ended" && opponentKind(game) === "person" && !(game.white && game.black))
    return (
      <div class="prompt outcome" tabIndex={-1}>
        <p>{t("invite.cancelled")}</p>
      </div>
    );
  if (game.status === "ended") return <Outcome {...game} viewer={seat.side} />;
  if (game.status === "waiting") {
    const hosting = game.days_per_move ? "invite.waitingSlow" : "invite.waiting";
    return <Waiting text={t(seat.playing ? hosting : "invite.orWatch")} />;
  }
  if (confirmation.move) return <ConfirmMove {...confirmation} />;
  if (premove.move) return <PremovePrompt {...premove} />;
  const capturing = pending !== null && choice.value.to !== undefined;
  if (pending?.overdue && !capturing)
    return <Waiting text={t(game.days_per_move ? "game.slow.unsent" : "game.sending")} />;
  return (
    <Prompt
      variant={game.variant}
      position={position}
      active={(seat.toMove && !pending) || capturing}
      choice={choice}
      bothSides={!seat.side}
      silent={pending !== null}
    />
  );
}

/** Two rows that keep their size: what to do now, and under it the phase or whatever is new. */
export function Status(props: Props) {
  const { status } = props.game;
  const element = useRef<HTMLDivElement>(null);
  const awaitsResult = useRef(status !== "ended");
  // An ending takes away the move field and the tools, and the focus with them.
  useEffect(() => {
    const result = element.current?.querySelector<HTMLElement>(".outcome");
    if (!result || !awaitsResult.current) return;
    awaitsResult.current = false;
    if (document.activeElement === document.body) result.focus();
  }, [status, props.past === null]);
  return (
    <div ref={element} class="game-status" tabIndex={-1}>
      <Sentence {...props} />
      {status === "playing" && <News {...props} />}
      {status === "ended" && <Afterwards {...props} />}
    </div>
  );
}
