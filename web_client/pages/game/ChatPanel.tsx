import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ignoreSecondTap } from "../../device/double-tap";
import { t } from "../../i18n";
import type { Phrase } from "../../net/protocol.gen";
import { Button, IconButton, Switch, toast, useInView } from "../../ui";
import type { UnsentLine, Words } from "./conversation";
import { type Chat, wording } from "./useChat";

const PHRASES: Phrase[] = ["hello", "good_luck", "well_played", "oops", "thanks", "good_game"];

function Unsent({ line, onRetry }: { line: UnsentLine; onRetry: () => void }) {
  return (
    <p class={`chat-line unsent ${line.state}`} dir="auto">
      {wording(line.words)}
      <small role="status">{t(`chat.unsent.${line.state}`)}</small>
      {line.state === "failed" && (
        <Button icon="again" onClick={onRetry}>
          {t("chat.sendAgain")}
        </Button>
      )}
    </p>
  );
}

/** It never lies over the game. On a phone it opens below the tools, and is scrolled to. */
export function ChatPanel({ chat, scrolledTo }: { chat: Chat; scrolledTo?: boolean }) {
  const { conversation } = chat;
  const unsent = conversation.unsent.value;
  const [text, setText] = useState("");
  const log = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [chat.lines[chat.lines.length - 1], unsent]);
  useLayoutEffect(() => {
    if (!scrolledTo) return undefined;
    log.current?.parentElement?.scrollIntoView({ block: "nearest" });
    return () => scrollTo(0, 0);
  }, []);
  const inView = useInView(log, 0.6);
  useLayoutEffect(() => {
    chat.setInView(inView);
    return () => chat.setInView(false);
  }, [inView]);

  function say(words: Words): boolean {
    const taken = conversation.say(words);
    if (!taken) toast(t("chat.tooManyUnsent"), true);
    return taken;
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!text.trim() || say({ text: text.trim() })) setText("");
  }

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <section ref={log} class="chat-log" aria-label={t("chat.messages")} tabIndex={0}>
        {chat.lines.length + unsent.length === 0 && <p class="muted small">{t("chat.empty")}</p>}
        {chat.lines.map((line) => {
          const theirs = line.player === chat.rival?.id;
          return (
            <p key={line.id} class={theirs ? "chat-line" : "chat-line own"} dir="auto">
              <span class="sr-only">{theirs ? chat.rival?.name : t("chat.you")}: </span>
              {wording(line)}
            </p>
          );
        })}
        {unsent.map((line) => (
          <Unsent key={line.ref} line={line} onRetry={() => conversation.retry(line.ref)} />
        ))}
      </section>
      <div class="chat-phrases" onClickCapture={ignoreSecondTap}>
        {PHRASES.map((phrase) => (
          <Button key={phrase} onClick={() => say({ phrase })}>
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
