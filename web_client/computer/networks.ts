// The server's networks, as build/networks.mjs packs them, and the same integer arithmetic.
const FIRST_LAYER = 64;
const SECOND_LAYER = 16;
const WEIGHT_SHIFT = 10;

export interface Network {
  /** A row for each feature. */
  first: Int32Array;
  second: Int32Array;
  secondBias: Int32Array;
  output: Int32Array;
}

/** One network for each phase: placing, sliding and flying. */
export function unpackNetworks(packed: Uint8Array): Network[] {
  let at = 0;
  const next = () => {
    let folded = 0;
    for (let shift = 0, byte = 128; byte & 128; shift += 7) {
      byte = packed[at++] ?? 0;
      folded |= (byte & 127) << shift;
    }
    return (folded >>> 1) ^ -(folded & 1);
  };
  const array = () => {
    const values = new Int32Array(next());
    for (let row = 0; row < values.length; row += SECOND_LAYER)
      if (next()) for (let unit = 0; unit < SECOND_LAYER; unit++) values[row + unit] = next();
    return values;
  };
  const networks: Network[] = [];
  while (at < packed.length)
    networks.push({ first: array(), second: array(), secondBias: array(), output: array() });
  return networks;
}

const sums = new Int32Array(FIRST_LAYER);
const activeUnits = new Int32Array(FIRST_LAYER);

/** The network's output for these features, in 256ths. */
export function runNetwork(network: Network, features: number[]): number {
  const { first, second, secondBias, output } = network;
  sums.fill(0);
  for (const feature of features) {
    const row = feature * FIRST_LAYER;
    for (let unit = 0; unit < FIRST_LAYER; unit++) sums[unit]! += first[row + unit]!;
  }
  let active = 0;
  for (let unit = 0; unit < FIRST_LAYER; unit++) if (sums[unit]! > 0) activeUnits[active++] = unit;
  let total = 0;
  for (let unit = 0; unit < SECOND_LAYER; unit++) {
    let sum = secondBias[unit]!;
    for (let at = 0; at < active; at++) {
      const input = activeUnits[at]!;
      sum = (sum + Math.imul(sums[input]!, second[unit * FIRST_LAYER + input]!)) | 0;
    }
    if (sum > 0) total += Math.imul(sum >> WEIGHT_SHIFT, output[unit]!) >> WEIGHT_SHIFT;
  }
  return total;
}
