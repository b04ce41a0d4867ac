import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon" | "onClick"> {
  onClick?: (event: MouseEvent) => unknown;
  kind?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconName;
  /** Makes it a link that looks like a button. */
  href?: string;
  download?: string;
  /** Shows that its work is under way, and ignores presses meanwhile. */
  busy?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const {
    kind = "plain",
    icon,
    href,
    download,
    busy,
    class: extra = "",
    children,
    ...rest
  } = props;
  const classes = `button ${kind} ${extra}`;
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (href)
    return (
      <a
        class={classes}
        href={href}
        download={download}
        aria-label={rest["aria-label"]}
        onClick={rest.onClick}
      >
        {content}
      </a>
    );
  const onClick = busy ? (event: Event) => event.preventDefault() : rest.onClick;
  return (
    <button type="button" {...rest} class={classes} aria-busy={busy} onClick={onClick}>
      {content}
    </button>
  );
}

/** A button that shows only its icon. */
export function IconButton({ label, ...rest }: Props & { icon: IconName; label: string }) {
  const classes = `icon-only ${rest.class ?? ""}`;
  return <Button kind="quiet" {...rest} class={classes} aria-label={label} title={label} />;
}
