import type { AnySeek } from "../../lobby/others-seeks";
import { api, url } from "../../net/http";
import type { Profile, VariantId } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { useLoad } from "../../ui";
import { hasAccount } from "./fields";

const FIRST_RATING = 1500;

/** The player's rating in any variant, as a seek's range judges it. */
export async function ownRatings(): Promise<(variant: VariantId) => number> {
  const name = hasAccount() && me.peek()?.name;
  const profile = name ? await api.get<Profile>(url`/api/players/${name}`) : null;
  return (variant) => Math.round(profile?.ratings[variant]?.rating ?? FIRST_RATING);
}

type RatingIn = Awaited<ReturnType<typeof ownRatings>>;

/** Fetches the ratings only if one of these seeks has a range. */
export function useOwnRatings(seeks: AnySeek[]): RatingIn | undefined {
  const choosy = seeks.some((seek) => seek.rating_range || seek.by_variant);
  return useLoad(async () => (choosy ? ownRatings() : undefined), [choosy, me.value?.id]).data;
}

export function isOutOfRange(seek: AnySeek, variant: VariantId, ratingIn?: RatingIn): boolean {
  const [range, own] = [(seek.by_variant?.[variant] ?? seek).rating_range, ratingIn?.(variant)];
  return !!own && !!range && (own < range.min || own > range.max);
}
