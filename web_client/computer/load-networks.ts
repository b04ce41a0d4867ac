import type { VariantId } from "../board";
import { outOfReach } from "../net/http";

const loaded: Partial<Record<VariantId, Uint8Array>> = {};

async function isKept(url: string): Promise<boolean> {
  return Boolean(await caches.match(url, { ignoreVary: true }));
}

/** The variants whose computer the service worker has not stored. */
export async function variantsNotKept(): Promise<VariantId[]> {
  const missing: VariantId[] = [];
  for (const [variant, url] of Object.entries(COMPUTER.networks))
    if (url && !(await isKept(url))) missing.push(variant as VariantId);
  return missing;
}

/** Has the service worker store a variant's networks, once it has stored the site itself. */
export async function keepNetworks(variant: VariantId): Promise<void> {
  const url = COMPUTER.networks[variant];
  const workers = navigator.serviceWorker;
  if (!url || !workers) return;
  if (!workers.controller)
    await new Promise((done) => workers.addEventListener("controllerchange", done, { once: true }));
  if (!(await isKept(url))) await (await fetch(url)).arrayBuffer();
}

/** A variant's packed networks. Rejects if they are not on the device and cannot be fetched. */
export async function loadNetworks(variant: VariantId): Promise<Uint8Array> {
  const url = COMPUTER.networks[variant];
  if (url && !loaded[variant]) {
    // A link that swallows requests would keep the player waiting for ever.
    const stored: RequestInit = { cache: "only-if-cached", mode: "same-origin" };
    const response = await fetch(url, outOfReach.peek() ? stored : {});
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    loaded[variant] = new Uint8Array(await response.arrayBuffer());
  }
  return loaded[variant] ?? new Uint8Array();
}
