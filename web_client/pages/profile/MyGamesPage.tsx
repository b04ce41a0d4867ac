import { t } from "../../i18n";
import { api, outOfReach, url } from "../../net/http";
import type { GamePage, PlayerView } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { started } from "../../offline";
import { savedGames } from "../../offline/store";
import { useTitle } from "../../shell/title";
import { WaitForSession } from "../../shell/WaitForSession";
import { Button, Empty, Failure, Loading, useLoad } from "../../ui";
import { GameList } from "../archive/GameList";
import { DeviceGames, gamesOnDevice } from "../offline/DeviceGames";
import { RecentGames } from "../offline/RecentGames";
import { Download } from "./Download";
import "./profile.css";

function NoGames() {
  if (gamesOnDevice().length) return null;
  return (
    <Empty title={t("myGames.empty")} text={t("myGames.emptyText")}>
      <Button kind="primary" href="/">
        {t("game.newGame")}
      </Button>
    </Empty>
  );
}

async function hasGames(status: "open" | "ended"): Promise<boolean> {
  const { games } = await api.get<GamePage>("/api/me/games", { status, limit: 1 });
  return games.length > 0;
}

function Games({ player }: { player: PlayerView }) {
  const { data, error, reload } = useLoad(
    () => Promise.all([hasGames("open"), hasGames("ended")]),
    [],
  );
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  const [open, ended] = data;
  if (!open && !ended) return <NoGames />;
  return (
    <>
      {open && (
        <section class="stack">
          <h2>{t("myGames.open")}</h2>
          <GameList path="/api/me/games" fixed={{ status: "open" }} viewer={player.id} />
        </section>
      )}
      {player.kind === "guest" && (
        <div class="card profile-nudge">
          <p>{t("myGames.guest", { name: player.name })}</p>
          <Button href="/signin?mode=up&next=/games">{t("account.create")}</Button>
        </div>
      )}
      {ended && (
        <section class="stack">
          <div class="row spread">
            <h2>{t("myGames.ended")}</h2>
            <Download path="/api/me/pgn" file="jare-games.pgn">
              {t("profile.download")}
            </Download>
          </div>
          <GameList
            path="/api/me/games"
            fixed={{ status: "ended" }}
            filters={["variant", "result", "rated", "since", "until"]}
            viewer={player.id}
          />
        </section>
      )}
    </>
  );
}

export default function MyGamesPage() {
  useTitle(t("nav.games"));
  const player = me.value;
  useLoad(started, []);
  // An upload moves a game from the device's list to the server's, which is then read again.
  const uploaded = Object.values(savedGames.value).map((game) => game.uploaded ?? "");
  return (
    <div class="page">
      <div class="row spread">
        <h1>{t("nav.games")}</h1>
        {player && player.kind !== "guest" && (
          <Button icon="chart" href={url`/player/${player.name}`}>
            {t("profile.mine")}
          </Button>
        )}
      </div>
      <DeviceGames />
      {outOfReach.value && <RecentGames />}
      {player === undefined && <WaitForSession />}
      {player === null && <NoGames />}
      {player && <Games key={player.id + uploaded.join("")} player={player} />}
    </div>
  );
}
