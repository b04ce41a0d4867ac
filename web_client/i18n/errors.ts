import { ApiError } from "../net/http";
import { language, t, translate } from ".";
import { duration } from "./format";

interface Refusal {
  code: string;
  message?: string;
  cause?: string | null;
  point?: string | null;
  retry_after_ms?: number | null;
}

/** Codes whose English message from the server says more than a translation by code can. */
const DETAILED = ["bad_request", "too_large", "bad_name", "weak_password", "bad_record"];

function refusalText({ code, message, cause, point, retry_after_ms }: Refusal): string {
  const exact = cause && translate(`causes.${cause}`, { point: point ?? t("board.thatPoint") });
  const detailed = language.value === "en" && DETAILED.includes(code) && message;
  const text = exact || detailed || translate(`errors.${code}`) || message || t("errors.internal");
  const sentence = /[.!?]$/.test(text) ? text : `${text}.`;
  if (!retry_after_ms) return sentence;
  return `${sentence} ${t("common.retryIn", { time: duration(retry_after_ms) })}`;
}

/** A sentence for anything thrown by `api`, or any `error` message from the socket. */
export function errorText(error: unknown): string {
  if (typeof error === "string") return error;
  if (error instanceof ApiError) return refusalText(error.problem);
  if (error && typeof error === "object" && "code" in error) return refusalText(error as Refusal);
  return t("errors.internal");
}
