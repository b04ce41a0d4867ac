import { VARIANT_IDS } from "../board/notation";
import type { Side, TimeControl, VariantId } from "../net/protocol.gen";
import { language, t } from ".";

export function variantName(variant: VariantId): string {
  return t(`variants.${variant}`);
}

export function variantOptions(): { value: VariantId; label: string }[] {
  return VARIANT_IDS.map((value) => ({ value, label: variantName(value) }));
}

export function sideName(side: Side): string {
  return t(`sides.${side}`);
}

/** "5+3", or "No clock". */
export function timeControlName(control: TimeControl | null): string {
  if (!control) return t("time.untimed");
  const { initial, increment } = control;
  const start = initial % 60 ? clockFace(initial * 1000) : initial / 60;
  return `${start}+${increment}`;
}

interface Terms {
  time_control?: TimeControl | null;
  days_per_move?: number | null;
  rated?: boolean;
}

/** "5+3", "3 days a move", or "No clock". */
export function paceName({ time_control, days_per_move }: Terms): string {
  if (!days_per_move) return timeControlName(time_control ?? null);
  return t("time.perMove", { time: t("time.days", { count: days_per_move }) });
}

/** "Shax · 5+3 · Rated". */
export function termsText(variants: VariantId[], terms: Terms): string {
  const [first = "shax", ...others] = variants;
  const game = others.length
    ? t("lobby.orOthers", { variant: variantName(first), count: others.length })
    : variantName(first);
  const stakes = t(terms.rated ? "common.rated" : "common.casual");
  return [game, paceName(terms), stakes].join(" · ");
}

/** "4:58", or "1:04:58". */
export function clockFace(time_ms: number): string {
  const seconds = Math.floor(Math.max(0, time_ms) / 1000);
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** "40 seconds", "3 minutes": in the largest unit that still says enough. */
export function duration(time_ms: number): string {
  const seconds = Math.ceil(Math.max(0, time_ms) / 1000);
  if (seconds < 120) return t("time.seconds", { count: seconds });
  if (seconds < 7200) return t("time.minutes", { count: Math.ceil(seconds / 60) });
  if (seconds < 172_800) return t("time.hours", { count: Math.round(seconds / 3600) });
  return t("time.days", { count: Math.round(seconds / 86_400) });
}

/** Phones often lack Somali month names, so the language file has them. */
function monthName(date: Date): string {
  return t("time.months").split(" ")[date.getMonth()] ?? "";
}

export function dateName(instant: string): string {
  const date = new Date(instant);
  return t("time.date", { day: date.getDate(), month: monthName(date), year: date.getFullYear() });
}

/** "5 Jan, 14:30", in the device's time zone, and with its 12 or 24 hours. */
export function dayAndTime(instant: string): string {
  const date = new Date(instant);
  const time = date.toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
  return t("time.dayAndTime", { day: date.getDate(), month: monthName(date), time });
}

/** "5 minutes ago", or the date once it is a week old. */
export function timeAgo(instant: string): string {
  const age_ms = Date.now() - Date.parse(instant);
  if (age_ms < 120_000) return t("time.now");
  return age_ms < 7 * 86_400_000 ? t("time.ago", { time: duration(age_ms) }) : dateName(instant);
}

export function numberName(value: number): string {
  return value.toLocaleString(language.value);
}
