// Games in progress: one's own to go back to, and others' to watch.
import type { ComponentChildren } from "preact";
import { MiniBoard } from "../../board";
import { t } from "../../i18n";
import { duration, termsText } from "../../i18n/format";
import { waitingGames } from "../../inbox/news";
import { pushChoice } from "../../inbox/push-choice";
import { ownGames } from "../../lobby/own-games";
import { url } from "../../net/http";
import { useLiveGame } from "../../net/live-game";
import { localGames } from "../../net/local-games";
import { opponentKind } from "../../net/opponents";
import type { GameSummary, LobbyState, OwnGame } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { unsentMoves } from "../../net/unsent-moves";
import { isRunningOut } from "../../table/deadline";
import { Button, PlayerName, playerName, useTick, versusText } from "../../ui";

/** Beyond these, the start screen shows only games in which it is the player's turn. */
const OWN_SHOWN = 4;
const MINUTE_MS = 60_000;

const isOwn = (game: GameSummary) => [game.white, game.black].some((p) => p?.id === me.value?.id);

function Picture({ game, position = game.position, lastMove }: PictureProps) {
  return (
    <div class="home-picture" aria-hidden="true">
      <MiniBoard variant={game.variant} position={position} lastMove={lastMove} />
    </div>
  );
}

interface PictureProps {
  game: GameSummary | OwnGame;
  position?: string;
  lastMove?: string;
}

function ownTitle(game: OwnGame): string {
  if (opponentKind(game) === "self") return t("game.oneDevice");
  if (game.status === "waiting") return t("lobby.own.invitation");
  return playerName(game.opponent ?? null);
}

function GameLink({ game, title, children, href }: GameLinkProps) {
  return (
    <li>
      <a class="home-game" href={href ?? url`/game/${game.id}`}>
        <Picture game={game} />
        <span>
          <b>{title}</b>
          <span class="muted small">{termsText([game.variant], game)}</span>
          {children}
        </span>
      </a>
    </li>
  );
}

interface GameLinkProps {
  game: GameSummary | OwnGame;
  title: string;
  href?: string;
  children?: ComponentChildren;
}

/** For a player with a slow game, until they have chosen. It only leads to the explanation. */
function PushInvitation() {
  if (pushChoice.value || !ownGames.value.some((game) => game.days_per_move)) return null;
  return (
    <Button kind="quiet" icon="bell" class="home-invitation" href="/inbox">
      {t("inbox.push.invite")}
    </Button>
  );
}

function TimeLeft({ game }: { game: OwnGame }) {
  useTick(MINUTE_MS);
  const left_ms = Date.parse(game.move_by ?? "") - Date.now();
  const low = isRunningOut(left_ms, game.days_per_move ?? 0);
  return (
    <span class={`badge ${low ? "danger" : "gold"}`}>
      {t("inbox.left", { time: duration(left_ms) })}
    </span>
  );
}

/** It needs nothing from the server, so it also shows when the app is opened offline. */
export function UnsentMoves() {
  const count = Object.keys(unsentMoves.value).length;
  if (!count) return null;
  return (
    <p class="card home-unsent" role="status">
      <b>{t("lobby.own.unsent", { count })}</b> {t("game.slow.kept")}
    </p>
  );
}

/** It has them all. A long list scrolls by itself, so the ways to start a game stay near. */
export function WaitingGames() {
  const games = waitingGames.value;
  if (!games.length) return null;
  return (
    <section class="card home-panel home-waiting">
      <h2>
        {t("inbox.waiting")} <span class="badge gold">{games.length}</span>
      </h2>
      <ul class="home-games">
        {games.map((game) => (
          <GameLink key={game.id} game={game} title={ownTitle(game)}>
            <TimeLeft game={game} />
          </GameLink>
        ))}
      </ul>
      <PushInvitation />
    </section>
  );
}

export function OwnGames() {
  const here = localGames.value;
  const all = ownGames.value.filter(
    (own) => !waitingGames.value.includes(own) && !here.some((game) => game.continues === own.id),
  );
  const shown = all.filter((game, index) => game.your_turn || index < OWN_SHOWN);
  if (!all.length && !here.length) return null;
  return (
    <section class="card home-panel home-own">
      <h2>{t("lobby.own.title")}</h2>
      <ul class="home-games">
        {here.slice(0, OWN_SHOWN).map((game) => (
          <GameLink
            key={game.id}
            game={game}
            title={versusText(game)}
            href={url`/offline/${game.id}`}
          />
        ))}
        {shown.map((game) => (
          <GameLink key={game.id} game={game} title={ownTitle(game)}>
            {game.your_turn && <span class="badge gold">{t("game.yourTurn")}</span>}
          </GameLink>
        ))}
      </ul>
      {(shown.length < all.length || here.length > OWN_SHOWN) && (
        <Button href="/games">{t("nav.games")}</Button>
      )}
      {!waitingGames.value.length && <PushInvitation />}
    </section>
  );
}

function Featured({ game }: { game: GameSummary }) {
  const live = useLiveGame(game.id).game.value;
  const seat = (side: "white" | "black") => (
    <span class="home-seat">
      <i class={`pebble ${side}`} />
      <PlayerName player={game[side]} />
    </span>
  );
  return (
    <a class="home-featured" href={url`/game/${game.id}`}>
      {seat("black")}
      <Picture game={game} position={live?.position} lastMove={live?.moves.at(-1)} />
      {seat("white")}
      <span class="muted small">{termsText([game.variant], game)}</span>
    </a>
  );
}

export function LiveGames({ lobby }: { lobby: LobbyState }) {
  const games = lobby.games.filter((game) => !isOwn(game));
  const featured = games.find((game) => game.id === lobby.featured) ?? games[0];
  if (!featured) return null;
  const rest = games.filter((game) => game !== featured);
  return (
    <section class="card home-panel">
      <h2>{t("lobby.live.title")}</h2>
      <Featured key={featured.id} game={featured} />
      {rest.length > 0 && (
        <ul class="home-games">
          {rest.map((game) => (
            <GameLink key={game.id} game={game} title={versusText(game)} />
          ))}
        </ul>
      )}
    </section>
  );
}
