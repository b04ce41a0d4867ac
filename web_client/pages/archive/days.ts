import type { Query } from "../../net/http";

/** The moment at which a day such as "2026-12-03" begins here, or the day after it. */
function midnight(day: string | undefined, daysLater = 0): string | undefined {
  if (!day) return undefined;
  const moment = new Date(`${day}T12:00`);
  moment.setDate(moment.getDate() + daysLater);
  moment.setHours(0);
  // What is not a day goes as it is, for the server to refuse.
  return moment.toJSON() ?? day;
}

export function isBackwards(since?: string, until?: string): boolean {
  return Boolean(since && until && since > until);
}

/** The query for two of the visitor's days and all between them, whichever comes first. */
export function localDays(since?: string, until?: string): Query {
  const [first, last] = isBackwards(since, until) ? [until, since] : [since, until];
  return { since_time: midnight(first), before_time: midnight(last, 1) };
}
