// Games in progress: one's own to go back to, and others' to watch.
import { useLayoutEffect } from "preact/hooks";
import { MiniBoard } from "../../board";
import { t } from "../../i18n";
import { termsText } from "../../i18n/format";
import { followOwnGames, ownGames } from "../../lobby/own-games";
import { url } from "../../net/http";
import { useLiveGame } from "../../net/live-game";
import type { GameSummary, LobbyState } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Button, PlayerName, playerName, versusText } from "../../ui";

const isOwn = (game: GameSummary) => [game.white, game.black].some((p) => p?.id === me.value?.id);

function Picture({ game, position = game.position, lastMove }: PictureProps) {
  return (
    <div class="home-picture" aria-hidden="true">
      <MiniBoard variant={game.variant} position={position} lastMove={lastMove} />
    </div>
  );
}

interface PictureProps {
  game: GameSummary;
  position?: string;
  lastMove?: string;
}

function ownTitle(game: GameSummary): string {
  if (game.source === "self") return t("game.oneDevice");
  if (game.status === "waiting") return t("lobby.own.invitation");
  return playerName(game.white?.id === me.value?.id ? game.black : game.white);
}

function GameLink({ game, title, yourTurn }: GameLinkProps) {
  return (
    <li>
      <a class="home-game" href={url`/game/${game.id}`}>
        <Picture game={game} />
        <span>
          <b>{title}</b>
          <span class="muted small">{termsText([game.variant], game)}</span>
          {yourTurn && <span class="badge gold">{t("game.yourTurn")}</span>}
        </span>
      </a>
    </li>
  );
}

interface GameLinkProps {
  game: GameSummary;
  title: string;
  yourTurn?: boolean;
}

export function OwnGames() {
  const player = me.value?.id;
  useLayoutEffect(() => (player ? followOwnGames(player) : undefined), [player]);
  const data = ownGames.value;
  if (!data?.games.length) return null;
  return (
    <section class="card home-panel home-own">
      <h2>{t("lobby.own.title")}</h2>
      <ul class="home-games">
        {data.games.map((game) => (
          <GameLink
            key={game.id}
            game={game}
            title={ownTitle(game)}
            yourTurn={game.status === "playing" && game[game.turn]?.id === player}
          />
        ))}
      </ul>
      {data.next && <Button href="/games">{t("nav.games")}</Button>}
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
  const rest = games.filter((game) => game !== featured);
  return (
    <section class="card home-panel">
      <h2>{t("lobby.live.title")}</h2>
      {featured ? (
        <Featured key={featured.id} game={featured} />
      ) : (
        <>
          <p class="muted">{t("lobby.live.empty")}</p>
          <Button icon="eye" href="/archive">
            {t("lobby.live.archive")}
          </Button>
        </>
      )}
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
