import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { ApiError, api, isMissing, type Query } from "../../net/http";
import type { GamePage, Names } from "../../net/protocol.gen";
import { currentVisit } from "../../shell/visits";
import { Button, Empty, Failure, Loading, Pager, useAction, useLoad } from "../../ui";
import { undeleted } from "./DeleteImports";
import { localDays } from "./days";
import { change, chosenFilters, clearFilters, type Filter, GameFilters } from "./GameFilters";
import { GameRows } from "./GameRows";

interface Props {
  /** A route that answers with a GamePage. */
  path: "/api/games" | "/api/me/games";
  /** Sent with every request, such as `{player: name}` or `{status: "open"}`. */
  fixed?: Query;
  /** The filters on offer. They are kept in the address, so only one list on a page has any. */
  filters?: readonly Filter[];
  /** The id of the player from whose side results are told. */
  viewer?: string;
  /** Shown when there are no games and no filter is to blame. */
  empty?: ComponentChildren;
}

function NoMatch({ filters }: { filters: readonly Filter[] }) {
  return (
    <Empty icon="search" title={t("archive.noMatch")} text={t("archive.noMatchText")}>
      <Button onClick={() => clearFilters(filters)}>{t("archive.clear")}</Button>
    </Empty>
  );
}

/** Nobody has the name that was typed, so it is taken as the start of one. */
function UnknownName({ filters }: { filters: readonly Filter[] }) {
  const filter = filters.includes("player") ? "player" : "opponent";
  const start = chosenFilters(filters)[filter];
  const { data, loading } = useLoad(() => api.get<Names>("/api/names", { start }), []);
  const names = data?.names.filter((name) => name !== start) ?? [];
  useEffect(() => {
    if (names.length === 1) change({ [filter]: names[0] }, true);
  }, [data]);
  if (loading || names.length === 1) return <Loading />;
  if (names.length === 0) return <NoMatch filters={filters} />;
  return (
    <Empty icon="user" title={t("archive.whichName")}>
      <div class="row game-names">
        {names.map((name) => (
          <Button key={name} onClick={() => change({ [filter]: name }, true)}>
            {name}
          </Button>
        ))}
      </div>
    </Empty>
  );
}

function Pages({ path, search, filters = [], viewer, empty }: Props & { search: Query }) {
  // Someone who comes Back to a long list finds the same rows. Open games are always asked for.
  const name = JSON.stringify([path, search, viewer]);
  const [shown] = useState(() => (currentVisit().kept.get(name) ?? []) as GamePage[]);
  const first = useLoad(async () => shown[0] ?? api.get<GamePage>(path, search), []);
  const [later, setLater] = useState(shown.slice(1));
  const [run, busy] = useAction();
  const filtered = Object.keys(chosenFilters(filters)).length > 0;

  // An address can be edited into a search that the server refuses, and trying again won't help.
  const badSearch = filtered && isMissing(first.error);
  if (first.error && !badSearch) return <Failure error={first.error} onRetry={first.reload} />;
  if (first.loading) return <Loading />;
  if (first.error instanceof ApiError && first.error.code === "not_found")
    return <UnknownName filters={filters} />;

  const pages = first.data ? [first.data, ...later] : [];
  const games = undeleted(pages.flatMap((page) => page.games));
  const cursor = pages.at(-1)?.next;
  if (games.length === 0 && !cursor)
    return filtered ? (
      <NoMatch filters={filters} />
    ) : (
      (empty ?? <Empty title={t("archive.empty")} />)
    );

  async function more(): Promise<void> {
    const next = await api.get<GamePage>(path, { ...search, cursor });
    if (search.status !== "open") currentVisit().kept.set(name, [...pages, next]);
    setLater([...later, next]);
  }
  return (
    <>
      <GameRows games={games} viewer={viewer} />
      <Pager hasMore={Boolean(cursor)} busy={busy} onMore={() => run(more)} />
    </>
  );
}

/** A list of games, newest first, with its filters and a button for the next page. */
export function GameList(props: Props) {
  const { path, fixed, filters = [], viewer } = props;
  const { since, until, ...chosen } = chosenFilters(filters);
  const search = { ...chosen, ...localDays(since, until), ...fixed };
  const personal = path === "/api/me/games" || Boolean(fixed?.player);
  return (
    <div class="stack game-list">
      {filters.length > 0 && <GameFilters filters={filters} personal={personal} />}
      <Pages key={JSON.stringify([path, search, viewer])} {...props} search={search} />
    </div>
  );
}
