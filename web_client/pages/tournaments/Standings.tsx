import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { api, url } from "../../net/http";
import type { PlayerView, Standing, Tournament } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Button, Confirm, IconButton, playerName, useAction, useLoad } from "../../ui";
import { LEADERS } from "./useTournament";

interface LineProps {
  line: Standing;
  onRemove?: (player: PlayerView) => void;
}

function Line({ line, onRemove }: LineProps) {
  const { rank, player, score, status, recent = [], on_run, tie_break } = line;
  const own = player.id === me.value?.id;
  const notes = [
    status !== "active" && t(`tournament.entrant.${status}`),
    recent.join(" "),
    !!tie_break && t("tournament.tieBreak", { score: tie_break }),
  ];
  return (
    <li class={own ? "own" : undefined} aria-current={own}>
      <span class="standings-rank muted">{rank}</span>
      <span class="standings-name">
        <b>{playerName(player)}</b>
        <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {on_run && <span class="badge gold">×2</span>}
      <span class="standings-score">{score}</span>
      {onRemove && !own && (status === "active" || status === "paused") && (
        <IconButton
          icon="close"
          label={t("tournament.remove", { name: playerName(player) })}
          onClick={() => onRemove(player)}
        />
      )}
    </li>
  );
}

/** The leaders are live. Later pages are as they stood when they were turned to. */
export function Standings({ tournament, reload }: { tournament: Tournament; reload: () => void }) {
  const { id, format, status, players, organiser } = tournament;
  const [offset, setOffset] = useState(0);
  const [managing, setManaging] = useState(false);
  const [removing, setRemoving] = useState<PlayerView>();
  const [run] = useAction();
  const later = useLoad(
    async () =>
      offset ? api.get<Tournament>(url`/api/tournaments/${id}`, { offset, limit: LEADERS }) : null,
    [offset],
  );
  const page = (offset ? later.data?.standings : null) ?? tournament.standings;
  const own = tournament.me?.standing;
  const lines = own && !page.some(({ player }) => player.id === own.player.id) ? [own] : [];
  const mayRemove = organiser?.id === me.value?.id && ["scheduled", "running"].includes(status);
  const remove = (player: PlayerView) =>
    run(() =>
      api.delete(url`/api/tournaments/${id}/players/${player.id}`).then(() => {
        reload();
        later.reload();
      }),
    );
  return (
    <section class="card stack standings">
      <div class="row spread">
        <h2>{t("tournament.standings")}</h2>
        <span class="muted small">{t("tournament.players", { count: players })}</span>
      </div>
      {players > 0 && (
        <ol>
          {[...page, ...lines].map((line) => (
            <Line key={line.player.id} line={line} onRemove={managing ? setRemoving : undefined} />
          ))}
        </ol>
      )}
      {format === "arena" && (players > LEADERS || offset > 0) && (
        <div class="button-pair">
          <Button disabled={!offset} onClick={() => setOffset(offset - LEADERS)}>
            {t("tournament.higher")}
          </Button>
          <Button
            disabled={offset + LEADERS >= players}
            onClick={() => setOffset(offset + LEADERS)}
          >
            {t("tournament.lower")}
          </Button>
        </div>
      )}
      {mayRemove && players > 0 && (
        <Button kind="quiet" aria-pressed={managing} onClick={() => setManaging(!managing)}>
          {t("tournament.manage")}
        </Button>
      )}
      {removing && (
        <Confirm
          title={t("tournament.remove", { name: playerName(removing) })}
          action={t("tournament.removeAction")}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          {t("tournament.removeText")}
        </Confirm>
      )}
    </section>
  );
}
