import { api, url } from "../../net/http";
import type { Profile, VariantId } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { hasAccount } from "./fields";

const FIRST_RATING = 1500;

/** The player's rating in any variant, as a seek's range judges it. */
export async function ownRatings(): Promise<(variant: VariantId) => number> {
  const name = hasAccount() && me.peek()?.name;
  const profile = name ? await api.get<Profile>(url`/api/players/${name}`) : null;
  return (variant) => Math.round(profile?.ratings[variant]?.rating ?? FIRST_RATING);
}
