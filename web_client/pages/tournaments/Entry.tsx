// The player's own part: joining, pausing and leaving, and why they are waiting.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { api, url } from "../../net/http";
import type { Tournament } from "../../net/protocol.gen";
import { ensurePlayer, me } from "../../net/session";
import { Button, Confirm, playerName, useAction } from "../../ui";
import { LEADERS } from "./useTournament";

function situation({ me: own, status, format }: Tournament): string | null {
  if (!own) return status === "running" && format === "league" ? t("tournament.closed") : null;
  if (own.waiting === "missed") return t("tournament.waiting.missed");
  if (own.status !== "active") return t(`tournament.own.${own.status}`);
  if (status === "scheduled") return t("tournament.own.joined");
  if (format === "league") return t("tournament.own.league");
  return own.game ? null : t(`tournament.waiting.${own.waiting ?? "soon"}`);
}

interface Props {
  tournament: Tournament;
  onChange: (tournament: Tournament) => void;
}

function Action({ tournament, onChange }: Props) {
  const { id, me: own, status, format, rated } = tournament;
  const [run, busy] = useAction();
  const [leaving, setLeaving] = useState(false);
  const send = (action: "join" | "withdraw") =>
    run(async () => {
      await ensurePlayer();
      onChange(await api.post<Tournament>(url`/api/tournaments/${id}/${action}?limit=${LEADERS}`));
    });
  const leagueHasBegun = format === "league" && status === "running";

  if (own?.status === "active")
    return (
      <>
        <Button busy={busy} onClick={() => (leagueHasBegun ? setLeaving(true) : send("withdraw"))}>
          {t(status === "running" && !leagueHasBegun ? "tournament.pause" : "tournament.withdraw")}
        </Button>
        {leaving && (
          <Confirm
            title={t("tournament.withdraw")}
            action={t("tournament.withdraw")}
            onConfirm={() => send("withdraw")}
            onClose={() => setLeaving(false)}
          >
            {t("tournament.withdrawText")}
          </Confirm>
        )}
      </>
    );
  if (leagueHasBegun || (own && own.status !== "paused")) return null;
  if (rated && me.value?.kind !== "account")
    return (
      <Button kind="primary" href={url`/signin?next=/tournament/${id}`}>
        {t("tournament.signInToJoin")}
      </Button>
    );
  return (
    <Button kind="primary" busy={busy} onClick={() => send("join")}>
      {t(own ? "tournament.resume" : "tournament.join")}
    </Button>
  );
}

/** A link to each of the player's open games in a league. */
function LeagueGames({ tournament: { pairings, standings } }: Props) {
  const own = me.value?.id;
  return (
    <>
      {pairings.map(({ white, black, game, outcome }) => {
        if (!game || outcome || (white !== own && black !== own)) return null;
        const other = standings.find(({ player }) => player.id === (white === own ? black : white));
        return (
          <Button key={game} kind="primary" class="tournament-game" href={url`/game/${game}`}>
            {t("tournament.against", { name: playerName(other?.player ?? null) })}
          </Button>
        );
      })}
    </>
  );
}

export function Entry(props: Props) {
  const game = props.tournament.me?.game;
  const text = situation(props.tournament);
  return (
    <>
      {text && (
        <p class="tournament-situation" role="status">
          {text}
        </p>
      )}
      {game && (
        <Button kind="primary" href={url`/game/${game}`}>
          {t("tournament.toGame")}
        </Button>
      )}
      <LeagueGames {...props} />
      <Action {...props} />
    </>
  );
}
