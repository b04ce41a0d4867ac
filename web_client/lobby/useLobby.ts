import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { LobbyChanged, LobbyState } from "../net/protocol.gen";
import { socket, useSocket } from "../net/socket";

function changed(lobby: LobbyState, change: LobbyChanged): LobbyState {
  const { online, playing, seeking, featured, seeks_gone = [], seeks_new = [] } = change;
  return {
    ...lobby,
    online,
    playing,
    seeking,
    featured,
    players: change.players ?? lobby.players,
    pools: change.pools ?? lobby.pools,
    games: change.games ?? lobby.games,
    slow_seeks: change.slow_seeks ?? lobby.slow_seeks,
    seeks: [...lobby.seeks.filter(({ id }) => !seeks_gone.includes(id)), ...seeks_new],
  };
}

/** The lobby, for as long as a page follows it with `useLobby`. */
export const shownLobby = signal<LobbyState | null>(null);

/** The lobby as it stands, or null until the server has sent it. */
export function useLobby(): LobbyState | null {
  useSocket("lobby", (lobby) => (shownLobby.value = lobby));
  useSocket("lobby_changed", (change) => {
    shownLobby.value &&= changed(shownLobby.value, change);
  });
  useEffect(() => {
    // Data costs money on a phone, so a tab that nobody is looking at does not listen.
    const follow = () => socket.send({ type: document.hidden ? "unwatch_lobby" : "watch_lobby" });
    const stop = socket.whenOpen(follow);
    document.addEventListener("visibilitychange", follow);
    return () => {
      stop();
      shownLobby.value = null;
      document.removeEventListener("visibilitychange", follow);
      socket.send({ type: "unwatch_lobby" });
    };
  }, []);
  return shownLobby.value;
}
