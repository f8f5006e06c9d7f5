import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { host } from "../api/host";
import type { Input, Schema } from "../api/types";
import { OfflineStatus } from "../offline/Status";
import { Fields } from "../ui/Fields";
import { useLoad, useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { go, type Route } from "../ui/route";
import { useRulebook } from "../ui/shelf";
import { serverOf, setLink, syncAll } from "./sync";

/** JoinPage takes up a link. In the offline app, the link names its server. */
export function JoinPage({ route }: { route: Route }) {
  const server = host === "served" ? undefined : (route.query.get("server") ?? "");
  const joined = useLoad(async () => {
    if (server === "")
      throw new Error("This link is for a game on a server. Open it in your browser, not in the offline app.");
    const on = server === undefined ? call : serverOf({ server });
    const { game, seat } = await on("join", { token: route.parts[0] ?? "" });
    if (seat === "player") {
      // A game that lost its place with an earlier link has it again.
      if (server !== undefined) syncAll();
      return on("event-orders", { game });
    }
    // Replacing the address keeps the token out of the history.
    location.replace(game ? `#/game/${game}` : "#/");
  }, []);
  if (joined.value) return <Enrol orders={joined.value} server={server} />;
  return (
    <Page title="Joining">
      <Problem error={joined.error} retry={joined.reload} />
    </Page>
  );
}

/** known keeps the values that are named in a list. Until the list has loaded, it keeps them all. */
function known<T>(values: Record<string, T> = {}, list?: { name: string }[] | null): Record<string, T> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => list?.some(({ name }) => name === key) ?? true));
}

/** Enrol brings a new or an existing game to an event. */
function Enrol({ orders, server }: { orders: Schema["Orders"]; server?: string }) {
  const { event, rulebook, rulings, title, welcome } = orders;
  const book = useRulebook(rulebook);
  const own = useLoad(() => call("games", {}), []).value?.games?.filter(
    (game) => game.rulebook === rulebook && game.id !== event,
  );
  const [input, setInput] = useState<Input>({});
  const task = useTask();
  useEffect(task.clear, [input]);
  const decided = { ...welcome.values, ...welcome.files };

  const enter = async (game: string) => {
    if (server === undefined) await call("game-sync", { file: await call("game-export", { game }), event });
    else {
      setLink(game, { server, event, title });
      syncAll();
    }
    go(`game/${game}`);
  };
  const create = async () => {
    // A newer server may send fields and rulings that this version has not got.
    const fields = book?.game.setup;
    const values = { ...input.values, ...known(welcome.values, fields) };
    const files = { ...input.files, ...known(welcome.files, fields) };
    const setup = { rulebook, rulings: known(rulings, book?.rulings), input: { values, files } };
    await enter((await call("game-new", setup)).id);
  };
  return (
    <Page
      title={title}
      kicker={book?.name}
      lead={`The organisers will see your ${book?.event?.player}. Other players will not.`}
    >
      <OfflineStatus />
      {server === undefined && (
        <Notice tone="warning">
          <p>This link will not work with no signal: you can play only while your phone reaches this server.</p>
        </Notice>
      )}
      {!!own?.length && <p class="note">One that you already have takes up this event's orders and rulings.</p>}
      {own?.map((game) => (
        <button key={game.id} type="button" onClick={() => task.run(() => enter(game.id))}>
          Join as {game.title}
        </button>
      ))}
      <form
        class="panel stack"
        onSubmit={(submitted) => {
          submitted.preventDefault();
          task.run(create);
        }}
      >
        <Fields
          fields={book?.game.setup?.filter(({ name }) => !(name in decided)) ?? []}
          input={input}
          onChange={setInput}
        />
        <Problem error={task.error} />
        <button type="submit" class="primary">
          Join with a new {book?.event?.player}
        </button>
      </form>
    </Page>
  );
}
