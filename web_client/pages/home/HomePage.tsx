import "./home.css";
import "./panels.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { VARIANT_IDS } from "../../board";
import { club } from "../../device/club";
import { t } from "../../i18n";
import { NoticeList } from "../../lobby/NoticeList";
import { putOffChallenges } from "../../lobby/put-off";
import { ownState } from "../../lobby/state";
import { useLobby } from "../../lobby/useLobby";
import { keepComputerSoon } from "../../net/offline";
import { socket } from "../../net/socket";
import { Contact } from "../../shell/Contact";
import { lazy } from "../../shell/lazy";
import { navigate, query } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Icon, Loading } from "../../ui";
import { variant, type Way } from "./choices";
import { Events } from "./Events";
import { LiveGames, OwnGames, UnsentMoves, WaitingGames } from "./games";
import { Hero } from "./Hero";
import { Pools } from "./Pools";
import { Online, OpenSeeks } from "./people";
import { ChallengeSheet, ComputerSheet, PlainSheet, StrangerSheet } from "./sheets";

const Following = lazy(() => import("./Following"));
const Standing = lazy(() => import("./Standing"));

const WAYS = [
  { way: "friend", icon: "link" },
  { way: "stranger", icon: "users" },
  { way: "computer", icon: "computer" },
  { way: "self", icon: "phone" },
] as const;

export default function HomePage() {
  useTitle(t("lobby.tagline"));
  const lobby = useLobby();
  const [sheet, setSheet] = useState<Way | null>(null);
  const [rival, setRival] = useState("");
  const close = () => setSheet(null);
  const standing = putOffChallenges.value.length + (ownState.value?.slow_seeks.length ?? 0);

  function challenge(name: string): void {
    setRival(name);
    setSheet("challenge");
  }

  useLayoutEffect(() => keepComputerSoon(variant.value), [variant.value]);

  // Other pages link here with ?variant=ID or ?challenge=NAME.
  useLayoutEffect(() => {
    const linked = VARIANT_IDS.find((id) => id === query.value.get("variant"));
    const name = query.value.get("challenge");
    if (linked) variant.value = linked;
    if (name) challenge(name);
    if (linked || name) navigate("/", { replace: true });
  }, [query.value]);

  return (
    <div class="page home">
      {club.welcome && (
        <p class="home-welcome" dir="auto">
          {club.welcome}
        </p>
      )}
      <UnsentMoves />
      <WaitingGames />
      <div class="home-start">
        <Hero />
        <div class="home-ways">
          {WAYS.map(({ way, icon }) => (
            <button key={way} type="button" class={way} onClick={() => setSheet(way)}>
              <span class="home-way-icon">
                <Icon name={icon} />
              </span>
              <b>{t(`lobby.ways.${way}.name`)}</b>
              <small>{t(`lobby.ways.${way}.note`)}</small>
            </button>
          ))}
        </div>
        <Pools pools={lobby?.pools ?? []} />
      </div>
      <NoticeList />
      <Events online={!!lobby} />
      <OwnGames />
      {lobby ? (
        <div class="home-panels">
          {standing > 0 && <Standing />}
          {!!ownState.value?.following.length && <Following />}
          <OpenSeeks lobby={lobby} />
          <LiveGames lobby={lobby} />
          <Online lobby={lobby} onChallenge={challenge} />
        </div>
      ) : socket.status.value === "lost" ? (
        <p class="card muted">{t("offline.home")}</p>
      ) : (
        <Loading />
      )}
      <Contact />
      {(sheet === "friend" || sheet === "self") && <PlainSheet way={sheet} onClose={close} />}
      {sheet === "stranger" && <StrangerSheet onClose={close} />}
      {sheet === "computer" && <ComputerSheet onClose={close} />}
      {sheet === "challenge" && <ChallengeSheet name={rival} onClose={close} />}
    </div>
  );
}
