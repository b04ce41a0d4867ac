import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Phrase } from "../../net/protocol.gen";
import { socket, useSocket } from "../../net/socket";
import { Button, IconButton, Switch, toast, toastError } from "../../ui";
import { type Chat, wording } from "./useChat";

const PHRASES: Phrase[] = ["hello", "good_luck", "well_played", "oops", "thanks", "good_game"];

/** `onPhrase` follows a quick phrase, so that a sheet can get out of the board's way. */
export function ChatPanel({ chat, onPhrase }: { chat: Chat; onPhrase?: () => void }) {
  const [text, setText] = useState("");
  const sent = useRef("");
  const log = useRef<HTMLElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat.lines.at(-1)]);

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
