import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage";
import { translate } from "../../i18n";
import type { GameView } from "../../net/game-events";
import { api, url } from "../../net/http";
import type { ChatLine, ChatLog, PlayerView } from "../../net/protocol.gen";
import { socket, useSocket } from "../../net/socket";
import { announce, toast, toastError } from "../../ui";
import { Conversation } from "./conversation";
import type { Seat } from "./seat";

const MUTED_KEPT = 100;
/** Well over the number of slow games that a player may have open. */
const READ_MARKS_KEPT = 500;

export interface Chat {
  rival: PlayerView | null;
  conversation: Conversation;
  /** Without those of a muted opponent. */
  lines: ChatLine[];
  unread: number;
  /** Always on show, so that it needs no button. */
  pinned: boolean;
  open: boolean;
  toggle: () => void;
  /** The panel says whether its lines are on the screen, which is when they count as read. */
  setInView: (inView: boolean) => void;
  /** Hides what the opponent says, on this device, in this game and in later ones. */
  muted: boolean;
  setMuted: (muted: boolean) => void;
}

export function wording({ phrase, text }: { phrase?: string | null; text?: string }): string {
  return (phrase && translate(`chat.phrases.${phrase}`)) || text || "";
}

function storedList(key: string): string[] {
  const stored = recall(key);
  return Array.isArray(stored) ? stored : [];
}

/** How many of the opponent's lines follow the last one read, whose id this device keeps. */
function useUnread(theirs: ChatLine[], reading: boolean): number {
  const [marks, setMarks] = useState(() => storedList("chatRead"));
  const ids = theirs.map(({ id }) => id);
  const last = ids[ids.length - 1];
  useLayoutEffect(() => {
    if (!reading || !last) return;
    const others = storedList("chatRead").filter((id) => !ids.includes(id));
    const kept = [...others, last].slice(-READ_MARKS_KEPT);
    setMarks(kept);
    remember("chatRead", kept);
  }, [reading, last]);
  return reading ? 0 : ids.length - 1 - ids.findIndex((id) => marks.includes(id));
}

export function useChat(game: GameView, { rival, side }: Seat, hasRoom: boolean): Chat {
  const own = side ? game[side]?.id : undefined;
  const conversation = useMemo(
    () => new Conversation(game.id, own, (message) => socket.send(message)),
    [own],
  );
  const [open, setOpen] = useState(false);
  const [inView, setInView] = useState(false);
  const [mutedIds, setMutedIds] = useState(() => storedList("muted"));
  const muted = rival !== null && mutedIds.includes(rival.id);
  const lines = conversation.lines.value.filter((line) => !muted || line.player !== rival.id);
  const theirs = lines.filter((line) => line.player === rival?.id);
  const unread = useUnread(theirs, inView);

  useEffect(() => {
    if (!rival) return undefined;
    return socket.whenOpen(() => {
      conversation.linkOpened();
      // Without the earlier lines the chat still works, so a failure passes in silence.
      api.get<ChatLog>(url`/api/games/${game.id}/chat`).then(
        (log) => conversation.hear(log.lines),
        () => undefined,
      );
    });
  }, [rival?.id, conversation]);

  useSocket("error", (error) => conversation.refused(error.ref) && toastError(error));
  useSocket("said", ({ game: id, line }) => {
    if (id !== game.id) return;
    conversation.hear([line]);
    if (line.player !== rival?.id || muted) return;
    if (inView) announce(`${rival.name}: ${wording(line)}`);
    // Only one person can be speaking, and a long name would leave no room for their words.
    else toast(`“${wording(line)}”`);
  });

  return {
    rival,
    conversation,
    lines,
    unread,
    pinned: hasRoom && rival !== null,
    open,
    toggle: () => setOpen(!open),
    setInView,
    muted,
    setMuted(mute) {
      const others = storedList("muted").filter((id) => id !== rival?.id);
      const ids = mute && rival ? [...others, rival.id].slice(-MUTED_KEPT) : others;
      setMutedIds(ids);
      remember("muted", ids);
    },
  };
}
