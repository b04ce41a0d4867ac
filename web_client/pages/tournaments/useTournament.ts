import { useEffect, useState } from "preact/hooks";
import { api, url } from "../../net/http";
import type { Tournament } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { socket, useSocket } from "../../net/socket";
import { useLoad } from "../../ui";

/** As many as the socket keeps up to date. */
export const LEADERS = 10;

/** A tournament as it stands. `now` gives the site's time, since a phone's own may be wrong. */
export function useTournament(id: string) {
  const [tournament, setTournament] = useState<Tournament>();
  const [ahead_ms, setAhead] = useState(0);
  const { error, reload } = useLoad(async () => {
    const found = await api.get<Tournament>(url`/api/tournaments/${id}`, { limit: LEADERS });
    setAhead(Date.parse(found.now) - Date.now());
    setTournament(found);
  }, [me.value?.id]);

  const merge = (about: string, change: Partial<Tournament>) =>
    about === id && setTournament((known) => known && { ...known, ...change });
  useSocket("tournament", (message) => merge(message.tournament.id, message.tournament));
  useSocket("standings", ({ tournament: about, players, standings, pairings, top_game }) =>
    merge(about, { players, standings, pairings, top_game }),
  );
  useSocket("place", (message) => merge(message.tournament, { me: message.me }));

  const loaded = !!tournament;
  useEffect(() => {
    if (!loaded) return undefined;
    const follow = () =>
      socket.send({ type: "watch_tournament", tournament: document.hidden ? null : id });
    const stop = socket.whenOpen(follow);
    document.addEventListener("visibilitychange", follow);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", follow);
      socket.send({ type: "watch_tournament", tournament: null });
    };
  }, [loaded]);

  return { tournament, setTournament, error, reload, now: () => Date.now() + ahead_ms };
}
