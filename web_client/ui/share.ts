import { t } from "../i18n";
import { toast } from "./toast";

/** A site on a home network is not a secure context, and has only the older way to copy. */
function copyBySelection(text: string): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text });
  field.className = "sr-only";
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

export async function copyText(text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  toast(t(copied ? "common.copied" : "common.copyFailed"), !copied);
}

export const canShare = "share" in navigator;

/** Opens the phone's share sheet, or copies the link where there is none. */
export async function shareLink(url: string, text?: string): Promise<void> {
  try {
    await navigator.share({ url, text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copyText(url);
  }
}
