import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { api } from "../../net/http";
import type { Standings } from "../../net/protocol.gen";
import { Empty, Field, IconButton, PlayerName, useLoad } from "../../ui";
import { Badges, Sanctions } from "./actions";
import { Fetched } from "./parts";

/** Those who are muted or banned, or the one who is searched for. */
export function Players() {
  const [typed, setTyped] = useState("");
  const [name, setName] = useState("");
  const loaded = useLoad(() => api.get<Standings>("/api/moderation/players", { name }), [name]);
  return (
    <>
      <form
        class="moderation-search"
        onSubmit={(event) => {
          event.preventDefault();
          setName(typed.trim());
        }}
      >
        <Field label={t("moderation.find")}>
          <input
            type="search"
            maxLength={64}
            value={typed}
            onInput={({ currentTarget: { value } }) => {
              setTyped(value);
              if (!value) setName("");
            }}
          />
        </Field>
        <IconButton kind="plain" type="submit" icon="search" label={t("moderation.search")} />
      </form>
      <Fetched loaded={loaded}>
        {({ players }) =>
          players.length ? (
            players.map((standing) => (
              <div key={standing.player.id} class="card stack">
                <p class="moderation-line">
                  <PlayerName player={standing.player} link />
                  <Badges standing={standing} />
                </p>
                {!standing.moderator && <Sanctions standing={standing} onDone={loaded.reload} />}
              </div>
            ))
          ) : (
            <Empty
              icon="users"
              title={t(name ? "moderation.noSuchPlayer" : "moderation.noSanctions")}
            />
          )
        }
      </Fetched>
    </>
  );
}
