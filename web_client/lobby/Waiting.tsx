// The search for an opponent, in full and in brief.
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { clockFace, termsText } from "../i18n/format";
import { startGame } from "../net/games";
import { outOfReach } from "../net/http";
import { lazy } from "../shell/lazy";
import { Button, IconButton, Spinner, useAction, useTick } from "../ui";
import { type seeking, stopSeeking } from "./seeking";

const WhileWaiting = lazy(() => import("../pages/home/WhileWaiting"));

const WARM_UP_LEVEL = 2;

type Seek = NonNullable<typeof seeking.value>;

const searchTitle = () => t(outOfReach.value ? "lobby.waiting.offline" : "lobby.waiting.title");

function TimeWaited({ seek }: { seek: Seek }) {
  useTick(1000);
  return <span class="waited">{seek.since_ms && clockFace(Date.now() - seek.since_ms)}</span>;
}

/** `children` take the place of the time waited. */
export function BriefWaiting({ seek, children }: { seek: Seek; children?: ComponentChildren }) {
  return (
    <>
      <Spinner />
      <span class="sr-only">{searchTitle()}</span>
      {children || <TimeWaited seek={seek} />}
      <IconButton icon="close" label={t("lobby.waiting.stop")} onClick={stopSeeking} />
    </>
  );
}

export function Waiting({ seek }: { seek: Seek }) {
  const [run, busy] = useAction();
  const { variants } = seek.terms;
  const warmUp = () =>
    startGame({ variant: variants[0] ?? "shax", opponent: "computer", level: WARM_UP_LEVEL });
  return (
    <div class="notice waiting">
      <div class="row">
        <Spinner />
        <p>
          <b>{searchTitle()}</b>
          <span class="muted small">{termsText(variants, seek.terms)}</span>
        </p>
        <TimeWaited seek={seek} />
      </div>
      <div class="row">
        <Button onClick={stopSeeking}>{t("common.cancel")}</Button>
        <Button icon="computer" busy={busy} onClick={() => run(warmUp)}>
          {t("lobby.waiting.computer")}
        </Button>
      </div>
      <WhileWaiting terms={seek.terms} since_ms={seek.since_ms} />
    </div>
  );
}
