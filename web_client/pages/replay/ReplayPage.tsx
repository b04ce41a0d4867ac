import "./replay.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { api, isMissing, url } from "../../net/http";
import { useLiveGame } from "../../net/live-game";
import type { Replay, Snapshot } from "../../net/protocol.gen";
import { Button, Empty, Failure, Loading, useLoad } from "../../ui";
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
  latest.current = loaded.data ?? latest.current;
  const replay = latest.current;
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
