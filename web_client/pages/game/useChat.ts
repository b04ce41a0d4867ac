import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage";
import { translate } from "../../i18n";
import type { GameView } from "../../net/game-events";
import { api, url } from "../../net/http";
import type { ChatLine, ChatLog, PlayerView } from "../../net/protocol.gen";
import { socket, useSocket } from "../../net/socket";
import { announce, toast } from "../../ui";
import type { Seat } from "./seat";

const LINES_KEPT = 200;
const MUTED_KEPT = 100;
/** A longer preview would cover the opponent's clock. */
const PREVIEW_LETTERS = 56;

export interface Chat {
  game: string;
  rival: PlayerView | null;
  lines: ChatLine[];
  unread: number;
  /** Always on show, so that it needs no button. */
  pinned: boolean;
  open: boolean;
  toggle: () => void;
  /** Hides what the opponent says, on this device, in this game and in later ones. */
  muted: boolean;
  setMuted: (muted: boolean) => void;
}

export function wording({ phrase, text }: ChatLine): string {
  return (phrase && translate(`chat.phrases.${phrase}`)) || text;
}

function merged(known: ChatLine[], more: ChatLine[]): ChatLine[] {
  const byId = new Map([...known, ...more].map((line) => [line.id, line]));
  const lines = [...byId.values()].sort((a, b) => Date.parse(a.sent_at) - Date.parse(b.sent_at));
  return lines.slice(-LINES_KEPT);
}

function mutedPlayers(): string[] {
  const stored = recall("muted");
  return Array.isArray(stored) ? stored : [];
}

export function useChat(game: GameView, { rival }: Seat, hasRoom: boolean): Chat {
  const [lines, setLines] = useState<ChatLine[]>([]);
  const [open, setOpen] = useState(false);
  const [unread, setUnread] = useState(0);
  const [mutedIds, setMutedIds] = useState(mutedPlayers);
  const muted = rival !== null && mutedIds.includes(rival.id);

  useEffect(() => {
    if (!rival) return undefined;
    // Without the earlier lines the chat still works, so a failure passes in silence.
    return socket.whenOpen(() =>
      api.get<ChatLog>(url`/api/games/${game.id}/chat`).then(
        (log) => setLines((known) => merged(known, log.lines)),
        () => undefined,
      ),
    );
  }, [rival?.id]);

  useSocket("said", ({ game: id, line }) => {
    if (id !== game.id) return;
    setLines((known) => merged(known, [line]));
    if (line.player !== rival?.id || muted) return;
    const said = [...`${rival.name}: ${wording(line)}`];
    if (open || hasRoom) return announce(said.join(""));
    toast(said.slice(0, PREVIEW_LETTERS).join("") + (said.length > PREVIEW_LETTERS ? "…" : ""));
    setUnread((count) => count + 1);
  });

  return {
    game: game.id,
    rival,
    lines: lines.filter((line) => !muted || line.player !== rival.id),
    unread,
    pinned: hasRoom && rival !== null,
    open,
    toggle() {
      setOpen(!open);
      setUnread(0);
    },
    muted,
    setMuted(mute) {
      const others = mutedPlayers().filter((id) => id !== rival?.id);
      const ids = mute && rival ? [...others, rival.id].slice(-MUTED_KEPT) : others;
      setMutedIds(ids);
      remember("muted", ids);
    },
  };
}
