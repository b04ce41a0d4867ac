import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button, IconButton } from "./Button";
import { Announcements, useToastsAbove } from "./toast";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is rendered: a sheet on a phone, a centred box on a larger screen. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useToastsAbove();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the backdrop's key, through onCancel
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onCancel={(event) => event.target === element.current && onClose()}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("common.close")} onClick={onClose} />
      </div>
      <div class="dialog-body stack" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
      <Announcements />
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, "wide"> {
  /** The words on the button that goes ahead. */
  action: string;
  kind?: "danger" | "primary";
  onConfirm: () => void;
}

/** Asks before a step that cannot be undone. */
export function Confirm(props: ConfirmProps) {
  const { title, action, kind = "danger", onConfirm, onClose, children } = props;
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="button-pair">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button kind={kind} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
