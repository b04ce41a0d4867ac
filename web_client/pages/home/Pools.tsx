import { ignoreSecondTap } from "../../device/double-tap";
import { t } from "../../i18n";
import { timeControlName } from "../../i18n/format";
import { seeking, startSeeking, stopSeeking } from "../../lobby/seeking";
import type { Pool, TimeControl } from "../../net/protocol.gen";
import { Button, useAction } from "../../ui";
import { POOLS, prefersRated, sameClock, variant } from "./choices";
import { hasAccount, RatedSwitch } from "./fields";

/** One tap looks for a stranger at a standard clock, and another stops looking. */
export function Pools({ pools }: { pools: Pool[] }) {
  const [run] = useAction();
  const rated = hasAccount() && prefersRated.value;
  const own = seeking.value?.terms;

  /** The switch speaks for the pool that is joined, so that search follows it. */
  function switchSearch(rated: boolean): void {
    const { variants, time_control, side, rating_range, rating_ranges } = own ?? {};
    if (variants && POOLS.some(({ clock }) => sameClock(clock, time_control)))
      run(() => startSeeking({ variants, time_control, side, rating_range, rating_ranges, rated }));
  }

  function button(name: (typeof POOLS)[number]["name"], clock: TimeControl) {
    const same = (terms: { time_control?: TimeControl | null; rated?: boolean }) =>
      sameClock(terms.time_control, clock) && terms.rated === rated;
    const joined = !!own && same(own) && own.variants.includes(variant.value);
    const count = pools.find((pool) => pool.variant === variant.value && same(pool))?.waiting;
    const join = () => startSeeking({ variants: [variant.value], time_control: clock, rated });
    return (
      <Button
        key={name}
        aria-pressed={joined}
        onClickCapture={ignoreSecondTap}
        onClick={joined ? stopSeeking : () => run(join)}
      >
        <b>{timeControlName(clock)}</b>
        {count && !joined ? (
          <span class="badge gold">{t("lobby.pools.waiting", { count })}</span>
        ) : (
          <small>{t(joined ? "lobby.pools.joined" : `lobby.pools.${name}`)}</small>
        )}
      </Button>
    );
  }

  return (
    <section class="home-pools">
      <div class="home-heading">
        <h2>{t("lobby.pools.title")}</h2>
        {hasAccount() ? (
          <RatedSwitch onSwitch={switchSearch} />
        ) : (
          <span class="muted small">{t("lobby.pools.hint")}</span>
        )}
      </div>
      <div class="button-pair">{POOLS.map(({ name, clock }) => button(name, clock))}</div>
    </section>
  );
}
