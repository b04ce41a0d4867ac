// Supplies what the oldest browsers in .browserslistrc lack, and tells older ones that they are.
// The boot script runs this first, in syntax that they can read.

// Chrome 88 was the first with `aspect-ratio`, and Firefox 98 and Safari 15.4 with dialogs.
if (!(window.HTMLDialogElement && CSS.supports("aspect-ratio", "1")))
  document.documentElement.classList.add("too-old");

// Chrome has `at` from version 92.
function at<Item>(this: ArrayLike<Item>, index: number): Item | undefined {
  return this[index < 0 ? this.length + index : index];
}
for (const prototype of [Array.prototype, String.prototype])
  if (!prototype.at)
    Object.defineProperty(prototype, "at", { value: at, writable: true, configurable: true });

export {};
