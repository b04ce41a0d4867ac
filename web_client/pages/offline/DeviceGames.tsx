// The part of My games that needs no network: the games that the server does not have yet.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { url } from "../../net/http";
import { saveRecord } from "../../offline/record";
import type { SavedGame } from "../../offline/saved-game";
import { forgetGame, savedGames, saveGame, storageTrouble } from "../../offline/store";
import { holder, summaryOf } from "../../offline/views";
import { Button, Confirm } from "../../ui";
import { GameRow } from "../archive/GameRows";

export function gamesOnDevice(): SavedGame[] {
  return Object.values(savedGames.value)
    .filter(({ uploaded, ending, moves }) => !uploaded && (!ending || moves.length > 0))
    .sort((a, b) => b.started_at.localeCompare(a.started_at));
}

function DeviceGame({ game }: { game: SavedGame }) {
  const [deleting, setDeleting] = useState(false);
  const { key, ending, refusal } = game;
  return (
    <li class="stack">
      <GameRow game={summaryOf(game)} viewer={holder().id} href={url`/offline/${key}`} />
      {ending && (
        <p class={refusal ? "small" : "muted small"}>
          {refusal ? t("offline.refused", { reason: errorText(refusal) }) : t("offline.waiting")}
        </p>
      )}
      <div class="row">
        <Button icon="download" onClick={() => saveRecord(game)}>
          {t("offline.save")}
        </Button>
        {refusal && (
          <Button onClick={() => saveGame({ ...game, refusal: undefined })}>
            {t("common.retry")}
          </Button>
        )}
        <Button kind="quiet" icon="trash" onClick={() => setDeleting(true)}>
          {t("offline.delete")}
        </Button>
      </div>
      {deleting && (
        <Confirm
          title={t("offline.deleteTitle")}
          action={t("offline.delete")}
          kind="danger"
          onClose={() => setDeleting(false)}
          onConfirm={() => forgetGame(key)}
        >
          {t("offline.deleteText")}
        </Confirm>
      )}
    </li>
  );
}

export function DeviceGames() {
  const games = gamesOnDevice();
  const trouble = storageTrouble.value;
  if (!games.length) return null;
  return (
    <section class="stack">
      <h2>{t("offline.title")}</h2>
      {trouble && <p role="alert">{t(`offline.storage.${trouble}`)}</p>}
      <ul class="game-rows">
        {games.map((game) => (
          <DeviceGame key={game.key} game={game} />
        ))}
      </ul>
    </section>
  );
}
