import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board, describePosition, opponent, parsePosition, retrace, useChoice } from "../../board";
import { keepRecent } from "../../device/recent-games";
import { t } from "../../i18n";
import { paceName, variantName } from "../../i18n/format";
import type { Side } from "../../net/protocol.gen";
import { socket } from "../../net/socket";
import { useHeldRelease } from "../../shell/release";
import { useTitle } from "../../shell/title";
import { MoveField, MoveList, Table, useColumns, useMoveFeedback } from "../../table";
import { toast, versusText } from "../../ui";
import { ChatPanel } from "./ChatPanel";
import { useConfirmation } from "./Confirmation";
import { Controls } from "./Controls";
import { useComputerAtHand } from "./GoOnHere";
import { Invitation } from "./Invitation";
import { Player } from "./Player";
import { useEarlyPosition, usePremove } from "./Premove";
import { useRematch } from "./Rematch";
import { Status } from "./Status";
import type { GameProps } from "./seat";
import { useAlerts } from "./useAlerts";
import { useChat } from "./useChat";
import { useHint } from "./useHint";
import { useLookBack } from "./useLookBack";
import { useGoingOn } from "./useNextWaiting";

export function GameTable(props: GameProps) {
  const { live, game, seat } = props;
  const { variant } = game;
  const choice = useChoice();
  const [flipped, setFlipped] = useState(false);
  const columns = useColumns();
  const chat = useChat(game, seat, columns === 3);
  const chatOpen = chat.open && !chat.pinned;
  const rematch = useRematch(props);
  const hint = useHint(props);
  useComputerAtHand(props);
  const confirmation = useConfirmation(props);
  useAlerts(props);
  useGoingOn(props, chatOpen || chat.unread > 0);
  const seated = seat.playing && game.status === "playing";
  const hurried = seated && !game.days_per_move && !live.device;
  useLayoutEffect(() => (hurried ? socket.hurry() : undefined), [hurried]);
  useHeldRelease(seat.playing && game.status !== "ended");
  useEffect(() => {
    if (seat.playing && !live.device && game.status === "ended") keepRecent({ game });
  }, [game, seat.playing]);

  // A chosen move shows at once. A typed one that is not legal is sent only to learn why.
  const pending = live.pending.value;
  const chosen = pending?.move ?? confirmation.move;
  const early = chosen && game.legal.includes(chosen) ? chosen : null;
  const played = useMemo(
    () => retrace(variant, game.start_position, early ? [...game.moves, early] : game.moves),
    [game.moves, early],
  );
  const position =
    useEarlyPosition(props, early) || (early && played.at(-1)?.position) || game.position;
  const premove = usePremove(props, position, played.length);
  useMoveFeedback(variant, position, played.length, played.at(-1)?.move);

  const [shownCount, lookAt] = useLookBack(played.length, game.status === "ended");
  const past = shownCount < played.length;
  const lastShown = played[shownCount - 1];
  const shown = past ? (lastShown?.position ?? game.start_position) : position;
  const legal = seat.toMove && !chosen && !past ? game.legal : [];
  const ahead = past || !premove.options.length ? null : premove.options;
  const hinted = hint.move && legal.length ? [{ move: hint.move }] : [];
  const held = pending ? "game.sending" : "game.slow.confirmFirst";
  const idle = past ? "game.returnFirst" : chosen ? held : "errors.not_your_turn";
  const idleReason = seated ? t(idle) : undefined;
  const play = confirmation.choose;

  const title = `${variantName(variant)} · ${versusText(game)}`;
  useTitle(title);

  // Whoever opens an invitation sits where they will play.
  const own = seat.side ?? (game.black ? "white" : "black");
  const near = flipped ? opponent(own) : own;
  const player = (side: Side) => (
    <Player key={side} {...props} side={side} position={shown} series={rematch.series} />
  );
  const terms = [
    variantName(variant),
    paceName(game),
    t(game.offline ? "offline.played" : game.rated ? "common.rated" : "common.casual"),
    !seat.playing && game.status === "playing" && t("game.watching"),
  ];

  return (
    <Table
      uncovered
      title={title}
      top={player(opponent(near))}
      bottom={player(near)}
      board={
        <>
          <Board
            variant={variant}
            position={shown}
            legal={ahead ?? legal}
            onMove={game.status === "waiting" ? undefined : ahead ? premove.choose : play}
            onStray={(reason) => toast(ahead ? t(idle) : reason)}
            onCancel={premove.move ? premove.cancel : undefined}
            mover={ahead && seat.side}
            idleReason={idleReason}
            choice={choice}
            lastMove={lastShown?.move}
            arrows={premove.move ? [{ move: premove.move, tone: "gold" }] : hinted}
            flipped={flipped}
          />
          {game.status === "waiting" && <Invitation {...props} />}
        </>
      }
      status={
        <Status
          rematch={rematch}
          confirmation={confirmation}
          premove={premove}
          {...props}
          position={position}
          choice={choice}
          past={past ? { count: shownCount, onReturn: () => lookAt(played.length) } : null}
        />
      }
      controls={
        <Controls
          {...props}
          played={played}
          chat={chat}
          hint={hint}
          rematch={rematch}
          onFlip={() => setFlipped(!flipped)}
        />
      }
      aside={chat.pinned && <ChatPanel chat={chat} />}
    >
      <p class="game-terms">{terms.filter(Boolean).join(" · ")}</p>
      {chatOpen ? (
        <ChatPanel chat={chat} scrolledTo={columns === 1} />
      ) : (
        <MoveList moves={played} current={shownCount} onSelect={lookAt} />
      )}
      {seated && !chatOpen && (
        <MoveField
          legal={legal}
          choice={choice}
          onMove={play}
          onIllegal={play}
          idleReason={idleReason}
          describe={() => describePosition(parsePosition(variant, shown))}
        />
      )}
    </Table>
  );
}
