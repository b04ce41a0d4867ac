// A tournament's terms while its form is open.
import type {
  DaysPerMove,
  NewTournament,
  TimeControl,
  TournamentFormat,
  TournamentSummary,
  VariantId,
} from "../../net/protocol.gen";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export interface Draft {
  name: string;
  format: TournamentFormat;
  variant: VariantId;
  clock: TimeControl;
  days: DaysPerMove;
  /** As a `datetime-local` input has it. */
  starts: string;
  minutes: number;
  weekly: boolean;
  rated: boolean;
  listed: boolean;
}

function localText(time_ms: number): string {
  const offset_ms = new Date(time_ms).getTimezoneOffset() * MINUTE_MS;
  return new Date(time_ms - offset_ms).toISOString().slice(0, 16);
}

/** A new one starts on the hour, and leaves at least half an hour for inviting people. */
export function draftOf(old: TournamentSummary | undefined, variant: VariantId): Draft {
  const starts_ms = old ? Date.parse(old.starts_at) : Date.now() + 1.5 * HOUR_MS;
  const lasts_ms = old?.ends_at ? Date.parse(old.ends_at) - starts_ms : HOUR_MS;
  return {
    name: old?.name ?? "",
    format: old?.format ?? "arena",
    variant: old?.variant ?? variant,
    clock: old?.time_control ?? { initial: 180, increment: 2 },
    days: (old?.days_per_move ?? 3) as DaysPerMove,
    starts: old ? localText(starts_ms) : `${localText(starts_ms).slice(0, 14)}00`,
    minutes: lasts_ms / MINUTE_MS,
    weekly: !!old?.weekly_in,
    rated: old?.rated ?? false,
    listed: old?.listed ?? true,
  };
}

/** What the form does not show, such as a league's end, stays as it was in `old`. */
export function termsOf(draft: Draft, old?: TournamentSummary): NewTournament {
  const { name, format, variant, rated, listed } = draft;
  const unmoved = old && localText(Date.parse(old.starts_at)) === draft.starts;
  const starts = new Date(unmoved ? old.starts_at : draft.starts);
  const starts_at = starts.toISOString();
  const shared = { name, format, variant, rated, listed, starts_at, max_players: old?.max_players };
  if (format === "league") return { ...shared, days_per_move: draft.days, ends_at: old?.ends_at };
  const zone = old?.weekly_in ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    ...shared,
    time_control: draft.clock,
    ends_at: new Date(starts.getTime() + draft.minutes * MINUTE_MS).toISOString(),
    weekly_in: draft.weekly ? zone : null,
  };
}
