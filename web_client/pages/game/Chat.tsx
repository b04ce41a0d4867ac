import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage";
import { t, translate } from "../../i18n";
import type { GameView } from "../../net/game-events";
import { api, url } from "../../net/http";
import type { ChatLine, ChatLog, Phrase, PlayerView } from "../../net/protocol.gen";
import { socket, useSocket } from "../../net/socket";
import { announce, Button, IconButton, Switch, toast, toastError } from "../../ui";
import type { Seat } from "./seat";

const PHRASES: Phrase[] = ["hello", "good_luck", "well_played", "oops", "thanks", "good_game"];
const LINES_KEPT = 200;
const MUTED_KEPT = 100;
/** A longer preview would cover the opponent's clock. */
const PREVIEW_LETTERS = 56;

export interface Chat {
  game: string;
  rival: PlayerView | null;
  lines: ChatLine[];
  unread: number;
  open: boolean;
  toggle: () => void;
  /** Hides what the opponent says, on this device, in this game and in later ones. */
  muted: boolean;
  setMuted: (muted: boolean) => void;
}

function wording({ phrase, text }: ChatLine): string {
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

export function useChat(game: GameView, { rival }: Seat): Chat {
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
    if (open) return announce(said.join(""));
    toast(said.slice(0, PREVIEW_LETTERS).join("") + (said.length > PREVIEW_LETTERS ? "…" : ""));
    setUnread((count) => count + 1);
  });

  return {
    game: game.id,
    rival,
    lines: lines.filter((line) => !muted || line.player !== rival.id),
    unread,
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

/** `onPhrase` follows a quick phrase, so that a sheet can get out of the board's way. */
export function ChatPanel({ chat, onPhrase }: { chat: Chat; onPhrase?: () => void }) {
  const [text, setText] = useState("");
  const sent = useRef("");
  const log = useRef<HTMLElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat.lines.length]);

  /** What could not be said goes back into the field. */
  function putBack(error: unknown): void {
    setText((typed) => typed || sent.current);
    toastError(error);
  }
  useSocket("error", (error) => error.ref === "say" && putBack(error));

  function onSubmit(event: Event): void {
    event.preventDefault();
    sent.current = text.trim();
    setText("");
    if (sent.current)
      socket
        .submit({ type: "say", game: chat.game, text: sent.current, ref: "say" })
        .catch(putBack);
  }

  function sayPhrase(phrase: Phrase): void {
    socket.submit({ type: "say", game: chat.game, phrase }).catch(toastError);
    if (onPhrase) toast(`${t("chat.you")}: ${t(`chat.phrases.${phrase}`)}`);
    onPhrase?.();
  }

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <section ref={log} class="chat-log" aria-label={t("chat.messages")} tabIndex={0}>
        {chat.lines.length === 0 && <p class="muted small">{t("chat.empty")}</p>}
        {chat.lines.map((line) => {
          const theirs = line.player === chat.rival?.id;
          return (
            <p key={line.id} class={theirs ? "chat-line" : "chat-line own"} dir="auto">
              <span class="sr-only">{theirs ? chat.rival?.name : t("chat.you")}: </span>
              {wording(line)}
            </p>
          );
        })}
      </section>
      <div class="chat-phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase} onClick={() => sayPhrase(phrase)}>
            {t(`chat.phrases.${phrase}`)}
          </Button>
        ))}
      </div>
      <form class="move-field" onSubmit={onSubmit}>
        <input
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          maxLength={280}
          autocomplete="off"
          enterkeyhint="send"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton kind="plain" type="submit" icon="next" label={t("common.send")} />
      </form>
      <Switch label={t("chat.mute")} checked={chat.muted} onChange={chat.setMuted} />
    </div>
  );
}
