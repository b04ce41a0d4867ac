import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Button, Dialog, type IconName } from "../../ui";

/** It has an `act`, or else an `href`, which with `download` is saved as a file. */
export interface MenuItem {
  icon: IconName;
  label: string;
  act?: () => unknown;
  href?: string;
  download?: string;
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
          const { icon, label, act, href, download } = item;
          const onClick = () => {
            onClose();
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
