// What a page shows while it has nothing else to show.
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { errorText } from "../i18n/errors";
import { outOfReach } from "../net/http";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

/** Three stones that hop in turn. With no connection nothing is on its way, and a warning shows. */
export function Spinner({ onDevice }: { onDevice?: boolean }) {
  if (outOfReach.value && !onDevice) return <Icon name="warning" />;
  return (
    <span class="spinner" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

/** With no connection it says so, unless what it waits for may be `onDevice`. */
export function Loading({ label, onDevice }: { label?: string; onDevice?: boolean }) {
  if (outOfReach.value && !onDevice)
    return (
      <div role="status">
        <Empty icon="warning" title={t("shell.offline")} text={t("errors.network")} />
      </div>
    );
  return (
    <div class="state loading" role="status">
      <Spinner onDevice />
      <p class={label ? "muted" : "sr-only"}>{label ?? t("common.loading")}</p>
    </div>
  );
}

interface EmptyProps {
  title: string;
  text?: string;
  icon?: IconName;
  /** Set when this is all that the page holds, which makes the title its heading. */
  page?: boolean;
  /** A way onward, such as a button. */
  children?: ComponentChildren;
}

export function Empty({ title, text, icon = "board", page, children }: EmptyProps) {
  const Title = page ? "h1" : "p";
  return (
    <div class="state">
      <span class="state-picture">
        <Icon name={icon} />
      </span>
      <Title class="state-title">{title}</Title>
      {text && <p class="muted">{text}</p>}
      {children}
    </div>
  );
}

interface FailureProps {
  /** Whatever was thrown, or a sentence. */
  error: unknown;
  onRetry?: () => void;
  page?: boolean;
}

export function Failure({ error, onRetry, page }: FailureProps) {
  return (
    <div role="alert">
      <Empty icon="warning" title={t("common.failed")} text={errorText(error)} page={page}>
        {onRetry && (
          <Button icon="again" onClick={onRetry}>
            {t("common.retry")}
          </Button>
        )}
      </Empty>
    </div>
  );
}

/** The foot of a list that is fetched a page at a time. */
export function Pager(props: { hasMore: boolean; busy?: boolean; onMore: () => void }) {
  if (!props.hasMore) return null;
  if (props.busy && outOfReach.value) return <Loading />;
  return (
    <Button class="pager" busy={props.busy} onClick={props.onMore}>
      {t("common.more")}
    </Button>
  );
}
