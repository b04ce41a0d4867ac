// The Web Worker in which the computer thinks, so that the page stays smooth.
import type { VariantId } from "../board/boards.gen";
import { type Network, unpackNetworks } from "./networks";
import { answer, type Question } from "./player";

export interface Request {
  question: Question;
  packed: Uint8Array;
}

const networks: Partial<Record<VariantId, Network[]>> = {};

self.onmessage = ({ data: { question, packed }, ports }: MessageEvent<Request>) => {
  const { variant } = question;
  networks[variant] ??= unpackNetworks(packed);
  ports[0]?.postMessage(answer(question, networks[variant]));
};
