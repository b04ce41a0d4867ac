// Makes a double tap count as one tap, even when the first has put something else under the finger.

const WITHIN_MS = 350;
const WITHIN_PX = 24;

let first: MouseEvent | undefined;

function swallowIfSecond(click: MouseEvent): void {
  if (!first || click.detail === 0) return;
  const soon = click.timeStamp - first.timeStamp < WITHIN_MS;
  const near = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < WITHIN_PX;
  if (soon && near) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else first = undefined;
}

/** Call from a click handler. A click made with the keyboard has no `detail`, and always counts. */
export function ignoreSecondTap(click: MouseEvent): void {
  first = click.detail === 0 ? undefined : click;
  addEventListener("click", swallowIfSecond, true);
}
