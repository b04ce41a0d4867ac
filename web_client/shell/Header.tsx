import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { club } from "../device/club";
import { t } from "../i18n";
import { unread } from "../inbox/news";
import { shownOffline } from "../net/http";
import { me } from "../net/session";
import { socket } from "../net/socket";
import { Dialog, Icon, IconButton, Spinner } from "../ui";
import { releaseIsStale } from "./release";
import { path } from "./router";
import { SettingsSheet } from "./SettingsSheet";

/** A link that mends faster than this is not worth a word. */
const QUIET_LOSS_MS = 600;

const LINKS = [
  { href: "/", label: "nav.play", icon: "board" },
  { href: "/learn", label: "nav.learn", icon: "book" },
  { href: "/tournaments", label: "nav.tournaments", icon: "bolt" },
  { href: "/games", label: "nav.games", icon: "list" },
  { href: "/analysis", label: "nav.analysis", icon: "chart" },
  { href: "/archive", label: "nav.archive", icon: "search" },
  { href: "/leaderboard", label: "nav.leaderboard", icon: "trophy" },
] as const;

function Links({ onClick }: { onClick?: () => void }) {
  return (
    <>
      {LINKS.map(({ href, label, icon }) => (
        <a key={href} href={href} aria-current={path.value === href && "page"} onClick={onClick}>
          <Icon name={icon} />
          {t(label)}
        </a>
      ))}
    </>
  );
}

function AccountLink({ onClick }: { onClick?: () => void }) {
  const player = me.value;
  const registered = player && player.kind !== "guest";
  return (
    <a class="account-link" href={registered ? "/account" : "/signin"} onClick={onClick}>
      <Icon name="user" />
      <span>{registered ? player.name : t("nav.signIn")}</span>
    </a>
  );
}

function UnreadCount() {
  const count = unread.value.length;
  return count ? <span class="unread-count" data-count={count > 99 ? "99+" : count} /> : null;
}

function InboxLink({ onClick }: { onClick?: () => void }) {
  const count = unread.value.length;
  const label = count ? t("inbox.unread", { count }) : t("inbox.title");
  return (
    <a
      class="inbox-link"
      href="/inbox"
      aria-label={label}
      aria-current={path.value === "/inbox" && "page"}
      onClick={onClick}
    >
      <Icon name="bell" />
      {onClick && t("inbox.title")}
      <UnreadCount />
    </a>
  );
}

function Connection() {
  const lost = socket.status.value === "lost";
  const [shown, setShown] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setShown(lost), lost ? QUIET_LOSS_MS : 0);
    return () => clearTimeout(timer);
  }, [lost]);
  const loss = socket.attending.value ? "shell.lost" : "shell.offline";
  const trouble = lost && shown ? loss : socket.paused.value && "shell.paused";
  useLayoutEffect(() => {
    shownOffline.value = trouble === "shell.offline";
  }, [trouble]);
  return (
    <div class="connection" role="status">
      {trouble ? (
        <span class="badge danger">
          {trouble === "shell.paused" && <Spinner />}
          {t(trouble)}
        </span>
      ) : (
        releaseIsStale.value && (
          <button type="button" onClick={() => location.reload()}>
            <span class="badge accent">
              <Icon name="again" />
              {t("shell.update")}
            </span>
          </button>
        )
      )}
    </div>
  );
}

export function Header({ notices }: { notices: ComponentChildren }) {
  const [open, setOpen] = useState<"menu" | "settings" | null>(null);
  const close = () => setOpen(null);
  return (
    <header class="header">
      <a class="skip-link button" href="#main">
        {t("shell.skip")}
      </a>
      <a class="brand" href="/">
        <span class={club.name.length > 8 ? "long" : undefined}>{club.name}</span>
      </a>
      <nav class="header-nav" aria-label={t("nav.menu")}>
        <Links />
      </nav>
      <Connection />
      {notices}
      <AccountLink />
      <InboxLink />
      <IconButton icon="settings" label={t("settings.title")} onClick={() => setOpen("settings")} />
      <IconButton
        class="menu-button"
        icon="menu"
        label={t("nav.menu")}
        onClick={() => setOpen("menu")}
      >
        <UnreadCount />
      </IconButton>
      {open === "settings" && <SettingsSheet onClose={close} />}
      {open === "menu" && (
        <Dialog title={t("nav.menu")} onClose={close}>
          <nav class="menu" aria-label={t("nav.menu")}>
            <Links onClick={close} />
            <InboxLink onClick={close} />
            <AccountLink onClick={close} />
          </nav>
        </Dialog>
      )}
    </header>
  );
}
