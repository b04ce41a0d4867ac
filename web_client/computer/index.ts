// The computer on the device, as the page sees it.
import { loadNetworks } from "./load-networks";
import type { Answer, Question } from "./player";
import type { Request } from "./worker";

let worker: Worker | undefined;

/** Rejects if the worker or the variant's networks cannot be loaded. Asking again tries afresh. */
export async function askComputer(question: Question): Promise<Answer> {
  const request: Request = { question, packed: await loadNetworks(question.variant) };
  worker ??= new Worker(COMPUTER.worker);
  const asked = worker;
  return new Promise((resolve, reject) => {
    const fail = () => {
      asked.terminate();
      if (worker === asked) worker = undefined;
      reject(new Error("The computer's worker failed."));
    };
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
