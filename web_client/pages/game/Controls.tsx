import { useState } from "preact/hooks";
import type { PlayedMove } from "../../board";
import { ignoreSecondTap } from "../../device/double-tap";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import { url } from "../../net/http";
import { opponentKind } from "../../net/opponents";
import { lazy } from "../../shell/lazy";
import { Button, Confirm, Dialog, type IconName } from "../../ui";
import { MoreMenu } from "./MoreMenu";
import type { Rematch } from "./Rematch";
import type { GameProps } from "./seat";
import type { Chat } from "./useChat";
import type { HintState } from "./useHint";

const RulesSheet = lazy(() => import("../learn/RulesSheet"));

interface ToolProps {
  icon: IconName;
  label: string;
  onClick?: () => void;
  href?: string;
  disabled?: boolean;
  busy?: boolean;
  pressed?: boolean;
  unread?: number;
}

/** An icon over a word: six of them fit across the narrowest phone. */
function Tool({ label, pressed, unread = 0, ...rest }: ToolProps) {
  return (
    <Button
      kind="quiet"
      class="tool"
      aria-pressed={pressed}
      onClickCapture={ignoreSecondTap}
      {...rest}
    >
      {label}
      {unread > 0 && <span class="unread">{unread}</span>}
    </Button>
  );
}

function PlayTools({ live, game, seat, played, hint }: Props) {
  const [asking, setAsking] = useState<"resign" | "draw" | null>(null);
  const offered = (kind: string) => game.offers.some((offer) => offer.kind === kind);
  const movers = played.map(({ side }) => side);
  const canUndo = seat.side ? movers.includes(seat.side) : movers.length > 0;
  const abortable = game.abort_at_ms !== null;
  const who = seat.side ? "own" : "shared";
  return (
    <>
      {!game.rated && !game.tournament && (
        <Tool
          icon="undo"
          label={t("game.undo")}
          disabled={!canUndo || offered("takeback")}
          onClick={() => live.request({ type: "offer", game: game.id, kind: "takeback" })}
        />
      )}
      {opponentKind(game) === "computer" && (
        <Tool
          icon="hint"
          label={t("game.hint")}
          disabled={!seat.toMove}
          busy={hint.busy}
          onClick={hint.ask}
        />
      )}
      <Tool
        icon="draw"
        label={t("game.draw")}
        disabled={abortable || offered("draw")}
        onClick={() => setAsking("draw")}
      />
      {abortable ? (
        <Tool
          key="abort"
          icon="close"
          label={t("game.abort")}
          onClick={() => live.request({ type: "abort", game: game.id })}
        />
      ) : (
        <Tool icon="flag" label={t("game.resign")} onClick={() => setAsking("resign")} />
      )}
      {asking && (
        <Confirm
          title={t(`game.confirm.${asking}.title`)}
          action={t(asking === "resign" ? "game.resign" : `game.confirm.draw.${who}Action`)}
          kind={asking === "resign" ? "danger" : "primary"}
          onClose={() => setAsking(null)}
          onConfirm={() =>
            live.request(
              asking === "resign"
                ? { type: "resign", game: game.id }
                : { type: "offer", game: game.id, kind: "draw" },
            )
          }
        >
          {t(`game.confirm.${asking}.${who}`, { side: t(`sides.${game.turn}`) })}
        </Confirm>
      )}
    </>
  );
}

function NextStep({ game, seat, rematch }: Props) {
  if (game.tournament)
    return (
      <Button kind="primary" class="next-step" href={url`/tournament/${game.tournament}`}>
        {t("tournament.back")}
      </Button>
    );
  const next = rematch.series?.next_game;
  const canAsk = seat.rival || (seat.playing && ["computer", "self"].includes(opponentKind(game)));
  if (canAsk && !next)
    return (
      <Button
        kind="primary"
        class="next-step"
        onClickCapture={ignoreSecondTap}
        busy={rematch.busy}
        disabled={rematch.offer !== null}
        onClick={rematch.ask}
      >
        {t("game.rematch")}
      </Button>
    );
  return (
    <Button kind="primary" class="next-step" href={next ? url`/game/${next}` : "/"}>
      {t(next ? "game.nextGame" : "game.newGame")}
    </Button>
  );
}

interface Props extends GameProps {
  played: PlayedMove[];
  chat: Chat;
  hint: HintState;
  rematch: Rematch;
  onFlip: () => void;
}

export function Controls(props: Props) {
  const { live, game, seat, chat, onFlip } = props;
  const [open, setOpen] = useState<"rules" | "more" | null>(null);
  const close = () => setOpen(null);
  const ended = game.status === "ended";
  const stored = live.device ? live.device.uploadedAs.value : game.id;
  const replay = stored && url`/replay/${stored}`;
  return (
    <div class="tools">
      {seat.playing && game.status === "playing" && <PlayTools {...props} />}
      {seat.playing && game.status === "waiting" && (
        <Tool
          icon="close"
          label={t("invite.cancel")}
          onClick={() => live.request({ type: "abort", game: game.id })}
        />
      )}
      {ended && <NextStep {...props} />}
      {ended && replay && game.reason !== "aborted" && game.moves.length > 0 && (
        <>
          <Tool icon="chart" label={t("game.review")} href={`${replay}?review=1`} />
          <Tool icon="play" label={t("game.replay")} href={replay} />
        </>
      )}
      {seat.rival && !chat.pinned && (
        <Tool
          icon="chat"
          label={t("chat.title")}
          pressed={chat.open}
          unread={chat.unread}
          onClick={chat.toggle}
        />
      )}
      {!ended && <Tool icon="book" label={t("game.rules")} onClick={() => setOpen("rules")} />}
      <Tool icon="more" label={t("game.more")} onClick={() => setOpen("more")} />
      {open === "rules" && (
        <Dialog
          wide
          title={t("rules.title", { variant: variantName(game.variant) })}
          onClose={close}
        >
          <RulesSheet variant={game.variant} />
        </Dialog>
      )}
      {open === "more" && (
        <MoreMenu live={live} game={game} seat={seat} onFlip={onFlip} onClose={close} />
      )}
    </div>
  );
}
