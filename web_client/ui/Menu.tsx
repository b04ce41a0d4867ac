import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import type { IconName } from "./Icon";

/** It has an `act`, or else an `href`, which with `download` is saved as a file. */
interface MenuItem {
  icon: IconName;
  label: string;
  act?: () => unknown;
  href?: string;
  download?: string;
  /** For an act that leads to a further step in the menu's place. */
  staysOpen?: boolean;
}

interface Props {
  items: readonly (MenuItem | false)[];
  onClose: () => void;
  /** Goes above the items. */
  children?: ComponentChildren;
}

export function Menu({ items, onClose, children }: Props) {
  return (
    <Dialog title={t("game.more")} onClose={onClose}>
      {children}
      <div class="menu">
        {items.map((item) => {
          if (!item) return null;
          const { icon, label, act, href, download, staysOpen } = item;
          const onClick = () => {
            if (!staysOpen) onClose();
            act?.();
          };
          return (
            <Button key={label} kind="quiet" {...{ icon, href, download, onClick }}>
              {label}
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
