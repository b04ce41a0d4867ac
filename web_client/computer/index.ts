// The computer on the device, as the page sees it.
import type { VariantId } from "../board/boards.gen";
import { keepNetworks, loadNetworks } from "./load-networks";
import type { Answer, Question } from "./player";
import type { Request } from "./worker";

let worker: Worker | undefined;

function startWorker(): Worker {
  if (worker) return worker;
  const started = new Worker(COMPUTER.worker);
  started.onerror = () => {
    started.terminate();
    if (worker === started) worker = undefined;
  };
  worker = started;
  return started;
}

/** Fetches all that it takes to play a variant. Rejects if its networks cannot be had. */
export async function prepareComputer(variant: VariantId): Promise<void> {
  await loadNetworks(variant);
  startWorker();
  // On a first visit they came before there was a service worker to store them.
  keepNetworks(variant).catch(() => undefined);
}

/** Rejects if the worker or the variant's networks cannot be loaded. Asking again tries afresh. */
export async function askComputer(question: Question): Promise<Answer> {
  const request: Request = { question, packed: await loadNetworks(question.variant) };
  const asked = startWorker();
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("The computer's worker failed."));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      asked.removeEventListener("error", fail);
      port1.close();
      resolve(data);
    };
    asked.addEventListener("error", fail);
    asked.postMessage(request, [port2]);
  });
}
