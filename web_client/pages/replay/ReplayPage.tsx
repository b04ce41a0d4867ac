import "./replay.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { keepRecent } from "../../device/recent-games";
import { t } from "../../i18n";
import { api, isMissing, outOfReach, url } from "../../net/http";
import { useLiveGame } from "../../net/live-game";
import type { Replay, Snapshot } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Button, Empty, Failure, Loading, useLoad } from "../../ui";
import { keptReplay } from "./kept";
import { ReplayTable } from "./ReplayTable";

/** Watches a game that is still going on, and says when the copy in hand has fallen behind. */
function Follow({ game, onBehind }: { game: Snapshot; onBehind: () => void }) {
  const seq = useLiveGame(game.id).game.value?.seq ?? 0;
  useEffect(() => {
    if (seq > game.seq) onBehind();
  }, [seq]);
  return null;
}

export default function ReplayPage({ id }: { id: string }) {
  const loaded = useLoad(() => api.get<Replay>(url`/api/games/${id}/replay`), [id]);
  // If catching up with a live game fails, what was on show stays.
  const latest = useRef(loaded.data);
  const kept = useMemo(() => keptReplay(id), [id]);
  const unreachable = outOfReach.value || loaded.error;
  latest.current = loaded.data ?? latest.current ?? (unreachable ? kept : undefined);
  const replay = isMissing(loaded.error) ? undefined : latest.current;
  useEffect(() => {
    const { white, black } = loaded.data?.game ?? {};
    const own = me.value && [white?.id, black?.id].includes(me.value.id);
    if (loaded.data && own) keepRecent(loaded.data);
  }, [loaded.data, me.value]);
  if (replay)
    return (
      <>
        <ReplayTable replay={replay} />
        {replay.game.status !== "ended" && <Follow game={replay.game} onBehind={loaded.reload} />}
      </>
    );
  const { error } = loaded;
  if (isMissing(error))
    return (
      <Empty page icon="search" title={t("game.missing")} text={t("game.missingText")}>
        <Button kind="primary" href="/archive">
          {t("nav.archive")}
        </Button>
      </Empty>
    );
  return error ? <Failure page error={error} onRetry={loaded.reload} /> : <Loading />;
}
