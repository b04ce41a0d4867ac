// Games in progress: one's own to go back to, and others' to watch.
import { MiniBoard } from "../../board";
import { t } from "../../i18n";
import { termsText } from "../../i18n/format";
import { ownGames } from "../../lobby/own-games";
import { url } from "../../net/http";
import { useLiveGame } from "../../net/live-game";
import { localGames } from "../../net/local-games";
import { opponentKind } from "../../net/opponents";
import type { GameSummary, LobbyState, OwnGame } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Button, PlayerName, playerName, versusText } from "../../ui";

/** Beyond these, the start screen shows only games in which it is the player's turn. */
const OWN_SHOWN = 4;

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

function GameLink({ game, title, yourTurn, href }: GameLinkProps) {
  return (
    <li>
      <a class="home-game" href={href ?? url`/game/${game.id}`}>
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
  game: GameSummary | OwnGame;
  title: string;
  yourTurn?: boolean;
  href?: string;
}

export function OwnGames() {
  const here = localGames.value;
  const all = ownGames.value.filter(({ id }) => !here.some((game) => game.continues === id));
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
          <GameLink key={game.id} game={game} title={ownTitle(game)} yourTurn={game.your_turn} />
        ))}
      </ul>
      {(shown.length < all.length || here.length > OWN_SHOWN) && (
        <Button href="/games">{t("nav.games")}</Button>
      )}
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
