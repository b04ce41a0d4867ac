import type { VariantId } from "../board";

const loaded: Partial<Record<VariantId, Uint8Array>> = {};

/** A variant's packed networks. Rejects if they are not on the device and cannot be fetched. */
export async function loadNetworks(variant: VariantId): Promise<Uint8Array> {
  const url = COMPUTER.networks[variant];
  if (url && !loaded[variant]) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    loaded[variant] = new Uint8Array(await response.arrayBuffer());
  }
  return loaded[variant] ?? new Uint8Array();
}
