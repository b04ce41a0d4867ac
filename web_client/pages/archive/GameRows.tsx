import "./archive.css";
import { MiniBoard, SIDES } from "../../board";
import { t } from "../../i18n";
import { paceName, sideName, timeAgo, variantName } from "../../i18n/format";
import { url } from "../../net/http";
import { opponentKind } from "../../net/opponents";
import type { GameSummary, Side } from "../../net/protocol.gen";
import { resultText } from "../../table";
import { Icon, PlayerName } from "../../ui";
import { DeleteImports } from "./DeleteImports";

interface RowProps {
  game: GameSummary;
  /** The id of the player from whose side results are told. */
  viewer?: string;
}

const isImported = (game: GameSummary) => opponentKind(game) === "nobody";

function State({ game, viewer }: RowProps) {
  const own = SIDES.filter((side) => viewer !== undefined && game[side]?.id === viewer);
  if (game.status === "waiting") return <span class="badge">{t("archive.waiting")}</span>;
  if (game.status === "playing")
    return own.includes(game.turn) ? (
      <span class="badge gold">{t("game.yourTurn")}</span>
    ) : (
      <span class="badge">{t("archive.playing")}</span>
    );
  if (own.length !== 1 || !game.winner) return <span class="badge">{resultText(game)}</span>;
  const won = own[0] === game.winner;
  return (
    <span class={won ? "badge accent" : "badge danger"}>
      {t(won ? "archive.results.win" : "archive.results.loss")}
    </span>
  );
}

export function GameRow({ game, viewer, href: given }: RowProps & { href?: string }) {
  const { variant, position } = game;
  const seat = (side: Side) => (
    <div key={side} class="game-row-seat">
      <i class={`pebble ${side}`} role="img" aria-label={sideName(side)} />
      {opponentKind(game) === "self" ? <b>{sideName(side)}</b> : <PlayerName player={game[side]} />}
      {game.winner === side && <Icon name="trophy" />}
    </div>
  );
  const terms = [
    variantName(variant),
    (game.time_control || game.days_per_move) && paceName(game),
    game.offline && t("offline.played"),
    game.rated && t("common.rated"),
    isImported(game) && t("replay.imported"),
    t("archive.moves", { count: game.move_count }),
  ];
  const href = game.status === "ended" ? url`/replay/${game.id}` : url`/game/${game.id}`;
  return (
    <a class="game-row" href={given ?? href}>
      <div aria-hidden="true">
        <MiniBoard variant={variant} position={position} />
      </div>
      <div class="game-row-text">
        {SIDES.map(seat)}
        <p class="muted small">{terms.filter(Boolean).join(" · ")}</p>
        <p class="row spread">
          <State game={game} viewer={viewer} />
          <time class="muted small" dateTime={game.created_at}>
            {timeAgo(game.created_at)}
          </time>
        </p>
      </div>
    </a>
  );
}

/** Each row leads to the game's replay, or to the game itself while it is open. */
export function GameRows({ games, viewer }: { games: readonly GameSummary[]; viewer?: string }) {
  return (
    <ul class="game-rows">
      {games.map((game) => (
        <li key={game.id} class={isImported(game) ? "deletable" : undefined}>
          <GameRow game={game} viewer={viewer} />
          {/* An import is listed only to its importer. */}
          {isImported(game) && <DeleteImports ids={[game.id]} />}
        </li>
      ))}
    </ul>
  );
}
