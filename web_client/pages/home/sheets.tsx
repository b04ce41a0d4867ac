// The second tap: each way to play has a sheet whose defaults start a game as they are.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { VARIANT_IDS } from "../../board";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { variantName, variantOptions } from "../../i18n/format";
import { sendChallenge } from "../../lobby/challenges";
import { startSeeking } from "../../lobby/seeking";
import { postSlowSeek } from "../../lobby/slow-seeks";
import { usePerfect } from "../../lobby/usePerfect";
import { LEVELS, PERFECT, startGame } from "../../net/games";
import type { VariantId } from "../../net/protocol.gen";
import { Button, Dialog, Field, Icon, Segmented, Select, useAction } from "../../ui";
import { variant, type Way } from "./choices";
import { useTerms } from "./fields";
import { ownRatings } from "./own-rating";

interface SheetProps {
  onClose: () => void;
}

const NAMED_LEVELS = [
  { name: "easy", level: 2 },
  { name: "medium", level: 4 },
  { name: "hard", level: 6 },
] as const;
const RANGES = [0, 100, 200, 400];

function Sheet(props: SheetProps & { way: Way; title?: string; children: ComponentChildren }) {
  const { way, title, onClose, children } = props;
  return (
    <Dialog title={title ?? t(`lobby.ways.${way}.title`)} onClose={onClose}>
      <div class="stack home-sheet">
        <Select
          label={t("lobby.game")}
          options={variantOptions()}
          value={variant.value}
          onChange={(id) => (variant.value = id)}
        />
        {children}
      </div>
    </Dialog>
  );
}

function More({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <details class="home-more">
      <summary>
        <Icon name="next" />
        {label}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function PlainSheet({ way, onClose }: SheetProps & { way: "friend" | "self" }) {
  const { terms, rated, fields } = useTerms(way);
  const [run, busy] = useAction();
  const start = () => startGame({ variant: variant.value, opponent: way, rated, ...terms });
  return (
    <Sheet way={way} onClose={onClose}>
      {fields}
      <Button kind="primary" class="home-go" busy={busy} onClick={() => run(start)}>
        {t(`lobby.ways.${way}.action`)}
      </Button>
    </Sheet>
  );
}

export function ComputerSheet({ onClose }: SheetProps) {
  const { terms, fields } = useTerms("computer");
  const [run, busy] = useAction();
  const perfect = usePerfect(variant.value);
  const start = (level: number) => () =>
    run(() => startGame({ variant: variant.value, opponent: "computer", level, ...terms }));
  return (
    <Sheet way="computer" onClose={onClose}>
      {fields}
      <div class="home-levels">
        {NAMED_LEVELS.map(({ name, level }, rank) => (
          <Button key={name} kind="primary" busy={busy} onClick={start(level)}>
            <span class="home-pips" aria-hidden="true">
              {NAMED_LEVELS.map((other, at) => (
                <i key={other.name} class={at <= rank ? "on" : ""} />
              ))}
            </span>
            {t(`lobby.levels.${name}.name`)}
            <small>{t(`lobby.levels.${name}.note`)}</small>
          </Button>
        ))}
      </div>
      <More label={t("lobby.levels.all")}>
        <div class="home-all-levels">
          {LEVELS.map((level) => (
            <Button key={level} busy={busy} onClick={start(level)}>
              {t("lobby.levels.numbered", { level })}
            </Button>
          ))}
          {perfect && (
            <Button class="home-perfect" icon="star" busy={busy} onClick={start(PERFECT)}>
              {t("lobby.levels.perfect")}
            </Button>
          )}
        </div>
      </More>
    </Sheet>
  );
}

export function StrangerSheet({ onClose }: SheetProps) {
  const { terms, rated, fields } = useTerms("stranger");
  const [also, setAlso] = useState<VariantId[]>([]);
  const [range, setRange] = useState(0);
  const [run, busy] = useAction();
  const others = VARIANT_IDS.filter((id) => id !== variant.value);
  const toggle = (id: VariantId) =>
    setAlso(also.includes(id) ? also.filter((other) => other !== id) : [...also, id]);

  async function seek(): Promise<void> {
    const variants = [variant.value, ...others.filter((id) => also.includes(id))];
    const { days_per_move, side } = terms;
    if (days_per_move) return postSlowSeek({ variants, rated, side, days_per_move }).then(onClose);
    const ratingIn = range ? await ownRatings() : null;
    const around = (rating: number) => ({ min: Math.max(0, rating - range), max: rating + range });
    const rating_ranges = Object.fromEntries(
      ratingIn ? variants.map((id) => [id, around(ratingIn(id))]) : [],
    );
    await startSeeking({ variants, rated, rating_ranges, ...terms });
    onClose();
  }

  return (
    <Sheet way="stranger" onClose={onClose}>
      {fields}
      <More label={t(terms.days_per_move ? "lobby.slowSeek.more" : "lobby.seek.more")}>
        <fieldset class="home-also">
          <legend class="field-label">{t("lobby.seek.also")}</legend>
          {others.map((id) => (
            <Button
              key={id}
              icon={also.includes(id) ? "check" : "plus"}
              aria-pressed={also.includes(id)}
              onClick={() => toggle(id)}
            >
              {variantName(id)}
            </Button>
          ))}
        </fieldset>
        {!terms.days_per_move && (
          <Segmented
            label={t("lobby.seek.range")}
            options={RANGES.map((value) => ({
              value,
              label: value ? `±${value}` : t("lobby.seek.anyRating"),
            }))}
            value={range}
            onChange={setRange}
          />
        )}
      </More>
      <Button kind="primary" class="home-go" busy={busy} onClick={() => run(seek)}>
        {t("lobby.ways.stranger.action")}
      </Button>
    </Sheet>
  );
}

export function ChallengeSheet({ name, onClose }: SheetProps & { name: string }) {
  const { terms, rated, fields } = useTerms("challenge");
  const [to, setTo] = useState(name);
  const [error, setError] = useState<string | null>(null);
  const [run, busy] = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    const sent = sendChallenge({ to: to.trim(), variant: variant.value, rated, ...terms });
    run(() =>
      sent.then(onClose, (refusal) =>
        setError(refusal.code === "not_found" ? t("lobby.challenge.nobody") : errorText(refusal)),
      ),
    );
  }

  const title = name ? t("lobby.challenge.someone", { name }) : undefined;
  return (
    <Sheet way="challenge" title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {(!name || error) && (
          <Field label={t("lobby.challenge.name")} error={error}>
            <input
              required
              maxLength={64}
              autocapitalize="none"
              autocomplete="off"
              value={to}
              onInput={(event) => setTo(event.currentTarget.value)}
            />
          </Field>
        )}
        {fields}
        <Button kind="primary" class="home-go" type="submit" busy={busy}>
          {t("lobby.ways.challenge.action")}
        </Button>
      </form>
    </Sheet>
  );
}
