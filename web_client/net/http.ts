import { signal } from "@preact/signals";
import { fetchWithHeadStart } from "../device/head-start";
import type { Problem } from "./protocol.gen";

const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 180_000;
/** A link that is out of data swallows requests, where one that is switched off refuses them. */
const OUT_OF_REACH_TIMEOUT_MS = 3000;

/** The socket has been lost, and is not yet mended. */
export const outOfReach = signal(false);
/** The header says "Offline": the loss has lasted, and nothing on the page is waiting it out. */
export const shownOffline = signal(false);

/** A refusal from the server, or the code "network" when there was no answer. */
export class ApiError extends Error {
  readonly code: Problem["code"] | "network";

  constructor(readonly problem: Omit<Problem, "code"> & { code: ApiError["code"] }) {
    super(problem.message);
    this.code = problem.code;
  }
}

/** Whether an address names nothing, or nothing possible, so that trying again would not help. */
export function isMissing(error: unknown): boolean {
  return error instanceof ApiError && ["not_found", "bad_request"].includes(error.code);
}

export function noAnswer(): ApiError {
  return new ApiError({ code: "network", message: "The server did not answer" });
}

/** Call before anything that would keep a button waiting for the network. */
export function checkOnline(): void {
  if (shownOffline.peek() && outOfReach.peek()) throw noAnswer();
}

export type Query = Record<string, string | number | boolean | null | undefined>;

/** An address with a query, from which empty values are left out. */
export function withQuery(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query))
    if (value != null && value !== "") search.set(name, String(value));
  return String(search) ? `${path}?${search}` : path;
}

/** Escapes each value, as in url`/api/players/${name}`. */
export function url(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  // A page that reads says that it is offline meanwhile, and may still get its answer.
  if (method !== "GET") checkOnline();
  const upload = body instanceof Blob;
  const json = body && !upload;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), upload ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
  const giveUp = () => outOfReach.peek() && abort.abort();
  const doubtful = outOfReach.peek() && !upload;
  const shortTimer = doubtful ? setTimeout(giveUp, OUT_OF_REACH_TIMEOUT_MS) : undefined;
  let response: Response;
  let answer: unknown;
  try {
    response = await fetchWithHeadStart(path, {
      method,
      body: json ? JSON.stringify(body) : (body as Blob | undefined),
      headers: json ? { "Content-Type": "application/json" } : {},
      signal: abort.signal,
    });
    clearTimeout(shortTimer);
    answer = parse(await response.text());
  } catch {
    throw noAnswer();
  } finally {
    clearTimeout(timer);
    clearTimeout(shortTimer);
  }
  if (response.ok) return answer as Answer;
  const problem = answer as Problem | undefined;
  if (problem?.code) throw new ApiError(problem);
  // A proxy answered in the server's place.
  const code = response.status === 413 ? "too_large" : "unavailable";
  throw new ApiError({ code, message: response.statusText });
}

/** Name the answer's type from protocol.gen. A Blob is sent as it is, any other body as JSON. */
export const api = {
  get: <Answer>(path: string, query?: Query) => call<Answer>("GET", withQuery(path, query)),
  post: <Answer = void>(path: string, body?: object) => call<Answer>("POST", path, body),
  put: <Answer = void>(path: string, body?: object) => call<Answer>("PUT", path, body),
  delete: <Answer = void>(path: string) => call<Answer>("DELETE", path),
};
